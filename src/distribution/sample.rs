//! Really rolls the dice: an experiment that the exact counts can be held against.
//!
//! Each die is drawn on its own, and so is each reroll and explosion. The generator is ChaCha8
//! and the drawing is done here, so a seed gives the same rolls on every platform and in every
//! release.

mod hand;
mod picker;

use chacha20::{ChaCha8Rng, rand_core::SeedableRng};

use self::hand::Hand;
pub use self::hand::{Landed, Mark, Throw};
use crate::dice::Pool;

/// The most [`effort`] that one command may spend.
pub const MAX_THROWS: u64 = 10_000_000_000;

/// The average work of one roll, in throws of an ordinary die.
pub fn effort(pool: &Pool) -> u64 {
    pool.groups().map(hand::effort).fold(0, u64::saturating_add)
}

/// Rolls one pool again and again. It remembers only the last roll.
pub struct Roller {
    pool: Pool,
    rng: ChaCha8Rng,
    hands: Vec<Hand>,
    last: Option<i64>,
}

impl Roller {
    pub fn new(pool: &Pool, seed: u64) -> Self {
        let hands = pool.groups().map(Hand::new).collect();
        Self { pool: pool.clone(), rng: ChaCha8Rng::seed_from_u64(seed), hands, last: None }
    }

    /// Rolls every die, and gives the sum.
    pub fn roll(&mut self) -> i64 {
        let mut hands = self.hands.iter_mut();
        let sum = self.pool.sum_by(|_| hands.next().map_or(0, |hand| hand.roll(&mut self.rng)));
        *self.last.insert(sum)
    }

    /// The sum of the last roll, and its throws in the order in which they fell.
    pub fn last(&self) -> Option<(i64, impl Iterator<Item = Throw>)> {
        Some((self.last?, self.hands.iter().flat_map(Hand::throws)))
    }
}
