//! How far a reading can be trusted, before it is followed through the file.

use super::{
    Reading, Role, Wishes,
    cell::Datum,
    clue::Clue,
    column::{FileColumn, Holds, LONG_RUN, RUN},
    follow::added_up,
    pattern::Explained,
    table::FileTable,
};
use crate::distribution::Distribution;

/// So many rows show that a total is one, or that a column lists the sums.
const ENOUGH_ROWS: usize = 3;

/// From the most trusted to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// The user stated it, dicescope saved it, or a total that adds up shows it.
    Settled,
    Likely,
    /// Counts, though nothing in the table says so.
    Guess,
    /// It passes over numbers that nothing explains, so only the user may choose it.
    Offer,
}

#[derive(Clone, Copy, Debug)]
pub struct Weight {
    pub trust: Trust,
    /// How many columns speak against their role, by their heading or their pattern.
    pub objections: usize,
}

impl Weight {
    pub const SETTLED: Self = Self { trust: Trust::Settled, objections: 0 };
}

/// Weighs the readings of a table in one layout.
pub struct Scales<'a> {
    pub table: &'a FileTable,
    pub dice: &'a Distribution,
    pub wishes: &'a Wishes,
    /// The columns of rolls, if the user's flags single some out.
    pub picked: &'a [usize],
    /// What the columns of rolls hold: sums, counts or dice.
    pub role: Role,
    /// The column of sums beside the counts.
    pub sums: Option<&'a FileColumn>,
    pub explained: Vec<Explained>,
}

impl<'a> Scales<'a> {
    /// None if the reading is too far-fetched to follow.
    pub fn weigh(&self, reading: &Reading) -> Option<Weight> {
        if self.is_saved(reading) {
            return Some(Weight::SETTLED);
        }
        let mut trust = self.trust_in_layout(reading)?;
        if let Some(total) = self.with(reading, Role::Total).next() {
            let of_total = self.trust_in_total(reading, total)?;
            // Any counts add up, so with no sums beside them their total shows nothing.
            if self.role == Role::Die || self.sums.is_some() {
                trust = of_total;
            }
        }
        let is_checked = self.role == Role::Count && trust == Trust::Settled;
        let objections =
            self.objecting(reading, is_checked).len() + usize::from(self.runs_across(reading));
        let mut skipped = self.with(reading, Role::Skip).filter(|c| c.holds == Holds::Numbers);
        if !self.is_picked() && skipped.any(|column| self.explained[column.at] == Explained::No) {
            trust = Trust::Offer;
        }
        let is_log = self.table.header.is_some()
            || (self.table.rows() >= ENOUGH_ROWS && !self.table.is_wide_block());
        (trust != Trust::Offer || (is_log && objections == 0))
            .then_some(Weight { trust, objections })
    }

    /// The columns of rolls that may well be something else.
    pub fn doubtful(&self, reading: &Reading) -> Vec<usize> {
        let objecting = self.objecting(reading, false);
        let is_doubtful =
            |at: &usize| self.explained[*at] != Explained::No || objecting.contains(at);
        reading.with(self.role).filter(is_doubtful).collect()
    }

