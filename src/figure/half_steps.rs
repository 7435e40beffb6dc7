//! The continuity correction: a range of bars reaches half a step past its outermost sums, and
//! the normal curve's area is taken between those two edges.

use super::{Figure, Ruler, Shape, Side, Tone};
use crate::{dice::SumRange, distribution::Distribution};

/// The edges of a range's bars, each as twice its sum.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct HalfSteps([Option<i128>; 2]);

impl HalfSteps {
    /// None if the range has no edge.
    pub fn of(of: &Distribution, range: SumRange) -> Option<Self> {
        Some(Self(doubled_edges(of, range))).filter(|steps| steps.0 != [None; 2])
    }

    /// Rules those that are in view. They are labelled if the axis `is_in_sums`, as the question is.
    pub fn add_to(self, figure: &mut Figure, ruler: &Ruler, is_in_sums: bool, name: &str) {
        for (side, doubled) in [Side::Left, Side::Right].into_iter().zip(self.0) {
            let Some(doubled) = doubled else { continue };
            let place = ruler.place(doubled / 2, (doubled % 2) as f64 / 2.0);
            let label = if is_in_sums { halved(doubled) } else { String::new() };
            // Inside a cell of several sums, no line could stand at the true place.
            let can_stand = !ruler.room.is_grid || ruler.bins.size == 1;
            if can_stand && (1.0..=ruler.room.columns as f64 - 1.0).contains(&place) {
                figure.add(Shape::Rule { place, label, side }, Tone::Lit, name);
            }
        }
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
    use crate::dice::testing::pool;

    #[test]
    fn the_edges_are_half_a_spacing_past_the_outermost_possible_sums() {
        for (dice, range, expected) in [
            ("3d6", SumRange::Between(9, 12), "8.5 12.5"),
            ("3d6", SumRange::Below(9), "8.5"),
            ("3d6-10", SumRange::Exactly(0), "-0.5 0.5"),
            ("3d{10,20,30}", SumRange::Between(41, 70), "45 75"),
            ("3d{10,20,30}", SumRange::Between(41, 49), ""),
        ] {
            let edges = doubled_edges(&Distribution::of(&pool(dice)).unwrap(), range);
            let labels: Vec<String> = edges.into_iter().flatten().map(halved).collect();
            assert_eq!(labels.join(" "), expected, "{dice} {range}");
        }
    }
}
