//! The work that several views want.

use std::sync::Arc;

use super::{Counter, Task, counter::Refused};
use crate::{
    count::{Halt, Stop},
    dice::Pool,
    distribution::{
        Distribution,
        compare::{Comparison, Contest},
    },
};

#[derive(PartialEq)]
pub struct Count(pub Pool);

impl Task for Count {
    type Output = Result<Arc<Distribution>, Refused>;

    fn run(&self, counter: &mut Counter, stop: &Stop) -> Self::Output {
        counter.count(&self.0, stop)
    }
}

#[derive(PartialEq)]
pub struct Compare(pub Pool, pub Pool);

impl Task for Compare {
    type Output = Result<Comparison, Halt>;

    fn run(&self, _: &mut Counter, stop: &Stop) -> Self::Output {
        Contest::new(&self.0, &self.1).map_err(|error| error.halt)?.run(stop)
    }
}
