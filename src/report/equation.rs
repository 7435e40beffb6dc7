//! An answer as one line of mathematics, for a chart or a worksheet.

use super::question::formula;
use crate::{
    language::Wording,
    number,
    question::{Answer, Question},
};

/// The columns that a count may take.
const COUNT_COLUMNS: usize = 15;

/// `P(sum ≥ 10) = 6/36 = 1/6 = 16.67%`, then the same without its fractions, and then the
/// percentage alone. A central interval is written as the range that it is.
pub fn spellings(question: &Question, answer: &Answer, wording: Wording) -> [String; 3] {
    let range = answer.interval.and(answer.range).map(Question::from);
    let formula = formula(range.as_ref().unwrap_or(question), wording);
    let longest = number::workings(&answer.chance, answer.exactness, COUNT_COLUMNS, COUNT_COLUMNS)
        .swap_remove(0);
    // On paper a fraction is set tight, unless it is rounded.
    let workings = if longest.contains('≈') { longest } else { longest.replace(" / ", "/") };
    let percent = answer.chance.percent(number::PLACES);
    let with =
        |middle: &str| format!("P({formula}){}{percent}", number::leading_to(middle, &percent));
    [with(&workings), with(" = "), percent.clone()]
}
