//! A term of dice: how many, of which die, and which of them count.

use std::{fmt, ops::Range, sync::Arc};

use dashu_int::UBig;

use super::{
    Die, DieKind, FaceTest, OneRoll, Span, Stage, die::weight_of, explode::WorkAllowance,
    stages::Stages,
};
use crate::language::Message;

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

impl KeepRule {
    /// What it leaves of these ranks.
    pub fn of(self, Range { start, end }: Range<u64>) -> Range<u64> {
        match self {
            Self::Only(End::Highest, n) => end - n..end,
            Self::Only(End::Lowest, n) => start..start + n,
            Self::AllBut(End::Highest, n) => start..end - n,
            Self::AllBut(End::Lowest, n) => start + n..end,
        }
    }
}

/// Some throws of one die, added to the sum or subtracted from it. At least one is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DiceGroup {
    pub negative: bool,
    pub count: u64,
    /// What one kept die adds: its face after every change, or its successes.
    pub die: Die,
    stages: Arc<Stages>,
    /// The second chooses among the dice that the first leaves.
    pub(super) keeps: Vec<KeepRule>,
    success: Option<FaceTest>,
    /// The faces of `die` that an endless explosion leaves in doubt.
    doubt: Option<Span>,
}

impl DiceGroup {
    /// Dice that are all kept.
    pub(super) fn new(count: u64, stages: Stages) -> Self {
        let (die, doubt, stages) = (stages.die().clone(), stages.doubt, Arc::new(stages));
        Self { negative: false, count, die, stages, keeps: Vec::new(), success: None, doubt }
    }

    /// Counts the dice that pass `test`, in place of adding them.
    pub(super) fn count_successes(
        &mut self,
        test: FaceTest,
        allowance: &mut WorkAllowance,
    ) -> Result<(), Message> {
        (self.die, self.doubt) = Arc::make_mut(&mut self.stages).successes(test, allowance)?;
        self.success = Some(test);
        Ok(())
    }

    /// This group after `edit`, which sees the die as it was typed. Its changes are made again.
    pub(super) fn edited(&self, edit: impl FnOnce(&mut Self)) -> Result<Self, Message> {
        let mut group = Self { die: self.base().clone(), ..self.clone() };
        edit(&mut group);
        group.count = group.count.max(group.fewest());
        if group.die == *self.base() {
            return Ok(Self { die: self.die.clone(), ..group });
        }
        group.remade(group.die.clone(), self.precision(), &mut WorkAllowance::default())
    }

    /// This group with its changes made again, to `base` and with this precision.
    pub(super) fn remade(
        &self,
        base: Die,
        precision: u32,
        allowance: &mut WorkAllowance,
    ) -> Result<Self, Message> {
        let changed = Self::new(self.count, self.stages.remade(base, precision, allowance)?);
        let mut group = Self { negative: self.negative, keeps: self.keeps.clone(), ..changed };
        self.success.map_or(Ok(()), |test| group.count_successes(test, allowance))?;
        Ok(group)
    }

    /// The die as it was typed, before any change.
    pub fn base(&self) -> &Die {
        &self.stages.base
    }

    /// Each change, with the die that it makes.
    pub fn stages(&self) -> &[Stage] {
        &self.stages.list
    }

    /// The faces that a die ends up showing, after every change.
    pub fn shown(&self) -> &Die {
        self.stages.die()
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
        self.stages.uncut.as_deref().map(weight_of)
    }

    pub(super) fn is_endless(&self) -> bool {
        self.stages.is_endless()
    }

    pub(super) fn precision(&self) -> u32 {
        self.stages.precision
    }

    pub fn doubt(&self) -> Option<Span> {
        self.doubt
    }

    /// What each roll adds to `die`, if it is simply the sum of an endless explosion's rolls.
    pub fn endless_roll(&self) -> Option<OneRoll> {
        let (explosion, roll) =
            self.stages.last_explosion().filter(|(it, _)| it.depth.is_none())?;
        match self.success {
            None => Some(roll),
            Some(test) => (!explosion.compound).then(|| roll.scoring(test)),
        }
    }

    /// Which dice count, when a roll is sorted from its lowest face up.
    pub fn kept_ranks(&self) -> Range<u64> {
        self.keeps.iter().fold(0..self.count, |ranks, keep| keep.of(ranks))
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
