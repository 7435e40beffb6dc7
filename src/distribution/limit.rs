//! Refusals, and the search for what would fit instead.

use crate::{
    count::{Halt, Plan, first_where},
    dice::{Die, Group, Pool},
};

/// A count that would take too long or too much memory. It displays, in English, the limit and
/// what would fit.
///
/// ```
/// use dicescope::distribution::Distribution;
///
/// let error = Distribution::of(&"1000000d6".parse()?).unwrap_err();
/// assert!(error.to_string().contains("would fit"));
/// # Ok::<(), dicescope::dice::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LimitError {
    pub(crate) halt: Halt,
    /// The largest term, cut down until the pool is within the limits.
    pub(crate) fits: Option<Group>,
}

impl From<Halt> for LimitError {
    fn from(halt: Halt) -> Self {
        Self { halt, fits: None }
    }
}

/// The plan for `pool`, or why there is none.
pub(crate) fn plan(pool: &Pool) -> Result<Plan, LimitError> {
    Plan::new(pool).map_err(|halt| LimitError { halt, fits: cut_down(pool) })
}

fn cut_down(pool: &Pool) -> Option<Group> {
    let size = |group: &Group| u128::from(group.count) * u128::from(group.die.face_count());
    let (index, group) = pool.groups().enumerate().max_by_key(|(_, group)| size(group))?;
    let largest = |least: u64, past: u64, edit: fn(&mut Group, u64)| {
        let with = |n| pool.edited(index, |group| edit(group, n));
        let refused = |n| with(n).is_none_or(|pool| Plan::new(&pool).is_err());
        if refused(least) {
            return None;
        }
        with(first_where(least, past, refused) - 1)?.groups().nth(index).cloned()
    };
    // So few dice that none is dropped any more would be another question.
    let fewest = (group.fewest() + u64::from(group.kept_end().is_some())).min(group.count);
    largest(fewest, group.count, |group, count| group.count = count).or_else(|| {
        largest(2, group.die.sides()? as u64, |group, sides| group.die = Die::plain(sides as i64))
    })
}
