//! Counts off the event loop. The latest request wins: it abandons the one before.

use std::{
    io,
    sync::{Arc, mpsc},
    thread,
};

use crate::{
    count::{Halt, Spare, Stop},
    dice::Pool,
    distribution::{
        Distribution,
        compare::{Comparison, Contest},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    Count(Pool),
    Compare(Pool, Pool),
}

pub enum Done {
    Counted(Pool, Result<Arc<Distribution>, Halt>),
    Compared(Pool, Pool, Result<Comparison, Halt>),
}

/// Does jobs, and keeps hold of each distribution that it hands out. One that is asked for again
/// is not counted again, and one that nobody else holds gives its memory to the next count.
#[derive(Default)]
pub struct Counter {
    handed_out: Vec<Arc<Distribution>>,
}

impl Counter {
    pub fn run(&mut self, job: Job, stop: &Stop) -> Done {
        match job {
            Job::Count(pool) => {
                let result = self.count(&pool, stop);
                Done::Counted(pool, result)
            }
            Job::Compare(first, second) => {
                let contest = Contest::new(&first, &second).map_err(|error| error.halt);
                let result = contest.and_then(|contest| contest.run(stop));
                Done::Compared(first, second, result)
            }
        }
    }

    fn count(&mut self, pool: &Pool, stop: &Stop) -> Result<Arc<Distribution>, Halt> {
        if let Some(known) = self.handed_out.iter().find(|known| known.pool() == pool) {
            return Ok(known.clone());
        }
        let mut spare = Spare::default();
        for old in std::mem::take(&mut self.handed_out) {
            match Arc::try_unwrap(old) {
                Ok(unused) => spare = unused.into_spare(),
                Err(held) => self.handed_out.push(held),
            }
        }
        let distribution = Arc::new(Distribution::count(pool, stop, spare)?);
        distribution.summary();
        self.handed_out.push(distribution.clone());
        Ok(distribution)
    }
}

pub struct Worker {
    jobs: mpsc::Sender<(Job, Arc<Stop>)>,
    current: Option<(Job, Arc<Stop>)>,
}

impl Worker {
    /// `deliver` gets each result, unless its job was abandoned.
    pub fn spawn(deliver: impl Fn(Done) + Send + 'static) -> io::Result<Self> {
        let (jobs, inbox) = mpsc::channel::<(Job, Arc<Stop>)>();
        thread::Builder::new().name("counter".into()).spawn(move || {
            let mut counter = Counter::default();
            for (job, stop) in inbox.iter().filter(|(_, stop)| stop.check().is_ok()) {
                let done = counter.run(job, &stop);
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
