//! Counts the rolls by their [`Facts`] and their sum, without listing them.
//!
//! Faces are dealt to the dice, and part-dealt rolls that agree in their facts are counted as one.
//! There are two orders in which to deal, and the cheaper is taken: [`by_face`] can answer
//! anything, and [`by_die`] is far quicker where no die's worth depends on the others.
//!
//! Rolls whose facts are [settled](Watch::settled) are dropped: they are whatever the others leave
//! of the distribution. So `any 6` counts only the rolls without a six.

mod by_die;
mod by_face;
mod cost;
mod facts;
mod totals;

use std::collections::BTreeMap;

use dashu_int::UBig;

use self::{
    facts::{Facts, Watch},
    totals::Packing,
};
use super::{Position, Refusal, Verdict, coins::are_coins, criteria::Criteria, ways::Ways};
use crate::{
    count::{Halt, Stop, cost::Cost},
    dice::{DiceGroup, Pool},
};

/// The ways to each total.
type WaysByTotal = BTreeMap<i64, UBig>;

pub(super) struct Dealer<'a> {
    criteria: &'a Criteria,
    watch: Watch,
    settled: Option<Facts>,
    pool: &'a Pool,
    groups: Vec<&'a DiceGroup>,
    seats: Vec<Seat>,
    /// Without one, every roll is counted under the sum 0, which is far quicker.
    packing: Option<Packing<'a>>,
}

/// Dice of one group that the question treats alike: one that it names, or all the others.
struct Seat {
    group: usize,
    dice: u64,
    position: Option<Position>,
    is_coin: bool,
}

#[derive(Clone, Copy)]
enum DealingOrder {
    ByFace,
    ByDie,
}

/// The ways to one sum, by the verdict on them.
#[derive(Default)]
struct WaysByVerdict {
    excluded: UBig,
    misses: UBig,
    hits: UBig,
}

impl WaysByVerdict {
    fn add(&mut self, verdict: Verdict, ways: UBig) {
        match verdict {
            Verdict::Excluded => self.excluded += ways,
            Verdict::Miss => self.misses += ways,
            Verdict::Hit => self.hits += ways,
        }
    }
}

impl<'a> Dealer<'a> {
    /// For a question that ignores the sum.
    pub fn of_faces(criteria: &'a Criteria, pool: &'a Pool) -> Result<Self, Refusal> {
        if pool.explodes() {
            return Err(Refusal::Explodes);
        }
        let watch = Watch::of(criteria).ok_or(Halt::Memory)?;
        let groups: Vec<&DiceGroup> = pool.groups().collect();
        let (seats, settled) = (seats(&groups, &watch), watch.settled());
        Ok(Self { criteria, watch, settled, pool, groups, seats, packing: None })
    }

    pub fn by_sum(criteria: &'a Criteria, pool: &'a Pool) -> Result<Self, Refusal> {
        let dealer = Self::of_faces(criteria, pool)?;
        Ok(Self { packing: Some(Packing::of(pool).ok_or(Halt::Memory)?), ..dealer })
    }

    pub fn cost(&self) -> Result<Cost, Halt> {
        Ok(self.cheaper_order()?.1)
    }

    /// Of `all` the ways to each sum, those that are hits, and those that the condition allows if
    /// there is one.
    pub fn sort(
        &self,
        all: impl IntoIterator<Item = (i64, UBig)>,
        stop: &Stop,
    ) -> Result<(Ways, Option<Ways>), Halt> {
        self.sort_in(self.cheaper_order()?.0, all, stop)
    }

    fn sort_in(
        &self,
        order: DealingOrder,
        all: impl IntoIterator<Item = (i64, UBig)>,
        stop: &Stop,
    ) -> Result<(Ways, Option<Ways>), Halt> {
        let unsettled = match order {
            DealingOrder::ByFace => self.deal_by_face(stop)?,
            DealingOrder::ByDie => self.deal_by_die(stop)?,
        };
        let verdict = |facts: &Facts, sum| {
            self.criteria.verdict(|criterion| self.watch.meets(criterion, facts, sum))
        };
        let mut sorted: BTreeMap<i64, WaysByVerdict> = BTreeMap::new();
        for (facts, row) in unsettled {
            for (total, ways) in row {
                stop.check()?;
                let sum = self.packing.as_ref().map_or(0, |packing| packing.sum(total));
                sorted.entry(sum).or_default().add(verdict(&facts, sum), ways);
            }
        }
        let (mut hits, mut allowed) = (Vec::new(), self.criteria.is_conditional().then(Vec::new));
        for (sum, ways) in all {
            stop.check()?;
            let mut found = sorted.remove(&sum).unwrap_or_default();
            if let Some(settled) = &self.settled {
                let rest = ways - &found.excluded - &found.misses - &found.hits;
                found.add(verdict(settled, sum), rest);
            }
            if let Some(allowed) = &mut allowed {
                allowed.push((sum, found.misses + &found.hits));
            }
            hits.push((sum, found.hits));
        }
        Ok((Ways::listed(hits), allowed.map(Ways::listed)))
    }

    fn is_settled(&self, facts: &Facts) -> bool {
        self.settled.as_ref() == Some(facts)
    }

    fn group_of(&self, seat: &Seat) -> &'a DiceGroup {
        self.groups[seat.group]
    }
}

/// A seat for each die that `watch` names, and one for the other dice of each group.
fn seats(groups: &[&DiceGroup], watch: &Watch) -> Vec<Seat> {
    let mut positions = [Position::First, Position::Second, Position::Third].into_iter();
    let mut seats = Vec::new();
    for (group, &&DiceGroup { count, .. }) in groups.iter().enumerate() {
        let own = positions.by_ref().take(count.try_into().unwrap_or(usize::MAX));
        let (mut others, is_coin) = (count, are_coins(groups[group]));
        for position in own.filter(|&position| watch.names(position)) {
            seats.push(Seat { group, dice: 1, position: Some(position), is_coin });
            others -= 1;
        }
        if others > 0 {
            seats.push(Seat { group, dice: others, position: None, is_coin });
        }
    }
    seats
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        dice::testing::seeded,
        distribution::Distribution,
        question::tests::{pools, questions},
    };

    proptest! {
        #![proptest_config(seeded(600))]

        /// Brute force vouches only for the order that is chosen.
        #[test]
        fn both_orders_of_dealing_agree(pool in pools(), question in questions()) {
            let Ok(criteria) = question.criteria(&pool, || None) else { return Ok(()) };
            let dealer = Dealer::by_sum(&criteria, &pool).unwrap();
            if dealer.can_deal_by_die() {
                let dice = Distribution::of(&pool).unwrap();
                let [by_face, by_die] = [DealingOrder::ByFace, DealingOrder::ByDie].map(|order| {
                    let (hits, allowed) = dealer.sort_in(order, dice.counts(), &Stop::default()).unwrap();
                    [Some(hits), allowed].map(|ways| ways.map(|ways| dice.sums().map(|sum| ways.to(sum..=sum)).collect::<Vec<_>>()))
                });
                prop_assert_eq!(by_face, by_die);
            }
        }
    }
}
