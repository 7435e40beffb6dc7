//! Works off the event loop. The latest request wins: it abandons the one before.

use std::{
    io,
    sync::{Arc, mpsc},
    thread,
};

use super::{Counter, Done, Job};
use crate::count::Stop;

pub struct Worker {
    jobs: mpsc::Sender<(Job, Arc<Stop>)>,
    current: Option<(Job, Arc<Stop>)>,
}

impl Worker {
    /// `deliver` gets each result, unless its job was abandoned.
    pub fn spawn(
        mut counter: Counter,
        deliver: impl Fn(Done) + Send + 'static,
    ) -> io::Result<Self> {
        let (jobs, inbox) = mpsc::channel::<(Job, Arc<Stop>)>();
        thread::Builder::new().name("counter".into()).spawn(move || {
            for (job, stop) in inbox.iter().filter(|(_, stop)| stop.check().is_ok()) {
                let done = job.run(&mut counter, &stop);
                if stop.check().is_ok() {
                    deliver(done);
                }
            }
        })?;
        Ok(Self { jobs, current: None })
    }

    /// Works on `job` and on nothing else. Tells whether that is a new job.
    pub fn pursue(&mut self, job: Option<Job>) -> bool {
        if job.as_ref() == self.current.as_ref().map(|(job, _)| job) {
            return false;
        }
        if let Some((_, stop)) = &self.current {
            stop.raise();
        }
        self.current = job.map(|job| (job, Arc::default()));
        // The thread only ends with the process.
        self.current.clone().is_some_and(|current| self.jobs.send(current).is_ok())
    }

    pub fn is_busy(&self) -> bool {
        self.current.is_some()
    }
}
