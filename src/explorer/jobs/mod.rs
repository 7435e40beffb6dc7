//! Work that is too slow for a frame. A view names the jobs that it wants, the worker does the
//! first that is missing, and the [`Store`] keeps each result for as long as it is wanted.

mod counter;
mod lookahead;
mod store;
pub mod tasks;
pub mod worker;

use std::{any::Any, sync::Arc};

pub use self::{counter::Counter, lookahead::Lookahead, store::Store};
use crate::count::Stop;

/// A kind of work. Two that are equal have the same result.
pub(crate) trait Task: PartialEq + Any + Send + Sync {
    type Output: Any + Send;

    /// Runs on the worker, and should end soon after `stop` is raised.
    fn run(&self, counter: &mut Counter, stop: &Stop) -> Self::Output;

    /// The result, if it is so quick to get that it should not lag a frame behind the bars.
    fn at_once(&self) -> Option<Self::Output> {
        None
    }
}

trait AnyTask: Any + Send + Sync {
    fn is(&self, other: &dyn Any) -> bool;
    fn run(&self, counter: &mut Counter, stop: &Stop) -> Box<dyn Any + Send>;
    fn at_once(&self) -> Option<Box<dyn Any + Send>>;
}

impl<T: Task> AnyTask for T {
    fn is(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn run(&self, counter: &mut Counter, stop: &Stop) -> Box<dyn Any + Send> {
        Box::new(Task::run(self, counter, stop))
    }

    fn at_once(&self) -> Option<Box<dyn Any + Send>> {
        Some(Box::new(Task::at_once(self)?))
    }
}

/// A [`Task`] of any kind.
#[derive(Clone)]
pub struct Job(Arc<dyn AnyTask>);

impl Job {
    pub fn new(task: impl Task) -> Self {
        Self(Arc::new(task))
    }

    pub fn run(self, counter: &mut Counter, stop: &Stop) -> Done {
        Done { output: self.0.run(counter, stop), job: self }
    }
}

impl PartialEq for Job {
    fn eq(&self, other: &Self) -> bool {
        self.0.is(&*other.0)
    }
}

/// A job and its result.
pub struct Done {
    job: Job,
    output: Box<dyn Any + Send>,
}

impl Done {
    pub fn new<T: Task>(task: T, output: T::Output) -> Self {
        Self { job: Job::new(task), output: Box::new(output) }
    }
}
