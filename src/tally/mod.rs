//! Observed counts: reading them, and how well they fit.

mod chi_square;
pub(crate) mod fit;
pub(crate) mod race;
pub(crate) mod read;
pub(crate) mod running;
mod save;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, ops::RangeInclusive};

use dashu_int::UBig;
use dashu_ratio::Relaxed;

use crate::{
    distribution::{Distribution, Probability, moments::mean_and_sd},
    language::{Message, msg, text},
    number::Readout,
};

pub(crate) const MAX_ROLLS: u64 = 1_000_000_000_000;
pub(crate) const MAX_GROUPS: usize = 1000;
/// The characters of a group's name that are kept.
const LONGEST_NAME: usize = 100;

/// How often each sum came up, whoever or whatever threw the dice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tally {
    /// No count is zero.
    counts: BTreeMap<i64, u64>,
    rolls: u64,
}

impl Tally {
    /// Tallies a long run of `dice`'s sums, several times faster than [`add`](Self::add) would.
    pub fn of_rolls(dice: &Distribution, sums: impl Iterator<Item = i64>) -> Self {
        let (mut counts, mut tally) = (vec![0; dice.sum_count()], Self::default());
        let listed = dice.range();
        sums.for_each(|sum| match listed.contains(&sum) {
            true => counts[dice.sums_below(sum)] += 1,
            false => tally.add(sum, 1),
        });
        tally.extend(dice.sums().zip(counts));
        tally
    }

    pub fn add(&mut self, sum: i64, times: u64) {
        if times > 0 {
            *self.counts.entry(sum).or_default() += times;
            self.rolls += times;
        }
    }

    /// Takes back as many of `times` rolls as there are.
    pub fn remove(&mut self, sum: i64, times: u64) {
        let had = self.counts.remove(&sum).unwrap_or(0);
        self.rolls -= had;
        self.add(sum, had.saturating_sub(times));
    }

    pub fn rolls(&self) -> u64 {
        self.rolls
    }

    pub fn is_empty(&self) -> bool {
        self.rolls == 0
    }

    pub fn count(&self, sum: i64) -> u64 {
        self.counts.get(&sum).copied().unwrap_or(0)
    }

    pub fn count_in(&self, sums: RangeInclusive<i64>) -> u64 {
        if sums.is_empty() { 0 } else { self.counts.range(sums).map(|(_, count)| count).sum() }
    }

    /// Each sum that came up, ascending, with its count.
    pub fn counts(&self) -> impl DoubleEndedIterator<Item = (i64, u64)> + ExactSizeIterator {
        self.counts.iter().map(|(sum, count)| (*sum, *count))
    }

    /// The [rows](Distribution::row_of) of `dice`'s table in which some sum came up.
    pub fn rows_seen(&self, dice: &Distribution) -> impl Iterator<Item = RangeInclusive<i64>> {
        let mut rows: Vec<_> = self.counts().map(|(sum, _)| dice.row_of(sum)).collect();
        rows.dedup();
        rows.into_iter()
    }

    /// From the lowest sum that came up to the highest.
    pub fn range(&self) -> Option<RangeInclusive<i64>> {
        Some(self.counts().next()?.0..=self.counts().next_back()?.0)
    }

    /// So many rolls, as a share of all. With no rolls it is 0.
    pub fn share(&self, count: u64) -> Probability {
        Probability { ways: count.into(), total: self.rolls.max(1).into() }
    }

    /// The mean and σ of the rolls themselves, with the squares divided by their number. None
    /// before the first roll.
    pub fn mean_and_sd(&self) -> Option<[Relaxed; 2]> {
        mean_and_sd(self.counts().map(|(sum, count)| (sum, count.into())))
    }

    /// How often `dice` make these sums on average in as many rolls, as a fraction.
    pub fn expected(&self, dice: &Distribution, sums: RangeInclusive<i64>) -> (UBig, UBig) {
        (dice.ways(sums) * self.rolls, dice.total().clone())
    }

