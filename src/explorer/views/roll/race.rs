//! The Roll view's third picture: the sums race to a finish line, and the winners are tallied.

use std::sync::Arc;

use super::{RollView, Shown, trial::THROWS_PER_FRAME};
use crate::{
    count::{Halt, Stop},
    dice::Pool,
    distribution::{
        Distribution, Probability,
        roller::{Roller, effort},
    },
    explorer::{
        jobs::{Counter, Done, Task},
        keymap::Action,
        session::Session,
        views::{Control, choice, on},
    },
    language::{Message, t},
    number::grouped,
    tally::{
        Tally,
        race::{self, MAX_STEPS, Race},
    },
};

/// The finish lines that `[` and `]` step through.
const FINISHES: [u64; 14] = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100, 200];
pub const USUAL_FINISH: u64 = 10;
/// Less work than this is done at once, so that the chances don't lag a frame behind the track.
const QUICK: f64 = 3e6;

/// The races of one pool to one finish line, from one seed.
pub struct RaceDay {
    pool: Pool,
    pub seed: u64,
    pub roller: Roller,
    pub race: Race,
    pub winners: Tally,
    /// Why these races can't be run.
    pub refusal: Option<Message>,
    /// The races that were asked for and are not yet run. With none, one is run a roll at a time.
    pub to_run: u64,
}

impl RaceDay {
    fn new(dice: &Distribution, finish: u64, seed: u64) -> Self {
        Self {
            pool: dice.pool().clone(),
            seed,
            roller: Roller::new(dice.pool(), seed),
            race: Race::new(finish),
            winners: Tally::default(),
            refusal: race::check_counted(dice, finish).err(),
            to_run: 0,
        }
    }

    /// One roll, which starts the next race if the last is over. Tells whether it made a winner.
    fn roll(&mut self) -> bool {
        if self.race.winner.is_some() {
            self.race = Race::new(self.race.finish);
        }
        self.race.advance(self.roller.roll());
        self.race.winner.inspect(|winner| self.winners.add(*winner, 1)).is_some()
    }

    /// One frame's rolls. Tells whether there are more to come.
    fn run(&mut self) -> bool {
        if self.to_run == 0 {
            return !self.roll();
        }
        for _ in 0..(THROWS_PER_FRAME / effort(&self.pool)).max(1) {
            self.to_run -= u64::from(self.roll());
            if self.to_run == 0 {
                return false;
            }
        }
        true
    }
}

pub struct RaceChances {
    dice: Arc<Distribution>,
    finish: u64,
}

impl PartialEq for RaceChances {
    fn eq(&self, other: &Self) -> bool {
        self.dice.pool() == other.dice.pool() && self.finish == other.finish
    }
}

impl Task for RaceChances {
    type Output = Result<Vec<Probability>, Halt>;

    fn run(&self, _: &mut Counter, stop: &Stop) -> Self::Output {
        race::chances(&self.dice, self.finish, stop)
    }
}

impl RollView {
    /// None unless the race is the picture that is shown.
    pub(super) fn race_day(&self) -> Option<&RaceDay> {
        self.race_day.as_ref().filter(|_| self.shown == Shown::Race)
    }

    /// None while the answer is hidden.
    pub(super) fn race_chances(&self, session: &Session) -> Option<RaceChances> {
        let day = self.race_day().filter(|day| day.refusal.is_none())?;
        Some(RaceChances { dice: session.revealed()?.shown.clone(), finish: day.race.finish })
    }

    /// Empty while they are hidden, or being counted.
    pub(super) fn known_chances<'a>(&self, session: &'a Session) -> &'a [Probability] {
        let chances = self.race_chances(session).and_then(|task| session.result(&task));
        chances.and_then(|chances| chances.as_deref().ok()).unwrap_or_default()
    }

    /// Starts afresh if the dice, the finish or the seed has changed.
    pub(super) fn follow_the_dice(&mut self, session: &mut Session) {
        let (dice, seed) = (session.dice_to_roll().clone(), self.seed.unwrap_or(session.seed));
        let finish = self.finish.unwrap_or(USUAL_FINISH);
        let is_current =
            |day: &RaceDay| (&day.pool, day.race.finish, day.seed) == (dice.pool(), finish, seed);
        if !self.race_day.as_ref().is_some_and(is_current) {
            self.race_day = Some(RaceDay::new(&dice, finish, seed));
        }
        if let Some(task) = self.race_chances(session).filter(|it| session.result(it).is_none())
            && race::cost(dice.pool(), dice.sum_count(), finish).is_ok_and(|it| it.work < QUICK)
        {
            session.results.insert(Done::new(task, race::chances(&dice, finish, &Stop::default())));
        }
    }

    /// Runs so many races at once, or with 0, one that can be watched.
    pub(super) fn start_races(&mut self, races: u64, session: &mut Session) {
        self.race_day.iter_mut().for_each(|day| day.to_run = races);
        self.run_races(session);
    }

    pub(super) fn run_races(&mut self, session: &mut Session) {
        let Some(day) = self.race_day.as_mut().filter(|day| day.refusal.is_none()) else {
            return session.is_playing = false;
        };
        session.is_playing = day.run();
        // Where the lanes don't all fit, those around the cursor are shown.
        let nearest = day.race.leaders().min_by_key(|leader| leader.abs_diff(session.sum()));
        nearest.into_iter().for_each(|leader| session.point_at(leader));
    }

    pub(super) fn race_controls(&self, session: &Session) -> Vec<Control> {
        let races = |count: u64, action| {
            let words = t!(session.wording(), "race-run-many", count = grouped(count));
            choice(words, move |view: &mut Self, it| view.start_races(count, it)).shortcut(action)
        };
        let finish = self.finish.unwrap_or(USUAL_FINISH);
        let nearer = FINISHES.into_iter().rfind(|other| *other < finish).unwrap_or(1);
        let further = FINISHES.into_iter().find(|other| *other > finish).unwrap_or(MAX_STEPS);
        let move_to = |action, help, finish| {
            on(action, help, "hint-finish", move |view: &mut Self, _| view.finish = Some(finish))
        };
        vec![
            on(Action::Play, "key-race", "hint-race", |view: &mut Self, it| {
                view.start_races(0, it)
            }),
            on(Action::RollOnce, "key-roll-1", "hint-roll-1", |view: &mut Self, session| {
                view.start_races(0, session);
                session.is_playing = false;
            }),
            on(Action::RollHundred, "key-race-100", "hint-race-100", |view: &mut Self, it| {
                view.start_races(100, it)
            }),
            move_to(Action::Previous, "key-finish-nearer", nearer),
            move_to(Action::Next, "key-finish-further", further),
            races(10, Action::RollTen),
            races(100, Action::RollHundred),
            races(10_000, Action::RollTenThousand),
        ]
    }
}
