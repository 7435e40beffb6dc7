//! One way to read a table, and the flags that choose it.

use strum::{Display, IntoStaticStr, VariantArray};

use super::table::Excerpt;
use crate::language::{Message, msg};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Sum,
    Count,
    Die,
    Group,
    Total,
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Layout {
    Counts,
    Sums,
    Faces,
    /// The table runs across the page, so roles belong to its rows.
    Across,
}

/// The rows that are data, and each column's role.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The data runs from here to any totals and remarks at the end.
    pub first_line: u64,
    pub is_across: bool,
    pub roles: Vec<Role>,
}

impl Reading {
    pub(super) fn new(table: &Excerpt, roles: Vec<Role>) -> Self {
        Self { first_line: table.body[0].line, is_across: table.turned_from.is_some(), roles }
    }

    /// The columns with this role.
    pub fn with(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |at| self.roles[*at] == role)
    }

    pub fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    /// Counts, sums or faces, whichever way the table runs.
    pub fn layout(&self) -> Layout {
        match (self.has(Role::Count), self.has(Role::Die)) {
            (true, _) => Layout::Counts,
            (_, true) => Layout::Faces,
            _ => Layout::Sums,
        }
    }

    /// The flags that state it.
    pub fn flags(&self) -> String {
        let roles: Vec<String> = self.roles.iter().map(Role::to_string).collect();
        let across = if self.is_across { "--layout across " } else { "" };
        format!("{across}--roles {}", roles.join(","))
    }

    /// Checks roles that a user gave. Beside the dice, a sum is their total.
    pub(super) fn settle(&mut self) -> Result<(), Message> {
        if self.has(Role::Die) {
            let sums = self.roles.iter_mut().filter(|role| **role == Role::Sum);
            sums.for_each(|role| *role = Role::Total);
        }
        let [sums, counts, dice, groups, totals] =
            [Role::Sum, Role::Count, Role::Die, Role::Group, Role::Total]
                .map(|role| self.with(role).count());
        let holds_rolls =
            matches!((sums, counts, dice), (1.., 0, 0) | (..=1, 1.., 0) | (0, 0, 1..));
        if holds_rolls && groups <= 1 && totals <= 1 { Ok(()) } else { Err(msg!("roles-unusable")) }
    }
}
