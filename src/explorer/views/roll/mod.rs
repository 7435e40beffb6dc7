//! The Roll view: simulated rolls piling up in front of the exact chances, their running
//! average, or a race of the sums. They are of the dice on screen, or of a mystery die that is tested
//! against them.

mod mystery;
mod picture;
mod race;
#[cfg(test)]
mod tests;
mod trial;

use std::{mem, time::Duration};

use ratatui::layout::Rect;

use self::{mystery::Mystery, race::RaceDay, trial::Trial};
use super::{Control, FRAME, View, choice, hide_choice, on, undo_choice};
use crate::{
    explorer::{
        canvas::Canvas,
        jobs::Job,
        keys::Key,
        save::Document,
        session::{Revealed, Session},
        widgets::verdict::FitTest,
    },
    language::t,
    lesson::Setup,
    number::grouped,
    tally::race::MAX_STEPS,
};

/// A run starts with so many single rolls, each shown long enough to watch the dice.
const SLOW_ROLLS: u64 = 12;
const SLOW_PACE: Duration = Duration::from_millis(250);
/// The time for each roll of a race that is watched.
const RACE_PACE: Duration = Duration::from_millis(300);
/// The finish lines that `[` and `]` step through.
const FINISHES: [u64; 14] = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100, 200];
const USUAL_FINISH: u64 = 10;
/// The simulated rolls of so many pools are remembered.
const TRIALS: usize = 32;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Shown {
    #[default]
    Pile,
    Running,
    Race,
}

#[derive(Default)]
pub struct RollView {
    shown: Shown,
    /// The last is that of the dice on screen.
    trials: Vec<Trial>,
    mystery: Option<Mystery>,
    /// Whether the mystery is wanted. It belongs to its dice, and waits while others are shown.
    wants_mystery: bool,
    /// A lesson's seed, in place of the session's.
    seed: Option<u64>,
    /// The rolls or races that were asked for, and have not fitted in a frame yet. With None, the
    /// view plays slowly enough to be watched.
    to_go: Option<u64>,
    /// Those that a page of a lesson starts with, until the view is shown.
    on_page: u64,
    race_day: Option<RaceDay>,
    /// The steps of a race, if not the usual.
    finish: Option<u64>,
}

impl RollView {
    fn mystery(&self, session: &Session) -> Option<&Mystery> {
        // A race shows each sum's chance, so it is always run with the dice on screen.
        let is_wanted = self.wants_mystery && self.shown != Shown::Race;
        self.mystery.as_ref().filter(|mystery| is_wanted && mystery.fair == *session.pool())
    }

    fn trial(&self, session: &Session) -> Option<&Trial> {
        self.mystery(session).map(|mystery| &mystery.trial).or(self.trials.last())
    }

    fn trial_mut(&mut self, session: &Session) -> Option<&mut Trial> {
        match self.mystery(session) {
            Some(_) => self.mystery.as_mut().map(|mystery| &mut mystery.trial),
            None => self.trials.last_mut(),
        }
    }

    /// None unless the race is the picture that is shown.
    fn race_day(&self) -> Option<&RaceDay> {
        self.race_day.as_ref().filter(|_| self.shown == Shown::Race)
    }

    /// Only a mystery is tested: the other rolls are known to be fair.
    fn test(&self, session: &Session) -> Option<FitTest> {
        FitTest::of(session, &self.mystery(session)?.trial.tally)
    }

    fn start(&mut self, to_go: Option<u64>, session: &mut Session) {
        self.to_go = to_go;
        self.tick(session);
    }

    fn roll_once(&mut self, session: &mut Session) {
        self.start((self.shown != Shown::Race).then_some(1), session);
        session.is_playing = false;
    }

    /// Starts again from the next seed.
    fn clear(&mut self, session: &mut Session) {
        let is_mystery = self.mystery(session).is_some();
        if let Some(trial) = self.trial_mut(session).filter(|_| is_mystery) {
            *trial = Trial::new(&trial.pool, trial.seed.wrapping_add(1));
        } else {
            let seed = self.seed.as_mut().unwrap_or(&mut session.seed);
            *seed = seed.wrapping_add(1);
        }
    }

