//! Typing counts into the spreadsheet. The open cell is in the cursor's row.
//!
//! A block that is pasted as keys may bring its sums and totals along, and those are no rolls.

use std::{collections::BTreeMap, mem};

use itertools::Itertools;

use super::{
    Focus, TallyView,
    record::Spot,
    typing::{Destination, Typing, count_in},
};
use crate::{
    explorer::{keys::Key, session::Session},
    language::{t, text},
    tally::{Group, MAX_GROUPS},
};

/// So many counts that each equal their sum, or that add up to a total, are no coincidence.
const LEAST_TELLING: usize = 3;

pub struct OpenCell {
    pub group: usize,
    /// The group that Enter goes back to after Tab, as in a spreadsheet.
    pub first_group: usize,
    /// The last group that Tab has reached.
    pub last_group: usize,
    /// Whether no count has been typed in this column yet, so that a word is the group's name.
    pub is_fresh: bool,
    /// What was typed and is no count. It stays in its cell until it is typed over.
    pub typos: BTreeMap<Spot, String>,
}

impl OpenCell {
    pub fn move_to(&mut self, spot: Spot, session: &mut Session) {
        let group = spot.group.min(MAX_GROUPS - 1);
        (self.group, self.first_group, self.last_group) = (group, group, group);
        session.point_at(spot.sum);
    }
}

