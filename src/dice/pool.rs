//! A pool: a sum of dice, constants, and formulas over smaller pools.

use std::{fmt, iter};

use dashu_base::BitTest;
use dashu_int::UBig;
use itertools::{Either, Itertools};

use super::{DiceGroup, Die, MAX_SUM, Operator, explode::WorkAllowance};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Constant(i64),
    Dice(DiceGroup),
    Formula(Formula),
}

/// A product, or a function such as `max`: `first`, and then each of one or more steps in turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Formula {
    pub negative: bool,
    pub first: Pool,
    pub steps: Vec<Operation>,
}

/// One step of a formula: what is done to the result so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Operation {
    pub operator: Operator,
    pub operand: Pool,
}

/// Dice and constants that are rolled together to make one sum.
///
/// A pool is parsed from notation, and displays in canonical notation, which parses back to
/// the same pool.
///
/// ```
/// use dicescope::dice::Pool;
///
/// let pool: Pool = "d20 − 1".parse()?;
/// assert_eq!(pool.to_string(), "1d20-1");
/// assert_eq!("MAX(d4!, d6!) × 2".parse::<Pool>()?.to_string(), "max(1d4!,1d6!)*2");
/// assert!("2d6 3".parse::<Pool>().is_err());
/// # Ok::<(), dicescope::dice::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pool {
    /// A whole pool has at least one die. An operand of a formula may have none.
    pub(super) terms: Vec<Term>,
}

impl Term {
    pub(super) fn negated(mut self) -> Self {
        match &mut self {
            Self::Constant(value) => *value = -*value,
            Self::Dice(DiceGroup { negative, .. }) | Self::Formula(Formula { negative, .. }) => {
                *negative = !*negative;
            }
        }
        self
    }

    pub(super) fn is_negative(&self) -> bool {
        match self {
            Self::Constant(value) => *value < 0,
            Self::Dice(group) => group.negative,
            Self::Formula(formula) => formula.negative,
        }
    }

    fn is_flat(&self) -> bool {
        match self {
            Self::Constant(_) => true,
            Self::Dice(group) => group.is_flat(),
            Self::Formula(_) => false,
        }
    }
}

impl Formula {
    pub(super) fn operands(&self) -> impl Iterator<Item = &Pool> {
        iter::once(&self.first).chain(self.steps.iter().map(|step| &step.operand))
    }
}

impl Pool {
    /// This pool, if neither a partial result nor the number of dice can pass [`MAX_SUM`].
    pub(super) fn in_range(self) -> Option<Self> {
        // The size of a part is how far from 0 it can be.
        let mut size_of_group = |group: &DiceGroup| {
            let face = group.die.size().max(group.shown().size()).max(1);
            face.checked_mul(group.count.try_into().ok()?).filter(|&size| size <= MAX_SUM)
        };
        let size = self.fold(&|value| Some(value.abs()), &mut size_of_group, &|operator, a, b| {
            operator.size(a?, b?).filter(|&size| size <= MAX_SUM)
        });
        let dice: u128 = self.groups().map(|group| u128::from(group.count)).sum();
        (size.is_some() && dice <= MAX_SUM as u128).then_some(self)
    }

    /// `count` fair dice with the faces 1 to `sides`. Both are small and positive.
    pub(crate) fn plain(count: u64, sides: i64) -> Self {
        Self { terms: vec![Term::Dice(DiceGroup::new(count, Die::plain(sides)))] }
    }

    /// The count and sides of a pool that is fair, unchanged dice and nothing else.
    pub(crate) fn as_plain(&self) -> Option<(u64, i64)> {
        let [Term::Dice(group)] = &self.terms[..] else { return None };
        let is_plain = !group.negative && !group.drops() && group.die == *group.base();
        Some((group.count, group.die.sides().filter(|_| is_plain)?))
    }

    /// The die of a pool that is one die, changed or not, and nothing else.
    pub(crate) fn as_die(&self) -> Option<&Die> {
        match &self.terms[..] {
            [Term::Dice(group)] if !group.negative && group.count == 1 => Some(&group.die),
            _ => None,
        }
    }

    /// Whether the sum is just the constants and the kept faces of each group's `die`.
    pub(crate) fn is_flat(&self) -> bool {
        self.terms.iter().all(Term::is_flat)
    }

