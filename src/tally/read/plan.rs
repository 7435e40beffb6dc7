//! The ways in which a table might be read. Headings rule some out, and the numbers the rest.

use super::{
    Fault, Layout, Wishes,
    cell::{Cell, Row},
    role::Role,
    table::{Column, Table},
};
use crate::distribution::Distribution;

/// Without a heading, so many sums in order mark a row as a header.
const RUN: usize = 4;

pub enum Shape {
    /// A row for each sum, with a column of counts for each group.
    Down { sums: usize, counts: Vec<Column>, total: Option<usize> },
    /// A column for each sum, with a row of counts for each group, or `only` for one.
    Across { sums: Vec<(usize, i64)>, total: Option<usize>, only: Option<String> },
    /// A count for each possible sum, and no sums beside them.
    InOrder,
    /// A sum in each cell of these columns, which are groups, or with none in any cell.
    Sums(Vec<Column>),
    /// A row for each roll.
    Faces { dice: Vec<usize>, sum: Option<usize> },
}

pub struct Plan {
    pub shape: Shape,
    pub header: Option<Row>,
    pub first_line: u64,
    /// The column that says whose row it is.
    pub label: Option<usize>,
    pub left_out: Vec<Column>,
}

impl Shape {
    pub fn layout(&self) -> Layout {
        match self {
            Self::Down { .. } | Self::Across { .. } | Self::InOrder => Layout::Counts,
            Self::Sums(_) => Layout::Sums,
            Self::Faces { .. } => Layout::Faces,
        }
    }

    /// The columns that are read, unless all are.
    pub fn columns(&self) -> Option<Vec<usize>> {
        let at = |columns: &[Column]| columns.iter().map(|column| column.at).collect::<Vec<_>>();
        Some(match self {
            Self::Down { sums, counts, total } => {
                at(counts).into_iter().chain([*sums]).chain(*total).collect()
            }
            Self::Across { sums, total, .. } => {
                sums.iter().map(|sum| sum.0).chain(*total).collect()
            }
            Self::Sums(columns) if !columns.is_empty() => at(columns),
            Self::Faces { dice, sum } => dice.iter().copied().chain(*sum).collect(),
            Self::InOrder | Self::Sums(_) => return None,
        })
    }
}

pub fn plans(table: &Table, dice: &Distribution, wishes: &Wishes) -> Result<Vec<Plan>, Fault> {
    let mut plans = Vec::new();
    let mut is_settled = false;
    if let Some(lower) = table.headed_by_numbers().filter(|_| wishes.allow(Layout::Counts)) {
        is_settled = under_numbers(table, &lower, dice, wishes, &mut plans);
    }
    if !is_settled {
        match super::columns::plans(table, dice, wishes) {
            Err(fault) if plans.is_empty() => return Err(fault),
            others => plans.extend(others.into_iter().flatten()),
        }
    }
    Ok(plans)
}

/// Adds the readings in which the first row of numbers is a header, of sums or of numbered
/// groups, and tells whether it is surely one.
fn under_numbers(
    table: &Table,
    lower: &Table,
    dice: &Distribution,
    wishes: &Wishes,
    plans: &mut Vec<Plan>,
) -> bool {
    let top = &table.body[0];
    let whole =
        |(at, cell): (usize, &Cell)| if let Cell::Whole(n) = cell { Some((at, *n)) } else { None };
    let sums: Vec<(usize, i64)> = top.filled().filter_map(whole).collect();
    let (Some(&(left, _)), Some(&(right, _))) = (sums.first(), sums.last()) else { return false };
    let is_named = |at| table.header.is_some_and(|header| *header.cell(at) != Cell::Blank);
    if table.is_headed() && is_named(left) && is_named(right) {
        return false;
    }
    let columns = lower.columns();
    let corner = columns.first().filter(|corner| corner.at < left);
    let is_blank = corner.is_some_and(|corner| corner.heading == Cell::Blank);
    let role = corner.map_or(Role::Other, |corner| corner.role);
    let names_sums = matches!(role, Role::Sum | Role::Roll | Role::Die);
    let in_order = sums.is_sorted_by(|a, b| a.1 < b.1) || sums.is_sorted_by(|a, b| a.1 > b.1);
    let run = sums.windows(2).filter(|pair| dice.step(pair[0].1, 1) == pair[1].1).count() + 1;
    let lists_all = in_order && run >= dice.sum_count();

    let has_sums_below = corner.is_some_and(|corner| !corner.is_text && role != Role::Group);
    if has_sums_below && (names_sums || (in_order && sums.len() > 1)) {
        let wishes = Wishes { layout: Some(Layout::Counts), ..wishes.clone() };
        plans.extend(super::columns::plans(lower, dice, &wishes).into_iter().flatten());
        if names_sums && (!lists_all || lower.data().count() >= dice.sum_count()) {
            return !plans.is_empty();
        }
    }
    let is_sure = names_sums || role == Role::Group || (corner.is_some() && lists_all);
    let is_likely = is_blank
        || run >= dice.sum_count().min(RUN)
        || (corner.is_some() && wishes.layout.is_some());
    if !in_order || sums.len() < 2 || !(is_sure || is_likely) {
        return false;
    }
    let label = corner.map(|corner| corner.at);
    let (left_out, after): (Vec<Column>, Vec<Column>) = (columns.into_iter())
        .filter(|column| !column.heading.is_number() && Some(column.at) != label)
        .partition(|column| column.role == Role::Aside || column.is_text || column.at < left);
    let total = after.iter().find(|column| column.heading.is_text()).map(|column| column.at);
    plans.push(Plan {
        shape: Shape::Across { sums, total, only: wishes.column.clone() },
        header: Some(top.clone()),
        first_line: lower.body[0].line,
        label,
        left_out,
    });
    is_sure
}
