//! A sweep as a figure, with a bar for each number of dice, and as a table, with a row for each.

use std::{
    cmp::Ordering,
    io::{self, Write},
    ops::RangeInclusive,
};

use dashu_ratio::Relaxed;

use super::{
    NAME_IN_A_TITLE,
    chart::{Sheet, room},
    json::{Json, Object},
    pool_table::{PoolRow, RowKey, explained, write_lines, write_rows},
    question::{echo, formula},
    short_name,
    style::{Report, Style},
};
use crate::{
    figure::{Figure, Room, Ruler, Series, Tone, Unit, bins::Bins, scale::round_step},
    language::{Wording, t},
    number,
    question::{
        Question,
        sweep::{Measure, Point, Sweep, passing_half},
    },
};

/// Under this chance, a line at a half would squash the bars.
const NEAR_HALF: f64 = 0.2;

#[derive(Clone)]
pub struct Trend<'a> {
    pub sweep: &'a Sweep,
    pub measure: Measure,
    /// The points that have been counted so far, in order of n.
    pub points: Vec<&'a Point>,
    /// What the axis spans.
    pub ns: RangeInclusive<u64>,
    /// There is a point for every so many n.
    pub stride: u64,
    /// The n that is singled out.
    pub present: Option<u64>,
    pub wording: Wording,
}

impl<'a> Trend<'a> {
    /// With a point for each n, and none singled out.
    pub fn of(sweep: &'a Sweep, measure: Measure, points: &'a [Point], wording: Wording) -> Self {
        let ns = points.first().map_or(1, |first| first.n)..=points.last().map_or(1, |last| last.n);
        let points = points.iter().collect();
        Self { sweep, measure, points, ns, stride: 1, present: None, wording }
    }

    /// What the bars show. With no question there is no chance, and they show the mean.
    pub fn shown(&self) -> Measure {
        match (self.measure, self.sweep.question()) {
            (Measure::Chance, None) => Measure::Mean,
            (measure, _) => measure,
        }
    }

    /// The question that the bars answer, if they answer one.
    fn asked(&self) -> Option<&Question> {
        self.sweep.question().filter(|_| self.measure == Measure::Chance)
    }

    /// Whether the bars are chances. For a central interval they are its width.
    fn is_of_chances(&self) -> bool {
        self.asked().is_some_and(|question| question.central().is_none())
    }

    /// A word for what is measured, to head a column.
    pub fn name(&self) -> String {
        let id = match self.shown() {
            Measure::Chance if self.is_of_chances() => "chance",
            Measure::Chance => "trend-width",
            Measure::Mean => "mean",
            Measure::Sd => "sweep-sd",
            Measure::Gap => "corrected-gap",
            Measure::Skewness => "skewness",
            Measure::Kurtosis => "excess-kurtosis",
        };
        t!(self.wording, id)
    }

    fn title(&self) -> String {
        let wording = self.wording;
        match (self.asked().map(|question| formula(question, wording)), self.shown()) {
            (Some(asked), _) if self.is_of_chances() => format!("P({asked})"),
            (Some(asked), _) => t!(wording, "trend-title-width", interval = asked),
            (_, Measure::Mean) => t!(wording, "trend-title-mean"),
            (_, Measure::Sd) => t!(wording, "trend-title-sd"),
            (_, Measure::Gap) => t!(wording, "trend-title-gap"),
            _ => self.name(),
        }
    }

    /// The measure of a point, if it has one: its value, and its digits.
    pub fn value(&self, point: &Point) -> Option<(f64, String)> {
        let exact = |value: &Relaxed| (value.to_f64().value(), number::brief(value));
        let rounded = |value: f64| (value, number::float(value, 3));
        Some(match self.shown() {
            Measure::Chance if self.is_of_chances() => point
                .chance()
                .map(|it| (Unit::Percent.of_log(it.log10()), it.percent(number::PLACES)))?,
            Measure::Chance => exact(&point.interval().map(|it| it.to - it.from)?.into()),
            Measure::Mean => exact(&point.mean),
            Measure::Sd => exact(&point.sd),
            Measure::Gap => rounded(point.gap?),
            Measure::Skewness => rounded(point.skewness?),
            Measure::Kurtosis => rounded(point.kurtosis?),
        })
    }

    /// The point that a bar stands for: the present one if it is there, or else the last.
    fn point_in(&self, ns: RangeInclusive<i64>) -> Option<&Point> {
        let after = |n: i64| self.points.partition_point(|point| point.n as i64 <= n);
        let within = &self.points[after(ns.start() - 1)..after(*ns.end())];
        within.iter().find(|point| Some(point.n) == self.present).or(within.last()).copied()
    }

