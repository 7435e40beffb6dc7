//! One line of text that is being typed.

use std::ops::Range;

use crossterm::event::KeyEvent;
use ratatui::{
    layout::{Position, Rect},
    style::Style,
};
use tui_input::{Input, InputRequest, backend::crossterm::to_input_request};

use crate::{
    dice::MAX_NOTATION,
    explorer::{
        canvas::{Canvas, span},
        event::AppEvent,
        layout::TakeFromEdge,
        theme::{BAD, KEY},
    },
    language::text,
};

#[derive(Default)]
pub struct TypedLine(Input);

impl TypedLine {
    /// With the caret at its end.
    pub fn new(text: String) -> Self {
        Self(Input::new(text))
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    pub fn edit(&mut self, event: &AppEvent) {
        match event {
            AppEvent::Paste(pasted) => self.paste(pasted),
            AppEvent::Key(event) => self.press(*event),
            _ => {}
        }
    }

    pub fn drop_first_character(&mut self) {
        let caret = self.0.cursor().saturating_sub(1);
        self.0 = Input::new(self.text().chars().skip(1).collect()).with_cursor(caret);
    }

    fn press(&mut self, event: KeyEvent) {
        match to_input_request(&crossterm::event::Event::Key(event)) {
            Some(InputRequest::InsertChar(_)) if self.0.value().len() > MAX_NOTATION => {}
            // A paste may arrive as keys, and the library would walk the whole text for each.
            Some(InputRequest::InsertChar(c))
                if self.0.cursor() == self.0.value().chars().count() =>
            {
                let mut text = String::from(std::mem::take(&mut self.0));
                text.push(c);
                self.0 = Input::new(text);
            }
            Some(request) => _ = self.0.handle(request),
            None => {}
        }
    }

    /// The text before the caret, and after it.
    fn halves(&self) -> (&str, &str) {
        let value = self.0.value();
        value.split_at(value.char_indices().nth(self.0.cursor()).map_or(value.len(), |(at, _)| at))
    }

    /// The field stops growing just past the limit, so text that was cut is always refused.
    pub fn paste(&mut self, pasted: &str) {
        let (before, after) = self.halves();
        let room = (MAX_NOTATION + 1).saturating_sub(self.0.value().len());
        let pasted: String = text::printable(pasted).chars().take(room).collect();
        let caret = self.0.cursor() + pasted.chars().count();
        self.0 = Input::new(format!("{before}{pasted}{after}")).with_cursor(caret);
    }

    /// The text, scrolled to the caret, with the bytes at `fault` marked on the row below.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, style: Style, fault: Range<usize>) {
        canvas.line(area.take_left(2), &[span("› ", KEY)]);
        let (wording, value, room) = (canvas.wording, self.0.value(), usize::from(area.width));
        let caret = self.halves().0.len();
        let fits = |&start: &usize| wording.width(&value[start..caret]) < room;
        let starts = value[..caret].char_indices().rev().take(room).map(|(start, _)| start);
        let start = starts.take_while(fits).last().unwrap_or(caret);
        let visible: String = value[start..].chars().take(room).collect();
        canvas.put(area, 0, 0, &visible, style);

        let column =
            |at: usize| wording.width(&value[start..at.clamp(start, start + visible.len())]);
        if fault.end > 0 && fault.end >= start {
            let marks = "^".repeat((column(fault.end) - column(fault.start)).max(1));
            canvas.put(area, column(fault.start), 1, &marks, BAD);
        }
        canvas.drawn.caret =
            (!area.is_empty()).then(|| Position::new(area.x + column(caret) as u16, area.y));
    }
}
