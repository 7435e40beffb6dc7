//! The dynamic program on two rolling rows: f(n, s) = Σ weight(face) · f(n−1, s−face).
//!
//! It counts any pool. It is what runs at classroom sizes, what the faster path falls back on,
//! and what that path is tested against.
//!
//! A run of equal faces adds the same ways to a window of neighbouring sums. So they are added
//! only where the window opens, and taken away where it closes; a running total does the rest.

use dashu_base::Sign;
use dashu_int::{IBig, UBig};

use super::{
    Halt, Stop,
    cells::Cells,
    cost::{self, Cost},
    faces::Faces,
    limbs::{self, LONG_MULTIPLICATION},
    log2,
    places::Places,
    size::RowSize,
};

/// A die, made ready to be added to a row.
pub struct Throw {
    places: Places,
    bits: f64,
    /// The changes of weight at the ends of the long runs.
    edges: Vec<Share>,
    /// The other faces.
    singles: Vec<Share>,
}

/// An old count, times `weight`, goes to the cell `past` cells beyond its place plus `face`.
struct Share {
    face: i64,
    past: usize,
    weight: IBig,
}

impl Throw {
    /// A face may weigh nothing: its places are then made, and left empty.
    pub fn new(die: &Faces) -> Self {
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
        let places = Places::of(die.0.iter().map(|run| (run.low, run.high)));
        Self { places, bits: log2(&die.total()), edges, singles }
    }

    /// A whole row, as one die with very heavy faces.
    pub fn of_row(row: &Cells) -> Self {
        let share = |(face, ways)| Share { face, past: 0, weight: UBig::from_words(ways).into() };
        let places = Places::of(row.places().spans().iter().copied());
        Self {
            places,
            bits: row.bits(),
            edges: Vec::new(),
            singles: row.each().map(share).collect(),
        }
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

/// Adds every share of every old count. A span of old cells lands on consecutive new ones.
fn spread(old: &Cells, shares: &[Share], new: &mut Cells, stop: &Stop) -> Result<(), Halt> {
    if shares.is_empty() {
        return Ok(());
    }
    let (mut spans, mut firsts) = (vec![0; shares.len()], vec![0; shares.len()]);
    let mut counts = old.counts();
    for &(low, high) in old.places().spans() {
        for (i, share) in shares.iter().enumerate() {
            firsts[i] = new.places().number(low + share.face, &mut spans[i]) + share.past;
        }
        for (offset, count) in counts.by_ref().take((high - low) as usize + 1).enumerate() {
            stop.check()?;
            for (i, share) in shares.iter().enumerate() {
                let (sign, weight): (Sign, _) = share.weight.as_sign_words();
                limbs::add_product(new.cell(firsts[i] + offset), sign, count, weight);
            }
        }
    }
    Ok(())
}

/// What the cost of adding a die depends on.
#[derive(Clone, Copy)]
pub struct ThrowSize {
    pub die: RowSize,
    /// The shares that weigh 1, so that nothing is multiplied.
    plain: f64,
    weighted: f64,
    /// The mean size of the other weights.
    weight_limbs: f64,
    has_edges: bool,
}

impl ThrowSize {
    pub fn of(die: &Faces) -> Self {
        let Throw { edges, singles, .. } = Throw::new(die);
        let weights = edges.iter().chain(&singles).map(|share| share.weight.as_sign_words().1);
        let heavy: Vec<usize> = weights.filter(|weight| *weight != [1]).map(<[u64]>::len).collect();
        Self {
            die: RowSize::of(die),
            plain: (edges.len() + singles.len() - heavy.len()) as f64,
            weighted: heavy.len() as f64,
            weight_limbs: heavy.iter().sum::<usize>() as f64 / heavy.len().max(1) as f64,
            has_edges: !edges.is_empty(),
        }
    }

    pub fn of_row(row: RowSize) -> Self {
        Self {
            die: row,
            plain: 0.0,
            weighted: row.len,
            weight_limbs: row.limbs(),
            has_edges: false,
        }
    }

    /// Adding `count` dice to `row`, one at a time.
    pub fn repeat(self, row: RowSize, count: f64) -> Cost {
        let rows = [count - 1.0, count].map(|dice| Cells::cost(self.after(row, dice)));
        self.steps(row, count) + rows[0] + rows[1]
    }

    fn after(self, row: RowSize, dice: f64) -> RowSize {
        if dice < 1.0 { row } else { row.plus(self.die.times(dice)) }
    }

    /// The same in two rows that are there already. The cost is sampled at a few of the steps.
    pub fn steps(self, row: RowSize, count: f64) -> Cost {
        // The last steps cost the most, and a sparse row grows steeply, so the stretches that
        // one step stands for grow shorter towards the end.
        let mut ends: Vec<f64> = [0.0, 0.25, 0.45, 0.6, 0.72, 0.82, 0.9, 0.96, 1.0]
            .map(|share: f64| (share * count).floor())
            .into();
        ends.dedup();
        let steps = ends.windows(2).map(|stretch| {
            let dice = ((stretch[0] + stretch[1]) / 2.0).floor();
            self.step(self.after(row, dice), self.after(row, dice + 1.0))
                * (stretch[1] - stretch[0])
        });
        steps.fold(Cost::default(), Cost::then)
    }

    fn step(self, old: RowSize, new: RowSize) -> Cost {
        let (short, long) =
            (old.limbs().min(self.weight_limbs), old.limbs().max(self.weight_limbs));
        let product = match short <= LONG_MULTIPLICATION as f64 {
            true => 4.0 + short * (3.0 + 1.5 * long),
            false => 80.0 + 0.85 * cost::multiply(short, long),
        };
        let shares = self.plain * (5.0 + 0.8 * old.limbs()) + self.weighted * product;
        let each_new = if self.has_edges { 4.0 + new.limbs() } else { 0.3 * new.limbs() };
        let nanos = 100.0 + old.len * (4.0 + shares) + new.len * each_new;
        Cost::time(nanos) + Places::cost(old, self.die, new)
    }
}
