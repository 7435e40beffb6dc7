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

/// The messages for what a mistake does, in a few words, and for how to mend it.
fn messages(mistake: Mistake) -> (&'static str, &'static str) {
    match mistake {
        Mistake::Forwards => ("mistake-forwards", "fix-forwards"),
        Mistake::Stale => ("mistake-stale", "fix-stale"),
        Mistake::WrongTotal => ("mistake-wrong-total", "fix-wrong-total"),
        Mistake::NoOffset => ("mistake-no-offset", "fix-no-offset"),
        Mistake::Int32 => ("mistake-int32", "fix-int32"),
        Mistake::Int64 => ("mistake-int64", "fix-int64"),
        Mistake::Uncleared => ("mistake-uncleared", "fix-uncleared"),
        Mistake::WrongRow => ("mistake-wrong-row", "fix-wrong-row"),
        Mistake::SaturatedTotal => ("mistake-saturated-total", "fix-saturated-total"),
        Mistake::FiveFaces => ("mistake-five-faces", "fix-five-faces"),
        Mistake::IntegerDivision => ("mistake-integer-division", "fix-integer-division"),
        Mistake::Flat => ("mistake-flat", "fix-flat"),
        Mistake::NoReset => ("mistake-no-reset", "fix-no-reset"),
    }
}

pub fn mistake(mistake: Mistake, sides: usize, wording: Wording) -> String {
    t!(wording, messages(mistake).0, sides = sides)
}

pub fn fix(mistake: Mistake, sides: usize, wording: Wording) -> String {
    t!(wording, messages(mistake).1, sides = sides, past = sides + 1)
}
