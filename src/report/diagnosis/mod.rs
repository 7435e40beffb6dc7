//! The verdicts of `check` and `judge`, and the words for each mistake.

mod advice;
mod breakdown;
mod cells;
mod checks;
mod judgement;
mod target;
mod verdict;

use std::io::{self, Write};

pub use self::{
    breakdown::Breakdown,
    checks::{CheckFinding, SelfCheck},
    judgement::{Judgement, RunOutcome},
};
use crate::{
    language::{Wording, t, text},
    named::Named,
    trace::Mistake,
};

/// The columns at which a paragraph is wrapped.
const LINE: usize = 78;
/// The most columns for a number that shares its line with others.
const NUMBER_COLUMNS: usize = 24;

fn write_wrapped(out: &mut dyn Write, paragraph: &str) -> io::Result<()> {
    // The later lines of an item in a list stand under its text.
    let hanging = if paragraph.starts_with("- ") { "\n  " } else { "\n" };
    writeln!(out, "{}", text::wrap(paragraph, LINE + 1 - hanging.len()).join(hanging))
}

/// What a mistake does, in a few words.
pub fn mistake(mistake: Mistake, sides: usize, wording: Wording) -> String {
    t!(wording, "mistake-does", mistake = mistake.name(), sides = sides)
}

/// How to mend it.
pub fn fix(mistake: Mistake, sides: usize, wording: Wording) -> String {
    t!(wording, "mistake-fix", mistake = mistake.name(), sides = sides, past = sides + 1)
}
