//! Keys that are taken as text: counts for the spreadsheet, or rolls as they are called out.
//!
//! Some terminals send a paste as typed keys. Bare counts then land cell by cell. A table with
//! headings is gathered as a block, and read as a paste is once an empty line or any other key
//! ends it.

use std::mem;

use crossterm::event::{KeyCode, KeyEvent};
use itertools::Itertools;

use super::{Focus, TallyView, cells::OpenCell};
use crate::{
    dice::Pool,
    explorer::{event::AppEvent, keys::Key, session::Session},
    language::{t, text},
    tally::{MAX_ROLLS, impossible, read::Clue},
};

/// In the empty field for rolls, these keep their usual meaning.
const COMMANDS: &str = "e;[]%/?msvq ";
/// So many called lines are remembered, each up to so many columns.
const RECENT: usize = 12;
const LONGEST: usize = 20;

pub struct Typing {
    /// The dice that the text is about.
    pub pool: Pool,
    /// What has been typed since the last Enter or Tab.
    pub text: String,
    pub into: Destination,
    /// If columns were finished just before: the next group, and what a row of totals would hold.
    pub totals: Option<(usize, Vec<u64>)>,
}

pub enum Destination {
    Cell(OpenCell),
    /// The last lines that were counted, and those that were not, the newest first.
    Calls {
        recent: Vec<String>,
        refused: Vec<String>,
    },
    /// The lines of a table so far.
    Block(String),
}

impl Typing {
    pub fn new(pool: &Pool, into: Destination) -> Self {
        Self { pool: pool.clone(), text: String::new(), into, totals: None }
    }

    pub fn calls(pool: &Pool) -> Self {
        Self::new(pool, Destination::Calls { recent: Vec::new(), refused: Vec::new() })
    }

    /// Starts a block, if `key` shows that a table is being pasted as keys.
    fn watch_for_table(&mut self, key: Key) {
        let is_word = self.text.trim_start().starts_with(char::is_alphabetic);
        let has_cells = key == Key::Tab || (key == Key::Enter && self.text.contains([',', ';']));
        // Tabs that came first stood for empty headings.
        let skipped = match &self.into {
            Destination::Cell(it) if it.is_fresh && is_word && has_cells => {
                it.group - it.first_group
            }
            Destination::Calls { .. } if key == Key::Tab || (is_word && has_cells) => 0,
            _ => return,
        };
        self.into = Destination::Block("\t".repeat(skipped));
    }
}

/// Text as it is read: full-width digits and stray spaces are fine.
fn narrowed(typed: &str) -> String {
    typed.chars().map(text::narrow).collect::<String>().trim().to_owned()
}

pub fn count_in(typed: &str) -> Option<u64> {
    narrowed(typed).parse().ok().filter(|count| *count <= MAX_ROLLS)
}

