//! The horizontal axis of a histogram: which bar stands in which column.

use std::ops::{Range, RangeInclusive};

use crate::{
    distribution::bins::{Bins, Extent, Fit},
    language::{Wording, t},
    report::axis,
};

/// A few bars would fill a wide screen with slabs.
const WIDEST_BAR: usize = 14;

pub struct Ruler {
    pub bins: Bins,
    pub columns: usize,
    /// The bars that are drawn.
    bars: Range<i128>,
    /// The left edge of the first column, in bars.
    left: f64,
    bars_per_column: f64,
    /// Blank columns at the right of each bar.
    gap: usize,
}

impl Ruler {
    /// Bars of equal width, in the middle of `columns`.
    pub fn fitted(fit: Fit, columns: usize) -> Self {
        let width = fit.width.min(WIDEST_BAR);
        let indent = columns.saturating_sub(width * fit.count).div_ceil(2);
        let (left, bars_per_column) = (-(indent as f64) / width as f64, 1.0 / width as f64);
        Self {
            bins: fit.bins,
            columns,
            bars: 0..fit.count as i128,
            left,
            bars_per_column,
            gap: gap(width as f64),
        }
    }

    /// Exactly the stretch from `low` to `high` above the lowest sum, whatever the bars do.
    pub fn spanning(extent: &Extent, low: f64, high: f64, columns: usize) -> Self {
        let per_column = (high - low) / columns.max(1) as f64;
        // Odd bars sit evenly on any row, so their size doesn't jump about as n changes.
        let size = (per_column / extent.step as f64).ceil().clamp(1.0, 1e17) as i64 | 1;
        let (bins, _) = Bins::over(&extent.all, extent.step, size);
        let span = bins.span() as f64;
        let left = ((i128::from(*extent.all.start()) - bins.first()) as f64
            + low
            + bins.step as f64 / 2.0)
            / span;
        Self {
            bins,
            columns,
            bars: i128::MIN..i128::MAX,
            left,
            bars_per_column: per_column / span,
            // Bars differ in width by a column, and gaps would make a comb of narrow ones.
            gap: if span / per_column < 4.0 { 0 } else { gap(span / per_column) },
        }
    }

    fn bar_at(&self, column: usize) -> i128 {
        (self.left + (column as f64 + 0.5) * self.bars_per_column).floor() as i128
    }

    /// Each bar in view.
    pub fn slots(&self) -> Vec<Slot> {
        let columns: Vec<usize> = (0..self.columns).collect();
        let runs = columns.chunk_by(|&a, &b| self.bar_at(a) == self.bar_at(b));
        let slots = runs.filter(|run| self.bars.contains(&self.bar_at(run[0]))).map(|run| {
            let (start, end) = (run[0], run[0] + run.len());
            let solid = start..start + run.len().saturating_sub(self.gap).max(1);
            Slot { sums: self.bins.sums(self.bar_at(start)), columns: start..end, solid }
        });
        slots.collect()
    }

    /// Where `sum + offset` is, in columns from the left edge.
    pub fn place(&self, sum: i128, offset: f64) -> f64 {
        let bars = ((sum - self.bins.first()) as f64 + offset + self.bins.step as f64 / 2.0)
            / self.bins.span() as f64;
        (bars - self.left) / self.bars_per_column - self.gap as f64 / 2.0
    }

    /// How far above `sum` the middle of `column` is.
    pub fn offset(&self, sum: i64, column: usize) -> f64 {
        (column as f64 + 0.5 - self.place(sum.into(), 0.0)) * self.sums_per_column()
    }

    pub fn sums_per_column(&self) -> f64 {
        self.bars_per_column * self.bins.span() as f64
    }

    /// What must be said about bars that are not one sum each.
    pub fn notes(&self, wording: Wording) -> impl Iterator<Item = String> {
        let Bins { size, step, .. } = self.bins;
        let size = (size > 1).then(|| t!(wording, "sums-per-bar", count = size));
        size.into_iter().chain((step > 1).then(|| t!(wording, "sums-apart", step = step)))
    }

    /// Round sums, each with its place, as close together as their labels allow.
    pub fn ticks(&self) -> Vec<(f64, String)> {
        let slots = self.slots();
        let (Some(first), Some(last)) = (slots.first(), slots.last()) else {
            return Vec::new();
        };
        let (low, high) = (*first.sums.start(), *last.sums.end());
        let label = low.to_string().len().max(high.to_string().len());
        let sums: Vec<i128> = if self.bins.size == 1
            && (label + 1) as f64 * self.bars_per_column <= 1.0 + 1e-9
        {
            slots.iter().map(|slot| i128::from(*slot.sums.start())).collect()
        } else {
            axis::whole_ticks(low.into(), high.into(), (label + 2) as f64 * self.sums_per_column())
                .collect()
        };
        sums.into_iter().map(|sum| (self.place(sum, 0.0), sum.to_string())).collect()
    }
}

fn gap(width: f64) -> usize {
    if width < 2.0 { 0 } else { (width as usize / 5).max(1) }
}

/// A bar's place on the ruler.
pub struct Slot {
    pub sums: RangeInclusive<i64>,
    pub columns: Range<usize>,
    /// The columns without the gap.
    pub solid: Range<usize>,
}

impl Slot {
    pub fn middle(&self) -> usize {
        self.solid.start.midpoint(self.solid.end)
    }

    pub fn meets(&self, sums: &RangeInclusive<i64>) -> bool {
        self.sums.start() <= sums.end() && sums.start() <= self.sums.end()
    }
}
