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
    Change, Die, FaceTest, MAX_SUM, MAX_WEIGHT_DIGITS, Run, Span, Trigger,
    change::Explosion,
    die::{merged, split, weight_of},
    endless::USUAL_PRECISION,
    explode::{Applied, OneRoll, WorkAllowance, moved, scored},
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

/// A die as it was typed, and what each change made of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stages {
    pub base: Die,
    pub list: Vec<Stage>,
    /// The share of the last die's weights in which no written depth stopped an explosion.
    pub uncut: Option<Vec<Run>>,
    /// An endless explosion is followed until it goes on less than once in 10 to this power.
    pub precision: u32,
    /// It is also followed past this face, the furthest from 0 that a later test names.
    furthest_tested: i64,
    /// Where the last die's face lies, if it is not what following the explosion for ever gives.
    pub doubt: Option<Span>,
}

impl Stages {
    pub fn new(base: Die) -> Self {
        let (list, precision) = (Vec::new(), USUAL_PRECISION);
        Self { base, list, uncut: None, precision, furthest_tested: 0, doubt: None }
    }

    /// The same changes, made to `base` and with this precision.
    pub fn remade(
        &self,
        base: Die,
        precision: u32,
        allowance: &mut WorkAllowance,
    ) -> Result<Self, Message> {
        let mut stages =
            Self { precision, furthest_tested: self.furthest_tested, ..Self::new(base) };
        self.changes().try_for_each(|change| stages.push(change.clone(), allowance))?;
        Ok(stages)
    }

    /// The die after so many changes.
    fn after(&self, changes: usize) -> &Die {
        self.list[..changes].last().map_or(&self.base, |stage| &stage.die)
    }

    pub fn die(&self) -> &Die {
        self.after(self.list.len())
    }

    pub fn changes(&self) -> impl DoubleEndedIterator<Item = &Change> {
        self.list.iter().map(|stage| &stage.change)
    }

    pub fn is_endless(&self) -> bool {
        self.changes().any(Change::is_endless)
    }

    pub fn push(&mut self, change: Change, allowance: &mut WorkAllowance) -> Result<(), Message> {
        let explodes_twice = change.explodes() && self.changes().any(Change::explodes);
        if explodes_twice && (change.is_endless() || self.is_endless()) {
            return Err(msg!("endless-twice"));
        }
        let trigger = change.trigger(self.die());
        self.follow_past(&trigger, allowance)?;
        let die = self.die().clone();
        check(&change, &die)?;

        let runs = if let Change::Explode(explosion @ Explosion { depth: None, .. }) = change {
            let roll = OneRoll::of(die.runs(), explosion.test(&die));
            let depth = self.endless_depth(&roll);
            check_size(&die, depth, MAX_ENDLESS_DIGITS, msg!("endless-too-large"))?;
            self.doubt = roll.doubt(depth);
            roll.endless(depth, allowance)?
        } else {
            if self.uncut.is_some() || change.explodes() {
                let uncut = self.uncut.as_deref().unwrap_or(die.runs());
                self.uncut = Some(merged(&apply(&change, &die, uncut, allowance)?.ended));
            }
            self.doubt = self.doubt.and_then(|doubt| doubt_after(&change, &die, doubt));
            apply(&change, &die, die.runs(), allowance)?.all()
        };
        let is_joined = self.changes().next_back().is_some_and(|last| last.would_join(&change));
        let separator = if is_joined { " then " } else { "" };
        let die = die.suffixed(format_args!("{separator}{change}"), &runs);
        self.list.push(Stage { change, die });
        Ok(())
    }

    fn endless_depth(&self, roll: &OneRoll) -> u64 {
        roll.depth_for(self.precision, self.furthest_tested)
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

    /// The last change and one of its rolls, if it is an explosion.
    pub fn last_explosion(&self) -> Option<(Explosion, OneRoll)> {
        let &Change::Explode(explosion) = self.changes().next_back()? else { return None };
        let die = self.after(self.list.len() - 1);
        Some((explosion, OneRoll::of(die.runs(), explosion.test(die))))
    }

    /// The die that shows how many successes this one scores, and where that is in doubt. Each roll
    /// of a `!` scores singly.
    pub fn successes(
        &mut self,
        test: FaceTest,
        allowance: &mut WorkAllowance,
    ) -> Result<(Die, Option<Span>), Message> {
        let (runs, doubt) = match self.last_explosion().filter(|(it, _)| !it.compound) {
            Some((Explosion { depth: Some(depth), .. }, roll)) => {
                let total = self.after(self.list.len() - 1).total();
                (roll.scoring(test).stopped(&total, depth, allowance)?.all(), None)
            }
            Some((_, roll)) => {
                let (depth, scoring) = (self.endless_depth(&roll), roll.scoring(test));
                (scoring.endless(depth, allowance)?, scoring.doubt(depth))
            }
            None => {
                self.follow_past(&test.into(), allowance)?;
                let doubt = self.doubt.filter(|doubt| doubt.is_split_by(test.faces()));
                (scored(self.die().runs(), test), doubt.map(|_| Span::from(0..=1)))
            }
        };
        Ok((self.die().suffixed(format_args!("cs{test:#}"), &runs), doubt))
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
    let too_deep = msg!("changes-too-deep", limit = MAX_WEIGHT_DIGITS);
    match change.explodes() {
        true => check_size(die, extra_rolls, MAX_WEIGHT_DIGITS, too_deep),
        false => check_digits(die, extra_rolls, MAX_WEIGHT_DIGITS, too_deep),
    }
}

/// Refuses so many extra rolls of `die` if their outcomes have too many digits.
fn check_digits(die: &Die, extra_rolls: u64, most: usize, refusal: Message) -> Result<(), Message> {
    let digits = f64::from(die.total().log2_est()) * 2f64.log10() * (extra_rolls as f64 + 1.0);
    if extra_rolls > 0 && digits > most as f64 { Err(refusal) } else { Ok(()) }
}

/// The same for rolls that are added up, whose sum must also stay in range.
fn check_size(die: &Die, extra_rolls: u64, most: usize, refusal: Message) -> Result<(), Message> {
    check_digits(die, extra_rolls, most, refusal)?;
    if die.size() > MAX_SUM / (extra_rolls as i64 + 1) {
        return Err(msg!("out-of-range", power = MAX_SUM.ilog10()));
    }
    Ok(())
}

/// What `change` makes of `runs`, which are the weights of `die` or a share of them.
fn apply(
    change: &Change,
    die: &Die,
    runs: &[Run],
    allowance: &mut WorkAllowance,
) -> Result<Applied, Message> {
    let (total, trigger) = (die.total(), change.trigger(die));
    allowance.spend(2 * runs.len() as u64, &total)?;
    let (passing, stand) = split(runs, &trigger);
    let ended = match *change {
        Change::Floor(face) | Change::Ceiling(face) => {
            [stand, vec![Run::single(face, weight_of(&passing))]].concat()
        }
        Change::Reroll(_) => stand,
        Change::RerollOnce(_) => {
            moved(&stand, 0, &total).chain(moved(runs, 0, &die.weight_where(trigger))).collect()
        }
        Change::Explode(Explosion { depth, .. }) => {
            return OneRoll { again: passing, stand }.stopped(
                &total,
                depth.unwrap_or(0),
                allowance,
            );
        }
    };
    Ok(Applied { ended, cut_off: Vec::new() })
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
