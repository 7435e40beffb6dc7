//! The Roll view: simulated rolls piling up in front of the exact chances, or their running
//! average. They are of the dice on screen, or of a mystery die that is tested against them.

mod faces;
mod keys;
mod mystery;
mod picture;
mod running;
#[cfg(test)]
mod tests;
mod trial;

use std::{sync::Arc, time::Duration};

use ratatui::layout::Rect;

use self::{
    mystery::Mystery,
    trial::{Rolling, Trial},
};
use super::{FRAME, View};
use crate::{
    explorer::{
        canvas::{Canvas, Spans},
        jobs::Job,
        save::Document,
        session::{Revealed, Session},
        widgets::verdict::FitTest,
    },
    lesson::{RollSettings, Setup},
    tally::Tally,
};

/// A run starts with so many single rolls, each shown long enough to watch the dice.
const SLOW_ROLLS: u64 = 12;
const SLOW_PACE: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct RollView {
    /// What the bars show.
    tally: Arc<Tally>,
    /// The last is that of the dice on screen.
    trials: Vec<Trial>,
    mystery: Option<Mystery>,
    /// Whether the mystery is wanted. It belongs to its dice, and waits while others are shown.
    wants_mystery: bool,
    /// A lesson's seed, in place of the session's.
    seed: Option<u64>,
    rolling: Rolling,
    /// Whether the picture is the running average, in place of the bars.
    shows_running: bool,
    /// A page of a lesson, which is set up once the session is at hand.
    new_page: Option<RollSettings>,
}

impl RollView {
    fn trial(&self, session: &Session) -> Option<&Trial> {
        self.mystery(session).map(|mystery| &mystery.trial).or(self.trials.last())
    }

    fn trial_mut(&mut self, session: &Session) -> Option<&mut Trial> {
        match self.mystery(session) {
            Some(_) => self.mystery.as_mut().map(|mystery| &mut mystery.trial),
            None => self.trials.last_mut(),
        }
    }

    /// Only a mystery is tested: the other rolls are known to be fair.
    fn test(&self, session: &Session) -> Option<FitTest> {
        self.mystery(session).and(FitTest::of(session, &self.tally))
    }

    /// Works out what the bars show.
    fn refresh(&mut self, session: &mut Session) {
        if let Some(trial) = self.trial(session).filter(|trial| trial.tally != *self.tally) {
            self.tally = Arc::new(trial.tally.clone());
        }
        if let Some(test) = self.test(session) {
            test.run_if_quick(session);
        }
    }
}

impl View for RollView {
    fn works_while_hidden(&self, _: &Session) -> bool {
        true
    }

    fn jobs(&self, session: &Revealed) -> Vec<Job> {
        let count = self.count_revealed(session).map(Job::new);
        count.into_iter().chain(self.test(session).map(Job::new)).collect()
    }

    fn has_own_choices(&self, session: &Session) -> bool {
        self.shows_running || self.mystery(session).is_some()
    }

    fn uses_cursor(&self, _: &Session) -> bool {
        !self.shows_running
    }

    fn reset_own_choices(&mut self, _: &mut Session) {
        // One thing at a time, so that going back to the bars does not also leave the mystery.
        if !std::mem::take(&mut self.shows_running) {
            self.wants_mystery = false;
        }
    }

    fn open_page(&mut self, setup: &Setup) {
        *self =
            Self { seed: setup.roll.seed, new_page: Some(setup.roll.clone()), ..Self::default() };
    }

    fn sync(&mut self, session: &mut Session) {
        self.find_trial(session);
        if let Some(page) = self.new_page.take() {
            self.shows_running = page.running;
            if let Some(secret) = &page.mystery {
                let seed = self.seed.unwrap_or(session.seed());
                let mystery = Mystery::new(secret.pool(), session.pool(), seed);
                self.mystery = Some(Mystery { revealed: page.revealed, ..mystery });
                self.wants_mystery = true;
            }
            if page.rolls > 0 {
                self.start_rolling(Rolling::Times(page.rolls), session);
            }
        }
        if self.shows_running {
            self.follow_the_question(session);
        }
        self.refresh(session);
    }

    fn tick(&mut self, session: &mut Session) {
        self.roll(session);
    }

    fn pace(&self, _: &Session) -> Duration {
        let is_slow = self.rolling == Rolling::UntilStopped && self.tally.rolls() < SLOW_ROLLS;
        if is_slow { SLOW_PACE } else { FRAME }
    }

    fn heading(&self, session: &Session) -> Option<String> {
        self.mystery(session).map(|mystery| mystery.heading(session.wording()))
    }

    fn legend(&self, session: &Session, _: &Canvas) -> Vec<Spans> {
        self.legend_parts(session)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        self.paint(session, canvas, area);
    }

    fn documents(&self, session: &Session) -> Vec<Document> {
        self.files(session)
    }
}
