//! Guesses which dice will be asked for next, so that they can be counted while these are read.

use std::ops::Range;

use super::{Job, tasks::Count};
use crate::{count::Tree, dice::Pool};

/// Less work than this fits in a frame anyway, and more is too much to spend on a guess.
const WORK: Range<f64> = 3e6..2e9;
const MOST_BYTES: f64 = (256 << 20) as f64;

/// The guess is that the number of dice changes again as it last did, or else that one is added.
#[derive(Default)]
pub struct Lookahead {
    /// The number of dice on screen, and how it last changed.
    count: u64,
    step: i64,
}

impl Lookahead {
    /// Takes note of the dice on screen.
    pub fn follow(&mut self, shown: &Pool) {
        let count = shown.first().count;
        if count != self.count {
            // A leap to other dice is not repeated.
            let is_leap = count.abs_diff(self.count) > count / 8 + 1;
            *self =
                Self { count, step: if is_leap { 1 } else { count as i64 - self.count as i64 } };
        }
    }

    /// The first row in that direction that is not `wanted` already. The Recurrence view, for one,
    /// holds the row before the one on screen.
    pub fn job(&self, shown: &Pool, wanted: &[Job]) -> Option<Job> {
        let ahead = |steps: i64| {
            shown.edited(0, |group| {
                group.count = group.count.saturating_add_signed(steps * self.step)
            })
        };
        let mut pools = (1..=wanted.len() as i64 + 1).map_while(ahead);
        let next = pools.find(|pool| !wanted.contains(&Job::new(Count(pool.clone()))))?;
        let cost = Tree::new(&next).ok()?.cost();
        (WORK.contains(&cost.work) && cost.bytes <= MOST_BYTES).then(|| Job::new(Count(next)))
    }
}
