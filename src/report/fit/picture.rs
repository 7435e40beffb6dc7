//! The figure of some rolls, in front of the exact chances.

use std::ops::RangeInclusive;

use crate::{
    distribution::Distribution,
    figure::{
        Figure, Room, Ruler, Series, Shape, Tone,
        bins::{Extent, union},
        lenses::Mode,
    },
    language::{Wording, t},
    number::{self, grouped},
    question::Answer,
    report::{
        NAME_IN_A_LEGEND,
        chart::{self, Sheet},
        short_name,
    },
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
    /// What the legend calls the rolls, and the pin, if not by their usual names.
    pub names: [Option<&'a str>; 2],
    pub wording: Wording,
}

impl<'a> Picture<'a> {
    pub fn of(dice: &'a Distribution, tally: &'a Tally, wording: Wording) -> Self {
        Self {
            dice,
            tally,
            hidden: false,
            pin: None,
            cursor: None,
            asked: None,
            names: [None; 2],
            wording,
        }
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
        let share = |sums: RangeInclusive<i64>| match tally.count_in(sums.clone()) {
            0 => f64::NEG_INFINITY,
            count => tally.share(count).to_f64() / dice.sums_in(sums).len().max(1) as f64,
        };
        let name = self.names[0].map_or_else(|| t!(wording, "observed"), Into::into);
        let mut observed = Series::new(&ruler, share).named(name);
        if ruler.bins.size == 1 {
            observed.label(|sums| grouped(tally.count_in(sums)));
        }
        if let Some(answer) = self.asked {
            match answer.range {
                Some(range) => self.light(&mut observed, &range.sums()),
                None if ruler.bins.size == 1 => observed.ask(dice, Mode::Exactly, answer),
                None => {}
            }
            observed.lit_name = self.hits(answer).unwrap_or_default();
        }
        let mut figure = Figure::over(&ruler, wording);
        figure.y.title = t!(wording, "relative-frequency");
        self.cursor.inspect(|sum| figure.point_at(*sum, sum));
        let expected = || Series::means(dice, &ruler).named(t!(wording, "expected"));
        figure.add_bars(observed, (!self.hidden).then(expected), wording);
        // A third shape has no room for bars, so a line marks the top of each.
        if let Some(pin) = self.pin.filter(|_| !self.hidden) {
            let name = short_name(pin.pool(), NAME_IN_A_LEGEND, wording);
            let tops = Shape::tops(&Series::means(pin, &ruler).bars());
            figure.add(tops, Tone::Ink, self.names[1].unwrap_or(&name));
        }
        figure
    }

    /// Lights the bars of `asked`. One that holds other sums too is lit by its share of the rolls.
    fn light(&self, observed: &mut Series, asked: &RangeInclusive<i64>) {
        for column in &mut observed.columns {
            let both =
                *column.sums.start().max(asked.start())..=*column.sums.end().min(asked.end());
            let rolls = |sums| self.tally.count_in(sums) as f64;
            if both == column.sums {
                column.lit = 1.0;
            } else if !both.is_empty() {
                column.lit = rolls(both) / rolls(column.sums.clone()).max(1.0);
            }
        }
    }

    /// How many of the rolls the question is about, if there are any rolls.
    fn hits(&self, answer: &Answer) -> Option<String> {
        let tally = Some(self.tally).filter(|tally| !tally.is_empty())?;
        let asked = tally.counts().filter(|(sum, _)| !answer.hits(*sum..=*sum).is_zero());
        let hits: u64 = asked.map(|(_, count)| count).sum();
        let share = tally.share(hits).percent(number::PLACES);
        let (hits, rolls) = (grouped(hits), grouped(tally.rolls()));
        Some(t!(self.wording, "rolled-asked", hits = hits, rolls = rolls, share = share))
    }

    pub fn sheet(&self, title: String, caption: Vec<String>) -> Sheet {
        let figure = Self { cursor: None, asked: None, ..*self }.figure(chart::room(None, 1));
        Sheet { caption, ..Sheet::of(title, figure) }
    }
}
