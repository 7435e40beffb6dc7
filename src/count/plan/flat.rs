//! Chooses the cheapest mix of methods for a pool that only adds and subtracts.

use dashu_int::UBig;

use super::sorted::SortedDice;
use crate::{
    count::{
        Halt, Row, Spare, Stop,
        cells::Cells,
        convolve::Convolution,
        cost::{self, Cost},
        faces::LikeDice,
        packed::PackedCounts,
        places::PlaceSet,
        plain::{Halves, PlainDice},
        size::RowSize,
        sliding::{SlidingDie, SlidingSize},
        textbook,
    },
    dice::Pool,
};

/// Up to so many dice are added one at a time, as the views teach, provided that it is instant.
const CLASSROOM_DICE: u64 = 48;
const INSTANT_WORK: f64 = 1e7;

/// The most kinds of dice that one recurrence is tried on. Each about doubles its terms.
const MAX_KINDS: usize = 8;

/// A way to count a flat pool that is within the limits.
pub(crate) struct FlatPlan {
    dice: SortedDice,
    route: Route,
    /// The dice and their sides, if the textbook's program counts them in place of the route. Both
    /// are instant, so the route's cost stands.
    classroom: Option<(u64, u64)>,
}

/// The recurrence counts the first `kinds` of plain dice. Then the rows of the groups that drop
/// dice are added, and the other plain dice are thrown in one at a time.
struct Route {
    kinds: usize,
    recurrence: Option<Halves>,
    convolutions: Vec<Convolution>,
    cost: Cost,
    size: RowSize,
}

impl FlatPlan {
    pub fn new(pool: &Pool) -> Result<Self, Halt> {
        let dice = SortedDice::of(pool)?;
        let mut route = Route::new(&dice, 0).expect("any dice can be added one at a time");
        let is_small = pool.dice() <= CLASSROOM_DICE && route.cost.work <= INSTANT_WORK;
        let most_kinds = if is_small { 0 } else { dice.plain.len().min(MAX_KINDS) };
        for other in (1..=most_kinds).filter_map(|kinds| Route::new(&dice, kinds)) {
            if other.cost.rank() < route.cost.rank() {
                route = other;
            }
        }
        route.cost.check()?;
        cost::check_bits(dice.total_bits())?;
        let classroom = dice.as_fair().filter(|&(count, sides)| {
            // An average row is half as long as the last, and each sum adds a count for each face.
            let additions = (count as f64 * sides as f64).powi(2) / 2.0;
            count <= CLASSROOM_DICE && additions * cost::add(1.0) <= INSTANT_WORK
        });
        Ok(Self { dice, route, classroom })
    }

    /// The plan that gives up to so many kinds of dice to the recurrence, whatever that costs.
    #[cfg(test)]
    pub(in crate::count) fn with_recurrence(pool: &Pool, kinds: usize) -> Self {
        let dice = SortedDice::of(pool).unwrap();
        let route = Route::new(&dice, kinds.min(dice.plain.len())).unwrap();
        Self { dice, route, classroom: None }
    }

    #[cfg(test)]
    pub(in crate::count) fn uses_the_recurrence(&self) -> bool {
        self.route.recurrence.is_some()
    }

    #[cfg(test)]
    pub(in crate::count) fn uses_the_textbook(&self) -> bool {
        self.classroom.is_some()
    }

    pub fn cost(&self) -> Cost {
        self.route.cost
    }

    pub fn size(&self) -> RowSize {
        self.route.size
    }

    pub fn count(&self, stop: &Stop, mut spare: Spare) -> Result<Row, Halt> {
        let Self { dice, route, classroom } = self;
        let row = |front, back| {
            Row::new(front, back, dice.lowest, dice.spacing, dice.width, dice.total())
        };
        if let Some((count, sides)) = *classroom {
            stop.check()?;
            // The lowest sum is the number of dice.
            let ways = textbook::count(count as usize, sides as usize).split_off(count as usize);
            let sums = (0..).map(|place| dice.lowest + place * dice.spacing);
            return Row::from_cells(sums.zip(ways).collect(), &mut spare);
        }
        let mut cells = Cells::single(&UBig::ONE, Cells::default())?;
        if let Some(halves) = &route.recurrence {
            let (front, back) = halves.count(stop, &mut spare)?;
            if route.kinds == dice.plain.len() && dice.keeps.is_empty() {
                return Ok(row(front, back));
            }
            let PlainDice { spacing, width, bits, .. } = halves.dice;
            cells = unpacked(&Row::new(front, back, 0, spacing, width, UBig::ZERO), bits)?;
        }
        for (keep, convolution) in dice.keeps.iter().zip(&route.convolutions) {
            cells = convolution.run(cells, keep.count(stop)?, stop)?;
        }
        for LikeDice { faces, count } in &dice.plain[route.kinds..] {
            cells = SlidingDie::new(faces).repeat(cells, *count, stop)?;
        }
        let mut counts = PackedCounts::new(cells.counts().map(<[u64]>::len).sum(), &mut spare)?;
        cells.each().for_each(|(place, ways)| counts.push(place, ways));
        Ok(row(counts, None))
    }
}

fn unpacked(row: &Row, bits: f64) -> Result<Cells, Halt> {
    let places = PlaceSet::of((0..row.len()).map(|index| (row.sum(index), row.sum(index))));
    let mut cells = Cells::zeros(places, bits)?;
    cells.add_all((0..row.len()).map(|index| (row.sum(index), row.limbs(index))));
    Ok(cells)
}

impl Route {
    /// None if those kinds of dice have no recurrence.
    fn new(dice: &SortedDice, kinds: usize) -> Option<Self> {
        let (first, others) = dice.plain.split_at(kinds);
        let rows = first.iter().map(|like| RowSize::of(&like.faces).times(like.count as f64));
        let mut size = rows.fold(RowSize::single(0.0), RowSize::plus);
        let (mut recurrence, mut convolutions, mut cost) = (None, Vec::new(), Cost::default());
        if kinds > 0 {
            cost = recurrence.insert(Halves::of(PlainDice::new(first, size.bits))?).cost();
            if others.is_empty() && dice.keeps.is_empty() {
                return Some(Self { kinds, recurrence, convolutions, cost, size });
            }
            cost = cost + Cost::memory(size.cell_bytes());
        }
        for keep in &dice.keeps {
            let (convolution, adding) = Convolution::cheaper(size, keep.size);
            convolutions.push(convolution);
            cost = cost.then(Cost::memory(size.cell_bytes()) + keep.cost).then(adding);
            size = size.plus(keep.size);
        }
        for LikeDice { faces, count } in others {
            let (one, count) = (SlidingSize::of(faces), *count as f64);
            cost = cost.then(one.cost(size, count));
            size = size.plus(one.die.times(count));
        }
        let storing = Row::storing_cost(size.len, size.len, size.limbs());
        cost = cost.then(Cost::memory(size.cell_bytes()) + storing);
        Some(Self { kinds, recurrence, convolutions, cost, size })
    }
}
