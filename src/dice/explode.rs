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

    /// Charges for `runs` runs with weights up to `weight`. It is called before they are made.
    pub fn spend(&mut self, runs: u64, weight: &UBig) -> Result<(), Message> {
        let price = runs.saturating_mul(1 + weight.bit_len() as u64 / BITS_PER_RUN);
        self.0 = self.0.checked_sub(price).ok_or(msg!("changes-too-large"))?;
        Ok(())
    }
}

/// The weights of a die after a change. The runs may overlap.
pub(super) struct Applied {
    /// The rolls that end by themselves.
    pub ended: Vec<Run>,
    /// The explosions that were stopped by their written depth.
    pub cut_off: Vec<Run>,
}

impl Applied {
    pub fn all(self) -> Vec<Run> {
        [self.ended, self.cut_off].concat()
    }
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
        let chance = Relaxed::from_parts(weight_of(&self.again).into(), self.total());
        let digits_per_roll = -chance.to_f64().value().max(f64::MIN_POSITIVE).log10();
        let depth = (f64::from(precision) / digits_per_roll.abs()).ceil() as u64;
        depth.saturating_add(face.unsigned_abs().div_ceil(smallest.max(1) as u64))
    }

    fn total(&self) -> UBig {
        weight_of(&self.again) + weight_of(&self.stand)
    }

    /// Where the sum lies, both as counted and in truth, if an endless die outlasts `depth`.
    pub(super) fn doubt(&self, depth: u64) -> Option<Span> {
        let (again, stand) = (Span::of_runs(&self.again)?, Span::of_runs(&self.stand)?);
        let is_harmless = again == Span::point(0);
        (!is_harmless).then(|| again.times(Span::from(depth as i64..=i64::MAX)).plus(stand))
    }

    /// The sums of a die that stops after `depth` extra rolls. `total` is the weight of all its
    /// faces, of which this roll may be only a share.
    pub(super) fn stopped(
        &self,
        total: &UBig,
        depth: u64,
        allowance: &mut WorkAllowance,
    ) -> Result<Applied, Message> {
        self.follow(total, total, depth, |runs, weight| allowance.spend(runs, weight))
    }

    /// The sums of an endless die, followed through `depth` extra rolls.
    pub(super) fn endless(
        &self,
        depth: u64,
        allowance: &mut WorkAllowance,
    ) -> Result<Vec<Run>, Message> {
        let spend = |runs: u64, weight: &UBig| {
            let spent = allowance.spend(runs.div_ceil(ENDLESS_PATIENCE), weight);
            spent.map_err(|_| msg!("endless-too-large"))
        };
        Ok(self.follow(&self.total(), &weight_of(&self.stand), depth, spend)?.ended)
    }

    /// `last_roll` is weight(L).
    fn follow(
        &self,
        total: &UBig,
        last_roll: &UBig,
        depth: u64,
        mut spend: impl FnMut(u64, &UBig) -> Result<(), Message>,
    ) -> Result<Applied, Message> {
        let heaviest = total.pow(depth as usize + 1);
        let runs_per_sum = (self.again.len() + self.stand.len()) as u64;
        let mut ended = Merger::default();
        let mut going = vec![Run::single(0, UBig::ONE)];
        for unused in (0..=depth as usize).rev() {
            let sums: u64 = going.iter().map(Run::len).sum();
            spend(sums.saturating_mul(runs_per_sum), &heaviest)?;
            let unused_rolls =
                unused.checked_sub(1).map_or(UBig::ONE, |it| total.pow(it) * last_roll);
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
        Ok(Applied { ended: ended.finish(), cut_off: going })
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
