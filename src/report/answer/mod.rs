//! The commands' answers, for people and for programs.

mod chance;
mod compare;
mod facts;
mod stats;

pub use self::{
    chance::{ProbReport, Reach},
    compare::CompareReport,
    stats::StatsReport,
};
