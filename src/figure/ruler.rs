//! The horizontal axis: which bar stands where.

use std::ops::{Range, RangeInclusive};

use super::{
    bins::{Bins, Extent},
    scale,
};
use crate::{
    distribution::Distribution,
    language::{Counted, Wording, t, text},
};

/// From this many columns to a bar, there is room for a gap, or for two bars and a gap.
pub const WIDE: f64 = 3.0;

/// How much a painter can show.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// How many of its narrowest bars stand side by side.
    pub columns: usize,
    /// The columns that one character of a label takes.
    pub character: f64,
    /// Whether it paints whole cells, so that bars and ticks had better fall on them.
    pub is_grid: bool,
}

impl Room {
    /// A terminal's, where a character is as wide as the narrowest bar.
    pub fn cells(columns: usize) -> Self {
        Self { columns, character: 1.0, is_grid: true }
    }

    pub fn characters(self) -> usize {
        (self.columns as f64 / self.character) as usize
    }

    /// Whether `label` fits in so many columns, and stands clear of the next.
    pub fn fits(self, label: &str, columns: f64) -> bool {
        text::width(label) as f64 * self.character + f64::from(self.is_grid) <= columns
    }
}

/// A label at a place along the axis.
#[derive(Clone)]
pub struct Mark {
    pub place: f64,
    pub label: String,
}

#[derive(Clone)]
pub struct Ruler {
    pub bins: Bins,
    pub room: Room,
    /// Where bar 0 begins.
    pub(super) origin: f64,
    /// The columns from one bar to the next.
    pub pitch: f64,
    /// Whether even wide bars have no gaps, because their edges mean something.
    pub bars_touch: bool,
}

impl Ruler {
    /// The finest bars that show what `extent` wants, panned to `focus`.
    pub fn over(extent: &Extent, focus: Option<i64>, room: Room) -> Self {
        let fit = Bins::fit(extent, room.columns);
        Self::fitted(focus.map_or(fit, |sum| fit.showing(sum)), room)
    }

    /// Bars of equal width, in the middle of the room.
    pub fn fitted(bins: Bins, room: Room) -> Self {
        let (columns, count) = (room.columns as f64, bins.count as f64);
        let whole = |length: f64| if room.is_grid { length.floor() } else { length };
        // A few bars would fill the room with slabs.
        let pitch = whole((columns / count).min((columns / 7.0).max(8.0))).max(1.0);
        let origin = whole(((columns - pitch * count).max(0.0) + f64::from(room.is_grid)) / 2.0);
        Self { bins, room, origin, pitch, bars_touch: false }
    }

    /// The blank at the right of each bar. Narrow bars touch: with gaps they read as a comb.
    fn gap(&self) -> f64 {
        /// On paper this keeps wide bars that touch from running together.
        const HAIRLINE: f64 = 0.15;
        // On a grid, bars of uneven width need a column more to stay clear of that.
        let uneven = f64::from(self.pitch.fract() > 0.0);
        match self.room.is_grid {
            true if self.bars_touch || self.pitch < WIDE + uneven => 0.0,
            true => (self.pitch / 4.0).floor().max(1.0),
            false if self.pitch < WIDE - 1.0 => 0.0,
            false if self.bars_touch => HAIRLINE,
            false => self.pitch / 5.0,
        }
    }

    pub fn has_room_for_pairs(&self) -> bool {
        self.pitch >= WIDE && !self.bars_touch && self.gap() > 0.0
    }

