//! Refusals, and the search for what would fit instead.

use crate::{
    count::{Halt, Tree, cost::largest_that_fits},
    dice::{DiceGroup, Die, Pool},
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
    /// The pool, with its largest term cut down until it is within the limits.
    pub(crate) fits: Option<Pool>,
}

impl From<Halt> for LimitError {
    fn from(halt: Halt) -> Self {
        Self { halt, fits: None }
    }
}

/// The plan for `pool`, or why there is none.
pub(crate) fn plan(pool: &Pool) -> Result<Tree, LimitError> {
    within_limits(pool, Tree::new)
}

/// What `plan` makes of `pool`, or else a refusal that offers the most of it that `plan` accepts.
pub(crate) fn within_limits<Plan>(
    pool: &Pool,
    plan: impl Fn(&Pool) -> Result<Plan, Halt>,
) -> Result<Plan, LimitError> {
    plan(pool)
        .map_err(|halt| LimitError { halt, fits: cut_down(pool, |fewer| plan(fewer).is_ok()) })
}

/// The most of `pool` that `fits`: its largest term with fewer dice, or else with fewer sides.
pub(crate) fn cut_down(pool: &Pool, fits: impl Fn(&Pool) -> bool) -> Option<Pool> {
    let size = |group: &DiceGroup| u128::from(group.count) * u128::from(group.die.face_count());
    let (index, group) = pool.groups().enumerate().max_by_key(|(_, group)| size(group))?;
    let largest = |least: u64, past: u64, edit: fn(&mut DiceGroup, u64)| {
        let with = |n| pool.edited(index, |group| edit(group, n));
        with(largest_that_fits(least..=past - 1, |n| with(n).is_some_and(|fewer| fits(&fewer)))?)
    };
    // If dice are dropped, the offer still drops one: otherwise it would be a different problem.
    let fewest = (group.fewest() + u64::from(group.drops())).min(group.count);
    largest(fewest, group.count, |group, count| group.count = count).or_else(|| {
        let sides = group.base().sides()? as u64;
        largest(2, sides, |group, sides| group.die = Die::plain(sides as i64))
    })
}
