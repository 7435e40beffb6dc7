//! The Recurrence view: the row for n − 1 dice above the row for n, and the window between them.

mod written;

use std::{ops::RangeInclusive, time::Duration};

use ratatui::layout::Rect;

use self::written::Addition;
use super::{Act, FRAME, Keys, PLAY, View, on};
use crate::{
    dice::Group,
    distribution::{
        Distribution,
        bins::{Bins, Extent, Fit, union},
        lenses::Mode,
    },
    explorer::{
        canvas::{Canvas, span},
        cut::Cut,
        jobs::{Job, tasks::Count},
        keys::Binding,
        session::Session,
        theme::STRONG,
        widgets::{histogram::Histogram, ruler::Ruler},
    },
    language::t,
    lesson::ViewId,
    report::short_name,
};

/// How long the window takes to cross a row, unless that would be too slow or too fast to follow.
const CROSSING: Duration = Duration::from_secs(10);
const SLOWEST: Duration = Duration::from_millis(700);

pub struct RecurrenceView;

impl Keys for RecurrenceView {
    fn table(&self, session: &Session) -> Vec<Binding<Act<Self>>> {
        let slide = on(&[PLAY], "key-slide", "hint-slide", |_, session| {
            session.point_at(*sweep(&session.shown).start());
            session.playing = true;
        });
        Vec::from_iter(row_before(session).map(|_| slide))
    }
}

/// The sums that playing passes over: all of a short row, and the bulk of a long one.
fn sweep(distribution: &Distribution) -> RangeInclusive<i64> {
    let extent = Extent::of(distribution, []);
    if distribution.sum_count() <= 100 { extent.all } else { extent.wanted }
}

/// The count of the same dice with one fewer.
fn row_before(session: &Session) -> Option<Count> {
    Some(Count(session.shown.pool().peel()?.0))
}

/// The previous row, and the die that is added to it.
fn step(session: &Session) -> Option<(&Distribution, &Group)> {
    let previous = session.results.get(&row_before(session)?)?.as_ref().ok()?;
    Some((previous, session.shown.pool().peel()?.1))
}

impl View for RecurrenceView {
    fn id(&self) -> ViewId {
        ViewId::Recurrence
    }

    fn jobs(&self, session: &Session) -> Vec<Job> {
        // While new dice are counted, the old picture is not worth a third large row.
        let crowded = session.is_counting() && session.pin.is_some();
        Vec::from_iter(row_before(session).filter(|_| !crowded).map(Job::new))
    }

    fn tick(&mut self, session: &mut Session) {
        session.move_cursor(1);
        session.playing = session.sum() < *sweep(&session.shown).end();
    }

    fn pace(&self, session: &Session) -> Duration {
        let sums = session.shown.sums_in(sweep(&session.shown)).len();
        CROSSING.div_f64(sums.max(1) as f64).clamp(FRAME, SLOWEST)
    }