fn remember(lines: &mut Vec<String>, line: &str) {
    lines.insert(0, text::cut(&text::printable(line), LONGEST, "…"));
    lines.truncate(RECENT);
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
        typing.watch_for_table(key);
        let is_idle = typing.text.is_empty();
        match (key, &mut typing.into) {
            (Key::Char(c), Destination::Calls { .. }) if is_idle && COMMANDS.contains(c) => {
                return false;
            }
            (Key::Char(_), _) => match event {
                AppEvent::Key(KeyEvent { code: KeyCode::Char(c), .. }) => typing.text.push(*c),
                _ => return false,
            },
            (Key::Backspace, _) if !is_idle => _ = typing.text.pop(),
            (Key::Tab, Destination::Block(_)) => typing.text.push('\t'),
            (_, Destination::Block(block)) => {
                let has_numbers = block.lines().skip(1).any(|line| line.contains(char::is_numeric));
                *block += &(mem::take(&mut typing.text) + "\n");
                let is_over = is_idle && (has_numbers || block.ends_with("\n\n\n"));
                if !self.drop_row_of_totals(session) && (key != Key::Enter || is_over) {
                    self.stop_typing(session);
                }
            }
            (Key::Esc, _) if !is_idle => typing.text.clear(),
            (Key::Enter, Destination::Calls { .. }) => self.end_call(session),
            (Key::Esc | Key::Backspace, _) | (_, Destination::Calls { .. }) => return false,
            (_, Destination::Cell(_)) => return self.leave_cell(key, session),
        }
        true
    }

    /// Takes whatever is waiting. If the class has no rolls, those of the lesson come back.
    pub(super) fn stop_typing(&mut self, session: &mut Session) {
        self.commit_cell(session);
        self.drop_row_of_totals(session);
        self.drop_sums_and_totals(session);
        match self.typing.take().map(|typing| (typing.into, typing.text)) {
            Some((Destination::Block(block), text)) => self.paste(block + &text, session),
            Some((Destination::Cell(OpenCell { typos, .. }), _)) if !typos.is_empty() => {
                session.warn(t!(
                    session.wording(),
                    "entry-refused",
                    lines = typos.values().join(", ")
                ));
            }
            _ => {}
        }
        if self.record(session).is_none_or(|record| record.tallies.rolls() == 0) {
            self.from_lesson.iter_mut().for_each(|rolls| rolls.is_set_aside = false);
        }
    }

    pub(super) fn undo(&mut self, session: &mut Session) {
        let spot = self.open_record(session).undo(session);
        match (self.typing.as_mut().map(|typing| &mut typing.into), spot) {
            (Some(Destination::Calls { recent, .. }), _) if !recent.is_empty() => {
                _ = recent.remove(0)
            }
            (Some(Destination::Cell(cell)), Some(spot)) => cell.move_to(spot, session),
            _ => {}
        }
    }

    /// Starts the next group, to be typed in as the last one was.
    pub(super) fn add_group(&mut self, session: &mut Session) {
        self.open_record(session);
        self.focus = Focus::Together;
        if !self.was_calling {
            return self.type_counts(session);
        }
        let group = self.first_free_group(session);
        self.open_record(session).edit(group, session, |_| {});
        if group < self.groups(session).len() {
            self.focus = Focus::Group(group);
            self.start_calling(session);
        }
    }

    pub(super) fn start_calling(&mut self, session: &mut Session) {
        self.open_record(session);
        self.typing = Some(Typing::calls(session.pool()));
        self.was_calling = true;
    }

    /// The group that called rolls go to: the one in view, or else the last.
    pub(super) fn receiver(&self, session: &Session) -> usize {
        match self.focus {
            Focus::Group(index) => index,
            _ => self.groups(session).len().saturating_sub(1),
        }
    }

    /// Counts the sums that were typed. A stray mark may follow them.
    fn end_call(&mut self, session: &mut Session) {
        let Some(Typing { text, into: Destination::Calls { recent, refused }, .. }) =
            &mut self.typing
        else {
            return;
        };
        let line = narrowed(&mem::take(text));
        // Under this heading, a pasted column of numbers is not rolls.
        if Clue::of(&line) == Clue::Count {
            return self.type_counts(session);
        }
        let sums = line.trim_end_matches([',', '.']).split_whitespace().map(str::parse);
        let Ok(sums) = sums.collect::<Result<Vec<i64>, _>>() else {
            return remember(refused, &line);
        };
        let dice = session.dice_to_roll();
        if let Some(sum) = sums.iter().find(|sum| !dice.is_possible(**sum)) {
            remember(refused, &line);
            session.warn(session.wording().say(&impossible(dice, *sum)));
        } else if let Some(&last) = sums.last() {
            remember(recent, &line);
            let (group, rolls) = (self.receiver(session), sums.into_iter().map(|sum| (sum, 1)));
            self.open_record(session).edit(group, session, |group| group.tally.extend(rolls));
            self.was_calling = true;
            session.point_at(last);
        }
    }
}