    /// Whether it is flat, and every die counts.
    pub(crate) fn only_adds(&self) -> bool {
        self.is_flat() && !self.groups().any(DiceGroup::drops)
    }

    /// The flat terms as a pool, and the others.
    pub(crate) fn split_flat(&self) -> (Self, impl Iterator<Item = &Term>) {
        let terms = self.terms.iter().filter(|term| term.is_flat()).cloned().collect();
        (Self { terms }, self.terms.iter().filter(|term| !term.is_flat()))
    }

    /// Every term of dice, in formulas too, in the order in which they are written.
    pub(crate) fn groups(&self) -> Box<dyn Iterator<Item = &DiceGroup> + '_> {
        Box::new(self.terms.iter().flat_map(|term| match term {
            Term::Constant(_) => Either::Left(None.into_iter()),
            Term::Dice(group) => Either::Left(Some(group).into_iter()),
            Term::Formula(formula) => Either::Right(formula.operands().flat_map(Self::groups)),
        }))
    }

    /// The first term of dice: the one that the explorer's keys change.
    pub(crate) fn first(&self) -> &DiceGroup {
        self.groups().next().expect("a parsed pool has dice")
    }

    /// The sum of the constants that stand outside any formula.
    pub(crate) fn constant(&self) -> i64 {
        self.terms
            .iter()
            .map(|term| if let Term::Constant(value) = term { *value } else { 0 })
            .sum()
    }

    /// How many dice are thrown, before any is thrown again.
    pub(crate) fn dice(&self) -> u64 {
        self.groups().map(|group| group.count).sum()
    }

    /// How many dice are not dropped.
    pub(crate) fn kept(&self) -> u64 {
        self.groups().map(DiceGroup::kept).sum()
    }

    /// The number of dice that the sum is divided by for its average. Only a sum has one.
    pub(crate) fn averaged_dice(&self) -> Option<u64> {
        self.is_flat().then(|| self.kept())
    }

    /// Whether some face of some die counts more than once.
    pub(crate) fn is_weighted(&self) -> bool {
        self.groups().any(|group| !group.shown().is_unweighted())
    }

    /// Whether the counts are numbers of outcomes, and so worth showing.
    pub(crate) fn has_outcomes(&self) -> bool {
        !self.is_endless() && !self.groups().any(|group| group.base().is_by_chances)
    }

    pub(crate) fn explodes(&self) -> bool {
        self.groups().any(DiceGroup::explodes)
    }

    /// The lowest sum of a flat pool.
    pub(crate) fn lowest(&self) -> i64 {
        assert!(self.is_flat(), "{self} is not flat");
        self.constant() + self.groups().map(|group| group.least()).sum::<i64>()
    }

    /// Each die, with the faces that it ends up showing. Explosions have no fixed set of dice.
    pub(crate) fn thrown(&self) -> Option<impl Iterator<Item = &Die>> {
        let dice = self.groups().flat_map(|group| (0..group.count).map(|_| group.shown()));
        (!self.explodes()).then_some(dice)
    }

    /// The sum when each die of [`thrown`](Self::thrown) shows its one of these faces.
    pub(crate) fn sum_of(&self, mut faces: &[i64]) -> i64 {
        self.sum_by(|group| {
            let own = faces.split_off(..group.count as usize).expect("each die has a face");
            group.adds_with(own, &mut Vec::new())
        })
    }

    /// The sum, given what each group adds. They are asked in order.
    pub(crate) fn sum_by(&self, mut adds: impl FnMut(&DiceGroup) -> i64) -> i64 {
        self.fold(&|value| value, &mut adds, &Operator::apply)
    }

    /// Works the pool out in some kind of arithmetic, given what a constant is, what a group adds,
    /// and what an operator does. The groups are asked in order.
    pub(super) fn fold<T>(
        &self,
        constant: &impl Fn(i64) -> T,
        adds: &mut impl FnMut(&DiceGroup) -> T,
        apply: &impl Fn(Operator, T, T) -> T,
    ) -> T {
        self.terms.iter().fold(constant(0), |sum, term| match term {
            Term::Constant(value) => apply(Operator::Plus, sum, constant(*value)),
            Term::Dice(group) => apply(Operator::Plus, sum, adds(group)),
            Term::Formula(Formula { negative, first, steps }) => {
                let mut value = first.fold(constant, adds, apply);
                for Operation { operator, operand } in steps {
                    value = apply(*operator, value, operand.fold(constant, adds, apply));
                }
                apply(if *negative { Operator::Minus } else { Operator::Plus }, sum, value)
            }
        })
    }

    /// The number of outcomes as a base and an exponent, if all the dice as typed have the base
    /// and every change only rolls them again.
    pub(crate) fn total_as_power(&self) -> Option<(UBig, u64)> {
        let power_of = |base: UBig| {
            let exponents = self.groups().map(|group| {
                let total = group.die.total();
                let rolls = (base.bit_len() > 1).then(|| total.ilog(&base))?;
                (base.pow(rolls) == total).then(|| group.count.checked_mul(rolls as u64))?
            });
            let exponent = exponents.sum::<Option<u64>>()?;
            Some((base, exponent))
        };
        let first = self.groups().next()?;
        power_of(first.base().total()).or_else(|| power_of(first.die.total()))
    }

    /// This pool with its `index`th group changed, if that is a pool. `edit` sees and sets the die
    /// as it was typed.
    pub(crate) fn edited(&self, index: usize, edit: impl FnOnce(&mut DiceGroup)) -> Option<Self> {
        let mut pool = self.clone();
        let group = pool.groups_mut().into_iter().nth(index)?;
        let changed = std::mem::replace(&mut group.die, group.base.clone());
        edit(group);
        group.count = group.count.max(group.fewest());
        let base = std::mem::replace(&mut group.die, changed);
        if base != group.base {
            *group = group.remade(base, group.precision, &mut WorkAllowance::default()).ok()?;
        }
        pool.in_range()
    }

    pub(super) fn groups_mut(&mut self) -> Vec<&mut DiceGroup> {
        let groups = self.terms.iter_mut().flat_map(|term| match term {
            Term::Constant(_) => Vec::new(),
            Term::Dice(group) => vec![group],
            Term::Formula(Formula { first, steps, .. }) => {
                let operands =
                    iter::once(first).chain(steps.iter_mut().map(|step| &mut step.operand));
                operands.flat_map(Self::groups_mut).collect()
            }
        });
        groups.collect()
    }

    /// Takes one die off. It gives the pool that is left, and the group that the die came from.
    ///
    /// A die in a formula, or in a group that drops some, is not simply added: what it does
    /// depends on the others.
    pub(crate) fn peel(&self) -> Option<(Self, &DiceGroup)> {
        let (index, group) =
            self.terms.iter().enumerate().find_map(|(index, term)| match term {
                Term::Dice(group) if !group.drops() => Some((index, group)),
                _ => None,
            })?;
        let mut terms = self.terms.clone();
        match &mut terms[index] {
            Term::Dice(fewer) if fewer.count > 1 => {
                fewer.count -= 1;
                fewer.keeps.clear();
            }
            _ => _ = terms.remove(index),
        }
        Some((Self { terms }, group))
    }

    /// The pool whose sum is this one's less `other`'s.
    pub(crate) fn minus(&self, other: &Self) -> Self {
        let negated = other.terms.iter().cloned().map(Term::negated);
        Self { terms: self.terms.iter().cloned().chain(negated).collect() }
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, term) in self.terms.iter().enumerate() {
            if term.is_negative() || index > 0 {
                f.write_str(if term.is_negative() { "-" } else { "+" })?;
            }
            match term {
                Term::Constant(value) => write!(f, "{}", value.abs())?,
                Term::Dice(group) => write!(f, "{group}")?,
                Term::Formula(formula) => write!(f, "{formula}")?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Formula {
    /// The notation without its sign.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let operator = self.steps[0].operator;
        if operator.is_function() {
            let written = self.operands().filter(|pool| !pool.terms.is_empty());
            return write!(f, "{}({})", operator.spelling(), written.format(","));
        }
        factor(f, &self.first)?;
        self.steps.iter().try_for_each(|Operation { operator, operand }| {
            f.write_str(operator.spelling())?;
            factor(f, operand)
        })
    }
}

/// Writes an operand of a product, in brackets if it needs them.
fn factor(f: &mut fmt::Formatter, pool: &Pool) -> fmt::Result {
    let is_product =
        |term: &Term| matches!(term, Term::Formula(it) if !it.steps[0].operator.is_function());
    match &pool.terms[..] {
        [term] if !term.is_negative() && !is_product(term) => write!(f, "{pool}"),
        _ => write!(f, "({pool})"),
    }
}
