//! What a question needs to know about the faces of a roll: a few small numbers, however many dice
//! there are.

use super::Seat;
use crate::question::{
    Position,
    coins::are_coins,
    criteria::{CountedDice, Criteria, Criterion},
};

/// What is known of a roll, or of the dice that have been looked at so far. Each number only ever
/// grows, and stops at a cap past which the question doesn't care.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Facts {
    /// The dice that each of [`Watch::counters`] has counted.
    pub counts: Vec<u64>,
    /// The most dice that match each other.
    pub alike: u64,
    /// Some two dice differ.
    pub differing: bool,
    /// For each die that is compared with another, a number that orders it as its face does.
    pub compared: [Option<i64>; Position::COUNT],
}

/// A bit for each counter that counts a face.
pub(super) type Marks = u128;

pub(super) struct DiceCounter {
    pub dice: CountedDice,
    pub cap: u64,
}

/// What a question watches for.
#[derive(Default)]
pub(super) struct Watch {
    pub counters: Vec<DiceCounter>,
    /// The cap of [`Facts::alike`].
    pub alike: u64,
    /// Whether it matters that all the dice match.
    pub same: bool,
    pub compared: Vec<Position>,
}

impl Watch {
    /// None if there are more counters than [`Marks`] has bits.
    pub fn of(criteria: &Criteria) -> Option<Self> {
        let mut watch = Self::default();
        for criterion in criteria.atoms() {
            match *criterion {
                Criterion::Sum(_) => {}
                Criterion::Count { ref dice, cap, .. } => watch.add_counter(dice.clone(), cap)?,
                Criterion::Compare { left, right, .. } => watch.compared.extend([left, right]),
                Criterion::Same => watch.same = true,
                Criterion::Alike(dice) => watch.alike = watch.alike.max(dice),
            }
        }
        watch.compared.sort();
        watch.compared.dedup();
        Some(watch)
    }

    fn add_counter(&mut self, dice: CountedDice, cap: u64) -> Option<()> {
        match self.counters.iter_mut().find(|known| known.dice == dice) {
            Some(known) => known.cap = known.cap.max(cap),
            None => self.counters.push(DiceCounter { dice, cap }),
        }
        (self.counters.len() <= Marks::BITS as usize).then_some(())
    }

    /// Whether the die in `position` is asked about on its own.
    pub fn names(&self, position: Position) -> bool {
        self.compared.contains(&position)
            || self.counters.iter().any(|counter| counter.dice.only == Some(position))
    }

    pub fn cares_which_match(&self) -> bool {
        self.same || self.alike > 0
    }

    /// Whether a roll is settled as soon as two of its dice differ.
    pub fn is_only_same(&self) -> bool {
        self.same && self.alike == 0 && self.counters.is_empty() && self.compared.is_empty()
    }

    /// The counters that count `face` on the dice of `seat`.
    pub fn marks(&self, seat: &Seat, face: i64) -> Marks {
        let counts =
            |it: &DiceCounter| it.dice.includes(seat.position, are_coins(seat.group), face);
        self.counters.iter().enumerate().map(|(bit, it)| Marks::from(counts(it)) << bit).sum()
    }

    /// The facts before any die is looked at. What nobody watches starts out settled.
    pub fn start(&self) -> Facts {
        Facts {
            counts: vec![0; self.counters.len()],
            alike: self.alike.min(1),
            differing: !self.same,
            compared: Default::default(),
        }
    }

    /// `facts`, once so many more dice with these marks are counted.
    pub fn counting(&self, facts: &Facts, marks: Marks, dice: u64) -> Facts {
        let mut facts = facts.clone();
        for (bit, (count, counter)) in facts.counts.iter_mut().zip(&self.counters).enumerate() {
            if marks >> bit & 1 == 1 {
                *count = counter.cap.min(*count + dice);
            }
        }
        facts
    }

    /// The facts that no further die can change. With many dice, most rolls come to them. A
    /// comparison can come out either way, so with one there are none.
    pub fn settled(&self) -> Option<Facts> {
        let counts = self.counters.iter().map(|counter| counter.cap).collect();
        let facts = Facts { counts, alike: self.alike, differing: true, ..self.start() };
        self.compared.is_empty().then_some(facts)
    }

    pub fn meets(&self, criterion: &Criterion, facts: &Facts, sum: i64) -> bool {
        match criterion {
            Criterion::Sum(test) => test.passes(sum),
            Criterion::Count { dice, wanted, .. } => {
                let mut counts = self.counters.iter().zip(&facts.counts);
                counts.any(|(counter, count)| counter.dice == *dice && wanted.contains(count))
            }
            Criterion::Compare { left, sign, right } => {
                sign.holds(facts.compared[left.index()], facts.compared[right.index()])
            }
            Criterion::Same => !facts.differing,
            Criterion::Alike(dice) => facts.alike >= *dice,
        }
    }
}
