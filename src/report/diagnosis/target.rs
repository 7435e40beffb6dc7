//! What to say of a wrong count of the ways to one target, as LeetCode 1155 asks for.

use std::io::{self, Write};

use dashu_int::{IBig, UBig};

use super::{cells, write_wrapped};
use crate::{
    diagnosis::{Case, MODULUS, ReturnedWays},
    language::{Wording, t},
    number,
    report::columns,
};

/// Enough for the largest count, if its remainder was never taken.
const RETURNED_COLUMNS: usize = 60;

/// What was returned, above what is right.
pub fn write_values(
    answer: &ReturnedWays,
    wording: Wording,
    out: &mut dyn Write,
) -> io::Result<()> {
    let returned = number::integer(&answer.returned, RETURNED_COLUMNS);
    let right = number::grouped(answer.expected());
    let [was_returned, is_right] = ["entry-returned", "entry-right"].map(|id| t!(wording, id));
    columns::facts(out, &[(was_returned, returned), (is_right, right)])
}

/// The cells that make the right count, and where the bug may lie.
pub fn write_advice(
    answer: &ReturnedWays,
    case: Case,
    wording: Wording,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (sum, modulus) = (answer.target, number::grouped(MODULUS));
    let is_large = answer.ways >= UBig::from(MODULUS);
    let lead = if is_large { "cells-lead-modulo" } else { "cells-lead" };
    let lead = t!(wording, lead, sum = sum, modulus = modulus);
    let remainder = |ways: UBig| number::grouped(ways % MODULUS);
    cells::write((case.dice, case.sides), sum, remainder, &lead, out)?;

    let has_right_remainder =
        (&answer.returned - answer.expected()) % IBig::from(MODULUS) == IBig::ZERO;
    let advice = if has_right_remainder {
        "target-unreduced"
    } else if is_large {
        "target-overflow"
    } else if answer.ways.is_zero() {
        "target-out-of-reach"
    } else if answer.returned < answer.expected() {
        "target-too-small"
    } else {
        "target-too-large"
    };
    let (lowest, highest) = (case.dice, case.dice as i64 * case.sides);
    writeln!(out)?;
    write_wrapped(out, &t!(wording, advice, modulus = modulus, lowest = lowest, highest = highest))
}
