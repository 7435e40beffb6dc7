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
    /// In the row of the distribution on screen.
    pub index: usize,
    /// Set only when the user moves, so that rounding doesn't add up as n changes.
    place: Place,
}

impl Cursor {
    pub fn on_peak(distribution: &Distribution) -> Self {
        Self { index: distribution.peak(), place: Place::Peak }
    }

    /// At `index`, or at the end of the row if that is past it.
    pub fn at(distribution: &Distribution, index: usize) -> Self {
        let row = distribution.row();
        let index = index.min(row.len() - 1);
        let place = match &distribution.summary().bell {
            None => Place::Peak,
            Some(_) if index == 0 => Place::Lowest,
            Some(_) if index == row.len() - 1 => Place::Highest,
            Some(_) if index == distribution.peak() => Place::Peak,
            Some(bell) => Place::Spread(bell.z(row.sum(index), 0.0)),
        };
        Self { index, place }
    }

    /// The same place in another distribution.
    pub fn carried_to(self, distribution: &Distribution) -> Self {
        let index = match (self.place, &distribution.summary().bell) {
            (Place::Spread(z), Some(bell)) => distribution.nearest(bell.sum_at(z)),
            (Place::Lowest, _) => 0,
            (Place::Highest, _) => distribution.row().len() - 1,
            _ => distribution.peak(),
        };
        Self { index, ..self }
    }
}
