//! Simulated rolls: of the dice on screen, or of a mystery die.

use super::{Mystery, RollView, Source};
use crate::{
    dice::Pool,
    distribution::{
        Distribution, Probability,
        roller::{Roller, effort},
    },
    explorer::session::Session,
    tally::Tally,
};

/// The most dice that are thrown between two frames.
const THROWS_PER_FRAME: u64 = 100_000;
/// The simulated rolls of so many pools are remembered.
const TRIALS: usize = 32;

/// The rolls of one pool from one seed.
pub struct Trial {
    pub pool: Pool,
    pub seed: u64,
    pub roller: Roller,
    pub tally: Tally,
    /// How far observed was from expected after 10, 100, 1000… rolls, and is now.
    pub distances: Vec<(u64, Probability)>,
}

impl Trial {
    pub fn new(pool: &Pool, seed: u64) -> Self {
        let (roller, tally) = (Roller::new(pool, seed), Tally::default());
        Self { pool: pool.clone(), seed, roller, tally, distances: Vec::new() }
    }

    /// Rolls up to `times`, as many as fit in a frame, and tells how many that was.
    pub fn roll(&mut self, against: &Distribution, times: u64) -> u64 {
        let times = times.min((THROWS_PER_FRAME / effort(&self.pool)).max(1));
        let target = self.tally.rolls() + times;
        while self.tally.rolls() < target {
            let done = self.tally.rolls();
            let milestone = 10u64.pow(done.max(1).ilog10() + 1);
            self.tally.extend((done..milestone.min(target)).map(|_| (self.roller.roll(), 1)));
            self.distances.retain(|(rolls, _)| *rolls >= 10 && *rolls == 10u64.pow(rolls.ilog10()));
            let distance = self.tally.distance(against);
            self.distances.extend(distance.map(|distance| (self.tally.rolls(), distance)));
        }
        times
    }
}

impl RollView {
    /// Rolls so many times, or with 0 until a key is pressed.
    pub(super) fn owe(&mut self, times: u64, session: &mut Session) {
        if self.trial(session).is_none() {
            self.turn_to(Source::Simulated);
        }
        self.owed = times;
        session.set_playing(true);
        self.roll(session);
    }

    pub(super) fn clear(&mut self, session: &mut Session) {
        let source = self.source(session);

        match (source, &mut self.mystery) {
            (Source::Class, _) => self.clear_record(session),
            (Source::Mystery, Some(Mystery { trial, .. })) => {
                *trial = Trial::new(&trial.pool, trial.seed.wrapping_add(1));
            }
            _ => match &mut self.seed {
                Some(seed) => *seed = seed.wrapping_add(1),
                None => session.next_seed(),
            },
        }
    }

    /// Brings the trial of the dice on screen to the end of the list.
    pub(super) fn find_trial(&mut self, session: &Session) {
        let (pool, seed) = (session.pool(), self.seed.unwrap_or(session.seed()));
        let at = self.trials.iter().position(|trial| trial.pool == *pool);
        let kept = at.map(|at| self.trials.remove(at)).filter(|trial| trial.seed == seed);
        // Holding ↑ passes through many pools, which must not push out those that were rolled.
        self.trials.retain(|trial| !trial.tally.is_empty());
        self.trials.drain(..self.trials.len().saturating_sub(TRIALS));
        self.trials.push(kept.unwrap_or_else(|| Trial::new(pool, seed)));
    }

    /// One beat's rolls.
    pub(super) fn roll(&mut self, session: &mut Session) {
        let trial = match self.source(session) {
            Source::Simulated => self.trials.last_mut(),
            Source::Mystery => self.mystery.as_mut().map(|mystery| &mut mystery.trial),
            Source::Class | Source::Lesson => None,
        };
        let Some(trial) = trial else { return session.set_playing(false) };
        if self.owed == 0 {
            // Each beat adds a little to the pile, so a run gathers speed.
            trial.roll(session.dice_to_roll(), (trial.tally.rolls() / 25).max(1));
        } else {
            self.owed -= trial.roll(session.dice_to_roll(), self.owed);
            session.set_playing(self.owed > 0);
        }
        // With the answer hidden the cursor starts in a corner, so it joins the rolls.
        let last = trial.roller.last().map(|(sum, _)| sum).filter(|_| session.revealed().is_none());
        self.refresh(session);
        if let Some(last) =
            last.filter(|_| !self.picture(session).extent().wanted.contains(&session.sum()))
        {
            session.point_at(last);
        }
    }
}