    /// The share of the rolls that would have to move for observed to equal expected: the total
    /// variation distance. None before the first roll.
    pub fn distance(&self, dice: &Distribution) -> Option<Probability> {
        let (mut surplus_rolls, mut their_ways) = (0u64, UBig::ZERO);
        for sums in self.rows_seen(dice) {
            let (observed, ways) = (self.count_in(sums.clone()), dice.ways(sums));
            if dice.total() * observed > &ways * self.rolls {
                surplus_rolls += observed;
                their_ways += ways;
            }
        }
        let ways = dice.total() * surplus_rolls - their_ways * self.rolls;
        (self.rolls > 0).then(|| Probability { ways, total: dice.total() * self.rolls })
    }
}

impl Extend<(i64, u64)> for Tally {
    fn extend<I: IntoIterator<Item = (i64, u64)>>(&mut self, counts: I) {
        counts.into_iter().for_each(|(sum, times)| self.add(sum, times));
    }
}

impl FromIterator<(i64, u64)> for Tally {
    fn from_iter<I: IntoIterator<Item = (i64, u64)>>(counts: I) -> Self {
        let mut tally = Self::default();
        tally.extend(counts);
        tally
    }
}

/// The rolls of one pupil, pair or table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Group {
    /// Empty if it has none, and is known by its number.
    pub name: String,
    pub tally: Tally,
}

impl Group {
    pub fn named(name: &str) -> Self {
        let name: String = text::printable(name).chars().take(LONGEST_NAME).collect();
        Self { name: name.trim().to_owned(), tally: Tally::default() }
    }

    /// Its name, or else the number of its `place` among the groups.
    pub fn label(&self, place: usize) -> String {
        if self.name.is_empty() {
            format!("#{}", place + 1)
        } else {
            text::cut(&self.name, 24, "…")
        }
    }
}

/// The rolls of a whole class, group by group.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tallies {
    pub groups: Vec<Group>,
}

impl Tallies {
    /// One group, from a count for each possible sum.
    pub fn from_counts(dice: &Distribution, counts: &[u64]) -> Result<Self, Message> {
        // Dice with no highest sum have counts only as far as some roll went.
        let may_stop_short = dice.goes_on() == [false, true] && counts.len() < dice.sum_count();
        match counts.iter().fold(0u64, |rolls, count| rolls.saturating_add(*count)) {
            _ if counts.len() != dice.sum_count() && !may_stop_short => Err(one_count_each(dice)),
            0 => Err(msg!("tally-no-rolls")),
            1..=MAX_ROLLS => Ok(dice.sums().zip(counts.iter().copied()).collect::<Tally>().into()),
            _ => Err(msg!("tally-many-rolls", limit = MAX_ROLLS)),
        }
    }

    pub fn rolls(&self) -> u64 {
        self.groups.iter().map(|group| group.tally.rolls).sum()
    }

    /// Every group's rolls in one tally.
    pub fn together(&self) -> Tally {
        self.groups.iter().flat_map(|group| group.tally.counts()).collect()
    }
}

impl From<Tally> for Tallies {
    fn from(tally: Tally) -> Self {
        Self { groups: vec![Group { name: String::new(), tally }] }
    }
}

/// Says that `dice` can't make `sum`.
pub(crate) fn impossible(dice: &Distribution, sum: i64) -> Message {
    msg!("tally-impossible", dice = name(dice), sum = sum)
}

fn one_count_each(dice: &Distribution) -> Message {
    let [low, high] = [dice.lowest(), dice.highest()].map(|end| Readout::Sum.row(dice.row_of(end)));
    let count = dice.sum_count();
    msg!("tally-one-count-each", dice = name(dice), count = count, low = low, high = high)
}

fn name(dice: &Distribution) -> String {
    text::cut(&dice.pool().to_string(), 40, "…")
}
