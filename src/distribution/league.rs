//! Several pools side by side: the moments of each, and every one against every other.

use itertools::Itertools;

use super::{
    Distribution, LimitError,
    compare::{Comparison, Contest},
    moments::Moments,
    plan,
};
use crate::{
    count::{Halt, Spare, Stop, cost::Cost},
    dice::Pool,
};

/// Comparisons that are each within the limits.
pub struct League<'a> {
    pools: &'a [Pool],
    /// Whether the moments need the rows, which the contests then share.
    needs_rows: bool,
    contests: Vec<([usize; 2], Contest<'a>)>,
    pub cost: Cost,
}

pub struct Standings {
    pub moments: Vec<Moments>,
    /// Each pool against each later one, by their indices.
    pub pairs: Vec<([usize; 2], Comparison)>,
}

impl<'a> League<'a> {
    /// The moments are always found. The pools are compared only `with_contests`.
    pub fn new(pools: &'a [Pool], with_contests: bool) -> Result<Self, LimitError> {
        let needs_rows = !pools.iter().all(Pool::only_adds);
        let (mut contests, mut cost) = (Vec::new(), Cost::default());
        for pool in pools {
            let counting = plan(pool)?.cost();
            if needs_rows {
                cost = cost + counting;
            }
        }
        for (first, second) in (0..pools.len()).tuple_combinations().filter(|_| with_contests) {
            let contest = Contest::new(&pools[first], &pools[second])?;
            cost = cost.then(if needs_rows { contest.cost_once_counted } else { contest.cost });
            contests.push(([first, second], contest));
        }
        Ok(Self { pools, needs_rows, contests, cost })
    }

    pub fn run(&self, stop: &Stop) -> Result<Standings, Halt> {
        let counted = self.pools.iter().filter(|_| self.needs_rows);
        let counted = counted.map(|pool| Distribution::count(pool, stop, Spare::default()));
        let counted: Vec<Distribution> = counted.collect::<Result<_, _>>()?;
        let pairs = self.contests.iter().map(|(pair, contest)| {
            let rows = self.needs_rows.then(|| pair.map(|index| &counted[index]));
            Ok((*pair, contest.run(rows, stop)?))
        });
        let moments = self.pools.iter().enumerate().map(|(index, pool)| match counted.get(index) {
            Some(counted) => Moments::of(pool, &counted.row),
            None => Moments::of_dice(pool),
        });
        Ok(Standings { pairs: pairs.collect::<Result<_, _>>()?, moments: moments.collect() })
    }
}
