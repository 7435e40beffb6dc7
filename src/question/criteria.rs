//! A question as it applies to one pool.
//!
//! The language has many ways to speak of a roll. Once the dice are known they come down to a few
//! [`Criterion`]s: an average is a range of sums, and `any`, `all` and `first` are all counts.

use std::{cmp::Ordering, ops::RangeInclusive};

use dashu_int::IBig;
use itertools::Itertools;

use super::{Atom, Decimal, Event, HowMany, Position, Refusal, Sign, Subject, Test, Verdict};
use crate::{
    dice::{MAX_SUM, Pool, SumRange},
    distribution::{moments::Moments, normal},
    language::{Counted, msg},
};

#[derive(Clone)]
pub(crate) struct Criteria {
    event: Event<Criterion>,
    given: Option<Event<Criterion>>,
    pool: Pool,
}

#[derive(Clone)]
pub(super) enum Criterion {
    Sum(Test),
    /// The number of such dice is `wanted`. It need not be counted past `cap`.
    Count {
        dice: CountedDice,
        wanted: RangeInclusive<u64>,
        cap: u64,
    },
    Compare {
        left: Position,
        sign: Sign,
        right: Position,
    },
    /// All the dice match.
    Same,
    /// At least so many dice match each other.
    Alike(u64),
}

/// The dice that are counted: those that pass a test, or those that fail it.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct CountedDice {
    /// The one die that is looked at, if not every die is.
    pub only: Option<Position>,
    /// Whether coins are looked at, and not dice.
    of_coins: bool,
    pub test: Test,
    pub passing: bool,
}

impl CountedDice {
    /// Whether a die that shows `face` is counted. Its `position` matters only if it is named.
    pub fn includes(&self, position: Option<Position>, is_coin: bool, face: i64) -> bool {
        (self.only.is_none() || self.only == position)
            && self.of_coins == is_coin
            && self.test.passes(face) == self.passing
    }
}

/// No sum is in it.
const NO_SUM: SumRange = SumRange::Between(1, 0);
pub(super) const ALL_SUMS: SumRange = SumRange::Between(-MAX_SUM, MAX_SUM);

impl Criteria {
    /// `moments` gives those of the pool. Before it is counted there are none, and a range that
    /// depends on them stands for every sum, which is enough to predict a cost. No atom is vague.
    pub fn new<'a>(
        event: &Event,
        given: Option<&Event>,
        pool: &Pool,
        moments: impl Fn() -> Option<&'a Moments>,
    ) -> Result<Self, Refusal> {
        let applied =
            |event: &Event| event.try_map(&|atom| criterion(atom.clone(), pool, &moments));
        let (event, given) = (applied(event)?, given.map(applied).transpose()?);
        Ok(Self { event, given, pool: pool.clone() })
    }

    /// The sums, if one range of them is all that is asked about.
    pub fn as_range(&self) -> Option<RangeInclusive<i64>> {
        match (&self.event, &self.given) {
            (Event::Atom(Criterion::Sum(Test::In(range))), None) => Some(range.sums()),
            _ => None,
        }
    }

    pub fn is_conditional(&self) -> bool {
        self.given.is_some()
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Criterion> {
        [&self.event].into_iter().chain(&self.given).flat_map(Event::atoms)
    }

    /// The verdict on a roll, of which `meets` says whether it meets each criterion.
    pub(super) fn verdict(&self, meets: impl Fn(&Criterion) -> bool) -> Verdict {
        if self.given.as_ref().is_some_and(|given| !given.holds(&meets)) {
            Verdict::Excluded
        } else if self.event.holds(&meets) {
            Verdict::Hit
        } else {
            Verdict::Miss
        }
    }

    /// The verdict on one roll. `faces` has every die thrown, unless only the sum is asked about.
    pub fn judge(&self, faces: &[i64], sum: i64) -> Verdict {
        let face = |position: Position| faces.get(position.index());
        self.verdict(|criterion| match criterion {
            Criterion::Sum(test) => test.passes(sum),
            Criterion::Count { dice, wanted, .. } => {
                let thrown = faces.iter().zip(self.pool.each_is_coin()).enumerate();
                let counted = thrown.filter(|&(index, (&face, is_coin))| {
                    dice.includes(Position::ALL.get(index).copied(), is_coin, face)
                });
                wanted.contains(&(counted.count() as u64))
            }
            Criterion::Compare { left, sign, right } => sign.holds(face(*left), face(*right)),
            Criterion::Same => faces.iter().all_equal(),
            Criterion::Alike(dice) => {
                faces.iter().sorted().dedup_with_count().any(|(alike, _)| alike as u64 >= *dice)
            }
        })
    }
}

