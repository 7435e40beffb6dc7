//! Lists the unordered rolls that make one sum, lazily.
//!
//! A roll is built face by face, each group from its kept end. A choice is tried only if the
//! dice that are left can still reach the sum, so dice without gaps never meet a dead end.

use std::ops::RangeInclusive;

use dashu_int::UBig;

use super::{first_where, multinomial::multinomial};
use crate::dice::{DiceGroup, End, Pool};

/// The search gives up after this many choices without a roll. Only dice with gaps get there.
const MAX_DEAD_ENDS: u32 = 50_000;

/// Some dice of one group that show the same face.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alike {
    pub face: i64,
    pub times: u64,
    /// How many of them count towards the sum.
    pub kept: u64,
    weight: UBig,
}

/// An unordered roll: the faces of each group of the pool.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combination(pub Vec<Vec<Alike>>);

impl Combination {
    /// The ways to hand these faces to the dice.
    pub fn orderings(&self) -> UBig {
        let times = |group: &Vec<Alike>| group.iter().map(|alike| alike.times).collect::<Vec<_>>();
        self.0.iter().map(|group| multinomial(&times(group))).product()
    }

    /// What each ordering weighs: 1 unless the dice are loaded.
    pub fn weight(&self) -> UBig {
        let loaded = self.0.iter().flatten().filter(|alike| !alike.weight.is_one());
        loaded.map(|alike| alike.weight.pow(alike.times as usize)).product()
    }
}

/// A group's faces, ranked from its kept end.
struct RankedFaces<'a> {
    group: &'a DiceGroup,
    /// The number of faces before each run.
    before: Vec<u64>,
    faces: u64,
    /// 1 if rank 0 is the highest face, and −1 if it is the lowest.
    direction: i64,
    /// The least and the most that the later groups add.
    later: RangeInclusive<i64>,
}

impl RankedFaces<'_> {
    fn face(&self, rank: u64) -> (i64, &UBig) {
        let index = if self.direction > 0 { self.faces - 1 - rank } else { rank };
        let at = self.before.partition_point(|&before| before <= index) - 1;
        let run = &self.group.die.runs()[at];
        (run.low + (index - self.before[at]) as i64, &run.weight)
    }

    /// The face, negated if need be so that the value falls as the rank rises.
    fn value(&self, rank: u64) -> i64 {
        self.direction * self.face(rank).0
    }

    /// What the values of the kept dice may add up to, for the pool to add `need`.
    fn wanted(&self, need: i64) -> (i64, i64) {
        let [a, b] = [self.later.start(), self.later.end()]
            .map(|later| self.direction * self.group.signed(need - later));
        (a.min(b), a.max(b))
    }
}

/// What is still to be chosen.
#[derive(Clone, Copy)]
struct Remaining {
    group: usize,
    dice: u64,
    kept: u64,
    need: i64,
}

/// So many `times`, the remaining dice show the face at `rank`. On backtracking, smaller numbers
/// are tried, down to `fewest`.
#[derive(Clone, Copy)]
struct FaceRepeats {
    rest: Remaining,
    rank: u64,
    times: u64,
    fewest: u64,
}

/// The rolls that make a sum, from the one with the highest faces on.
pub struct Rolls<'a> {
    groups: Vec<RankedFaces<'a>>,
    chosen: Vec<FaceRepeats>,
    next: Option<FaceRepeats>,
    tries_left: u32,
}

impl<'a> Rolls<'a> {
    /// Whether the sum of `pool` is that of a fixed number of faces.
    pub fn can_list(pool: &Pool) -> bool {
        pool.is_flat() && !pool.explodes() && pool.groups().all(DiceGroup::is_summed)
    }

    /// There are none unless [`can_list`](Self::can_list).
    pub fn new(pool: &'a Pool, sum: i64) -> Self {
        let (mut least, mut most) = (0, 0);
        let mut groups: Vec<RankedFaces> = Vec::new();
        let listed: Vec<&DiceGroup> =
            if Self::can_list(pool) { pool.groups().collect() } else { Vec::new() };
        for group in listed.into_iter().rev() {
            let lengths = group.die.runs().iter().map(|run| run.len());
            let before = lengths.scan(0, |count, len| Some(std::mem::replace(count, *count + len)));
            let direction = if group.kept_end() == Some(End::Lowest) { -1 } else { 1 };
            let faces = group.die.face_count();
            groups.push(RankedFaces {
                group,
                before: before.collect(),
                faces,
                direction,
                later: least..=most,
            });
            least += group.least();
            most += group.most();
        }
        groups.reverse();
        let mut rolls = Self { groups, chosen: Vec::new(), next: None, tries_left: MAX_DEAD_ENDS };
        rolls.next = rolls.start(0, sum - pool.constant()).and_then(|rest| rolls.first(rest, 0));
        rolls
    }

