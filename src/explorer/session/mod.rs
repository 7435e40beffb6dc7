//! What all views share: the dice, the cursor, the question, the pin and the lenses.

mod asking;
mod cursor;
mod picture;

use std::sync::Arc;

use ratatui::layout::Size;

use self::cursor::Cursor;
use super::jobs::{Done, Job, Store, tasks::Count};
use crate::{
    dice::{Die, Group, Pool},
    distribution::{Distribution, plan},
    figure::{FixedRange, lenses::Lenses},
    language::{Wording, t},
    lesson::Setup,
    question::Question,
    report::refusal,
};

/// A line for the user, shown until the next key.
pub struct Notice {
    pub text: String,
    pub trouble: bool,
}

/// A list to choose from. Each entry is a name and some words.
pub struct Choices {
    pub title: String,
    pub entries: Vec<(String, String)>,
    pub selected: usize,
}

pub struct Session {
    pub wording: Wording,
    /// The dice that were last asked for. They are within the limits.
    wanted: Pool,
    /// The dice on screen. They lag behind `wanted` while that is counted.
    pub shown: Arc<Distribution>,
    /// Whether `wanted` was typed, and so has a shape of its own for the cursor to start in.
    typed: bool,
    cursor: Cursor,
    pub question: Option<Question>,
    /// The sum at which a selection with Shift began.
    anchor: Option<i64>,
    pub pin: Option<Arc<Distribution>>,
    pub lenses: Lenses,
    /// Some while the axis is fixed.
    fixed: Option<FixedRange>,
    pub results: Store,
    hidden: bool,
    /// Where the cursor goes back to on revealing, unless it has been moved since.
    parked: Option<Cursor>,
    /// Whether the view is animating.
    pub playing: bool,
    pub seed: u64,
    pub notice: Option<Notice>,
    /// A list that a view wants opened. The choice goes to its `pick`.
    pub choices: Option<Choices>,
    /// The dice that were typed, oldest first.
    pub history: Vec<String>,
    pub screen: Size,
}

impl Session {
    pub fn new(shown: Arc<Distribution>, wording: Wording, seed: u64) -> Self {
        Self {
            wording,
            wanted: shown.pool().clone(),
            cursor: Cursor::on_peak(&shown),
            shown,
            typed: false,
            question: None,
            anchor: None,
            pin: None,
            lenses: Lenses::default(),
            results: Store::default(),
            hidden: false,
            parked: None,
            playing: false,
            seed,
            notice: None,
            fixed: None,
            choices: None,
            history: Vec::new(),
            screen: Size::ZERO,
        }
    }

    /// Starts again from a page of a lesson.
    pub fn stage(&mut self, setup: &Setup) {
        let (history, screen) = (std::mem::take(&mut self.history), self.screen);
        *self = Self { history, screen, ..Self::new(setup.dice.clone(), self.wording, self.seed) };
        (self.pin, self.lenses) = (setup.pin.clone(), setup.lenses);
        self.set_hidden(setup.hidden);
        self.question = setup.question.clone();
        if let Some(sum) = setup.cursor {
            self.point_at(sum);
        }
    }

    pub fn tell(&mut self, text: String) {
        self.notice = Some(Notice { text, trouble: false });
    }

    pub fn warn(&mut self, text: String) {
        self.notice = Some(Notice { text, trouble: true });
    }

    pub fn wanted(&self) -> &Pool {
        &self.wanted
    }

    pub fn is_counting(&self) -> bool {
        self.wanted != *self.shown.pool()
    }

    /// Asks for dice that were typed. They have passed the limits.
    pub fn replace_dice(&mut self, pool: Pool) {
        self.typed = pool != *self.shown.pool();
        self.wanted = pool;
    }

    /// Changes the first term of dice. If that passes a limit, the dice stay and a line says why.
    pub fn edit_dice(&mut self, edit: impl FnOnce(&mut Group)) {
        let Some(pool) = self.wanted.edited(0, edit) else {
            let is_changed = !self.wanted.first().stages().is_empty();
            return self.warn(t!(
                self.wording,
                if is_changed { "cannot-change" } else { "sums-too-large" }
            ));
        };
        match plan(&pool) {
            Ok(_) => self.wanted = pool,
            Err(error) => self.warn(refusal::refusal(&error, self.wording)),
        }
    }

    pub fn change_count(&mut self, by: i64) {
        self.edit_dice(|group| group.count = group.count.saturating_add_signed(by));
    }

    pub fn change_faces(&mut self, by: i64) {
        match self.wanted.first().base().sides() {
            Some(sides) => self.edit_dice(|group| group.die = Die::plain((sides + by).max(1))),
            None => self.tell(t!(self.wording, "use-the-editor")),
        }
    }

    /// The work that every view needs, most urgent first.
    pub fn jobs(&self) -> Vec<Job> {
        let count = self.is_counting().then(|| Job::new(Count(self.wanted.clone())));
        count.into_iter().chain(self.asks().map(Job::new)).collect()
    }

    /// Shows the wanted dice, if their count has come.
    pub fn catch_up(&mut self) {
        match self.results.get(&Count(self.wanted.clone())).filter(|_| self.is_counting()).cloned()
        {
            None => {}
            Some(Ok(distribution)) => self.show(distribution),
            Some(Err(refused)) => {
                self.wanted = self.shown.pool().clone();
                self.warn(refused.in_words(self.wording));
            }
        }
        self.answer_at_once();
    }

    fn show(&mut self, distribution: Arc<Distribution>) {
        let old = std::mem::replace(&mut self.shown, distribution);
        // A view may want the row that is leaving: it is the one before the new one.
        self.results.insert(Done::new(Count(old.pool().clone()), Ok(old)));
        self.cursor = match (self.hidden, std::mem::take(&mut self.typed)) {
            (true, _) => Cursor::near(&self.shown, i64::MIN),
            (false, true) => Cursor::on_peak(&self.shown),
            (false, false) => self.cursor.carried_to(&self.shown),
        };
        self.anchor = None;
    }

    /// The cursor's sum.
    pub fn sum(&self) -> i64 {
        self.cursor.sum
    }

    pub fn move_cursor(&mut self, by: isize) {
        self.point_at(self.shown.step(self.sum(), by));
    }

    pub fn point_at(&mut self, sum: i64) {
        self.cursor = Cursor::near(&self.shown, sum);
        (self.anchor, self.parked) = (None, None);
    }

    /// Whether the exact answer is being kept from the class.
    pub fn is_hidden(&self) -> bool {
        self.hidden
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        self.hidden = hidden;
        // A cursor that sits on the peak would give the peak away.
        if hidden {
            self.parked =
                Some(std::mem::replace(&mut self.cursor, Cursor::near(&self.shown, i64::MIN)));
        } else if let Some(parked) = self.parked.take() {
            self.cursor = parked.carried_to(&self.shown);
        }
    }
}
