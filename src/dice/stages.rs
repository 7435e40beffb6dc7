//! Works out the faces of a changed die. It is then a loaded die like any other.
//!
//! With W for the die's total weight, and P and S for the faces that pass a test and those that
//! stand, as polynomials:
//!
//! ```text
//! reroll once         W·S + weight(P)·(S + P)
//! reroll until        S
//! ```
//!
//! Explosions are in [`explode`](super::explode).

use dashu_base::EstimatedLog2;

use super::{
    Change, DiceGroup, Die, FaceTest, MAX_SUM, MAX_WEIGHT_DIGITS, Run, Span, Trigger,
    change::Explosion,
    die::{merged, split, weight_of},
    explode::{AtDepth, OneRoll, WorkAllowance, moved, scored},
};
use crate::language::{Message, msg};

/// The most digits in the outcomes of an endless die, as far as it is followed.
const MAX_ENDLESS_DIGITS: usize = 4000;

/// One change, and the die that it makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub change: Change,
    pub die: Die,
}

impl DiceGroup {
    /// This group with its changes made again, to `base` and with this precision.
    pub(super) fn remade(
        &self,
        base: Die,
        precision: u32,
        allowance: &mut WorkAllowance,
    ) -> Result<Self, Message> {
        let mut group = Self { die: base.clone(), base, precision, ..self.clone() };
        (group.uncut, group.doubt) = (None, None);
        let (stages, success) = (std::mem::take(&mut group.stages), group.success.take());
        stages.into_iter().try_for_each(|stage| group.change(stage.change, allowance))?;
        success.map_or(Ok(()), |test| group.count_successes(test, allowance))?;
        Ok(group)
    }

    /// Makes one more change to the die.
    pub(super) fn change(
        &mut self,
        change: Change,
        allowance: &mut WorkAllowance,
    ) -> Result<(), Message> {
        if change.explodes() && self.explodes() && (change.is_endless() || self.is_endless()) {
            return Err(msg!("endless-twice"));
        }
        self.follow_past(&change.trigger(&self.die), allowance)?;
        let die = self.die.clone();
        check(&change, &die)?;

        let runs = if let Change::Explode(explosion @ Explosion { depth: None, .. }) = change {
            let roll = OneRoll::of(die.runs(), explosion.test(&die));
            let depth = roll.depth_for(self.precision, self.furthest_tested);
            check_size(&change, &die, depth)?;
            self.doubt = roll.doubt(depth);
            roll.follow(&die.total(), depth, AtDepth::Ended, allowance)?
        } else {
            if self.uncut.is_some() || change.explodes() {
                let uncut = self.uncut.as_deref().unwrap_or(die.runs());
                let uncut = apply(&change, &die, uncut, AtDepth::LeftOut, allowance)?;
                self.uncut = Some(merged(&uncut).into());
            }
            self.doubt = self.doubt.and_then(|doubt| doubt_after(&change, &die, doubt));
            apply(&change, &die, die.runs(), AtDepth::Stopped, allowance)?
        };
        // Two rerolls of one kind would be read as one, if nothing were written between them.
        let separator = match (self.stages.last().map(|stage| &stage.change), &change) {
            (Some(Change::RerollOnce(_)), Change::RerollOnce(_))
            | (Some(Change::Reroll(_)), Change::Reroll(_)) => " then ",
            _ => "",
        };
        self.die = die.suffixed(format_args!("{separator}{change}"), &runs);
        self.stages.push(Stage { change, die: self.die.clone() });
        Ok(())
    }

    /// Counts the dice that pass `test`, in place of adding them. Each roll of a `!` scores singly.
    pub(super) fn count_successes(
        &mut self,
        test: FaceTest,
        allowance: &mut WorkAllowance,
    ) -> Result<(), Message> {
        let runs = match self.last_explosion().filter(|(it, ..)| !it.compound) {
            Some((Explosion { depth: Some(depth), .. }, die, roll)) => {
                roll.scoring(test).follow(&die.total(), depth, AtDepth::Stopped, allowance)?
            }
            Some((_, die, roll)) => {
                let depth = roll.depth_for(self.precision, self.furthest_tested);
                self.doubt = roll.scoring(test).doubt(depth);
                roll.scoring(test).follow(&die.total(), depth, AtDepth::Ended, allowance)?
            }
            None => {
                self.follow_past(&test.into(), allowance)?;
                let doubt = self.doubt.filter(|doubt| doubt.is_split_by(test.faces()));
                self.doubt = doubt.map(|_| Span::from(0..=1));
                scored(self.die.runs(), test)
            }
        };
        self.die = self.die.suffixed(format_args!("cs{test:#}"), &runs);
        self.success = Some(test);
        Ok(())
    }

