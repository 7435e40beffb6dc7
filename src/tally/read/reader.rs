//! Follows one plan through a file, a row at a time, checking everything that can be checked.

use super::{
    Fault, Reading,
    account::{Lines, account},
    cell::{Cell, Row},
    found::{Found, whole},
    listed,
    plan::{Plan, Shape},
    role::Role,
    same_name,
    table::Column,
};
use crate::{
    distribution::Distribution,
    language::{Message, msg},
    tally::{Group, MAX_GROUPS, Tallies, one_count_each},
};

pub struct Reader<'a> {
    plan: Plan,
    /// For each column, whether a number may stand in it. Empty if one may in any.
    known: Vec<bool>,
    found: Found<'a>,
    /// What each column adds up to, and in how many rows, for a row of totals to be held against.
    added: Vec<(i128, i128)>,
    totals: Option<Row>,
    skipped: Lines,
    last_line: u64,
}

impl<'a> Reader<'a> {
    pub fn new(plan: Plan, dice: &'a Distribution) -> Self {
        let mut known = Vec::new();
        if let Some(read) = plan.shape.columns() {
            for column in plan.left_out.iter().map(|c| c.at).chain(plan.label).chain(read) {
                known.resize(known.len().max(column + 1), false);
                known[column] = true;
            }
        }
        let named = |column: &Column| match column.role {
            Role::Count | Role::Sum | Role::Roll | Role::Total => Group::default(),
            _ => Group::named(&column.heading.name()),
        };
        let groups = match &plan.shape {
            Shape::Down { counts: columns, .. } | Shape::Sums(columns) if plan.label.is_none() => {
                columns.iter().map(named).collect()
            }
            _ => Vec::new(),
        };
        let found = Found::new(dice, groups);
        let (added, skipped) = (Vec::new(), Lines::default());
        Self { plan, known, found, added, totals: None, skipped, last_line: 0 }
    }

    pub fn is_guess(&self) -> bool {
        matches!(self.plan.shape, Shape::InOrder)
    }

    pub fn take(&mut self, row: &Row) -> Result<(), Fault> {
        let header = self.plan.header.as_ref();
        if header.is_some_and(|header| header.line == row.line) {
            return Ok(());
        }
        let role = row.first().role();
        let is_header = row.first().is_text() && header.is_some_and(|h| h.cells == row.cells);
        let is_marks = role == Role::Marks && row.numbers() == 0;
        if row.line < self.plan.first_line
            || is_header
            || is_marks
            || role == Role::Aside
            || row.is_remark()
        {
            self.skipped.add(row.line);
            return Ok(());
        }
        if matches!(role, Role::Total | Role::Sum) || self.is_unnamed_total(row) {
            self.check_totals()?;
            self.totals = Some(row.clone());
            return Ok(());
        }
        self.count(row).map_err(|message| Fault::at(row.line, message))?;
        self.last_line = row.line;
        self.added.resize(self.added.len().max(row.cells.len()), (0, 0));
        for (cell, (sum, rows)) in row.cells.iter().zip(&mut self.added) {
            if let Cell::Whole(number) = cell {
                (*sum, *rows) = (*sum + i128::from(*number), *rows + 1);
            }
        }
        Ok(())
    }

    /// Under a column of sums, a row with no sum that holds the totals, whatever it is called.
    fn is_unnamed_total(&self, row: &Row) -> bool {
        let Shape::Down { sums, counts, .. } = &self.plan.shape else { return false };
        let adds_up = |column: &Column| match (row.cell(column.at), self.added.get(column.at)) {
            (Cell::Whole(total), Some((added, 2..))) => i128::from(*total) == *added,
            _ => false,
        };
        !row.cell(*sums).is_number() && counts.iter().all(adds_up)
    }

    fn check_totals(&self) -> Result<(), Fault> {
        let Some(row) = &self.totals else { return Ok(()) };
        let is_list = matches!(self.plan.shape, Shape::Sums(_) | Shape::Faces { .. });
        for (at, cell) in row.filled().skip_while(|(_, cell)| cell.is_text()) {
            if self.plan.left_out.iter().any(|column| column.at == at) {
                continue;
            }
            let total = i128::from(whole(cell).map_err(|why| Fault::at(row.line, why))?);
            let rolls = i128::from(self.found.rolls);
            let (added, rows) = self.added.get(at).copied().unwrap_or_default();
            let all: i128 = self.added.iter().map(|(sum, _)| sum).sum();
            // A lone total may stand anywhere. Under a list it may count the rolls, or add them.
            let is_right = total == added
                || (row.numbers() == 1 && total == rolls)
                || (is_list && (total == rows || total == all));
            if !is_right {
                let added = if rows == 0 { rolls } else { added };
                return Err(Fault::at(row.line, msg!("tally-total", added = added, total = total)));
            }
        }
        Ok(())
    }

