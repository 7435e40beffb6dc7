//! A sweep as a figure: n along the bottom, and a bar for what is measured.

use std::ops::RangeInclusive;

use dashu_ratio::Relaxed;

use super::half;
use crate::{
    figure::{Figure, Room, Ruler, Series, Tone, Unit, bins::Bins, scale::round_step},
    language::{Wording, t},
    number,
    question::{
        Question,
        sweep::{Measure, Point, Sweep, passing_half},
    },
    report::{
        NAME_IN_A_TITLE,
        chart::{Sheet, room},
        question::{echo, formula},
        short_name,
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
        Self {
            sweep,
            measure,
            points: points.iter().collect(),
            ns,
            stride: 1,
            present: None,
            wording,
        }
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
            let passing = passing_half(self.points.iter().copied()).filter(|_| self.stride == 1);
            sheet.caption.extend(passing.and_then(|point| half(point, wording)));
        }
        sheet
    }
}
