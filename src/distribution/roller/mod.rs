//! Rolls the dice at random, so that an experiment can be compared with the exact counts.
//!
//! Each die is drawn on its own, and so is each reroll and explosion. The generator is ChaCha8
//! and the drawing is done here, so a seed gives the same rolls on every platform and in every
//! release.

mod group;
mod picker;

use chacha20::{ChaCha8Rng, rand_core::SeedableRng};

use self::group::GroupRoller;
pub use self::group::{Fate, Landed, Throw};
use crate::dice::Pool;

/// The most [`effort`] that one command may spend.
pub const MAX_THROWS: u64 = 10_000_000_000;

/// The work of one throw of an ordinary die, in limb operations.
pub const THROW_WORK: f64 = 20.0;

/// The average work of one roll, in throws of an ordinary die.
pub fn effort(pool: &Pool) -> u64 {
    pool.groups().map(group::effort).fold(0, u64::saturating_add)
}

/// Rolls one pool again and again. It remembers only the last roll.
pub struct Roller {
    pool: Pool,
    rng: ChaCha8Rng,
    groups: Vec<GroupRoller>,
    last: Option<i64>,
}

impl Roller {
    pub fn new(pool: &Pool, seed: u64) -> Self {
        let groups = pool.groups().map(GroupRoller::new).collect();
        Self { pool: pool.clone(), rng: ChaCha8Rng::seed_from_u64(seed), groups, last: None }
    }

    /// Rolls every die, and gives the sum.
    pub fn roll(&mut self) -> i64 {
        let mut groups = self.groups.iter_mut();
        let sum = self.pool.sum_by(|_| groups.next().map_or(0, |group| group.roll(&mut self.rng)));
        *self.last.insert(sum)
    }

    /// The face that each die of the last roll ended on, dropped dice too.
    pub fn faces(&self) -> Vec<i64> {
        self.groups.iter().flat_map(GroupRoller::faces).collect()
    }

    /// The sum of the last roll, and its throws in the order in which they fell.
    pub fn last(&self) -> Option<(i64, impl Iterator<Item = Throw>)> {
        Some((self.last?, self.groups.iter().flat_map(GroupRoller::throws)))
    }
}
