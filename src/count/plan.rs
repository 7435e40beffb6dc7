//! Chooses how to count a pool, and refuses what would cost too much.

use dashu_int::UBig;

use super::{
    Halt, Row, Spare, Stop,
    cost::{self, Cost, DieSize, RowSize},
    leap::{Half, Leap},
    parts::Parts,
    rolling::{Cells, add_die},
    strip::Strip,
};
use crate::dice::Pool;

/// Up to so many dice, and so many nanoseconds, the program that the views teach is what runs.
const CLASSROOM: (u64, f64) = (48, 2e6);

/// The most kinds of dice that one recurrence is tried on. Each about doubles its terms.
const MAX_KINDS: usize = 8;

/// A way to count a pool that is within the limits.
///
/// The recurrence leaps over the first `leapt` kinds of dice, and the rest are rolled in.
pub(crate) struct Plan {
    parts: Parts,
    leap: Option<(Leap, (Half, Option<Half>))>,
    leapt: usize,
    cost: Cost,
    size: RowSize,
}

impl Plan {
    pub fn new(pool: &Pool) -> Result<Self, Halt> {
        let mut plan = Self::rolling(pool);
        let classroom = pool.dice() <= CLASSROOM.0 && plan.cost.nanos <= CLASSROOM.1;
        if !classroom {
            (1..=plan.parts.dice.len().min(MAX_KINDS))
                .for_each(|kinds| plan.try_leap(kinds, false));
        }
        plan.cost.check()?;
        cost::check_bits(plan.parts.total_bits())?;
        Ok(plan)
    }

    /// The plan that adds every die, one at a time.
    pub(super) fn rolling(pool: &Pool) -> Self {
        let parts = Parts::of(pool);
        let (cost, size) = Self::rest(&parts, 0, RowSize::start(parts.scale_bits()));
        Self { parts, leap: None, leapt: 0, cost, size }
    }

    /// Leaps over the first `kinds` of dice, if that can be done and is `forced` or better.
    pub(super) fn try_leap(&mut self, kinds: usize, forced: bool) {
        let dice = &self.parts.dice[..kinds];
        let start = RowSize::start(self.parts.scale_bits());
        let size = (dice.iter())
            .fold(start, |row, (faces, count)| row.after(DieSize::of(faces), *count as f64));
        let leap = Leap::new(dice, size.bits);
        let Some(halves) = leap.halves() else { return };
        let mut cost = leap.cost(&halves);
        if kinds < self.parts.dice.len() || !self.parts.keeps.is_empty() {
            cost = cost.then(size.copy()).then(Self::rest(&self.parts, kinds, size).0);
        }
        if forced || cost.rank() < self.cost.rank() {
            (self.leap, self.leapt, self.cost) = (Some((leap, halves)), kinds, cost);
        }
    }

    /// The cost of rolling everything but the first `leapt` kinds into `row`, and the result.
    fn rest(parts: &Parts, leapt: usize, mut row: RowSize) -> (Cost, RowSize) {
        let mut cost = Cost::default();
        for (counting, die) in parts.keeps.iter().map(cost::keep) {
            cost = cost.then(counting + row.rolling(die, 1.0));
            row = row.after(die, 1.0);
        }
        for (faces, count) in &parts.dice[leapt..] {
            let die = DieSize::of(faces);
            cost = cost.then(row.rolling(die, *count as f64));
            row = row.after(die, *count as f64);
        }
        (cost.then(row.copy()), row)
    }

    pub fn cost(&self) -> Cost {
        self.cost
    }

    pub fn size(&self) -> RowSize {
        self.size
    }

    #[cfg(test)]
    pub(super) fn leaps(&self) -> bool {
        self.leap.is_some()
    }

    pub fn count(&self, stop: &Stop, mut spare: Spare) -> Result<Row, Halt> {
        let parts = &self.parts;
        let mut cells: Cells = vec![(0, parts.scale())];
        if let Some((leap, halves)) = &self.leap {
            let (front, back) = leap.count(halves, &parts.scale(), stop, &mut spare)?;
            if self.leapt == parts.dice.len() && parts.keeps.is_empty() {
                return Ok(self.row(front, back));
            }
            let row = Row::new(front, back, 0, leap.spacing, leap.width, UBig::ZERO);
            cells = (0..row.len()).map(|index| (row.sum(index), row.ways(index))).collect();
        }
        for keep in &parts.keeps {
            cells = add_die(&cells, &keep.count(stop)?, stop)?;
        }
        for (die, count) in &parts.dice[self.leapt..] {
            for _ in 0..*count {
                cells = add_die(&cells, die, stop)?;
            }
        }
        let limbs = cells.iter().map(|(_, ways)| ways.as_words().len()).sum();
        let mut strip = Strip::new(limbs, &mut spare)?;
        cells.into_iter().for_each(|(place, ways)| strip.push(place, ways.as_words()));
        Ok(self.row(strip, None))
    }

    fn row(&self, front: Strip, back: Option<Strip>) -> Row {
        let parts = &self.parts;
        Row::new(front, back, parts.lowest, parts.spacing, parts.width, parts.total())
    }
}
