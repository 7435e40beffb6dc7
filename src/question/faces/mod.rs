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

use self::facts::{Facts, Watch};
use super::{Position, Refusal, criteria::Criteria, ways::Ways};
use crate::{
    count::{Halt, Stop, cost::Cost},
    dice::{DiceGroup, Pool},
    language::msg,
};

/// The ways to each total.
type WaysByTotal = BTreeMap<i64, UBig>;

pub(super) struct Dealer<'a> {
    criteria: &'a Criteria,
    watch: Watch,
    settled: Option<Facts>,
    pool: &'a Pool,
    seats: Vec<Seat<'a>>,
    /// If not, every roll is counted under the sum 0, which is far quicker.
    sees_sum: bool,
}

/// Dice of one group that the question treats alike: one that it names, or all the others.
#[derive(Clone, Copy)]
struct Seat<'a> {
    group: &'a DiceGroup,
    /// How many groups come before its own.
    group_index: usize,
    dice: u64,
    position: Option<Position>,
    /// What its dice are multiplied by in the [`totals`].
    stride: i64,
}

#[derive(Clone, Copy)]
enum DealingOrder {
    ByFace,
    ByDie,
}

impl<'a> Dealer<'a> {
    /// For a question that ignores the sum.
    pub fn of_faces(criteria: &'a Criteria, pool: &'a Pool) -> Result<Self, Refusal> {
        if pool.explodes() {
            return Err(msg!("question-explodes").into());
        }
        let watch = Watch::of(criteria).ok_or(Halt::Memory)?;
        let (seats, settled) = (seats(pool, &watch), watch.settled());
        Ok(Self { criteria, watch, settled, pool, seats, sees_sum: false })
    }

    pub fn by_sum(criteria: &'a Criteria, pool: &'a Pool) -> Result<Self, Refusal> {
        let mut dealer = Self { sees_sum: true, ..Self::of_faces(criteria, pool)? };
        let strides = totals::strides(pool).ok_or(Halt::Memory)?;
        dealer.seats.iter_mut().for_each(|seat| seat.stride = strides[seat.group_index]);
        Ok(dealer)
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
        // The ways to each sum, indexed by the verdict on them.
        let mut sorted: BTreeMap<i64, [UBig; 3]> = BTreeMap::new();
        for (facts, row) in unsettled {
            for (total, ways) in row {
                stop.check()?;
                let sum = if self.sees_sum { totals::sum(self.pool, total) } else { 0 };
                sorted.entry(sum).or_default()[verdict(&facts, sum) as usize] += ways;
            }
        }
        let (mut hits, mut allowed) = (Vec::new(), self.criteria.is_conditional().then(Vec::new));
        for (sum, ways) in all {
            stop.check()?;
            let mut found = sorted.remove(&sum).unwrap_or_default();
            if let Some(settled) = &self.settled {
                let rest = ways - found.iter().sum::<UBig>();
                found[verdict(settled, sum) as usize] += rest;
            }
            let [_, missing, hitting] = found;
            if let Some(allowed) = &mut allowed {
                allowed.push((sum, missing + &hitting));
            }
            hits.push((sum, hitting));
        }
        Ok((Ways::listed(hits), allowed.map(Ways::listed)))
    }

    fn is_settled(&self, facts: &Facts) -> bool {
        self.settled.as_ref() == Some(facts)
    }
}

/// A seat for each die that `watch` names, and one for the other dice of each group.
fn seats<'a>(pool: &'a Pool, watch: &Watch) -> Vec<Seat<'a>> {
    let (mut seats, mut positions) = (Vec::new(), Position::ALL.into_iter());
    for (group_index, group) in pool.groups().enumerate() {
        let mut others = Seat { group, group_index, dice: group.count, position: None, stride: 0 };
        let own = positions.by_ref().take(group.count.try_into().unwrap_or(usize::MAX));
        for position in own.filter(|&position| watch.names(position)) {
            seats.push(Seat { dice: 1, position: Some(position), ..others });
            others.dice -= 1;
        }
        seats.extend((others.dice > 0).then_some(others));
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
        #![proptest_config(seeded(120))]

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
