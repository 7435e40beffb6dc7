//! The functions that online judges call, and what one of them returned.
//!
//! A driver writes the value as `[a, b, …]` or `[[sum, chance], …]`, so nothing is guessed here.

use std::collections::BTreeMap;

use super::{
    Diagnosis, EntryKind, Form, Precision, Printed, PrintedAnswer,
    lines::MAX_NUMBERS,
    number::{NOT_NUMBERS, NULLS},
};
use crate::distribution::Distribution;

/// A function by whose name an online judge poses the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProblemFunction {
    pub name: &'static str,
    pub asks_for: ReturnForm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReturnForm {
    /// The chance of each sum, from the lowest up.
    Chances,
    /// The ways to each sum, from the lowest up.
    Counts,
    /// Each sum with its chance.
    Pairs,
}

impl ProblemFunction {
    /// If a file has several of these, the first is called.
    pub const ALL: [Self; 7] = [
        // LeetCode: 剑指 Offer 60, the same renumbered as LCR 185, and its first name there.
        Self { name: "dicesProbability", asks_for: ReturnForm::Chances },
        Self { name: "statisticsProbability", asks_for: ReturnForm::Chances },
        Self { name: "twoSum", asks_for: ReturnForm::Chances },
        // AcWing 80.
        Self { name: "numberOfDice", asks_for: ReturnForm::Counts },
        // LintCode 20, and the same in the styles of Python and Go.
        Self { name: "dicesSum", asks_for: ReturnForm::Pairs },
        Self { name: "dices_sum", asks_for: ReturnForm::Pairs },
        Self { name: "DicesSum", asks_for: ReturnForm::Pairs },
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|function| function.name == name)
    }
}

impl Diagnosis {
    /// The verdict on a `returned` value. None unless it is a list of the form that is asked for.
    pub fn of_returned(returned: &str, form: ReturnForm, truth: &Distribution) -> Option<Self> {
        let list = returned.strip_prefix('[')?.strip_suffix(']')?;
        if list.split(", ").count() > MAX_NUMBERS {
            return None;
        }
        let entries = match form {
            ReturnForm::Pairs => pairs(list)?,
            _ => (truth.lowest()..)
                .zip(list.split(", "))
                .map(|(sum, text)| Some((sum, number(text)?)))
                .collect::<Option<_>>()?,
        };
        let kind = if form == ReturnForm::Counts { EntryKind::Counts } else { EntryKind::Chances };
        let output = PrintedAnswer { kind, labelled: form == ReturnForm::Pairs, entries };
        let precision = match form {
            ReturnForm::Chances => Precision::OnlineJudge,
            _ => Precision::of(&output, truth.pool().dice()),
        };
        Some(Self::held_to(precision, output, truth))
    }
}

/// None if a sum comes twice.
fn pairs(list: &str) -> Option<BTreeMap<i64, Printed>> {
    let mut entries = BTreeMap::new();
    for pair in list.strip_prefix('[')?.strip_suffix(']')?.split("], [") {
        let (sum, chance) = pair.split_once(", ")?;
        if entries.insert(number(sum)?.label()?, number(chance)?).is_some() {
            return None;
        }
    }
    Some(entries)
}

fn number(text: &str) -> Option<Printed> {
    let word = text.trim_start_matches(['+', '-']);
    if NOT_NUMBERS.iter().chain(&NULLS).any(|name| word.eq_ignore_ascii_case(name)) {
        return Some(Printed { text: text.into(), form: Form::Undefined });
    }
    Printed::leading(text).ok()?.filter(|number| number.text == text)
}
