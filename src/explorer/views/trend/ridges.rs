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
        session::{Revealed, Session},
        theme::{ACCENT, BAR, MUTED, PLAIN},
        widgets::plot::{
            self, Plot,
            blocks::{BarPlace, Base, paint_plain},
        },
    },
    figure::{Chart, Figure, Ruler, Series, bins::Extent, lenses::Mode},
    language::{t, text},
    number,
    question::sweep::Sweep,
    report::chart::{PoolSheet, Sheet},
};

/// The rows of the screen that are not for ridges, and those that a ridge wants.
const OTHER_ROWS: usize = 9;
const RIDGE_ROWS: usize = 3;

/// Fewer show no trend, and more are better spent on height.
const RIDGES: RangeInclusive<usize> = 4..=10;

/// The rows under the last ridge: the baseline and its labels.
const AXIS_ROWS: usize = 2;

/// The n of each ridge.
fn ns(sweep: &Sweep, session: &Session) -> Range<usize> {
    let rows = usize::from(session.screen().height).saturating_sub(OTHER_ROWS);
    let (fewest, present) = (sweep.fewest() as usize, present(session) as usize);
    let ridges = (rows / RIDGE_ROWS).clamp(*RIDGES.start(), *RIDGES.end());
    let window = centred_window(usize::MAX, ridges, present - fewest);
    fewest + window.start..fewest + window.end
}

pub fn pools(sweep: &Sweep, session: &Session) -> impl Iterator<Item = Pool> {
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
    let each = (rows / shapes.len().max(1)).max(1);
    // Where not all fit, the present one must.
    let in_view = centred_window(shapes.len(), rows, present - ns.start);
    if each > 1 {
        canvas.line(names, &[span(name_of(" ", t!(wording, "sweep-n")), MUTED)]);
        canvas.line(table, &[span(row_of(titles), MUTED)]);
    }
    let axis = Plot::bare(area.part(0, 0, usize::MAX, each * in_view.len() + AXIS_ROWS));
    let ruler = Ruler::over(&Extent::of(session.shown, known()), None, axis.room());
    let nothing = Series::new(String::new(), &ruler, |_| f64::NEG_INFINITY);
    axis.draw(&Figure::new(ruler.clone(), nothing, wording), canvas);
    let bars = |of| Series::of(of, Mode::Exactly, &ruler).bars;
    let tallest = known().flat_map(bars).map(|bar| bar.height).fold(f64::MIN, f64::max);

    for (n, shape) in ns.zip(&shapes).skip(in_view.start).take(in_view.len()) {
        let [mut name, ridge, mut row] =
            [&mut names, &mut area, &mut table].map(|it| it.take_top(each));
        canvas.clickable(name.union(ridge).union(row), Target::Item(n));
        let (marker, style, ink) =
            if n == present { ("▶", ACCENT.bold(), ACCENT) } else { (" ", PLAIN, BAR) };
        canvas.line(name.take_bottom(1), &[span(name_of(marker, n.to_string()), style)]);
        canvas.put_from_foot(ridge, 0, 0, &"_".repeat(ridge.width.into()), MUTED);
        let Some(shape) = shape else { continue };
        canvas.line(row.take_bottom(1), &[span(row_of(facts(shape)), style)]);
        for bar in bars(shape) {
            // The tallest stops short of the ridge above it.
            let eighths = 10f64.powf(bar.height - tallest) * (each * 7) as f64;
            let columns = plot::solid(&ruler, &bar);
            let eighths = eighths.round() as usize;
            paint_plain(canvas, BarPlace { area: ridge, base: Base::Foot, columns, eighths }, ink);
        }
    }
}
