//! The control flow of each method, as a lazy list of steps.

use std::iter::once;

use serde::Deserialize;
use strum::{Display, IntoStaticStr, VariantArray};

use super::{Mistake, Variant};
use crate::dice::Pool;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    #[default]
    FullTable,
    TwoRows,
    /// One row, filled from the right.
    OneRow,
    /// A map from sum to probability, in floats.
    Probabilities,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Sets up the first row.
    Start,
    /// Begins the row for so many dice.
    NextDie(usize),
    /// Zeroes the cell of a sum.
    Clear(usize),
    /// Adds into the cell of `sum` the rolls whose last die shows `face`.
    Add { sum: usize, face: usize },
    /// Lets the new row replace the old.
    Swap,
    /// Works out what to divide by.
    Total,
    /// Writes the answer for a sum.
    Answer(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Program {
    pub method: Method,
    pub mistake: Option<Mistake>,
    pub variant: Variant,
    pub dice: usize,
    pub sides: usize,
}

impl Program {
    pub const MAX_SIDES: usize = 20;

    /// The most dice that can be stepped: stepping back runs them all again, within a frame.
    pub fn max_dice(sides: usize) -> usize {
        if sides <= 8 { 40 } else { 30 }
    }

    /// None unless `pool` is fair dice and nothing else, and small enough.
    pub fn new(pool: &Pool, method: Method, mistake: Option<Mistake>) -> Option<Self> {
        let (dice, sides) = pool.as_plain().map(|(dice, sides)| (dice as usize, sides as usize))?;
        let method = mistake.map_or(method, |mistake| mistake.method(method));
        (sides <= Self::MAX_SIDES && dice <= Self::max_dice(sides)).then_some(Self {
            method,
            mistake,
            variant: Variant::Usual,
            dice,
            sides,
        })
    }

    pub fn makes(self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    /// Whether the first row is that of one die, rather than f(0,0) = 1.
    ///
    /// One row can't hold f(0,0) beside the first die. Uncleared rows are run as published.
    pub fn starts_with_a_die(self) -> bool {
        self.method == Method::OneRow
            || (self.makes(Mistake::Uncleared) && self.variant != Variant::FromNoDice)
    }

    /// Where the loop that sets up the first die stops.
    pub fn last_face_of_first_die(self) -> usize {
        self.sides - usize::from(self.variant == Variant::FirstDieOnly)
    }

    /// Where the loop over the faces stops.
    pub fn last_face(self) -> usize {
        let short = self.makes(Mistake::FiveFaces) && self.variant != Variant::FirstDieOnly;
        self.sides - usize::from(short)
    }

    /// Whether additions keep off the cells below i − 1, where fewer dice left their counts.
    pub fn is_guarded(self) -> bool {
        (self.method == Method::OneRow && !self.makes(Mistake::Stale))
            || self.variant == Variant::Guarded
    }

    /// The bits in a count and in the total, where they are limited.
    pub fn bits(self) -> (Option<usize>, Option<usize>) {
        let bits = match self.mistake {
            Some(Mistake::Int32 | Mistake::SaturatedTotal) => Some(32),
            Some(Mistake::Int64) => Some(64),
            _ => None,
        };
        match self.variant {
            Variant::CountsOnly | Variant::CountsToo => (bits, None),
            _ if self.makes(Mistake::SaturatedTotal) => (None, None),
            Variant::TotalOnly => (None, bits),
            _ => (bits, bits),
        }
    }

    pub fn steps(self) -> impl Iterator<Item = Step> {
        let (n, k) = (self.dice, self.sides);
        let first = if self.starts_with_a_die() { 2 } else { 1 };
        let swaps = matches!(self.method, Method::TwoRows | Method::Probabilities);
        let rows = (first..=n).flat_map(move |i| {
            once(Step::NextDie(i)).chain(self.row(i)).chain(swaps.then_some(Step::Swap))
        });
        let total = (self.method != Method::Probabilities).then_some(Step::Total);
        once(Step::Start).chain(rows).chain(total).chain((n..=n * k).map(Step::Answer))
    }

    fn row(self, i: usize) -> Box<dyn Iterator<Item = Step>> {
        let (k, faces) = (self.sides, self.last_face());
        let lowest_read =
            if self.is_guarded() { i - 1 } else { usize::from(self.makes(Mistake::Stale)) };
        let pull = move |sum: usize| {
            let adds = (1..=faces.min(sum - lowest_read)).map(move |face| Step::Add { sum, face });
            (!self.makes(Mistake::Uncleared)).then_some(Step::Clear(sum)).into_iter().chain(adds)
        };
        let push =
            move |from: usize| (1..=faces).map(move |face| Step::Add { sum: from + face, face });
        match self.method {
            Method::Probabilities => Box::new((i - 1..=(i - 1) * faces).flat_map(push)),
            Method::OneRow if !self.makes(Mistake::Forwards) => {
                Box::new((i..=i * k).rev().flat_map(pull))
            }
            _ => Box::new((i..=i * k).flat_map(pull)),
        }
    }
}