    /// Goes back to a mystery that is still unsolved, or else makes a new one.
    fn start_mystery(&mut self, session: &mut Session) {
        let last = self.mystery.as_ref();
        if !last.is_some_and(|last| !last.revealed && last.fair == *session.pool()) {
            let seed = last.map_or(session.seed, |last| last.trial.seed).wrapping_add(1);
            let Some(mystery) = Mystery::like(session.dice_to_roll(), seed) else {
                return session.tell(t!(session.wording(), "mystery-needs"));
            };
            session.replace_dice(mystery.fair.clone());
            // The pin, or a list of what was typed, would give loaded dice away.
            if mystery.fair != *session.pool() {
                session.forget_earlier_dice();
            }
            self.mystery = Some(mystery);
        }
        self.wants_mystery = true;
        if self.shown == Shown::Race {
            self.shown = Shown::Pile;
        }
    }

    fn rolling_controls(&self, session: &Session) -> Vec<Control> {
        let start = |to_go| move |view: &mut Self, it: &mut Session| view.start(to_go, it);
        let id = if self.shown == Shown::Race { "race-run-many" } else { "key-roll-many" };
        let many = [(10, Key::Char('t')), (100, Key::Char('y')), (10_000, Key::Char('u'))];
        let many = many.map(|(count, key)| {
            let words = t!(session.wording(), id, count = grouped(count));
            choice(words, start(Some(count))).shortcut(key)
        });
        let once = on(Key::Char('r'), "key-roll-1", "hint-roll-1", Self::roll_once);
        if self.shown != Shown::Race {
            return [&[once, on(Key::Char(' '), "key-run", "hint-run", start(None))], &many[..]]
                .concat();
        }
        let finish = self.finish.unwrap_or(USUAL_FINISH);
        let nearer = FINISHES.into_iter().rfind(|other| *other < finish).unwrap_or(1);
        let further = FINISHES.into_iter().find(|other| *other > finish).unwrap_or(MAX_STEPS);
        let move_to = |finish| move |view: &mut Self, _: &mut Session| view.finish = Some(finish);
        let keys = [
            on(Key::Char(' '), "key-race", "hint-race", start(None)),
            once,
            on(Key::Char('y'), "key-race-100", "hint-race-100", start(Some(100))),
            on(Key::Char('['), "key-finish-nearer", "hint-finish", move_to(nearer)),
            on(Key::Char(']'), "key-finish-further", "hint-finish", move_to(further)),
        ];
        [&keys[..], &many].concat()
    }
}

impl View for RollView {
    fn controls(&self, session: &Session) -> Vec<Control> {
        let (words, mystery) = (|id| t!(session.wording(), id), self.mystery(session));
        // Once nothing else is hidden, the answer that is left to reveal is the mystery die.
        let hide = if mystery.is_some_and(|it| !it.revealed) && session.revealed().is_some() {
            let reveal = |view: &mut Self, _: &mut Session| {
                view.mystery.iter_mut().for_each(|it| it.revealed = true)
            };
            on(Key::Char('v'), "choice-reveal-mystery", "hint-reveal-mystery", reveal)
                .listed(session)
        } else {
            hide_choice(session)
        };
        let own = choice(words("choice-own-dice"), |view: &mut Self, _| view.wants_mystery = false);
        let secret = choice(words("choice-mystery"), Self::start_mystery);
        let picture = |id, shown| {
            let entry = choice(words(id), move |view: &mut Self, _| view.shown = shown);
            entry.under("group-picture").alternative(self.shown == shown)
        };
        let is_asked = session.question().is_some();
        let choices = vec![
            choice(words("key-clear"), Self::clear).shortcut(Key::Char('c')),
            hide,
            own.under("group-rolled").marked(mystery.is_none()),
            secret.under("group-rolled").marked(mystery.is_some()),
            picture("choice-pile", Shown::Pile),
            picture(
                if is_asked { "choice-running-share" } else { "choice-running" },
                Shown::Running,
            ),
            picture("choice-race", Shown::Race),
        ];
        [self.rolling_controls(session), choices].concat()
    }

    fn works_while_hidden(&self, _: &Session) -> bool {
        true
    }

