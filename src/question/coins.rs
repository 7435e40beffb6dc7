//! Questions about coins, and about coins that are thrown with dice.
//!
//! Heads counts 1 in the sum, but it is not the 1 of a die. So `heads` and `tails` are put only to
//! coins, and where there are dice as well, any other test of a face is put only to those.

use super::{Atom, Event, HowMany, Position, Question, Subject, Test};
use crate::{
    dice::{DiceGroup, DieKind, Pool},
    language::{Counted, Message, msg},
};

/// A trial of `B(10,0.3)` is a coin too.
pub(super) fn are_coins(group: &DiceGroup) -> bool {
    matches!(group.die.kind(), DieKind::Coin | DieKind::Trial)
}

impl Pool {
    fn coins(&self) -> u64 {
        self.groups().filter(|group| are_coins(group)).map(|group| group.count).sum()
    }

    fn mixes_coins_and_dice(&self) -> bool {
        (1..self.dice()).contains(&self.coins())
    }

    /// For each thing that is thrown, whether it is a coin.
    pub(super) fn each_is_coin(&self) -> impl Iterator<Item = bool> {
        self.groups().flat_map(|group| (0..group.count).map(|_| are_coins(group)))
    }

    /// Whether `test` is put to the coins, and not to the dice.
    pub(super) fn coins_take(&self, test: &Test) -> bool {
        test.is_of_coins() || self.groups().all(are_coins)
    }

    /// How many coins or dice `test` is put to.
    pub(super) fn tested_by(&self, test: &Test) -> u64 {
        if self.coins_take(test) { self.coins() } else { self.dice() - self.coins() }
    }
}

impl Atom {
    /// Refuses to take a die of `pool` for a coin, or a coin for a die.
    pub(super) fn check_coins(&self, pool: &Pool) -> Result<(), Message> {
        let is_coin = |position: &Position| pool.each_is_coin().nth(position.index()) == Some(true);
        if self.is_of_coins() && pool.coins() == 0 {
            return Err(msg!("question-no-coins"));
        }
        let confuses_them = match self {
            Atom::Is(Subject::Die(position), test) => is_coin(position) != test.is_of_coins(),
            Atom::Is(_, Test::Joined(tests)) if self.is_of_coins() => {
                !tests.atoms().into_iter().all(Test::is_of_coins)
            }
            Atom::Compare { left, right, .. } => is_coin(left) != is_coin(right),
            Atom::OneEach(_) | Atom::Same | Atom::Doubles | Atom::Different | Atom::Alike(_) => {
                true
            }
            _ => false,
        };
        match confuses_them && pool.mixes_coins_and_dice() {
            true => Err(msg!("question-coin-or-die")),
            false => Ok(()),
        }
    }

    fn is_of_coins(&self) -> bool {
        matches!(self, Self::Is(Subject::Named(Counted::Heads), _))
            || self.tests_of_faces().iter().any(Test::is_of_coins)
    }
}

impl Question {
    /// In `heads and even`, of a coin and a die, the test with no subject may be of the die.
    pub(super) fn beside_coins(&self, pools: &[&Pool]) -> Self {
        let is_mixed = |pool: &&Pool| pool.counted() == Counted::Sum && pool.mixes_coins_and_dice();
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
