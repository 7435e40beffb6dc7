//! Picks the columns that hold the rolls, in one layout.

use super::{
    Clue, FileColumn, FileTable, Holds, Reading, Role,
    follow::added_up,
    pattern::{LEAST_ROWS, explain},
    propose::{Candidate, MOST_TRIED, Rank},
};
use crate::{
    distribution::Distribution,
    language::{Message, msg},
};

/// What a column is taken to hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Rolls,
    /// Its heading or its look speaks against rolls, but nothing shows what else it is.
    Doubtful,
    /// It follows a formula, but real rolls might.
    Patterned,
    Total,
    Other,
}

pub struct Selector<'a> {
    pub table: &'a FileTable,
    pub dice: &'a Distribution,
    /// What the columns of rolls hold: sums, counts or dice.
    role: Role,
    /// The column of sums beside the counts.
    pub sums: Option<&'a FileColumn>,
    /// The column that says whose rolls a row holds.
    pub groups: Option<&'a FileColumn>,
    /// The other columns of whole numbers, or the one that the user picked.
    pub columns: Vec<&'a FileColumn>,
}

impl<'a> Selector<'a> {
    pub fn new(
        table: &'a FileTable,
        dice: &'a Distribution,
        role: Role,
        sums: Option<&'a FileColumn>,
    ) -> Self {
        let groups = table.group_column(sums).filter(|_| role != Role::Count || sums.is_some());
        let is_read =
            |it: &&FileColumn| table.picked.map_or(it.holds == Holds::Numbers, |at| at == it.at);
        let is_free = |it: &&FileColumn| sums.iter().chain(&groups).all(|taken| taken.at != it.at);
        let columns = table.columns.iter().filter(is_read).filter(is_free).collect();
        Self { table, dice, role, sums, groups, columns }
    }

