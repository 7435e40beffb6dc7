//! The Trend view: what becomes of a chance, the mean or the spread as dice are added.

mod keys;
mod ridges;
mod table;
mod tasks;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use ratatui::layout::Rect;

use self::tasks::{FindHalf, PointAt};
use super::View;
use crate::{
    explorer::{
        canvas::{Canvas, Spans, Target, span},
        jobs::{Job, tasks::Count},
        layout::TakeFromEdge,
        save::Document,
        session::{Revealed, Session},
        theme::{MUTED, PLAIN},
        widgets::plot::{self, Plot},
    },
    figure::lenses::Axis,
    language::{Wording, t},
    lesson::{Setup, ViewId},
    question::{
        Question, Refusal,
        sweep::{Measure, Point, Sweep},
    },
    report::{
        question::refusal,
        style::{Format, Report, Style},
        sweep::{SweepTable, Trend, half},
    },
};

/// The numbers of bars that fill a classroom's 80 columns evenly. Past the last, n is sampled.
const BARS: [u64; 4] = [12, 16, 24, 48];

/// A chance that passes a half is looked for at least this far, whatever the chart shows.
const HALF_HORIZON: u64 = 100;

#[derive(Default)]
pub struct TrendView {
    /// None until the user or a lesson chooses.
    chosen: Option<Plotted>,
    /// The question when that was chosen. Whoever asks another wants to see its answer.
    asked: Option<Question>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Plotted {
    /// The shapes for 1, 2, 4, 8… dice, one under another, on this axis.
    Ridges(Axis),
    Measure(Measure),
}

impl Plotted {
    /// The question's chance, and without a question the ridges.
    fn usual(session: &Session) -> Self {
        if session.question().is_some() {
            Self::Measure(Measure::Chance)
        } else {
            Self::Ridges(Axis::Fitted)
        }
    }
}

/// The numbers of dice that are in view: from 1 to a round number beyond the present one.
struct DiceInView {
    sweep: Arc<Sweep>,
    last: u64,
    stride: u64,
    /// Every `stride`th, and the present one.
    ns: Vec<u64>,
}

fn present(session: &Session) -> u64 {
    session.pool().first().count
}

impl DiceInView {
    fn of(session: &Session) -> Self {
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

    fn points<'a>(&self, session: &'a Session) -> impl Iterator<Item = &'a Point> {
        self.ns.iter().filter_map(|&n| self.result(n, session)?.as_ref().ok())
    }

    /// Goes so many bars along.
    fn step(&self, bars: isize, session: &mut Session) {
        // Keys may come faster than counts, so each goes on from the n that was last asked for.
        let from = session.wanted().first().count;
        let on_stride = if bars < 0 { from.div_ceil(self.stride) } else { from / self.stride };
        let to = on_stride.saturating_add_signed(bars as i64).saturating_mul(self.stride);
        session.edit_dice(|group| group.count = to);
    }
}

impl TrendView {
    fn plotted(&self, session: &Session) -> Plotted {
        let is_newly_asked = session.question().is_some_and(|it| Some(it) != self.asked.as_ref());
        match self.chosen.filter(|_| !is_newly_asked) {
            None | Some(Plotted::Measure(Measure::Chance)) => Plotted::usual(session),
            Some(chosen) => chosen,
        }
    }

    /// The axis of the ridges, if they are what is plotted.
    fn ridges(&self, session: &Session) -> Option<Axis> {
        if let Plotted::Ridges(axis) = self.plotted(session) { Some(axis) } else { None }
    }

    fn trend<'a>(
        &self,
        in_view: &'a DiceInView,
        session: &'a Session,
        wording: Wording,
    ) -> Trend<'a> {
        Trend {
            sweep: &in_view.sweep,
            measure: match self.plotted(session) {
                Plotted::Measure(measure) => measure,
                Plotted::Ridges(_) => Measure::default(),
            },
            points: in_view.points(session).collect(),
            ns: 1..=in_view.last,
            stride: in_view.stride,
            present: Some(present(session)),
            // `2d6dl1` is the highest die and `3d6dl1` a sum, so the most dice say what is counted.
            wording: in_view.sweep.pool(in_view.last).map_or(wording, |most| wording.about(&most)),
        }
    }

    /// The search for a half, while a chance is plotted.
    fn half(&self, in_view: &DiceInView, session: &Session) -> Option<FindHalf> {
        let is_chance = matches!(in_view.sweep.question(), Some(Question::Chance { .. }));
        (is_chance && self.plotted(session) == Plotted::Measure(Measure::Chance)).then(|| {
            FindHalf { sweep: in_view.sweep.clone(), most: in_view.last.max(HALF_HORIZON) }
        })
    }
}

fn item(n: i64) -> Target {
    Target::Item(n.max(0) as usize)
}