    /// Exactly the stretch from `low` to `high` above the lowest sum, whatever the bars do.
    pub(super) fn spanning(extent: &Extent, low: f64, high: f64, room: Room) -> Self {
        let per_column = (high - low) / room.columns.max(1) as f64;
        // Odd bars sit evenly on any row, so their size doesn't jump about as n changes.
        let size = (per_column / extent.step as f64).ceil().clamp(1.0, 1e17) as i64 | 1;
        let bins = Bins::over(&extent.all, extent.step, size);
        let lowest = (i128::from(*extent.all.start()) - bins.first) as f64;
        let span = bins.span() as f64;
        // Numbering the bars from the left edge keeps places small, and so precise.
        let left = (lowest + low + bins.step as f64 / 2.0) / span;
        let pitch = (span / per_column).max(1.0);
        let origin = -(left - left.floor()) * pitch;
        let count = ((room.columns as f64 - origin) / pitch).ceil() as i128;
        let bins = Bins { count, ..bins.shifted(left.floor() as i128) };
        Self { bins, room, origin, pitch, bars_touch: false }
    }

    /// The sums and the place of each bar in view, without its gap.
    pub fn slots(&self) -> impl Iterator<Item = (RangeInclusive<i64>, Range<f64>)> {
        let edge = |bar: i128, gap: f64| {
            (self.origin + bar as f64 * self.pitch - gap).clamp(0.0, self.room.columns as f64)
        };
        let slot = move |bar| (self.bins.sums(bar), edge(bar, 0.0)..edge(bar + 1, self.gap()));
        (0..self.bins.count).map(slot)
    }

    /// The middle of the bar that holds `sum`.
    pub fn middle_of(&self, sum: i64) -> f64 {
        self.origin + (self.bins.index(sum) as f64 + 0.5) * self.pitch - self.gap() / 2.0
    }

    /// The lowest to the highest sum in view.
    pub fn sums(&self) -> RangeInclusive<i64> {
        *self.bins.sums(0).start()..=*self.bins.sums(self.bins.count - 1).end()
    }

    /// Where `sum + offset` is.
    pub fn place(&self, sum: i128, offset: f64) -> f64 {
        let along = (sum - self.bins.first) as f64 + offset + self.bins.step as f64 / 2.0;
        self.origin + along / self.sums_per_column() - self.gap() / 2.0
    }

    /// How far above `sum` a place is.
    pub fn offset(&self, sum: i64, place: f64) -> f64 {
        (place - self.place(sum.into(), 0.0)) * self.sums_per_column()
    }

    pub fn sums_per_column(&self) -> f64 {
        self.bins.span() as f64 / self.pitch
    }

    /// What must be said about bars that are not one sum each.
    pub fn notes(&self, wording: Wording) -> impl Iterator<Item = String> {
        let Bins { size, step, .. } = self.bins;
        let size = (size > 1).then(|| t!(wording, "bar-is-mean", count = size));
        // The step is in sums, which an axis of averages does not show.
        let is_spaced = step > 1 && wording.counted != Counted::Average;
        size.into_iter().chain(is_spaced.then(|| t!(wording, "sums-apart", step = step)))
    }

    /// Whether the sums of `of` go on past the left edge, and past the right.
    pub fn cuts(&self, of: &Distribution) -> [bool; 2] {
        [*self.sums().start() > of.lowest(), *self.sums().end() < of.highest()]
    }

    /// Round sums, as close together as their labels allow.
    pub fn ticks(&self) -> Vec<Mark> {
        let (low, high) = self.sums().into_inner();
        let digits = low.to_string().len().max(high.to_string().len()) as f64;
        let every = ((digits + 1.0) * self.room.character / self.pitch).ceil() as usize;
        // Where sums lie apart, a round number may well be none of them.
        let sums: Vec<i64> = if self.bins.size == 1 && (every <= 1 || self.bins.step > 1) {
            self.slots().map(|(sums, _)| *sums.start()).step_by(every.max(1)).collect()
        } else {
            let least = (digits + 2.0) * self.room.character * self.sums_per_column();
            scale::whole_ticks(low.into(), high.into(), least).map(|sum| sum as i64).collect()
        };
        let mark = |sum: i64| Mark { place: self.place(sum.into(), 0.0), label: sum.to_string() };
        sums.into_iter().map(mark).collect()
    }
}
