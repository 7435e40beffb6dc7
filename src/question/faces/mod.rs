//! Counts the rolls by their [`Facts`] and their sum, without listing them.
//!
//! The faces are dealt out in ascending order: of the m dice of a group that have none yet, some c
//! get this one, in C(m, c) · weightᶜ ways. In that order each die's rank is known, and with it
//! whether it is kept, and dice that match are dealt together. Part-dealt rolls that agree in their
//! facts and in the dice they have left are counted as one.
//!
//! Rolls whose facts are [settled](Watch::settled) are dropped: they are whatever the others leave
//! of the distribution. So `any 6` counts only the rolls without a six.

mod cost;
mod facts;
mod totals;

use std::collections::BTreeMap;

use dashu_int::UBig;

use self::{
    facts::{Facts, Marks, Watch},
    totals::Packing,
};
use super::{Question, Refusal, Verdict, ways::Ways};
use crate::{
    count::{Halt, Stop},
    dice::{Die, Group, Pool},
};

/// The ways to each total.
type WaysByTotal = BTreeMap<i64, UBig>;

pub(super) struct Dealer<'a> {
    question: &'a Question,
    watch: Watch,
    pool: &'a Pool,
    groups: Vec<&'a Group>,
    /// Without one, every roll is counted under the sum 0, which is far quicker.
    packing: Option<Packing<'a>>,
}

/// Rolls that are part dealt.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Hand {
    /// The dice of each group that have no face yet.
    left: Vec<u64>,
    progress: Progress,
}

/// What is known of the dice that have their faces.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Progress {
    facts: Facts,
    /// Whether any die has a face.
    is_begun: bool,
    /// Whether a die of an earlier group shows the face that is being dealt, while that matters.
    shown: bool,
}

impl Progress {
    fn start(watch: &Watch) -> Self {
        Self { facts: watch.start(), is_begun: false, shown: false }
    }

    /// After so many dice get the face.
    fn after(self, deal: &Deal, dice: u64) -> Self {
        let mut facts = self.facts;
        facts.seen |= deal.marks.0;
        facts.matching |= dice > 1 || self.shown;
        facts.differing |= self.is_begun && !self.shown;
        Self { facts, is_begun: true, shown: deal.goes_on && !(facts.matching && facts.differing) }
    }

    /// The same, where the first die is among them.
    fn with_first(self, deal: &Deal) -> Self {
        Self { facts: Facts { first: Some(deal.marks.1), ..self.facts }, ..self }
    }
}

/// A face of a die. When a cost is predicted, it stands for some of the next faces too.
struct Stretch {
    face: i64,
    weight: UBig,
    faces: u64,
}

/// One face of one group's die, or several that the question can't tell apart.
struct Deal {
    face: i64,
    group: usize,
    weight: UBig,
    /// How many faces it stands for.
    faces: u64,
    marks: (Marks, Marks),
    /// Whether the group has no face after this.
    is_last: bool,
    /// Whether another group is dealt the same face next.
    goes_on: bool,
}

impl<'a> Dealer<'a> {
    /// For a question that ignores the sum.
    pub fn of_faces(question: &'a Question, pool: &'a Pool) -> Result<Self, Refusal> {
        if pool.explodes() {
            return Err(Refusal::Explodes);
        }
        let watch = Watch::of(question).ok_or(Halt::Memory)?;
        Ok(Self { question, watch, pool, groups: pool.groups().collect(), packing: None })
    }

    pub fn by_sum(question: &'a Question, pool: &'a Pool) -> Result<Self, Refusal> {
        let dealer = Self::of_faces(question, pool)?;
        Ok(Self { packing: Some(Packing::of(pool).ok_or(Halt::Memory)?), ..dealer })
    }

    /// Of `all` the ways to each sum, those that are hits, and those that the condition allows.
    pub fn sort(
        &self,
        all: impl IntoIterator<Item = (i64, UBig)>,
        stop: &Stop,
    ) -> Result<[Ways; 2], Halt> {
        let verdict = |facts, sum| self.question.verdict(|atom| self.watch.holds(atom, facts, sum));
        let mut sorted: BTreeMap<i64, [UBig; 3]> = BTreeMap::new();
        for (hand, row) in self.count(stop)? {
            for (total, ways) in row {
                stop.check()?;
                let sum = self.packing.as_ref().map_or(0, |packing| packing.sum(total));
                sorted.entry(sum).or_default()[verdict(hand.progress.facts, sum) as usize] += ways;
            }
        }
        let (mut hits, mut allowed) = (Vec::new(), Vec::new());
        for (sum, ways) in all {
            stop.check()?;
            let mut found = sorted.remove(&sum).unwrap_or_default();
            let settled = ways - found.iter().sum::<UBig>();
            found[verdict(self.watch.settled(), sum) as usize] += settled;
            let [miss, hit] =
                [Verdict::Miss, Verdict::Hit].map(|it| std::mem::take(&mut found[it as usize]));
            allowed.push((sum, miss + &hit));
            hits.push((sum, hit));
        }
        Ok([hits, allowed].map(Ways::listed))
    }

