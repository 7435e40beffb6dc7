//! The Tally view: a class's real rolls in a small spreadsheet, beside their chart.

mod cells;
mod import;
mod picture;
mod record;
mod spreadsheet;
#[cfg(test)]
mod tests;
mod typing;

use std::{sync::Arc, time::Duration};

use ratatui::layout::Rect;

use self::{
    import::RoleChoice,
    record::Record,
    typing::{Destination, Typing},
};
use super::{Control, Opening, View, choice, hide_choice, hint_only, on, undo_choice};
use crate::{
    dice::Pool,
    explorer::{
        canvas::{Canvas, Target},
        event::{AppEvent, Effect},
        jobs::Job,
        keys::{Key, Rank},
        save::{
            Document,
            autosave::{FileId, Kept},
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
    /// Every group, beside the first few added up. With `usize::MAX`, all are.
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
    from_lesson: Option<LessonRolls>,
    focus: Focus,
    /// What the bars show.
    shown: Arc<Tally>,
    typing: Option<Typing>,
    /// Whether rolls, and not counts, were typed last.
    was_calling: bool,
    /// A paste or a file, while the user says what its columns hold.
    choosing: Option<RoleChoice>,
    /// How the file that the explorer opened with was read, until it has been said.
    greeting: Option<String>,
}

impl Opening {
    pub fn tallies(loaded: Loaded, wording: Wording) -> Self {
        let mut view = TallyView::default();
        match &loaded.result {
            Ok(tallied) => {
                view.greeting = Some(reading::account(tallied, wording));
                view.records.push(Record::loaded(&tallied.tallies, &loaded));
            }
            Err(_) => view.choosing = RoleChoice::new(loaded),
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

    fn record(&self, session: &Session) -> Option<&Record> {
        self.records.iter().find(|record| record.pool == *session.pool())
    }

    /// Turns to the class's own rolls of the dice on screen.
    fn open_record(&mut self, session: &Session) -> &mut Record {
        if self.lesson_rolls(session).is_some() {
            self.from_lesson.iter_mut().for_each(|rolls| rolls.is_set_aside = true);
            self.focus = Focus::Together;
        }
        let at = self.records.iter().position(|record| record.pool == *session.pool());
        let at = at.unwrap_or_else(|| {
            self.records.push(Record::new(session.pool(), Tallies::default()));
            self.records.len() - 1
        });
        &mut self.records[at]
    }

    /// The place after the last group that has any rolls.
    fn first_free_group(&self, session: &Session) -> usize {
        let last_used = self.groups(session).iter().rposition(|group| !group.tally.is_empty());
        last_used.map_or(0, |last| last + 1)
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

    pub fn note_kept(&mut self, file: FileId, kept: &Kept, session: &mut Session) {
        if let Some(record) = self.records.iter_mut().find(|record| record.file == file) {
            record.note_kept(kept, session);
        }
    }

    fn group_controls(&self, session: &Session) -> [Control; 6] {
        let step = |by| move |view: &mut Self, session: &mut Session| view.step(by, session);
        let (now, words) = (self.focus, |id| t!(session.wording(), id));
        let show = |id, focus| choice(words(id), move |view: &mut Self, _| view.focus = focus);
        let one = if let Focus::Group(_) = now { now } else { Focus::Group(0) };
        let toggle = |view: &mut Self, _: &mut Session| match view.focus {
            Focus::SideBySide { .. } => view.focus = Focus::Together,
            _ => view.focus = Focus::SideBySide { added: usize::MAX },
        };
        let add_up = |view: &mut Self, session: &mut Session| {
            (view.focus, session.is_playing) = (Focus::SideBySide { added: 1 }, true);
        };
        [
            on(Key::Char('['), "key-other-group", "hint-group", step(-1)).rank(Rank::First),
            on(Key::Char(']'), "key-other-group", "hint-group", step(1)),
            show("choice-together", Focus::Together).alternative(now == Focus::Together),
            show("choice-one-by-one", one).alternative(now == one),
            choice(words("choice-side-by-side"), toggle)
                .alternative(matches!(now, Focus::SideBySide { .. }))
                .shortcut(Key::Char('%')),
            on(Key::Char(' '), "key-add-up", "hint-add-up", add_up)
                .rank(Rank::Typing)
                .listed(session),
        ]
    }
}

impl View for TallyView {
    fn controls(&self, session: &Session) -> Vec<Control> {
        if let Some(choice) = &self.choosing {
            return choice.controls();
        }
        let (words, groups) = (|id| t!(session.wording(), id), self.groups(session).len());
        let is_own = self.lesson_rolls(session).is_none() && self.record(session).is_some();
        let undo = on(Key::Backspace, "key-undo", "hint-undo", Self::undo);
        let done =
            on(Key::Esc, "key-stop-typing", "hint-stop-typing", Self::stop_typing).rank(Rank::Exit);
        let counts = on(Key::Char('e'), "key-type-counts", "hint-type-counts", Self::type_counts);
        let mut controls = match self.typing.as_ref().map(|typing| &typing.into) {
            Some(Destination::Block(_)) => return vec![hint_only(Key::Enter, "hint-read-block")],
            Some(Destination::Cell(_)) => {
                let on = [(Key::Enter, "hint-next-sum"), (Key::Tab, "hint-next-group")];
                let arrows =
                    [Key::Up, Key::Down, Key::Left, Key::Right].map(|it| (it, "hint-cell"));
                let hints = on.into_iter().chain(arrows).map(|(key, hint)| hint_only(key, hint));
                return hints.chain([undo, done]).collect();
            }
            Some(Destination::Calls { .. }) => {
                vec![hint_only(Key::Enter, "hint-add-roll"), counts, undo, done]
            }
            None => {
                let calls =
                    on(Key::Char('r'), "key-call-rolls", "hint-call-rolls", Self::start_calling);
                let calls = calls.rank(if groups > 1 { Rank::Typing } else { Rank::Own });
                let entries = [counts, calls].map(|key| key.listed(session));
                entries.into_iter().chain(is_own.then(|| undo.rank(Rank::Next))).collect()
            }
        };
        let open = |_: &mut Self, session: &mut Session| {
            session.effects.push(Effect::Open(OpenRequest::Folder(".".into())))
        };
        let clear =
            |view: &mut Self, session: &mut Session| view.open_record(session).clear(session);
        controls.extend([
            choice(words("key-open-file"), open).shortcut(Key::Char('o')),
            choice(words("choice-new-group"), Self::add_group).shortcut(Key::Char(';')),
        ]);
        if is_own && groups > 0 {
            controls.push(choice(words("choice-next-class"), clear).shortcut(Key::Char('c')));
        }
        controls.push(hide_choice(session));
        if groups > 1 {
            controls.extend(self.group_controls(session).map(|it| it.under("group-groups")));
        }
        controls
    }

    fn intercept(&mut self, event: &AppEvent, key: Option<Key>, session: &mut Session) -> bool {
        match event {
            // Pasted dice go to the field for dice, as in every view.
            AppEvent::Paste(text) if text.contains(['d', 'D']) && text.parse::<Pool>().is_ok() => {
                return false;
            }
            // One number is for the open cell or field, as if it were typed.
            AppEvent::Paste(text) if self.typing.is_some() && typing::count_in(text).is_some() => {
                self.typing.iter_mut().for_each(|typing| typing.text += text.trim());
            }
            AppEvent::Paste(text) => {
                self.commit_cell(session);
                self.paste(text.clone(), session);
            }
            AppEvent::Click(Target::Group(index)) => self.focus = Focus::Group(*index),
            AppEvent::Click(Target::Count { group, sum }) => {
                self.commit_cell(session);
                if self.lesson_rolls(session).is_none() {
                    self.open_column(*group, session);
                }
                session.point_at(*sum);
            }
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

    fn back(&self, _: &Session) -> Option<Control> {
        (self.focus != Focus::Together)
            .then(|| undo_choice(|it: &mut Self| it.focus = Focus::Together))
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
        self.typing.take_if(|typing| typing.pool != *session.pool());
        self.choosing
            .take_if(|it| it.loaded.dice.pool() != session.pool() || self.typing.is_some());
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

    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        match &self.choosing {
            Some(choice) => choice.draw(session, canvas, area),
            None => self.draw_rolls(session, canvas, area),
        }
    }

    fn documents(&self, session: &Session) -> Vec<Document> {
        let has_rolls = self.choosing.is_none() && !self.shown.is_empty();
        if has_rolls { self.files(session) } else { Vec::new() }
    }
}
