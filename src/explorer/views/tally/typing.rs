//! Keys that are taken as text: counts for the spreadsheet, or rolls as they are called out.
//!
//! Some terminals send a paste as typed keys. Bare counts then land cell by cell. A table with
//! headings is gathered as a block, and read as a paste is once an empty line or any other key
//! ends it.

use std::mem;

use crossterm::event::{KeyCode, KeyEvent};

use super::{
    TallyView,
    entry::{Destination, OpenCell, Typing},
};
use crate::{
    explorer::{event::AppEvent, keys::Key, session::Session},
    language::t,
};

/// In the empty field for rolls, these keep their usual meaning.
const COMMANDS: &str = "e;[]%/?msvq ";

impl Typing {
    /// Whether `key` shows that a table is being pasted as keys.
    fn starts_block(&self, key: Key) -> bool {
        let is_word = self.text.trim_start().starts_with(char::is_alphabetic);
        let has_cells = key == Key::Tab || (key == Key::Enter && self.text.contains([',', ';']));
        match &self.into {
            Destination::Cell(cell) => cell.is_fresh && is_word && has_cells,
            Destination::Calls(_) => key == Key::Tab || (is_word && has_cells),
            Destination::Block(_) => false,
        }
    }
}

impl TallyView {
    /// Takes an event as text or as a move between cells, and tells whether it is one.
    pub(super) fn type_key(
        &mut self,
        event: &AppEvent,
        key: Option<Key>,
        session: &mut Session,
    ) -> bool {
        let Some(typing) = &mut self.typing else { return false };
        let Some(key) = key else {
            // The wheel or a click is about to move the cursor, and with it the open cell.
            self.commit_cell(session);
            return false;
        };
        if typing.starts_block(key) {
            // Tabs that came first stood for empty headings.
            let skipped = if let Destination::Cell(cell) = &typing.into { cell.tabs() } else { 0 };
            typing.into = Destination::Block("\t".repeat(skipped));
        }
        let is_idle = typing.text.is_empty();
        match (key, &mut typing.into) {
            (Key::Char(c), Destination::Calls(_)) if is_idle && COMMANDS.contains(c) => {
                return false;
            }
            (Key::Char(_), _) => match event {
                AppEvent::Key(KeyEvent { code: KeyCode::Char(c), .. }) => typing.text.push(*c),
                _ => return false,
            },
            (Key::Backspace, _) if !is_idle => _ = typing.text.pop(),
            (Key::Tab, Destination::Block(_)) => typing.text.push('\t'),
            (_, Destination::Block(block))
                if block.trim().is_empty()
                    && typing.totals.as_ref().is_some_and(|it| it.are_in_line(&typing.text)) =>
            {
                self.drop_row_of_totals(session);
            }
            (_, Destination::Block(block)) => {
                let has_numbers = block.lines().skip(1).any(|line| line.contains(char::is_numeric));
                *block += &(mem::take(&mut typing.text) + "\n");
                if key != Key::Enter || (is_idle && (has_numbers || block.ends_with("\n\n\n"))) {
                    self.stop_typing(session);
                }
            }
            (Key::Esc, _) if !is_idle => typing.text.clear(),
            (Key::Enter, Destination::Calls(_)) => self.end_call(session),
            (Key::Esc | Key::Backspace, _) | (_, Destination::Calls(_)) => return false,
            (_, Destination::Cell(_)) => return self.leave_cell(key, session),
        }
        true
    }

    /// Takes whatever is waiting. If the class has no rolls, those of the lesson come back.
    pub(super) fn stop_typing(&mut self, session: &mut Session) {
        self.commit_cell(session);
        if self.has_row_of_totals(session) {
            self.drop_row_of_totals(session);
        }
        self.drop_sums_and_totals(session);
        if let Some(typos) = self.cell().and_then(OpenCell::listed_typos) {
            session.warn(t!(session.wording(), "entry-refused", lines = typos));
        }
        if let Some(Typing { into: Destination::Block(block), text, .. }) = self.typing.take() {
            self.paste(&(block + &text), session);
        }
        if self.record(session).is_none_or(|record| record.tallies.rolls() == 0) {
            self.from_lesson.iter_mut().for_each(|rolls| rolls.is_set_aside = false);
        }
    }
}
