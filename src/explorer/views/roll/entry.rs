//! Typing real rolls as they are called out.
//!
//! Some terminals send a paste as typed keys. So a line that looks like part of a table starts a
//! block, which is read as a paste is once an empty line, a lone sum or any other key ends it.

use std::mem;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Position, Rect};

use super::{RollView, Source};
use crate::{
    explorer::{
        canvas::{Canvas, span},
        event::AppEvent,
        keys::Key,
        layout::TakeFromEdge,
        session::Session,
        theme::{BAD, LIT_TILE, MUTED, PLAIN, STRONG},
    },
    language::{t, text},
    tally::{impossible, read::Clue},
};

/// Before anything is typed, these keep their usual meaning.
const COMMANDS: &str = "+=-_[];%*@/?sq ";
const SEPARATORS: [char; 5] = ['\t', ',', ';', '|', ':'];
const RECENT: usize = 12;
/// The columns of the field.
const FIELD: usize = 5;

#[derive(Default)]
pub struct Entry {
    /// Whose rolls were in view when it opened.
    before: Source,
    line: String,
    block: String,
    /// The last lines that were taken, the newest first.
    recent: Vec<String>,
    /// The lines that were not, which stay in sight however fast the next ones come.
    refused: Vec<String>,
}

impl Entry {
    pub fn for_the_class() -> Self {
        Self { before: Source::Class, ..Self::default() }
    }

    pub fn is_idle(&self) -> bool {
        self.line.is_empty() && self.block.is_empty()
    }

    /// The lines that are waiting to be read.
    pub fn block(&self) -> &str {
        &self.block
    }

    fn refuse(&mut self, line: &str) {
        self.refused.insert(0, text::cut(&text::printable(line.trim()), 20, "…"));
        self.refused.truncate(RECENT);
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
    pub(super) fn type_key(&mut self, event: &AppEvent, key: Key, session: &mut Session) -> bool {
        // No view has these numbers, so they can only be the start of a roll.
        if matches!(key, Key::Char('7'..='9')) {
            self.start_typing(session);
        }
        let Some(entry) = &mut self.entry else { return false };
        match (key, event) {
            (Key::Char('-'), _) if session.dice_to_roll().lowest() < 0 => entry.line.push('-'),
            (Key::Char(c), _) if entry.is_idle() && COMMANDS.contains(c) => return false,
            (Key::Char(_), AppEvent::Key(KeyEvent { code: KeyCode::Char(c), .. })) => {
                entry.line.push(*c)
            }
            (Key::Tab, _) => entry.line.push('\t'),
            (Key::Backspace, _) if !entry.is_idle() => _ = entry.line.pop(),
            (Key::Esc, _) if !entry.line.is_empty() => entry.line.clear(),
            (Key::Enter, _) => self.end_line(session),
            _ if !entry.block.is_empty() => {
                entry.block += &mem::take(&mut entry.line);
                self.end_block(session);
            }
            _ => return false,
        }
        true
    }

    pub(super) fn start_typing(&mut self, session: &mut Session) {
        let before = self.wanted;
        self.open_record(session);
        self.entry.get_or_insert(Entry { before, ..Entry::default() });
    }

    /// With nothing typed, the rolls that were in view come back.
    pub(super) fn stop_typing(&mut self, session: &mut Session) {
        let has_rolls = self.record(session).is_some_and(|record| record.tallies.rolls() > 0);
        if let Some(entry) = self.entry.take().filter(|_| !has_rolls) {
            self.turn_to(entry.before);
        }
    }

    fn end_block(&mut self, session: &mut Session) {
        let Some(entry) = &mut self.entry else { return };
        let block = mem::take(&mut entry.block);
        match block.trim().contains(['\n', '\t']) {
            true => self.paste(&block, session),
            false => entry.refuse(&block),
        }
    }

    fn end_line(&mut self, session: &mut Session) {
        let Some(entry) = self.entry.as_mut().filter(|entry| !entry.is_idle()) else { return };
        let line = mem::take(&mut entry.line);
        let sums = sums_in(&line);
        if entry.block.is_empty() && !has_cells(&line) && !heads_counts(&line) {
            return self.count(&line, sums, session);
        }
        // An empty line may also stand between a title and its table.
        let is_over = entry.block.contains(char::is_numeric) || entry.block.ends_with("\n\n");
        let is_under_cells = entry.block.lines().next_back().is_some_and(has_cells);
        match sums.as_deref() {
            Some([]) if is_over => self.end_block(session),
            Some([_]) if is_under_cells => {
                self.end_block(session);
                self.count(&line, sums, session);
            }
            _ => entry.block += &(line + "\n"),
        }
    }

    fn count(&mut self, line: &str, sums: Option<Vec<i64>>, session: &mut Session) {
        let Some(entry) = &mut self.entry else { return };
        let Some(sums) = sums else { return entry.refuse(line) };
        if let Some(sum) = sums.iter().find(|sum| !session.dice_to_roll().is_possible(**sum)) {
            entry.refuse(line);
            session.warn(session.wording().say(&impossible(session.dice_to_roll(), *sum)));
        } else if let Some(&last) = sums.last() {
            entry.recent.insert(0, text::cut(line.trim(), 20, "…"));
            entry.recent.truncate(RECENT);
            self.change(session, |tally| tally.extend(sums.into_iter().map(|sum| (sum, 1))));
            session.point_at(last);
        }
    }
}

fn narrowed(line: &str) -> String {
    line.chars().map(text::narrow).collect()
}

/// None unless the line is just sums. A stray mark may follow them.
fn sums_in(line: &str) -> Option<Vec<i64>> {
    let bare = narrowed(line);
    let sums = bare.trim_end_matches([',', '.']).split_whitespace().map(|sum| sum.parse().ok());
    sums.collect::<Option<_>>().filter(|_| !line.contains('\t'))
}

fn has_cells(line: &str) -> bool {
    line.contains('\t') || narrowed(line).trim_matches(SEPARATORS).contains(SEPARATORS)
}

/// Under such a heading, a column of numbers is not rolls.
fn heads_counts(line: &str) -> bool {
    line.split(' ').chain([line]).any(|word| Clue::of(word) == Clue::Count)
}
