//! The control flow of each method, as a lazy list of steps.

use std::iter::once;

use serde::Deserialize;

use crate::dice::Pool;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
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

impl Method {
    pub const ALL: [Self; 4] = [Self::FullTable, Self::TwoRows, Self::OneRow, Self::Probabilities];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    /// Filling the one row from the left.
    Forwards,
    /// Reading the one row below i − 1.
    Stale,
    /// Dividing by kⁿ⁻¹.
    WrongTotal,
    /// Writing `ans[s]` for `ans[s − n]`.
    NoOffset,
    Int32,
    Int64,
}

impl Mistake {
    pub const ALL: [Self; 6] =
        [Self::Forwards, Self::Stale, Self::WrongTotal, Self::NoOffset, Self::Int32, Self::Int64];

    /// `method` if the mistake can be made in it, and otherwise one in which it can.
    pub fn method(self, method: Method) -> Method {
        match (self, method) {
            (Self::Forwards | Self::Stale, _) => Method::OneRow,
            (Self::WrongTotal | Self::Int32 | Self::Int64, Method::Probabilities) => {
                Method::TwoRows
            }
            _ => method,
        }
    }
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
            dice,
            sides,
        })
    }

    pub fn makes(self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    pub fn steps(self) -> impl Iterator<Item = Step> {
        let (n, k) = (self.dice, self.sides);
        // One row can't hold f(0,0) beside the first die, so it starts from that die.
        let first = if self.method == Method::OneRow { 2 } else { 1 };
        let swaps = matches!(self.method, Method::TwoRows | Method::Probabilities);
        let rows = (first..=n).flat_map(move |i| {
            once(Step::NextDie(i)).chain(self.row(i)).chain(swaps.then_some(Step::Swap))
        });
        let total = (self.method != Method::Probabilities).then_some(Step::Total);
        once(Step::Start).chain(rows).chain(total).chain((n..=n * k).map(Step::Answer))
    }

    fn row(self, i: usize) -> Box<dyn Iterator<Item = Step>> {
        let k = self.sides;
        let lowest_read = match self.method {
            Method::OneRow if self.makes(Mistake::Stale) => 1,
            Method::OneRow => i - 1,
            _ => 0,
        };
        let pull = move |sum: usize| {
            let adds = (1..=k.min(sum - lowest_read)).map(move |face| Step::Add { sum, face });
            once(Step::Clear(sum)).chain(adds)
        };
        let push = move |from: usize| (1..=k).map(move |face| Step::Add { sum: from + face, face });
        match self.method {
            Method::Probabilities => Box::new((i - 1..=(i - 1) * k).flat_map(push)),
            Method::OneRow if !self.makes(Mistake::Forwards) => {
                Box::new((i..=i * k).rev().flat_map(pull))
            }
            _ => Box::new((i..=i * k).flat_map(pull)),
        }
    }
}
