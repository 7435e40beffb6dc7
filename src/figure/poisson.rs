//! The Poisson distribution with the same mean, as a mark at each bar.

use std::ops::RangeInclusive;

use super::{
    Bar, Figure, Point, Ruler, Series, Shape, Tone, Unit,
    lenses::{Lenses, Mode},
};
use crate::{
    distribution::{Distribution, poisson::Poisson},
    language::{Wording, t},
};

/// Marks under this share of the tallest are left out, rather than run along the baseline.
const THIN_TAIL: f64 = 0.005;

/// `lift` is the logarithm of what the chances of `of` were multiplied by.
pub fn add(
    figure: &mut Figure,
    of: &Distribution,
    lenses: Lenses,
    ruler: &Ruler,
    lift: f64,
    wording: Wording,
) {
    let Some(poisson) = Poisson::like(of) else {
        return figure.notes.push(t!(wording, "legend-no-poisson"));
    };
    let mode = lenses.mode;
    // A density is spread over one step, and the Poisson distribution's steps are 1.
    let lift = if lift == 0.0 { 0.0 } else { lift + (of.spacing() as f64).log10() };
    let height = |sums: RangeInclusive<i64>| {
        let shared_by =
            if mode == Mode::Exactly { sums.end().abs_diff(*sums.start()) + 1 } else { 1 };
        poisson.chance(mode.question(sums).sums()).0 - (shared_by as f64).log10()
    };
    let mut bars = Series::new(ruler, |sums| figure.y.unit.of_log(height(sums) + lift)).bars();
    if figure.y.unit != Unit::Log {
        let tallest = bars.iter().map(|bar| bar.top).fold(0.0, f64::max);
        bars.retain(|bar| bar.top > tallest * THIN_TAIL);
    }
    // Beside the normal curve, a screen has only colour to tell two lines of dots apart.
    if ruler.room.is_grid {
        let tone = if lenses.bell { Tone::Peer(2) } else { Tone::Ink };
        return figure.add(Shape::tops(&bars), tone, t!(wording, "yardstick-poisson"));
    }
    let middle =
        |bar: &Bar| Point { place: bar.place.start.midpoint(bar.place.end), value: bar.top };
    let marks = bars.iter().filter(|bar| bar.exists()).map(middle).collect();
    figure.add(Shape::Marks(marks), Tone::Ink, t!(wording, "legend-poisson"));
}