    pub fn figure(&self, room: Room) -> Figure {
        let wording = self.wording;
        let ns = *self.ns.start() as i64..=*self.ns.end() as i64;
        let crowding = (ns.end() - ns.start() + 1) as f64 / room.columns.max(1) as f64;
        let size = self.stride as f64 * round_step((crowding / self.stride as f64).max(1.0));
        let bins = Bins::over(&ns, 1, size as i64);
        let ruler = Ruler::fitted(bins, room);

        let value = |ns| self.value(self.point_in(ns)?);
        let height = |ns| value(ns).map_or(f64::NEG_INFINITY, |(height, _)| height);
        let mut series = Series::new(&ruler, height);
        series.label(|ns| match self.point_in(ns.clone()).and_then(Point::chance) {
            Some(chance) if self.is_of_chances() && ruler.pitch < 8.0 * room.character => {
                chance.percent(0)
            }
            _ => value(ns).map(|(_, digits)| digits).unwrap_or_default(),
        });
        let nears_half = series.columns.iter().any(|column| column.value >= NEAR_HALF);

        let mut figure = Figure::over(&ruler, wording);
        (figure.x.title, figure.y.title) = (t!(wording, "trend-axis"), self.title());
        figure.notes =
            Vec::from_iter((bins.size > 1).then(|| t!(wording, "trend-every", count = bins.size)));
        figure.x.ticks.retain(|tick| tick.place >= ruler.place((*ns.start()).into(), -1.0));
        self.present.inspect(|&n| figure.point_at(n as i64, n));
        figure.add_bars(series, None, wording);
        if !self.is_of_chances() {
            figure.y.unit = Unit::Plain;
        } else if nears_half {
            figure.add_level(0.5, Tone::Ink, t!(wording, "trend-half"));
        }
        figure
    }

    /// The picture for a file.
    pub fn sheet(&self) -> Sheet {
        let wording = self.wording;
        let ends = [self.points.first(), self.points.last()];
        let [from, to] = ends.map(|end| {
            end.map(|it| short_name(&it.pool, NAME_IN_A_TITLE / 2, wording)).unwrap_or_default()
        });
        let title = t!(wording, "trend-heading", from = from, to = to);
        let mut sheet = Sheet::of(title, self.figure(room(None, 1)));
        if let Some(question) = self.asked() {
            let event = echo(question, self.points.iter().map(|point| &point.pool), wording);
            sheet.subtitle = t!(wording, "trend-asked", event = event);
            sheet.caption.extend(self.half(wording));
        }
        sheet
    }

    /// Where the chance passes a half, if it does and no n is skipped.
    fn half(&self, wording: Wording) -> Option<String> {
        half(passing_half(self.points.iter().copied()).filter(|_| self.stride == 1)?, wording)
    }

    fn row(&self, point: &'a Point, style: Style) -> PoolRow<'a> {
        let questions = &self.sweep.questions;
        // Beside the answers to questions, the gap would only distract a reader.
        let has_gap = questions.is_empty() || style.is_for_programs();
        PoolRow {
            key: RowKey::N(point.n),
            pool: &point.pool,
            mean: &point.mean,
            sd: point.sd.clone(),
            gap: has_gap.then_some(point.gap),
            answers: questions.iter().zip(point.answers.iter().map(Option::as_ref)).collect(),
            rivals: Vec::new(),
        }
    }

    fn notes(&self, wording: Wording) -> Vec<String> {
        let pools = self.points.iter().map(|point| &point.pool);
        let mut notes = explained(&self.sweep.questions, pools, wording);
        match self.sweep.questions.len() {
            0 => notes.push(t!(wording, "corrected-gap-is")),
            1 => notes.extend(self.half(wording)),
            _ => {}
        }
        if self.points.iter().flat_map(|point| &point.answers).any(Option::is_none) {
            notes.push(t!(wording, "sweep-excluded"));
        }
        notes
    }
}

impl Report for Trend<'_> {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let rows: Vec<_> = self.points.iter().map(|point| self.row(point, style)).collect();
        write_rows(&rows, style, out)?;
        if style.is_for_programs() {
            return Ok(());
        }
        writeln!(out)?;
        write_lines(self.notes(style.wording), style, out)
    }

    fn json(&self, style: Style) -> Object<'_> {
        let rows = self.points.iter().map(move |point| self.row(point, style).json(style));
        Object::default().with("rows", Json::list(rows))
    }
}

/// "The chance first passes a half at n = 4: 51.77%."
pub fn half(point: &Point, wording: Wording) -> Option<String> {
    let id = if point.side() == Some(Ordering::Greater) { "half-rises" } else { "half-falls" };
    Some(t!(wording, id, n = point.n, chance = point.chance()?.percent(number::PLACES)))
}
