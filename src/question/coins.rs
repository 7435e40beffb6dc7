//! Questions about coins, and about coins that are thrown with dice.
//!
//! Heads counts 1 in the sum, but it is not the 1 of a die. So `heads` and `tails` are put only to
//! coins, and where there are dice as well, any other test of a face is put only to those.

use std::ops::Range;

use super::{Atom, Event, HowMany, Position, Question, Refusal, Subject, Test};
use crate::{
    dice::{DiceGroup, DieKind, Pool},
    language::Counted,
};

/// A trial of `B(10,0.3)` is a coin too.
pub(super) fn are_coins(group: &DiceGroup) -> bool {
    matches!(group.die.kind(), DieKind::Coin | DieKind::Trial)
}

/// Which of the things that a pool throws are coins.
#[derive(Clone, Default)]
pub(super) struct Coins {
    /// Their places, counted from 0.
    places: Vec<Range<u64>>,
    coins: u64,
    dice: u64,
}

impl Coins {
    pub fn of(pool: &Pool) -> Self {
        let mut found = Self::default();
        for group in pool.groups() {
            let thrown = found.coins + found.dice;
            if are_coins(group) {
                found.places.push(thrown..thrown + group.count);
                found.coins += group.count;
            } else {
                found.dice += group.count;
            }
        }
        found
    }

    pub fn is_coin(&self, place: usize) -> bool {
        self.places.iter().any(|places| places.contains(&(place as u64)))
    }

    pub fn are_among_dice(&self) -> bool {
        self.coins > 0 && self.dice > 0
    }

    /// Whether `test` is put to the coins, and not to the dice.
    pub fn take(&self, test: &Test) -> bool {
        test.is_of_coins() || self.dice == 0
    }

    /// How many coins or dice `test` is put to.
    pub fn tested_by(&self, test: &Test) -> u64 {
        if self.take(test) { self.coins } else { self.dice }
    }

    /// Refuses to take a die for a coin, or a coin for a die.
    pub fn check(&self, atom: &Atom) -> Result<(), Refusal> {
        let is_coin = |position: &Position| self.is_coin(position.index());
        if self.coins == 0 && atom.is_of_coins() {
            return Err(Refusal::NoCoins);
        }
        let confuses_them = match atom {
            Atom::Is(Subject::Die(position), test) => is_coin(position) != test.is_of_coins(),
            Atom::Is(_, Test::Joined(tests)) if atom.is_of_coins() => {
                !tests.atoms().into_iter().all(Test::is_of_coins)
            }
            Atom::Compare { left, right, .. } => is_coin(left) != is_coin(right),
            Atom::OneEach(_) | Atom::Same | Atom::Doubles | Atom::Different | Atom::Alike(_) => {
                true
            }
            _ => false,
        };
        if confuses_them && self.are_among_dice() { Err(Refusal::CoinOrDie) } else { Ok(()) }
    }
}

impl Atom {
    fn is_of_coins(&self) -> bool {
        matches!(self, Self::Is(Subject::Named(Counted::Heads), _))
            || self.tests_of_faces().iter().any(Test::is_of_coins)
    }
}

impl Question {
    /// In `heads and even`, of a coin and a die, the test with no subject may be of the die.
    pub(super) fn beside_coins(&self, pools: &[&Pool]) -> Self {
        let is_mixed =
            |pool: &&Pool| pool.counted() == Counted::Sum && Coins::of(pool).are_among_dice();
        let is_vague =
            pools.iter().any(is_mixed) && self.atoms().into_iter().any(Atom::is_of_coins);
        self.replacing(|atom| match atom {
            Atom::Is(Subject::Sum, test) if is_vague => Some(Atom::SumOrFace(test.clone()).into()),
            _ => None,
        })
    }

    /// Where the result is the number of heads, `at least 60 heads` is a range like any other.
    pub(super) fn with_heads_as_the_result(&self, pools: &[&Pool]) -> Self {
        let counts_heads =
            !pools.is_empty() && pools.iter().all(|it| it.counted() == Counted::Heads);
        self.replacing(|atom| match *atom {
            Atom::Is(Subject::Count(HowMany::Range(range)), Test::Heads) if counts_heads => {
                Some(Event::is(Subject::Named(Counted::Heads), Test::In(range)))
            }
            _ => None,
        })
    }
}
