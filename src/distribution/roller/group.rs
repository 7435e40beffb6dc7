//! Throws the dice of one group, with their rerolls and explosions.

use std::iter;

use chacha20::rand_core::Rng;

use super::picker::Picker;
use crate::{
    count::log2,
    dice::{Change, DiceGroup, Die, DieKind, Stage, Trigger},
};

/// A die that `rr` would throw more often than this, on average, is drawn straight from the faces
/// that stand. The chances are the same.
const MAX_REROLLS: f64 = 1000.0;

/// Drawing from weights that don't fit in 64 bits takes as long as this many ordinary throws.
const HEAVY_DIE_EFFORT: u64 = 20;

/// A die on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landed {
    pub face: i64,
    pub kept: bool,
    pub negative: bool,
    pub kind: DieKind,
}

impl Landed {
    /// A die of `group` that is kept.
    pub fn of(group: &DiceGroup, face: i64) -> Self {
        Self { face, kept: true, negative: group.negative, kind: group.base().kind() }
    }
}

/// One throw of one die, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    pub die: Landed,
    pub mark: Option<Fate>,
    /// Whether it scored, if successes are counted. For `!!` it is set on the last throw only.
    pub success: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is not kept: the next throw takes its place.
    Rerolled,
    /// The next throw is added to it.
    Exploded,
    /// It would have exploded, but for the depth.
    CutOff,
    /// It was raised or lowered.
    CountsAs(i64),
}

/// How one die of a group is thrown.
struct DrawPlan<'a> {
    /// The die whose faces are drawn at random.
    die: &'a Die,
    /// The group's changes that this die doesn't already have.
    changes: Vec<PlayedChange>,
    /// How often it is drawn, on average.
    draws: f64,
}

fn draw_plan(group: &DiceGroup) -> DrawPlan<'_> {
    let (mut drawn, mut changes, mut draws) = (group.base(), Vec::new(), 1.0);
    let mut die = group.base();
    for Stage { change, die: changed } in group.stages() {
        let share = |weight| (log2(&weight) - log2(&die.total())).exp2();
        draws *= match change {
            Change::Floor(_) | Change::Ceiling(_) => 1.0,
            Change::RerollOnce(faces) => 1.0 + share(die.weight_where(faces.clone())),
            Change::Reroll(_) => 1.0 / share(changed.total()),
            Change::Explode(explosion) => {
                let ends = share(die.total() - die.weight_where(explosion.test(die)));
                (1.0 / ends).min(explosion.depth.map_or(f64::INFINITY, |depth| depth as f64 + 1.0))
            }
        };
        changes.push(PlayedChange { change: change.clone(), trigger: change.trigger(die) });
        if matches!(change, Change::Reroll(_)) && draws > MAX_REROLLS {
            (drawn, changes, draws) = (changed, Vec::new(), 1.0);
        }
        die = changed;
    }
    DrawPlan { die: drawn, changes, draws }
}

/// One-faced dice are never drawn: there may be far too many.
fn is_certain(group: &DiceGroup) -> bool {
    group.shown().lowest() == group.shown().highest()
}

pub fn effort(group: &DiceGroup) -> u64 {
    let DrawPlan { die, draws, .. } = draw_plan(group);
    let each = match die.total().as_words().len() as u64 {
        1 => 1,
        limbs => HEAVY_DIE_EFFORT + limbs,
    };
    let each = each + group.stages().len() as u64;
    if is_certain(group) { 1 } else { group.count.saturating_mul(each * draws.round() as u64) }
}

/// A change that is played out throw by throw.
struct PlayedChange {
    change: Change,
    /// The faces that set it off.
    trigger: Trigger,
}

/// A throw, and the index of the die that it belongs to.
#[derive(Clone, Copy)]
struct LoggedThrow {
    index: usize,
    throw: Throw,
}

/// Rolls one group, and remembers what it last showed.
pub struct GroupRoller {
    group: DiceGroup,
    picker: Picker,
    changes: Vec<PlayedChange>,
    /// What each die came to.
    faces: Vec<i64>,
    /// The throws of changed dice.
    log: Vec<LoggedThrow>,
    scratch: Vec<i64>,
}

impl GroupRoller {
    pub fn new(group: &DiceGroup) -> Self {
        let DrawPlan { die, changes, .. } = draw_plan(group);
        let (faces, log, scratch) = Default::default();
        Self { group: group.clone(), picker: Picker::new(die), changes, faces, log, scratch }
    }

