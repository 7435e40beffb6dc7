//! A measure against the number of dice: a bar for each n, and a row of the table beside it.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::{
    present,
    tasks::{FindHalf, PointAt},
};
use crate::{
    explorer::{
        canvas::{Canvas, Target},
        jobs::Job,
        layout::{TakeFromEdge, centred_window},
        save::Document,
        session::{Revealed, Session},
        theme::{MUTED, PLAIN},
        widgets::{
            plot::{self, Plot},
            table::{self, Rows, TableColumn},
        },
    },
    language::{t, text},
    named::Named,
    question::{
        Refusal, Verdict,
        sweep::{Measure, Point, Sweep},
    },
    report::{
        question::refusal,
        style::{Format, Report, Style},
        sweep::{Trend, half},
    },
};

/// The numbers of bars that fill a classroom's 80 columns evenly. Past the last, n is sampled.
const BARS: [u64; 4] = [12, 16, 24, 48];

/// A chance that passes a half is looked for at least this far, whatever the chart shows.
const HALF_HORIZON: u64 = 100;

/// The columns that fractions always get. One that is too long for the room is left out: the
/// percentage beside it says more at a glance.
const FRACTION: usize = 11;

fn item(n: i64) -> Target {
    Target::Item(n.max(0) as usize)
}

/// The numbers of dice that are in view: from 1 to a round number beyond the present one.
pub struct DiceInView {
    sweep: Arc<Sweep>,
    pub last: u64,
    stride: u64,
    /// Every `stride`th, and the present one.
    ns: Vec<u64>,
}

impl DiceInView {
    pub fn of(session: &Session) -> Self {
        let sweep = Arc::new(Sweep::new(session.pool(), session.question().cloned()));
        let strides = (0..18).flat_map(|power| [1, 2, 3, 5].map(|digit| digit * 10u64.pow(power)));
        let mut sizes =
            BARS.into_iter().map(|bars| (bars, 1)).chain(strides.map(|it| (BARS[3], it)));
        let (bars, stride) = sizes
            .find(|(bars, stride)| bars * stride > present(session))
            .unwrap_or((1, present(session)));
        let sampled = (1..=bars).map(|bar| bar * stride).filter(|&n| n >= sweep.fewest());
        let mut ns: Vec<u64> = sampled.chain([present(session)]).collect();
        ns.sort_unstable();
        ns.dedup();
        Self { sweep, last: bars * stride, stride, ns }
    }

