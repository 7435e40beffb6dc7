//! The answer array, with every wrong entry marked.

use ratatui::layout::Rect;

use super::cells::{NAMES, lit_sum};
use crate::{
    explorer::{
        canvas::{Canvas, span},
        layout::{TakeFromEdge, centred_window},
        session::Revealed,
        theme::{ACCENT, BAD, MUTED, PLAIN},
    },
    language::text,
    number,
    trace::Stepper,
};

/// The columns of an entry: its mark, a sign, `0.02778` and a comma.
const ENTRY: usize = 10;
const BRACKETS: usize = 3;

/// `answer [0.02778, …]`, wrapped, and scrolled to the entry that matters.
pub fn draw(stepper: &Stepper, session: &Revealed, canvas: &mut Canvas, mut area: Rect) {
    let (machine, length) = (stepper.machine(), stepper.machine().answer.len());
    canvas.put(area.take_left(NAMES), 0, 0, "answer", PLAIN);
    if length == 0 {
        return canvas.line(area, &[span("[]", MUTED)]);
    }
    // In a wrong program, the lit sum may have no entry.
    let lit = lit_sum(stepper, session).filter(|&sum| sum >= machine.dice);
    let current = lit.map(|sum| machine.answer_index(sum));
    let per_row = (usize::from(area.width).saturating_sub(BRACKETS) / ENTRY).max(1);
    let shown = centred_window(length, per_row * usize::from(area.height), current.unwrap_or(0));
    for first in shown.clone().step_by(per_row) {
        let opening = match first {
            0 => "[",
            _ if first == shown.start => "…",
            _ => " ",
        };
        let mut line = vec![span(opening, MUTED)];
        for index in first..shown.end.min(first + per_row) {
            let (mark, style) =
                if machine.is_wrong_entry(index) { ("✗", BAD) } else { ("", PLAIN) };
            let style =
                if Some(index) == current { ACCENT.patch(style).underlined() } else { style };
            let entry = format!("{mark}{}", number::answer_entry(&machine.answer[index]));
            let after = match index + 1 {
                next if next == length => " ]",
                next if next == shown.end => ", …",
                _ => ",",
            };
            let indent = " ".repeat((ENTRY - 1).saturating_sub(text::width(&entry)));
            line.extend([span(indent, PLAIN), span(entry, style), span(after, MUTED)]);
        }
        canvas.line(area.take_top(1), &line);
    }
}