    fn jobs(&self, session: &Revealed) -> Vec<Job> {
        let count = self.mystery(session).and_then(Mystery::count).map(Job::new);
        let chances = self.race_day().and_then(|day| day.task(session)).map(Job::new);
        count.into_iter().chain(self.test(session).map(Job::new)).chain(chances).collect()
    }

    fn back(&self, session: &Session) -> Option<Control> {
        // One thing at a time, so that going back to the bars does not also leave the mystery.
        if self.shown != Shown::Pile {
            return Some(undo_choice(|view: &mut Self| view.shown = Shown::Pile));
        }
        self.mystery(session).map(|_| undo_choice(|view: &mut Self| view.wants_mystery = false))
    }

    /// The cursor's lines are about the fair dice, and would pass for a mystery die's.
    fn uses_cursor(&self, session: &Session) -> bool {
        self.shown == Shown::Pile && self.mystery(session).is_none()
    }

    fn open_page(&mut self, setup: &Setup, session: &mut Session) {
        let page = &setup.roll;
        *self = Self { seed: page.seed, finish: page.race, ..Self::default() };
        self.on_page = page.rolls + page.races;
        self.shown = match page.race {
            Some(_) => Shown::Race,
            None if page.running => Shown::Running,
            None => Shown::Pile,
        };
        if let Some(secret) = &page.mystery {
            let mystery =
                Mystery::new(secret.pool(), setup.dice.pool(), page.seed.unwrap_or(session.seed));
            self.mystery = Some(Mystery { revealed: page.revealed, ..mystery });
            self.wants_mystery = true;
        }
    }

    fn sync(&mut self, session: &mut Session) {
        let (pool, seed) = (session.pool(), self.seed.unwrap_or(session.seed));
        let kept = self.trials.extract_if(.., |it| it.pool == *pool).find(|it| it.seed == seed);
        // Holding ↑ passes through many pools, which must not push out those that were rolled.
        self.trials.retain(|trial| !trial.tally.is_empty());
        self.trials.drain(..self.trials.len().saturating_sub(TRIALS));
        self.trials.push(kept.unwrap_or_else(|| Trial::new(pool, seed)));

        let (shown, finish) = (self.shown, self.finish.unwrap_or(USUAL_FINISH));
        if shown == Shown::Race && !self.race_day().is_some_and(|day| day.is_of(pool, finish, seed))
        {
            self.race_day = Some(RaceDay::new(session.dice_to_roll(), finish, seed));
        }
        let trial = self.trial_mut(session).filter(|_| shown == Shown::Running);
        let due = trial.map_or(0, |trial| trial.follow(session)) + mem::take(&mut self.on_page);
        if due > 0 {
            let under_way = self.to_go.filter(|_| session.is_playing).unwrap_or(0);
            self.start(Some(due + under_way), session);
        }
    }

    fn tick(&mut self, session: &mut Session) {
        let mut to_go = self.to_go;
        session.is_playing = match self.shown {
            Shown::Race => self.race_day.as_mut().is_some_and(|day| day.run(&mut to_go, session)),
            _ => self.trial_mut(session).is_some_and(|trial| trial.run(&mut to_go, session)),
        };
        self.to_go = to_go;
    }

    fn pace(&self, session: &Session) -> Duration {
        let is_starting = self.trial(session).is_some_and(|it| it.tally.rolls() < SLOW_ROLLS);
        match (self.to_go, self.shown) {
            (None, Shown::Race) => RACE_PACE,
            (None, _) if is_starting => SLOW_PACE,
            _ => FRAME,
        }
    }

    fn heading(&self, session: &Session) -> Option<String> {
        self.mystery(session).map(|mystery| mystery.heading(session.wording()))
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        if let Some(day) = self.race_day() {
            day.draw(session, canvas, area);
        } else if let Some(trial) = self.trial(session) {
            self.draw_rolls(trial, session, canvas, area);
        }
    }

    fn documents(&self, session: &Session) -> Vec<Document> {
        match (self.race_day(), self.trial(session)) {
            (Some(day), _) => Vec::from_iter(day.document(session)),
            (_, Some(trial)) if !trial.tally.is_empty() => self.files(trial, session),
            _ => Vec::new(),
        }
    }
}