    /// Whether the list ended because the next roll was too hard to find.
    pub fn gave_up(&self) -> bool {
        self.tries_left == 0
    }

    fn start(&self, index: usize, need: i64) -> Option<Remaining> {
        let group = self.groups.get(index)?.group;
        Some(Remaining { group: index, dice: group.count, kept: group.kept(), need })
    }

    /// The first choice from rank `from` on that leaves the sum within reach.
    fn first(&mut self, rest: Remaining, from: u64) -> Option<FaceRepeats> {
        let group = &self.groups[rest.group];
        let (least, most) = group.wanted(rest.need);
        let (kept, bottom) = (rest.kept as i64, group.value(group.faces - 1));
        let small_enough =
            |rank| kept.min(1) * (group.value(rank) - bottom) + kept * bottom <= most;
        for rank in first_where(from, group.faces, small_enough)..group.faces {
            self.tries_left = self.tries_left.checked_sub(1)?;
            if kept * group.value(rank) < least {
                break;
            }
            let times = Self::times(group, rest, rank);
            if !times.is_empty() {
                return Some(FaceRepeats {
                    rest,
                    rank,
                    times: *times.end(),
                    fewest: *times.start(),
                });
            }
        }
        None
    }

    /// How many dice may show the face at `rank`, when the others show later ones.
    fn times(group: &RankedFaces, rest: Remaining, rank: u64) -> RangeInclusive<u64> {
        if rank + 1 == group.faces {
            return rest.dice..=rest.dice;
        }
        let (least, most) = group.wanted(rest.need);
        let [value, next, bottom] = [rank, rank + 1, group.faces - 1].map(|rank| group.value(rank));
        let with_others_at = |other: i64, times: u64| {
            let here = times.min(rest.kept);
            here as i64 * value + (rest.kept - here) as i64 * other
        };
        let fewest = first_where(1, rest.dice + 1, |times| with_others_at(next, times) >= least);
        let too_many = first_where(1, rest.dice + 1, |times| with_others_at(bottom, times) > most);
        fewest..=too_many - 1
    }

    /// What is left after `choice`, with the rank to go on from. None if the roll is whole.
    fn after(
        &self,
        FaceRepeats { rest, rank, times, .. }: FaceRepeats,
    ) -> Option<(Remaining, u64)> {
        let group = &self.groups[rest.group];
        let kept = times.min(rest.kept);
        let need = rest.need - kept as i64 * group.group.signed(group.face(rank).0);
        match rest.dice - times {
            0 => Some((self.start(rest.group + 1, need)?, 0)),
            dice => Some((Remaining { dice, kept: rest.kept - kept, need, ..rest }, rank + 1)),
        }
    }

    fn roll(&self) -> Combination {
        let mut groups = vec![Vec::new(); self.groups.len()];
        for &FaceRepeats { rest, rank, times, .. } in &self.chosen {
            let (face, weight) = self.groups[rest.group].face(rank);
            groups[rest.group].push(Alike {
                face,
                times,
                kept: times.min(rest.kept),
                weight: weight.clone(),
            });
        }
        Combination(groups)
    }

    /// Makes the choices of the next roll.
    fn advance(&mut self) -> Option<()> {
        while !self.gave_up() {
            let Some(choice) = self.next.take() else {
                let last = self.chosen.pop()?;
                self.next = match last.times > last.fewest {
                    true => Some(FaceRepeats { times: last.times - 1, ..last }),
                    false => self.first(last.rest, last.rank + 1),
                };
                self.tries_left = self.tries_left.saturating_sub(1);
                continue;
            };
            self.chosen.push(choice);
            let Some((rest, from)) = self.after(choice) else {
                self.tries_left = MAX_DEAD_ENDS;
                return Some(());
            };
            self.next = self.first(rest, from);
        }
        None
    }
}

impl Iterator for Rolls<'_> {
    type Item = Combination;

    fn next(&mut self) -> Option<Combination> {
        self.advance().map(|()| self.roll())
    }

    fn nth(&mut self, skipped: usize) -> Option<Combination> {
        (0..skipped).try_for_each(|_| self.advance())?;
        self.next()
    }
}