    /// The columns whose headings name the role.
    fn named(&self) -> Vec<&'a FileColumn> {
        let headed = |clue| self.columns.iter().copied().filter(move |column| column.clue == clue);
        let named: Vec<&FileColumn> = match self.role {
            Role::Count => return headed(Clue::Count).collect(),
            // One column that is headed `Dice` has their sum.
            Role::Die if headed(Clue::Die).count() == 1 => return Vec::new(),
            Role::Die => return headed(Clue::Die).collect(),
            _ if self.table.has_heading(Clue::Sum) => headed(Clue::Sum).collect(),
            _ => headed(Clue::Number).filter(|column| column.has_repeats()).collect(),
        };
        let are_rolls = named.iter().all(|it| !it.lists_sums(self.dice) && !it.numbers_rows(2));
        if are_rolls { named } else { Vec::new() }
    }

    pub fn is_named(&self) -> bool {
        !self.named().is_empty()
    }

    /// Whether a column holds rolls. If the headings name some columns, it is those. Otherwise a
    /// heading alone removes none, since it may be a name, but with a pattern in the numbers it does.
    fn verdicts(&self) -> Vec<Verdict> {
        let (named, is_list) = (self.named(), self.role == Role::Sum);
        let explained = explain(self);
        let columns = || self.columns.iter().zip(explained.iter().copied());
        let plain = columns().filter(|(it, shown)| !it.clue.is_aside() && *shown == Verdict::Rolls);
        let is_alone = plain.count() == 1;
        let verdict = |(column, explained): (&&FileColumn, Verdict)| {
            let suits = match column.clue {
                Clue::Number => explained == Verdict::Rolls,
                Clue::Total => is_alone && self.role != Role::Die,
                Clue::Die => is_list || self.dice.pool().dice() == 1,
                clue => clue.is_name(),
            };
            let is_unlike = self.columns.len() > 1 && column.is_unlike_rolls(self.dice);
            let left =
                self.table.columns[..column.at].last().filter(|it| it.holds != Holds::Numbers);
            let is_side_note = left.is_some() && column.wholes().count() * 2 < self.table.rows();
            let is_odd = is_unlike || column.lists_sums(self.dice) || is_side_note;
            let is_group = column.clue == Clue::OneGroup && self.role == Role::Count;
            let is_total = match self.role {
                Role::Die => matches!(column.clue, Clue::Total | Clue::Sum),
                _ => column.clue == Clue::Total && !is_list && explained == Verdict::Rolls,
            };
            match explained {
                _ if self.table.picked.is_some() => Verdict::Rolls,
                _ if named.iter().any(|it| it.at == column.at) => Verdict::Rolls,
                _ if is_total && !suits => Verdict::Total,
                Verdict::Rolls if !named.is_empty() && is_group => Verdict::Doubtful,
                _ if !named.is_empty() || column.clue == Clue::Index => Verdict::Other,
                Verdict::Rolls if !suits || (is_list && is_odd) => Verdict::Doubtful,
                _ if suits => explained,
                _ => Verdict::Other,
            }
        };
        columns().map(verdict).collect()
    }

    /// The likeliest readings, with this rank and doubt, and then others for the user to choose.
    pub fn candidates(&self, rank: Rank, doubt: Option<Message>) -> Vec<Candidate<'a>> {
        let verdicts = self.verdicts();
        let with = |wanted: &[Verdict]| -> Vec<&FileColumn> {
            let columns = self.columns.iter().zip(&verdicts);
            columns.filter(|(_, verdict)| wanted.contains(verdict)).map(|(it, _)| *it).collect()
        };
        let in_doubt = |column: &&FileColumn| msg!("doubt-column", name = column.label());
        let doubt_of = |wanted: &[Verdict]| doubt.clone().or(with(wanted).first().map(in_doubt));
        let (sure, total) = (with(&[Verdict::Rolls]), with(&[Verdict::Total]).pop());
        let unsure = [Verdict::Doubtful, Verdict::Patterned];
        let (table, mut found) = (self.table, Vec::new());
        let mut add = |reading: Option<Reading>, rank, doubt| {
            found.extend(reading.map(|reading| Candidate { table, reading, rank, doubt }));
        };
        // A total says nothing of the counts after it.
        let checked = self.checked(&sure).filter(|_| rank != Rank::Offer);
        let is_left_out = |at: usize| checked.iter().any(|it| it.roles[at] == Role::Skip);
        let unchecked = sure.iter().find(|it| self.role == Role::Count && is_left_out(it.at));
        add(checked, Rank::Checked, unchecked.map(in_doubt));
        add(self.reading(&[sure.clone(), with(&unsure)].concat(), total), rank, doubt_of(&unsure));
        add(self.reading(&sure, total), rank, doubt_of(&[Verdict::Doubtful]));
        let all = &self.columns[..];
        let fewest = all.windows(self.width().unwrap_or(1)).filter(|_| all.len() <= MOST_TRIED);
        for columns in [&sure, all, &all[..all.len().saturating_sub(1)]].into_iter().chain(fewest) {
            add(self.reading(columns, None), Rank::Offer, None);
        }
        found
    }

    /// How many columns there must be, if there is one for each die.
    fn width(&self) -> Option<usize> {
        (self.role == Role::Die).then(|| self.dice.pool().dice().max(1) as usize)
    }

    /// The reading in which one column is the total of those before it, of the `sure` ones, or of
    /// all. Columns that their headings name as counts are read, unless they are the total.
    fn checked(&self, sure: &[&FileColumn]) -> Option<Reading> {
        let places = (0..self.columns.len()).rev().take(MOST_TRIED).chain([0]);
        places.filter(|_| self.role == Role::Die || self.sums.is_some()).find_map(|place| {
            let total = self.columns.get(place).filter(|total| !total.clue.is_aside())?;
            let before = &self.columns[place.saturating_sub(self.width().unwrap_or(place))..place];
            let is_named = self.named().iter().any(|column| column.at != total.at);
            let tried = if is_named { vec![sure] } else { vec![before, sure, &self.columns] };
            let mut readings = tried.into_iter().filter_map(|it| self.reading(it, Some(total)));
            readings.find(|reading| self.adds_up(reading, total))
        })
    }

    /// A total that nearly always adds up is one, and its slips are errors.
    fn adds_up(&self, reading: &Reading, total: &FileColumn) -> bool {
        let (mut right, mut wrong) = (0, 0);
        for row in &self.table.body {
            match (row.cell(total.at).whole(), added_up(row, reading, self.dice)) {
                (None, _) | (Some(0), Ok(0) | Err(_)) => {}
                (Some(written), Ok(added)) if written == added => right += 1,
                _ => wrong += 1,
            }
        }
        match total.clue {
            Clue::Total | Clue::Sum => right >= (LEAST_ROWS * wrong).max(1),
            _ => right >= LEAST_ROWS * wrong.max(1) && reading.with(self.role).count() > 1,
        }
    }

    /// The reading that finds its rolls in `columns`. None if there are none, or not one for each
    /// die.
    fn reading(&self, columns: &[&FileColumn], total: Option<&FileColumn>) -> Option<Reading> {
        let mut roles = vec![Role::Skip; self.table.columns.len()];
        columns.iter().for_each(|column| roles[column.at] = self.role);
        let others = [self.groups, self.sums, total].into_iter();
        for (column, role) in others.zip([Role::Group, Role::Sum, Role::Total]) {
            column.iter().for_each(|column| roles[column.at] = role);
        }
        let reading = Reading::new(self.table, roles);
        let read = reading.with(self.role).count();
        let fits = self.width().is_none_or(|width| width == read || self.is_named());
        (fits && read > 0).then_some(reading)
    }
}
