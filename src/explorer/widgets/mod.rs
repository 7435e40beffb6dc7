//! Pieces of picture that several views use.

pub mod answers;
pub mod die;
pub mod footer;
pub mod plot;
pub mod table;
