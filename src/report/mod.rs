//! Results as text, CSV, JSON and charts.

pub(crate) mod answer;
pub(crate) mod blocks;
pub(crate) mod chart;
pub(crate) mod columns;
pub(crate) mod diagnosis;
pub(crate) mod equation;
pub(crate) mod file;
pub(crate) mod fit;
mod json;
pub(crate) mod pointer;
pub(crate) mod pool_table;
pub(crate) mod question;
pub(crate) mod race;
pub(crate) mod refusal;
pub(crate) mod running;
pub(crate) mod signature;
pub(crate) mod style;
pub(crate) mod sweep;
pub(crate) mod table;
pub mod yardsticks;

use crate::{
    dice::Pool,
    language::{Wording, t, text},
};

/// Significant digits in CSV and JSON: enough to tell any two doubles apart.
pub(crate) const MACHINE_DIGITS: usize = 17;

/// The most digits that can be asked for.
pub(crate) const MAX_DIGITS: usize = 1000;

/// The columns that a pool's notation may take, by where it stands.
pub(crate) const NAME_IN_A_TITLE: usize = 60;
pub(crate) const NAME_IN_A_SENTENCE: usize = 40;
pub(crate) const NAME_IN_A_LEGEND: usize = 24;
pub(crate) const NAME_IN_A_STATUS: usize = 12;

/// Notation short enough to stand in a sentence or a legend.
pub(crate) fn short_name(pool: &Pool, columns: usize, wording: Wording) -> String {
    text::cut(&pool.to_string(), columns, &wording.plain("…"))
}

/// "3d6: 3 six-sided dice, added".
pub(crate) fn heading(pool: &Pool, wording: Wording) -> String {
    t!(
        wording,
        "heading",
        dice = short_name(pool, NAME_IN_A_TITLE, wording),
        words = pool.in_words(wording)
    )
}
