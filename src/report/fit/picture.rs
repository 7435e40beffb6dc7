//! The figure of some rolls, in front of the exact chances.

use std::ops::RangeInclusive;

use crate::{
    distribution::Distribution,
    figure::{
        Figure, Room, Ruler, Series,
        bins::{Extent, union},
        lenses::Mode,
    },
    language::{Wording, t},
    number::grouped,
    question::Answer,
    report::chart::{self, Sheet},
    tally::Tally,
};

/// With the chances hidden, so few sums are all shown. Of more, only those that were rolled are.
const ALL_SUMS: usize = 40;

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub dice: &'a Distribution,
    pub tally: &'a Tally,
    /// Whether nothing may depend on the exact chances.
    pub hidden: bool,
    pub pin: Option<&'a Distribution>,
    pub cursor: Option<i64>,
    /// The answer to a question about sums alone.
    pub asked: Option<&'a Answer>,
    pub wording: Wording,
}

impl<'a> Picture<'a> {
    pub fn of(dice: &'a Distribution, tally: &'a Tally, wording: Wording) -> Self {
        Self { dice, tally, hidden: false, pin: None, cursor: None, asked: None, wording }
    }

    /// The sums on the axis. With the chances hidden, their bulk would give its middle away.
    pub fn extent(&self) -> Extent {
        let extent = Extent::of(self.dice, self.pin.filter(|_| !self.hidden));
        let wanted = match self.tally.range() {
            Some(rolled) if !self.hidden => union(&extent.wanted, &rolled),
            Some(rolled) if self.dice.sum_count() > ALL_SUMS => rolled,
            _ if self.hidden => self.dice.range(),
            _ => extent.wanted,
        };
        Extent { wanted, ..extent }
    }

    pub fn figure(&self, room: Room) -> Figure {
        self.figure_on(Ruler::over(&self.extent(), self.cursor, room))
    }

    pub fn figure_on(&self, ruler: Ruler) -> Figure {
        let (Self { dice, tally, .. }, wording) = (*self, self.wording);
        // As with the exact chances, a bar of several sums shows their mean.
        let height = |sums: RangeInclusive<i64>| {
            let (count, exact) = (tally.count_in(sums.clone()), dice.probability(sums.clone()));
            let mean = Mode::Exactly.height(dice, sums) - exact.log10();
            if count == 0 { f64::NEG_INFINITY } else { tally.share(count).log10() + mean }
        };
        let mut observed = Series::new(t!(wording, "observed"), &ruler, height);
        if ruler.bins.size == 1 {
            observed.label(|sums| grouped(tally.count_in(sums)));
        }
        match self.asked.map(|answer| (answer, answer.range)) {
            Some((_, Some(range))) => {
                observed.light(&range.sums(), |sums| (tally.count_in(sums) as f64).log10());
            }
            Some((answer, None)) if ruler.bins.size == 1 => {
                observed.ask(dice, Mode::Exactly, answer)
            }
            _ => {}
        }
        let behind = |dice: &Distribution, name: String| {
            Series::new(name, &ruler, |sums| Mode::Exactly.height(dice, sums)).behind()
        };
        let mut figure = Figure::new(ruler.clone(), observed, wording);
        figure.y_title = t!(wording, "share-of-rolls");
        if !self.hidden {
            figure.series.push(behind(dice, t!(wording, "expected")));
            figure.series.extend(self.pin.map(|pin| behind(pin, pin.pool().to_string())));
        }
        self.cursor.inspect(|sum| figure.point_at(*sum));
        figure
    }

    pub fn sheet(&self, title: String, caption: Vec<String>) -> Sheet {
        let figure = Self { cursor: None, asked: None, ..*self }.figure(chart::room(None, 1));
        Sheet { caption, ..Sheet::of(title, figure, self.wording) }
    }
}
