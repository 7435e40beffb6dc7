//! The continuity correction: a range of bars reaches half a step past its outermost sums, and
//! the normal curve's area is taken between those two edges.

use super::{
    Figure,
    lenses::{Axis, Lenses, Mode},
};
use crate::{dice::SumRange, distribution::Distribution};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Low,
    High,
}

/// One edge of a range's bars.
#[derive(Clone, Debug, PartialEq)]
pub struct HalfStep {
    pub side: Side,
    pub place: f64,
    /// Such as `8.5`. It is empty on an axis that has another unit than the question.
    pub label: String,
}

impl Figure {
    /// Marks the edges of `range` and makes the bars touch, if the normal curve is drawn over the
    /// chances of single sums. `pools` are those that have a curve, and must agree on the edges.
    pub fn mark_half_steps(&mut self, pools: &[&Distribution], range: SumRange, lenses: Lenses) {
        let is_in_sums = !matches!(lenses.axis, Axis::Standardised | Axis::Average);
        let edges = doubled_edges(pools[0], range);
        let agrees = |other: &&Distribution| is_in_sums && doubled_edges(other, range) == edges;
        let has_curve = !self.series[0].curve.is_empty();
        if lenses.mode != Mode::Exactly || !has_curve || !pools[1..].iter().all(agrees) {
            return;
        }
        let half_step = |(side, doubled): (Side, Option<i128>)| {
            let doubled = doubled?;
            let place = self.ruler.place(doubled / 2, (doubled % 2) as f64 / 2.0);
            let label = if is_in_sums { halved(doubled) } else { String::new() };
            Some(HalfStep { side, place, label })
        };
        self.half_steps =
            [Side::Low, Side::High].into_iter().zip(edges).filter_map(half_step).collect();
        self.ruler.bars_touch = !self.half_steps.is_empty();
    }
}

/// Twice the low edge and twice the high one, which keeps them whole. An open end has no edge, and
/// neither has a range that lies between two possible sums.
fn doubled_edges(of: &Distribution, range: SumRange) -> [Option<i128>; 2] {
    let (lowest, spacing) = (i128::from(of.lowest()), i128::from(of.spacing()).max(1));
    let edge_after = |sum: i128| 2 * (sum - (sum - lowest).rem_euclid(spacing)) + spacing;
    let (low, high) = range.sums().into_inner();
    let below = (low > i64::MIN).then(|| edge_after(i128::from(low) - 1));
    let above = (high < i64::MAX).then(|| edge_after(high.into()));
    if below == above { [None, None] } else { [below, above] }
}

/// Half of `doubled`, exactly.
fn halved(doubled: i128) -> String {
    let sign = if doubled < 0 { "-" } else { "" };
    let half = if doubled % 2 == 0 { "" } else { ".5" };
    format!("{sign}{}{half}", doubled.abs() / 2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dice::testing::pool,
        figure::{Chart, Room},
        language::Wording,
    };

    fn marked(dice: &str, range: SumRange, bell: bool) -> Figure {
        let dice = Distribution::of(&pool(dice)).unwrap();
        let (pools, lenses) = ([&dice], Lenses { bell, ..Lenses::default() });
        let chart = Chart { lenses, ..Chart::of(&pools, Wording::default()) };
        let mut figure = chart.figure(Room::cells(100));
        figure.mark_half_steps(&pools, range, lenses);
        figure
    }

    #[test]
    fn the_edges_are_half_a_spacing_past_the_outermost_possible_sums() {
        for (dice, range, expected) in [
            ("3d6", SumRange::Between(9, 12), "8.5 12.5"),
            ("3d6", SumRange::Below(9), "8.5"),
            ("3d6-10", SumRange::Exactly(0), "-0.5 0.5"),
            ("3d{10,20,30}", SumRange::Between(41, 70), "45 75"),
            ("3d{10,20,30}", SumRange::Between(41, 49), ""),
        ] {
            let steps = marked(dice, range, true).half_steps;
            let labels: Vec<&str> = steps.iter().map(|step| step.label.as_str()).collect();
            assert_eq!(labels.join(" "), expected, "{dice} {range}");
        }
    }

    #[test]
    fn they_stand_on_the_sides_of_the_bars_and_only_under_a_bell() {
        let figure = marked("3d6", SumRange::Exactly(9), true);
        let bar = figure.series[0].bars.iter().find(|bar| bar.sums.contains(&9)).unwrap();
        for (step, side) in figure.half_steps.iter().zip([bar.place.start, bar.place.end]) {
            assert!((step.place - side).abs() < 1e-9);
        }
        assert!(figure.half_steps.len() == 2 && figure.ruler.bars_touch);
        assert!(!marked("3d6", SumRange::Exactly(9), false).ruler.bars_touch);
    }
}
