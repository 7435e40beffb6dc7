//! What the fields for dice and for questions share: a line of text that is being typed, in a frame
//! with what it means and a list.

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
        canvas::{Canvas, Target, span},
        event::AppEvent,
        layout::TakeFromEdge,
        theme::{BAD, KEY, MUTED, PLAIN, marker},
    },
    language::{t, text},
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
    fn draw(&self, canvas: &mut Canvas, mut area: Rect, style: Style, fault: Range<usize>) {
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

/// What a field says under its text.
#[derive(Default)]
pub struct Feedback {
    pub words: String,
    pub style: Style,
    /// The bytes of the text that are at fault.
    pub fault: Range<usize>,
}

impl Feedback {
    pub fn good(meaning: String) -> Self {
        Self { words: format!("✓ {meaning}"), ..Self::default() }
    }

    /// Half-typed text is usually a mistake, so it turns red only once Enter `was_refused`.
    pub fn bad(words: String, fault: Range<usize>, was_refused: bool) -> Self {
        Self { words, style: if was_refused { BAD } else { PLAIN }, fault }
    }
}

/// A field as it is drawn, at the foot of the screen.
pub struct Form<'a> {
    pub title: &'static str,
    pub line: &'a TypedLine,
    pub style: Style,
    pub feedback: Feedback,
    /// The name of each entry, which may be empty, and its words.
    pub list: Vec<(String, String)>,
    pub lit: Option<usize>,
}

impl Form<'_> {
    /// It takes so many `rows`, or more if its feedback needs them.
    pub fn draw(self, rows: usize, canvas: &mut Canvas, mut area: Rect) {
        let Feedback { words, style, fault } = &self.feedback;
        // The row under the text is for marking a fault. Without one, the list may have it.
        let text_rows = if fault.end > 0 || self.list.is_empty() { 2 } else { 1 };
        let word_rows = canvas.wrap(words, area.width.saturating_sub(4)).len().max(1);
        let place = area.take_bottom(rows.max(2 + text_rows + word_rows + self.list.len().min(1)));
        let mut inside = canvas.frame(place, &t!(canvas.wording, self.title), KEY);
        self.line.draw(canvas, inside.take_top(text_rows), self.style, fault.clone());
        canvas.paragraph(&mut inside.take_top(word_rows), words, *style);

        // Every line of the list, with its entry. The last line of the lit one is kept in view.
        let mut lines = Vec::new();
        for (index, (name, words)) in self.list.iter().enumerate() {
            let (marker, style) = marker(self.lit == Some(index));
            let mut start = format!("{marker}{name}");
            let indent = text::width(&start);
            let quiet = if self.lit == Some(index) { PLAIN } else { MUTED };
            for words in canvas.wrap(words, inside.width.saturating_sub(indent as u16)) {
                let start = span(std::mem::replace(&mut start, " ".repeat(indent)), style);
                lines.push((
                    index,
                    [start, span(words, if name.is_empty() { style } else { quiet })],
                ));
            }
        }
        let lit_end = lines.partition_point(|(index, _)| Some(*index) <= self.lit);
        let lines = &lines[lit_end.saturating_sub(inside.height.into())..];
        for ((index, line), row) in lines.iter().zip(inside.rows()) {
            canvas.line(row, line);
            canvas.clickable(row, Target::Item(*index));
        }
        if lines.len() > inside.height.into() {
            canvas.frame_note(place, "go-on-more");
        }
    }
}
