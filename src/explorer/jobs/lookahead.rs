//! Guesses which dice will be asked for next, so that they can be counted while these are read.

use super::{Job, tasks::Count};
use crate::{count::Tree, dice::Pool};

/// Less work than this fits in a frame anyway, and more is too much to spend on a guess.
const WORK: std::ops::Range<f64> = 3e6..2e9;
const MOST_BYTES: f64 = (256 << 20) as f64;

/// The guess is that the number of dice changes again as it last did, or else that one is added.
#[derive(Default)]
pub struct Lookahead {
    shown: Option<Pool>,
    next: Option<Pool>,
}

impl Lookahead {
    /// Takes note of the dice on screen.
    pub fn follow(&mut self, shown: &Pool) {
        if self.shown.as_ref() == Some(shown) {
            return;
        }
        let count = shown.first().count as i64;
        let step = self.shown.replace(shown.clone()).map(|old| count - old.first().count as i64);
        // A leap to other dice is not repeated.
        let step = step.filter(|step| (1..=count / 8 + 1).contains(&step.abs())).unwrap_or(1);
        let next = shown.edited(0, |group| group.count = group.count.saturating_add_signed(step));
        self.next = next.filter(|next| {
            let cost = Tree::new(next).map(|plan| plan.cost());
            cost.is_ok_and(|cost| WORK.contains(&cost.work) && cost.bytes <= MOST_BYTES)
        });
    }

    pub fn job(&self) -> Option<Job> {
        Some(Job::new(Count(self.next.clone()?)))
    }
}
