//! Typing counts into the spreadsheet. The open cell is in the cursor's row.

use std::mem;

use super::{
    Focus, TallyView,
    entry::{Destination, OpenCell, Typing, count_in},
    record::Spot,
};
use crate::{
    explorer::{keys::Key, session::Session},
    language::text,
    tally::{Group, MAX_GROUPS, Tally},
};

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
        if key == Key::Enter && self.starts_table_across(session) {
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

    /// Whether Tab has just filled the top row with the sums themselves, as a paste of a table that
    /// runs across does when it arrives as keys. If so, the row is taken back and starts a block.
    fn starts_table_across(&mut self, session: &mut Session) -> bool {
        let dice = session.dice_to_roll().clone();
        let Some(first) = self.cell().map(|cell| cell.first_group) else { return false };
        let groups = self.groups(session).get(first..).unwrap_or_default();
        let is_sum = |(group, sum): (&Group, i64)| u64::try_from(sum) == Ok(group.tally.rolls());
        if session.sum() != dice.lowest()
            || groups.len() != dice.sum_count()
            || groups.len() < 3
            || !groups.iter().zip(dice.sums()).all(is_sum)
        {
            return false;
        }
        let typed = first..first + groups.len();
        let is_undone = self.open_record(session).replace(typed, Vec::new(), &dice).is_ok();
        let row: Vec<String> = dice.sums().map(|sum| sum.to_string()).collect();
        self.typing = Some(Typing::new(dice.pool(), Destination::Block(row.join("\t") + "\n")));
        is_undone
    }
}
