//! Chooses how to count a pool, and refuses what would cost too much.

use dashu_int::UBig;

use super::{
    Halt, Row, Spare, Stop,
    cells::Cells,
    convolve::Convolution,
    cost::{self, Cost},
    packed::PackedCounts,
    places::Places,
    plain::{Halves, PlainDice},
    rolling::{Throw, ThrowSize},
    size::RowSize,
    sorted::SortedDice,
};
use crate::dice::Pool;

/// Up to so many dice, and so many nanoseconds, the program that the views teach is what runs.
const CLASSROOM: (u64, f64) = (48, 2e6);

/// The most kinds of dice that one recurrence is tried on. Each about doubles its terms.
const MAX_KINDS: usize = 8;

/// A way to count a flat pool that is within the limits.
pub(crate) struct Plan {
    dice: SortedDice,
    route: Route,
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

impl Plan {
    pub fn new(pool: &Pool) -> Result<Self, Halt> {
        let dice = SortedDice::of(pool);
        let throws = throw_sizes(&dice);
        let mut route = Route::rolling(&dice, &throws);
        let classroom = pool.dice() <= CLASSROOM.0 && route.cost.nanos <= CLASSROOM.1;
        let most_kinds = if classroom { 0 } else { dice.plain.len().min(MAX_KINDS) };
        for other in (1..=most_kinds).filter_map(|kinds| Route::new(&dice, &throws, kinds)) {
            if other.cost.rank() < route.cost.rank() {
                route = other;
            }
        }
        route.cost.check()?;
        cost::check_bits(dice.total_bits())?;
        Ok(Self { dice, route })
    }

    /// The plan that gives up to so many kinds of dice to the recurrence, whatever that costs.
    #[cfg(test)]
    pub(super) fn with_recurrence(pool: &Pool, kinds: usize) -> Self {
        let dice = SortedDice::of(pool);
        let route = match kinds.min(dice.plain.len()) {
            0 => Route::rolling(&dice, &throw_sizes(&dice)),
            kinds => Route::new(&dice, &throw_sizes(&dice), kinds).unwrap(),
        };
        Self { dice, route }
    }

    #[cfg(test)]
    pub(super) fn uses_the_recurrence(&self) -> bool {
        self.route.recurrence.is_some()
    }

    pub fn cost(&self) -> Cost {
        self.route.cost
    }

    pub fn size(&self) -> RowSize {
        self.route.size
    }

    pub fn count(&self, stop: &Stop, mut spare: Spare) -> Result<Row, Halt> {
        let Self { dice, route } = self;
        let row = |front, back| {
            Row::new(front, back, dice.lowest, dice.spacing, dice.width, dice.total())
        };
        let mut cells = Cells::single(&dice.scale(), Cells::default())?;
        if let Some(halves) = &route.recurrence {
            let (front, back) = halves.count(&dice.scale(), stop, &mut spare)?;
            if route.kinds == dice.plain.len() && dice.keeps.is_empty() {
                return Ok(row(front, back));
            }
            let PlainDice { spacing, width, bits, .. } = halves.dice;
            cells = unpacked(&Row::new(front, back, 0, spacing, width, UBig::ZERO), bits)?;
        }
        for (keep, convolution) in dice.keeps.iter().zip(&route.convolutions) {
            cells = convolution.run(cells, keep.count(stop)?, stop)?;
        }
        for (die, count) in &dice.plain[route.kinds..] {
            cells = Throw::new(die).repeat(cells, *count, stop)?;
        }
        let mut counts = PackedCounts::new(cells.counts().map(<[u64]>::len).sum(), &mut spare)?;
        cells.each().for_each(|(place, ways)| counts.push(place, ways));
        Ok(row(counts, None))
    }
}

fn throw_sizes(dice: &SortedDice) -> Vec<(ThrowSize, f64)> {
    dice.plain.iter().map(|(faces, count)| (ThrowSize::of(faces), *count as f64)).collect()
}

fn unpacked(row: &Row, bits: f64) -> Result<Cells, Halt> {
    let places = Places::of((0..row.len()).map(|index| (row.sum(index), row.sum(index))));
    let mut cells = Cells::zeros(places, bits)?;
    cells.add_all((0..row.len()).map(|index| (row.sum(index), row.limbs(index))));
    Ok(cells)
}

impl Route {
    fn rolling(dice: &SortedDice, throws: &[(ThrowSize, f64)]) -> Self {
        let (cost, size) = (Cost::default(), RowSize::single(dice.scale_bits()));
        Self { kinds: 0, recurrence: None, convolutions: Vec::new(), cost, size }
            .with_the_rest(dice, throws)
    }

    /// None if those dice have no recurrence.
    fn new(dice: &SortedDice, throws: &[(ThrowSize, f64)], kinds: usize) -> Option<Self> {
        let rows = throws[..kinds].iter().map(|(throw, count)| throw.die.times(*count));
        let size = rows.fold(RowSize::single(dice.scale_bits()), RowSize::plus);
        let halves = Halves::of(PlainDice::new(&dice.plain[..kinds], size.bits))?;
        let cost = halves.cost();
        let route = Self { kinds, recurrence: Some(halves), convolutions: Vec::new(), cost, size };
        if kinds == dice.plain.len() && dice.keeps.is_empty() {
            return Some(route);
        }
        let unpacking = Cells::cost(size) + Cost::time(size.len * (15.0 + size.limbs()));
        Some(Self { cost: cost + unpacking, ..route }.with_the_rest(dice, throws))
    }

    fn with_the_rest(mut self, dice: &SortedDice, throws: &[(ThrowSize, f64)]) -> Self {
        for keep in &dice.keeps {
            let (convolution, adding) = Convolution::choose(self.size, keep.size);
            self.convolutions.push(convolution);
            self.cost = self.cost.then(Cells::cost(self.size).held() + keep.cost).then(adding);
            self.size = self.size.plus(keep.size);
        }
        for &(throw, count) in &throws[self.kinds..] {
            self.cost = self.cost.then(throw.repeat(self.size, count));
            self.size = self.size.plus(throw.die.times(count));
        }
        let RowSize { len, .. } = self.size;
        let packing = Cells::cost(self.size).held() + cost::storing(len, len, self.size.limbs());
        Self { cost: self.cost.then(packing), ..self }
    }
}
