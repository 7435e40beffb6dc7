//! Throws the dice of one group, with their rerolls and explosions.

use chacha20::rand_core::Rng;

use super::picker::Picker;
use crate::{
    count::log2,
    dice::{Change, Die, Group, Test},
};

/// A die that `rr` would throw more often than this, on average, is drawn straight from the faces
/// that stand. The chances are the same.
const PATIENCE: f64 = 1000.0;

/// A die on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landed {
    pub face: i64,
    pub kept: bool,
    pub negative: bool,
}

/// One throw of one die, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    pub die: Landed,
    pub mark: Option<Mark>,
    /// Whether it scored, if successes are counted. The last throw of a `!!` speaks for them all.
    pub success: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// It is not kept: the next throw takes its place.
    Rerolled,
    /// The next throw is added to it.
    Exploded,
    /// It would have exploded, but for the depth.
    CutOff,
    /// It was raised or lowered.
    CountsAs(i64),
}

/// The die that is drawn, how many of the group's changes it already has, and how often it is
/// drawn on average for one die of the group.
fn drawn(group: &Group) -> (&Die, usize, f64) {
    let (mut drawn, mut skipped, mut draws) = (group.base(), 0, 1.0);
    let mut die = group.base();
    for (index, (change, changed)) in group.stages().iter().enumerate() {
        let share = |weight| (log2(&weight) - log2(&die.total())).exp2();
        draws *= match *change {
            Change::Floor(_) | Change::Ceiling(_) => 1.0,
            Change::RerollOnce(test) => 1.0 + share(die.weight_where(test)),
            Change::Reroll(_) => 1.0 / share(changed.total()),
            Change::Explode(explosion) => {
                let ends = share(die.total() - die.weight_where(explosion.test(die)));
                (1.0 / ends).min(explosion.depth() as f64 + 1.0)
            }
        };
        if matches!(change, Change::Reroll(_)) && draws > PATIENCE {
            (drawn, skipped, draws) = (changed, index + 1, 1.0);
        }
        die = changed;
    }
    (drawn, skipped, draws)
}

/// One-faced dice are never drawn: there may be far too many.
fn is_certain(group: &Group) -> bool {
    group.shown().lowest() == group.shown().highest()
}

pub fn effort(group: &Group) -> u64 {
    let (die, _, draws) = drawn(group);
    let each = match die.total().as_words().len() as u64 {
        1 => 1,
        limbs => 20 + limbs,
    };
    let each = each + group.stages().len() as u64;
    if is_certain(group) { 1 } else { group.count.saturating_mul(each * draws.round() as u64) }
}

/// A group, and what it last showed.
pub struct Hand {
    group: Group,
    picker: Picker,
    /// The changes that are really played, each with the faces that set it off.
    changes: Vec<(Change, Test)>,
    /// What each die came to.
    faces: Vec<i64>,
    /// The throws of changed dice, each with the die that it belongs to.
    log: Vec<(usize, Throw)>,
    scratch: Vec<i64>,
}

impl Hand {
    pub fn new(group: &Group) -> Self {
        let (drawn, skipped, _) = drawn(group);
        let mut die = drawn;
        let changes = group.stages()[skipped..]
            .iter()
            .map(|(change, changed)| (*change, change.test(std::mem::replace(&mut die, changed))));
        let (changes, picker) = (changes.collect(), Picker::new(drawn));
        let (faces, log, scratch) = Default::default();
        Self { group: group.clone(), picker, changes, faces, log, scratch }
    }

    /// What the group adds to the sum.
    pub fn roll(&mut self, rng: &mut impl Rng) -> i64 {
        if is_certain(&self.group) {
            return self.group.range().0;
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

    /// A die has come to `face`.
    fn settle(&mut self, face: i64) {
        self.faces.push(face);
        if let Some((_, last)) = self.log.last_mut() {
            last.success = self.group.success().map(|test| test.passes(face));
        }
    }

    /// Throws the die that the first so many changes make.
    fn throw(&mut self, changes: usize, rng: &mut impl Rng) -> i64 {
        let Some(inner) = changes.checked_sub(1) else {
            let face = self.picker.pick(rng);
            let die = Landed { face, kept: true, negative: self.group.negative };
            self.log.push((self.faces.len(), Throw { die, mark: None, success: None }));
            return face;
        };
        let ((change, test), start) = (self.changes[inner], self.log.len());
        let mut face = self.throw(inner, rng);
        match change {
            Change::RerollOnce(_) | Change::Reroll(_) => {
                while test.passes(face) {
                    for (_, throw) in &mut self.log[start..] {
                        (throw.die.kept, throw.mark) = (false, Some(Mark::Rerolled));
                    }
                    face = self.throw(inner, rng);
                    if matches!(change, Change::RerollOnce(_)) {
                        break;
                    }
                }
                face
            }
            Change::Floor(bound) | Change::Ceiling(bound) => {
                if test.passes(face) && face != bound {
                    let last = self.last();
                    last.mark = Some(Mark::CountsAs(last.value() + bound - face));
                    face = bound;
                }
                face
            }
            Change::Explode(explosion) => {
                let (mut earlier, mut rolls_left) = (0, explosion.depth());
                while test.passes(face) && rolls_left > 0 {
                    self.last().mark.get_or_insert(Mark::Exploded);
                    match explosion.compound || self.group.is_summed() {
                        true => earlier += face,
                        false => self.settle(face),
                    }
                    (face, rolls_left) = (self.throw(inner, rng), rolls_left - 1);
                }
                if test.passes(face) {
                    self.last().mark.get_or_insert(Mark::CutOff);
                }
                earlier + face
            }
        }
    }

    fn last(&mut self) -> &mut Throw {
        &mut self.log.last_mut().expect("a die has just been thrown").1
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
            (0..if self.log.is_empty() { group.count as usize } else { 0 }).map(|index| {
                let face = self.faces.get(index).copied().unwrap_or(group.shown().lowest());
                let die = Landed { face, kept: true, negative: group.negative };
                let success = group.success().map(|test| test.passes(face));
                (index, Throw { die, mark: None, success })
            });
        self.log.iter().copied().chain(unlogged).map(move |(index, mut throw)| {
            throw.die.kept &= kept.get(index).copied().unwrap_or((index as u64) < group.kept());
            throw.success = throw.success.filter(|_| throw.die.kept);
            throw
        })
    }
}

impl Throw {
    /// What it adds to its die.
    pub fn value(self) -> i64 {
        if let Some(Mark::CountsAs(value)) = self.mark { value } else { self.die.face }
    }
}
