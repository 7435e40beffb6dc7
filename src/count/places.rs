//! The places that a row reaches.
//!
//! They are kept as spans, because a die such as `d{1,2,1000000000}` reaches very few of the
//! places between its ends.

use super::{
    Halt, Stop,
    cost::{self, Cost},
    size::RowSize,
};

/// The first and the last of some consecutive places.
pub type Span = (i64, i64);

/// Ascending places, numbered from 0.
#[derive(Default)]
pub struct PlaceSet {
    /// No two of them touch.
    spans: Vec<Span>,
    /// The number of each span's first place.
    starts: Vec<usize>,
    len: usize,
}

impl PlaceSet {
    /// The places in some spans, which ascend by their first places.
    pub fn of(spans: impl IntoIterator<Item = Span>) -> Self {
        let mut places = Self { spans: joined(spans), ..Self::default() };
        places.starts.reserve_exact(places.spans.len());
        for (low, high) in &places.spans {
            places.starts.push(places.len);
            places.len += (high - low) as usize + 1;
        }
        places
    }

    /// Every place of one plus every place of the other.
    pub fn plus(&self, other: &Self, stop: &Stop) -> Result<Self, Halt> {
        let (few, many) =
            if self.spans.len() < other.spans.len() { (self, other) } else { (other, self) };
        Ok(Self::of(merged_sums(&few.spans, &many.spans, stop)?))
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn highest(&self) -> i64 {
        self.spans.last().map_or(0, |(_, high)| *high)
    }

    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    pub fn each(&self) -> impl Iterator<Item = i64> {
        self.spans.iter().flat_map(|&(low, high)| low..=high)
    }

    /// The number of one of the places. The search starts at the span `from`, and moves `from` to
    /// the span in which it ends, so that looking up ascending places is quick.
    pub fn number(&self, place: i64, from: &mut usize) -> usize {
        let (rest, mut reach) = (&self.spans[*from..], 1);
        while reach < rest.len() && rest[reach - 1].1 < place {
            reach *= 2;
        }
        let unsure = &rest[reach / 2..reach.min(rest.len())];
        *from += reach / 2 + unsure.partition_point(|&(_, high)| high < place);
        self.starts[*from] + (place - self.spans[*from].0) as usize
    }

    /// The same places, seen from the highest.
    pub fn mirrored(&self) -> Self {
        let width = self.highest();
        Self::of(self.spans.iter().rev().map(|(low, high)| (width - high, width - low)))
    }
}

/// The cost of [`PlaceSet::plus`], and of finding where each pair of spans lands.
pub fn adding_cost(a: RowSize, b: RowSize, sum: RowSize) -> Cost {
    Cost { work: 3.0 * cost::add(0.0) * a.spans() * b.spans(), bytes: 24.0 * sum.spans() }
}

fn joined(spans: impl IntoIterator<Item = Span>) -> Vec<Span> {
    let mut joined: Vec<Span> = Vec::new();
    for (low, high) in spans {
        match joined.last_mut() {
            Some((_, last)) if low <= *last + 1 => *last = high.max(*last),
            _ => joined.push((low, high)),
        }
    }
    joined
}

fn merged_sums(few: &[Span], many: &[Span], stop: &Stop) -> Result<Vec<Span>, Halt> {
    stop.check()?;
    if let [(low, high)] = few {
        return Ok(joined(many.iter().map(|span| (span.0 + low, span.1 + high))));
    }
    let (lower, upper) = few.split_at(few.len() / 2);
    let (lower, upper) = (merged_sums(lower, many, stop)?, merged_sums(upper, many, stop)?);
    Ok(joined(itertools::merge(lower, upper)))
}
