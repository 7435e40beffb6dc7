//! Typing real rolls as they are called out.
//!
//! Some terminals send a paste as typed keys. So a line that is not just sums starts a block,
//! which takes every key until an empty line ends it, and is then read as a paste is.

use std::mem;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Position, Rect};

use super::RollView;
use crate::{
    explorer::{
        canvas::{Canvas, span},
        event::Event,
        keys::Key,
        layout::TakeFromEdge,
        session::Session,
        theme::{BAD, LIT_TILE, MUTED, PLAIN, STRONG},
    },
    language::{t, text},
    tally::impossible,
};

/// Before anything is typed, these keep their usual meaning.
const COMMANDS: &str = "+=-_[];%*@/?sq";
const RECENT: usize = 12;
/// The columns of the field.
const FIELD: usize = 5;

#[derive(Default)]
pub struct Entry {
    line: String,
    block: String,
    /// The last lines that were taken, the newest first.
    recent: Vec<String>,
    /// The lines that were not, which stay in sight however fast the next ones come.
    refused: Vec<String>,
}

impl Entry {
    pub fn is_idle(&self) -> bool {
        self.line.is_empty() && self.block.is_empty()
    }

    pub fn forget_last(&mut self) {
        self.recent.drain(..self.recent.len().min(1));
    }

    pub fn draw(&self, prompt: String, canvas: &mut Canvas, mut area: Rect) {
        let (wording, prompt) = (canvas.wording, [span(format!(" {prompt} "), LIT_TILE)]);
        canvas.line(area.take_left(canvas.width(&prompt)), &prompt);
        area.take_left(1);
        let skipped = self.line.chars().count().saturating_sub(usize::from(area.width) / 4);
        let typed = wording.plain(&self.line.chars().skip(skipped).collect::<String>());
        let field = area.take_left(FIELD.max(text::width(&typed) + 1));
        canvas
            .line(field, &[span(text::pad_right(&typed, field.width.into()), STRONG.underlined())]);
        let caret = Position::new(field.x + text::width(&typed) as u16, field.y);
        canvas.drawn.caret = Some(caret).filter(|caret| field.contains(*caret));
        area.take_left(2);
        let aside = if !self.block.is_empty() {
            span(t!(wording, "entry-block", count = self.block.lines().count()), PLAIN)
        } else if !self.refused.is_empty() {
            span(t!(wording, "entry-refused", lines = self.refused.join(", ")), BAD)
        } else if self.recent.is_empty() {
            span(t!(wording, "entry-invitation"), MUTED)
        } else {
            span(t!(wording, "entry-recent", sums = self.recent.join("  ")), MUTED)
        };
        canvas.line(area, &[aside]);
    }
}

impl RollView {
    /// Takes a key as text, if it is any.
    pub(super) fn type_key(&mut self, event: &Event, key: Key, session: &mut Session) -> bool {
        // No view has these numbers, so they can only be the start of a roll.
        if matches!(key, Key::Char('7'..='9')) {
            self.start_typing(session);
        }
        let Some(entry) = &mut self.entry else { return false };
        match (key, event) {
            (Key::Char('-'), _) if session.shown.lowest() < 0 => entry.line.push('-'),
            (Key::Char(c), _) if entry.is_idle() && COMMANDS.contains(c) => return false,
            (Key::Char(' '), _) if entry.is_idle() => {}
            (Key::Char(_), Event::Key(KeyEvent { code: KeyCode::Char(c), .. })) => {
                entry.line.push(*c)
            }
            (Key::Tab, _) => entry.line.push('\t'),
            (Key::Backspace, _) if !entry.is_idle() => _ = entry.line.pop(),
            (Key::Esc, _) if !entry.is_idle() => (entry.line, entry.block) = Default::default(),
            (Key::Enter, _) => self.end_line(session),
            _ => return false,
        }
        true
    }

    pub(super) fn start_typing(&mut self, session: &mut Session) {
        self.open_record(session);
        self.entry.get_or_insert_default();
    }

    fn end_line(&mut self, session: &mut Session) {
        let Some(entry) = self.entry.as_mut().filter(|entry| !entry.is_idle()) else { return };
        let line = mem::take(&mut entry.line);
        // An empty line may also stand between a title and its table.
        let has_table =
            entry.block.lines().any(|line| line.contains('\t') && line.contains(char::is_numeric))
                || entry.block.ends_with("\n\n")
                || entry.block.lines().filter(|line| line.contains(char::is_numeric)).count() > 1;
        if line.is_empty() && has_table {
            let block = mem::take(&mut entry.block);
            return self.paste(&block, session);
        }
        let narrowed: String = line.chars().map(text::narrow).collect();
        let sums: Result<Vec<i64>, _> = narrowed.split_whitespace().map(str::parse).collect();
        let Some(sums) = sums.ok().filter(|_| entry.block.is_empty() && !line.contains('\t'))
        else {
            return entry.block += &(line + "\n");
        };
        let shown = text::cut(narrowed.trim(), 20, "…");
        if let Some(sum) = sums.iter().find(|sum| !session.shown.is_possible(**sum)) {
            entry.refused.insert(0, shown);
            entry.refused.truncate(RECENT);
            session.warn(session.wording.say(&impossible(&session.shown, *sum)));
        } else if let Some(&last) = sums.last() {
            entry.recent.insert(0, shown);
            entry.recent.truncate(RECENT);
            self.change(session, |tally| tally.extend(sums.into_iter().map(|sum| (sum, 1))));
            session.point_at(last);
        }
    }
}
