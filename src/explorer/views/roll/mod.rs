//! The Roll view: real rolls, piling up against the exact outline.

mod faces;
mod tally;

use std::time::Duration;

use ratatui::layout::Rect;

use super::{Act, FRAME, Keys, PLAY, View, on};
use crate::{
    dice::Pool,
    distribution::{
        Distribution, Probability,
        sample::{Experiment, effort},
    },
    explorer::{
        canvas::Canvas,
        keys::{Binding, Key::Char},
        session::Session,
    },
    lesson::{Setup, ViewId},
};

/// The most dice that are thrown between two frames.
const THROWS_PER_FRAME: u64 = 500_000;
/// Running starts one roll at a time, slowly enough to watch the dice.
const OPENING: (u64, Duration) = (12, Duration::from_millis(250));

/// The rolls of one pool from one seed.
struct Trial {
    pool: Pool,
    seed: u64,
    experiment: Experiment,
    /// How far observed was from expected after 10, 100, 1000… rolls, and is now.
    distances: Vec<(u64, Probability)>,
}

impl Trial {
    fn roll(&mut self, distribution: &Distribution, times: u64) {
        let target = self.experiment.rolls() + times;
        while self.experiment.rolls() < target {
            let done = self.experiment.rolls();
            let milestone = 10u64.pow(done.max(1).ilog10() + 1);
            self.experiment.roll(distribution, milestone.min(target) - done);
            self.distances.retain(|(rolls, _)| *rolls >= 10 && *rolls == 10u64.pow(rolls.ilog10()));
            self.distances.extend(
                self.experiment
                    .distance(distribution)
                    .map(|distance| (self.experiment.rolls(), distance)),
            );
        }
    }
}

#[derive(Default)]
pub struct RollView {
    trial: Option<Trial>,
    /// Rolls that were asked for and didn't fit in a frame. Playing without any runs on for ever.
    owed: u64,
    /// The rolls that a page of a lesson starts with.
    staged: u64,
}

impl Keys for RollView {
    fn table(&self, _: &Session) -> Vec<Binding<Act<Self>>> {
        vec![
            on::<Self>(&[Char('r'), Char('.')], "key-roll-1", "hint-roll-1", |view, session| {
                view.owe(1, session)
            }),
            on(&[Char('t')], "key-roll-10", "hint-roll-10", |view, session| view.owe(10, session)),
            on(&[Char('y')], "key-roll-100", "hint-roll-100", |view, session| {
                view.owe(100, session)
            }),
            on(&[Char('u')], "key-roll-10000", "hint-roll-10000", |view, session| {
                view.owe(10_000, session)
            }),
            on(&[PLAY], "key-run", "hint-run", |view, session| {
                session.playing = true;
                view.tick(session);
            }),
            on(&[Char('v'), Char('*')], "key-hide", "hint-hide", |_, session| {
                session.set_hidden(!session.is_hidden())
            }),
            on(&[Char('c')], "key-clear", "hint-clear", |_, session| {
                session.seed = session.seed.wrapping_add(1)
            }),
        ]
    }
}

impl RollView {
    fn rolls(&self) -> u64 {
        self.trial.as_ref().map_or(0, |trial| trial.experiment.rolls())
    }

    fn owe(&mut self, times: u64, session: &mut Session) {
        self.owed = times;
        self.tick(session);
    }

    /// Rolls up to `times`, as many as fit in a frame, and tells how many that was.
    fn roll(&mut self, times: u64, session: &mut Session) -> u64 {
        let Some(trial) = &mut self.trial else { return times };
        let times = times.min((THROWS_PER_FRAME / effort(&trial.pool)).max(1));
        trial.roll(&session.shown, times);
        // With the answer hidden the cursor starts in a corner, so it joins the rolls.
        if let Some((last, _)) = trial.experiment.last().filter(|_| {
            session.is_hidden()
                && !tally::in_view(session, &trial.experiment).contains(&session.sum())
        }) {
            session.point_at(last);
        }
        times
    }
}

impl View for RollView {
    fn id(&self) -> ViewId {
        ViewId::Roll
    }

    fn works_while_hidden(&self) -> bool {
        true
    }

    fn documents(&mut self, session: &Session) -> Vec<crate::explorer::save::Document> {
        if session.is_hidden() { Vec::new() } else { session.documents() }
    }

    fn stage(&mut self, setup: &Setup) {
        *self = Self { staged: setup.rolls, ..Self::default() };
    }

    fn sync(&mut self, session: &mut Session) {
        let (pool, seed) = (session.shown.pool(), session.seed);
        if !self.trial.as_ref().is_some_and(|trial| trial.pool == *pool && trial.seed == seed) {
            let experiment = Experiment::new(&session.shown, seed);
            self.trial =
                Some(Trial { pool: pool.clone(), seed, experiment, distances: Vec::new() });
        }
        if !session.playing {
            self.owed = std::mem::take(&mut self.staged);
            if self.owed > 0 {
                self.tick(session);
            }
        }
    }

    fn tick(&mut self, session: &mut Session) {
        if self.owed == 0 {
            // Each beat adds a little to the pile, so a run gathers speed.
            self.roll((self.rolls() / 25).max(1), session);
        } else {
            self.owed -= self.roll(self.owed, session);
            session.playing = self.owed > 0;
        }
    }

    fn pace(&self, _: &Session) -> Duration {
        if self.owed == 0 && self.rolls() < OPENING.0 { OPENING.1 } else { FRAME }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let Some(trial) = &self.trial else { return };
        tally::draw_distances(trial, session, canvas, &mut area);
        tally::draw_table(&trial.experiment, session, canvas, &mut area);
        tally::draw_title(trial, session, canvas, &mut area);
        faces::draw(&trial.experiment, session, canvas, &mut area);
        tally::draw_bars(&trial.experiment, session, canvas, area);
    }
}
