//! Typing real rolls as they are called out.

use std::mem;

use super::{
    Focus, TallyView,
    entry::{Destination, Typing, narrowed},
};
use crate::{
    explorer::session::Session,
    language::text,
    tally::{impossible, read::Clue},
};

/// So many lines are remembered, each up to so many columns.
const RECENT: usize = 12;
const LONGEST: usize = 20;

fn remember(lines: &mut Vec<String>, line: &str) {
    lines.insert(0, text::cut(&text::printable(line), LONGEST, "…"));
    lines.truncate(RECENT);
}

impl TallyView {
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
    pub(super) fn end_call(&mut self, session: &mut Session) {
        let Some(Typing { text, into: Destination::Calls(calls), .. }) = &mut self.typing else {
            return;
        };
        let line = narrowed(&mem::take(text));
        // Under this heading, a pasted column of numbers is not rolls.
        if Clue::of(&line) == Clue::Count {
            return self.type_counts(session);
        }
        let sums = line.trim_end_matches([',', '.']).split_whitespace().map(str::parse);
        let Ok(sums) = sums.collect::<Result<Vec<i64>, _>>() else {
            return remember(&mut calls.refused, &line);
        };
        let dice = session.dice_to_roll();
        if let Some(sum) = sums.iter().find(|sum| !dice.is_possible(**sum)) {
            remember(&mut calls.refused, &line);
            session.warn(session.wording().say(&impossible(dice, *sum)));
        } else if let Some(&last) = sums.last() {
            remember(&mut calls.recent, &line);
            let (group, rolls) = (self.receiver(session), sums.into_iter().map(|sum| (sum, 1)));
            self.edit(group..group + 1, session, |groups| groups[0].tally.extend(rolls));
            self.was_calling = true;
            session.point_at(last);
        }
    }
}
