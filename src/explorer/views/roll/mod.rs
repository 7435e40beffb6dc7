//! The Roll view: rolls piling up in front of the exact chances. They are simulated, or a class's
//! own, and the two are never mixed.

mod class;
mod entry;
mod faces;
mod gallery;
mod keys;
mod mystery;
mod picture;
mod record;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;

use std::{sync::Arc, time::Duration};

use ratatui::layout::Rect;

use self::{entry::Entry, mystery::Mystery, record::Record, trial::Trial, verdict::FitTest};
use super::{FRAME, Opening, View};
use crate::{
    dice::Pool,
    distribution::Distribution,
    explorer::{
        canvas::{Canvas, Spans},
        event::AppEvent,
        jobs::{Done, Job},
        keys::Key,
        save::Document,
        session::{Revealed, Session},
    },
    language::{Wording, t, text},
    lesson::{Setup, ViewId},
    tally::{Group, Tallies, Tally, fit::Fit, read::Tallied},
};

/// Running starts one roll at a time, slowly enough to watch the dice.
const OPENING: (u64, Duration) = (12, Duration::from_millis(250));
const PER_GROUP: Duration = Duration::from_millis(900);
/// With so few sums the χ² curve takes microseconds, and should not lag a frame behind the bars.
const FEW_SUMS: usize = 200;
/// The items from here up are groups. Those below are the readings of a paste.
const FIRST_GROUP: usize = 16;

/// Whose rolls are shown.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Source {
    #[default]
    Simulated,
    Mystery,
    Class,
    /// Real rolls that a lesson brings, which can't be changed.
    Lesson,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Focus {
    #[default]
    Together,
    Group(usize),
    /// Every group, beside the first few added up.
    Gallery {
        added: usize,
    },
}

#[derive(Default)]
pub struct RollView {
    /// What was last asked for. See [`source`](Self::source).
    wanted: Source,
    focus: Focus,
    /// What the bars show.
    tally: Arc<Tally>,
    /// The last is that of the dice on screen.
    trials: Vec<Trial>,
    mystery: Option<Mystery>,
    records: Vec<Record>,
    from_lesson: Option<(Pool, Arc<Tallies>)>,
    /// Some while rolls are being typed.
    entry: Option<Entry>,
    /// The readings of a paste, while the user chooses one.
    readings: Vec<Tallied>,
    /// A lesson's seed, in place of the session's.
    seed: Option<u64>,
    /// Rolls that were asked for and didn't fit in a frame. Playing without any runs on for ever.
    owed: u64,
    /// What a page of a lesson starts with, once the session is at hand.
    staged: (u64, Option<(Pool, bool)>),
    /// How the file that the explorer opened on was read, until it has been said.
    greeting: Option<String>,
}

impl Opening {
    pub fn tallies(dice: &Distribution, tallies: Tallies, account: String) -> Self {
        let (records, greeting) = (vec![Record::new(dice, tallies)], Some(account));
        Self(Box::new(RollView { wanted: Source::Class, records, greeting, ..RollView::default() }))
    }
}

fn group_name(groups: &[Group], index: usize, wording: Wording) -> String {
    match groups.get(index).filter(|group| !group.name.is_empty()) {
        Some(group) => text::cut(&group.name, 24, "…"),
        None => t!(wording, "group-numbered", number = index + 1),
    }
}

impl RollView {
    /// A mystery and a lesson's rolls belong to their dice, and wait while others are shown.
    fn source(&self, session: &Session) -> Source {
        let dice = match self.wanted {
            Source::Mystery => self.mystery.as_ref().map(|mystery| &mystery.fair),
            Source::Lesson => self.from_lesson.as_ref().map(|(dice, _)| dice),
            other => return other,
        };
        if dice == Some(session.pool()) { self.wanted } else { Source::Simulated }
    }

    fn turn_to(&mut self, source: Source) {
        if std::mem::replace(&mut self.wanted, source) != source {
            (self.focus, self.entry) = (Focus::Together, None);
        }
    }

    fn trial(&self, session: &Session) -> Option<&Trial> {
        match self.source(session) {
            Source::Simulated => self.trials.last(),
            Source::Mystery => self.mystery.as_ref().map(|mystery| &mystery.trial),
            Source::Class | Source::Lesson => None,
        }
    }

    fn groups(&self, session: &Session) -> &[Group] {
        let tallies = match self.source(session) {
            Source::Class => self.record(session).map(|record| &record.tallies),
            Source::Lesson => self.from_lesson.as_ref().map(|(_, tallies)| &**tallies),
            Source::Simulated | Source::Mystery => None,
        };
        tallies.map_or(&[], |tallies| &tallies.groups)
    }

    /// Goes round the groups, and all of them together.
    fn step(&mut self, by: isize, session: &Session) {
        let count = self.groups(session).len();
        let now = if let Focus::Group(index) = self.focus { index } else { count };
        let next = (now as isize + by).rem_euclid(count as isize + 1) as usize;
        self.focus = if next == count { Focus::Together } else { Focus::Group(next) };
    }

    fn test(&self, session: &Session) -> Option<FitTest> {
        let is_wanted = self.source(session) != Source::Simulated && session.revealed().is_some();
        (is_wanted && !self.tally.is_empty())
            .then(|| FitTest(session.dice_to_roll().clone(), self.tally.clone()))
    }

