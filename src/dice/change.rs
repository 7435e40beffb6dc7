//! Rerolls, floors, ceilings and explosions as they are written, and the tests that set them off.

use std::{fmt, ops::RangeInclusive};

use super::Die;

/// The extra rolls that an explosion may make, unless its depth is written.
pub(super) const DEPTH: u64 = 9;

/// Which faces are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FaceTest {
    Exactly(i64),
    AtMost(i64),
    AtLeast(i64),
}

impl FaceTest {
    pub fn faces(self) -> RangeInclusive<i64> {
        match self {
            Self::Exactly(face) => face..=face,
            Self::AtMost(face) => i64::MIN..=face,
            Self::AtLeast(face) => face..=i64::MAX,
        }
    }

    pub fn passes(self, face: i64) -> bool {
        self.faces().contains(&face)
    }
}

/// Makes a new die from the one on its left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    RerollOnce(FaceTest),
    /// Until the test fails.
    Reroll(FaceTest),
    /// `min2`: lower faces count as 2.
    Floor(i64),
    /// `max5`: higher faces count as 5.
    Ceiling(i64),
    Explode(Explosion),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Explosion {
    /// `!!`: the rolls make one big die. With `!`, each is a die of its own.
    pub compound: bool,
    pub(super) test: Option<FaceTest>,
    pub(super) depth: Option<u64>,
}

impl Explosion {
    /// The faces on which `die` is rolled again.
    pub fn test(self, die: &Die) -> FaceTest {
        self.test.unwrap_or(FaceTest::Exactly(die.highest()))
    }

    /// The most extra rolls.
    pub fn depth(self) -> u64 {
        self.depth.unwrap_or(DEPTH)
    }
}

impl Change {
    /// The faces of `die` that it acts on.
    pub fn test(self, die: &Die) -> FaceTest {
        match self {
            Self::RerollOnce(test) | Self::Reroll(test) => test,
            Self::Floor(face) => FaceTest::AtMost(face),
            Self::Ceiling(face) => FaceTest::AtLeast(face),
            Self::Explode(explosion) => explosion.test(die),
        }
    }

    pub(super) fn explodes(self) -> bool {
        matches!(self, Self::Explode(_))
    }

    /// Whether it adds dice to the roll, as `!` does and `!!` does not.
    pub(super) fn adds_dice(self) -> bool {
        matches!(self, Self::Explode(explosion) if !explosion.compound)
    }
}

impl fmt::Display for FaceTest {
    /// With `{:#}`, an `=` is written even where it may be left out.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exactly(face @ 0..) if !f.alternate() => write!(f, "{face}"),
            Self::Exactly(face) => write!(f, "={face}"),
            Self::AtMost(face) => write!(f, "<={face}"),
            Self::AtLeast(face) => write!(f, ">={face}"),
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::RerollOnce(test) => write!(f, "ro{test}"),
            Self::Reroll(test) => write!(f, "rr{test}"),
            Self::Floor(face) => write!(f, "min{face}"),
            Self::Ceiling(face) => write!(f, "max{face}"),
            Self::Explode(Explosion { compound, test, depth }) => {
                f.write_str(if *compound { "!!" } else { "!" })?;
                test.iter().try_for_each(|test| write!(f, "{test}"))?;
                depth.iter().try_for_each(|depth| write!(f, "depth{depth}"))
            }
        }
    }
}
