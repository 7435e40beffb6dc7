//! Counts the rolls by their facts and their sum, without listing them.
//!
//! The faces are dealt out in ascending order: of the m dice of a group that have none yet, some c
//! get this one, in C(m, c) · weightᶜ ways. In that order each die's rank is known, and with it
//! whether it is kept, and dice that match are dealt together. Part-dealt rolls that agree in their
//! facts and in the dice they have left are counted as one.
//!
//! Rolls whose facts are [settled](Watch::settled) are dropped: they are whatever the others leave
//! of the distribution. So `any 6` counts only the rolls without a six.

use std::{collections::BTreeMap, ops::Range};

use dashu_int::UBig;

use super::facts::{Facts, Marks, Watch};
use crate::{
    count::{
        Halt, Stop,
        cost::{self, Cost},
        log2,
    },
    dice::{End, Group, Pool},
};

/// The ways to each sum.
pub(super) type Sums = BTreeMap<i64, UBig>;

pub(super) struct Dealer<'a> {
    pool: &'a Pool,
    watch: &'a Watch,
    groups: Vec<&'a Group>,
    /// If not, every roll is counted under the sum 0, which is far quicker.
    by_sum: bool,
}

/// Rolls that are part dealt.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Hand {
    /// The dice of each group that have no face yet.
    left: Vec<u64>,
    facts: Facts,
    /// Whether a die of an earlier group shows the face that is being dealt.
    shown: bool,
}

/// One face of one group's die, or several that the question can't tell apart.
struct Deal {
    face: i64,
    group: usize,
    weight: UBig,
    marks: (Marks, Marks),
    /// Whether the group has no face after this.
    last: bool,
}

impl<'a> Dealer<'a> {
    pub fn new(pool: &'a Pool, watch: &'a Watch, by_sum: bool) -> Self {
        Self { pool, watch, groups: pool.groups().collect(), by_sum }
    }

    pub fn cost(&self) -> Cost {
        let watch = self.watch;
        let each = |size: &dyn Fn(&Group) -> f64| self.groups.iter().map(|g| size(g)).sum::<f64>();
        let faces = each(&|group| group.die.face_count() as f64);
        let limbs = each(&|group| group.count as f64 * log2(&group.die.total())) / 64.0 + 1.0;
        let tests = (watch.every.len() + watch.first.len()) as f64;
        let firsts =
            2f64.powi(watch.first.len() as i32).min(faces) + watch.first.len().min(1) as f64;
        let unsettled = 2f64.powi(watch.every.len() as i32) * firsts - 1.0;
        let hands: f64 = self.groups.iter().map(|group| group.count as f64 + 1.0).product();
        let dice = self.pool.dice() as f64 / self.groups.len() as f64;
        // While the dice all differ, a face goes to one die or none.
        let moves = hands * (unsettled * (dice / 2.0 + 1.0) + if watch.pairs { 3.0 } else { 0.0 });
        let deals = match self.by_sum || watch.pairs {
            true => faces,
            false => faces.min(2f64.powf(tests) * self.groups.len() as f64),
        };
        // The first deal starts from one hand, and the last leaves no choice.
        let moves = hands * (unsettled + 1.0) * 2.0 + moves * (deals - 2.0).max(0.0);
        let sums = if self.by_sum { self.sums() } else { 1.0 };
        let step = 60.0 + cost::multiply(limbs / 2.0, limbs / 2.0);
        Cost {
            nanos: faces * (200.0 + 600.0 * tests) + moves * (300.0 + (2.0 + sums / 5.0) * step),
            bytes: faces * 100.0
                + hands * (unsettled + 2.0) * (600.0 + sums * (60.0 + 8.0 * limbs)),
        }
    }

    /// An upper bound on the sums of a hand.
    fn sums(&self) -> f64 {
        let sizes = self.groups.iter().map(|group| {
            let (kept, die) = (group.kept() as f64, &group.die);
            let width = kept * die.highest().abs_diff(die.lowest()) as f64;
            (width, cost::multisets(kept, die.face_count() as f64).min(width + 1.0))
        });
        let (width, sums) = sizes.fold((0.0, 1.0), |all, one| (all.0 + one.0, all.1 * one.1));
        f64::min(width + 1.0, sums)
    }