    /// Works out what the bars show.
    fn refresh(&mut self, session: &mut Session) {
        let count = self.groups(session).len();
        let (focus, shown) = match self.focus {
            Focus::Group(index) if index < count => (self.focus, index..index + 1),
            Focus::Gallery { added } if count > 1 => (self.focus, 0..added.min(count)),
            _ => (Focus::Together, 0..count),
        };
        let tally = match self.trial(session) {
            Some(trial) if trial.tally == *self.tally => self.tally.clone(),
            Some(trial) => trial.tally.clone().into(),
            None => Arc::new(
                self.groups(session)[shown].iter().flat_map(|g| g.tally.counts()).collect(),
            ),
        };
        (self.focus, self.tally) = (focus, tally);
        if let Some(test) = self.test(session).filter(|test| test.0.sum_count() <= FEW_SUMS)
            && let Some(fit) = Fit::by_curve(&test.0, &test.1)
        {
            session.add_result(Done::new(test, Ok(fit)));
        }
    }
}

impl View for RollView {
    fn id(&self) -> ViewId {
        ViewId::Roll
    }

    fn works_while_hidden(&self, _: &Session) -> bool {
        true
    }

    fn jobs(&self, session: &Revealed) -> Vec<Job> {
        let count = self.count_revealed(session).map(Job::new);
        count.into_iter().chain(self.test(session).map(Job::new)).collect()
    }

    fn open_page(&mut self, setup: &Setup) {
        let settings = &setup.roll;
        let mystery =
            settings.mystery.as_ref().map(|secret| (secret.pool().clone(), settings.revealed));
        let wanted = match () {
            _ if settings.class => Source::Class,
            _ if settings.tallies.is_some() => Source::Lesson,
            _ if mystery.is_some() => Source::Mystery,
            _ => Source::Simulated,
        };
        let records = std::mem::take(&mut self.records);
        *self = Self {
            wanted,
            entry: settings.class.then(Entry::for_the_class),
            from_lesson: settings
                .tallies
                .clone()
                .map(|tallies| (setup.dice.pool().clone(), tallies)),
            seed: settings.seed,
            staged: (settings.rolls, mystery),
            records,
            ..Self::default()
        };
    }

    fn sync(&mut self, session: &mut Session) {
        self.find_trial(session);
        let (rolls, mystery) = std::mem::take(&mut self.staged);
        if let Some((secret, revealed)) = mystery {
            let seed = self.seed.unwrap_or(session.seed());
            self.mystery =
                Some(Mystery { revealed, ..Mystery::new(&secret, session.pool(), seed) });
        }
        if rolls > 0 {
            self.owe(rolls, session);
        }
        if let Some(greeting) = self.greeting.take() {
            session.tell(greeting);
        }
        self.refresh(session);
    }

    fn tick(&mut self, session: &mut Session) {
        let groups = self.groups(session).len();
        match &mut self.focus {
            Focus::Gallery { added } => {
                *added = added.saturating_add(1);
                session.set_playing(*added < groups);
            }
            _ => self.roll(session),
        }
    }

    fn pace(&self, session: &Session) -> Duration {
        match self.trial(session) {
            None => PER_GROUP,
            Some(trial) if self.owed == 0 && trial.tally.rolls() < OPENING.0 => OPENING.1,
            Some(_) => FRAME,
        }
    }

    fn intercept(&mut self, event: &AppEvent, key: Option<Key>, session: &mut Session) -> bool {
        match (event, key) {
            // Pasted dice go to the field for dice, as in every view.
            (AppEvent::Paste(text), _)
                if text.contains(['d', 'D']) && text.parse::<Pool>().is_ok() =>
            {
                false
            }
            (AppEvent::Paste(text), _) => {
                self.paste(text, session);
                true
            }
            (AppEvent::Click(_), Some(Key::Char('1'..='9'))) | (_, None) => false,
            (_, Some(key)) => self.type_key(event, key, session),
        }
    }

    fn is_typing(&self) -> bool {
        self.entry.is_some()
    }

    fn pick(&mut self, item: usize, session: &mut Session) {
        if let Some(index) = item.checked_sub(FIRST_GROUP) {
            self.focus = Focus::Group(index);
        } else if let Some(reading) = std::mem::take(&mut self.readings).into_iter().nth(item) {
            self.take(reading, session);
        }
    }

    fn heading(&self, session: &Session) -> Option<String> {
        self.header(session)
    }

    fn legend(&self, session: &Revealed, canvas: &Canvas) -> Vec<Spans> {
        self.legend_parts(session, canvas)
    }

    fn draw(&self, session: &Revealed, canvas: &mut Canvas, area: Rect) {
        self.paint(session, canvas, area);
    }

    fn documents(&mut self, session: &Revealed) -> Vec<Document> {
        self.files(session)
    }

    fn legend_while_hidden(&self, session: &Session, canvas: &Canvas) -> Vec<Spans> {
        self.legend_parts(session, canvas)
    }

    fn draw_while_hidden(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        self.paint(session, canvas, area);
    }

    fn documents_while_hidden(&mut self, session: &Session) -> Vec<Document> {
        self.files(session)
    }

    fn saved(&mut self, is_written: bool) {
        self.records.iter_mut().for_each(|record| record.end_saving(is_written));
    }

    fn unsaved(&self) -> Vec<Document> {
        let block = self.entry.as_ref().map(Entry::block).filter(|block| !block.is_empty());
        let typed = block.zip(self.trials.last()).map(|(block, on_screen)| {
            Document::text(&on_screen.pool, "typed", "txt", block.to_owned())
        });
        let records = self.records.iter().filter(|record| record.is_unsaved());
        records.map(Record::document).chain(typed).collect()
    }
}
