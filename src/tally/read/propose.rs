//! The readings that a table's numbers allow. In each, every column of whole numbers is read,
//! checked as a total, or explained by a pattern.

use std::collections::HashSet;

use super::{
    Role, Wishes,
    cell::Datum,
    clue::Clue,
    pattern::{Explained, explain, is_index},
    table::{Excerpt, Holds, Survey},
};
use crate::distribution::Distribution;

/// So many columns are tried in any one role.
const MOST_TRIED: usize = 8;
/// So many sums in order show that a row is a header, or a column a table's sums.
pub const RUN: usize = 4;

/// A role for each column.
pub type Roles = Vec<Role>;

pub struct Proposer<'a> {
    table: &'a Excerpt,
    dice: &'a Distribution,
    /// The columns of whole numbers that may hold rolls.
    numbers: Vec<&'a Survey>,
    /// The columns that say whose rolls a row holds.
    groups: Vec<&'a Survey>,
}

impl<'a> Proposer<'a> {
    pub fn new(table: &'a Excerpt, dice: &'a Distribution) -> Self {
        let mut numbers: Vec<&Survey> =
            table.columns.iter().filter(|column| column.holds == Holds::Numbers).collect();
        numbers.retain(|column| !table.is_stray(column));
        let mut groups: Vec<&Survey> =
            table.columns.iter().filter(|column| column.holds == Holds::Words).collect();
        if let Some(at) = numbers.iter().take(2).position(|column| column.clue == Clue::Group)
            && at + 1 < numbers.len()
        {
            groups.push(numbers.remove(at));
        }
        Self { table, dice, numbers, groups }
    }

    pub fn readings(&self, wishes: &Wishes) -> Vec<Roles> {
        if let Some(picked) = wishes.column.as_ref().and_then(|name| self.table.column(name)) {
            let with_sums = self.sum_columns().into_iter().filter(|sums| sums.at != picked.at);
            let counts = with_sums.map(|sums| self.roles(&[picked], Role::Count, Some(sums), None));
            return counts.chain([self.roles(&[picked], Role::Sum, None, None)]).collect();
        }
        let mut readings = Vec::new();
        for sums in self.sum_columns() {
            for counts in self.unexplained(Some(sums)) {
                readings.extend(self.counts(sums, &counts));
            }
        }
        for columns in self.unexplained(None) {
            readings.extend(self.rolls(&columns, wishes.layout.is_some()));
        }
        if let [counts] = self.numbers[..] {
            readings.push(self.roles(&[counts], Role::Count, None, None));
        }
        readings
    }

    /// Every column as a group's counts, if there is a row for each sum and no sums in sight. The
    /// last may be their total.
    pub fn bare_counts(&self) -> Vec<Roles> {
        let has_sums = self.numbers.iter().any(|column| column.is_ordered());
        if self.table.rows() != self.dice.sum_count() || has_sums {
            return Vec::new();
        }
        let last = self.numbers.last().copied().filter(|_| self.numbers.len() > 2);
        [last, None].map(|total| self.roles(&self.numbers, Role::Count, None, total)).into()
    }

    /// Every number as a sum.
    pub fn long_list(&self) -> Roles {
        self.roles(&self.numbers, Role::Sum, None, None)
    }

    /// Each column alone as a list of sums. These pass over numbers, so they are only offered.
    pub fn single_columns(&self) -> Vec<Roles> {
        let may_be_rolls = |column: &&&Survey| {
            let is_table = column.is_ordered() && column.cells.len() >= RUN;
            column.clue == Clue::Sum || !(is_table || is_index(column, self.dice))
        };
        let columns = self.numbers.iter().filter(may_be_rolls).take(MOST_TRIED);
        columns.map(|column| self.roles(&[column], Role::Sum, None, None)).collect()
    }

