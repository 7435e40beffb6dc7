//! Counts that are read as they are made, so that the row is never stored.

use dashu_int::UBig;

use super::sorted::SortedDice;
use crate::{
    count::{
        Halt, Stop,
        cost::{Cost, check_bits},
        plain::PlainDice,
        recurrence::Recurrence,
        walk::Walk,
    },
    dice::{End, Pool},
};

/// A pool that one recurrence counts, from either end.
pub(crate) struct StreamPlan {
    dice: SortedDice,
    counts: Recurrence,
    totals_upwards: Recurrence,
    /// A symmetric row reads the same both ways.
    totals_downwards: Option<Recurrence>,
}

impl StreamPlan {
    /// None unless one recurrence counts the whole pool. The limits are not checked.
    pub fn new(pool: &Pool) -> Option<Self> {
        if !pool.is_flat() || pool.groups().any(|group| group.kept_end().is_some()) {
            return None;
        }
        let dice = SortedDice::of(pool);
        let plain = PlainDice::new(&dice.plain, dice.total_bits());
        let counts = plain.recurrence(End::Lowest, plain.places())?;
        let totals_upwards = plain.running_totals(End::Lowest)?;
        let totals_downwards = match plain.is_symmetric() {
            true => None,
            false => Some(plain.running_totals(End::Highest)?),
        };
        Some(Self { dice, counts, totals_upwards, totals_downwards })
    }

    pub fn lowest(&self) -> i64 {
        self.dice.lowest
    }

    pub fn highest(&self) -> i64 {
        self.dice.highest()
    }

    pub fn spacing(&self) -> i64 {
        self.dice.spacing
    }

    pub fn total(&self) -> UBig {
        self.dice.total()
    }

    pub fn is_symmetric(&self) -> bool {
        self.totals_downwards.is_none()
    }

    /// The size of the total, and so of any count.
    fn bits(&self) -> f64 {
        self.dice.total_bits()
    }

    /// The recurrence that [`Self::distinct_counts`] runs.
    fn distinct_recurrence(&self) -> Recurrence {
        self.counts.shortened(self.distinct_places())
    }

    fn distinct_places(&self) -> usize {
        if self.is_symmetric() { self.counts.len.div_ceil(2) } else { self.counts.len }
    }

    /// Each possible sum, ascending, with its ways.
    pub fn counts(&self) -> impl Iterator<Item = (i64, UBig)> {
        self.first_counts(self.counts.len)
    }

    /// The same, but only to the middle of a symmetric row.
    pub fn distinct_counts(&self) -> impl Iterator<Item = (i64, UBig)> {
        self.first_counts(self.distinct_places())
    }

    fn first_counts(&self, places: usize) -> impl Iterator<Item = (i64, UBig)> {
        let mut walk = Walk::new(self.counts.shortened(places), &self.dice.scale());
        let steps = std::iter::from_fn(move || {
            let (place, count) = walk.step()?;
            Some((self.lowest() + place as i64 * self.spacing(), UBig::from_words(count)))
        });
        steps.filter(|(_, ways)| !ways.is_zero())
    }

    /// The end that `sum` is nearer to, and how many places on that side of it there are.
    /// The sum itself is on the low side.
    fn nearer_side(&self, sum: i64) -> (End, usize) {
        let distance = sum.clamp(self.lowest() - 1, self.highest()) - self.lowest();
        let low = (distance.div_euclid(self.spacing()) + 1) as usize;
        let high = self.counts.len - low;
        if low <= high { (End::Lowest, low) } else { (End::Highest, high) }
    }

    /// The recurrence for the running totals of so many places from one end.
    fn totals(&self, from: End, places: usize) -> Recurrence {
        let downwards = self.totals_downwards.as_ref().filter(|_| from == End::Highest);
        downwards.unwrap_or(&self.totals_upwards).shortened(places)
    }

    /// The ways to make at most each of two sums.
    pub fn ways_up_to(&self, sums: [i64; 2], stop: &Stop) -> Result<[UBig; 2], Halt> {
        let [(end, places), (other_end, other_places)] = sums.map(|sum| self.nearer_side(sum));
        let [ways, other_ways] = if end == other_end || self.is_symmetric() {
            self.ways_from(end, [places, other_places], stop)?
        } else {
            let [ways] = self.ways_from(end, [places], stop)?;
            let [other_ways] = self.ways_from(other_end, [other_places], stop)?;
            [ways, other_ways]
        };
        let low_side = |end, ways| if end == End::Lowest { ways } else { self.total() - ways };
        Ok([low_side(end, ways), low_side(other_end, other_ways)])
    }

    /// The ways to the first so many places from an end, all in one walk.
    fn ways_from<const N: usize>(
        &self,
        end: End,
        places: [usize; N],
        stop: &Stop,
    ) -> Result<[UBig; N], Halt> {
        let furthest = places.into_iter().max().unwrap_or(0);
        let mut walk = Walk::new(self.totals(end, furthest), &self.dice.scale());
        let mut found = [UBig::ZERO; N];
        while let Some((place, total)) = walk.step() {
            stop.check()?;
            for (found, _) in found.iter_mut().zip(places).filter(|(_, len)| *len == place + 1) {
                *found = UBig::from_words(total);
            }
        }
        Ok(found)
    }
}

/// What reading the counts costs.
impl StreamPlan {
    /// The cost of reading [`Self::distinct_counts`] or of [`Self::ways_up_to`], whichever is
    /// more, if that is within the limits.
    pub fn check(&self) -> Result<Cost, Halt> {
        let row = self.distinct_recurrence();
        let counts = row.reading_cost();
        let totals = self.totals(End::Lowest, row.len).cost();
        let cost =
            Cost { nanos: counts.nanos.max(totals.nanos), bytes: counts.bytes.max(totals.bytes) };
        cost.check()?;
        check_bits(self.bits())?;
        Ok(cost)
    }

    /// Whether reading only the first so many counts is within the limits.
    pub fn check_first(&self, places: usize) -> Result<(), Halt> {
        check_bits(self.bits())?;
        let row = self.distinct_recurrence();
        let nanos = row.shortened(places.min(row.len)).reading_cost().nanos;
        Cost { nanos, ..row.cost() }.check()
    }

    /// Whether [`Self::ways_up_to`] is within the limits for these sums. Near an end of the row,
    /// that takes far less than the whole.
    pub fn check_up_to(&self, sums: [i64; 2]) -> Result<(), Halt> {
        check_bits(self.bits())?;
        let [first, second] = sums.map(|sum| self.cost_up_to(sum));
        let [first_end, second_end] = sums.map(|sum| self.nearer_side(sum).0);
        if first_end == second_end || self.is_symmetric() {
            // One walk passes both.
            first.check().and(second.check())
        } else {
            first.then(second).check()
        }
    }

    /// What [`Self::ways_up_to`] costs for sums near this one.
    pub fn cost_up_to(&self, sum: i64) -> Cost {
        let (end, places) = self.nearer_side(sum);
        self.totals(end, places).cost()
    }
}
