//! The continuity correction: a range of bars reaches half a step past its outermost sums, and
//! the normal curve's area is taken between those two edges.

use super::{Figure, Ruler, Shape, Side, Tone};
use crate::{dice::SumRange, distribution::Distribution};

/// The low and the high edge of a range's bars, each as twice its sum, which keeps it whole.
pub type Edges = [Option<i128>; 2];

/// An open end has no edge. A range that lies between two possible sums has none at all.
pub fn edges(of: &Distribution, range: SumRange) -> Option<Edges> {
    let (lowest, spacing) = (i128::from(of.lowest()), i128::from(of.spacing()).max(1));
    let edge_after = |sum: i128| 2 * (sum - (sum - lowest).rem_euclid(spacing)) + spacing;
    let (low, high) = range.sums().into_inner();
    let below = (low > i64::MIN).then(|| edge_after(i128::from(low) - 1));
    let above = (high < i64::MAX).then(|| edge_after(high.into()));
    (below != above).then_some([below, above])
}

/// Rules the `edges` that are in view. They are labelled if the axis `is_in_sums`, as the question is.
pub fn add(figure: &mut Figure, edges: Edges, ruler: &Ruler, is_in_sums: bool, name: &str) {
    for (side, doubled) in [Side::Left, Side::Right].into_iter().zip(edges) {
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
            let edges = edges(&Distribution::of(&pool(dice)).unwrap(), range);
            let labels: Vec<String> = edges.into_iter().flatten().flatten().map(halved).collect();
            assert_eq!(labels.join(" "), expected, "{dice} {range}");
        }
    }
}
