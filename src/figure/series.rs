//! A value for each bar of a ruler, and the layers that show it.

use std::ops::{Range, RangeInclusive};

use super::{Bar, Figure, Point, Ruler, Shape, Tone, Unit, lenses::Mode, ruler::WIDE};
use crate::{
    count::log2,
    distribution::{Distribution, Extremes, SumMeasure},
    language::{Wording, t, text},
    question::Answer,
};

/// A hill is smooth if it has no dip among so many sums around the likeliest.
const SUMMIT: usize = 48;

/// A mean misleads if one of its sums strays from it, and from the means beside it, by this share
/// of the peak. On a smooth hill it must stray further: a coarse bar always cuts off the summit.
const STRAY: f64 = 0.05;
const STRAY_IF_SMOOTH: f64 = 0.5;

/// One bar of a series. Where nothing is possible, its values are minus infinity.
#[derive(Clone)]
pub struct Column {
    pub sums: RangeInclusive<i64>,
    pub place: Range<f64>,
    pub value: f64,
    /// Where its sums zigzag, `value` is the least of them and this is the greatest.
    pub greatest: f64,
    /// The share of it that the question asks about.
    pub lit: f64,
    /// The share of it that the question's condition rules out.
    pub excluded: f64,
    /// Written above it, if every bar has room for its own.
    pub label: String,
}

#[derive(Clone)]
pub struct Series {
    pub name: String,
    /// What the legend calls the lit bars, and the labels.
    pub lit_name: String,
    pub label_name: String,
    pub columns: Vec<Column>,
    pub(super) ruler: Ruler,
    is_log: bool,
}

impl Series {
    /// A bar for each place on `ruler`, as high as `value` says of its sums.
    pub fn new(ruler: &Ruler, value: impl Fn(RangeInclusive<i64>) -> f64) -> Self {
        let columns = ruler.slots().map(|(sums, place)| Column {
            value: value(sums.clone()),
            greatest: f64::NEG_INFINITY,
            sums,
            place,
            lit: 0.0,
            excluded: 0.0,
            label: String::new(),
        });
        let (columns, ruler) = (columns.collect(), ruler.clone());
        let (name, lit_name, label_name) = Default::default();
        Self { name, lit_name, label_name, columns, ruler, is_log: false }
    }

    /// The mean chance of each bar's sums, so that the axis agrees with the table.
    pub fn means(of: &Distribution, ruler: &Ruler) -> Self {
        Self::new(ruler, |sums| Unit::Percent.of_log(Mode::Exactly.height(of, sums)))
    }

    /// The chances of a distribution, in `unit`, each multiplied by 10 to the power of `lift`.
    pub fn chances(of: &Distribution, mode: Mode, ruler: &Ruler, unit: &Unit, lift: f64) -> Self {
        let mut series = Self::new(ruler, |sums| mode.height(of, sums));
        if mode == Mode::Exactly && ruler.bins.size > 1 {
            series.spread_if_zigzag(of);
        }
        for column in &mut series.columns {
            [column.value, column.greatest] =
                [column.value, column.greatest].map(|log| unit.of_log(log + lift));
        }
        Self { is_log: *unit == Unit::Log, ..series }
    }

    /// A mean would draw the likeliest of zigzagging sums as a dip. The values are still logarithms.
    fn spread_if_zigzag(&mut self, of: &Distribution) {
        let bar =
            |column: &Column| (column.value, of.extremes(SumMeasure::Chance, column.sums.clone()));
        let (means, extremes): (Vec<_>, Vec<_>) = self.columns.iter().map(bar).unzip();
        if means_mislead(of, &means, &extremes) {
            for (column, it) in self.columns.iter_mut().zip(extremes) {
                (column.value, column.greatest) = (it.least.min(it.greatest), it.greatest);
            }
        }
    }

