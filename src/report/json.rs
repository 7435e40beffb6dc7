//! What the JSON of several commands has in common.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::{
    dice::{Pool, Span},
    distribution::cut_off,
};

/// An object about some dice. It ends with `cut_off` if an explosion has a written depth.
#[derive(Serialize)]
pub struct AboutDice<Fields> {
    #[serde(flatten)]
    fields: Fields,
    #[serde(skip_serializing_if = "Option::is_none")]
    cut_off: Option<String>,
}

impl<Fields> AboutDice<Fields> {
    pub fn new(pool: &Pool, fields: Fields) -> Self {
        Self { fields, cut_off: cut_off(pool).as_ref().map(ToString::to_string) }
    }
}

/// Which sums a row of a table is about. One that is open at an end has no `sum`.
#[derive(Serialize)]
pub struct RowSums {
    sum: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<i64>,
}

impl From<RangeInclusive<i64>> for RowSums {
    fn from(sums: RangeInclusive<i64>) -> Self {
        if sums.start() == sums.end() {
            return Self { sum: Some(*sums.start()), from: None, to: None };
        }
        let [from, to] = Span::from(sums).ends();
        Self { sum: None, from, to }
    }
}

/// A decimal that goes into JSON as it is, however small its exponent.
pub struct Number(pub String);

impl Serialize for Number {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let raw: &RawValue = serde_json::from_str(&self.0).map_err(serde::ser::Error::custom)?;
        raw.serialize(serializer)
    }
}

/// A JSON array that is written as it is made.
pub struct Streamed<F>(pub F);

impl<I: Iterator<Item: Serialize>, F: Fn() -> I> Serialize for Streamed<F> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}
