//! How far each reading can be trusted, before it is followed through the file.

use super::{
    Layout, Reading, Role, Wishes,
    cell::Datum,
    clue::Clue,
    pattern::{LONG_RUN, is_index},
    propose::{Proposer, RUN, Roles},
    table::{Excerpt, Holds, Survey},
};
use crate::{distribution::Distribution, tally::MAX_GROUPS};

/// Anything wider has too many groups for a table, and can only be a list.
const WIDEST_TABLE: usize = MAX_GROUPS + 100;
/// A total that adds up in so many rows, and in so many for each in which it doesn't, is one.
const AGREEING: usize = 3;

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

pub struct Candidate<'a> {
    pub table: &'a Excerpt,
    pub reading: Reading,
    pub trust: Trust,
    /// How many headings, or columns too orderly to be rolls, speak against it.
    pub objections: usize,
}

/// The readings of `table` that are worth following.
pub fn candidates<'a>(
    table: &'a Excerpt,
    dice: &Distribution,
    wishes: &Wishes,
) -> Vec<Candidate<'a>> {
    let proposer = Proposer::new(table, dice);
    if table.columns.len() > WIDEST_TABLE {
        let reading = Reading::new(table, proposer.long_list());
        return vec![Candidate { table, reading, trust: Trust::Likely, objections: 0 }];
    }
    let mut all: Vec<Candidate> = Vec::new();
    let mut add = |roles: Roles, is_offer: bool| {
        let reading = Reading::new(table, roles);
        let scales = Scales { table, dice, reading: &reading, wishes };
        let trust = scales.trust().map(|trust| if is_offer { Trust::Offer } else { trust });
        let objections = scales.objecting().len() + usize::from(scales.has_headings_beside());
        let is_new = all.iter().all(|old| old.reading != reading);
        if let Some(trust) = trust.filter(|_| is_new && !(is_offer && objections > 0)) {
            all.push(Candidate { table, reading, trust, objections });
        }
    };
    let readings = proposer.readings(wishes);
    readings.iter().for_each(|roles| add(roles.clone(), false));
    for mut roles in readings.into_iter().filter(|_| wishes.column.is_none()) {
        let reading = Reading::new(table, roles.clone());
        for at in (Scales { table, dice, reading: &reading, wishes }).objecting() {
            roles[at] = Role::Skip;
        }
        add(roles, true);
    }
    proposer.bare_counts().into_iter().for_each(|roles| add(roles, true));
    let may_be_log = table.header.is_some() || (table.rows() > 2 && table.columns.len() <= RUN);
    if may_be_log && table.turned_from.is_none() && wishes.column.is_none() && !table.has(Clue::Die)
    {
        proposer.single_columns().into_iter().for_each(|roles| add(roles, true));
    }
    all
}

struct Scales<'a> {
    table: &'a Excerpt,
    dice: &'a Distribution,
    reading: &'a Reading,
    wishes: &'a Wishes,
}

