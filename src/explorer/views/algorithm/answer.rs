//! The answer array.

use ratatui::layout::Rect;

use super::{NAMES, commentary::entry};
use crate::{
    explorer::{
        canvas::{Canvas, span},
        layout::{TakeFromEdge, window},
        session::Session,
        theme::{ACCENT, BAD, MUTED, PLAIN, STRONG},
    },
    language::t,
    trace::{Machine, Place, Stepper},
};

pub fn entries_per_row(machine: &Machine, area: Rect) -> usize {
    let widest =
        machine.answer.iter().map(|value| entry(value).len()).fold("0.00000".len(), usize::max);
    (usize::from(area.width).saturating_sub(NAMES + 3) / (widest + 2)).max(1)
}

/// `ans = [0.02778, …]`, wrapped, and scrolled to the entry that matters.
pub fn draw(stepper: &Stepper, session: &Session, canvas: &mut Canvas, mut area: Rect) {
    let machine = stepper.machine();
    let (len, per_row) = (machine.answer.len(), entries_per_row(machine, area));
    let wrong = match machine.fault.as_ref().map(|fault| fault.place) {
        Some(Place::Answer(index)) => Some(index),
        _ => None,
    };
    let current = if stepper.is_done() {
        machine.answer_index(session.sum() as usize)
    } else {
        len.saturating_sub(1)
    };
    let size = [span(t!(canvas.wording, "answer-length", length = len), MUTED)];
    canvas.put(area.take_left(NAMES), 0, 0, "ans", STRONG);
    if len == 0 {
        return canvas.line(area, &[span("[]", MUTED)]);
    }

    let room = (per_row * usize::from(area.height)).saturating_sub(2).max(1);
    let shown = window(len, room, wrong.unwrap_or(current), (room - 1) / 2);
    let entries: Vec<usize> = shown.clone().collect();
    for (row, indices) in entries.chunks(per_row).enumerate() {
        let mut line = vec![span(
            if row > 0 {
                " "
            } else if shown.start > 0 {
                "[… "
            } else {
                "["
            },
            PLAIN,
        )];
        for &index in indices {
            let (mark, style) = match index {
                _ if Some(index) == wrong => ("✗", BAD.reversed()),
                _ if index == current => ("", ACCENT.bold().underlined()),
                _ => ("", PLAIN),
            };
            let after = if index + 1 == len {
                "]  "
            } else if index + 1 == shown.end {
                ", …]  "
            } else {
                ", "
            };
            line.extend([
                span(format!("{mark}{}", entry(&machine.answer[index])), style),
                span(after, PLAIN),
            ]);
        }
        let place = area.take_top(1);
        canvas.line(place, &line);
        if indices.last() == entries.last() {
            let after = place.part(canvas.width(&line), 0, usize::MAX, 1);
            canvas
                .line(if canvas.width(&size) <= after.width.into() { after } else { area }, &size);
        }
    }
}
