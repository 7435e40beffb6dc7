//! Reads what a student's function returned.
//!
//! A driver writes the value as `[a, b, …]` or `[[sum, chance], …]`, so nothing is guessed here.

use std::{collections::BTreeMap, sync::Arc};

use dashu_int::{IBig, UBig};

use super::{
    Diagnosis, EntryKind, Form, MODULUS, Printed, PrintedAnswer, ReturnForm,
    lines::MAX_NUMBERS,
    number::{NOT_NUMBERS, NULLS},
};
use crate::distribution::Distribution;

/// What a solution of LeetCode 1155 returned, and the whole number of ways to its target.
pub struct ReturnedWays {
    pub target: i64,
    pub returned: IBig,
    pub ways: UBig,
}

impl ReturnedWays {
    /// None unless the value is an integer.
    pub fn of(returned: &str, target: i64, truth: &Distribution) -> Option<Self> {
        let Form::Whole(returned) = number(returned)?.form else { return None };
        Some(Self { target, returned, ways: truth.ways_to(target) })
    }

    pub fn expected(&self) -> IBig {
        (&self.ways % MODULUS).into()
    }

    pub fn is_right(&self) -> bool {
        self.returned == self.expected()
    }
}

impl Diagnosis {
    /// The verdict on a `returned` value. None unless it is a list of the form that is asked for.
    pub fn of_returned(
        returned: &str,
        form: ReturnForm,
        truth: &Arc<Distribution>,
    ) -> Option<Self> {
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
        Some(Self::new(output, truth, form == ReturnForm::Chances))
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
