//! The race: each sum is a horse that moves a step when it comes up, and the first to the finish wins.

mod chances;
#[cfg(test)]
mod tests;

pub use self::chances::{chances, cost};
use super::Tally;
use crate::{
    count::{Halt, cost::largest_that_fits},
    dice::Pool,
    distribution::Distribution,
    language::{Message, msg},
};

pub const MAX_STEPS: u64 = 1000;

/// One race, as far as it has got.
#[derive(Clone, Debug)]
pub struct Race {
    /// The steps that win it.
    pub finish: u64,
    pub steps: Tally,
    pub winner: Option<i64>,
}

impl Race {
    pub fn new(finish: u64) -> Self {
        Self { finish, steps: Tally::default(), winner: None }
    }

    /// Moves the horse whose sum came up.
    pub fn advance(&mut self, sum: i64) {
        self.steps.add(sum, 1);
        self.winner = (self.steps.count(sum) == self.finish).then_some(sum);
    }

    /// Runs to the end, and tells who won.
    pub fn run(&mut self, mut roll: impl FnMut() -> i64) -> i64 {
        loop {
            match self.winner {
                Some(winner) => return winner,
                None => self.advance(roll()),
            }
        }
    }

    /// The horses that are furthest ahead.
    pub fn leaders(&self) -> impl Iterator<Item = i64> {
        let most = self.steps.counts().map(|(_, steps)| steps).max();
        self.steps.counts().filter(move |(_, steps)| Some(*steps) == most).map(|(sum, _)| sum)
    }
}

/// The most rolls that a race of so many horses can take.
pub fn longest(horses: usize, finish: u64) -> u64 {
    horses as u64 * (finish - 1) + 1
}

/// Refuses a race whose chances can't be counted, and says what would fit. `horses` is how many
/// sums the dice have.
pub fn check(pool: &Pool, horses: usize, finish: u64) -> Result<(), Message> {
    let within = |finish| -> Result<_, Halt> { cost(pool, horses, finish)?.check() };
    if pool.is_endless() {
        Err(msg!("race-endless"))
    } else if within(finish).is_ok() {
        Ok(())
    } else {
        Err(match largest_that_fits(1..=finish, |finish| within(finish).is_ok()) {
            Some(steps) => msg!("race-too-long", steps = steps),
            None => msg!("race-too-wide"),
        })
    }
}

/// The same, for dice that have been counted.
pub fn check_counted(dice: &Distribution, finish: u64) -> Result<(), Message> {
    check(dice.pool(), dice.sum_count(), finish)
}
