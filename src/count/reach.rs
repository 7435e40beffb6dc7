//! Rolling one die again and again, until the running total hits a target or passes it.
//!
//! The ordered ways satisfy ways(t) = Σ weight(face) · ways(t − face). The chance satisfies the
//! same, divided by the die's total W. No more than R = target / lowest face rolls can matter,
//! so the chance times Wᴿ stays a whole number, and one walk serves for both.

use std::collections::VecDeque;

use dashu_int::UBig;

use super::{
    Halt,
    cost::{self, Cost},
    faces::PlacedDie,
    gcd, log2,
};
use crate::dice::{Die, Run};

/// The totals from 0 up to a target, which are walked through in order.
pub(crate) struct TargetWalk {
    /// The faces that don't overshoot at once, in units of their common divisor.
    runs: Vec<Run>,
    total: UBig,
    /// The target in the same units, rounded down.
    length: u64,
    /// Whether the target is a whole number of them.
    possible: bool,
    most_rolls: u64,
}

impl TargetWalk {
    /// The walk to `target` with a die whose faces are all positive, if it is within the limits.
    pub fn new(die: &Die, target: u64) -> Result<Self, Halt> {
        let steps = die.runs().iter().map(|run| if run.len() > 1 { 1 } else { run.low });
        let unit = steps.fold(0, gcd);
        let length = target / unit as u64;
        if target > i64::MAX as u64 {
            return Err(Halt::Time);
        }
        let possible = target.is_multiple_of(unit as u64);
        let mut runs = PlacedDie::placed(die.runs(), 0, unit).0;
        let most_rolls = length / runs[0].low as u64;
        runs.retain(|run| run.low as u64 <= length);
        let reach = Self { runs, total: die.total(), length, possible, most_rolls };
        reach.check()?;
        Ok(reach)
    }

    /// Whether finding both the ways and the chance is within the limits.
    fn check(&self) -> Result<Cost, Halt> {
        let bits = log2(&self.total) * self.most_rolls as f64;
        cost::check_bits(bits)?;
        // Each run's window slides and is added in with its weight, and then the sum is divided.
        let (limbs, operations) = (cost::limbs(bits), 4.0 * self.runs.len() as f64 + 4.0);
        let each = cost::multiply(limbs, cost::limbs(log2(&self.total)));
        let bytes = self.longest_lag() as f64 * (cost::number_bytes(limbs) + 16.0);
        Cost { work: self.length as f64 * operations * each, bytes }.check()
    }

    /// How many totals back the walk reads.
    fn longest_lag(&self) -> usize {
        let highest = self.runs.last().map_or(0, |run| run.high as u64);
        highest.min(self.length) as usize + 1
    }

    /// The ordered ways to hit the target.
    pub fn ways(&self) -> UBig {
        self.walk(UBig::ONE, &UBig::ONE)
    }

    /// The chance of hitting it, as a numerator and a denominator.
    pub fn chance(&self) -> (UBig, UBig) {
        let denominator = self.total.pow(self.most_rolls as usize);
        (self.walk(denominator.clone(), &self.total), denominator)
    }

    fn walk(&self, start: UBig, divisor: &UBig) -> UBig {
        if !self.possible {
            return UBig::ZERO;
        }
        // recent[i] is the value i + 1 totals ago. Each run's window slides over them.
        let mut recent = VecDeque::from([start]);
        let mut windows = vec![UBig::ZERO; self.runs.len()];
        for _ in 0..self.length {
            let mut value = UBig::ZERO;
            for (run, window) in self.runs.iter().zip(&mut windows) {
                if let Some(entering) = recent.get(run.low as usize - 1) {
                    *window += entering;
                }
                if let Some(leaving) = recent.get(run.high as usize) {
                    *window -= leaving;
                }
                value += &*window * &run.weight;
            }
            recent.push_front(if divisor.is_one() { value } else { value / divisor });
            recent.truncate(self.longest_lag());
        }
        recent.pop_front().unwrap_or_default()
    }
}