    /// The rolls whose facts are not settled.
    fn count(&self, stop: &Stop) -> Result<BTreeMap<Hand, WaysByTotal>, Halt> {
        let left = self.groups.iter().map(|group| group.count).collect();
        let start = Hand { left, progress: Progress::start(&self.watch) };
        let mut hands = BTreeMap::from([(start, WaysByTotal::from([(0, UBig::ONE)]))]);
        let every_face = |die: &'a Die| {
            die.faces().map(|(face, weight)| Stretch { face, weight: weight.clone(), faces: 1 })
        };
        for deal in self.deals(every_face) {
            for (mut hand, row) in std::mem::take(&mut hands) {
                stop.check()?;
                self.deal(&deal, &hand, |next, added, times| {
                    let sums = hands.entry(next).or_default();
                    for (total, ways) in &row {
                        *sums.entry(total + added).or_default() += ways * &times;
                    }
                });
                // Where no die gets the face, the row moves on as it is.
                if !deal.is_last || hand.left[deal.group] == 0 {
                    hand.progress.shown &= deal.goes_on;
                    merge(hands.entry(hand).or_default(), row);
                }
            }
        }
        Ok(hands)
    }

    fn tells_faces_apart(&self) -> bool {
        self.packing.is_some() || self.watch.pairs
    }

    /// The deals in order, for the faces that `faces_of` gives of each die.
    fn deals<I: IntoIterator<Item = Stretch>>(&self, faces_of: impl Fn(&'a Die) -> I) -> Vec<Deal> {
        let mut alike = BTreeMap::new();
        for (group, dice) in self.groups.iter().enumerate() {
            for Stretch { face, weight, faces } in faces_of(dice.shown()) {
                let marks = self.watch.marks(face);
                let new = Deal {
                    face,
                    group,
                    weight: UBig::ZERO,
                    faces: 0,
                    marks,
                    is_last: false,
                    goes_on: false,
                };
                let apart = self.tells_faces_apart().then_some(face);
                let deal = alike.entry((apart, marks, group)).or_insert(new);
                deal.weight += if apart.is_some() { weight } else { weight * faces };
                deal.faces += faces;
            }
        }
        let mut deals: Vec<Deal> = alike.into_values().collect();
        let (mut unseen, mut next) = (vec![true; self.groups.len()], None);
        for deal in deals.iter_mut().rev() {
            deal.is_last = std::mem::take(&mut unseen[deal.group]);
            deal.goes_on = next.replace(deal.face) == Some(deal.face);
        }
        deals
    }

    /// Gives the face to each possible number of dice but none. `found` gets the hand that results,
    /// what is added to its totals, and what its ways are multiplied by.
    fn deal(&self, deal: &Deal, hand: &Hand, mut found: impl FnMut(Hand, i64, UBig)) {
        let (group, left) = (self.groups[deal.group], hand.left[deal.group]);
        let (rank, settled) = (group.count - left, self.watch.settled());
        let fewest = if deal.is_last { left.max(1) } else { 1 };
        let mut ways =
            if deal.is_last { deal.weight.pow(left as usize) } else { &deal.weight * left };
        for dice in fewest..=left {
            let mut next = hand.clone();
            next.left[deal.group] -= dice;
            next.progress = hand.progress.after(deal, dice);
            if next.progress.facts == settled {
                break;
            }
            let added = (self.packing.as_ref()).map_or(0, |packing| {
                packing.added(deal.group, group, deal.face, rank..rank + dice)
            });
            let mut others = ways.clone();
            if deal.group == 0 && hand.progress.facts.first.is_none() {
                // The first die is among these in C(m−1, c−1) = C(m, c) · c/m of the ways.
                let among = &ways * dice / left;
                others -= &among;
                let progress = next.progress.with_first(deal);
                if progress.facts != settled {
                    found(Hand { progress, ..next.clone() }, added, among);
                }
            }
            if !others.is_zero() {
                found(next, added, others);
            }
            ways = ways * &deal.weight * (left - dice) / (dice + 1);
        }
    }
}

/// Adds `other` to `row`, in the time that the shorter takes.
fn merge(row: &mut WaysByTotal, mut other: WaysByTotal) {
    if row.len() < other.len() {
        std::mem::swap(row, &mut other);
    }
    other.into_iter().for_each(|(total, ways)| *row.entry(total).or_default() += ways);
}
