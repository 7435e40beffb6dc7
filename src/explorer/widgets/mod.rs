//! Pieces of picture that several views use.

pub mod answers;
pub mod die;
pub mod footer;
pub mod observed;
pub mod plot;
pub mod table;
pub mod verdict;
