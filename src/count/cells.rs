//! A row that is still being added up: a cell of the same size for each place, in one buffer.

use dashu_base::Sign;
use dashu_int::UBig;

use super::{Halt, limbs, log2, places::PlaceSet};

/// A cell's arithmetic wraps round, so a count may be negative while it is being added up.
#[derive(Default)]
pub struct Cells {
    places: PlaceSet,
    limbs: Vec<u64>,
    stride: usize,
    bits: f64,
}

impl Cells {
    /// The row whose only place is 0, with so many ways. It reuses the memory of `spare`.
    pub fn single(ways: &UBig, spare: Self) -> Result<Self, Halt> {
        let mut cells = spare.reused(PlaceSet::of([(0, 0)]), log2(ways))?;
        limbs::add(cells.cell(0), Sign::Positive, ways.as_words());
        Ok(cells)
    }

    /// Room for counts whose total has up to `bits`.
    pub fn zeros(places: PlaceSet, bits: f64) -> Result<Self, Halt> {
        Self::default().reused(places, bits)
    }

    /// The same, in this row's memory.
    pub fn reused(self, places: PlaceSet, bits: f64) -> Result<Self, Halt> {
        let (mut limbs, stride) = (self.limbs, limbs::enough_for(bits));
        // A sliding window subtracts in the cell after its last, so there is one spare cell.
        let len = (places.len() + 1) * stride;
        limbs.clear();
        limbs.try_reserve_exact(len).map_err(|_| Halt::NoRoom)?;
        limbs.resize(len, 0);
        Ok(Self { places, limbs, stride, bits })
    }

    pub fn places(&self) -> &PlaceSet {
        &self.places
    }

    /// The size of the total.
    pub fn bits(&self) -> f64 {
        self.bits
    }

    /// The limbs of each count, by the number of its place.
    pub fn counts(&self) -> impl Iterator<Item = &[u64]> {
        self.limbs.chunks_exact(self.stride).take(self.places.len()).map(limbs::trimmed)
    }

    /// Each place that has any ways, with their limbs.
    pub fn each(&self) -> impl Iterator<Item = (i64, &[u64])> {
        self.places.each().zip(self.counts()).filter(|(_, count)| !count.is_empty())
    }

    pub fn cell(&mut self, number: usize) -> &mut [u64] {
        &mut self.limbs[number * self.stride..][..self.stride]
    }

    /// Adds counts at ascending places, all of which the row has.
    pub fn add_all<'a>(&mut self, counts: impl Iterator<Item = (i64, &'a [u64])>) {
        let mut span = 0;
        for (place, count) in counts {
            let number = self.places.number(place, &mut span);
            limbs::add(self.cell(number), Sign::Positive, count);
        }
    }

    /// Makes each cell the sum of itself and all those before it.
    pub fn accumulate(&mut self) {
        let mut cells = self.limbs.chunks_exact_mut(self.stride);
        let Some(mut before) = cells.next() else { return };
        for cell in cells {
            limbs::add(cell, Sign::Positive, before);
            before = cell;
        }
    }

    /// The same row, without the places that have no ways.
    pub fn without_zeros(mut self) -> Self {
        let places = PlaceSet::of(self.each().map(|(place, _)| (place, place)));
        if places.len() < self.places.len() {
            for (number, place) in places.each().enumerate() {
                let from = self.places.number(place, &mut 0) * self.stride;
                self.limbs.copy_within(from..from + self.stride, number * self.stride);
            }
            self.limbs.truncate((places.len() + 1) * self.stride);
            self.limbs.shrink_to_fit();
        }
        Self { places, ..self }
    }

    /// The same row, seen from its highest place.
    pub fn mirrored(mut self) -> Self {
        let limbs = &mut self.limbs[..self.places.len() * self.stride];
        limbs.reverse();
        limbs.chunks_exact_mut(self.stride).for_each(<[u64]>::reverse);
        Self { places: self.places.mirrored(), ..self }
    }
}
