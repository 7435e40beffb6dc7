//! Works out the faces of an exploding die.
//!
//! With P and S for the faces that are rolled again and those that stand, as polynomials, and W for
//! their total weight, a die that is followed through d extra rolls has the weights
//!
//! ```text
//! Σ over i < d of W^(d−1−i) · weight(L) · Pⁱ·S, and Pᵈ·L
//! ```
//!
//! L is the last roll. At a written depth it is any face, P + S. An endless die is followed until
//! what is left is too rare to matter, and its last roll is drawn from S alone, so that every sum
//! that is counted is one that the endless die can really make.

use dashu_base::BitTest;
use dashu_int::UBig;
use dashu_ratio::Relaxed;

use super::{
    FaceTest, Run, Span,
    die::{Merger, merged, split, weight_of},
};
use crate::language::{Message, msg};

/// How many runs of faces may be worked out for one pool. They take a fraction of a second.
const MAX_RUNS: u64 = 500_000;
/// An endless die has no smaller depth to fall back on, so it may take this many times as long.
const ENDLESS_PATIENCE: u64 = 6;
/// So may a pool that is followed further for the sake of one answer.
const DEEPENING_PATIENCE: u64 = 12;

/// A run counts once more for every so many bits of its weight.
const BITS_PER_RUN: u64 = 256;

/// What is left of [`MAX_RUNS`] while a pool is read.
pub(super) struct WorkAllowance(u64);

impl Default for WorkAllowance {
    fn default() -> Self {
        Self(MAX_RUNS)
    }
}

impl WorkAllowance {
    pub fn for_deepening() -> Self {
        Self(MAX_RUNS * DEEPENING_PATIENCE)
    }

    /// Charges for `runs` runs with weights up to `weight`. It is called before they are made,
    /// and gives None if too little is left.
    pub fn spend(&mut self, runs: u64, weight: &UBig) -> Option<()> {
        let price = runs.saturating_mul(1 + weight.bit_len() as u64 / BITS_PER_RUN);
        self.0.checked_sub(price).map(|left| self.0 = left)
    }
}

/// What becomes of the rolls that are still going at the depth to which a die is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AtDepth {
    /// They stop there, as at a written depth.
    Stopped,
    /// They are not counted, which leaves the rolls that end by themselves.
    LeftOut,
    /// Their last roll is one that stands. This is how an endless die is counted.
    Ended,
}

/// What one roll of an exploding die adds.
pub(crate) struct OneRoll {
    /// The faces after which the die is rolled again.
    pub again: Vec<Run>,
    pub stand: Vec<Run>,
}

impl OneRoll {
    pub(super) fn of(runs: &[Run], test: FaceTest) -> Self {
        let (again, stand) = split(runs, &test.into());
        Self { again, stand }
    }

    /// The same roll, where each face adds 1 if it passes `test` and 0 if not.
    pub(super) fn scoring(&self, test: FaceTest) -> Self {
        Self { again: scored(&self.again, test), stand: scored(&self.stand, test) }
    }

    /// The extra rolls that an endless die outlasts less than once in 10^`precision`, even among
    /// the rolls that have already passed `face`.
    pub(super) fn depth_for(&self, precision: u32, face: i64) -> u64 {
        let Some(smallest) = self.again.iter().map(|run| 0.clamp(run.low, run.high).abs()).min()
        else {
            return 0;
        };
        let again = weight_of(&self.again);
        let chance = Relaxed::from_parts(again.clone().into(), again + weight_of(&self.stand));
        let digits_per_roll = -chance.to_f64().value().max(f64::MIN_POSITIVE).log10();
        let depth = (f64::from(precision) / digits_per_roll.abs()).ceil() as u64;
        depth.saturating_add(face.unsigned_abs().div_ceil(smallest.max(1) as u64))
    }

    /// Where the sum lies, both as counted and in truth, if an endless die outlasts `depth`.
    pub(super) fn doubt(&self, depth: u64) -> Option<Span> {
        let (again, stand) = (Span::of_runs(&self.again)?, Span::of_runs(&self.stand)?);
        let is_harmless = again == Span::point(0);
        (!is_harmless).then(|| again.times(Span::from(depth as i64..=i64::MAX)).plus(stand))
    }

    /// The sums of a die that is followed through `depth` extra rolls. They may overlap. `total` is
    /// the weight of all its faces, of which this roll may be only a share.
    pub(super) fn follow(
        &self,
        total: &UBig,
        depth: u64,
        at_depth: AtDepth,
        allowance: &mut WorkAllowance,
    ) -> Result<Vec<Run>, Message> {
        let (last_roll, patience, too_large) = match at_depth {
            AtDepth::Ended => (weight_of(&self.stand), ENDLESS_PATIENCE, "endless-too-large"),
            AtDepth::Stopped | AtDepth::LeftOut => (total.clone(), 1, "changes-too-large"),
        };
        let heaviest = total.pow(depth as usize + 1);
        let runs_per_sum = (self.again.len() + self.stand.len()) as u64;
        let mut ended = Merger::default();
        let mut going = vec![Run::single(0, UBig::ONE)];
        for unused in (0..=depth as usize).rev() {
            let sums: u64 = going.iter().map(Run::len).sum();
            let runs = sums.saturating_mul(runs_per_sum).div_ceil(patience);
            allowance.spend(runs, &heaviest).ok_or(msg!(too_large))?;
            let unused_rolls =
                unused.checked_sub(1).map_or(UBig::ONE, |it| total.pow(it) * &last_roll);
            let mut further = Merger::default();
            for Run { low, high, weight } in &going {
                let ending_here = weight * &unused_rolls;
                for sum in *low..=*high {
                    moved(&self.stand, sum, &ending_here).for_each(|run| ended.add(&run));
                    moved(&self.again, sum, weight).for_each(|run| further.add(&run));
                }
            }
            going = further.finish();
        }
        let stopped = if at_depth == AtDepth::Stopped { going } else { Vec::new() };
        Ok([ended.finish(), stopped].concat())
    }
}

/// The die that shows 1 where `runs` pass `test`, and 0 elsewhere.
pub(super) fn scored(runs: &[Run], test: FaceTest) -> Vec<Run> {
    let (hits, misses) = split(runs, &test.into());
    merged(&[Run::single(0, weight_of(&misses)), Run::single(1, weight_of(&hits))])
}

/// `runs` with `by` added to each face, and each weight multiplied by `factor`.
pub(super) fn moved(runs: &[Run], by: i64, factor: &UBig) -> impl Iterator<Item = Run> {
    (runs.iter()).map(move |run| Run {
        low: run.low + by,
        high: run.high + by,
        weight: &run.weight * factor,
    })
}
