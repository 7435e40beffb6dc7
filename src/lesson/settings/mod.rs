//! What a page sets in each view. A view's fields, and their checks, are in one file.

mod algorithm;
mod recurrence;
mod roll;
mod trend;

pub(super) use self::roll::{PageRolls, RollDraft};
pub(crate) use self::{
    algorithm::AlgorithmSettings, recurrence::RecurrenceSettings, roll::RollSettings,
    trend::TrendSettings,
};
