//! A term of dice: how many, of which die, and which of them count.

use std::fmt;

use super::Die;

/// One end of a sorted roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Highest,
    Lowest,
}

/// `kh3`, `dl1` and their kin, as typed, so that the meaning survives a change of count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suffix {
    Keep(End, u64),
    Drop(End, u64),
}

/// Some throws of one die, added to the sum or subtracted from it. At least one is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    pub negative: bool,
    pub count: u64,
    pub die: Die,
    pub(super) suffix: Option<Suffix>,
}

impl Group {
    /// How many dice count towards the sum.
    pub fn kept(&self) -> u64 {
        match self.suffix {
            None => self.count,
            Some(Suffix::Keep(_, kept)) => kept,
            Some(Suffix::Drop(_, dropped)) => self.count - dropped,
        }
    }

    /// The end of the roll that is kept, unless every die counts.
    pub fn kept_end(&self) -> Option<End> {
        let end = match self.suffix? {
            Suffix::Keep(end, _) => end,
            Suffix::Drop(End::Highest, _) => End::Lowest,
            Suffix::Drop(End::Lowest, _) => End::Highest,
        };
        (self.kept() < self.count).then_some(end)
    }

    /// The fewest dice with which the suffix makes sense.
    pub fn fewest(&self) -> u64 {
        match self.suffix {
            None => 1,
            Some(Suffix::Keep(_, kept)) => kept,
            Some(Suffix::Drop(_, dropped)) => dropped + 1,
        }
    }

    /// What a kept face adds to the sum.
    pub fn signed(&self, face: i64) -> i64 {
        if self.negative { -face } else { face }
    }

    /// The least and the most that the group adds to the sum.
    pub fn range(&self) -> (i64, i64) {
        let kept = self.kept() as i64;
        let [a, b] = [self.die.lowest(), self.die.highest()].map(|face| kept * self.signed(face));
        (a.min(b), a.max(b))
    }
}

impl fmt::Display for Group {
    /// The notation without its sign.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.count, self.die)?;
        match self.suffix {
            None => Ok(()),
            Some(Suffix::Keep(End::Highest, n)) => write!(f, "kh{n}"),
            Some(Suffix::Keep(End::Lowest, n)) => write!(f, "kl{n}"),
            Some(Suffix::Drop(End::Highest, n)) => write!(f, "dh{n}"),
            Some(Suffix::Drop(End::Lowest, n)) => write!(f, "dl{n}"),
        }
    }
}