    /// The columns that may be the sums of a table of counts.
    fn sum_columns(&self) -> Vec<&'a Survey> {
        let unnumbered = self.numbers.iter().position(|column| !is_index(column, self.dice));
        let is_led = self.numbers.first().is_some_and(|first| first.is_ordered());
        let is_likely = |&(place, column): &(usize, &&Survey)| {
            let follows_index = Some(place) == unnumbered || place == 1 && unnumbered != Some(0);
            let follows_counts = self.numbers[0].clue == Clue::Count
                || (!is_led && column.is_ordered() && column.cells.len() >= RUN);
            place == 0 || column.clue == Clue::Sum || follows_index || follows_counts
        };
        let likely = self.numbers.iter().enumerate().filter(is_likely);
        likely.map(|(_, column)| *column).take(MOST_TRIED).collect()
    }

    /// Each set of columns that may be left to read, once patterns have explained the others.
    fn unexplained(&self, sums: Option<&Survey>) -> Vec<Vec<&'a Survey>> {
        let chance =
            |sum: &Datum| sum.whole().map_or(0.0, |sum| self.dice.probability(sum..=sum).to_f64());
        let chances: Vec<f64> = sums.iter().flat_map(|sums| &sums.cells).map(chance).collect();
        let (mut kept, mut doubtful) = (Vec::new(), Vec::new());
        for &column in self.numbers.iter().filter(|c| sums.is_none_or(|sums| sums.at != c.at)) {
            match explain(column, &self.table.columns, sums, &chances, self.dice) {
                Explained::Surely => continue,
                Explained::Perhaps => doubtful.push(column.at),
                Explained::No => {}
            }
            kept.push(column);
        }
        // Columns that are worked out stand at the right, and row numbers at the left.
        let from_right = (0..=doubtful.len()).rev().take(MOST_TRIED).map(|from| &doubtful[from..]);
        let without = |left_out: &[usize]| -> Vec<&Survey> {
            kept.iter().copied().filter(|column| !left_out.contains(&column.at)).collect()
        };
        let left_out = from_right.chain([&doubtful[..]]).chain(doubtful.get(..1));
        let mut sets: Vec<_> = left_out.map(without).collect();
        sets.dedup_by_key(|set| set.iter().map(|column| column.at).collect::<Vec<_>>());
        sets.retain(|set| !set.is_empty());
        sets
    }

    /// `columns` as counts of `sums`: all of them, or with one as the total of the others.
    fn counts(&self, sums: &Survey, columns: &[&Survey]) -> Vec<Roles> {
        let with_total = |columns: &[&Survey]| -> Vec<Roles> {
            let totals = totals(columns).filter(|total| columns.len() > 2 || is_named_total(total));
            totals.map(|total| self.roles(columns, Role::Count, Some(sums), Some(total))).collect()
        };
        // A total that adds up shows that every column is real, whatever pattern it has.
        let all: Vec<&Survey> = self.numbers.iter().copied().filter(|c| c.at > sums.at).collect();
        let mut readings = vec![self.roles(columns, Role::Count, Some(sums), None)];
        readings.extend(with_total(columns));
        readings.extend(with_total(&all));
        readings
    }

    /// `columns` as rolls: a list of sums, or the faces of the dice and perhaps their sum.
    fn rolls(&self, columns: &[&Survey], is_layout_given: bool) -> Vec<Roles> {
        let mut readings = vec![self.roles(columns, Role::Sum, None, None)];
        let Some(dice) = faces_per_roll(self.dice) else { return readings };
        let named = columns.iter().filter(|column| column.clue == Clue::Die).count();
        // One die's face is its sum, unless something is added to it.
        let is_its_sum = dice == 1 && (self.dice.pool().as_die().is_some() || named == 0);
        let is_meant = named > 1 || is_layout_given;
        if (columns.len() == dice && !is_its_sum) || is_meant {
            readings.push(self.roles(columns, Role::Die, None, None));
        }
        if (columns.len() == dice + 1 && !is_its_sum) || is_meant {
            let with_total = |total| self.roles(columns, Role::Die, None, Some(total));
            readings.extend(totals(columns).map(with_total));
        }
        readings
    }

    /// The reading in which `columns` have `role`, apart from `sums` and `total`.
    fn roles(
        &self,
        columns: &[&Survey],
        role: Role,
        sums: Option<&Survey>,
        total: Option<&Survey>,
    ) -> Roles {
        let mut roles = vec![Role::Skip; self.table.columns.len()];
        columns.iter().for_each(|column| roles[column.at] = role);
        sums.iter().for_each(|column| roles[column.at] = Role::Sum);
        total.iter().for_each(|column| roles[column.at] = Role::Total);
        let is_in_order = role == Role::Count && sums.is_none();
        if let Some(group) = self.group(sums).filter(|c| roles[c.at] == Role::Skip && !is_in_order)
        {
            roles[group.at] = Role::Group;
        }
        roles
    }

    /// The column that names groups. Times don't, nor words that only repeat a table's sums.
    fn group(&self, sums: Option<&Survey>) -> Option<&'a Survey> {
        let named =
            self.groups.iter().find(|column| matches!(column.clue, Clue::Group | Clue::Die));
        let is_likely = |column: &&&Survey| match sums {
            Some(sums) => {
                let different: HashSet<i64> = sums.wholes().collect();
                column.clue == Clue::None && different.len() < sums.wholes().count()
            }
            None => {
                let is_time = |cell: &Datum| cell.starts_with_digit() && cell.name().len() > 4;
                column.at == 0 && self.table.header.is_none() && !column.cells.iter().any(is_time)
            }
        };
        named.or_else(|| self.groups.iter().find(is_likely)).copied()
    }
}

fn is_named_total(column: &Survey) -> bool {
    matches!(column.clue, Clue::Total | Clue::Sum)
}

/// The columns that may be the total of the others: those at the ends, and those that say so.
fn totals<'a>(columns: &'a [&'a Survey]) -> impl Iterator<Item = &'a Survey> {
    let is_end = move |place| place == 0 || place == columns.len() - 1;
    (columns.iter().enumerate())
        .filter(move |(place, column)| {
            columns.len() > 1 && (is_end(*place) || is_named_total(column))
        })
        .map(|(_, column)| *column)
        .take(MOST_TRIED)
}

/// None if that varies, as when dice explode.
pub fn faces_per_roll(dice: &Distribution) -> Option<usize> {
    dice.pool().thrown().and(usize::try_from(dice.pool().dice()).ok())
}
