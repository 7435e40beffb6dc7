//! Chooses how to count a pool, and refuses what would cost too much.

mod flat;
mod sorted;
mod stream;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use self::{flat::FlatPlan, stream::StreamPlan, tree::Tree};
