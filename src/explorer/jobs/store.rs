//! The results that are wanted now.

use super::{Done, Job, Task};

#[derive(Default)]
pub struct Store(Vec<Done>);

impl Store {
    /// None until the worker has done it.
    pub fn get<T: Task>(&self, task: &T) -> Option<&T::Output> {
        self.0.iter().find(|done| done.job.0.is(task))?.output.downcast_ref()
    }

    pub fn has(&self, job: &Job) -> bool {
        self.0.iter().any(|done| done.job == *job)
    }

    pub fn insert(&mut self, done: Done) {
        if !self.has(&done.job) {
            self.0.push(done);
        }
    }

    /// Does those of `jobs` that need no worker.
    pub fn do_quick(&mut self, jobs: &[Job]) {
        for job in jobs {
            if !self.has(job) {
                self.0.extend(job.0.at_once().map(|output| Done { job: job.clone(), output }));
            }
        }
    }

    /// Lets go of every other result, which frees its memory for the next count.
    pub fn keep(&mut self, wanted: &[Job]) {
        self.0.retain(|done| wanted.contains(&done.job));
    }
}
