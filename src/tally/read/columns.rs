//! The readings of a table in which each column holds one kind of thing.

use super::{
    Fault, Layout, Wishes,
    cell::Cell,
    listed,
    plan::{Plan, Shape},
    role::Role::{self, Aside, Count, Die, Group, Other, Roll, Sum, Total},
    same_name,
    table::{Column, Table},
};
use crate::{distribution::Distribution, language::msg};

/// A table's columns of numbers, and what the user said of them.
struct Numbers<'a> {
    table: &'a Table<'a>,
    columns: Vec<Column>,
    picked: Option<&'a Column>,
    /// With `--layout`, headings rule nothing out.
    is_forced: bool,
    dice: &'a Distribution,
}

pub fn plans(table: &Table, dice: &Distribution, wishes: &Wishes) -> Result<Vec<Plan>, Fault> {
    let all = table.columns();
    let names = || listed(&all.iter().map(Column::label).collect::<Vec<_>>());
    let picked = wishes.column.as_ref().map(|name| {
        let named = all.iter().find(|column| same_name(&column.heading.name(), name));
        let numbered = || all.iter().find(|column| name.parse() == Ok(column.at + 1));
        named.or_else(numbered).ok_or_else(|| msg!("tally-no-column", name = name, names = names()))
    });
    let picked = picked.transpose()?;
    let is_picked = |column: &Column| picked.is_some_and(|picked| picked.at == column.at);
    let holds_numbers = |column: &&Column| match column.role {
        _ if is_picked(column) => true,
        Aside | Group => false,
        Sum | Count | Die => true,
        _ => !column.is_text,
    };
    let columns: Vec<Column> = all.iter().filter(holds_numbers).cloned().collect();
    // A number with no heading may be half of `3,246`, so it is never passed over.
    let unheaded = columns.iter().skip(1).find(|column| column.heading == Cell::Blank);
    if let Some(column) = unheaded.filter(|_| table.is_headed() && picked.is_none())
        && let Some(row) = table.data().find(|row| row.cell(column.at).is_number())
    {
        return Err(Fault::at(
            row.line,
            msg!("tally-outside", cell = row.cell(column.at).quoted()),
        ));
    }

    let label = all.iter().find(|column| match column.role {
        Group => !is_picked(column),
        _ => column.is_text && column.at == 0 && table.header.is_none(),
    });
    if let Some(row) = table.data().find(|row| row.first().role() == Die && dice.pool().dice() > 1)
    {
        return Err(Fault::at(row.line, msg!("tally-dice-in-rows")));
    }
    let numbers = Numbers { table, columns, picked, is_forced: wishes.layout.is_some(), dice };
    let shapes = [numbers.down(), numbers.in_order(), numbers.sums(), numbers.faces()];
    let shapes = shapes.into_iter().flatten().filter(|shape| wishes.allow(shape.layout()));
    let plans: Vec<Plan> = shapes.map(|shape| plan(shape, table, &all, label)).collect();
    if !plans.is_empty() {
        return Ok(plans);
    }
    let columns = numbers.faces_and_sum().0.len();
    let means_faces = wishes.layout == Some(Layout::Faces) || numbers.has(Die);
    Err(match faces_per_roll(dice).filter(|&count| count != columns) {
        _ if numbers.columns.is_empty() => return Err(Fault::no_rolls()),
        Some(count) if means_faces => msg!("tally-dice-columns", columns = columns, count = count),
        _ => msg!("tally-no-reading", names = names()),
    }
    .into())
}

fn faces_per_roll(dice: &Distribution) -> Option<usize> {
    dice.pool().thrown().and(usize::try_from(dice.pool().dice()).ok())
}

fn plan(shape: Shape, table: &Table, all: &[Column], label: Option<&Column>) -> Plan {
    let has_own_groups = match &shape {
        Shape::Down { counts: groups, .. } | Shape::Sums(groups) => groups.len() > 1,
        _ => matches!(shape, Shape::InOrder),
    };
    let label = label.map(|column| column.at).filter(|_| !has_own_groups);
    let read = shape.columns();
    let is_read = |column: &Column| match &read {
        _ if Some(column.at) == label => true,
        Some(read) => read.contains(&column.at),
        None => !column.is_text,
    };
    let left_out = all.iter().filter(|column| !is_read(column)).cloned().collect();
    Plan { shape, header: table.header.cloned(), first_line: table.body[0].line, label, left_out }
}

