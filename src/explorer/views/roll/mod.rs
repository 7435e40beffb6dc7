//! The Roll view: simulated rolls piling up in front of the exact chances, their running
//! average, or a race of the sums. They are of the dice on screen, or of a mystery die that is tested
//! against them.

mod faces;
mod keys;
mod mystery;
mod picture;
mod race;
mod running;
#[cfg(test)]
mod tests;
mod track;
mod trial;

use std::{sync::Arc, time::Duration};

use ratatui::layout::Rect;

use self::{
    mystery::Mystery,
    race::RaceDay,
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
/// The time for each roll of a race that is watched.
const RACE_PACE: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Shown {
    #[default]
    Pile,
    Running,
    Race,
}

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
    shown: Shown,
    race_day: Option<RaceDay>,
    /// The steps of a race, if not the usual.
    finish: Option<u64>,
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
    }
}

impl View for RollView {
    fn works_while_hidden(&self, _: &Session) -> bool {
        true
    }

    fn jobs(&self, session: &Revealed) -> Vec<Job> {
        let count = self.count_revealed(session).map(Job::new);
        let (test, chances) = (self.test(session), self.race_chances(session));
        count.into_iter().chain(test.map(Job::new)).chain(chances.map(Job::new)).collect()
    }

    fn has_own_choices(&self, session: &Session) -> bool {
        self.shown != Shown::Pile || self.mystery(session).is_some()
    }

    /// The cursor's lines are about the fair dice, and would pass for a mystery die's.
    fn uses_cursor(&self, session: &Session) -> bool {
        self.shown == Shown::Pile && self.mystery(session).is_none()
    }

    fn reset_own_choices(&mut self, _: &mut Session) {
        // One thing at a time, so that going back to the bars does not also leave the mystery.
        if std::mem::take(&mut self.shown) == Shown::Pile {
            self.wants_mystery = false;
        }
    }

    fn open_page(&mut self, setup: &Setup, _: &mut Session) {
        *self =
            Self { seed: setup.roll.seed, new_page: Some(setup.roll.clone()), ..Self::default() };
    }

    fn sync(&mut self, session: &mut Session) {
        self.find_trial(session);
        if let Some(page) = self.new_page.take() {
            self.shown = if page.running { Shown::Running } else { Shown::Pile };
            if page.race.is_some() {
                (self.shown, self.finish) = (Shown::Race, page.race);
                self.follow_the_dice(session);
            }
            if page.races > 0 {
                self.start_races(page.races, session);
            }
            if let Some(secret) = &page.mystery {
                let seed = self.seed.unwrap_or(session.seed);
                let mystery = Mystery::new(secret.pool(), session.pool(), seed);
                self.mystery = Some(Mystery { revealed: page.revealed, ..mystery });
                self.wants_mystery = true;
            }
            if page.rolls > 0 {
                self.start_rolling(Rolling::Times(page.rolls), session);
            }
        }
        match self.shown {
            Shown::Pile => {}
            Shown::Running => self.follow_the_question(session),
            Shown::Race => self.follow_the_dice(session),
        }
        self.refresh(session);
    }

    fn tick(&mut self, session: &mut Session) {
        if self.shown == Shown::Race { self.run_races(session) } else { self.roll(session) }
    }

    fn pace(&self, _: &Session) -> Duration {
        let is_slow = self.rolling == Rolling::UntilStopped && self.tally.rolls() < SLOW_ROLLS;
        match self.race_day() {
            Some(day) if day.to_run == 0 => RACE_PACE,
            None if is_slow => SLOW_PACE,
            _ => FRAME,
        }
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
