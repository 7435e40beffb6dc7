//! A question as it applies to one pool.
//!
//! The language has many ways to speak of a roll. Once the dice are known they come down to a few
//! [`Criterion`]s: an average is a range of sums, and `any`, `all` and `first` are all counts.

use std::{cmp::Ordering, ops::RangeInclusive};

use itertools::Itertools;

use super::{
    Atom, Event, HowMany, Position, Question, Refusal, Region, Sign, Subject, Test, Verdict,
    region::sides_of,
};
use crate::{
    dice::{MAX_SUM, Pool, SumRange},
    distribution::moments::Moments,
    language::{Counted, msg},
};

pub(super) type Criteria = Question<Criterion>;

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
const ALL_SUMS: SumRange = SumRange::Between(-MAX_SUM, MAX_SUM);

impl Question {
    /// What it asks of the rolls of `pool`. A central interval stands for every sum, which is
    /// enough to predict a cost. So does a distance from the mean, until the `moments` are known.
    pub(super) fn criteria<'a>(
        &self,
        pool: &Pool,
        moments: impl Fn() -> Option<&'a Moments>,
    ) -> Result<Criteria, Refusal> {
        if self.atoms().iter().any(|atom| atom.readings(pool).is_some()) {
            return Err(Refusal::Vague(self.readings_for(&[pool])));
        }
        let apply = |event: &Event| event.try_map(&|atom| criterion(atom.clone(), pool, &moments));
        Ok(Criteria {
            event: apply(&self.event)?,
            given: self.given.as_ref().map(apply).transpose()?,
        })
    }
}

impl Criteria {
    /// The sums, if one range of them is all that is asked about.
    pub(super) fn as_sums(&self) -> Option<RangeInclusive<i64>> {
        if let Criterion::Sum(Test::In(range)) = self.as_atom()? {
            Some(range.sums())
        } else {
            None
        }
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
    pub(super) fn judge(&self, pool: &Pool, faces: &[i64], sum: i64) -> Verdict {
        let face = |position: Position| faces.get(position.index());
        self.verdict(|criterion| match criterion {
            Criterion::Sum(test) => test.passes(sum),
            Criterion::Count { dice, wanted, .. } => {
                let thrown = faces.iter().zip(pool.each_is_coin()).enumerate();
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
    moments: impl Fn() -> Option<&'a Moments>,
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
        Atom::Central(_) => sums(ALL_SUMS),
        Atom::Deviation(_) if moments().is_none() => sums(ALL_SUMS),
        Atom::Average(_) | Atom::Deviation(_) => {
            let sides = sides_of(&atom, pool, moments).ok_or(msg!("question-no-average"))?;
            let region = Region::of(&sides);
            let ranges = region.ranges().pad_using(1, |_| NO_SUM);
            return Ok(Event::any_of(ranges.map(|range| sums(range).into())));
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
