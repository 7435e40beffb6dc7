//! Exploding dice are cut off at some depth, and every result about them must say so.

use serde::Serialize;

use crate::{
    dice::Pool,
    distribution::{self, Distribution, Probability},
    language::{Wording, t},
    number,
    question::sweep::Point,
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

/// The notes at the foot of a chart. No chart can be made without saying which they are.
#[derive(Clone, Debug)]
pub struct CutOffNotes(Vec<String>);

impl CutOffNotes {
    /// For a chart on a worksheet, where the page's heading has the note.
    pub const IN_THE_HEADING: Self = Self(Vec::new());

    pub fn about(pool: &Pool, wording: Wording) -> Self {
        let note = CutOff::of(pool).map(|cut_off| cut_off.sentence(number::PLACES, wording));
        Self(note.into_iter().collect())
    }

    /// With several pools, each note says whose it is.
    pub fn about_each(pools: &[&Distribution], names: &[String], wording: Wording) -> Self {
        if let [only] = pools {
            return Self::about(only.pool(), wording);
        }
        let notes = pools.iter().zip(names).filter_map(|(dice, name)| {
            let note = CutOff::of(dice.pool())?.sentence(number::PLACES, wording);
            Some(t!(wording, "chart-remark", dice = name, remark = note))
        });
        Self(notes.collect())
    }

    /// For the last point of a sweep, which has the greatest chance of a cut-off.
    pub fn about_last(last: Option<&Point>, wording: Wording) -> Self {
        let note = last.and_then(|last| {
            let chance = last.cut_off.as_ref()?.percent(number::PLACES);
            Some(t!(wording, "sweep-cut-off", n = last.n, chance = chance))
        });
        Self(note.into_iter().collect())
    }

    pub fn lines(&self) -> &[String] {
        &self.0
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
