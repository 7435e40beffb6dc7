//! What a question or a sweep costs. See [`crate::count::cost`].

use std::ops::RangeInclusive;

use super::{
    Question, Refusal, Test,
    criteria::{Criteria, Criterion},
    faces::Dealer,
    sweep::Sweep,
    ways::STRIDE,
};
use crate::{
    count::{
        Tree,
        cost::{self, Cost, LOOKUP, largest_that_fits},
    },
    dice::Pool,
    distribution::{cut_down, plan},
};

impl Question {
    /// What [`answer`](Self::answer) will cost, once the pool is counted.
    pub fn check(&self, pool: &Pool) -> Result<Cost, Refusal> {
        within_limits(pool, |pool| {
            let criteria = self.criteria(pool, || None)?;
            if self.looks_at_faces() {
                let dealing = Dealer::by_sum(&criteria, pool)?.cost()?;
                // The row is counted first, and held meanwhile.
                (dealing + Tree::new(pool)?.cost()).check()?;
                Ok(dealing)
            } else if criteria.as_sums().is_some() {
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
    /// Choosing the sums that are hits, and then those that the condition allows.
    fn choosing_cost(&self, pool: &Pool) -> Result<Cost, Refusal> {
        let row = plan(pool)?.size();
        let work = 2.0 * (self.verdict_work() + LOOKUP + cost::add(row.limbs()));
        let bytes = 24.0 + cost::number_bytes(row.limbs()) / STRIDE as f64;
        Ok(Cost { work: row.len * work, bytes: row.len * bytes })
    }

    /// The work of judging one sum.
    pub(super) fn verdict_work(&self) -> f64 {
        let work = |criterion: &Criterion| match criterion {
            // Most numbers have a small factor, but a prime takes a while to prove.
            Criterion::Sum(Test::Prime | Test::Composite) => 30.0 * cost::add(0.0),
            _ => cost::add(0.0),
        };
        self.atoms().into_iter().map(work).sum()
    }
}

impl Sweep {
    /// What the points for all of `ns` will cost, if that is within the limits.
    pub fn cost(&self, ns: RangeInclusive<u64>) -> Result<Cost, Refusal> {
        /// Each stretch of `ns` is judged by its last point, which costs the most.
        const STRETCHES: u64 = 24;

        let length = (ns.end() - ns.start()) / STRETCHES + 1;
        let (mut counting, mut kept) = (Cost::default(), 0.0);
        for last in ns.clone().rev().step_by(length as usize) {
            let points = length.min(last - ns.start() + 1) as f64;
            let (cost, bytes) = self.point_cost(last)?;
            (counting, kept) = (counting.then(cost * points), kept + bytes * points);
        }
        Ok((counting + Cost::memory(kept)).check()?)
    }

    /// The cost of one point, and the memory that it keeps afterwards.
    fn point_cost(&self, n: u64) -> Result<(Cost, f64), Refusal> {
        /// However few the dice, a point has a plan and a standard deviation of a thousand digits.
        const POINT: Cost = Cost { work: 150.0 * LOOKUP, bytes: 3000.0 };

        let pool = self.pool(n)?;
        let plan = plan(&pool)?;
        let limbs = plan.size().limbs();
        let mut asking = Cost::work(POINT.work) + plan.summary_cost();
        for question in &self.questions {
            asking = asking.then(question.check_chance(&pool)? + Cost::work(cost::reduce(limbs)));
        }
        // The mean, σ and each answer are fractions.
        let fractions = 2.0 + self.questions.len() as f64;
        Ok((plan.cost() + asking, POINT.bytes + 2.0 * fractions * cost::number_bytes(limbs)))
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
    let checked = |pool: &Pool| Ok(cost_for(pool)?.check()?);
    match checked(pool) {
        Err(Refusal::Limit { halt, .. }) => {
            // The search starts from one die, which may be too few for the question.
            let fits = |fewer: &Pool| matches!(checked(fewer), Ok(_) | Err(Refusal::NoSuchDie(_)));
            let fit = cut_down(pool, fits).filter(|fewer| checked(fewer).is_ok());
            let fit = fit.or_else(|| cut_down(pool, |smaller| checked(smaller).is_ok()));
            Err(Refusal::Limit { halt, fit })
        }
        result => result,
    }
}
