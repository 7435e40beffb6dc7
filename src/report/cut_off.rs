//! Exploding dice are cut off at some depth, and every result about them must say so.

use serde::Serialize;

use crate::{
    dice::Pool,
    distribution::{self, Probability},
    language::{Wording, t},
};

/// The chance that some explosion was stopped. In JSON it is a fraction in a string.
#[derive(Clone, Debug)]
pub struct CutOff(pub Probability);

impl CutOff {
    /// None for dice that do not explode. The pool has passed the limits.
    pub fn of(pool: &Pool) -> Option<Self> {
        distribution::cut_off(pool).map(Self)
    }

    /// The note for people, with so many decimal places.
    pub fn sentence(&self, places: usize, wording: Wording) -> String {
        t!(wording, "cut-off", chance = self.0.percent(places))
    }

    /// The same for dice that are rolled again and again.
    pub fn sentence_for_each_roll(&self, places: usize, wording: Wording) -> String {
        t!(wording, "cut-off-each", chance = self.0.percent(places))
    }
}

impl Serialize for CutOff {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A JSON object about some dice, which ends with `cut_off` if they explode. Every command's
/// answer must be one of these, so none can leave the field out.
#[derive(Serialize)]
pub struct AboutDice<Fields> {
    #[serde(flatten)]
    fields: Fields,
    #[serde(skip_serializing_if = "Option::is_none")]
    cut_off: Option<CutOff>,
}

impl<Fields> AboutDice<Fields> {
    pub fn new(pool: &Pool, fields: Fields) -> Self {
        Self { fields, cut_off: CutOff::of(pool) }
    }
}