    /// What the group adds to the sum.
    pub fn roll(&mut self, rng: &mut impl Rng) -> i64 {
        if is_certain(&self.group) {
            return self.group.least();
        }
        self.faces.clear();
        if self.changes.is_empty() {
            self.faces.extend((0..self.group.count).map(|_| self.picker.pick(rng)));
        } else {
            self.log.clear();
            for _ in 0..self.group.count {
                let face = self.throw(self.changes.len(), rng);
                self.settle(face);
            }
        }
        self.group.adds_with(&self.faces, &mut self.scratch)
    }

    /// Records the face that a die ends on.
    fn settle(&mut self, face: i64) {
        self.faces.push(face);
        if let Some(LoggedThrow { throw: last, .. }) = self.log.last_mut() {
            last.success = self.group.success().map(|test| test.passes(face));
        }
    }

    /// Throws one die, playing out only the first `changes` of its changes.
    fn throw(&mut self, changes: usize, rng: &mut impl Rng) -> i64 {
        let Some(inner) = changes.checked_sub(1) else {
            let face = self.picker.pick(rng);
            let die = Landed::of(&self.group, face);
            let throw = Throw { die, mark: None, success: None };
            self.log.push(LoggedThrow { index: self.faces.len(), throw });
            return face;
        };
        let sets_off = |roller: &Self, face| roller.changes[inner].trigger.passes(face);
        let start = self.log.len();
        let mut face = self.throw(inner, rng);
        match self.changes[inner].change {
            Change::RerollOnce(_) | Change::Reroll(_) => {
                while sets_off(self, face) {
                    for LoggedThrow { throw, .. } in &mut self.log[start..] {
                        (throw.die.kept, throw.mark) = (false, Some(Fate::Rerolled));
                    }
                    face = self.throw(inner, rng);
                    if matches!(self.changes[inner].change, Change::RerollOnce(_)) {
                        break;
                    }
                }
                face
            }
            Change::Floor(bound) | Change::Ceiling(bound) => {
                if sets_off(self, face) && face != bound {
                    let last = self.last();
                    last.mark = Some(Fate::CountsAs(last.value() + bound - face));
                    face = bound;
                }
                face
            }
            Change::Explode(explosion) => {
                let (mut earlier, mut rolls_left) = (0, explosion.depth.unwrap_or(u64::MAX));
                while sets_off(self, face) && rolls_left > 0 {
                    self.last().mark.get_or_insert(Fate::Exploded);
                    match explosion.compound || self.group.is_summed() {
                        true => earlier += face,
                        false => self.settle(face),
                    }
                    (face, rolls_left) = (self.throw(inner, rng), rolls_left - 1);
                }
                if sets_off(self, face) {
                    self.last().mark.get_or_insert(Fate::CutOff);
                }
                earlier + face
            }
        }
    }

    fn last(&mut self) -> &mut Throw {
        &mut self.log.last_mut().expect("a die has just been thrown").throw
    }

    /// What each die came to. A die with one face is never drawn, and shows that face.
    pub fn faces(&self) -> impl Iterator<Item = i64> {
        let undrawn = (self.group.count as usize).saturating_sub(self.faces.len());
        self.faces.iter().copied().chain(iter::repeat_n(self.group.shown().lowest(), undrawn))
    }

    pub fn throws(&self) -> impl Iterator<Item = Throw> {
        let (group, ranks) = (&self.group, self.group.kept_ranks());
        let mut kept = vec![!group.drops(); self.faces.len()];
        if group.drops() && !is_certain(group) {
            // Of equal faces, the earlier is kept.
            let mut order: Vec<usize> = (0..self.faces.len()).collect();
            if ranks.start > 0 {
                order.reverse();
            }
            order.sort_by_key(|&die| self.faces[die]);
            ranks.for_each(|rank| kept[order[rank as usize]] = true);
        }
        let unlogged =
            self.faces().enumerate().take_while(|_| self.log.is_empty()).map(|(index, face)| {
                let die = Landed::of(group, face);
                let success = group.success().map(|test| test.passes(face));
                LoggedThrow { index, throw: Throw { die, mark: None, success } }
            });
        self.log.iter().copied().chain(unlogged).map(move |LoggedThrow { index, mut throw }| {
            throw.die.kept &= kept.get(index).copied().unwrap_or((index as u64) < group.kept());
            throw.success = throw.success.filter(|_| throw.die.kept);
            throw
        })
    }
}

impl Throw {
    /// What it adds to its die.
    pub fn value(self) -> i64 {
        if let Some(Fate::CountsAs(value)) = self.mark { value } else { self.die.face }
    }
}
