//! One way to read a table, and the flags that choose it.

use strum::{Display, IntoStaticStr, VariantArray};

use super::{Wishes, column::Holds, table::FileTable};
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
    pub is_across: bool,
    pub roles: Vec<Role>,
    /// Where the table ends, if the file goes on.
    pub last_line: Option<u64>,
}

impl Wishes {
    pub(super) fn is_across(&self) -> bool {
        self.layout == Some(Layout::Across)
    }

    pub(super) fn allow(&self, reading: &Reading) -> bool {
        let is_wished = self.layout.is_none_or(|wished| wished == reading.layout());
        if self.is_across() { reading.is_across } else { is_wished }
    }
}

impl Reading {
    pub(super) fn new(table: &FileTable, roles: Vec<Role>) -> Self {
        Self { is_across: table.is_across(), roles, last_line: None }
    }

    /// The columns with this role.
    pub fn with(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |at| self.roles[*at] == role)
    }

    pub fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    /// What the columns of rolls hold.
    pub(super) fn role_of_rolls(&self) -> Role {
        [Role::Count, Role::Die].into_iter().find(|role| self.has(*role)).unwrap_or(Role::Sum)
    }

    /// Counts, sums or faces, whichever way the table runs.
    pub fn layout(&self) -> Layout {
        match self.role_of_rolls() {
            Role::Count => Layout::Counts,
            Role::Die => Layout::Faces,
            _ => Layout::Sums,
        }
    }

    /// The flags that state it.
    pub fn flags(&self) -> String {
        let roles: Vec<String> = self.roles.iter().map(Role::to_string).collect();
        let across = if self.is_across { "--layout across " } else { "" };
        let end = self.last_line.map(|line| format!(" --last-line {line}")).unwrap_or_default();
        format!("{across}--roles {}{end}", roles.join(","))
    }

    /// The reading that `--roles` gives. Beside the dice, a sum is their total.
    pub(super) fn stated(
        table: &FileTable,
        roles: &[Role],
        wishes: &Wishes,
    ) -> Result<Self, Message> {
        let used = table.columns.iter().rposition(|column| column.holds != Holds::Nothing);
        let count = used.map_or(0, |last| last + 1);
        if !(count..=table.columns.len()).contains(&roles.len()) {
            let names = table.headings();
            return Err(msg!("roles-number", given = roles.len(), count = count, names = names));
        }
        let picked = wishes.column.as_ref().and_then(|name| table.column(name));
        let picked = picked.map(|column| column.at).filter(|_| !roles.contains(&Role::Group));
        let meant = |(at, role): (usize, &Role)| match picked {
            Some(picked) if at != picked && roles.get(picked) == Some(role) => Role::Skip,
            Some(_) if *role == Role::Total => Role::Skip,
            _ if *role == Role::Sum && roles.contains(&Role::Die) => Role::Total,
            _ => *role,
        };
        let reading = Self::new(table, roles.iter().enumerate().map(meant).collect());
        let [sums, counts, dice, groups, totals] =
            [Role::Sum, Role::Count, Role::Die, Role::Group, Role::Total]
                .map(|role| reading.with(role).count());
        let has_rolls = matches!((sums, counts, dice), (1.., 0, 0) | (..=1, 1.., 0) | (0, 0, 1..));
        if has_rolls && groups <= 1 && totals <= 1 {
            Ok(reading)
        } else {
            Err(msg!("roles-unusable"))
        }
    }
}
