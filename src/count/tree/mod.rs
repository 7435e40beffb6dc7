//! The steps that count an expression of dice, on rows that are plain lists of [`sums`].
//!
//! [`ranked`] counts a group that keeps dice in a way that no other method can. Rows are then
//! joined two at a time, in [`join`].

pub(super) mod join;
pub(super) mod ranked;
pub(super) mod sums;