    fn with(&self, reading: &Reading, role: Role) -> impl Iterator<Item = &'a FileColumn> {
        reading.with(role).map(|at| &self.table.columns[at])
    }

    fn is_picked(&self) -> bool {
        self.wishes.column.is_some() || !self.picked.is_empty()
    }

    /// Whether this is how dicescope writes one group. Several have a total, which settles them.
    fn is_saved(&self, reading: &Reading) -> bool {
        reading.roles == [Role::Sum, Role::Count]
            && self.table.columns[0].heading == Datum::Text("sum".into())
            && self.table.columns[0].wholes().eq(self.dice.sums())
    }

    fn trust_in_layout(&self, reading: &Reading) -> Option<Trust> {
        let read: Vec<&FileColumn> = self.with(reading, self.role).collect();
        let is_wished =
            self.wishes.layout.is_some() && self.wishes.is_across() == reading.is_across;
        let is_named = read.first()?.clue.role() == Some(self.role) || is_wished;
        let has_words = self.table.holding(Holds::Words).next().is_some();
        match (self.role, self.sums) {
            (Role::Die, _) if is_named => Some(Trust::Likely),
            (Role::Die, _) => {
                let is_one_each = read.len() > 1 && read.len() as u64 == self.dice.pool().dice();
                let least = if self.table.header.is_some() { ENOUGH_ROWS } else { LONG_RUN };
                let is_short = reading.is_across && self.table.rows() < least;
                (is_one_each && !is_short).then_some(Trust::Likely)
            }
            (Role::Count, Some(sums)) if is_named || self.lists_sums(reading, sums) => {
                Some(Trust::Likely)
            }
            // Any block of small numbers could be a few sums with many groups.
            (Role::Count, Some(_)) if reading.is_across || self.is_picked() => None,
            (Role::Count, Some(_)) if read.len() == 1 => Some(Trust::Guess),
            (Role::Count, Some(_)) => {
                let is_list = has_words && self.table.header.is_none();
                (self.table.rows() >= ENOUGH_ROWS && !is_list).then_some(Trust::Guess)
            }
            (Role::Count, None) => {
                let is_alone = self.table.holding(Holds::Numbers).count() == 1;
                let is_plain = is_alone && (is_named || !has_words);
                Some(if is_plain { Trust::Guess } else { Trust::Offer })
            }
            // A list is the same list on its side, unless its first row numbers the rolls.
            _ if reading.is_across && !is_named => {
                let is_numbered =
                    reading.roles[0] == Role::Skip && self.table.columns[0].counts_up(ENOUGH_ROWS);
                is_numbered.then_some(Trust::Likely)
            }
            _ => Some(Trust::Likely),
        }
    }

    /// Whether the column is in order, or complete, as only a table's sums are. In a log of days
    /// or pupils it may be so by luck, but not for long.
    fn lists_sums(&self, reading: &Reading, sums: &FileColumn) -> bool {
        let (rows, all) = (self.table.rows(), self.dice.sum_count());
        if reading.has(Role::Group) {
            let rises = sums.wholes().zip(sums.wholes().skip(1)).filter(|(a, b)| a < b).count();
            return rows >= LONG_RUN && rises * 3 > rows * 2;
        }
        let is_log = self.table.holding(Holds::Words).any(|column| column.at < sums.at);
        let is_shown = match reading.is_across {
            _ if sums.clue == Clue::Sum && sums.is_ordered() => true,
            true => sums.counts_up(all.min(RUN)),
            false => sums.is_ordered() && rows >= all.min(ENOUGH_ROWS),
        };
        let is_complete = rows == all && rows >= LONG_RUN && !sums.has_repeats();
        sums.is_long_run() || (!is_log && (is_shown || is_complete))
    }

    /// A total that nearly always adds up is one, and its slips are errors.
    fn trust_in_total(&self, reading: &Reading, total: &FileColumn) -> Option<Trust> {
        let (mut right, mut wrong) = (0, 0);
        for row in &self.table.body {
            match (row.cell(total.at).whole(), added_up(row, reading, self.dice)) {
                (None, _) | (Some(0), Ok(0) | Err(_)) => {}
                (Some(written), Ok(added)) if written == added => right += 1,
                _ => wrong += 1,
            }
        }
        let is_named = matches!(total.clue, Clue::Total | Clue::Sum);
        if !is_named && self.with(reading, self.role).count() < 2 {
            None
        } else if right >= ENOUGH_ROWS * wrong.max(usize::from(!is_named)) {
            Some(Trust::Settled)
        } else {
            (is_named || (right > 0 && wrong == 0)).then_some(Trust::Likely)
        }
    }

    /// Whether the rows start with headings such as `Sum` and `Count`, or with a run of sums,
    /// though the reading runs down.
    fn runs_across(&self, reading: &Reading) -> bool {
        let [top, second, ..] = &self.table.body[..] else { return false };
        let is_run = top.wholes().count() >= LONG_RUN && top.wholes().is_sorted_by(|a, b| a < b);
        let has_headings = [top, second].iter().any(|row| row.first().clue().role().is_some());
        let is_headed = self.table.header.as_ref().is_some_and(|row| row.filled().count() > 1);
        !reading.is_across && !is_headed && (is_run || has_headings)
    }

    /// The columns that speak against their role. Counts that a total `is_checked` by never do.
    fn objecting(&self, reading: &Reading, is_checked: bool) -> Vec<usize> {
        let rolls: Vec<&FileColumn> = self.with(reading, self.role).collect();
        let is_any_named = rolls.iter().any(|column| column.clue.role() == Some(self.role));
        let suits = |column: &FileColumn| match reading.roles[column.at] {
            Role::Skip if self.is_picked() => self.sums.is_some() || !self.is_sums(column),
            Role::Skip if column.holds != Holds::Numbers => true,
            Role::Skip if column.clue == Clue::Die => column.is_long_run(),
            Role::Skip => !matches!(column.clue, Clue::Sum | Clue::Count),
            // A log that names its dice may have several kinds.
            Role::Group => column.clue != Clue::Die || self.is_picked(),
            Role::Total => true,
            role if role != self.role => self.suits_sums(column),
            _ if is_checked => true,
            _ if self.is_too_orderly(column) => false,
            role if column.clue.role() == Some(role) => true,
            // A picked column is read even if it seems to be a mean or the expected counts.
            _ if self.picked.contains(&column.at) && column.clue.role().is_none() => true,
            _ => !is_any_named && self.may_hold_rolls(column, rolls.len() == 1),
        };
        self.table.columns.iter().filter(|column| !suits(column)).map(|column| column.at).collect()
    }

    fn is_sums(&self, column: &FileColumn) -> bool {
        column.at == 0 && column.clue == Clue::Sum && column.is_ordered()
    }

    /// R and pandas write the rows' numbers before the sums, with no heading.
    fn suits_sums(&self, column: &FileColumn) -> bool {
        let is_unheaded = self.table.header.is_some() && column.heading.is_blank();
        let next = self.table.columns.get(column.at + 1).filter(|_| self.table.columns.len() > 2);
        let numbers_rows = is_unheaded && next.is_some_and(|next| next.counts_up(ENOUGH_ROWS));
        let may_be_sums = [Clue::Sum, Clue::Total, Clue::Die, Clue::Number, Clue::None];
        may_be_sums.contains(&column.clue) && !numbers_rows
    }

    /// Rolls don't come in order, unless someone sorted a list that has nothing beside it.
    fn is_too_orderly(&self, column: &FileColumn) -> bool {
        let is_sorted = column.wholes().is_sorted() && column.clue != Clue::Sum;
        let is_long = column.wholes().count() >= LONG_RUN && self.table.columns.len() > 1;
        self.role == Role::Sum && is_long && (column.is_ordered() || is_sorted)
    }

    /// Whether a column whose heading doesn't name its role may have it all the same.
    fn may_hold_rolls(&self, column: &FileColumn, is_alone: bool) -> bool {
        let follows_sums = self.sums.is_some_and(|sums| sums.at < column.at && self.is_sums(sums));
        let is_table = self.sums.is_some();
        let precedes_sums = self.sums.is_some_and(|sums| column.at < sums.at);
        let is_explained = match self.explained[column.at] {
            Explained::No => false,
            Explained::Perhaps => precedes_sums,
            Explained::Surely => true,
        };
        !is_explained
            && match (self.role, column.clue) {
                (_, Clue::None) | (Role::Sum | Role::Die, Clue::Number) => true,
                (Role::Sum, Clue::Total) => is_alone,
                (Role::Sum, Clue::Die) => is_alone || self.dice.pool().dice() == 1,
                (Role::Count, Clue::Total | Clue::Number) => is_alone && is_table,
                (Role::Count, Clue::Die) => follows_sums,
                _ => false,
            }
    }
}
