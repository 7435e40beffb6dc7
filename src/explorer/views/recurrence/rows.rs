//! The two rows as figures on one axis, and the bracket that links them.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use crate::{
    dice::DiceGroup,
    distribution::Distribution,
    explorer::{canvas::Canvas, session::Revealed, theme::ACCENT},
    figure::{
        Figure, Room, Ruler, Series, Shape, Tone,
        bins::{BarLayout, Bins, Extent, union},
    },
    language::t,
    report::{NAME_IN_A_LEGEND, short_name},
};

/// The sums of the row before from which faces `low` to `high` of the last die make `sum`.
fn sources(sum: i64, group: &DiceGroup, low: i64, high: i64) -> RangeInclusive<i64> {
    let [a, b] = [low, high].map(|face| sum - group.signed(face));
    a.min(b)..=a.max(b)
}

/// The row before, with the window lit, and the row on screen. Each is titled.
pub fn figures(
    session: &Revealed,
    previous: &Distribution,
    group: &DiceGroup,
    room: Room,
) -> [Figure; 2] {
    let (wording, sum) = (session.wording(), session.sum());
    let window = sources(sum, group, group.die.lowest(), group.die.highest());
    let window = *window.start().max(&previous.lowest())..=*window.end().min(&previous.highest());
    let ruler = ruler(session, previous, &window, room);
    let [mut upper, mut lower] =
        [(previous, "row-above"), (session.shown, "row-below")].map(|(of, id)| {
            let mut figure = Figure::over(&ruler, wording);
            figure.hold_peak_of(of);
            // Each axis names only the sums that its own dice can make.
            figure.x.ticks = ruler.ticks_where(|sum| of.is_possible(sum));
            let dice = of.pool().dice();
            let pool = if dice == 0 {
                t!(wording, "no-dice")
            } else {
                short_name(of.pool(), NAME_IN_A_LEGEND, wording)
            };
            figure.y.title = t!(wording, id, dice = dice, pool = pool);
            figure
        });
    let mut before = Series::counted(previous, &ruler);
    for run in group.die.runs() {
        before.light(&sources(sum, group, run.low, run.high), |sums| {
            previous.probability(sums).to_f64()
        });
    }
    before.columns.iter_mut().filter(|it| !it.value.is_finite()).for_each(|it| it.lit = 0.0);
    upper.add_bars(before, None, wording);
    lower.point_at(sum, sum);
    lower.add_bars(Series::counted(session.shown, &ruler), None, wording);
    [upper, lower]
}

/// One axis for both rows, with a bar for each sum unless the window itself would not fit.
fn ruler(
    session: &Revealed,
    previous: &Distribution,
    window: &RangeInclusive<i64>,
    room: Room,
) -> Ruler {
    let focus = union(window, &(session.sum()..=session.sum()));
    let extent = Extent::of(session.shown, [previous]);
    let mut fit = Bins::fit(&extent, room.columns);
    if fit.bins.size > 1
        && (((focus.end() - focus.start()) / extent.step) as usize) + 1 < room.columns
    {
        let (bins, _) =
            Bins::over(&(session.shown.likeliest()..=session.shown.likeliest()), extent.step, 1);
        fit = BarLayout { bins: bins.shifted(-(room.columns as i128) / 2), count: room.columns };
    }
    Ruler::fitted(fit.showing(*focus.start()).showing(*focus.end()).showing(session.sum()), room)
}

/// A bracket under the window, with a line down to the cursor. Gives the columns that it spans.
pub fn draw_link(
    upper: &Figure,
    sum: i64,
    canvas: &mut Canvas,
    area: Rect,
) -> Option<RangeInclusive<usize>> {
    let is_lit = |layer: &&crate::figure::Layer| layer.tone == Tone::Lit;
    let Shape::Bars(bars) = &upper.layers.iter().find(is_lit)?.shape else { return None };
    let mut lit = bars.iter().map(|bar| bar.place.start.midpoint(bar.place.end) as usize);
    let first = lit.next()?;
    let last = lit.next_back().unwrap_or(first);
    let cursor = upper.x.ruler.as_ref()?.middle_of(sum) as usize;
    let (start, end) = (first.min(cursor), last.max(cursor));
    for column in start..=end {
        let (up, down) = (column == first || column == last, column == cursor);
        let glyph = match (up, down, column > start, column < end) {
            (true, true, true, true) => "┼",
            (true, true, true, false) => "┤",
            (true, true, false, true) => "├",
            (true, true, false, false) => "│",
            (true, false, true, true) => "┴",
            (true, false, true, false) => "╯",
            (true, false, false, _) => "╰",
            (false, true, true, true) => "┬",
            (false, true, true, false) => "╮",
            (false, true, false, _) => "╭",
            (false, false, ..) => "─",
        };
        canvas.put(area, column, 0, glyph, ACCENT);
    }
    Some(start..=end)
}
