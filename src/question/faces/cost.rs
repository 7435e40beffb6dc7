//! Predicts what dealing takes, and chooses the cheaper order. See [`crate::count::cost`].

use std::collections::BTreeSet;

use super::{Dealer, DealingOrder, Position, Seat};
use crate::count::{
    Halt,
    cost::{self, Cost, LIMB_BITS, LIMB_BYTES, Rate, multiply},
    log2, multisets,
};

/// Finding the marks of one face, for each test.
const NANOS_TO_MARK: f64 = 20.0;
/// Listing one face that is told apart from the others.
const NANOS_PER_DEAL: f64 = 200.0;
const BYTES_PER_DEAL: f64 = 200.0;
/// Finding a total in a row and adding to it, beside any multiplication.
pub(super) const NANOS_PER_TOTAL: Rate = Rate { fixed: 90.0, per_limb: 0.5 };
pub(super) const BYTES_PER_TOTAL: Rate = Rate { fixed: 64.0, per_limb: LIMB_BYTES };
/// Sorting the ways to one sum into the hits and those that are allowed, and keeping both.
const NANOS_PER_SUM: Rate = Rate { fixed: 300.0, per_limb: 15.0 };
const BYTES_PER_SUM: Rate = Rate { fixed: 96.0, per_limb: 2.0 * LIMB_BYTES };

/// Finding the row that one class of faces leads to, when dealing by die.
const NANOS_PER_ROW: f64 = 200.0;
const BYTES_PER_ROW: f64 = 200.0;
/// Adding one cell of a row to a cell of the next.
const NANOS_PER_CELL: Rate = Rate { fixed: 14.0, per_limb: 0.8 };
/// The dice of a seat are judged by so many of them.
const SAMPLED_DICE: u64 = 16;

/// Up to so many dice, only huge weights make a long count, and its time alone limits it.
const FEW_DICE: u64 = 2000;
/// Work that takes less than this is begun without a dry run of the other order.
const NANOS_NOT_WORTH_SAVING: f64 = 1e5;

pub(super) struct DealingPlan {
    pub order: DealingOrder,
    cost: Cost,
}

