//! Makes every row that the explorer holds, and keeps them all within one budget.

use std::sync::Arc;

use crate::{
    count::{Halt, Spare, Stop},
    dice::Pool,
    distribution::{Distribution, plan},
    language::{Wording, t},
    report::refusal,
};

/// The most bytes of counts at once: the largest row, and the one that is to replace it.
const BUDGET: u64 = 2 << 30;

/// Why there is no row.
#[derive(Clone, Copy, Debug)]
pub enum Refused {
    Halted(Halt),
    OverBudget,
}

impl Refused {
    pub fn in_words(self, wording: Wording) -> String {
        match self {
            Self::Halted(halt) => refusal::refusal(&halt.into(), wording),
            Self::OverBudget => t!(wording, "over-budget", limit = BUDGET >> 30),
        }
    }
}

/// It keeps hold of each row that it hands out. One that nobody else holds any more gives its
/// memory to the next count.
pub struct Counter {
    rows: Vec<Arc<Distribution>>,
    pub budget: u64,
}

impl Counter {
    /// `rows` were counted before the explorer opened.
    pub fn holding(rows: impl IntoIterator<Item = Arc<Distribution>>) -> Self {
        let mut counter = Self { rows: Vec::new(), budget: BUDGET };
        for row in rows {
            if !counter.rows.iter().any(|known| Arc::ptr_eq(known, &row)) {
                counter.rows.push(row);
            }
        }
        counter
    }

    pub fn count(&mut self, pool: &Pool, stop: &Stop) -> Result<Arc<Distribution>, Refused> {
        if let Some(known) = self.rows.iter().find(|known| known.pool() == pool) {
            return Ok(known.clone());
        }
        let mut spare = Spare::default();
        for old in std::mem::take(&mut self.rows) {
            match Arc::try_unwrap(old) {
                Ok(unused) => spare = unused.into_spare(),
                Err(held) => self.rows.push(held),
            }
        }
        let held: u64 = self.rows.iter().map(|row| row.bytes()).sum();
        if held + plan(pool).map_or(0, |plan| plan.cost().bytes as u64) > self.budget {
            return Err(Refused::OverBudget);
        }
        let row = Arc::new(Distribution::count(pool, stop, spare).map_err(Refused::Halted)?);
        row.prepare_pictures();
        self.rows.push(row.clone());
        Ok(row)
    }
}
