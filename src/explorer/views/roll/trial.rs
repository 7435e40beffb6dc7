//! Simulated rolls: of the dice on screen, or of a mystery die.

use super::RollView;
use crate::{
    dice::Pool,
    distribution::roller::{Roller, effort},
    explorer::session::Session,
    tally::{
        Tally,
        running::{AnsweredQuestion, RunningAverage},
    },
};

/// The most dice that are thrown between two frames.
pub const THROWS_PER_FRAME: u64 = 100_000;
/// Each beat of an endless run adds one roll for so many that are in the pile.
const ROLLS_PER_NEW_ONE: u64 = 25;
/// The simulated rolls of so many pools are remembered.
const TRIALS: usize = 32;

/// How long the view rolls for, while it plays.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Rolling {
    /// So many rolls were asked for and have not fitted in a frame yet.
    Times(u64),
    #[default]
    UntilStopped,
}

/// The rolls of one pool from one seed.
pub struct Trial {
    pub pool: Pool,
    pub seed: u64,
    pub roller: Roller,
    pub tally: Tally,
    pub running: RunningAverage,
}

impl Trial {
    pub fn new(pool: &Pool, seed: u64) -> Self {
        let (tally, running) = Default::default();
        Self { pool: pool.clone(), seed, roller: Roller::new(pool, seed), tally, running }
    }

    /// Rolls up to `times`, as many as fit in a frame, and tells how many that was. The running
    /// average goes along, as long as it is about what is `asked`.
    pub fn roll(&mut self, asked: Option<AnsweredQuestion>, times: u64) -> u64 {
        let times = times.min((THROWS_PER_FRAME / effort(&self.pool)).max(1));
        let (question, answer) = asked.map(|asked| (asked.question, asked.answer)).unzip();
        let is_followed = self.running.has_followed(question, self.tally.rolls());
        self.tally.extend((0..times).map(|_| {
            let sum = self.roller.roll();
            if is_followed {
                self.running.record(sum, &self.roller, answer);
            }
            (sum, 1)
        }));
        times
    }
}

/// The question whose share is followed. Without one that has an answer, the sums are averaged.
pub fn asked(session: &Session) -> Option<AnsweredQuestion<'_>> {
    Some(AnsweredQuestion { question: session.question()?, answer: session.answer_to_shade()? })
}

impl RollView {
    pub(super) fn start_rolling(&mut self, rolling: Rolling, session: &mut Session) {
        self.rolling = rolling;
        session.is_playing = true;
        self.roll(session);
    }

    /// Starts again from the next seed.
    pub(super) fn clear(&mut self, session: &mut Session) {
        if let Some(mystery) = self.mystery_mut(session) {
            mystery.trial = Trial::new(&mystery.trial.pool, mystery.trial.seed.wrapping_add(1));
        } else if let Some(seed) = &mut self.seed {
            *seed = seed.wrapping_add(1);
        } else {
            session.seed = session.seed.wrapping_add(1);
        }
    }

    /// Brings the trial of the dice on screen to the end of the list.
    pub(super) fn find_trial(&mut self, session: &Session) {
        let (pool, seed) = (session.pool(), self.seed.unwrap_or(session.seed));
        let at = self.trials.iter().position(|trial| trial.pool == *pool);
        let kept = at.map(|at| self.trials.remove(at)).filter(|trial| trial.seed == seed);
        // Holding ↑ passes through many pools, which must not push out those that were rolled.
        self.trials.retain(|trial| !trial.tally.is_empty());
        self.trials.drain(..self.trials.len().saturating_sub(TRIALS));
        self.trials.push(kept.unwrap_or_else(|| Trial::new(pool, seed)));
    }

    /// One beat's rolls.
    pub(super) fn roll(&mut self, session: &mut Session) {
        let rolling = self.rolling;
        let Some(trial) = self.trial_mut(session) else { return session.is_playing = false };
        let asked = asked(session);
        let rolling = match rolling {
            // Each beat adds a little to the pile, so a run gathers speed.
            Rolling::UntilStopped => {
                trial.roll(asked, (trial.tally.rolls() / ROLLS_PER_NEW_ONE).max(1));
                Rolling::UntilStopped
            }
            Rolling::Times(left) => {
                let left = left - trial.roll(asked, left);
                session.is_playing = left > 0;
                Rolling::Times(left)
            }
        };
        // With the answer hidden the cursor starts in a corner, so it joins the rolls.
        let last = trial.roller.last().map(|(sum, _)| sum).filter(|_| session.revealed().is_none());
        self.rolling = rolling;
        self.refresh(session);
        if let Some(last) =
            last.filter(|_| !self.picture(session).extent().wanted.contains(&session.sum()))
        {
            session.point_at(last);
        }
    }
}
