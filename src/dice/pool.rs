//! A pool: the dice and constants that are added up.

use std::{fmt, str::FromStr};

use super::{Die, Group, MAX_SUM, ParseError, parse};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Term {
    Constant(i64),
    Dice(Group),
}

/// Dice and constants that are rolled together and added up.
///
/// A pool is parsed from notation, and displays in canonical notation, which parses back to
/// the same pool.
///
/// ```
/// use dicescope::dice::Pool;
///
/// let pool: Pool = "d20 − 1".parse()?;
/// assert_eq!(pool.to_string(), "1d20-1");
/// assert!("2d6 3".parse::<Pool>().is_err());
/// # Ok::<(), dicescope::dice::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pool {
    /// Only [`Pool::peel`] makes a pool without dice.
    pub(super) terms: Vec<Term>,
}

impl Pool {
    /// The pool of these terms, if no partial sum can pass [`MAX_SUM`].
    pub(super) fn new(terms: Vec<Term>) -> Option<Self> {
        let mut sizes = terms.iter().map(|term| match term {
            Term::Constant(value) => Some(value.abs()),
            Term::Dice(group) => {
                let face = group.die.lowest().abs().max(group.die.highest().abs());
                face.max(1).checked_mul(group.count.try_into().ok()?)
            }
        });
        let size = sizes.try_fold(0i64, |sum, size| sum.checked_add(size?))?;
        (size <= MAX_SUM).then_some(Self { terms })
    }

    /// `count` fair dice with the faces 1 to `sides`. Both are small and positive.
    pub(crate) fn plain(count: u64, sides: i64) -> Self {
        let group = Group { negative: false, count, die: Die::plain(sides), suffix: None };
        Self { terms: vec![Term::Dice(group)] }
    }

    /// The count and sides of a pool that is fair dice and nothing else.
    pub(crate) fn as_plain(&self) -> Option<(u64, i64)> {
        match &self.terms[..] {
            [Term::Dice(group)] if !group.negative && group.kept_end().is_none() => {
                Some((group.count, group.die.sides()?))
            }
            _ => None,
        }
    }

    /// The die of a pool that is one die and nothing else.
    pub(crate) fn as_die(&self) -> Option<&Die> {
        match &self.terms[..] {
            [Term::Dice(group)] if !group.negative && group.count == 1 => Some(&group.die),
            _ => None,
        }
    }

    pub(crate) fn groups(&self) -> impl Iterator<Item = &Group> {
        self.terms.iter().filter_map(|term| match term {
            Term::Dice(group) => Some(group),
            Term::Constant(_) => None,
        })
    }

    /// The first term of dice: the one that the explorer's keys change.
    pub(crate) fn first(&self) -> &Group {
        self.groups().next().expect("a parsed pool has dice")
    }

    /// The sum of the constants.
    pub(crate) fn constant(&self) -> i64 {
        let constants = self.terms.iter().filter_map(|term| match term {
            Term::Constant(value) => Some(value),
            Term::Dice(_) => None,
        });
        constants.sum()
    }

    /// How many dice are thrown.
    pub(crate) fn dice(&self) -> u64 {
        self.groups().map(|group| group.count).sum()
    }

    /// How many dice count towards the sum.
    pub(crate) fn kept(&self) -> u64 {
        self.groups().map(Group::kept).sum()
    }

    /// Whether some face of some die counts more than once.
    pub(crate) fn is_weighted(&self) -> bool {
        self.groups().any(|group| !group.die.is_unweighted())
    }

    /// The lowest sum.
    pub(crate) fn lowest(&self) -> i64 {
        self.constant() + self.groups().map(|group| group.range().0).sum::<i64>()
    }

    /// This pool with its `index`th group changed, if the sums stay in range.
    pub(crate) fn edited(&self, index: usize, edit: impl FnOnce(&mut Group)) -> Option<Self> {
        let mut terms = self.terms.clone();
        let mut groups = terms.iter_mut().filter_map(|term| match term {
            Term::Dice(group) => Some(group),
            Term::Constant(_) => None,
        });
        let group = groups.nth(index)?;
        edit(group);
        group.count = group.count.max(group.fewest());
        Self::new(terms)
    }

    /// The pool with one die fewer, and the group that the die came from.
    ///
    /// A group that keeps or drops has no such die: whether it counts depends on the others.
    pub(crate) fn peel(&self) -> Option<(Self, &Group)> {
        let (index, group) =
            self.terms.iter().enumerate().find_map(|(index, term)| match term {
                Term::Dice(group) if group.kept_end().is_none() => Some((index, group)),
                _ => None,
            })?;
        let mut terms = self.terms.clone();
        if group.count == 1 {
            terms.remove(index);
        } else {
            let count = group.count - 1;
            terms[index] = Term::Dice(Group { count, suffix: None, ..group.clone() });
        }
        Some((Self { terms }, group))
    }

    /// The pool whose sum is this one's less `other`'s.
    pub(crate) fn minus(&self, other: &Self) -> Self {
        let negated = other.terms.iter().map(|term| match term {
            Term::Constant(value) => Term::Constant(-value),
            Term::Dice(group) => Term::Dice(Group { negative: !group.negative, ..group.clone() }),
        });
        Self { terms: self.terms.iter().cloned().chain(negated).collect() }
    }
}

impl FromStr for Pool {
    type Err = ParseError;

    fn from_str(notation: &str) -> Result<Self, ParseError> {
        parse::pool(notation)
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, term) in self.terms.iter().enumerate() {
            let plus = if index == 0 { "" } else { "+" };
            match term {
                Term::Constant(value) if *value < 0 => write!(f, "{value}")?,
                Term::Constant(value) => write!(f, "{plus}{value}")?,
                Term::Dice(group) if group.negative => write!(f, "-{group}")?,
                Term::Dice(group) => write!(f, "{plus}{group}")?,
            }
        }
        Ok(())
    }
}