fn is_telling(group: &Group) -> bool {
    group.tally.counts().len() >= LEAST_TELLING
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
        self.open_column(group, session);
    }

    /// Opens a group's top cell.
    pub(super) fn open_column(&mut self, group: usize, session: &mut Session) {
        let typos = self.cell_mut().map(|cell| mem::take(&mut cell.typos)).unwrap_or_default();
        let mut cell = OpenCell { group: 0, first_group: 0, last_group: 0, is_fresh: true, typos };
        cell.move_to(Spot { group, sum: session.dice_to_roll().lowest() }, session);
        self.typing = Some(Typing::new(session.pool(), Destination::Cell(cell)));
        (self.focus, self.was_calling) = (Focus::Together, false);
    }

    /// Stores what is typed in the open cell, and tells whether it was the group's name.
    pub(super) fn commit_cell(&mut self, session: &mut Session) -> bool {
        let Some(Typing { text, into: Destination::Cell(cell), .. }) = &mut self.typing else {
            return false;
        };
        let (typed, group, sum) = (mem::take(text).trim().to_owned(), cell.group, session.sum());
        // One letter is more likely a slip of the finger, unless it is a capital or a character.
        let is_one_letter = typed.len() == 1 && typed.starts_with(char::is_lowercase);
        // The next column opens by itself, but people press `e` for it as they did for the first.
        let is_slip = is_one_letter || typed.strip_prefix('e').and_then(count_in).is_some();
        let is_name = cell.is_fresh && typed.starts_with(char::is_alphabetic) && !is_slip;
        if let Some(count) = count_in(&typed) {
            cell.is_fresh = false;
            cell.typos.remove(&Spot { group, sum });
            self.open_record(session).edit(group, session, |group| {
                group.tally.remove(sum, u64::MAX);
                group.tally.add(sum, count);
            });
        } else if is_name {
            self.open_record(session)
                .edit(group, session, |it| it.name = Group::named(&typed).name);
        } else if !typed.is_empty() {
            cell.typos.insert(Spot { group, sum }, text::printable(&typed));
        }
        is_name
    }

    /// Stores the open cell and moves as `key` says. Tells whether the key is used up.
    pub(super) fn leave_cell(&mut self, key: Key, session: &mut Session) -> bool {
        let was_name = self.commit_cell(session);
        if key == Key::Enter
            && (self.drop_row_of_totals(session) || self.start_table_across(session) || was_name)
        {
            return true;
        }
        let (dice, sum) = (session.dice_to_roll().clone(), session.sum());
        let groups = self.groups(session).len();
        let Some(cell) = self.cell_mut() else { return false };
        let (group, below) = (cell.group, dice.step(sum, 1));
        match key {
            Key::Enter if sum == dice.highest() => self.finish_columns(session),
            Key::Enter => {
                cell.group = cell.first_group;
                session.point_at(below);
            }
            Key::Tab => {
                cell.group = (group + 1).min(MAX_GROUPS - 1);
                cell.last_group = cell.last_group.max(cell.group);
            }
            Key::Up => cell.move_to(Spot { group, sum: dice.step(sum, -1) }, session),
            Key::Down => cell.move_to(Spot { group, sum: below }, session),
            Key::Home => cell.move_to(Spot { group, sum: dice.lowest() }, session),
            Key::End => cell.move_to(Spot { group, sum: dice.highest() }, session),
            Key::Left | Key::BackTab => {
                cell.move_to(Spot { group: group.saturating_sub(1), sum }, session)
            }
            Key::Right => cell.move_to(Spot { group: (group + 1).min(groups), sum }, session),
            _ => return false,
        }
        true
    }

    /// Opens the next group. A row of totals would land at its top, so that is looked out for.
    fn finish_columns(&mut self, session: &mut Session) {
        let Some(&OpenCell { first_group, last_group, .. }) = self.cell() else { return };
        let next = last_group + 1 - self.drop_sums_and_totals(session);
        let groups = self.groups(session);
        let finished = groups.get(first_group..next).unwrap_or_default();
        let is_watched = next == groups.len() && finished.iter().any(is_telling);
        let mut totals = finished.iter().map(|group| group.tally.rolls()).collect_vec();
        totals.push(totals.iter().sum());
        self.open_column(next.min(groups.len()), session);
        if let Some(typing) = &mut self.typing {
            typing.totals = is_watched.then_some((next, totals));
        }
    }

    /// Takes out a first column of sums and a last one of totals, and tells how many that was.
    pub(super) fn drop_sums_and_totals(&mut self, session: &mut Session) -> usize {
        let Some(&OpenCell { first_group, last_group, .. }) = self.cell() else { return 0 };
        let groups = self.groups(session);
        let block = first_group..groups.len().min(last_group + 1);
        let mut kept = groups.get(block.clone()).unwrap_or_default();
        if let [first, rest @ ..] = kept
            && !rest.is_empty()
            && is_telling(first)
            && first.tally.counts().all(|(sum, count)| u64::try_from(sum) == Ok(count))
        {
            kept = rest;
        }
        if let [rest @ .., last] = kept
            && rest.len() > 1
            && is_telling(last)
            && last.tally == rest.iter().flat_map(|group| group.tally.counts()).collect()
        {
            kept = rest;
        }
        let (dropped, kept) = (block.len() - kept.len(), kept.to_vec());
        if dropped > 0 {
            self.open_record(session).replace(block, &kept, session);
            session.tell(t!(session.wording(), "cells-were-sums"));
        }
        dropped
    }

    /// If the row that was just typed only has the totals of the columns before it, takes it back
    /// and opens the next group again. Tells whether it did.
    pub(super) fn drop_row_of_totals(&mut self, session: &mut Session) -> bool {
        let Some(Typing { into, totals: Some((next, totals)), .. }) = &self.typing else {
            return false;
        };
        let (next, lowest) = (*next, session.dice_to_roll().lowest());
        let top = |Group { tally, .. }: &Group| {
            Some(tally.rolls()).filter(|&all| all == tally.count(lowest))
        };
        let tops = self.groups(session).iter().skip(next).map(top);
        // The first cell of the row may be a label, or blank.
        let row: Option<Vec<u64>> = match into {
            Destination::Block(block) => block.trim().split('\t').skip(1).map(count_in).collect(),
            _ => tops.skip_while(|count| *count == Some(0)).collect(),
        };
        let is_totals = row.is_some_and(|row| !row.is_empty() && totals.starts_with(&row));
        if is_totals {
            let next = next.min(self.groups(session).len());
            self.open_record(session).replace(next..usize::MAX, &[], session);
            session.tell(t!(session.wording(), "cells-were-totals"));
            self.open_column(next, session);
        }
        is_totals
    }

    /// If Tab has just filled the top row with the sums themselves, a table that runs across is
    /// arriving. The row is then taken back, and starts a block. Tells whether it did.
    fn start_table_across(&mut self, session: &mut Session) -> bool {
        let dice = session.dice_to_roll().clone();
        let Some(first) = self.cell().map(|cell| cell.first_group) else { return false };
        let row = self.groups(session).iter().skip(first).map(|it| it.tally.rolls() as i64);
        let is_across =
            session.sum() == dice.lowest() && row.len() >= LEAST_TELLING && row.eq(dice.sums());
        if is_across {
            self.open_record(session).replace(first..usize::MAX, &[], session);
            let block = Destination::Block(dice.sums().join("\t") + "\n");
            self.typing = Some(Typing::new(dice.pool(), block));
        }
        is_across
    }
}
