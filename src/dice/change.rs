//! Rerolls, floors, ceilings and explosions as they are written, and the tests that set them off.

use std::{fmt, ops::RangeInclusive};

use super::Die;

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

    /// The number that it is written with.
    pub(super) fn face(self) -> i64 {
        let (Self::Exactly(face) | Self::AtMost(face) | Self::AtLeast(face)) = self;
        face
    }
}

/// The faces that set off a change: those that pass any of some tests, as in `ro1ro2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trigger(pub(super) Vec<FaceTest>);

impl Trigger {
    pub fn passes(&self, face: i64) -> bool {
        self.0.iter().any(|test| test.passes(face))
    }
}

impl From<FaceTest> for Trigger {
    fn from(test: FaceTest) -> Self {
        Self(vec![test])
    }
}

/// Makes a new die from the one on its left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    RerollOnce(Trigger),
    /// Until the test fails.
    Reroll(Trigger),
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
    /// The most extra rolls. Without one, the explosion is endless.
    pub depth: Option<u64>,
}

impl Explosion {
    /// The faces on which `die` is rolled again.
    pub fn test(self, die: &Die) -> FaceTest {
        self.test.unwrap_or(FaceTest::Exactly(die.highest()))
    }
}

impl Change {
    /// The faces of `die` that it acts on.
    pub fn trigger(&self, die: &Die) -> Trigger {
        match self {
            Self::RerollOnce(trigger) | Self::Reroll(trigger) => trigger.clone(),
            Self::Floor(face) => FaceTest::AtMost(*face).into(),
            Self::Ceiling(face) => FaceTest::AtLeast(*face).into(),
            Self::Explode(explosion) => explosion.test(die).into(),
        }
    }

    pub(super) fn explodes(&self) -> bool {
        matches!(self, Self::Explode(_))
    }

    pub(super) fn is_endless(&self) -> bool {
        matches!(self, Self::Explode(Explosion { depth: None, .. }))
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
            Self::RerollOnce(faces) => faces.0.iter().try_for_each(|test| write!(f, "ro{test}")),
            Self::Reroll(faces) => faces.0.iter().try_for_each(|test| write!(f, "rr{test}")),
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
