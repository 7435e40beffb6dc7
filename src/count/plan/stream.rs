//! Counts that are read as they are made, so that the row is never stored.

use dashu_int::UBig;

use super::sorted::SortedDice;
use crate::{
    count::{
        Halt, Stop, cost::Cost, de_moivre, decimal::DecimalWalk, plain::PlainDice,
        recurrence::Recurrence, walk::Walk,
    },
    dice::{End, Pool},
};

/// A pool that one recurrence counts, from either end.
pub(crate) struct StreamPlan {
    pub dice: SortedDice,
    counts: Recurrence,
    totals_upwards: Recurrence,
    /// A symmetric row reads the same both ways.
    totals_downwards: Option<Recurrence>,
}

impl StreamPlan {
    /// None unless one recurrence counts the whole pool. The limits are not checked.
    pub fn new(pool: &Pool) -> Option<Self> {
        if !pool.only_adds() {
            return None;
        }
        let dice = SortedDice::of(pool).ok()?;
        let plain = PlainDice::new(&dice.plain, dice.total_bits());
        let counts = plain.recurrence(End::Lowest, plain.places())?;
        let totals_upwards = plain.running_totals(End::Lowest)?;
        let totals_downwards = match plain.is_symmetric() {
            true => None,
            false => Some(plain.running_totals(End::Highest)?),
        };
        Some(Self { dice, counts, totals_upwards, totals_downwards })
    }

    pub fn is_symmetric(&self) -> bool {
        self.totals_downwards.is_none()
    }

    /// How many places the row has, whether or not their sums are possible.
    pub fn places(&self) -> usize {
        self.counts.len
    }

    /// How many of them must be read to know them all: only to the middle of a symmetric row.
    pub fn distinct_places(&self) -> usize {
        if self.is_symmetric() { self.counts.len.div_ceil(2) } else { self.counts.len }
    }

    /// Each possible sum, ascending, with its ways.
    pub fn counts(&self) -> impl Iterator<Item = (i64, UBig)> {
        self.first_counts(self.counts.len)
    }

    /// Whether [`Self::written`] makes the counts in decimal.
    pub fn is_written_directly(&self) -> bool {
        DecimalWalk::suits(&self.counts)
    }

    /// The ways to each possible sum, ascending, in decimal digits.
    pub fn written(&self) -> Box<dyn Iterator<Item = String> + '_> {
        match DecimalWalk::new(&self.counts).and_then(DecimalWalk::run_ahead) {
            Some(counts) => Box::new(counts.filter(|digits| !digits.is_empty())),
            None => Box::new(self.counts().map(|(_, ways)| ways.to_string())),
        }
    }

    /// The same as [`Self::counts`], but only for the first so many places.
    pub fn first_counts(&self, places: usize) -> impl Iterator<Item = (i64, UBig)> {
        let mut walk = Walk::new(self.counts.shortened(places));
        let steps = std::iter::from_fn(move || {
            let (place, count) = walk.step()?;
            Some((self.dice.lowest + place as i64 * self.dice.spacing, UBig::from_words(count)))
        });
        steps.filter(|(_, ways)| !ways.is_zero())
    }

    /// The end from which `sum` is reached with less work, and how many places on that side of it
    /// there are. `work` is that of a place at each end. The sum itself is on the low side.
    fn side(&self, sum: i64, work: impl Fn(End) -> f64) -> (End, usize) {
        let distance = sum.clamp(self.dice.lowest - 1, self.dice.highest()) - self.dice.lowest;
        let low = (distance.div_euclid(self.dice.spacing) + 1) as usize;
        let high = self.counts.len - low;
        let is_low = low as f64 * work(End::Lowest) <= high as f64 * work(End::Highest);
        if is_low { (End::Lowest, low) } else { (End::Highest, high) }
    }

    /// The recurrence for the running totals from one end.
    fn totals(&self, from: End) -> &Recurrence {
        let downwards = self.totals_downwards.as_ref().filter(|_| from == End::Highest);
        downwards.unwrap_or(&self.totals_upwards)
    }

    /// The ways to make at most each of two sums.
    pub fn ways_up_to(&self, sums: [i64; 2], stop: &Stop) -> Result<[UBig; 2], Halt> {
        let [(end, places), (other_end, other_places)] =
            sums.map(|sum| self.side(sum, |end| self.totals(end).mean_limbs()));
        let fair = self.dice.as_fair().filter(|(_, sides)| *sides >= de_moivre::FEWEST_SIDES);
        let [ways, other_ways] = if let Some((dice, sides)) = fair {
            let ways = |places| de_moivre::ways_to_first(places as u64, dice, sides, stop);
            [ways(places)?, ways(other_places)?]
        } else if end == other_end || self.is_symmetric() {
            self.ways_from(end, [places, other_places], stop)?
        } else {
            let [ways] = self.ways_from(end, [places], stop)?;
            let [other_ways] = self.ways_from(other_end, [other_places], stop)?;
            [ways, other_ways]
        };
        let low_side = |end, ways| if end == End::Lowest { ways } else { self.dice.total() - ways };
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
        let mut walk = Walk::new(self.totals(end).shortened(furthest));
        let mut found = [UBig::ZERO; N];
        while let Some((place, total)) = walk.step() {
            stop.check()?;
            for (found, _) in found.iter_mut().zip(places).filter(|(_, len)| *len == place + 1) {
                *found = UBig::from_words(total);
            }
        }
        Ok(found)
    }

    /// The cost of reading the first so many counts, or their running totals.
    pub fn cost_of_first(&self, places: usize) -> Cost {
        self.totals_upwards.shortened(places).cost()
    }

    /// The cost of [`Self::ways_up_to`]. Near an end of the row, it is far less than the whole.
    pub fn cost_up_to(&self, sums: [i64; 2]) -> Cost {
        let [(end, places), (other_end, other_places)] = sums.map(|sum| self.side(sum, |_| 1.0));
        let cost = |end, places| self.totals(end).shortened(places).cost();
        match end == other_end || self.is_symmetric() {
            true => cost(end, places.max(other_places)),
            false => cost(end, places).then(cost(other_end, other_places)),
        }
    }
}
