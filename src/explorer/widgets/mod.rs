//! Pieces of picture that several views use.

pub mod answers;
pub mod die;
pub mod footer;
pub mod histogram;
pub mod labels;
mod plot;
pub mod ruler;
pub mod table;
