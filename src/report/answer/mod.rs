//! The commands' answers, for people and for programs.

mod compare;
mod prob;
mod reach;
mod roll;
mod stats;

pub use self::{
    compare::CompareReport, prob::ProbReport, reach::Reach, roll::RollReport, stats::StatsReport,
};
