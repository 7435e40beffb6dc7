//! Deals one die at a time, as the textbook program does, but with a row for each set of facts:
//!
//! ```text
//! ways[facts after face][total + face] += weight(face) · ways[facts][total]
//! ```

use std::collections::BTreeMap;

use dashu_int::UBig;

use super::{
    Dealer, Seat, WaysByTotal,
    facts::{Facts, Marks},
};
use crate::count::{Halt, Stop};

/// The ways to each total, from the least that the dice so far can make.
type RowsByFacts = BTreeMap<Facts, Vec<UBig>>;

/// The faces of a die by their marks, as the weight of each amount above the least that it adds.
type FaceClasses = BTreeMap<Marks, BTreeMap<usize, UBig>>;

impl Dealer<'_> {
    /// Whether a die's face alone says what it adds to the facts and to the sum.
    pub(super) fn can_deal_by_die(&self) -> bool {
        let needs_ranks = self.sees_sum && self.seats.iter().any(|seat| seat.group.drops());
        !needs_ranks && !self.watch.cares_which_match() && self.watch.compared.is_empty()
    }

    /// The rolls whose facts are not settled.
    pub(super) fn deal_by_die(&self, stop: &Stop) -> Result<Vec<(Facts, WaysByTotal)>, Halt> {
        let mut rows = RowsByFacts::from([(self.watch.start(), vec![UBig::ONE])]);
        let mut least = 0;
        for seat in &self.seats {
            let classes = self.face_classes(seat);
            for _ in 0..seat.dice {
                rows = self.one_more_die(rows, &classes, stop)?;
            }
            least += seat.one_die_adds().start() * seat.dice as i64;
        }
        let by_total = |row: Vec<UBig>| (least..).zip(row).filter(|(_, ways)| !ways.is_zero());
        Ok(rows.into_iter().map(|(facts, row)| (facts, by_total(row).collect())).collect())
    }

    fn face_classes(&self, seat: &Seat) -> FaceClasses {
        let (mut classes, least) = (FaceClasses::new(), *seat.one_die_adds().start());
        for (face, weight) in seat.group.shown().faces() {
            let class = classes.entry(self.watch.marks(seat, face)).or_default();
            *class.entry((seat.added(face, 0..1) - least) as usize).or_default() += weight;
        }
        classes
    }

    fn one_more_die(
        &self,
        rows: RowsByFacts,
        classes: &FaceClasses,
        stop: &Stop,
    ) -> Result<RowsByFacts, Halt> {
        let mut next = RowsByFacts::new();
        for (facts, row) in rows {
            for (&marks, weights) in classes {
                let facts = self.watch.counting(&facts, marks, 1);
                if self.is_settled(&facts) {
                    continue;
                }
                let sums = next.entry(facts).or_default();
                for (&added, weight) in weights {
                    stop.check()?;
                    sums.resize(sums.len().max(added + row.len()), UBig::ZERO);
                    add_multiple(&mut sums[added..], &row, weight);
                }
            }
        }
        Ok(next)
    }
}

fn add_multiple(sums: &mut [UBig], row: &[UBig], weight: &UBig) {
    for (sum, ways) in sums.iter_mut().zip(row).filter(|(_, ways)| !ways.is_zero()) {
        if weight.is_one() {
            *sum += ways;
        } else {
            *sum += ways * weight;
        }
    }
}
