//! The thread that does slow work. A new job abandons the one before.

use std::{
    io,
    sync::{Arc, mpsc},
    thread,
};

use super::{Counter, Done, Job};
use crate::count::Stop;

/// A job, with the flag that abandons it.
#[derive(Clone)]
struct Assignment {
    job: Job,
    stop: Arc<Stop>,
}

pub struct Worker {
    jobs: mpsc::Sender<Assignment>,
    current: Option<Assignment>,
}

impl Worker {
    /// `deliver` gets each result, unless its job was abandoned.
    pub fn spawn(
        mut counter: Counter,
        deliver: impl Fn(Done) + Send + 'static,
    ) -> io::Result<Self> {
        let (jobs, inbox) = mpsc::channel::<Assignment>();
        thread::Builder::new().name("counter".into()).spawn(move || {
            for Assignment { job, stop } in inbox.iter().filter(|next| next.stop.check().is_ok()) {
                let done = job.run(&mut counter, &stop);
                if stop.check().is_ok() {
                    deliver(done);
                }
            }
        })?;
        Ok(Self { jobs, current: None })
    }

    /// Works on `job` and on nothing else. Tells whether that is a new job.
    pub fn switch_to(&mut self, job: Option<Job>) -> bool {
        if job.as_ref() == self.current.as_ref().map(|current| &current.job) {
            return false;
        }
        if let Some(Assignment { stop, .. }) = &self.current {
            stop.raise();
        }
        self.current = job.map(|job| Assignment { job, stop: Arc::default() });
        // The thread only ends with the process.
        self.current.clone().is_some_and(|current| self.jobs.send(current).is_ok())
    }
}
