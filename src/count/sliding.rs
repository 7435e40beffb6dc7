//! Adds dice of any kind to a row, one die at a time, with a sliding window.
//!
//! This is the [`textbook`](super::textbook) program with a weight for each face,
//! f(n, s) = Σ weight(face) · f(n−1, s−face), and with its innermost loop shortened.
//!
//! A run of equal faces adds the same ways to a window of neighbouring sums. So they are added
//! only where the window opens, and taken away where it closes; a running total does the rest.

use dashu_int::IBig;

use super::{
    Halt, Stop,
    cells::Cells,
    cost::{self, Cost},
    faces::PlacedDie,
    limbs, log2,
    places::{self, PlaceSet},
    size::RowSize,
};

/// A die, made ready to be added to a row.
pub struct SlidingDie {
    places: PlaceSet,
    bits: f64,
    /// The changes of weight at the ends of the long runs.
    edges: Vec<Share>,
    /// The other faces.
    singles: Vec<Share>,
}

/// What one face does with each old count: it adds the count, times `weight`, at the count's
/// place plus `face`.
struct Share {
    face: i64,
    /// How many cells further on it lands: 1 where a window closes, and otherwise 0.
    past: usize,
    weight: IBig,
}

impl SlidingDie {
    /// A face may weigh nothing: its places are then made, and left empty.
    pub fn new(die: &PlacedDie) -> Self {
        let (mut edges, mut singles) = (Vec::<Share>::new(), Vec::new());
        for run in die.0.iter().filter(|run| !run.weight.is_zero()) {
            let weight = IBig::from(run.weight.clone());
            if run.len() <= 2 {
                let share = |face| Share { face, past: 0, weight: weight.clone() };
                singles.extend((run.low..=run.high).map(share));
                continue;
            }
            match edges.last_mut() {
                Some(closing) if closing.face + 1 == run.low => closing.weight += &weight,
                _ => edges.push(Share { face: run.low, past: 0, weight: weight.clone() }),
            }
            edges.push(Share { face: run.high, past: 1, weight: -weight });
        }
        let places = PlaceSet::of(die.0.iter().map(|run| (run.low, run.high)));
        Self { places, bits: log2(&die.total()), edges, singles }
    }

    pub fn bits(&self) -> f64 {
        self.bits
    }

    /// `row`, after `count` such dice.
    pub fn repeat(&self, mut row: Cells, count: u64, stop: &Stop) -> Result<Cells, Halt> {
        let mut spare = Cells::default();
        for _ in 0..count {
            let new = self.add_to(&row, row.bits() + self.bits, spare, stop)?;
            spare = std::mem::replace(&mut row, new);
        }
        Ok(row)
    }

    /// The row for one die more, with room for `bits`, in the memory of `spare`.
    pub fn add_to(&self, old: &Cells, bits: f64, spare: Cells, stop: &Stop) -> Result<Cells, Halt> {
        let mut new = spare.reused(old.places().plus(&self.places, stop)?, bits)?;
        if !self.edges.is_empty() {
            spread(old, &self.edges, &mut new, stop)?;
            new.accumulate();
        }
        spread(old, &self.singles, &mut new, stop)?;
        Ok(new)
    }
}

/// What the cost of adding a die to a row depends on.
#[derive(Clone, Copy)]
pub struct SlidingSize {
    pub die: RowSize,
    /// How many [`Share`]s the die has.
    pub shares: f64,
}

impl SlidingSize {
    pub fn of(die: &PlacedDie) -> Self {
        Self {
            die: RowSize::of(die),
            shares: die.0.iter().map(|run| run.len().min(2) as f64).sum(),
        }
    }

    /// The cost of adding `count` dice to `row`, with two rows held at a time.
    pub fn cost(self, row: RowSize, count: f64) -> Cost {
        let after = |dice: f64| row.plus(self.die.times(dice.floor()));
        let one_die = |before: f64| {
            let (old, new) = (after(before), after(before + 1.0));
            let spreading = old.len * self.shares * cost::multiply(old.limbs(), self.die.limbs());
            let work = spreading + new.len * cost::add(new.limbs());
            Cost { work, bytes: old.cell_bytes() + new.cell_bytes() }
                + places::adding_cost(old, self.die, new)
        };
        let work = count * cost::mean(|done| one_die(done * (count - 1.0)).work);
        Cost { work, ..one_die(count - 1.0) }
    }
}

/// Adds every share of every old count. A span of old cells lands on consecutive new ones.
fn spread(old: &Cells, shares: &[Share], new: &mut Cells, stop: &Stop) -> Result<(), Halt> {
    if shares.is_empty() {
        return Ok(());
    }
    let (mut spans, mut firsts) = (vec![0; shares.len()], vec![0; shares.len()]);
    let mut counts = old.counts();
    for &(low, high) in old.places().spans() {
        for ((share, span), first) in shares.iter().zip(&mut spans).zip(&mut firsts) {
            *first = new.places().number(low + share.face, span) + share.past;
        }
        for (offset, count) in counts.by_ref().take((high - low) as usize + 1).enumerate() {
            stop.check()?;
            for (share, first) in shares.iter().zip(&firsts) {
                let (sign, weight) = share.weight.as_sign_words();
                limbs::add_product(new.cell(first + offset), sign, count, weight);
            }
        }
    }
    Ok(())
}
