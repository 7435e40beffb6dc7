//! The shapes for 1, 2, 4, 8… dice, one under another, on one axis and one scale.

use std::iter::successors;

use ratatui::layout::Rect;

use super::present;
use crate::{
    dice::Pool,
    distribution::Distribution,
    explorer::{
        canvas::{Canvas, Target},
        jobs::tasks::Count,
        layout::TakeFromEdge,
        session::Revealed,
        theme::{ACCENT, MUTED, PLAIN},
        widgets::plot::Plot,
    },
    figure::{
        Chart, Figure, Shape, Tone, Unit,
        lenses::{Axis, Lenses},
    },
    language::{t, text},
    number,
    question::sweep::Sweep,
    report::{
        blocks::FULL,
        chart::{MAX_PANELS, PoolSheet, Sheet},
    },
};

/// The rows of the screen that are not for ridges.
const OTHER_ROWS: usize = 9;

/// The ridges before the last hold less than twice its counts. Past so many bytes in that one, the
/// rest of the budget is left for changing the dice.
const MOST_BYTES: u64 = 256 << 20;

/// The rows under the last ridge: the baseline and its labels.
const AXIS_ROWS: usize = 2;

/// The n of each ridge. Where doubling would make too many, n grows by a higher power of two.
fn ns(fewest: u64, session: &Revealed) -> Vec<u64> {
    let rows = usize::from(session.screen.height).saturating_sub(OTHER_ROWS);
    let present = present(session);
    let growing = |bits: u32| {
        let powers = successors(Some(1u64), |n| n.checked_mul(1 << bits));
        let between = powers.skip_while(|n| *n <= fewest);
        let before = [fewest].into_iter().chain(between).take_while(|n| *n < present);
        before.chain([present]).collect::<Vec<_>>()
    };
    let fitting = (1..u64::BITS).map(growing).find(|ns| ns.len() <= rows.min(MAX_PANELS));
    fitting.filter(|_| session.shown.bytes() <= MOST_BYTES).unwrap_or(vec![present])
}

pub fn pools(session: &Revealed) -> impl Iterator<Item = Pool> {
    let sweep = Sweep::new(session.pool(), None);
    ns(sweep.fewest(), session).into_iter().filter_map(move |n| sweep.pool(n).ok())
}

/// The shapes that have been counted. That of the dice on screen always has.
fn shapes<'a>(session: &'a Revealed) -> Vec<&'a Distribution> {
    let earlier = pools(session).filter(|pool| pool != session.pool());
    let counted = earlier.filter_map(|pool| session.result(&Count(pool))?.as_deref().ok());
    counted.chain([&**session.shown]).collect()
}

fn chart<'a>(shapes: &'a [&'a Distribution], axis: Axis, session: &Revealed) -> Chart<'a> {
    Chart { lenses: Lenses { axis, ..Lenses::default() }, ..Chart::of(shapes, session.wording()) }
}

/// On paper each ridge is a panel, on the same axes.
pub fn sheet(axis: Axis, session: &Revealed) -> Sheet {
    let shapes = shapes(session);
    PoolSheet { chart: chart(&shapes, axis, session), question: None, panels: true, size: None }
        .sheet()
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

pub fn draw(axis: Axis, session: &Revealed, canvas: &mut Canvas, mut area: Rect) {
    let (wording, shapes) = (canvas.wording, shapes(session));
    let title = if axis == Axis::Fitted { "trend-title-ridges" } else { "trend-title-settling" };
    canvas.aside(t!(wording, title), PLAIN);
    if session.question().is_none() && !canvas.is_typing {
        canvas.aside(t!(wording, "trend-invite-short"), MUTED);
    }
    let facts = |of: &Distribution| {
        let summary = of.summary();
        [&summary.moments.mean, &summary.sd].map(number::brief)
    };
    let titles = [t!(wording, "mean"), t!(wording, "sweep-sd")];
    let cells = shapes.iter().flat_map(|of| facts(of)).chain(titles.clone());
    let cell = cells.map(|it| text::width(&it)).max().unwrap_or(0) + 2;
    let row_of = |cells: [String; 2]| cells.map(|it| text::pad_left(&it, cell)).concat();
    let mut table = area.take_right(if usize::from(area.width) >= 7 * cell { 2 * cell } else { 0 });
    let digits = present(session).to_string().len();
    let name_of = |marker, n: String| format!("{marker} {n:>digits$}");
    let mut names = area.take_left(digits + 3);

    let mut ridges = chart(&shapes, axis, session).panels(Plot::bare(area).room());
    let mut bare = Figure::blank(ridges[0].x.room);
    bare.x.ticks = ridges[0].x.ticks.clone();
    Plot::bare(area).draw(&bare, canvas);
    let peaks: Vec<f64> = ridges.iter().map(peak).collect();
    let tallest = peaks.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let shares: Vec<f64> = peaks.iter().map(|peak| peak / tallest).collect();
    let heights =
        RidgeHeights::filling(usize::from(area.height).saturating_sub(AXIS_ROWS), &shares);
    if heights.rows.first().is_some_and(|&rows| rows > 1) {
        canvas.text(names, name_of(" ", t!(wording, "sweep-n")), MUTED);
        canvas.text(table, row_of(titles), MUTED);
    }

    for ((of, figure), &rows) in shapes.iter().zip(&mut ridges).zip(&heights.rows) {
        let [mut name, ridge, mut row] =
            [&mut names, &mut area, &mut table].map(|it| it.take_top(rows));
        let n = of.pool().first().count;
        canvas.clickable(name.union(ridge).union(row), Target::Item(n as usize));
        let is_present = n == present(session);
        let (marker, style) = if is_present { ("▶", ACCENT.bold()) } else { (" ", PLAIN) };
        canvas.text(name.take_bottom(1), name_of(marker, n.to_string()), style);
        canvas.text(row.take_bottom(1), row_of(facts(of)), style);
        figure.y.unit = Unit::UpTo(tallest * (rows * FULL) as f64 / heights.tallest.max(1) as f64);
        figure.layers.retain(|layer| matches!(layer.shape, Shape::Bars(_)));
        for layer in figure.layers.iter_mut().filter(|_| is_present) {
            layer.tone = if layer.tone == Tone::Subject { Tone::Lit } else { Tone::PaleLit };
        }
        Plot::bare(ridge).draw_on_a_line(figure, canvas);
    }
}

/// The top of the tallest bar.
fn peak(figure: &Figure) -> f64 {
    let bars = figure.layers.iter().flat_map(|layer| match &layer.shape {
        Shape::Bars(bars) => &bars[..],
        _ => &[],
    });
    bars.map(|bar| bar.top).fold(0.0, f64::max)
}
