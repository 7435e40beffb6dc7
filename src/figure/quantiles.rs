//! The Q–Q picture: each sum against the quantile that it would have in a normal distribution.
//! A bell lies on the diagonal, skew bends it, and short tails level its ends.

use std::ops::Range;

use super::{Chart, Figure, Mark, Point, Room, Shape, Tone, Unit, scale};
use crate::{
    count::first_where,
    distribution::{
        Distribution, Probability,
        normal::{Area, Bell},
    },
    language::t,
};

/// The horizontal axis runs this many σ each way.
const REACH: f64 = 3.0;
/// How closely a quantile is found.
const PRECISION: f64 = 1e-8;
/// The characters from one mark to the next, and from one tick to the next.
const MARK_GAP: usize = 2;
const TICK_GAP: f64 = 6.0;

impl Chart<'_> {
    /// The picture of the pools with these indices.
    pub(super) fn quantiles(&self, pools: Range<usize>, room: Room) -> Figure {
        let (mut figure, wording) = (Figure::blank(room), self.wording);
        let least = 2.0 * REACH * TICK_GAP / room.characters().max(1) as f64;
        let ticks = scale::ticks(-REACH, REACH, least.max(1.0));
        figure.x.ticks = ticks.map(|(z, label)| Mark { place: place(z, room), label }).collect();
        (figure.x.title, figure.y.title) = (t!(wording, "qq-normal"), t!(wording, "qq-exact"));
        figure.y.unit = Unit::Plain;
        let diagonal = [-REACH, REACH].map(|z| Point { place: place(z, room), value: z });
        figure.add(Shape::line([diagonal.into()]), Tone::Behind, t!(wording, "qq-diagonal"));

        for index in pools.clone().rev() {
            let of = self.pools[index];
            let Some(bell) = &of.summary().bell else {
                figure.notes = vec![t!(wording, "no-standardised")];
                continue;
            };
            let tone = match index - pools.start {
                _ if pools.len() > 1 && !self.pinned => Tone::Peer(index as u8),
                0 => Tone::Subject,
                _ => Tone::Ink,
            };
            let name = self.names.get(index).cloned().unwrap_or_else(|| t!(wording, "qq-marks"));
            figure.add(marks(of, bell, room), tone, name);
            if let Some(sum) = self.cursor.filter(|_| index == 0) {
                let lit = Shape::Marks(Vec::from_iter(point(of, bell, sum, room)));
                figure.add(lit, Tone::Lit, format!("{} = {sum}", t!(wording, "sum")));
            }
        }
        figure
    }
}

/// A mark for each possible sum that is within reach, or for as many as there is room for.
fn marks(of: &Distribution, bell: &Bell, room: Room) -> Shape {
    let sum_at = |offset: u64| of.lowest().saturating_add_unsigned(offset);
    let first_past = |z: f64| {
        let is_past = |offset| quantile(of, sum_at(offset)) > z;
        sum_at(first_where(0, of.highest().abs_diff(of.lowest()) + 1, is_past))
    };
    let sums = first_past(-REACH)..=first_past(REACH) - 1;
    let sums = of.spread_over(sums, room.characters() / MARK_GAP);
    Shape::Marks(sums.filter_map(|sum| point(of, bell, sum, room)).collect())
}

/// None if `sum` is out of reach.
fn point(of: &Distribution, bell: &Bell, sum: i64, room: Room) -> Option<Point> {
    let z = quantile(of, sum);
    (z.abs() <= REACH).then(|| Point { place: place(z, room), value: bell.z(sum, 0.0) })
}

fn place(z: f64, room: Room) -> f64 {
    (z + REACH) / (2.0 * REACH) * room.columns as f64
}

/// The z with as much of the normal distribution below it as there is chance below the middle of
/// the bar of `sum`. One that is far out of reach is brought nearer.
fn quantile(of: &Distribution, sum: i64) -> f64 {
    let twice_below = of.ways(..sum) + of.ways(..=sum);
    let below = Probability { ways: twice_below, total: of.total() * 2u8 }.log10();
    let z = |steps: u64| steps as f64 * PRECISION - 2.0 * REACH;
    let is_past = |steps| Area::between(f64::NEG_INFINITY, z(steps)).0 >= below;
    z(first_where(0, (4.0 * REACH / PRECISION) as u64, is_past))
}
