//! One way to read a table, and what the user may say of it.

use strum::{Display, IntoStaticStr, VariantArray};

use super::{FileTable, Holds, Wishes};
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

    pub(super) fn allow(&self, table: &FileTable, reading: &Reading) -> bool {
        let is_wished = self.layout.is_none_or(|wished| wished == reading.layout());
        (self.column.is_none() || table.picked.is_some() || reading.has(Role::Group))
            && if self.is_across() { reading.is_across } else { is_wished }
    }
}

impl Reading {
    pub(super) fn new(table: &FileTable, roles: Vec<Role>) -> Self {
        Self { is_across: table.is_across(), roles, last_line: table.last_line }
    }

    /// The columns with this role.
    pub fn with(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |at| self.roles[*at] == role)
    }

    pub fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    /// Whether it has counts with their sums beside them.
    pub(super) fn is_table(&self) -> bool {
        self.has(Role::Sum) && self.has(Role::Count)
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

    /// The reading that `--roles` gives. Beside the dice, a sum is their total.
    pub(super) fn stated(table: &FileTable, roles: &[Role]) -> Result<Self, Message> {
        let used = table.columns.iter().rposition(|column| column.holds != Holds::Nothing);
        let count = used.map_or(0, |last| last + 1);
        if !(count..=table.columns.len()).contains(&roles.len()) {
            let names = table.headings();
            return Err(msg!("roles-number", given = roles.len(), count = count, names = names));
        }
        let picked = table.picked.filter(|_| !roles.contains(&Role::Group));
        let meant = |(at, role): (usize, &Role)| match picked {
            Some(picked) if at != picked && roles.get(picked) == Some(role) => Role::Skip,
            Some(_) if *role == Role::Total => Role::Skip,
            _ if *role == Role::Sum && roles.contains(&Role::Die) => Role::Total,
            _ => *role,
        };
        let reading = Self::new(table, roles.iter().enumerate().map(meant).collect());
        let count = |role| reading.with(role).count();
        let rolls = (count(Role::Sum), count(Role::Count), count(Role::Die));
        let has_rolls = matches!(rolls, (1.., 0, 0) | (..=1, 1.., 0) | (0, 0, 1..));
        let is_usable = has_rolls && count(Role::Group) <= 1 && count(Role::Total) <= 1;
        if is_usable { Ok(reading) } else { Err(msg!("roles-unusable")) }
    }
}
