//! The dynamic program on two rolling rows: f(n, s) = Σ weight(face) · f(n−1, s−face).
//!
//! It counts any pool. It is what runs at classroom sizes, what the faster path falls back on,
//! and what that path is tested against.

use std::collections::BTreeMap;

use dashu_int::UBig;

use super::{Halt, Stop, faces::Faces};
use crate::dice::Run;

/// The places that can be reached, ascending, each with its ways.
pub type Cells = Vec<(i64, UBig)>;

/// Whether a row of `places` that receives `additions` is full enough to be kept as an array.
pub fn is_dense(places: f64, additions: f64) -> bool {
    places <= 4.0 * additions
}

/// A row that is being added up. `d{1,2,1000000000}` is why it is not always an array.
pub enum NewRow {
    Dense(Vec<UBig>),
    Sparse(BTreeMap<i64, UBig>),
}

impl NewRow {
    pub fn new(width: i64, additions: f64) -> Self {
        match is_dense(width as f64 + 1.0, additions) {
            true => Self::Dense(vec![UBig::ZERO; width as usize + 1]),
            false => Self::Sparse(BTreeMap::new()),
        }
    }

    pub fn add(&mut self, place: i64, ways: &UBig, weight: &UBig) {
        let cell = match self {
            Self::Dense(cells) => &mut cells[place as usize],
            Self::Sparse(cells) => cells.entry(place).or_default(),
        };
        if weight.is_one() { *cell += ways } else { *cell += ways * weight }
    }

    pub fn finish(self) -> Cells {
        match self {
            Self::Dense(cells) => (0..).zip(cells).filter(|(_, ways)| !ways.is_zero()).collect(),
            Self::Sparse(cells) => cells.into_iter().collect(),
        }
    }
}

/// The row for one die more.
pub fn add_die(old: &Cells, die: &Faces, stop: &Stop) -> Result<Cells, Halt> {
    let width = old.last().map_or(0, |(place, _)| *place) + die.width();
    let mut new = NewRow::new(width, old.len() as f64 * die.count() as f64);
    for run in &die.0 {
        stop.check()?;
        if run.len() == 1 {
            old.iter().for_each(|(place, ways)| new.add(place + run.low, ways, &run.weight));
        } else {
            add_window(old, run, &mut new);
        }
    }
    Ok(new.finish())
}

/// Adds a run of equal faces. Neighbouring sums read almost the same cells of the old row, so
/// the window that holds them slides: one cell enters, and one leaves.
fn add_window(old: &Cells, run: &Run, new: &mut NewRow) {
    let (mut entering, mut leaving) = (old.iter().peekable(), old.iter().peekable());
    let mut window = UBig::ZERO;
    let mut place = 0;
    while let Some((oldest, _)) = leaving.peek() {
        // An empty window jumps the gap to the next cell.
        place = place.max(oldest + run.low);
        if let Some((_, ways)) = entering.next_if(|(from, _)| from + run.low == place) {
            window += ways;
        }
        new.add(place, &window, &run.weight);
        if let Some((_, ways)) = leaving.next_if(|(from, _)| from + run.high == place) {
            window -= ways;
        }
        place += 1;
    }
}