    /// Follows an endless explosion past the faces that `trigger` tells apart.
    fn follow_past(
        &mut self,
        trigger: &Trigger,
        allowance: &mut WorkAllowance,
    ) -> Result<(), Message> {
        let furthest = trigger.0.iter().map(|test| test.face().abs()).max().unwrap_or(0);
        if self.doubt.is_some() && furthest > self.furthest_tested {
            self.furthest_tested = furthest;
            *self = self.remade(self.base.clone(), self.precision, allowance)?;
        }
        Ok(())
    }

    /// The last change if it is an explosion, with the die that explodes and one roll of that.
    fn last_explosion(&self) -> Option<(Explosion, Die, OneRoll)> {
        let (last, earlier) = self.stages.split_last()?;
        let Change::Explode(explosion) = last.change else { return None };
        let die = earlier.last().map_or(&self.base, |stage| &stage.die);
        Some((explosion, die.clone(), OneRoll::of(die.runs(), explosion.test(die))))
    }

    /// What each roll adds to `die`, if it is simply the sum of an endless explosion's rolls.
    pub fn endless_roll(&self) -> Option<OneRoll> {
        let (explosion, _, roll) = self.last_explosion().filter(|(it, ..)| it.depth.is_none())?;
        match self.success {
            None => Some(roll),
            Some(test) => (!explosion.compound).then(|| roll.scoring(test)),
        }
    }
}

/// Refuses a change that never ends, or that makes faces or weights too large.
fn check(change: &Change, die: &Die) -> Result<(), Message> {
    let (if_every_face, extra_rolls) = match change {
        Change::Floor(_) | Change::Ceiling(_) => return Ok(()),
        Change::RerollOnce(_) => (msg!("always-rerolled"), 1),
        Change::Reroll(_) => (msg!("rerolled-for-ever"), 0),
        Change::Explode(explosion) => (msg!("explodes-for-ever"), explosion.depth.unwrap_or(0)),
    };
    if die.weight_where(change.trigger(die)) == die.total() {
        return Err(if_every_face);
    }
    check_size(change, die, extra_rolls)
}

/// Refuses so many extra rolls of `die` if their outcomes have too many digits, or if they are added
/// up and their sum could be out of range.
fn check_size(change: &Change, die: &Die, extra_rolls: u64) -> Result<(), Message> {
    let (most, too_many) = match change.is_endless() {
        true => (MAX_ENDLESS_DIGITS, msg!("endless-too-large")),
        false => (MAX_WEIGHT_DIGITS, msg!("changes-too-deep", limit = MAX_WEIGHT_DIGITS)),
    };
    let digits = f64::from(die.total().log2_est()) * 2f64.log10() * (extra_rolls as f64 + 1.0);
    if extra_rolls > 0 && digits > most as f64 {
        Err(too_many)
    } else if change.explodes() && die.size() > MAX_SUM / (extra_rolls as i64 + 1) {
        Err(msg!("out-of-range", power = MAX_SUM.ilog10()))
    } else {
        Ok(())
    }
}

/// What `change` makes of `runs`, which are the weights of `die` or a share of them.
fn apply(
    change: &Change,
    die: &Die,
    runs: &[Run],
    at_depth: AtDepth,
    allowance: &mut WorkAllowance,
) -> Result<Vec<Run>, Message> {
    let (total, trigger) = (die.total(), change.trigger(die));
    allowance.spend(2 * runs.len() as u64, &total).ok_or(msg!("changes-too-large"))?;
    let (again, stand) = split(runs, &trigger);
    Ok(match *change {
        Change::Floor(face) | Change::Ceiling(face) => {
            [stand, vec![Run::single(face, weight_of(&again))]].concat()
        }
        Change::Reroll(_) => stand,
        Change::RerollOnce(_) => {
            moved(&stand, 0, &total).chain(moved(runs, 0, &die.weight_where(trigger))).collect()
        }
        Change::Explode(Explosion { depth, .. }) => {
            OneRoll { again, stand }.follow(&total, depth.unwrap_or(0), at_depth, allowance)?
        }
    })
}

/// What `change` makes of the `doubt` about `die`.
fn doubt_after(change: &Change, die: &Die, doubt: Span) -> Option<Span> {
    let tests = change.trigger(die).0;
    match *change {
        Change::Floor(face) => doubt.within(Span::from(face..=i64::MAX)),
        Change::Ceiling(face) => doubt.within(Span::from(i64::MIN..=face)),
        Change::Reroll(_) if tests.iter().any(|test| doubt.is_inside(test.faces())) => None,
        // A face that is rerolled in the count might stand in truth, so anything may differ.
        _ if tests.iter().any(|test| doubt.is_split_by(test.faces())) => {
            Some(doubt.hull(Span::from(die.lowest()..=die.highest())))
        }
        _ => Some(doubt),
    }
}