    pub fn zigzags(&self) -> bool {
        self.columns.iter().any(|column| column.greatest.is_finite())
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Labels each bar that has a height.
    pub fn label(&mut self, label: impl Fn(RangeInclusive<i64>) -> String) {
        for column in self.columns.iter_mut().filter(|column| column.value.is_finite()) {
            column.label = label(column.sums.clone());
        }
    }

    /// Whether a question has marked any of it.
    pub fn is_shaded(&self) -> bool {
        self.columns.iter().any(|column| column.lit > 0.0 || column.excluded > 0.0)
    }

    /// Fills each bar with its share of the answer. A cumulative bar is not made of its own sums,
    /// so it is marked whole or not at all, and only by a range.
    pub fn ask(&mut self, of: &Distribution, mode: Mode, answer: &Answer) {
        if mode != Mode::Exactly && answer.range.is_none() {
            return;
        }
        for column in self.columns.iter_mut().filter(|column| column.value.is_finite()) {
            let (all, sums) = (of.ways(column.sums.clone()), column.sums.clone());
            // What is possible never comes out as 0.
            let share = |part| match log2(&part) {
                log if log.is_finite() => (log - log2(&all)).exp2().clamp(1e-9, 1.0),
                _ => 0.0,
            };
            if answer.is_conditional() {
                column.excluded = share(&all - answer.allowed(sums.clone()));
            }
            let lit = share(answer.hits(sums));
            column.lit = if mode == Mode::Exactly { lit } else { lit.ceil() };
        }
    }

    /// A bar for each column of which `part` gives a value and a share above 0.
    fn parts(&self, part: impl Fn(&Column) -> (f64, f64)) -> Vec<Bar> {
        let bar = |column: &Column| {
            let (value, share) = Some(part(column)).filter(|(_, share)| *share > 0.0)?;
            let (foot, top) = match value {
                _ if self.is_log => (f64::NEG_INFINITY, value + share.log10()),
                f64::NEG_INFINITY => (0.0, 0.0),
                _ => (value.min(0.0) * share, value.max(0.0) * share),
            };
            Some(Bar { place: column.place.clone(), foot, top })
        };
        self.columns.iter().filter_map(bar).collect()
    }

    pub fn bars(&self) -> Vec<Bar> {
        self.parts(|column| (column.value, 1.0))
    }

    /// The parts of the bars that a question asks about.
    pub fn lit_bars(&self) -> Vec<Bar> {
        self.parts(|column| (column.value, column.lit))
    }

    /// The bars up to their greatest sums, if those zigzag.
    pub fn tints(&self) -> Vec<Bar> {
        self.parts(|column| (column.greatest, f64::from(column.greatest.is_finite())))
    }

    /// Stands two series side by side over each sum, if there is room. Tells whether there was.
    pub fn pair(left: &mut Self, right: &mut Self) -> bool {
        let places = |it: &Self| it.columns.iter().map(|it| it.place.clone()).collect::<Vec<_>>();
        let can_pair = left.ruler.has_room_for_pairs() && places(left) == places(right);
        for (a, b) in left.columns.iter_mut().zip(&mut right.columns).filter(|_| can_pair) {
            let half = (a.place.end - a.place.start) / 2.0;
            let middle = a.place.start + if left.ruler.room.is_grid { half.floor() } else { half };
            (a.place.end, b.place.start) = (middle, middle);
        }
        can_pair
    }

    /// Adds the labels, if each fits in `width`. One that is wider than its bar clears `beside` too.
    pub(super) fn add_labels(&self, figure: &mut Figure, width: f64, beside: Option<&Self>) {
        let room = self.ruler.room;
        if self.columns.iter().any(|column| !room.fits(&column.label, width)) {
            return;
        }
        for (at, Column { place, value, lit, label, .. }) in self.columns.iter().enumerate() {
            let is_wider = text::width(label) as f64 * room.character > place.end - place.start;
            let value =
                beside.filter(|_| is_wider).map_or(*value, |it| it.columns[at].value.max(*value));
            let value = if self.is_log { value } else { value.max(0.0) };
            let crown = Point { place: place.start.midpoint(place.end), value };
            let tone = if *lit == 1.0 { Tone::Lit } else { Tone::Behind };
            figure.add(Shape::Label(crown, label.clone()), tone, &self.label_name);
        }
    }
}

impl Figure {
    /// Adds the bars of `subject`, with the cursor or the question lit. What is `behind` them
    /// stands beside each if there is room, and otherwise shows through.
    pub fn add_bars(&mut self, mut subject: Series, mut behind: Option<Series>, wording: Wording) {
        // A question takes the accent over from the cursor.
        if let Some(cursor) = self.x.cursor.as_ref().filter(|_| !subject.is_shaded()) {
            let pointed = subject.columns.iter_mut().filter(|it| it.place.contains(&cursor.place));
            pointed.for_each(|column| column.lit = 1.0);
        }
        // With nothing to stand beside, what is behind keeps its place over the tick.
        let is_paired = subject.bars().iter().any(Bar::exists)
            && behind.as_mut().is_some_and(|behind| Series::pair(behind, &mut subject));

        let greatest = t!(wording, "zigzag-greatest");
        let lit_tints =
            subject.parts(|it| (it.greatest, it.lit * f64::from(it.greatest.is_finite())));
        let (behind_tints, behind_bars) =
            behind.as_ref().map(|it| (it.tints(), it.bars())).unwrap_or_default();
        self.add(Shape::Bars(behind_tints), Tone::PaleBehind, &greatest);
        self.add(Shape::Bars(subject.tints()), Tone::PaleSubject, &greatest);
        self.add(Shape::Bars(lit_tints), Tone::PaleLit, &greatest);

        let excluded = subject.parts(|it| (it.value, it.excluded.ceil()));
        let (allowed, lit) =
            (subject.parts(|it| (it.value, 1.0 - it.excluded)), subject.lit_bars());
        let [overlap, lit_overlap] = [&allowed, &lit].map(|bars| overlap(bars, &behind_bars));
        self.add(Shape::Bars(excluded), Tone::PaleBehind, t!(wording, "legend-excluded"));
        self.add(Shape::Bars(behind_bars), Tone::Behind, behind.as_ref().map_or("", |it| &it.name));
        self.add(Shape::Bars(allowed), Tone::Subject, &subject.name);
        self.add(Shape::Bars(overlap), Tone::Overlap, t!(wording, "legend-both"));
        self.add(Shape::Bars(lit), Tone::Lit, &subject.lit_name);
        self.add(Shape::Bars(lit_overlap), Tone::LitOverlap, t!(wording, "legend-both"));
        // Over a shape that shows through the bars, or between the thinnest pairs, a number would
        // seem to be another bar's.
        if is_paired && subject.ruler.pitch > WIDE || behind.is_none() {
            subject.add_labels(self, subject.ruler.pitch, behind.as_ref());
        }
    }
}

/// Whether the `extremes` of some bar are far from the `means` around it. All are logarithms.
fn means_mislead(of: &Distribution, means: &[f64], extremes: &[Extremes]) -> bool {
    let peak = of.log10_chance(of.likeliest());
    let share = |log: f64| 10f64.powf(log - peak);
    let summit = of.sums_around(of.likeliest(), SUMMIT);
    let summit: Vec<f64> = summit.map(|sum| share(of.log10_chance(sum))).collect();
    let is_dip = |it: &[f64]| it[1] < it[0].min(it[2]) && it[1] + STRAY < it[0].max(it[2]);
    let stray = if summit.windows(3).any(is_dip) { STRAY } else { STRAY_IF_SMOOTH };
    extremes.iter().enumerate().any(|(at, Extremes { least, greatest })| {
        let near = &means[at.saturating_sub(1)..means.len().min(at + 2)];
        near.iter().all(|mean| share(*greatest) > share(*mean) + stray)
            || near.iter().all(|mean| share(*least) < share(*mean) - stray)
    })
}

/// Where two rows of bars cover each other.
fn overlap(front: &[Bar], back: &[Bar]) -> Vec<Bar> {
    let both = |a: &Bar, b: &Bar| Bar {
        place: a.place.start.max(b.place.start)..a.place.end.min(b.place.end),
        foot: a.foot.max(b.foot),
        top: a.top.min(b.top),
    };
    let under = |bar: &Bar| {
        let first = back.partition_point(|other| other.place.end <= bar.place.start);
        &back[first..back.partition_point(|other| other.place.start < bar.place.end).max(first)]
    };
    let pieces = front.iter().flat_map(|bar| under(bar).iter().map(move |other| both(bar, other)));
    pieces.filter(Bar::exists).collect()
}
