//! The one cursor that every view shares.

use crate::distribution::Distribution;

/// Where in the shape the cursor is, whatever the number of dice.
#[derive(Clone, Copy, Debug)]
enum Place {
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
    place: Place,
}

impl Cursor {
    pub fn on_peak(distribution: &Distribution) -> Self {
        Self { sum: distribution.likeliest(), place: Place::Peak }
    }

    /// On the possible sum that is nearest to `sum`.
    pub fn near(distribution: &Distribution, sum: i64) -> Self {
        let sum = distribution.nearest_sum(sum);
        let place = match &distribution.summary().bell {
            None => Place::Peak,
            Some(_) if sum == distribution.lowest() => Place::Lowest,
            Some(_) if sum == distribution.highest() => Place::Highest,
            Some(_) if sum == distribution.likeliest() => Place::Peak,
            Some(bell) => Place::Spread(bell.z(sum, 0.0)),
        };
        Self { sum, place }
    }

    /// The same place in another distribution.
    pub fn carried_to(self, distribution: &Distribution) -> Self {
        let sum = match (self.place, &distribution.summary().bell) {
            (Place::Spread(z), Some(bell)) => distribution.nearest_sum(bell.sum_at(z)),
            (Place::Lowest, _) => distribution.lowest(),
            (Place::Highest, _) => distribution.highest(),
            _ => distribution.likeliest(),
        };
        Self { sum, ..self }
    }
}
