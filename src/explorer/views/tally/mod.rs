//! The Tally view: a class's real rolls in a small spreadsheet, beside their chart.

mod calls;
mod cells;
mod class;
mod entry;
mod gallery;
mod keys;
mod picture;
mod record;
mod spreadsheet;
#[cfg(test)]
mod tests;
mod totals;
mod typing;

use std::{sync::Arc, time::Duration};

use ratatui::layout::Rect;

use self::{entry::Typing, record::Record};
use super::{Opening, View, Views};
use crate::{
    dice::Pool,
    explorer::{
        canvas::{Canvas, Spans, Target},
        event::AppEvent,
        jobs::Job,
        keys::Key,
        save::{Document, autosave::FileId},
        session::{Revealed, Session},
        widgets::verdict::FitTest,
    },
    language::{Wording, t, text},
    lesson::{Setup, ViewId},
    tally::{Group, Tallies, Tally, read::Tallied},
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
    /// The readings of a paste, while the user chooses one.
    readings: Vec<Tallied>,
    /// How the file that the explorer opened with was read, until it has been said.
    greeting: Option<String>,
}

impl Opening {
    pub fn tallies(pool: &Pool, tallies: Tallies, account: String) -> Self {
        let mut view = TallyView { greeting: Some(account), ..TallyView::default() };
        let file = view.next_file();
        view.records.push(Record::new(pool, tallies, file));
        Self { view: ViewId::Tally, views: Box::new(Views { tally: view, ..Views::default() }) }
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
        FitTest::of(session, &self.shown).filter(|_| !self.is_mid_column())
    }

    /// Sees each input before any key table does, and tells whether it took it.
    pub fn intercept(&mut self, event: &AppEvent, key: Option<Key>, session: &mut Session) -> bool {
        match event {
            // Pasted dice go to the field for dice, as in every view.
            AppEvent::Paste(text) if text.contains(['d', 'D']) && text.parse::<Pool>().is_ok() => {
                return false;
            }
            AppEvent::Paste(text) => self.paste(text, session),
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

    /// Whether it is taking the keys as text, so that the shared ones don't apply.
    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    /// The files of real rolls that have changed since this was last called.
    pub fn take_changes(&mut self) -> Vec<(FileId, Document)> {
        let change = |record: &mut Record| Some((record.file, record.take_unwritten()?));
        self.records.iter_mut().filter_map(change).collect()
    }
}

impl View for TallyView {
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
    fn open_page(&mut self, setup: &Setup) {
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
        self.typing.take_if(|typing| typing.pool != *session.pool());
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
        if let Some(test) = self.test(session) {
            test.run_if_quick(session);
        }
    }

    fn tick(&mut self, session: &mut Session) {
        let groups = self.groups(session).len();
        if let Focus::SideBySide { added } = &mut self.focus {
            *added = added.saturating_add(1);
        }
        session.set_playing(matches!(self.focus, Focus::SideBySide { added } if added < groups));
    }

    fn pace(&self, _: &Session) -> Duration {
        PER_GROUP
    }

    fn pick(&mut self, item: usize, session: &mut Session) {
        if let Some(tallied) = std::mem::take(&mut self.readings).into_iter().nth(item) {
            self.add_pasted(tallied, session);
        }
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
