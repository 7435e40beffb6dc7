//! Typing counts into the spreadsheet. The open cell is in the cursor's row.

use std::mem;

use super::{
    Focus, TallyView,
    entry::{Destination, OpenCell, Typing, count_in},
    record::Spot,
    totals::ends_with_totals,
};
use crate::{
    explorer::{keys::Key, session::Session},
    language::{t, text},
    tally::{
        Group, MAX_GROUPS, Tally,
        read::{Role, Tallied},
    },
};

/// A pasted table of sums and counts is told from bare counts if it has so many rows.
const LEAST_TABLE_ROWS: usize = 6;

fn set_count(tally: &mut Tally, sum: i64, count: u64) {
    tally.remove(sum, u64::MAX);
    tally.add(sum, count);
}

impl TallyView {
    pub(super) fn cell(&self) -> Option<&OpenCell> {
        match &self.typing.as_ref()?.into {
            Destination::Cell(cell) => Some(cell),
            _ => None,
        }
    }

    fn cell_mut(&mut self) -> Option<&mut OpenCell> {
        match &mut self.typing.as_mut()?.into {
            Destination::Cell(cell) => Some(cell),
            _ => None,
        }
    }

    /// Opens the top of the group in view, or else of a new one, so that nothing is typed over.
    pub(super) fn type_counts(&mut self, session: &mut Session) {
        self.open_record(session);
        let group = match self.focus {
            Focus::Group(index) => index,
            _ => self.first_free_group(session),
        };
        self.open_cell(Spot { group, sum: session.dice_to_roll().lowest() }, session);
    }

    pub(super) fn open_cell(&mut self, spot: Spot, session: &mut Session) {
        let typos = self.cell_mut().map(|cell| mem::take(&mut cell.typos)).unwrap_or_default();
        let mut cell = OpenCell { group: 0, first_group: 0, last_group: 0, is_fresh: true, typos };
        cell.move_to(spot, session);
        self.typing = Some(Typing::new(session.pool(), Destination::Cell(cell)));
        (self.focus, self.was_calling) = (Focus::Together, false);
    }

    pub(super) fn click_cell(&mut self, group: usize, sum: i64, session: &mut Session) {
        self.commit_cell(session);
        match self.lesson_rolls(session) {
            Some(_) => session.point_at(sum),
            None => self.open_cell(Spot { group, sum }, session),
        }
    }

    /// Stores what is typed in the open cell, and tells whether it was the group's name.
    pub(super) fn commit_cell(&mut self, session: &mut Session) -> bool {
        let Some(Typing { text, into: Destination::Cell(cell), .. }) = &mut self.typing else {
            return false;
        };
        let (typed, Spot { group, sum }) =
            (mem::take(text), Spot { group: cell.group, sum: session.sum() });
        let typed = typed.trim();
        // One letter is more likely a slip of the finger, unless it is a capital or a character.
        let is_one_letter = typed.len() == 1 && typed.starts_with(char::is_lowercase);
        // The next column opens by itself, but people press `e` for it as they did for the first.
        let is_e_and_count = typed.strip_prefix('e').and_then(count_in).is_some();
        let is_slip = is_one_letter || is_e_and_count;
        let is_name = cell.is_fresh && typed.starts_with(char::is_alphabetic) && !is_slip;
        match count_in(typed) {
            _ if typed.is_empty() => {}
            Some(count) => {
                cell.is_fresh = false;
                cell.typos.remove(&Spot { group, sum });
                self.edit(group..group + 1, session, |groups| {
                    set_count(&mut groups[0].tally, sum, count)
                });
            }
            None if is_name => {
                self.edit(group..group + 1, session, |groups| {
                    groups[0].name = Group::named(typed).name
                });
            }
            None => _ = cell.typos.insert(Spot { group, sum }, text::printable(typed)),
        }
        is_name
    }

