//! The one cursor that every view shares.

use super::Session;
use crate::distribution::Distribution;

/// Where in the shape the cursor is, whatever the number of dice.
#[derive(Clone, Copy, Debug)]
enum PlaceInShape {
    Peak,
    Lowest,
    Highest,
    /// So many σ from the mean.
    Spread(f64),
}

#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    /// A possible sum of the distribution on screen.
    pub sum: i64,
    /// Set only when the user moves, so that rounding doesn't add up as n changes.
    place: PlaceInShape,
}

impl Cursor {
    pub fn on_peak(distribution: &Distribution) -> Self {
        Self { sum: distribution.likeliest(), place: PlaceInShape::Peak }
    }

    pub fn on_lowest(distribution: &Distribution) -> Self {
        Self::near(distribution, distribution.lowest())
    }

    /// On the possible sum that is nearest to `sum`.
    pub fn near(distribution: &Distribution, sum: i64) -> Self {
        let sum = distribution.nearest_sum(sum);
        let place = match &distribution.summary().bell {
            None => PlaceInShape::Peak,
            Some(_) if sum == distribution.lowest() => PlaceInShape::Lowest,
            Some(_) if sum == distribution.highest() => PlaceInShape::Highest,
            Some(_) if sum == distribution.likeliest() => PlaceInShape::Peak,
            Some(bell) => PlaceInShape::Spread(bell.z(sum, 0.0)),
        };
        Self { sum, place }
    }

    /// The same place in another distribution.
    pub fn carried_to(self, distribution: &Distribution) -> Self {
        let sum = match (self.place, &distribution.summary().bell) {
            (PlaceInShape::Spread(z), Some(bell)) => distribution.nearest_sum(bell.sum_at(z)),
            (PlaceInShape::Lowest, _) => distribution.lowest(),
            (PlaceInShape::Highest, _) => distribution.highest(),
            _ => distribution.likeliest(),
        };
        Self { sum, ..self }
    }
}

impl Session {
    /// The cursor's sum.
    pub fn sum(&self) -> i64 {
        self.asking.cursor.sum
    }

    pub fn move_cursor(&mut self, by: isize) {
        self.point_at(self.shown.step(self.sum(), by));
    }

    pub fn point_at(&mut self, sum: i64) {
        self.asking.cursor = Cursor::near(&self.shown, sum);
        self.asking.anchor = None;
        self.cursor_before_hiding = None;
        self.asking.cursor_before = None;
    }
}
