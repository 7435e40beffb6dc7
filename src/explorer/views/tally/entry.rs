//! What is being typed in Tally, and where it will go.

use std::collections::BTreeMap;

use super::record::Spot;
use crate::{
    dice::Pool,
    explorer::session::Session,
    language::text,
    tally::{MAX_GROUPS, MAX_ROLLS},
};

pub struct Typing {
    /// The dice that the text is about.
    pub pool: Pool,
    /// What has been typed since the last Enter or Tab.
    pub text: String,
    pub into: Destination,
    /// Those of the columns that were finished just before.
    pub totals: Option<Totals>,
}

pub enum Destination {
    Cell(OpenCell),
    Calls(Calls),
    /// The lines of a table so far.
    Block(String),
}

impl Typing {
    pub fn new(pool: &Pool, into: Destination) -> Self {
        Self { pool: pool.clone(), text: String::new(), into, totals: None }
    }

    pub fn calls(pool: &Pool) -> Self {
        Self::new(pool, Destination::Calls(Calls::default()))
    }

    /// Follows an undo, which altered `spot`.
    pub fn step_back(&mut self, spot: Option<Spot>, session: &mut Session) {
        match (&mut self.into, spot) {
            (Destination::Calls(calls), _) => calls.forget_last(),
            (Destination::Cell(cell), Some(spot)) => cell.move_to(spot, session),
            _ => {}
        }
    }
}

pub struct OpenCell {
    pub group: usize,
    /// The group that Enter goes back to after Tab, as in a spreadsheet.
    pub first_group: usize,
    /// The last group that Tab has reached.
    pub last_group: usize,
    /// Whether no count has been typed in this column yet, so that a word is the group's name.
    pub is_fresh: bool,
    /// What was typed and is no count. It stays in its cell until it is typed over.
    pub typos: BTreeMap<Spot, String>,
}

impl OpenCell {
    pub fn move_to(&mut self, spot: Spot, session: &mut Session) {
        let group = spot.group.min(MAX_GROUPS - 1);
        (self.group, self.first_group, self.last_group) = (group, group, group);
        session.point_at(spot.sum);
    }

    /// "4x, 6y", if there are any.
    pub fn listed_typos(&self) -> Option<String> {
        let typos: Vec<&str> = self.typos.values().map(String::as_str).collect();
        (!typos.is_empty()).then(|| typos.join(", "))
    }

    /// How often Tab has been pressed in this row.
    pub fn tabs(&self) -> usize {
        self.group - self.first_group
    }
}

#[derive(Default)]
pub struct Calls {
    /// The last lines that were counted, the newest first.
    pub recent: Vec<String>,
    /// The lines that were not, which stay in sight however fast the next ones come.
    pub refused: Vec<String>,
}

impl Calls {
    pub fn forget_last(&mut self) {
        self.recent.drain(..self.recent.len().min(1));
    }
}

/// What a row of totals under the last columns would hold. When a paste arrives as keys, that row
/// comes after the highest sum, and so lands at the top of the next groups.
pub struct Totals {
    /// The first of those next groups.
    pub next_group: usize,
    /// The total of each column, and then of them all.
    pub values: Vec<u64>,
}

impl Totals {
    pub fn start_with(&self, row: &[u64]) -> bool {
        !row.is_empty() && self.values.starts_with(row)
    }

    /// Whether a line of cells has these after its label.
    pub fn are_in_line(&self, line: &str) -> bool {
        let row: Option<Vec<u64>> = line.trim_end().split('\t').skip(1).map(count_in).collect();
        row.is_some_and(|row| self.start_with(&row))
    }
}

/// Text as it is read: full-width digits and stray spaces are fine.
pub fn narrowed(typed: &str) -> String {
    typed.chars().map(text::narrow).collect::<String>().trim().to_owned()
}

pub fn count_in(typed: &str) -> Option<u64> {
    narrowed(typed).parse().ok().filter(|count| *count <= MAX_ROLLS)
}
