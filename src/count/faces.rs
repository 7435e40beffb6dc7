//! A die as the counting sees it: weights on places.

use dashu_int::UBig;

use super::{gcd, log2};
use crate::dice::{Die, Run};

/// Ascending runs of places, with their weights.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlacedDie(pub Vec<Run>);

/// So many dice of one kind.
#[derive(Clone, PartialEq, Eq)]
pub struct LikeDice {
    pub faces: PlacedDie,
    pub count: u64,
}

/// The largest step on which all of these faces lie; 0 for a single face.
pub fn spacing(runs: &[Run]) -> i64 {
    let steps = runs.iter().map(|run| if run.len() > 1 { 1 } else { run.low - runs[0].low });
    steps.fold(0, gcd)
}

impl PlacedDie {
    /// The faces of `die`, from place 0 up. `spacing` divides the die's own.
    pub fn of(die: &Die, spacing: i64) -> Self {
        Self::placed(die.runs(), die.lowest(), spacing)
    }

    /// Every place up to `width`, once.
    pub fn fair(width: i64) -> Self {
        Self(vec![Run { low: 0, high: width, weight: UBig::ONE }])
    }

    /// `runs` measured from `origin` in steps of `spacing`, joined where they come to touch.
    pub fn placed(runs: &[Run], origin: i64, spacing: i64) -> Self {
        let mut placed: Vec<Run> = Vec::with_capacity(runs.len());
        for run in runs {
            let (low, high) = ((run.low - origin) / spacing, (run.high - origin) / spacing);
            match placed.last_mut() {
                Some(last) if last.high + 1 == low && last.weight == run.weight => last.high = high,
                _ => placed.push(Run { low, high, weight: run.weight.clone() }),
            }
        }
        Self(placed)
    }

    /// The highest place.
    pub fn width(&self) -> i64 {
        self.0.last().map_or(0, |run| run.high)
    }

    pub fn count(&self) -> u64 {
        self.0.iter().map(Run::len).sum()
    }

    pub fn total(&self) -> UBig {
        self.0.iter().map(|run| &run.weight * run.len()).sum()
    }

    pub fn each(&self) -> impl Iterator<Item = (i64, &UBig)> {
        self.0.iter().flat_map(|run| (run.low..=run.high).map(|place| (place, &run.weight)))
    }

    /// The same die, seen from its highest face.
    pub fn mirrored(&self) -> Self {
        let width = self.width();
        let runs = self.0.iter().rev().map(|run| Run {
            low: width - run.high,
            high: width - run.low,
            weight: run.weight.clone(),
        });
        Self(runs.collect())
    }

    /// The faces from `place` up, measured from it. It is a face itself.
    pub fn starting_at(&self, place: i64) -> Self {
        let runs = self.0.iter().filter(|run| run.high >= place).map(|run| Run {
            low: (run.low - place).max(0),
            high: run.high - place,
            weight: run.weight.clone(),
        });
        Self(runs.collect())
    }
}

/// A weight, raised to the number of dice that have it.
#[derive(Clone)]
pub struct Power {
    pub base: UBig,
    pub exponent: u64,
}

impl Power {
    pub fn product(powers: &[Self]) -> UBig {
        let powers = powers.iter().filter(|power| !power.base.is_one());
        powers.map(|power| power.base.pow(power.exponent as usize)).product()
    }

    /// The size of that product.
    pub fn bits(powers: &[Self]) -> f64 {
        powers.iter().map(|power| log2(&power.base) * power.exponent as f64).sum()
    }
}
