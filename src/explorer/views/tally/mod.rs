//! The Tally view: a class's real rolls in a small spreadsheet, beside their chart.

mod calls;
mod cells;
mod class;
mod entry;
mod gallery;
mod import;
mod keys;
mod picture;
mod record;
mod roles;
mod spreadsheet;
#[cfg(test)]
mod tests;
mod totals;
mod typing;

use std::{path::PathBuf, sync::Arc, time::Duration};

use ratatui::layout::Rect;

use self::{entry::Typing, record::Record, roles::RoleChoice};
use super::{Opening, View};
use crate::{
    dice::Pool,
    explorer::{
        canvas::{Canvas, Spans, Target},
        event::AppEvent,
        jobs::Job,
        keys::Key,
        save::{
            Document,
            autosave::Change,
            open::{Loaded, OpenRequest},
        },
        session::{Revealed, Session},
        widgets::verdict::FitTest,
    },
    language::{Wording, t, text},
    lesson::{Setup, ViewId},
    report::fit::reading,
    tally::{Group, Tallies, Tally},
};

/// The time for which each group is shown, as they are added up.
const PER_GROUP: Duration = Duration::from_millis(900);

/// Which groups the chart shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Focus {
    #[default]
    Together,
    Group(usize),
    /// Every group, beside the first few added up.
    SideBySide {
        added: usize,
    },
}

/// Real rolls that a page of a lesson brings. They can't be changed.
struct LessonRolls {
    pool: Pool,
    tallies: Arc<Tallies>,
    /// Whether the class has turned from them to its own.
    is_set_aside: bool,
}

#[derive(Default)]
pub struct TallyView {
    /// The class's rolls of each pool. None is ever let go.
    records: Vec<Record>,
    /// How many files the records have been given.
    files: usize,
    from_lesson: Option<LessonRolls>,
    focus: Focus,
    /// What the bars show.
    shown: Arc<Tally>,
    typing: Option<Typing>,
    /// Whether rolls, and not counts, were typed last.
    was_calling: bool,
    /// A paste or a file, while the user says what its columns hold.
    choosing: Option<RoleChoice>,
    request: Option<OpenRequest>,
    /// The file that the explorer opened with, until the view is first shown.
    first_file: Option<(PathBuf, Loaded)>,
    /// How that file was read, until it has been said.
    greeting: Option<String>,
}

impl Opening {
    pub fn tallies(path: PathBuf, loaded: Loaded, wording: Wording) -> Self {
        let mut view = TallyView::default();
        match loaded.result {
            Ok(tallied) => {
                view.greeting = Some(reading::account(&tallied, wording));
                view.start_from(tallied, &loaded.source, path, &loaded.dice);
            }
            Err(_) => view.first_file = Some((path, loaded)),
        }
        Self { id: ViewId::Tally, view: Box::new(view) }
    }
}

fn group_name(groups: &[Group], index: usize, wording: Wording) -> String {
    match groups.get(index).filter(|group| !group.name.is_empty()) {
        Some(group) => text::cut(&group.name, 24, "…"),
        None => t!(wording, "group-numbered", number = index + 1),
    }
}

impl TallyView {
    /// A lesson's rolls belong to their dice, and wait while others are shown.
    fn lesson_rolls(&self, session: &Session) -> Option<&Tallies> {
        let rolls = self.from_lesson.as_ref()?;
        (!rolls.is_set_aside && rolls.pool == *session.pool()).then_some(&rolls.tallies)
    }

    fn groups(&self, session: &Session) -> &[Group] {
        let own = || self.record(session).map(|record| &record.tallies);
        self.lesson_rolls(session).or_else(own).map_or(&[], |tallies| &tallies.groups)
    }

    /// Goes round the groups, and all of them together.
    fn step(&mut self, by: isize, session: &Session) {
        let count = self.groups(session).len();
        let now = if let Focus::Group(index) = self.focus { index } else { count };
        let next = (now as isize + by).rem_euclid(count as isize + 1) as usize;
        self.focus = if next == count { Focus::Together } else { Focus::Group(next) };
    }

    /// Whether a column is half typed. Any test of it would find the dice unfair.
    fn is_mid_column(&self) -> bool {
        self.cell().is_some_and(|cell| !cell.is_fresh)
    }

    fn test(&self, session: &Session) -> Option<FitTest> {
        FitTest::of(session, &self.shown)
            .filter(|_| !self.is_mid_column() && self.choosing.is_none())
    }

    /// The files of real rolls that have changed since this was last called.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.records.iter_mut().filter_map(Record::take_change).collect()
    }
}

