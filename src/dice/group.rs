//! A term of dice: how many, of which die, and which of them count.

use std::{fmt, ops::Range, sync::Arc};

use dashu_int::UBig;

use super::{Die, DieKind, FaceTest, Run, Span, Stage, die::weight_of, endless::USUAL_PRECISION};

/// One end of a sorted roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Highest,
    Lowest,
}

/// A suffix such as `kh3` or `dl1`. It is stored as typed, because the two differ once the number
/// of dice changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum KeepRule {
    Only(End, u64),
    AllBut(End, u64),
}

/// Some throws of one die, added to the sum or subtracted from it. At least one is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DiceGroup {
    pub negative: bool,
    pub count: u64,
    /// What one kept die adds: its face after every change, or its successes.
    pub die: Die,
    pub(super) base: Die,
    pub(super) stages: Vec<Stage>,
    /// The second chooses among the dice that the first leaves.
    pub(super) keeps: Vec<KeepRule>,
    pub(super) success: Option<FaceTest>,
    /// The share of the shown die's weights in which no written depth stopped an explosion.
    pub(super) uncut: Option<Arc<[Run]>>,
    /// An endless explosion is followed until it goes on less than once in 10 to this power.
    pub(super) precision: u32,
    /// It is also followed past this face, the furthest from 0 that a later test names.
    pub(super) furthest_tested: i64,
    /// The faces of `die` that an endless explosion leaves in doubt.
    pub(super) doubt: Option<Span>,
}

impl DiceGroup {
    /// Dice that are unchanged, and all kept.
    pub(super) fn new(count: u64, die: Die) -> Self {
        Self {
            negative: false,
            count,
            base: die.clone(),
            die,
            stages: Vec::new(),
            keeps: Vec::new(),
            success: None,
            uncut: None,
            precision: USUAL_PRECISION,
            furthest_tested: 0,
            doubt: None,
        }
    }

    /// The die as it was typed, before any change.
    pub fn base(&self) -> &Die {
        &self.base
    }

    /// Each change, with the die that it makes.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// The faces that a die ends up showing, after every change.
    pub fn shown(&self) -> &Die {
        self.stages.last().map_or(&self.base, |stage| &stage.die)
    }

    /// The faces that are counted as successes, unless the faces are added.
    pub fn success(&self) -> Option<FaceTest> {
        self.success
    }

    pub fn is_summed(&self) -> bool {
        self.success.is_none()
    }

    /// The weight of one die's rolls in which no written depth stops an explosion, if it has one.
    pub fn uncut(&self) -> Option<UBig> {
        self.uncut.as_deref().map(weight_of)
    }

    pub(super) fn is_endless(&self) -> bool {
        self.stages.iter().any(|stage| stage.change.is_endless())
    }

    pub(super) fn explodes(&self) -> bool {
        self.stages.iter().any(|stage| stage.change.explodes())
    }

    pub fn doubt(&self) -> Option<Span> {
        self.doubt
    }

    /// Which dice count, when a roll is sorted from its lowest face up.
    pub fn kept_ranks(&self) -> Range<u64> {
        self.keeps.iter().fold(0..self.count, |Range { start, end }, keep| match keep {
            KeepRule::Only(End::Highest, n) => end - n..end,
            KeepRule::Only(End::Lowest, n) => start..start + n,
            KeepRule::AllBut(End::Highest, n) => start..end - n,
            KeepRule::AllBut(End::Lowest, n) => start + n..end,
        })
    }

    /// How many dice count towards the sum.
    pub fn kept(&self) -> u64 {
        let ranks = self.kept_ranks();
        ranks.end - ranks.start
    }

    pub fn drops(&self) -> bool {
        self.kept() < self.count
    }

    /// Whether the group adds up the highest, the lowest or all of its throws of `die`.
    pub fn is_flat(&self) -> bool {
        let ranks = self.kept_ranks();
        !self.drops() || self.is_summed() && (ranks.start == 0 || ranks.end == self.count)
    }

    /// The end of the roll that a flat group keeps, unless every die counts.
    pub fn kept_end(&self) -> Option<End> {
        debug_assert!(self.is_flat(), "{self} keeps no end");
        self.drops().then(|| if self.kept_ranks().start == 0 { End::Lowest } else { End::Highest })
    }

    /// The fewest dice with which the keeps make sense.
    pub fn fewest(&self) -> u64 {
        self.keeps.iter().rev().fold(1, |needed, keep| match keep {
            KeepRule::Only(_, kept) => *kept,
            KeepRule::AllBut(_, dropped) => needed + dropped,
        })
    }

    /// What a kept face of `die` adds to the sum.
    pub fn signed(&self, face: i64) -> i64 {
        if self.negative { -face } else { face }
    }

    /// What a kept die that shows `face` is worth, before the sign.
    pub fn worth(&self, face: i64) -> i64 {
        self.success.map_or(face, |test| test.passes(face).into())
    }

    /// What the group adds when its dice show these faces. They are sorted in `scratch`.
    pub fn adds_with<'a>(&self, mut faces: &'a [i64], scratch: &'a mut Vec<i64>) -> i64 {
        if self.drops() {
            let Range { start, end } = self.kept_ranks();
            faces.clone_into(scratch);
            let mut kept = &mut scratch[..];
            if end < self.count {
                kept = kept.select_nth_unstable(end as usize).0;
            }
            if start > 0 {
                kept = kept.select_nth_unstable(start as usize - 1).2;
            }
            faces = kept;
        }
        self.signed(faces.iter().map(|&face| self.worth(face)).sum())
    }

    /// The least that the group adds to the sum.
    pub fn least(&self) -> i64 {
        let face = if self.negative { self.die.highest() } else { self.die.lowest() };
        self.kept() as i64 * self.signed(face)
    }

    /// The most that the group adds to the sum.
    pub fn most(&self) -> i64 {
        let face = if self.negative { self.die.lowest() } else { self.die.highest() };
        self.kept() as i64 * self.signed(face)
    }
}

impl fmt::Display for DiceGroup {
    /// The notation without its sign.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (count, die) = (self.count, self.shown());
        let (plural, spelling) = (if count == 1 { "" } else { "s" }, die.spelling());
        match die.kind() {
            DieKind::Die => write!(f, "{count}{die}")?,
            DieKind::Coin => write!(f, "{count} coin{plural}")?,
            DieKind::Trial => write!(f, "B({count},{spelling})")?,
            DieKind::Spinner => write!(f, "{count} spinner{plural}{spelling}")?,
        }
        for keep in &self.keeps {
            match keep {
                KeepRule::Only(End::Highest, n) => write!(f, "kh{n}")?,
                KeepRule::Only(End::Lowest, n) => write!(f, "kl{n}")?,
                KeepRule::AllBut(End::Highest, n) => write!(f, "dh{n}")?,
                KeepRule::AllBut(End::Lowest, n) => write!(f, "dl{n}")?,
            }
        }
        self.success.iter().try_for_each(|test| write!(f, "cs{test:#}"))
    }
}