impl Dealer<'_> {
    pub fn cost(&self) -> Result<Cost, Halt> {
        Ok(self.cheaper_order()?.cost)
    }

    pub(super) fn cheaper_order(&self) -> Result<DealingPlan, Halt> {
        if self.pool.dice() > FEW_DICE {
            cost::check_bits(self.bits())?;
        }
        let by_face =
            || self.cost_by_face().map(|cost| DealingPlan { order: DealingOrder::ByFace, cost });
        if !self.can_deal_by_die() {
            return by_face();
        }
        let by_die = DealingPlan { order: DealingOrder::ByDie, cost: self.cost_by_die() };
        if by_die.cost.nanos < NANOS_NOT_WORTH_SAVING {
            return Ok(by_die);
        }
        Ok(by_face().ok().filter(|it| it.cost.rank() < by_die.cost.rank()).unwrap_or(by_die))
    }

    /// The bits in the number of all the rolls.
    fn bits(&self) -> f64 {
        self.groups.iter().map(|group| group.count as f64 * log2(&group.shown().total())).sum()
    }

    /// Giving a verdict on each of the `totals` that dealing leaves, and reducing the chance.
    pub(super) fn sorting_cost(&self, totals: f64) -> Cost {
        let (limbs, sums) = (self.bits() / LIMB_BITS + 1.0, self.sums());
        let verdicts = (sums + totals) * self.criteria.nanos_per_verdict();
        let nanos = verdicts + sums * NANOS_PER_SUM.at(limbs) + totals * NANOS_PER_TOTAL.at(limbs);
        Cost { nanos: nanos + cost::reduce(limbs), bytes: sums * BYTES_PER_SUM.at(limbs) }
    }

    /// Going through the faces of each seat, to find their marks.
    pub(super) fn listing_cost(&self) -> Cost {
        let tests = self.watch.counters.len() as f64;
        let each = self.seats.iter().map(|seat| {
            let faces = self.group_of(seat).shown().face_count() as f64;
            let deals = if self.tells_faces_apart(seat) { faces } else { 0.0 };
            let nanos = faces * (1.0 + tests) * NANOS_TO_MARK + deals * NANOS_PER_DEAL;
            Cost { nanos, bytes: deals * BYTES_PER_DEAL }
        });
        each.fold(Cost::default(), |all, one| all + one)
    }

    fn cost_by_die(&self) -> Cost {
        let (mut dice, mut width, mut bits, mut nanos) = (0.0, 1.0, 0.0, 0.0);
        let mut most_classes: f64 = 1.0;
        for seat in &self.seats {
            let (group, adds) = (self.group_of(seat), self.one_die_adds(seat));
            let (die, classes) = (group.shown(), self.classes(seat));
            most_classes = most_classes.max(classes);
            let amounts = if self.packing.is_some() { group.die.face_count() as f64 } else { 1.0 };
            let steps = classes.max(amounts);
            // Faces that are gathered into fewer steps weigh more than 1.
            let multiplies = !die.is_unweighted() || steps < die.face_count() as f64;
            let (die_width, die_bits) = ((adds.end() - adds.start()) as f64, log2(&die.total()));

            let samples = seat.dice.min(SAMPLED_DICE);
            let each = seat.dice as f64 / samples as f64;
            for sample in 0..samples {
                let before = each * sample as f64 + (each - 1.0) / 2.0;
                let limbs = (bits + before * die_bits) / LIMB_BITS + 1.0;
                let product =
                    if multiplies { multiply(limbs, die_bits / LIMB_BITS + 1.0) } else { 0.0 };
                let cells = steps * (width + before * die_width);
                let row = classes * NANOS_PER_ROW + cells * (NANOS_PER_CELL.at(limbs) + product);
                nanos += each * self.rows_after(dice + before, most_classes) * row;
            }
            dice += seat.dice as f64;
            width += seat.dice as f64 * die_width;
            bits += seat.dice as f64 * die_bits;
        }
        let rows = self.rows_after(dice, most_classes);
        let row_bytes = BYTES_PER_ROW + width * BYTES_PER_TOTAL.at(bits / LIMB_BITS + 1.0);
        let dealing = Cost { nanos, bytes: (rows + 1.0) * row_bytes };
        (self.listing_cost() + dealing).then(self.sorting_cost(rows * width.min(self.sums())))
    }

    /// At most how many different marks the faces of a seat have.
    fn classes(&self, seat: &Seat) -> f64 {
        let watches = |only: Option<_>| only.is_none() || only == seat.position;
        let tests = self.watch.counters.iter().filter(|counter| watches(counter.dice.only));
        let marks: BTreeSet<_> = (self.sample(self.group_of(seat).shown()).iter())
            .map(|stretch| self.watch.marks(seat.position, stretch.face))
            .collect();
        // A sample may miss the faces that pass some test.
        let faces = self.group_of(seat).shown().face_count() as f64;
        (marks.len() as f64).max(faces.min(tests.count() as f64 + 1.0))
    }

    /// At most how many sets of facts are unsettled after so many dice.
    fn rows_after(&self, dice: f64, classes: f64) -> f64 {
        let values = |cap: u64| dice.min(cap as f64) + 1.0;
        let (named, every): (Vec<_>, Vec<_>) =
            self.watch.counters.iter().partition(|counter| counter.dice.only.is_some());
        let counts: f64 = every.iter().map(|counter| values(counter.cap)).product();
        let outcomes_of_named = classes.powi(Position::COUNT as i32);
        let named = 2f64.powi(named.len() as i32).min(outcomes_of_named);
        (counts.min(multisets(dice, classes)) * named - 1.0).max(1.0)
    }
}
