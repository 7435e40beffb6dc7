//! The tests that can be put to a whole number.

use strum::IntoStaticStr;

use super::Event;
use crate::dice::{Die, Pool, SumRange};

/// A property of a whole number.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Test {
    In(SumRange),
    Not(i64),
    Even,
    Odd,
    Prime,
    /// Above 1, and not prime.
    Composite,
    Square,
    /// Of a number above 0.
    Multiple(i64),
    /// A positive factor of a number above 0.
    Factor(i64),
    /// These two are put only to coins, where heads counts 1.
    Heads,
    Tails,
    /// Tests that are not joined themselves, as in `both are 5 or 6`.
    Joined(Box<Event<Self>>),
}

impl Test {
    pub(super) fn joined(tests: Event<Self>) -> Self {
        match tests.without_needless_nots(&Self::opposite) {
            Event::Atom(test) => test,
            tests => Self::Joined(Box::new(tests)),
        }
    }

    pub(super) fn passes(&self, number: i64) -> bool {
        match *self {
            Self::Joined(ref tests) => tests.holds(&|test| test.passes(number)),
            Self::In(range) => range.sums().contains(&number),
            Self::Not(other) => number != other,
            Self::Heads => number == 1,
            Self::Tails => number == 0,
            Self::Even => number % 2 == 0,
            Self::Odd => number % 2 != 0,
            Self::Prime => u64::try_from(number).is_ok_and(is_prime),
            Self::Composite => number > 1 && !Self::Prime.passes(number),
            Self::Square => number.checked_isqrt().is_some_and(|root| root * root == number),
            Self::Multiple(of) => number % of == 0,
            Self::Factor(of) => number > 0 && of % number == 0,
        }
    }

    pub(crate) fn is_of_coins(&self) -> bool {
        match self {
            Self::Joined(tests) => tests.atoms().into_iter().any(Self::is_of_coins),
            _ => matches!(self, Self::Heads | Self::Tails),
        }
    }

    /// The single numbers that it names, as `5 or 6` does.
    pub(super) fn values(&self) -> Vec<i64> {
        match self {
            Self::In(SumRange::Exactly(number)) | Self::Not(number) => vec![*number],
            Self::Joined(tests) => tests.atoms().into_iter().flat_map(Self::values).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether the dice have each face that it names, and some face that passes it.
    pub(super) fn could_be_a_face_of(&self, pool: &Pool) -> bool {
        /// A die with more faces is taken to have one that passes.
        const MOST_TRIED: u64 = 100;

        let can_pass = |die: &Die| {
            die.face_count() > MOST_TRIED || die.faces().any(|(face, _)| self.passes(face))
        };
        let dice = || pool.groups().map(|group| group.shown());
        self.values().iter().all(|&face| dice().any(|die| die.has(face))) && dice().any(can_pass)
    }

    /// The test that passes just the numbers that this one fails, if there is one.
    pub(super) fn opposite(&self) -> Option<Self> {
        Some(match *self {
            Self::In(SumRange::Exactly(number)) => Self::Not(number),
            Self::In(range) => match range.bounds()[..] {
                [(sign, number)] => Self::In(SumRange::within(&[(sign.opposite(), number)])?),
                _ => return None,
            },
            Self::Not(number) => Self::In(SumRange::Exactly(number)),
            Self::Heads => Self::Tails,
            Self::Tails => Self::Heads,
            Self::Even => Self::Odd,
            Self::Odd => Self::Even,
            _ => return None,
        })
    }
}

/// Miller and Rabin's test. With these witnesses it is certain for every 64-bit number.
fn is_prime(n: u64) -> bool {
    const WITNESSES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    if n < 2 || WITNESSES.iter().any(|&prime| n.is_multiple_of(prime)) {
        return WITNESSES.contains(&n);
    }
    let times = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(n)) as u64;
    let twos = (n - 1).trailing_zeros();
    let odd = (n - 1) >> twos;
    WITNESSES.iter().all(|&witness| {
        let power = (0..=odd.ilog2()).rev().fold(1, |power, bit| {
            times(times(power, power), if odd >> bit & 1 == 1 { witness } else { 1 })
        });
        let squares = std::iter::successors(Some(power), |&power| Some(times(power, power)));
        power == 1 || squares.take(twos as usize).any(|square| square == n - 1)
    })
}
