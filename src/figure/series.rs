//! One set of bars, and its curve.

use std::ops::{Range, RangeInclusive};

use super::{Ruler, lenses::Mode};
use crate::{count::log2, distribution::Distribution, number, question::Answer};

/// A curve has this many heights for each column, evenly spaced, the first half a step in.
pub const CURVE_POINTS_PER_COLUMN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeriesRole {
    /// What the picture is about.
    Subject,
    /// What the subject is held against: the pin, or the exact chances behind real rolls.
    Behind,
}

pub struct Bar {
    pub sums: RangeInclusive<i64>,
    /// Its share of the axis, with no gap left for its neighbours.
    pub place: Range<f64>,
    /// Minus infinity where nothing is possible.
    pub height: f64,
    /// The share of it, from the foot up, that the question asks about.
    pub lit: f64,
    /// The share of it, from the top down, that the question's condition rules out.
    pub excluded: f64,
    /// Written above it, if every bar has room for its own.
    pub label: String,
}

pub struct Series {
    pub name: String,
    pub role: SeriesRole,
    pub bars: Vec<Bar>,
    /// The normal curve, or nothing.
    pub curve: Vec<f64>,
}

impl Series {
    /// A bar for each place on `ruler`, as high as `height` says of its sums.
    pub fn new(name: String, ruler: &Ruler, height: impl Fn(RangeInclusive<i64>) -> f64) -> Self {
        let bars = ruler.slots().map(|(sums, place)| Bar {
            height: height(sums.clone()),
            sums,
            place,
            lit: 0.0,
            excluded: 0.0,
            label: String::new(),
        });
        Self { name, role: SeriesRole::Subject, bars: bars.collect(), curve: Vec::new() }
    }

    /// The chances of a distribution. Where a bar is one sum, it is labelled with its ways.
    pub fn of(distribution: &Distribution, mode: Mode, ruler: &Ruler) -> Self {
        let name = distribution.pool().to_string();
        let mut series = Self::new(name, ruler, |sums| mode.height(distribution, sums));
        let is_short = u32::try_from(distribution.ways_to(distribution.likeliest())).is_ok();
        if mode == Mode::Exactly && ruler.bins.size == 1 && is_short {
            series.label(|sums| number::grouped(distribution.ways(sums)));
        }
        series
    }

    pub fn behind(self) -> Self {
        Self { role: SeriesRole::Behind, ..self }
    }

    /// Labels each bar that has a height.
    pub fn label(&mut self, label: impl Fn(RangeInclusive<i64>) -> String) {
        for bar in self.bars.iter_mut().filter(|bar| bar.height.is_finite()) {
            bar.label = label(bar.sums.clone());
        }
    }

    /// Whether a question has marked any of it.
    pub fn is_shaded(&self) -> bool {
        self.bars.iter().any(|bar| bar.lit > 0.0 || bar.excluded > 0.0)
    }

    /// Fills each bar with its share of the answer. A cumulative bar is not made of its own sums,
    /// so it is marked whole or not at all, and only by a range.
    pub fn ask(&mut self, of: &Distribution, mode: Mode, answer: &Answer) {
        if mode != Mode::Exactly && answer.range.is_none() {
            return;
        }
        let weight = |ways| log2(&ways) * 2f64.log10();
        for bar in self.bars.iter_mut().filter(|bar| bar.height.is_finite()) {
            let (all, sums) = (of.ways(bar.sums.clone()), bar.sums.clone());
            if answer.is_conditional() {
                bar.excluded =
                    share(weight(&all - answer.allowed(sums.clone())), weight(all.clone()));
            }
            bar.lit = share(weight(answer.hits(sums)), weight(all));
            if mode != Mode::Exactly {
                bar.lit = bar.lit.ceil();
            }
        }
    }

    /// Lights the bars of `asked`. One that holds other sums too is lit by its share of `weight`,
    /// which is a logarithm.
    pub fn light(
        &mut self,
        asked: &RangeInclusive<i64>,
        weight: impl Fn(RangeInclusive<i64>) -> f64,
    ) {
        for bar in &mut self.bars {
            let both = *bar.sums.start().max(asked.start())..=*bar.sums.end().min(asked.end());
            if both == bar.sums {
                bar.lit = 1.0;
            } else if !both.is_empty() {
                bar.lit = (bar.lit + share(weight(both), weight(bar.sums.clone()))).min(1.0);
            }
        }
    }
}

/// One weight over another, from their logarithms. What is possible never comes out as 0.
fn share(part: f64, whole: f64) -> f64 {
    if part.is_finite() { 10f64.powf(part - whole).clamp(1e-9, 1.0) } else { 0.0 }
}
