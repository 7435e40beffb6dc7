//! Predicts what a question takes, and refuses too much. See [`crate::count::cost`].

use std::ops::RangeInclusive;

use super::{
    Question, Refusal, Test,
    criteria::{Criteria, Criterion},
    faces::Dealer,
    sweep::Sweep,
    ways::STRIDE,
};
use crate::{
    count::cost::{Cost, LIMB_BYTES, Rate, largest_that_fits},
    dice::Pool,
    distribution::{cut_down, plan, stream::Stream},
};

impl Question {
    /// What [`answer`](Self::answer) will cost, once the pool is counted.
    pub fn check(&self, pool: &Pool) -> Result<Cost, Refusal> {
        within_limits(pool, |pool| {
            let criteria = self.criteria(pool, || None)?;
            if self.looks_at_faces() {
                Ok(Dealer::by_sum(&criteria, pool)?.cost()?)
            } else if criteria.as_range().is_some() {
                Ok(Cost::default())
            } else {
                criteria.choosing_cost(pool)
            }
        })
    }

    /// What [`chance_in`](Self::chance_in) will cost.
    pub fn check_chance(&self, pool: &Pool) -> Result<Cost, Refusal> {
        if self.ignores_the_sum() {
            within_limits(pool, |pool| {
                Ok(Dealer::of_faces(&self.criteria(pool, || None)?, pool)?.cost()?)
            })
        } else {
            self.check(pool)
        }
    }
}

impl Criteria {
    /// Whether there is time to put the question to every sum of `stream`.
    pub(super) fn check_stream(&self, stream: &Stream) -> Result<(), Refusal> {
        let places = stream.highest().abs_diff(stream.lowest()) / stream.spacing() as u64;
        let sums = plan(stream.pool()).map_or(places as f64, |plan| plan.size().len);
        Ok(Cost::time(sums * self.nanos_per_verdict()).check()?)
    }

    /// Choosing the sums that are hits, and then those that the condition allows.
    fn choosing_cost(&self, pool: &Pool) -> Result<Cost, Refusal> {
        const PASSES: f64 = 2.0;
        const NANOS_TO_ADD_UP: Rate = Rate { fixed: 200.0, per_limb: 2.0 };
        const BYTES_PER_RUN: f64 = 24.0;
        const BYTES_PER_RUNNING_TOTAL: Rate = Rate { fixed: 24.0, per_limb: LIMB_BYTES };

        let row = plan(pool)?.size();
        let nanos = PASSES * (self.nanos_per_verdict() + NANOS_TO_ADD_UP.at(row.limbs()));
        let bytes = BYTES_PER_RUN + BYTES_PER_RUNNING_TOTAL.at(row.limbs()) / STRIDE as f64;
        Ok(Cost { nanos: row.len * nanos, bytes: row.len * bytes })
    }

    pub(super) fn nanos_per_verdict(&self) -> f64 {
        const NANOS_PER_TEST: f64 = 10.0;
        /// On average: most numbers have a small factor, but a prime takes a while to prove.
        const NANOS_PER_PRIME_TEST: f64 = 600.0;

        let nanos = |criterion: &Criterion| {
            let is_slow = matches!(criterion, Criterion::Sum(Test::Prime | Test::Composite));
            if is_slow { NANOS_PER_PRIME_TEST } else { NANOS_PER_TEST }
        };
        self.all().map(nanos).sum()
    }
}

impl Sweep {
    /// What the points for all of `ns` will cost, if that is within the limits.
    pub fn cost(&self, ns: RangeInclusive<u64>) -> Result<Cost, Refusal> {
        /// Each stretch of `ns` is judged by its last point, which costs the most.
        const STRETCHES: u64 = 24;

        let length = (ns.end() - ns.start()) / STRETCHES + 1;
        let mut cost = Cost::default();
        for last in ns.clone().rev().step_by(length as usize) {
            let points = length.min(last - ns.start() + 1);
            cost = cost.then(self.point_cost(last)? * points as f64);
        }
        cost.check()?;
        Ok(cost)
    }

    fn point_cost(&self, n: u64) -> Result<Cost, Refusal> {
        const NANOS_PER_POINT: f64 = 3e4;
        /// The summary looks at every sum.
        const NANOS_PER_SUM: f64 = 40.0;
        /// The chance is reduced and written out, which takes quadratic time.
        const NANOS_PER_LIMB_SQUARED: f64 = 30.0;

        let pool = self.pool(n)?;
        let plan = plan(&pool)?;
        let (sums, limbs) = (plan.size().len, plan.size().limbs());
        let reporting =
            NANOS_PER_POINT + NANOS_PER_SUM * sums + NANOS_PER_LIMB_SQUARED * limbs * limbs;
        let mut asking = Cost::default();
        for question in self.questions() {
            asking = asking.then(question.check_chance(&pool)?);
        }
        Ok(plan.cost() + Cost::time(reporting) + asking)
    }

    /// The first n past those of `ns` that are within the limits together.
    pub fn first_too_many(&self, ns: RangeInclusive<u64>) -> u64 {
        let from = *ns.start();
        let last = largest_that_fits(ns, |to| self.cost(from..=to).is_ok());
        last.map_or(from, |last| last.saturating_add(1))
    }
}

/// The cost for `pool`, or else a refusal that offers as much of it as would fit.
fn within_limits(
    pool: &Pool,
    cost_for: impl Fn(&Pool) -> Result<Cost, Refusal>,
) -> Result<Cost, Refusal> {
    let checked = |pool: &Pool| {
        let cost = cost_for(pool)?;
        cost.check()?;
        Ok(cost)
    };
    match checked(pool) {
        Err(Refusal::Limit { halt, .. }) => {
            // The search starts from one die, which may be too few for the question.
            let fits = |fewer: &Pool| matches!(checked(fewer), Ok(_) | Err(Refusal::NoSuchDie(_)));
            let fit = cut_down(pool, fits).filter(|fewer| checked(fewer).is_ok());
            Err(Refusal::Limit { halt, fit })
        }
        result => result,
    }
}