impl<'a> Scales<'a> {
    fn with(&self, role: Role) -> impl Iterator<Item = &'a Survey> {
        self.reading.with(role).map(|at| &self.table.columns[at])
    }

    /// The column of sums, in a table of counts.
    fn sums(&self) -> Option<&'a Survey> {
        self.with(Role::Sum).next().filter(|_| self.reading.has(Role::Count))
    }

    /// None if the reading is too far-fetched to follow.
    fn trust(&self) -> Option<Trust> {
        let is_wished = self.wishes.layout.is_some();
        let reads_rolls = [Role::Sum, Role::Count, Role::Die].map(|role| self.reading.has(role));
        if !reads_rolls.contains(&true) || (self.reading.is_across && !self.may_run_across()) {
            return None;
        }
        if self.is_saved() {
            return Some(Trust::Settled);
        }
        if let Some(total) = self.with(Role::Total).next() {
            let (agreeing, slips) = self.agreement(total);
            if agreeing >= AGREEING * slips.max(1) {
                return Some(Trust::Settled);
            } else if slips > 0 && !matches!(total.clue, Clue::Total | Clue::Sum) {
                return None;
            }
        }
        let Some(sums) = self.sums() else {
            return Some(if self.reading.has(Role::Count) { Trust::Guess } else { Trust::Likely });
        };
        let (rows, is_block) = (self.table.rows(), self.with(Role::Count).count() > 1);
        let has_enough_rows = rows >= self.dice.sum_count().min(AGREEING);
        // Any block of small numbers could be a few sums with many groups.
        if is_block && !has_enough_rows && !self.table.is_headed() && !is_wished {
            return None;
        }
        // A log of days or pupils may be in order by luck, but not for long.
        let is_log = self.table.columns[..sums.at].iter().any(|c| c.holds == Holds::Words);
        let is_table = match self.reading.has(Role::Group) {
            true => {
                sums.wholes().zip(sums.wholes().skip(1)).filter(|(a, b)| a < b).count() * 3
                    > rows * 2
            }
            false => sums.is_ordered(),
        };
        let is_shown = is_table && if is_log { rows >= LONG_RUN } else { has_enough_rows };
        let is_named = self.with(Role::Count).any(|column| column.clue == Clue::Count);
        let is_likely = is_shown || is_named || is_wished || self.reading.has(Role::Total);
        // Rows with a name and then many numbers are each somebody's rolls.
        if !is_likely && is_block && is_log && self.table.header.is_none() {
            return None;
        }
        Some(if is_likely { Trust::Likely } else { Trust::Guess })
    }

    /// Whether the first row is plainly the sums or an index, or each die has a row.
    fn may_run_across(&self) -> bool {
        let top = &self.table.columns[0];
        let is_run = top.run_start().is_some() && top.cells.len() >= self.dice.sum_count().min(RUN);
        let is_headed =
            top.clue != Clue::None || (self.table.header.is_some() && top.heading.is_blank());
        let is_wished = (self.wishes.layout)
            .is_some_and(|layout| layout == Layout::Across || self.table.header.is_some());
        let is_long = top.cells.len() >= LONG_RUN;
        match (self.reading.layout(), self.sums()) {
            (Layout::Counts, None) => true,
            (_, Some(sums)) if sums.at > 0 => sums.clue == Clue::Sum,
            (_, Some(_)) => top.is_ordered() && (is_run || is_headed || is_long || is_wished),
            (Layout::Faces, _) => self.table.has(Clue::Die),
            _ => self.reading.roles[0] == Role::Skip && is_run && is_index(top, self.dice),
        }
    }

    /// Whether this is how dicescope writes its own files.
    fn is_saved(&self) -> bool {
        let is = |column: &Survey, word: &str| column.heading == Datum::Text(word.into());
        let columns = &self.table.columns;
        let [first, middle @ .., last] = &columns[..] else { return false };
        let has_total = is(last, "total") && self.reading.roles[last.at] == Role::Total;
        let lists_all = first.wholes().eq(self.dice.sums());
        is(first, "sum")
            && self.sums().is_some_and(|sums| sums.at == 0)
            && self.reading.roles.iter().all(|role| !matches!(role, Role::Skip | Role::Group))
            && if middle.is_empty() { lists_all } else { has_total }
    }

    /// In how many rows with a total it is right, and in how many wrong.
    fn agreement(&self, total: &Survey) -> (usize, usize) {
        let made = |row: usize| -> Option<i64> {
            let cell = |column: &Survey| column.cells[row].whole();
            if self.reading.has(Role::Count) {
                return Some(self.with(Role::Count).filter_map(cell).fold(0, i64::saturating_add));
            }
            let faces: Vec<i64> = self.with(Role::Die).map(cell).collect::<Option<_>>()?;
            let pool = self.dice.pool();
            let are_faces = pool.dice() == faces.len() as u64
                && pool.thrown()?.zip(&faces).all(|(die, face)| die.has(*face));
            are_faces.then(|| pool.sum_of(&faces))
        };
        let stated = total.cells.iter().enumerate().filter(|(_, cell)| !cell.is_blank());
        let telling = stated.map(|(row, cell)| (made(row), cell.whole()));
        let telling: Vec<_> = telling.filter(|pair| *pair != (Some(0), Some(0))).collect();
        let agreeing = telling.iter().filter(|(made, stated)| made == stated).count();
        (agreeing, telling.len() - agreeing)
    }

    /// Whether the rows start with headings such as `Sum` and `Count`, so the table runs across.
    fn has_headings_beside(&self) -> bool {
        let is_heading = |cell: &Datum| {
            matches!(cell.clue(), Clue::Sum | Clue::Count | Clue::Die | Clue::Group | Clue::Index)
        };
        let top = self.table.body[0].cells.iter().filter_map(Datum::whole);
        let is_run = top.clone().count() >= LONG_RUN && top.is_sorted_by(|a, b| a < b);
        let is_lone_row = self.table.rows() < 2;
        !is_lone_row
            && !self.reading.is_across
            && self.table.header.as_ref().is_none_or(|header| header.filled().count() < 2)
            && (is_run || self.table.body.iter().take(2).any(|row| is_heading(row.first())))
    }

    /// The columns whose heading or order speaks against their role.
    fn objecting(&self) -> Vec<usize> {
        let is_named = |role, clue| self.with(role).any(|column| column.clue == clue);
        let named = NamedRoles {
            sums: is_named(Role::Sum, Clue::Sum),
            counts: is_named(Role::Count, Clue::Count),
            dice: is_named(Role::Die, Clue::Die),
        };
        let columns = self.table.columns.iter().zip(&self.reading.roles);
        let objecting = columns.filter(|(column, role)| !self.suits(column, **role, named));
        objecting.map(|(column, _)| column.at).collect()
    }

    fn suits(&self, column: &Survey, role: Role, named: NamedRoles) -> bool {
        let is_alone = || self.with(role).nth(1).is_none();
        let is_checked = self.reading.has(Role::Total);
        let is_picked = self.wishes.column.is_some();
        match (role, column.clue) {
            (Role::Skip, Clue::Sum | Clue::Count) if is_picked => {
                // Beside the sums, a picked column is their counts.
                self.reading.has(Role::Count) || !column.is_ordered() || column.at > 0
            }
            (Role::Skip, Clue::Sum | Clue::Count | Clue::Die) => {
                column.holds != Holds::Numbers || is_picked
            }
            // A log that names its dice may have several kinds.
            (Role::Group, Clue::Die) => is_picked,
            (Role::Skip | Role::Group | Role::Total, _) => true,
            (Role::Sum, _) if self.is_too_orderly(column) => false,
            (Role::Count, Clue::Aside | Clue::Statistic | Clue::Group) => is_checked,
            (Role::Count, Clue::Count) | (Role::Sum, Clue::Sum) | (Role::Die, Clue::Die) => true,
            (Role::Count, Clue::Die) => self.sums().is_some_and(|sums| {
                sums.clue == Clue::Sum && sums.is_ordered() && sums.at < column.at
            }),
            (Role::Count, Clue::Total | Clue::Number) => is_alone() && self.sums().is_some(),
            // Counts with no sums beside them are unlikely to have names beside them.
            (Role::Count, Clue::None) if self.sums().is_none() => {
                self.table.columns.iter().all(|other| other.holds != Holds::Words)
            }
            (Role::Count, Clue::None) => !named.counts || is_checked,
            (Role::Sum, Clue::Total) => is_alone(),
            (Role::Sum, Clue::Die) => is_alone() || (self.dice.pool().dice() == 1 && !named.sums),
            (Role::Sum, Clue::None | Clue::Number) => !named.sums,
            (Role::Die, Clue::None | Clue::Number) => !named.dice,
            _ => false,
        }
    }

    /// Whether a column of sums is more likely something else: in a list, one that is sorted, and
    /// in a table, the unheaded row numbers that R and pandas write before the sums.
    fn is_too_orderly(&self, column: &Survey) -> bool {
        let next = self.table.columns.get(column.at + 1);
        if self.sums().is_some() {
            let is_unheaded = self.table.header.is_some() && column.heading.is_blank();
            let precedes_sums = next.is_some_and(|next| next.run_start().is_some());
            return is_unheaded && precedes_sums && self.table.columns.len() > 2;
        }
        let has_numbers = |other: &Survey| matches!(other.holds, Holds::Numbers | Holds::Fractions);
        let has_company = self.table.columns.iter().any(|c| c.at != column.at && has_numbers(c));
        let is_sorted =
            column.is_ordered() || (column.wholes().is_sorted() && column.clue != Clue::Sum);
        column.wholes().count() >= LONG_RUN
            && is_sorted
            && (has_company || column.is_ordered() && self.table.columns.len() > 1)
    }
}

/// Which roles a reading gives to a column whose heading names that role.
#[derive(Clone, Copy)]
struct NamedRoles {
    sums: bool,
    counts: bool,
    dice: bool,
}
