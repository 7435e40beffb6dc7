//! The control flow of each method, as a lazy list of steps.

use std::iter::once;

use super::{CallKind, Method, Mistake, Variant};
use crate::dice::Pool;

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
    /// Calls `ways(dice, sum)`, which returns at once unless it has calls of its own to make.
    Call { dice: usize, sum: i64, kind: CallKind },
    /// Ends a call whose own calls have all returned.
    Return { dice: usize, sum: usize },
    /// Stops a run that would take too long.
    GiveUp,
}

impl Step {
    /// The sum whose cell it writes.
    pub fn cell(self) -> Option<usize> {
        if let Self::Clear(sum) | Self::Add { sum, .. } = self { Some(sum) } else { None }
    }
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

    /// The most dice that can be stepped. Stepping back repeats the whole run, and must be instant.
    pub fn max_dice(sides: usize) -> usize {
        if sides <= 8 { 40 } else { 30 }
    }

    /// None unless `pool` is fair dice and nothing else, and small enough.
    pub fn new(pool: &Pool, method: Method, mistake: Option<Mistake>) -> Option<Self> {
        let (dice, sides) = pool.as_plain().map(|(dice, sides)| (dice as usize, sides as usize))?;
        let method = mistake.map_or(method, |mistake| mistake.method(method));
        let program = Self { method, mistake, variant: Variant::Usual, dice, sides };
        (sides <= Self::MAX_SIDES && dice <= Self::max_dice(sides)).then_some(program)
    }

    pub fn makes(self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    /// Whether the first row is that of one die, rather than f(0,0) = 1.
    ///
    /// A single row has no separate place for f(0,0), and the published programs that never clear
    /// their rows start from one die as well.
    pub fn starts_with_a_die(self) -> bool {
        (self.method == Method::OneRow || self.makes(Mistake::Uncleared))
            && self.variant != Variant::FromNoDice
    }

    /// Whether a cell is set to 0 before anything is added to it.
    pub fn resets_cells(self) -> bool {
        !self.makes(Mistake::Uncleared) && !self.makes(Mistake::NoReset)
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

    /// Whether additions skip the cells below i − 1, which still hold the counts for fewer dice.
    pub fn is_guarded(self) -> bool {
        match self.variant {
            Variant::Guarded => true,
            Variant::Unguarded | Variant::FromNoDice => false,
            _ => self.method == Method::OneRow && !self.makes(Mistake::Stale),
        }
    }

    /// The width of the integers that hold the counts. None if they never overflow.
    pub fn count_bits(self) -> Option<u32> {
        match (self.mistake?, self.variant) {
            (_, Variant::TotalOnly) => None,
            (Mistake::Int32, _) | (Mistake::SaturatedTotal, Variant::CountsToo) => Some(i32::BITS),
            (Mistake::Int64, _) => Some(i64::BITS),
            _ => None,
        }
    }

    /// The width of the integer in which the total wraps around. None if it never does.
    pub fn total_bits(self) -> Option<u32> {
        match (self.mistake?, self.variant) {
            (_, Variant::CountsOnly) => None,
            (Mistake::Int32, _) => Some(i32::BITS),
            (Mistake::Int64, _) => Some(i64::BITS),
            _ => None,
        }
    }

    pub fn steps(self) -> Box<dyn Iterator<Item = Step>> {
        if self.method.is_recursive() {
            return Box::new(self.recursive_steps().into_iter());
        }
        let (n, k) = (self.dice, self.sides);
        let first = if self.starts_with_a_die() { 2 } else { 1 };
        let swaps = self.method.swaps();
        let rows = (first..=n).flat_map(move |i| {
            once(Step::NextDie(i)).chain(self.row(i)).chain(swaps.then_some(Step::Swap))
        });
        let total = (self.method != Method::Probabilities).then_some(Step::Total);
        Box::new(once(Step::Start).chain(rows).chain(total).chain((n..=n * k).map(Step::Answer)))
    }

    fn row(self, i: usize) -> Box<dyn Iterator<Item = Step>> {
        let (k, faces) = (self.sides, self.last_face());
        let lowest_read =
            if self.is_guarded() { i - 1 } else { usize::from(self.makes(Mistake::Stale)) };
        // Each cell gathers from the cells that lead to it.
        let pull = move |sum: usize| {
            let adds = (1..=faces.min(sum - lowest_read)).map(move |face| Step::Add { sum, face });
            self.resets_cells().then_some(Step::Clear(sum)).into_iter().chain(adds)
        };
        // Each cell hands its value on to the cells that it leads to.
        let push =
            move |from: usize| (1..=faces).map(move |face| Step::Add { sum: from + face, face });
        match self.method {
            method if method.pushes() => Box::new((i - 1..=(i - 1) * faces).flat_map(push)),
            Method::OneRow if !self.makes(Mistake::Forwards) => {
                Box::new((i..=i * k).rev().flat_map(pull))
            }
            _ => Box::new((i..=i * k).flat_map(pull)),
        }
    }
}