    /// Stores the open cell and moves as `key` says. Tells whether the key is used up.
    pub(super) fn leave_cell(&mut self, key: Key, session: &mut Session) -> bool {
        let was_name = self.commit_cell(session);
        if key == Key::Enter && self.has_row_of_totals(session) {
            self.drop_row_of_totals(session);
            return true;
        }
        let (dice, sum) = (session.dice_to_roll().clone(), session.sum());
        let groups = self.groups(session).len();
        let Some(cell) = self.cell_mut() else { return false };
        let group = cell.group;
        let spot = match key {
            Key::Enter if was_name => return true,
            Key::Enter if sum == dice.highest() => {
                let first = cell.first_group;
                let dropped = self.drop_sums_and_totals(session);
                let next = self.cell().map_or(0, |cell| cell.last_group + 1) - dropped;
                self.open_cell(Spot { group: next.min(groups), sum: dice.lowest() }, session);
                self.expect_totals(first..next, session);
                return true;
            }
            Key::Enter => {
                cell.group = cell.first_group;
                session.move_cursor(1);
                return true;
            }
            Key::Tab => {
                cell.group = (group + 1).min(MAX_GROUPS - 1);
                cell.last_group = cell.last_group.max(cell.group);
                return true;
            }
            Key::Up => Spot { group, sum: dice.step(sum, -1) },
            Key::Down => Spot { group, sum: dice.step(sum, 1) },
            Key::Home => Spot { group, sum: dice.lowest() },
            Key::End => Spot { group, sum: dice.highest() },
            Key::Left | Key::BackTab => Spot { group: group.saturating_sub(1), sum },
            Key::Right => Spot { group: (group + 1).min(groups), sum },
            _ => return false,
        };
        cell.move_to(spot, session);
        true
    }

    /// Puts a block of bare counts into the cells from the open one on, and tells whether `text`
    /// is one that fits. `as_table` is what the reader of files makes of it.
    pub(super) fn paste_into_cells(
        &mut self,
        text: &str,
        as_table: Option<&Tallied>,
        session: &mut Session,
    ) -> bool {
        let Some(first) = self.cell().map(|cell| cell.group) else { return false };
        let count = |typed: &str| if typed.trim().is_empty() { Some(0) } else { count_in(typed) };
        let row = |line: &str| line.split('\t').map(count).collect::<Option<Vec<u64>>>();
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let Some(mut rows) = text.lines().map(row).collect::<Option<Vec<_>>>() else {
            return false;
        };
        let dice = session.dice_to_roll().clone();
        let sums: Vec<i64> =
            dice.sums_in(session.sum()..=dice.highest()).take(rows.len()).collect();
        let has_totals = rows.len() > sums.len() && ends_with_totals(&rows);
        if has_totals {
            rows.pop();
        }
        let has_sums = as_table
            .is_some_and(|table| table.reading.has(Role::Sum) && table.reading.has(Role::Count));
        let repeats_sums =
            rows.iter().zip(&sums).all(|(row, sum)| u64::try_from(*sum) == Ok(row[0]));
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let is_table = (has_sums && rows.len() >= LEAST_TABLE_ROWS) || (repeats_sums && width > 1);
        if is_table || rows.len() > sums.len() || width > MAX_GROUPS {
            return false;
        }
        self.edit(first..first + width, session, |groups| {
            for (row, sum) in rows.iter().zip(sums) {
                groups
                    .iter_mut()
                    .zip(row)
                    .for_each(|(group, count)| set_count(&mut group.tally, sum, *count));
            }
        });
        if let Some(cell) = self.cell_mut() {
            (cell.first_group, cell.last_group) = (first, first + width.saturating_sub(1));
        }
        let next = first + width - self.drop_sums_and_totals(session);
        self.open_cell(Spot { group: next, sum: session.sum() }, session);
        if has_totals {
            session.tell(t!(session.wording(), "cells-were-totals"));
        }
        true
    }
}
