//! What all views share: the dice, the cursor, the question, the pin and the lenses.
//!
//! A field that others depend on is private, and changes through a method that keeps them true.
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
pub use self::{asking::Asking, revealed::Revealed};
use super::{
    controls::Control,
    event::Effect,
    jobs::{Job, Store, Task, tasks::Count},
    overlays::menu::Menu,
};
use crate::{
    dice::Pool,
    distribution::Distribution,
    figure::{FixedRange, lenses::Lenses},
    language::{Wording, t},
    lesson::Setup,
};

/// A line for the user, shown until the next key.
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
}

pub struct Session {
    wording: Wording,
    /// The dice that were last asked for. They are within the limits.
    wanted: Pool,
    /// The dice on screen. They lag behind `wanted` while that is counted.
    shown: Arc<Distribution>,
    /// Whether `wanted` was typed. If so, the cursor starts on its peak.
    was_typed: bool,
    pub asking: Asking,
    pin: Option<Arc<Distribution>>,
    pub lenses: Lenses,
    /// Whether the Shape view is shown. The lenses change nothing in the others.
    pub is_seen_through_lenses: bool,
    /// Some while the axis is fixed.
    fixed: Option<FixedRange>,
    pub results: Store,
    is_hidden: bool,
    /// Where the cursor goes back to on revealing, unless it has been moved since.
    cursor_before_hiding: Option<Cursor>,
    /// Whether the view is animating.
    pub is_playing: bool,
    pub seed: u64,
    pub notice: Option<Notice>,
    /// A list that a view has offered, until the app opens it.
    pub offered: Option<Menu>,
    /// What the present event asks of the event loop.
    pub effects: Vec<Effect>,
    /// The dice that were typed, oldest first.
    pub history: Vec<String>,
    pub screen: Size,
}

impl Session {
    pub fn new(shown: Arc<Distribution>, wording: Wording, seed: u64) -> Self {
        Self {
            wording,
            wanted: shown.pool().clone(),
            asking: Asking::at(Cursor::on_peak(&shown)),
            shown,
            was_typed: false,
            pin: None,
            lenses: Lenses::default(),
            is_seen_through_lenses: false,
            fixed: None,
            results: Store::default(),
            is_hidden: false,
            cursor_before_hiding: None,
            is_playing: false,
            seed,
            notice: None,
            offered: None,
            effects: Vec::new(),
            history: Vec::new(),
            screen: Size::ZERO,
        }
    }

    /// Starts again from a page of a lesson.
    pub fn open_page(&mut self, setup: &Setup) {
        *self = Self {
            history: std::mem::take(&mut self.history),
            effects: std::mem::take(&mut self.effects),
            screen: self.screen,
            pin: setup.pin.clone(),
            lenses: setup.lenses,
            ..Self::new(setup.dice.clone(), self.wording, self.seed)
        };
        self.asking.question = setup.question.clone();
        self.set_hidden(setup.hidden);
        if let Some(sum) = setup.cursor {
            self.point_at(sum);
        }
    }

    /// Whether the dice, the question, the pin, the lenses and the hiding are as on a lesson's page.
    pub fn is_as_in(&self, setup: &Setup) -> bool {
        let pinned = |pin: &Option<Arc<Distribution>>| pin.as_ref().map(|pin| pin.pool().clone());
        self.wanted == *setup.dice.pool()
            && self.asking.question == setup.question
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

    pub fn tell(&mut self, text: String) {
        self.notice = Some(Notice { text, is_warning: false });
    }

    pub fn warn(&mut self, text: String) {
        self.notice = Some(Notice { text, is_warning: true });
    }

    /// Opens a list over the view, under the message `title`.
    pub fn offer(&mut self, title: &'static str, entries: impl Iterator<Item = Control>) {
        self.offered = Some(Menu::new(t!(self.wording(), title), entries.collect()));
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
}