impl View for TrendView {
    fn jobs(&self, session: &Revealed) -> Vec<Job> {
        let in_view = DiceInView::of(session);
        if self.ridges(session).is_some() {
            let pools = ridges::pools(&in_view.sweep, session);
            return pools.map(|pool| Job::new(Count(pool))).collect();
        }
        let ns = [present(session)].into_iter().chain(in_view.ns.iter().copied());
        let points = ns.map(|n| Job::new(PointAt { sweep: in_view.sweep.clone(), n }));
        points.chain(self.half(&in_view, session).map(Job::new)).collect()
    }

    fn open_page(&mut self, setup: &Setup, _: &mut Session) {
        self.asked = setup.question.clone();
        self.chosen = match setup.trend.measure {
            _ if setup.trend.ridges => Some(Plotted::Ridges(match setup.lenses.axis {
                Axis::Standardised => Axis::Standardised,
                _ => Axis::Fitted,
            })),
            // A page of this view that has no question and names no measure plots the mean.
            Measure::Chance if setup.view == ViewId::Trend && setup.question.is_none() => {
                Some(Plotted::Measure(Measure::Mean))
            }
            measure => Some(Plotted::Measure(measure)),
        };
    }

    fn uses_cursor(&self, _: &Session) -> bool {
        false
    }

    fn has_own_choices(&self, session: &Session) -> bool {
        self.plotted(session) != Plotted::usual(session)
    }

    fn reset_own_choices(&mut self, _: &mut Session) {
        self.chosen = None;
    }

    fn scroll(&mut self, notches: isize, session: &mut Session) {
        match self.ridges(session).is_some() {
            true => session.change_count(notches as i64),
            false => DiceInView::of(session).step(notches, session),
        }
    }

    fn pick(&mut self, n: usize, session: &mut Session) {
        session.edit_dice(|group| group.count = n as u64);
    }

    fn legend(&self, session: &Session, canvas: &Canvas) -> Vec<Spans> {
        let Some(session) = &session.revealed() else { return Vec::new() };
        let (in_view, wording) = (DiceInView::of(session), canvas.wording);
        if let Some(axis) = self.ridges(session) {
            let id =
                if axis == Axis::Fitted { "trend-title-ridges" } else { "trend-title-settling" };
            let title = vec![span(t!(wording, id), PLAIN)];
            let invitation = (session.question().is_none() && !canvas.is_typing)
                .then(|| vec![span(t!(wording, "trend-invite-short"), MUTED)]);
            return [title].into_iter().chain(invitation).collect();
        }
        let passing = self.half(&in_view, session).and_then(|search| session.result(&search));
        let refused = in_view.ns.iter().find_map(|&n| in_view.result(n, session)?.as_ref().err());
        let line = match (passing, refused) {
            (Some(Ok(point)), _) => half(point, wording).map(|text| span(text, PLAIN)),
            (_, Some(why)) => Some(span(refusal(why, wording), MUTED)),
            (Some(Err(last)), _) => Some(span(t!(wording, "half-never", n = last), MUTED)),
            _ if self.plotted(session) == Plotted::Measure(Measure::Gap) => {
                Some(span(t!(wording, "corrected-gap-is"), MUTED))
            }
            _ if session.question().is_none() && !canvas.is_typing => {
                let has_faces = session.pool().thrown().is_some();
                Some(span(
                    t!(wording, if has_faces { "trend-invite" } else { "trend-invite-sums" }),
                    MUTED,
                ))
            }
            _ => None,
        };
        vec![Vec::from_iter(line)]
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let Some(session) = &session.revealed() else { return };
        let in_view = DiceInView::of(session);
        if let Some(axis) = self.ridges(session) {
            return ridges::draw(&in_view.sweep, axis, session, canvas, area);
        }
        let trend = self.trend(&in_view, session, canvas.wording);
        table::draw(&trend, &in_view, session, canvas, &mut area);
        let title = area.take_top(usize::from(area.height > 4));
        let plot = Plot::with_scale(area).clickable(item);
        let figure = trend.figure(plot.room());
        plot::title(&figure, canvas, title);
        plot.draw(&figure, canvas);
    }

    fn documents(&self, session: &Session) -> Vec<Document> {
        let Some(session) = &session.revealed() else { return Vec::new() };
        let in_view = DiceInView::of(session);
        if let Some(sheet) =
            self.ridges(session).and_then(|axis| ridges::sheet(&in_view.sweep, axis, session))
        {
            return session.with_table("shapes", sheet);
        }
        let trend = self.trend(&in_view, session, session.wording());
        let points: Vec<Point> = in_view.points(session).cloned().collect();
        let mut csv = Vec::new();
        let digits = session.pool().doubt().map(|_| session.pool().good_digits());
        let style = Style { format: Format::Csv, digits, wording: session.wording() };
        let report = SweepTable { sweep: &in_view.sweep, points: &points };
        if points.is_empty() || report.write(style, &mut csv).is_err() {
            return session.documents();
        }
        let files = [("svg", trend.sheet().svg()), ("csv", String::from_utf8_lossy(&csv).into())];
        files.map(|(ending, text)| Document::text(session.pool(), "trend", ending, text)).into()
    }
}