    fn numbers(&self, session: &Session) -> Vec<(String, String)> {
        step(session).map_or_else(Vec::new, |(previous, group)| {
            Addition::new(session, previous, group).numbers()
        })
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let wording = canvas.wording;
        let Some((previous, group)) = step(session) else {
            let (headline, advice) = match row_before(session).map(|row| session.results.get(&row))
            {
                None => (t!(wording, "no-recurrence"), t!(wording, "no-recurrence-advice")),
                Some(Some(Err(refused))) => (refused.in_words(wording), String::new()),
                _ => (t!(wording, "counting"), String::new()),
            };
            return canvas.explain(area, &headline, &advice);
        };
        Addition::new(session, previous, group).draw(session, canvas, &mut area);

        let [a, b] = [group.die.lowest(), group.die.highest()]
            .map(|face| session.sum() - group.signed(face));
        let window = a.min(b)..=a.max(b);
        let ruler = ruler(session, previous, &window, area.width.into());
        let mut upper = Histogram::of(previous, Mode::Exactly, &ruler, 0);
        for run in group.die.runs() {
            let [a, b] = [run.low, run.high].map(|face| session.sum() - group.signed(face));
            upper.bars.iter_mut().filter(|bar| bar.slot.meets(&(a.min(b)..=a.max(b)))).for_each(
                |bar| {
                    bar.shaded = 1.0;
                    if !bar.height.is_finite() && ruler.bins.size == 1 {
                        bar.label = "0".into();
                    }
                },
            );
        }
        let mut lower = Histogram::of(&session.shown, Mode::Exactly, &ruler, 0);
        lower.point_at(session);

        let dice = session.shown.pool().dice();
        let notes: String = ruler.notes(wording).map(|note| format!(" · {note}")).collect();
        let name = |of: &Distribution| {
            if of.pool().dice() == 0 {
                t!(wording, "no-dice")
            } else {
                short_name(of.pool(), 20, wording)
            }
        };
        let mut top = area.take_top(usize::from(area.height) / 2);
        let width = f64::from(area.width);
        // Where the words don't fit, the name of the row has to do.
        let title = |words: String, dice: u64, notes: &str, room: f64| {
            let fits = (wording.width(&words) + wording.width(notes)) as f64 <= room;
            [span(if fits { words } else { format!("f({dice},s)") } + notes, STRONG)]
        };
        let above = t!(wording, "row-above", dice = dice - 1, pool = name(previous));
        canvas.line(top.take_top(1), &title(above, dice - 1, &notes, width));
        if area.height < 9 {
            upper.ticks.clear();
        }
        upper.draw(canvas, top);

        // The lower title shares the link's row, on whichever side the link leaves free.
        let link = area.take_top(1);
        let linked = union(&window, &(session.sum()..=session.sum()));
        let [left, right] = [linked.start(), linked.end()].map(|&sum| ruler.place(sum.into(), 0.0));
        let below = t!(wording, "row-below", dice = dice, pool = name(&session.shown));
        let below = title(below, dice, "", left.max(width - right) - 2.0);
        if left >= canvas.width(&below) as f64 + 2.0 {
            canvas.line(link, &below);
        } else {
            canvas.right(link, &below);
        }
        draw_link(canvas, link, &ruler, &window, session.sum());
        lower.draw(canvas, area);
    }
}

/// One axis for both rows, with a bar for each sum unless the window itself would not fit.
fn ruler(
    session: &Session,
    previous: &Distribution,
    window: &RangeInclusive<i64>,
    columns: usize,
) -> Ruler {
    let focus = union(window, &(session.sum()..=session.sum()));
    let mut extent = Extent::of(&session.shown, [previous]);
    // The window hangs over the edge of the row, and the cells there are part of the picture.
    let step = extent.step;
    let points = |sums: &RangeInclusive<i64>| ((sums.end() - sums.start()) / step) as usize + 1;
    let overhang = window.end() - window.start();
    let padded =
        union(&extent.all, &(previous.lowest() - overhang..=previous.highest() + overhang));
    if points(&padded) <= columns / 3 {
        (extent.all, extent.wanted) = (padded.clone(), padded);
    }
    let mut fit = Bins::fit(&extent, columns);
    if fit.bins.size > 1 && points(&focus) < columns {
        let middle = session.shown.likeliest();
        let (bins, _) = Bins::over(&(middle..=middle), extent.step, 1);
        fit = Fit { bins: bins.shifted(-(columns as i128) / 2), count: columns, width: 1 };
    }
    Ruler::fitted(fit.showing(*focus.start()).showing(*focus.end()).showing(session.sum()), columns)
}

/// A bracket under the window, with a line down to the cursor.
fn draw_link(
    canvas: &mut Canvas,
    area: Rect,
    ruler: &Ruler,
    window: &RangeInclusive<i64>,
    sum: i64,
) {
    let slots = ruler.slots();
    let mut lit = slots.iter().filter(|slot| slot.meets(window)).map(|slot| slot.middle());
    let (Some(first), Some(cursor)) =
        (lit.next(), slots.iter().find(|slot| slot.sums.contains(&sum)))
    else {
        return;
    };
    let (last, cursor) = (lit.next_back().unwrap_or(first), cursor.middle());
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
        canvas.put(area, column, 0, glyph, canvas.theme.asked.bold());
    }
}
