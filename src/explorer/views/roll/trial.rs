//! Simulated rolls: of the dice on screen, or of a mystery die.

use std::sync::Arc;

use crate::{
    dice::Pool,
    distribution::roller::{Roller, effort},
    explorer::{session::Session, widgets::observed},
    tally::{
        Tally,
        running::{AnsweredQuestion, RunningAverage},
    },
};

/// The most dice that are thrown between two frames.
const THROWS_PER_FRAME: u64 = 100_000;
/// Each frame of an endless run adds one roll for so many that are in the pile, so it gathers speed.
const ROLLS_PER_NEW_ONE: u64 = 25;

/// The rolls of one pool from one seed.
pub struct Trial {
    pub pool: Pool,
    pub seed: u64,
    pub roller: Roller,
    pub tally: Arc<Tally>,
    pub running: RunningAverage,
}

pub fn rolls_per_frame(pool: &Pool) -> u64 {
    (THROWS_PER_FRAME / effort(pool)).max(1)
}

/// The question whose share is followed. Without one that has an answer, the sums are averaged.
pub fn asked(session: &Session) -> Option<AnsweredQuestion<'_>> {
    Some(AnsweredQuestion { question: session.question()?, answer: session.answer_to_shade()? })
}

impl Trial {
    pub fn new(pool: &Pool, seed: u64) -> Self {
        let (tally, running) = Default::default();
        Self { pool: pool.clone(), seed, roller: Roller::new(pool, seed), tally, running }
    }

    /// Makes one frame's rolls, and tells whether there are more to come. The running average goes
    /// along, as long as it is about what is asked.
    pub fn run(&mut self, to_go: &mut Option<u64>, session: &mut Session) -> bool {
        let wanted = to_go.unwrap_or(self.tally.rolls() / ROLLS_PER_NEW_ONE);
        let times = wanted.clamp(1, rolls_per_frame(&self.pool));
        let (question, answer) = asked(session).map(|it| (it.question, it.answer)).unzip();
        let is_followed = self.running.has_followed(question, self.tally.rolls());
        let tally = Arc::make_mut(&mut self.tally);
        for _ in 0..times {
            let sum = self.roller.roll();
            tally.add(sum, 1);
            if is_followed {
                self.running.record(sum, &self.roller, answer);
            }
        }
        // With the answer hidden the cursor starts in a corner, so it joins the rolls.
        if let Some((last, _)) = self.roller.last().filter(|_| session.revealed().is_none())
            && !observed::picture(session, tally).extent().wanted.contains(&session.sum())
        {
            session.point_at(last);
        }
        *to_go = to_go.map(|left| left - times);
        *to_go != Some(0)
    }

    /// Rolls are not stored, so to put a new question to them, the trial starts again from its
    /// seed. Tells how many rolls are to be made again.
    pub fn follow(&mut self, session: &Session) -> u64 {
        let (question, rolls) = (asked(session).map(|it| it.question), self.tally.rolls());
        if self.running.has_followed(question, rolls) {
            return 0;
        }
        *self = Self { running: RunningAverage::of(question), ..Self::new(&self.pool, self.seed) };
        rolls
    }
}