    fn result<'a>(&self, n: u64, session: &'a Session) -> Option<&'a Result<Point, Refusal>> {
        session.result(&PointAt { sweep: self.sweep.clone(), n })
    }

    /// Goes so many bars along.
    pub fn step(&self, bars: isize, session: &mut Session) {
        // Keys may come faster than counts, so each goes on from the n that was last asked for.
        let from = session.wanted().first().count;
        let on_stride = if bars < 0 { from.div_ceil(self.stride) } else { from / self.stride };
        let to = on_stride.saturating_add_signed(bars as i64).saturating_mul(self.stride);
        session.edit_dice(|group| group.count = to);
    }

    fn trend<'a>(&'a self, measure: Measure, session: &'a Session) -> Trend<'a> {
        let wording = session.wording();
        Trend {
            sweep: &self.sweep,
            measure,
            points: self
                .ns
                .iter()
                .filter_map(|&n| self.result(n, session)?.as_ref().ok())
                .collect(),
            ns: 1..=self.last,
            stride: self.stride,
            present: Some(present(session)),
            // `2d6dl1` is the highest die and `3d6dl1` a sum, so the most dice say what is counted.
            wording: self.sweep.pool(self.last).map_or(wording, |most| wording.about(&most)),
        }
    }

    /// The search for a half, while a chance is plotted.
    fn half(&self, measure: Measure) -> Option<FindHalf> {
        let is_chance = self.sweep.question().is_some_and(|it| it.central().is_none());
        let search = FindHalf { sweep: self.sweep.clone(), most: self.last.max(HALF_HORIZON) };
        (is_chance && measure == Measure::Chance).then_some(search)
    }

    pub fn jobs(&self, measure: Measure, session: &Session) -> Vec<Job> {
        let ns = [present(session)].into_iter().chain(self.ns.iter().copied());
        let points = ns.map(|n| Job::new(PointAt { sweep: self.sweep.clone(), n }));
        points.chain(self.half(measure).map(Job::new)).collect()
    }

    pub fn draw(&self, measure: Measure, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let trend = self.trend(measure, session);
        self.remark(measure, session, canvas);
        self.draw_table(&trend, session, canvas, &mut area);
        let title = area.take_top(usize::from(area.height > 4));
        let plot = Plot::with_scale(area).clickable(item);
        let figure = trend.figure(plot.room());
        plot::title(&figure, canvas, title);
        plot.draw(&figure, canvas);
    }

    fn remark(&self, measure: Measure, session: &Session, canvas: &mut Canvas) {
        let wording = canvas.wording;
        let passing = self.half(measure).and_then(|search| session.result(&search));
        let refused = self.ns.iter().find_map(|&n| self.result(n, session)?.as_ref().err());
        match (passing, refused) {
            (Some(Ok(point)), _) => canvas.aside(half(point, wording).unwrap_or_default(), PLAIN),
            (_, Some(why)) => canvas.aside(refusal(why, wording), MUTED),
            (Some(Err(last)), _) => canvas.aside(t!(wording, "half-never", n = last), MUTED),
            _ if measure == Measure::Gap => canvas.aside(t!(wording, "corrected-gap-is"), MUTED),
            _ if session.question().is_some() || canvas.is_typing => {}
            _ if session.pool().thrown().is_some() => {
                canvas.aside(t!(wording, "trend-invite"), MUTED)
            }
            _ => canvas.aside(t!(wording, "trend-invite-sums"), MUTED),
        }
    }

    fn draw_table(&self, trend: &Trend, session: &Session, canvas: &mut Canvas, area: &mut Rect) {
        let (wording, ns) = (canvas.wording, &self.ns);
        let index = |n: u64| ns.partition_point(|&other| other < n);
        let column = |title: String, least: usize, cell: &dyn Fn(&Point) -> Option<String>| {
            let cells = ns.iter().map(|&n| match self.result(n, session) {
                None => wording.plain("…"),
                Some(result) => result.as_ref().ok().and_then(cell).unwrap_or(wording.plain("–")),
            });
            let cells: Vec<String> = cells.collect();
            let widest = cells.iter().map(|cell| text::width(cell)).max().unwrap_or(0);
            let fitting = move |n: i64, room| match &cells[index(n as u64)] {
                cell if text::width(cell) <= room => cell.clone(),
                _ => String::new(),
            };
            TableColumn::new(title, least.min(widest), fitting).growing_to(widest)
        };
        let measured =
            |trend: &Trend| column(trend.name(), usize::MAX, &|point| Some(trend.value(point)?.1));

        let digits = self.last.to_string().len();
        let mut columns = vec![
            TableColumn::new(t!(wording, "sweep-n"), digits, |n, _| n.to_string()),
            measured(trend),
        ];
        match (trend.measure, self.sweep.question()) {
            (Measure::Chance, Some(question)) if question.central().is_some() => {
                let ends =
                    |point: &Point| point.interval().map(|it| format!("{}..{}", it.from, it.to));
                columns.push(column(t!(wording, "interval"), usize::MAX, &ends).optional());
            }
            (Measure::Chance, Some(_)) if self.stride == 1 => {
                let fraction = |point: &Point| point.answer()?.fraction();
                columns.push(column(t!(wording, "fraction"), FRACTION, &fraction));
            }
            _ => {
                let others =
                    Measure::ALL.iter().filter(|&&it| it != Measure::Chance && it != trend.measure);
                let others = others.map(|&measure| Trend { measure, ..trend.clone() });
                columns.extend(others.map(|other| measured(&other).optional()));
            }
        }
        let window = centred_window(ns.len(), table::room(*area), index(present(session)));
        let shown = ns[window].iter().map(|&n| (n as i64, Verdict::Miss)).collect();
        let (ends, cursor) = (ns[0] as i64..=ns[ns.len() - 1] as i64, present(session) as i64);
        table::draw_rows(Rows { shown, ends, cursor, on_click: item }, columns, canvas, area);
    }

    pub fn documents(&self, measure: Measure, session: &Revealed) -> Vec<Document> {
        let trend = self.trend(measure, session);
        let mut csv = Vec::new();
        let digits = session.pool().doubt().map(|_| session.pool().good_digits());
        let style = Style { format: Format::Csv, digits, wording: session.wording() };
        if trend.points.is_empty() || trend.write(style, &mut csv).is_err() {
            return session.documents();
        }
        let files = [("svg", trend.sheet().svg()), ("csv", String::from_utf8_lossy(&csv).into())];
        files.map(|(ending, text)| Document::text(session.pool(), "trend", ending, text)).into()
    }
}