    fn count(&mut self, row: &Row) -> Result<(), Message> {
        let (Plan { shape, label, left_out, .. }, found) = (&self.plan, &mut self.found);
        if !self.known.is_empty() {
            let is_stray = |(at, cell): &(usize, &Cell)| {
                cell.is_number() && !self.known.get(*at).is_some_and(|known| *known)
            };
            if let Some((_, cell)) = row.filled().find(is_stray) {
                return Err(msg!("tally-outside", cell = cell.quoted()));
            }
            let is_counts = matches!(shape, Shape::Down { .. } | Shape::Across { .. });
            if row.spaced && is_counts && (2..self.known.len()).contains(&row.cells.len()) {
                return Err(msg!("tally-short-row"));
            }
        }
        let name = label.map(|at| row.cell(at));
        let loose = || {
            let is_read = |at| Some(at) != *label && left_out.iter().all(|column| column.at != at);
            row.filled().filter(move |(at, _)| is_read(*at)).map(|(_, cell)| cell)
        };
        match shape {
            Shape::Down { sums, counts, total } => {
                let (first, sum) = (found.group(name)?, whole(row.cell(*sums))?);
                if let Some(line) = found.given_before(first, sum, row.line) {
                    return Err(msg!("tally-twice", sum = sum, line = line));
                }
                let cells = (first..).zip(counts).map(|(group, c)| (group, sum, row.cell(c.at)));
                found.add_counts(cells, total.map(|at| row.cell(at)))
            }
            Shape::Across { sums, total, only } => {
                let name = name.unwrap_or(&Cell::Blank);
                let group = found.new_group(match name.role() {
                    Role::Count | Role::Marks | Role::Roll if only.is_none() => String::new(),
                    _ => name.name(),
                })?;
                let cells = sums.iter().map(|&(at, sum)| (group, sum, row.cell(at)));
                found.add_counts(cells, total.map(|at| row.cell(at)))
            }
            Shape::InOrder => loose().try_for_each(|cell| found.add_in_order(cell)),
            Shape::Sums(columns) => {
                let first = found.group(name)?;
                let mut add = |group, cell: &Cell| match cell {
                    Cell::Blank => Ok(()),
                    cell => found.add(group, whole(cell)?, 1),
                };
                match columns.is_empty() {
                    true => loose().try_for_each(|cell| add(first, cell)),
                    false => (first..).zip(columns).try_for_each(|(g, c)| add(g, row.cell(c.at))),
                }
            }
            // A sheet may be numbered further than the class got.
            Shape::Faces { dice, sum }
                if dice.iter().all(|at| *row.cell(*at) == Cell::Blank)
                    && sum
                        .is_none_or(|at| matches!(row.cell(at), Cell::Blank | Cell::Whole(0))) =>
            {
                Ok(())
            }
            Shape::Faces { dice, sum } => {
                let made = found
                    .sum_of(dice.iter().map(|at| row.cell(*at)), sum.map(|at| row.cell(at)))?;
                let group = found.group(name)?;
                found.add(group, made, 1)
            }
        }
    }

    pub fn finish(mut self) -> Result<Reading, Fault> {
        self.check_totals()?;
        let shape = &self.plan.shape;
        if self.is_guess() && self.found.next_sum.is_some() {
            return Err(one_count_each(self.found.dice).into());
        }
        let tallies = &mut self.found.tallies;
        let mut has_totals = self.totals.is_some();
        if let Shape::Across { only: Some(name), .. } = shape {
            let names: Vec<String> = tallies.groups.iter().map(|g| g.name.clone()).collect();
            tallies.groups.retain(|group| same_name(&group.name, name));
            if tallies.groups.is_empty() {
                return Err(msg!("tally-no-column", name = name, names = listed(&names)).into());
            }
        }
        let may_hide_total = match shape {
            Shape::Down { total, .. } => total.is_none() && self.plan.label.is_none(),
            Shape::Across { .. } => !has_totals,
            _ => false,
        };
        has_totals |= matches!(
            shape,
            Shape::Down { total: Some(_), .. } | Shape::Across { total: Some(_), .. }
        );
        let hidden_total = if may_hide_total { take_total(tallies)? } else { None };
        if tallies.groups.len() > MAX_GROUPS {
            return Err(msg!("tally-many-groups", limit = MAX_GROUPS).into());
        }
        let lines = self.plan.first_line..=self.last_line;
        let account = account(&self.plan, tallies, lines, has_totals, hidden_total, &self.skipped);
        Ok(Reading { layout: shape.layout(), tallies: self.found.tallies, account })
    }
}

/// Removes a last group that is all the others added up, and tells its name. One that is so for
/// nearly every sum is a total with a slip in it, and must not be counted as more rolls.
fn take_total(tallies: &mut Tallies) -> Result<Option<String>, Message> {
    let Some(last) = tallies.groups.pop() else { return Ok(None) };
    let name = if last.name.is_empty() {
        format!("#{}", tallies.groups.len() + 1)
    } else {
        listed(&[&last.name])
    };
    let others = tallies.together();
    let rolled = tallies.groups.iter().filter(|group| !group.tally.is_empty()).count();
    if rolled > 1 && last.tally == others {
        return Ok(Some(name));
    }
    let (agreeing, slips): (Vec<_>, Vec<_>) =
        others.counts().partition(|&(sum, added)| last.tally.count(sum) == added);
    match slips[..] {
        [(sum, added), ..] if rolled > 1 && agreeing.len() >= 3 * slips.len() => {
            let total = last.tally.count(sum);
            Err(msg!("tally-hidden-total", name = name, sum = sum, added = added, total = total))
        }
        _ => {
            tallies.groups.push(last);
            Ok(None)
        }
    }
}
