//! What all views share: the dice, the cursor, the question, the pin and the lenses.
//!
//! Every field is private, so that each change goes through a method that keeps the rest true.
//! The exact counts are reached through [`Session::revealed`], which has none to give while the
//! answer is hidden.

mod asking;
mod cursor;
mod dice;
mod picture;
mod revealed;
mod viewpoint;

use std::sync::Arc;

use ratatui::layout::Size;

use self::cursor::Cursor;
pub use self::{
    asking::Asking,
    revealed::Revealed,
    viewpoint::{RollsInPlay, Viewpoint},
};
use super::{
    jobs::{Done, Job, Store, Task, tasks::Count},
    keys::Key,
};
use crate::{
    dice::Pool,
    distribution::Distribution,
    figure::{FixedRange, lenses::Lenses},
    language::Wording,
    lesson::Setup,
    question::Question,
};

/// A line for the user, shown until the next key.
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
}

/// A list to choose from.
pub struct Choices {
    pub title: String,
    pub entries: Vec<Choice>,
    pub selected: usize,
}

#[derive(Default)]
pub struct Choice {
    /// The message that it stands under.
    pub group: Option<&'static str>,
    pub is_present: bool,
    /// A short name that stands before the words. It may be empty.
    pub name: String,
    pub words: String,
    pub shortcut: Option<Key>,
    /// None if the entry can't be tried and taken back.
    pub preview: Option<Preview>,
}

/// How an entry that was only tried is taken back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Preview {
    /// By choosing the entry of its group that was ticked.
    Alternative,
    /// By choosing it again.
    Switch,
}

impl Choice {
    pub fn new(words: String) -> Self {
        Self { words, ..Self::default() }
    }
}

pub struct Session {
    wording: Wording,
    /// The dice that were last asked for. They are within the limits.
    wanted: Pool,
    /// The dice on screen. They lag behind `wanted` while that is counted.
    shown: Arc<Distribution>,
    /// Whether `wanted` was typed. If so, the cursor starts on its peak.
    was_typed: bool,
    cursor: Cursor,
    question: Option<Question>,
    /// The sum at which a selection with Shift began.
    anchor: Option<i64>,
    pin: Option<Arc<Distribution>>,
    lenses: Lenses,
    /// Some while the axis is fixed.
    fixed: Option<FixedRange>,
    results: Store,
    is_hidden: bool,
    /// Where the cursor goes back to on revealing, unless it has been moved since.
    cursor_before_hiding: Option<Cursor>,
    /// The same for dropping the question, which may have moved the cursor.
    cursor_before_question: Option<Cursor>,
    is_playing: bool,
    seed: u64,
    notice: Option<Notice>,
    /// A list that a view has offered, until the app opens it.
    offered: Option<Choices>,
    /// The dice that were typed, oldest first.
    history: Vec<String>,
    screen: Size,
}

impl Session {
    pub fn new(shown: Arc<Distribution>, wording: Wording, seed: u64) -> Self {
        Self {
            wording,
            wanted: shown.pool().clone(),
            cursor: Cursor::on_peak(&shown),
            shown,
            was_typed: false,
            question: None,
            anchor: None,
            pin: None,
            lenses: Lenses::default(),
            fixed: None,
            results: Store::default(),
            is_hidden: false,
            cursor_before_hiding: None,
            cursor_before_question: None,
            is_playing: false,
            seed,
            notice: None,
            offered: None,
            history: Vec::new(),
            screen: Size::ZERO,
        }
    }

    /// Starts again from a page of a lesson.
    pub fn open_page(&mut self, setup: &Setup) {
        *self = Self {
            history: std::mem::take(&mut self.history),
            screen: self.screen,
            pin: setup.pin.clone(),
            lenses: setup.lenses,
            question: setup.question.clone(),
            ..Self::new(setup.dice.clone(), self.wording, self.seed)
        };
        self.set_hidden(setup.hidden);
        if let Some(sum) = setup.cursor {
            self.point_at(sum);
        }
    }

    /// Whether the dice, the question, the pin, the lenses and the hiding are as on a lesson's page.
    pub fn is_as_in(&self, setup: &Setup) -> bool {
        let pinned = |pin: &Option<Arc<Distribution>>| pin.as_ref().map(|pin| pin.pool().clone());
        self.wanted == *setup.dice.pool()
            && self.question == setup.question
            && pinned(&self.pin) == pinned(&setup.pin)
            && self.lenses == setup.lenses
            && self.is_hidden == setup.hidden
    }

    /// With the word for what the dice on screen count.
    pub fn wording(&self) -> Wording {
        self.wording.about_all(self.pools().into_iter().map(Distribution::pool))
    }

    pub fn set_wording(&mut self, wording: Wording) {
        self.wording = wording;
    }

    pub fn screen(&self) -> Size {
        self.screen
    }

    pub fn resize(&mut self, screen: Size) {
        self.screen = screen;
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn next_seed(&mut self) {
        self.seed = self.seed.wrapping_add(1);
    }

    /// Whether the view is animating.
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn set_playing(&mut self, is_playing: bool) {
        self.is_playing = is_playing;
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn tell(&mut self, text: String) {
        self.notice = Some(Notice { text, is_warning: false });
    }

    pub fn warn(&mut self, text: String) {
        self.notice = Some(Notice { text, is_warning: true });
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    /// Opens a list over the view. The entry that is chosen goes to the view's `pick`.
    pub fn offer(&mut self, choices: Choices) {
        self.offered = Some(choices);
    }

    pub fn take_offer(&mut self) -> Option<Choices> {
        self.offered.take()
    }

    /// The work that every view needs, most urgent first.
    pub fn jobs(&self) -> Vec<Job> {
        let count = self.is_counting().then(|| Job::new(Count(self.wanted.clone())));
        count.into_iter().chain(self.asks().map(Job::new)).collect()
    }

    /// None until the worker has done the task.
    pub fn result<T: Task>(&self, task: &T) -> Option<&T::Output> {
        self.results.get(task)
    }

    pub fn has_result(&self, job: &Job) -> bool {
        self.results.has(job)
    }

    pub fn add_result(&mut self, done: Done) {
        self.results.insert(done);
    }

    /// Drops every other result, which frees its memory for the next count.
    pub fn keep_results(&mut self, wanted: &[Job]) {
        self.results.keep(wanted);
    }
}