impl Numbers<'_> {
    fn with(&self, role: Role) -> impl Iterator<Item = &Column> {
        self.columns.iter().filter(move |column| column.role == role)
    }

    fn has(&self, role: Role) -> bool {
        self.with(role).next().is_some()
    }

    /// The columns, less a first one that only numbers the rolls.
    fn unnumbered(&self) -> &[Column] {
        let [first, rest @ ..] = &self.columns[..] else { return &[] };
        let is_unnamed = self.table.header.is_some() && first.heading == Cell::Blank;
        let numbers_rolls = (first.role == Roll || is_unnamed)
            && (first.counts_up || self.has(Sum) || self.has(Die));
        if numbers_rolls && !rest.is_empty() { rest } else { &self.columns }
    }

    fn down(&self) -> Option<Shape> {
        let (first, last) = (self.columns.first()?, self.columns.last()?);
        // In the last column, `Sum` is the total of its row, unless the counts come first, or it
        // alone lists sums in order.
        let is_mirrored = self.with(Sum).map(|sum| sum.at).eq([last.at])
            && last.rises
            && !first.rises
            && !self.has(Die);
        let named =
            self.with(Sum).find(|sum| sum.at != last.at || first.role == Count || is_mirrored);
        let sums = named.or_else(|| self.columns.iter().find(|column| column.role != Count))?;
        let is_beside = |column: &&Column| {
            column.at > sums.at || (column.at < sums.at && (column.role == Count || is_mirrored))
        };
        let (totals, mut counts): (Vec<Column>, Vec<Column>) = (self.columns.iter())
            .filter(is_beside)
            .cloned()
            .partition(|column| matches!(column.role, Sum | Total));
        let are_dice = sums.role == Die && (!totals.is_empty() || self.with(Die).count() > 1);
        if totals.len() > 1 || (are_dice && !self.is_forced) {
            return None;
        }
        let mut total = totals.first().map(|column| column.at);
        if let Some(picked) = self.picked {
            if picked.at == sums.at || (picked.role == Sum && !self.is_forced) {
                return None;
            }
            (counts, total) = (vec![picked.clone()], None);
        } else if counts.is_empty() && (sums.role == Sum || self.is_forced) {
            (counts, total) = (totals, None);
        } else if self.has(Count) && total.is_none() {
            counts.retain(|column| column.role == Count);
        }
        // Any block of small numbers could be a few sums with many groups.
        let rows = self.table.data().count();
        let is_block = counts.len() > 1 && rows < self.dice.sum_count().min(3);
        let is_plausible = self.table.is_headed() || !is_block || self.is_forced;
        (!counts.is_empty() && is_plausible).then_some(Shape::Down { sums: sums.at, counts, total })
    }

    fn in_order(&self) -> Option<Shape> {
        let is_line = self.columns.len() == 1 || self.table.data().count() == 1;
        let names_rolls = [Sum, Roll, Die].into_iter().any(|role| self.has(role));
        let is_alone = self.table.columns().iter().all(|c| c.is_text || c.role != Aside);
        (is_line && is_alone && self.picked.is_none() && (self.is_forced || !names_rolls))
            .then_some(Shape::InOrder)
    }

    fn sums(&self) -> Option<Shape> {
        if let Some(picked) = self.picked {
            let is_count = picked.role == Count
                || (self.columns[0].role == Sum && self.columns[0].at != picked.at);
            return (self.is_forced || !is_count).then(|| Shape::Sums(vec![picked.clone()]));
        }
        let columns = self.unnumbered();
        let is_sum = |column: &&Column| matches!(column.role, Sum | Total);
        let sums: Vec<Column> = columns.iter().filter(is_sum).cloned().collect();
        let is_mixed = !sums.is_empty() && sums.len() < columns.len();
        let are_faces = self.has(Die) && self.dice.pool().dice() > 1 && columns.len() > 1;
        if columns.is_empty() || (!self.is_forced && (self.has(Count) || is_mixed || are_faces)) {
            return None;
        }
        let is_named = |column: &Column| column.heading != Cell::Blank;
        Some(Shape::Sums(match self.table.header.is_some() && columns.iter().all(is_named) {
            true if is_mixed => sums,
            true => columns.to_vec(),
            false => Vec::new(),
        }))
    }

    fn faces_and_sum(&self) -> (Vec<usize>, Option<usize>) {
        let columns = || self.unnumbered().iter().filter(|column| !column.is_empty);
        let sum = columns().find(|column| matches!(column.role, Sum | Total)).map(|sum| sum.at);
        let is_face = |column: &&Column| Some(column.at) != sum;
        (columns().filter(is_face).map(|column| column.at).collect(), sum)
    }

    fn faces(&self) -> Option<Shape> {
        let (count, (mut dice, mut sum)) = (faces_per_roll(self.dice)?, self.faces_and_sum());
        let ends_unnamed = self.columns.last().is_some_and(|last| last.role == Other);
        if sum.is_none() && dice.len() == count + 1 && count > 1 && ends_unnamed {
            sum = dice.pop();
        }
        // One die's face is its sum, unless something is added to it.
        let is_sum = count == 1 && (self.dice.pool().as_die().is_some() || !self.has(Die));
        let is_likely = !self.has(Count) && !is_sum && self.picked.is_none();
        (dice.len() == count && (is_likely || self.is_forced)).then_some(Shape::Faces { dice, sum })
    }
}
