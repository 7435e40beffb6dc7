//! The Trend view's work. Each n is a job of its own, so the chart fills in as they come.

use std::sync::Arc;

use crate::{
    count::{Halt, Stop},
    distribution::plan,
    explorer::jobs::{Counter, Task},
    question::{
        Refusal,
        sweep::{Point, Sweep, passing_half},
    },
};

#[derive(PartialEq)]
pub struct PointAt {
    pub sweep: Arc<Sweep>,
    pub n: u64,
}

impl Task for PointAt {
    type Output = Result<Point, Refusal>;

    fn run(&self, counter: &mut Counter, stop: &Stop) -> Self::Output {
        let Self { sweep, n } = self;
        let pool = sweep.pool(*n)?;
        plan(&pool)?;
        sweep.question().map(|question| question.check_chance(&pool)).transpose()?;
        sweep.point(&counter.count(&pool, stop).map_err(|_| Halt::Memory)?, stop)
    }
}

/// Tries every n up to `most`, or as many as the limits allow, for a chance that passes a half.
#[derive(PartialEq)]
pub struct FindHalf {
    pub sweep: Arc<Sweep>,
    pub most: u64,
}

impl Task for FindHalf {
    /// The point, or else the last n that was tried.
    type Output = Result<Point, u64>;

    fn run(&self, _: &mut Counter, stop: &Stop) -> Self::Output {
        let Self { sweep, most } = self;
        let last = sweep.first_too_many(sweep.fewest()..=*most) - 1;
        passing_half(sweep.points(sweep.fewest()..=last, stop).map_while(Result::ok)).ok_or(last)
    }
}
