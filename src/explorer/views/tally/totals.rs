//! A block from a spreadsheet may bring its sums and totals along, and those are no rolls.

use std::ops::Range;

use super::{
    TallyView,
    entry::{OpenCell, Totals},
    record::Spot,
};
use crate::{explorer::session::Session, language::t, tally::Group};

/// So many counts that each equal their sum, or that add up to a total, are no coincidence.
const LEAST_TELLING: usize = 3;

impl TallyView {
    /// Takes out a first column of sums and a last one of totals, and tells how many that was.
    pub(super) fn drop_sums_and_totals(&mut self, session: &mut Session) -> usize {
        let Some(&OpenCell { first_group, last_group, .. }) = self.cell() else { return 0 };
        let groups = self.groups(session);
        let block = first_group..groups.len().min(last_group + 1);
        let mut kept = groups.get(block.clone()).unwrap_or_default();
        if let [first, rest @ ..] = kept
            && !rest.is_empty()
            && first.tally.counts().len() >= LEAST_TELLING
            && first.tally.counts().all(|(sum, count)| u64::try_from(sum) == Ok(count))
        {
            kept = rest;
        }
        if let [rest @ .., last] = kept
            && rest.len() > 1
            && last.tally.counts().len() >= LEAST_TELLING
            && last.tally == rest.iter().flat_map(|group| group.tally.counts()).collect()
        {
            kept = rest;
        }
        let (dropped, kept) = (block.len() - kept.len(), kept.to_vec());
        if dropped > 0
            && self.open_record(session).replace(block, kept, session.dice_to_roll()).is_ok()
        {
            session.tell(t!(session.wording(), "cells-were-sums"));
        }
        dropped
    }

    /// Looks out for a row of totals, now that the groups `finished` are filled in.
    pub(super) fn expect_totals(&mut self, finished: Range<usize>, session: &Session) {
        let groups = self.groups(session);
        let columns = groups.get(finished.clone()).unwrap_or_default();
        let is_telling = columns.iter().any(|group| group.tally.counts().len() >= LEAST_TELLING);
        let mut values: Vec<u64> = columns.iter().map(|group| group.tally.rolls()).collect();
        values.push(values.iter().sum());
        if is_telling
            && finished.end == groups.len()
            && let Some(typing) = &mut self.typing
        {
            typing.totals = Some(Totals { next_group: finished.end, values });
        }
    }

    /// Whether the newest groups hold nothing but the expected totals, in their top row.
    pub(super) fn has_row_of_totals(&self, session: &Session) -> bool {
        let Some(totals) = self.typing.as_ref().and_then(|typing| typing.totals.as_ref()) else {
            return false;
        };
        let newest = self.groups(session).get(totals.next_group..).unwrap_or_default();
        let top = |group: &Group| group.tally.count(session.dice_to_roll().lowest());
        let row: Vec<u64> = newest.iter().map(top).skip_while(|count| *count == 0).collect();
        newest.iter().all(|group| group.tally.rolls() == top(group)) && totals.start_with(&row)
    }

    /// Takes out what the row of totals has filled, and opens the top of the next group again.
    pub(super) fn drop_row_of_totals(&mut self, session: &mut Session) {
        let Some(totals) = self.typing.as_mut().and_then(|typing| typing.totals.take()) else {
            return;
        };
        let end = self.groups(session).len();
        let group = totals.next_group.min(end);
        if self.open_record(session).replace(group..end, Vec::new(), session.dice_to_roll()).is_ok()
        {
            session.tell(t!(session.wording(), "cells-were-totals"));
        }
        self.open_cell(Spot { group, sum: session.dice_to_roll().lowest() }, session);
    }
}