fn criterion<'a>(
    atom: Atom,
    pool: &Pool,
    moments: &impl Fn() -> Option<&'a Moments>,
) -> Result<Event<Criterion>, Refusal> {
    atom.check_coins(pool)?;
    let dice = pool.dice();
    let counted =
        |only, test| CountedDice { only, of_coins: pool.coins_take(&test), test, passing: true };
    let sums = |range| Criterion::Sum(Test::In(range));
    let thrown = |position: Position| match (position.index() as u64) < dice {
        true => Ok(position),
        false => Err(Refusal::NoSuchDie(position)),
    };
    let alike = |wanted: u64| match wanted.cmp(&dice) {
        Ordering::Less => Criterion::Alike(wanted),
        Ordering::Equal => Criterion::Same,
        Ordering::Greater => sums(NO_SUM),
    };
    Ok(Event::Atom(match atom {
        Atom::Is(Subject::Named(Counted::Sum), _) if !has_a_sum(pool) => {
            return Err(Refusal::NotAdded(all_added(pool)));
        }
        Atom::Is(Subject::Named(counted), _)
            if ![Counted::Sum, pool.counted()].contains(&counted) =>
        {
            return Err(Refusal::NotCounted(counted));
        }
        Atom::Is(Subject::Sum | Subject::Named(_), test) | Atom::SumOrFace(test) => {
            Criterion::Sum(test)
        }
        Atom::Is(Subject::Die(position), test) => {
            count(counted(Some(thrown(position)?), test), 1..=1, 1)
        }
        Atom::Is(Subject::Count(how_many), test) => {
            let dice = pool.tested_by(&test);
            let passing = match how_many {
                HowMany::Range(range) => range.sums(),
                HowMany::Bare(named) if named.unsigned_abs() > dice => {
                    return Err(msg!("question-other-number", count = named).into());
                }
                HowMany::All | HowMany::Bare(_) => dice as i64..=dice as i64,
            };
            count(counted(None, test), passing, dice)
        }
        Atom::Average(range) => {
            sums(sums_for_average(range, pool.averaged_dice().ok_or(msg!("question-no-average"))?))
        }
        Atom::Deviation(deviation) => {
            let Some(moments) = moments() else { return Ok(sums(ALL_SUMS).into()) };
            return Ok(deviation.sums(moments).map(&|&range| sums(range).into()));
        }
        Atom::Compare { left, sign, right } => {
            Criterion::Compare { left: thrown(left)?, sign, right: thrown(right)? }
        }
        Atom::OneEach(_) if dice != 2 => return Err(msg!("question-not-two-dice").into()),
        Atom::OneEach([one, other]) => {
            let passes =
                |position, test| Event::Atom(count(counted(Some(position), test), 1..=1, 1));
            let in_order = |first, second| {
                Event::And(vec![passes(Position::First, first), passes(Position::Second, second)])
            };
            return Ok(Event::Or(vec![in_order(one.clone(), other.clone()), in_order(other, one)]));
        }
        Atom::Same | Atom::Doubles => Criterion::Same,
        Atom::Different => return Ok(!Event::Atom(alike(2))),
        Atom::Alike(wanted) => alike(wanted.unsigned_abs()),
    }))
}

/// Whether `sum` and `total` mean the result. They do for `2d20kh1+5`, but not for `2d20kh1`.
fn has_a_sum(pool: &Pool) -> bool {
    let adds_a_bonus = pool.constant() != 0 && pool.groups().all(|group| !group.negative);
    matches!(pool.counted(), Counted::Sum | Counted::Heads) || (pool.is_flat() && adds_a_bonus)
}

/// The notation for the same dice, all added up.
fn all_added(pool: &Pool) -> String {
    let groups: Vec<_> = pool.groups().collect();
    let terms = groups.chunk_by(|a, b| a.shown() == b.shown()).map(|alike| {
        format!("{}{}", alike.iter().map(|group| group.count).sum::<u64>(), alike[0].shown())
    });
    terms.collect::<Vec<_>>().join("+")
}

/// That of so many `dice`, the number that are `counted` is in the range `passing`.
///
/// The dice that fail say as much as those that pass, so whichever decide sooner are counted.
/// For `all`, one die that fails is enough.
fn count(counted: CountedDice, passing: RangeInclusive<i64>, dice: u64) -> Criterion {
    let (least, most) = (*passing.start().max(&0), *passing.end().min(&(dice as i64)));
    if least > most {
        return Criterion::Sum(Test::In(NO_SUM));
    }
    let (passing, failing) = (least as u64..=most as u64, dice - most as u64..=dice - least as u64);
    let cap = |wanted: &RangeInclusive<u64>| match *wanted.end() < dice {
        true => wanted.end() + 1,
        false => *wanted.start(),
    };
    let counts_passing = cap(&passing) <= cap(&failing);
    let wanted = if counts_passing { passing } else { failing };
    let dice = CountedDice { passing: counts_passing, ..counted };
    Criterion::Count { dice, cap: cap(&wanted), wanted }
}

/// The sums whose average over so many dice is in `range`.
fn sums_for_average(range: SumRange<Decimal>, dice: u64) -> SumRange {
    let (mut low, mut high) = (IBig::from(-MAX_SUM), IBig::from(MAX_SUM));
    for (sign, average) in range.bounds() {
        let sum = average.ratio() * IBig::from(dice);
        match sign {
            Sign::Above => low = sum.floor() + 1,
            Sign::AtLeast => low = sum.ceil(),
            Sign::Below => high = sum.ceil() - 1,
            Sign::AtMost => high = sum.floor(),
            Sign::Equal | Sign::Unequal => (low, high) = (sum.ceil(), sum.floor()),
        }
    }
    SumRange::Between(normal::clamped_sum(low), normal::clamped_sum(high))
}
