//! The tree of a recursion's calls, with a row for each number of dice, and the counts of calls.
//!
//! A call has its own calls under it while they fit there. Where they don't, the next row has only
//! those of the latest caller, across the whole width. That leaves the present path and its siblings.

use std::ptr;

use dashu_int::UBig;
use ratatui::{layout::Rect, style::Style};

use crate::{
    explorer::{
        canvas::{Canvas, span},
        layout::{TakeFromEdge, window},
        theme::{ACCENT, BAD, GOOD, LIT_TILE, MUTED, PLAIN, STRONG},
    },
    language::{t, text},
    number,
    trace::{Call, CallKind, Machine, Method, Program},
};

/// The most columns for what a call returned.
const VALUE: usize = 7;
/// The columns of n, and the most of a count, in the table of calls.
const DICE: usize = 4;
const COUNT: usize = 15;

/// A call, and the columns that are its own.
#[derive(Clone, Copy)]
struct Placed<'a> {
    call: &'a Call,
    left: usize,
    width: usize,
    /// The middle column of its caller.
    under: usize,
    /// Whether its caller has earlier calls, for which there is no room.
    hides_earlier: bool,
}

impl<'a> Placed<'a> {
    fn middle(self) -> usize {
        self.left + self.width / 2
    }

    /// Its own calls, in `width` columns from `left`. If too few of the `slots` fit, the latest do.
    fn children(self, left: usize, width: usize, slots: usize) -> impl Iterator<Item = Self> {
        let children = &self.call.children;
        let (each, left) = (width / slots, left + width % slots / 2);
        let hidden = children.len().saturating_sub(slots);
        children[hidden..].iter().enumerate().map(move |(slot, call)| Self {
            call,
            left: left + slot * each,
            width: each,
            under: self.middle(),
            hides_earlier: hidden > 0,
        })
    }
}

/// The mark before a call, and its style. Neither depends on colour alone.
pub fn mark(kind: CallKind) -> (&'static str, Style) {
    match kind {
        CallKind::Repeated => ("◆", BAD),
        CallKind::Remembered => ("✓", GOOD),
        CallKind::OutOfReach => ("", MUTED),
        CallKind::NoDice | CallKind::First => ("", PLAIN),
    }
}

/// `ways(2,7)=6`, and then shorter forms of it.
fn labels(call: &Call) -> [String; 3] {
    let value = call.value.as_ref().map(|value| number::integer(value, VALUE));
    let result = value.as_ref().map(|value| format!("={value}")).unwrap_or_default();
    let short = format!("({},{}){result}", call.dice, call.sum);
    [format!("ways{short}"), short, value.unwrap_or_default()]
}

/// The columns that any call for so many dice needs, with its mark. With no dice, 0 or 1 will do.
fn least_width(dice: usize, sides: usize) -> usize {
    let Some(others) = dice.checked_sub(1) else { return 2 };
    let value = number::count(&UBig::from(sides).pow(others), VALUE);
    format!(" ({dice},{})={value}", (dice + 1) * sides).len()
}

/// The calls that are shown in each row, from the root down.
fn rows(machine: &Machine, width: usize) -> Vec<Vec<Placed<'_>>> {
    let Program { dice, sides, .. } = machine.program;
    let root = machine.tree.root.iter();
    let root = root.map(|call| Placed { call, left: 0, width, under: 0, hides_earlier: false });
    let mut rows: Vec<Vec<Placed>> = vec![root.collect()];
    for dice in (0..dice).rev() {
        let least = least_width(dice, sides);
        let callers = rows[rows.len() - 1].iter().filter(|it| !it.call.children.is_empty());
        let row = match callers.clone().next_back() {
            Some(latest) if latest.width < least * sides => {
                latest.children(0, width, (width / least).clamp(1, sides)).collect()
            }
            _ => callers.flat_map(|it| it.children(it.left, it.width, sides)).collect(),
        };
        rows.push(row);
    }
    rows
}

/// A short `area` has the root, the present call, and as many of its callers as fit.
pub fn draw(machine: &Machine, canvas: &mut Canvas, mut area: Rect) {
    let Some(present) = machine.tree.present() else { return };
    let rows = rows(machine, area.width.into());
    let (room, depth) = (usize::from(area.height).div_ceil(2), machine.program.dice - present.dice);
    let shown = window(rows.len(), room, depth, room.saturating_sub(1));
    let skips = shown.start > 0 && room > 2;
    for (index, row) in rows[shown].iter().enumerate() {
        let row = if index == 0 && skips { &rows[0] } else { row };
        let line = area.take_top(index.min(1));
        if index == 1 && skips {
            canvas.centred(line, &[span("…", MUTED)]);
        } else {
            row.chunk_by(|a, b| a.under == b.under).for_each(|it| draw_branches(it, canvas, line));
        }
        let line = area.take_top(1);
        let fits = |form: &usize| row.iter().all(|it| labels(it.call)[*form].len() < it.width);
        let form = (0..2).find(fits).unwrap_or(2);
        for placed in row {
            let is_present = ptr::eq(placed.call, present);
            let (mark, style) = if is_present { ("▶", LIT_TILE) } else { mark(placed.call.kind) };
            let label = &labels(placed.call)[form];
            let column = placed.middle().saturating_sub(label.len() / 2 + text::width(mark));
            canvas.put(line, column.max(placed.left), 0, &format!("{mark}{label}"), style);
        }
    }
}

/// The lines from one caller down to its calls.
fn draw_branches(siblings: &[Placed], canvas: &mut Canvas, line: Rect) {
    let caller = siblings[0].under;
    let first = if siblings[0].hides_earlier { 0 } else { caller.min(siblings[0].middle()) };
    let last = caller.max(siblings[siblings.len() - 1].middle());
    let piece = |column: usize| {
        let [at_first, between, at_last] =
            match (column == caller, siblings.iter().any(|it| it.middle() == column)) {
                _ if first == last => ['│'; 3],
                (true, true) => ['├', '┼', '┤'],
                (true, false) => ['╰', '┴', '╯'],
                (false, true) => ['╭', '┬', '╮'],
                (false, false) => ['‹', '─', '─'],
            };
        match column {
            _ if column == first => at_first,
            _ if column == last => at_last,
            _ => between,
        }
    };
    canvas.put(line, first, 0, &(first..=last).map(piece).collect::<String>(), MUTED);
}

/// The calls of a whole run without the memo and with it, for each n up to the present one.
pub fn draw_counts(program: Program, canvas: &mut Canvas, mut area: Rect) {
    let wording = canvas.wording;
    let columns = (usize::from(area.width).saturating_sub(DICE) / 2).min(COUNT);
    let row = |dice: &str, [plain, memo]: [String; 2]| {
        let [plain, memo] = [plain, memo].map(|count| text::pad_left(&count, columns));
        text::pad_left(dice, DICE) + &plain + &memo
    };
    let headings = ["calls-plain", "calls-memo"].map(|id| t!(wording, id));
    canvas.text(area.take_top(1), row("n", headings), MUTED);
    for index in window(program.dice, area.height.into(), program.dice, 0) {
        let dice = index + 1;
        let calls =
            |method| number::count(&Program { dice, method, ..program }.calls(), columns - 2);
        let style = if dice == program.dice { ACCENT.patch(STRONG) } else { PLAIN };
        let line = row(&dice.to_string(), [Method::Recursion, Method::Memo].map(calls));
        canvas.text(area.take_top(1), line, style);
    }
}
