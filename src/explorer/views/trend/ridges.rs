//! The shapes for neighbouring n, one under another, on one axis of sums and one scale of chance.

use std::ops::{Range, RangeInclusive};

use ratatui::layout::Rect;

use super::present;
use crate::{
    dice::Pool,
    distribution::Distribution,
    explorer::{
        canvas::{Canvas, Target, span},
        jobs::tasks::Count,
        layout::{TakeFromEdge, centred_window},
        session::Revealed,
        theme::{ACCENT, MUTED, PLAIN},
        widgets::plot::Plot,
    },
    figure::{Chart, Figure, Ruler, Series, Unit, bins::Extent, lenses::Mode},
    language::{t, text},
    number,
    question::sweep::Sweep,
    report::{
        blocks::FULL,
        chart::{PoolSheet, Sheet},
    },
};

/// The rows of the screen that are not for ridges, and the least that a ridge gets on average.
const OTHER_ROWS: usize = 9;
const RIDGE_ROWS: usize = 3;

/// Fewer show no trend, and the rows of more are better spent on height.
const RIDGES: RangeInclusive<usize> = 4..=8;

/// The most bytes of counts in all the ridges. The rest of the budget is left for changing the dice.
const MOST_BYTES: u64 = 512 << 20;

/// The rows under the last ridge: the baseline and its labels.
const AXIS_ROWS: usize = 2;

/// The n of each ridge.
fn ns(sweep: &Sweep, session: &Revealed) -> Range<usize> {
    let rows = usize::from(session.screen().height).saturating_sub(OTHER_ROWS);
    let (fewest, present) = (sweep.fewest() as usize, present(session) as usize);
    let ridges = (rows / RIDGE_ROWS).clamp(*RIDGES.start(), *RIDGES.end());
    let affordable = (MOST_BYTES / session.shown.bytes().max(1)).max(1) as usize;
    let window = centred_window(usize::MAX, ridges.min(affordable), present - fewest);
    fewest + window.start..fewest + window.end
}

pub fn pools(sweep: &Sweep, session: &Revealed) -> impl Iterator<Item = Pool> {
    ns(sweep, session).map_while(|n| sweep.pool(n as u64).ok())
}

/// The shape of each ridge, once it has been counted.
fn shapes<'a>(sweep: &Sweep, session: &'a Revealed) -> Vec<Option<&'a Distribution>> {
    let counted = |pool: Pool| match pool == *session.pool() {
        true => Some(&**session.shown),
        false => session.result(&Count(pool))?.as_deref().ok(),
    };
    pools(sweep, session).map(counted).collect()
}

/// On paper each ridge is a panel, on the same axes.
pub fn sheet(sweep: &Sweep, session: &Revealed) -> Option<Sheet> {
    let pools: Vec<&Distribution> = shapes(sweep, session).into_iter().flatten().collect();
    let chart = Chart::of(&pools, session.wording());
    (!pools.is_empty()).then(|| PoolSheet { panels: true, ..PoolSheet::of(chart) }.sheet())
}

/// How the ridges share the rows of the screen. All are on one scale, so a low one gets fewer.
struct RidgeHeights {
    rows: Vec<usize>,
    /// The height of the tallest bar of all, in eighths of a row.
    tallest: usize,
}

impl RidgeHeights {
    /// The largest scale at which they fit in `room`. Each peak is a share of the tallest.
    fn filling(room: usize, peaks: &[f64]) -> Self {
        let at_scale = |tallest: usize| {
            // An eighth is left free, so that no ridge touches the one above it.
            let rows = |peak: &f64| (peak * tallest as f64).round() as usize / FULL + 1;
            Self { rows: peaks.iter().map(rows).collect(), tallest }
        };
        let mut scales = (0..room * FULL).rev().map(at_scale);
        let mut heights =
            scales.find(|it| it.rows.iter().sum::<usize>() <= room).unwrap_or_else(|| at_scale(0));
        let spare = room.saturating_sub(heights.rows.iter().sum());
        heights.rows.iter_mut().take(spare).for_each(|rows| *rows += 1);
        heights
    }
}

pub fn draw(sweep: &Sweep, session: &Revealed, canvas: &mut Canvas, mut area: Rect) {
    let (wording, ns, present) = (canvas.wording, ns(sweep, session), present(session) as usize);
    let shapes = shapes(sweep, session);
    let known = || shapes.iter().copied().flatten();

    let facts = |of: &Distribution| {
        let summary = of.summary();
        [&summary.moments.mean, &summary.sd].map(number::brief)
    };
    let titles = [t!(wording, "mean"), t!(wording, "sweep-sd")];
    let widest = known().flat_map(facts).chain(titles.clone()).map(|it| text::width(&it)).max();
    let cell = widest.unwrap_or(0) + 2;
    let row_of = |cells: [String; 2]| cells.map(|it| text::pad_left(&it, cell)).concat();
    let mut table = area.take_right(if usize::from(area.width) >= 7 * cell { 2 * cell } else { 0 });
    let digits = (ns.end - 1).to_string().len();
    let name_of = |marker, n: String| format!("{marker} {n:>digits$}");
    let mut names = area.take_left(digits + 3);

    let rows = usize::from(area.height).saturating_sub(AXIS_ROWS);
    // Where not all fit, the present one must.
    let in_view = centred_window(shapes.len(), rows, present - ns.start);
    let axis = Plot::bare(area);
    let ruler = Ruler::over(&Extent::of(session.shown, known()), None, axis.room());
    axis.draw(&Figure::over(&ruler, wording), canvas);
    let series = |of| Series::chances(of, Mode::Exactly, &ruler, &Unit::Percent, 0.0);
    let peak =
        |of| series(of).columns.iter().map(|it| it.value.max(it.greatest)).fold(0.0, f64::max);
    let tallest = known().map(peak).fold(f64::MIN_POSITIVE, f64::max);
    let peaks =
        shapes[in_view.clone()].iter().map(|shape| shape.map_or(1.0, |of| peak(of) / tallest));
    let heights = RidgeHeights::filling(rows, &peaks.collect::<Vec<_>>());
    if heights.rows.first().is_some_and(|&rows| rows > 1) {
        canvas.line(names, &[span(name_of(" ", t!(wording, "sweep-n")), MUTED)]);
        canvas.line(table, &[span(row_of(titles), MUTED)]);
    }

    for ((n, shape), &rows) in ns.zip(&shapes).skip(in_view.start).zip(&heights.rows) {
        let [mut name, ridge, mut row] =
            [&mut names, &mut area, &mut table].map(|it| it.take_top(rows));
        canvas.clickable(name.union(ridge).union(row), Target::Item(n));
        let (marker, style) = if n == present { ("▶", ACCENT.bold()) } else { (" ", PLAIN) };
        canvas.line(name.take_bottom(1), &[span(name_of(marker, n.to_string()), style)]);
        let mut figure = Figure::blank(ruler.room);
        figure.y.unit = Unit::UpTo(tallest * (rows * FULL) as f64 / heights.tallest.max(1) as f64);
        if let Some(shape) = shape {
            canvas.line(row.take_bottom(1), &[span(row_of(facts(shape)), style)]);
            let mut series = series(shape);
            series.columns.iter_mut().for_each(|column| column.lit = f64::from(n == present));
            figure.add_bars(series, None, wording);
        }
        Plot::bare(ridge).draw_on_a_line(&figure, canvas);
    }
}
