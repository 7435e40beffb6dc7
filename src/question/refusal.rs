//! Questions that have no answer, and the search for dice that would fit.

use dashu_int::UBig;

use crate::{
    count::{Halt, cost::Cost, first_where},
    dice::Pool,
    distribution::{LimitError, Probability},
};

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// No roll meets the condition.
    Impossible,
    /// Faces are asked about, but the number of dice is not fixed.
    Explodes,
    /// So many dice would have sums past the limit.
    OutOfRange,
    /// The dice can't be counted, whatever is asked.
    Dice(LimitError),
    /// The question is too much for these dice, though not for those that `fit`.
    Limit { halt: Halt, fit: Option<Pool> },
}

impl From<LimitError> for Refusal {
    fn from(error: LimitError) -> Self {
        Self::Dice(error)
    }
}

impl From<Halt> for Refusal {
    fn from(halt: Halt) -> Self {
        Self::Limit { halt, fit: None }
    }
}

/// So many of the ways that meet the condition.
pub(super) fn share(ways: UBig, total: UBig) -> Result<Probability, Refusal> {
    if total.is_zero() { Err(Refusal::Impossible) } else { Ok(Probability { ways, total }) }
}

/// The cost for `pool`, or else a refusal with the most dice in its largest term that would fit.
pub(super) fn within_limits(
    pool: &Pool,
    cost_for: impl Fn(&Pool) -> Result<Cost, Refusal>,
) -> Result<Cost, Refusal> {
    let cost = cost_for(pool)?;
    let Err(halt) = cost.check() else { return Ok(cost) };
    let largest = pool.groups().enumerate().max_by_key(|(_, group)| group.count);
    let fit = largest.and_then(|(index, group)| {
        let fitting = |count| {
            let fewer = pool.edited(index, |group| group.count = count)?;
            cost_for(&fewer).is_ok_and(|cost| cost.check().is_ok()).then_some(fewer)
        };
        fitting(first_where(group.fewest(), group.count, |count| fitting(count).is_none()) - 1)
    });
    Err(Refusal::Limit { halt, fit })
}