    /// The rolls whose facts are not settled.
    pub fn count(&self, stop: &Stop) -> Result<Vec<(Facts, Sums)>, Halt> {
        let left = self.groups.iter().map(|group| group.count).collect();
        let start = Hand { left, facts: self.watch.start(), shown: false };
        let constant = if self.by_sum { self.pool.constant() } else { 0 };
        let mut hands = BTreeMap::from([(start, Sums::from([(constant, UBig::ONE)]))]);
        let deals = self.deals();
        for (index, deal) in deals.iter().enumerate() {
            let face_goes_on = deals.get(index + 1).is_some_and(|next| next.face == deal.face);
            for (hand, sums) in std::mem::take(&mut hands) {
                stop.check()?;
                self.deal(deal, &hand, |mut next, added, times| {
                    next.shown &= face_goes_on && !(next.facts.matching && next.facts.differing);
                    let row = hands.entry(next).or_default();
                    for (sum, ways) in &sums {
                        *row.entry(sum + added).or_default() += ways * &times;
                    }
                });
            }
        }
        Ok(hands.into_iter().map(|(hand, sums)| (hand.facts, sums)).collect())
    }

    fn deals(&self) -> Vec<Deal> {
        let mut deals = Vec::new();
        for (index, group) in self.groups.iter().enumerate() {
            let mut alike = BTreeMap::new();
            for (face, weight) in group.die.faces() {
                let marks = self.watch.marks(face);
                let apart = (self.by_sum || self.watch.pairs).then_some(face);
                let new = Deal { face, group: index, weight: UBig::ZERO, marks, last: false };
                alike.entry((apart, marks)).or_insert(new).weight += weight;
            }
            alike
                .values_mut()
                .max_by_key(|deal| deal.face)
                .into_iter()
                .for_each(|deal| deal.last = true);
            deals.extend(alike.into_values());
        }
        deals.sort_by_key(|deal| deal.face);
        deals
    }

    /// Gives the face to each possible number of dice. `found` gets the hand that results, what is
    /// added to its sums, and what its ways are multiplied by.
    fn deal(&self, deal: &Deal, hand: &Hand, mut found: impl FnMut(Hand, i64, UBig)) {
        let (group, left) = (self.groups[deal.group], hand.left[deal.group]);
        let fewest = if deal.last { left } else { 0 };
        let mut ways = deal.weight.pow(fewest as usize);
        for dice in fewest..=left {
            let mut next = hand.clone();
            next.left[deal.group] -= dice;
            if dice > 0 {
                let dealt = self.pool.dice() - hand.left.iter().sum::<u64>();
                next.facts.seen |= deal.marks.0;
                next.facts.matching |= dice > 1 || hand.shown;
                next.facts.differing |= dealt > 0 && !hand.shown;
                next.shown = true;
            }
            if next.facts == self.watch.settled() {
                break;
            }
            let rank = group.count - left;
            let added = if self.by_sum { worth(group, deal.face, rank..rank + dice) } else { 0 };
            let mut others = ways.clone();
            if deal.group == 0 && hand.facts.first.is_none() && dice > 0 {
                // The first die is among these in C(m−1, c−1) = C(m, c) · c/m of the ways.
                let among = &ways * dice / left;
                others -= &among;
                let facts = Facts { first: Some(deal.marks.1), ..next.facts };
                if facts != self.watch.settled() {
                    found(Hand { facts, ..next.clone() }, added, among);
                }
            }
            if !others.is_zero() {
                found(next, added, others);
            }
            ways = ways * &deal.weight * (left - dice) / (dice + 1);
        }
    }
}

/// What the dice of these ranks add to the sum when they show `face`.
fn worth(group: &Group, face: i64, ranks: Range<u64>) -> i64 {
    let kept = match group.kept_end() {
        Some(End::Highest) => group.count - group.kept()..group.count,
        _ => 0..group.kept(),
    };
    group.signed(face) * ranks.end.min(kept.end).saturating_sub(ranks.start.max(kept.start)) as i64
}