impl View for TallyView {
    fn intercept(&mut self, event: &AppEvent, key: Option<Key>, session: &mut Session) -> bool {
        match event {
            // Pasted dice go to the field for dice, as in every view.
            AppEvent::Paste(text) if text.contains(['d', 'D']) && text.parse::<Pool>().is_ok() => {
                return false;
            }
            // One number is for the open cell or field, as if it were typed.
            AppEvent::Paste(text) if self.typing.is_some() && entry::count_in(text).is_some() => {
                self.typing.iter_mut().for_each(|typing| typing.text += text.trim());
            }
            AppEvent::Paste(text) => {
                self.commit_cell(session);
                self.paste(text, session);
            }
            AppEvent::Click(Target::Group(index)) => self.focus = Focus::Group(*index),
            AppEvent::Click(Target::Count { group, sum }) => self.click_cell(*group, *sum, session),
            // A click on another view's tab is no digit.
            AppEvent::Click(Target::Key(Key::Char('1'..='9'))) => {
                self.stop_typing(session);
                return false;
            }
            _ => return self.type_key(event, key, session),
        }
        true
    }

    fn is_typing(&self) -> bool {
        self.typing.is_some() || self.choosing.is_some()
    }

    fn works_while_hidden(&self, _: &Session) -> bool {
        true
    }

    fn uses_cursor(&self, _: &Session) -> bool {
        false
    }

    fn jobs(&self, session: &Revealed) -> Vec<Job> {
        self.test(session).map(Job::new).into_iter().collect()
    }

    fn has_own_choices(&self, _: &Session) -> bool {
        self.focus != Focus::Together
    }

    fn reset_own_choices(&mut self, _: &mut Session) {
        self.focus = Focus::Together;
    }

    /// A page for the class's own rolls is ready for one to be called out, unless its tallies have
    /// come in another way.
    fn open_page(&mut self, setup: &Setup, _: &mut Session) {
        let pool = setup.dice.pool();
        let has_rolls =
            self.records.iter().any(|record| record.pool == *pool && record.tallies.rolls() > 0);
        let is_calling = setup.roll.class && (self.was_calling || !has_rolls);
        self.typing = is_calling.then(|| Typing::calls(pool));
        self.focus = Focus::Together;
        let lesson_rolls =
            |tallies| LessonRolls { pool: pool.clone(), tallies, is_set_aside: false };
        self.from_lesson = setup.roll.tallies.clone().map(lesson_rolls);
    }

    fn sync(&mut self, session: &mut Session) {
        if let Some(greeting) = self.greeting.take() {
            session.tell(greeting);
        }
        if let Some((path, loaded)) = self.first_file.take() {
            self.import(loaded, Some(path), session);
        }
        self.typing.take_if(|typing| typing.pool != *session.pool());
        self.choosing.take_if(|choice| choice.pool != *session.pool() || self.typing.is_some());
        if let Some(choice) = &self.choosing {
            self.shown = Arc::new(choice.tally());
            return;
        }
        let groups = self.groups(session);
        let (focus, shown) = match self.focus {
            Focus::Group(index) if index < groups.len() => (self.focus, &groups[index..=index]),
            Focus::SideBySide { added } if groups.len() > 1 => {
                (self.focus, &groups[..added.min(groups.len())])
            }
            _ => (Focus::Together, groups),
        };
        self.shown = Arc::new(shown.iter().flat_map(|group| group.tally.counts()).collect());
        self.focus = focus;
    }

    fn tick(&mut self, session: &mut Session) {
        let groups = self.groups(session).len();
        if let Focus::SideBySide { added } = &mut self.focus {
            *added = added.saturating_add(1);
        }
        session.is_playing = matches!(self.focus, Focus::SideBySide { added } if added < groups);
    }

    fn pace(&self, _: &Session) -> Duration {
        PER_GROUP
    }

    fn pick(&mut self, item: usize, _: &mut Session) {
        self.choosing.iter_mut().for_each(|choice| choice.light(item));
    }

    fn legend(&self, session: &Session, _: &Canvas) -> Vec<Spans> {
        if self.choosing.is_some() { Vec::new() } else { self.legend_parts(session) }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        match &self.choosing {
            Some(choice) => choice.draw(&self.shown, session, canvas, area),
            None => self.paint(session, canvas, area),
        }
    }

    fn documents(&self, session: &Session) -> Vec<Document> {
        if self.choosing.is_some() { Vec::new() } else { self.files(session) }
    }
}
