//! Several pools side by side: the moments of each, and every one against every other.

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
    contests: Vec<([usize; 2], Contest<'a>)>,
    pub cost: Cost,
}

pub struct Standings {
    pub moments: Vec<Moments>,
    /// Each pool against each later one, by their indices.
    pub pairs: Vec<([usize; 2], Comparison)>,
}

impl<'a> League<'a> {
    /// The moments alone, with no pool compared to another.
    pub fn without_contests(pools: &'a [Pool]) -> Result<Self, LimitError> {
        let mut league = Self { pools, contests: Vec::new(), cost: Cost::default() };
        for pool in pools {
            let counting = plan(pool)?.cost();
            if league.needs_rows() {
                league.cost = league.cost + counting;
            }
        }
        Ok(league)
    }

    pub fn new(pools: &'a [Pool]) -> Result<Self, LimitError> {
        let mut league = Self::without_contests(pools)?;
        for (first, pool) in pools.iter().enumerate() {
            for (second, other) in pools.iter().enumerate().skip(first + 1) {
                league.contests.push(([first, second], Contest::new(pool, other)?));
            }
        }
        for (_, contest) in &league.contests {
            let cost = if league.needs_rows() { contest.cost_once_counted } else { contest.cost };
            league.cost = league.cost.then(cost);
        }
        Ok(league)
    }

    fn needs_rows(&self) -> bool {
        !self.pools.iter().all(Pool::only_adds)
    }

    pub fn run(&self, stop: &Stop) -> Result<Standings, Halt> {
        let counted = self.pools.iter().filter(|_| self.needs_rows());
        let counted = counted.map(|pool| Distribution::count(pool, stop, Spare::default()));
        let counted: Vec<Distribution> = counted.collect::<Result<_, _>>()?;
        let pairs = self.contests.iter().map(|(pair, contest)| {
            Ok(match pair.map(|index| counted.get(index)) {
                [Some(first), Some(second)] => (*pair, contest.run_on(first, second, stop)?),
                _ => (*pair, contest.run(stop)?),
            })
        });
        let moments = self.pools.iter().enumerate().map(|(index, pool)| match counted.get(index) {
            Some(counted) => Moments::of(pool, &counted.row),
            None => Moments::of_dice(pool),
        });
        Ok(Standings { pairs: pairs.collect::<Result<_, _>>()?, moments: moments.collect() })
    }
}
