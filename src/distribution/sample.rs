//! Really rolls the dice: an experiment that the exact counts can be held against.
//!
//! Each die is drawn on its own, and so is each reroll and explosion. The generator is ChaCha8
//! and the drawing is done here, so a seed gives the same rolls on every platform and in every
//! release.

mod hand;
mod picker;

use chacha20::{ChaCha8Rng, rand_core::SeedableRng};
use dashu_int::UBig;

use self::hand::Hand;
pub use self::hand::{Landed, Mark, Throw};
use super::{Distribution, Probability};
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

/// Rolls of one pool, tallied by sum. Its memory does not grow with the rolls.
pub struct Experiment {
    roller: Roller,
    /// By index in the distribution's row.
    observed: Vec<u64>,
    rolls: u64,
}

impl Experiment {
    /// Every later call takes the same `distribution`.
    pub fn new(distribution: &Distribution, seed: u64) -> Self {
        Self {
            roller: Roller::new(&distribution.pool, seed),
            observed: vec![0; distribution.row.len()],
            rolls: 0,
        }
    }

    pub fn roll(&mut self, distribution: &Distribution, times: u64) {
        for _ in 0..times {
            let sum = self.roller.roll();
            self.observed[distribution.row.count_below(sum)] += 1;
        }
        self.rolls += times;
    }

    pub fn rolls(&self) -> u64 {
        self.rolls
    }

    pub fn observed(&self) -> &[u64] {
        &self.observed
    }

    /// The sum of the last roll, and its dice.
    pub fn last(&self) -> Option<(i64, impl Iterator<Item = Landed>)> {
        self.roller.last().map(|(sum, throws)| (sum, throws.map(|throw| throw.die)))
    }

    /// How often the sum at `index` comes up on average in this many rolls, as a fraction.
    pub fn expected(&self, distribution: &Distribution, index: usize) -> (UBig, UBig) {
        (distribution.row.ways(index) * self.rolls, distribution.row.total().clone())
    }

    /// The share of the rolls that would have to move for observed to equal expected: the total
    /// variation distance. None before the first roll.
    pub fn distance(&self, distribution: &Distribution) -> Option<Probability> {
        let row = &distribution.row;
        let (mut surplus_rolls, mut their_ways) = (0u64, UBig::ZERO);
        for (index, &observed) in self.observed.iter().enumerate().filter(|(_, seen)| **seen > 0) {
            let ways = row.ways(index);
            if row.total() * observed > &ways * self.rolls {
                surplus_rolls += observed;
                their_ways += ways;
            }
        }
        let ways = row.total() * surplus_rolls - their_ways * self.rolls;
        (self.rolls > 0).then(|| Probability { ways, total: row.total() * self.rolls })
    }
}
