//! The whole state of the explorer, and how each event changes it. Nothing here does I/O.

mod back;
mod input;
mod lesson;

use std::time::Duration;

use self::input::RecentDigits;
use super::{
    Opening, Options, Start,
    event::AppEvent,
    jobs::{Counter, Job, Lookahead},
    overlays::{AfterOverlay, Overlay, menu::Menu},
    save::{Document, autosave::Change, open::OpenRequest},
    session::{Choice, Choices, Session},
    theme::Colours,
    tour::Tour,
    views::{AnyView, Views},
};
use crate::{
    language::{Wording, t},
    lesson::{Lesson, ViewId},
    number,
};

/// A file of more bytes than this is saved only if the user says so again.
const LARGE_FILE: u64 = 30_000_000;

/// What the event loop must do for the app.
pub enum Effect {
    Quit,
    Suspend,
    Copy(String),
    Save(Vec<Document>),
}

pub struct App {
    pub session: Session,
    pub colours: Colours,
    pub views: Views,
    pub active: ViewId,
    pub overlay: Option<Box<dyn Overlay>>,
    pub tour: Option<Tour>,
    /// The lesson that the explorer was started with, at the page where it was left.
    first_lesson: Option<Tour>,
    /// The view that the explorer opened in, which Esc leads back to.
    first_view: ViewId,
    recent_digits: Option<RecentDigits>,
    /// While an entry of the open menu is being tried, the entry that takes it back.
    undo_preview: Option<usize>,
    /// The percentage of a save that is done, while it runs.
    pub saving: Option<u64>,
    lookahead: Lookahead,
    /// The count that is likely to be wanted next.
    guess: Option<Job>,
}

impl App {
    pub fn new(start: Start, options: Options, colours: Colours) -> Self {
        let dice = match &start {
            Start::Dice(dice) | Start::In(dice, _) => dice.clone(),
            Start::Lesson(lesson) | Start::LessonWith(lesson, _) => {
                lesson.pages[0].setup.dice.clone()
            }
        };
        let mut app = Self {
            session: Session::new(dice, options.wording, options.seed),
            colours,
            views: Views::default(),
            active: ViewId::default(),
            overlay: None,
            tour: None,
            first_lesson: None,
            first_view: ViewId::default(),
            recent_digits: None,
            undo_preview: None,
            saving: None,
            lookahead: Lookahead::default(),
            guess: None,
        };
        match start {
            Start::Dice(_) => {}
            Start::In(_, Opening { view, views }) => {
                (app.views, app.active, app.first_view) = (*views, view, view);
            }
            Start::Lesson(lesson) => app.start_lesson(lesson),
            Start::LessonWith(lesson, opening) => {
                app.views = *opening.views;
                app.start_lesson(lesson);
            }
        }
        app.settle();
        app
    }

    fn start_lesson(&mut self, lesson: Lesson) {
        let tour = Tour::new(lesson);
        self.first_lesson = Some(tour.clone());
        self.open_page(tour);
    }

    pub fn view(&self) -> &dyn AnyView {
        self.views.get(self.active)
    }

    /// Whether the view is withheld: behind a slide, or because it would give the answer away.
    pub fn is_covered(&self) -> bool {
        self.slide().is_some()
            || self.session.revealed().is_none() && !self.view().works_while_hidden(&self.session)
    }

    /// A counter that knows of the rows that the explorer opened with.
    pub fn counter(&self) -> Counter {
        let pages = self.tour.iter().flat_map(|tour| &tour.lesson.pages);
        let rows = pages.flat_map(|page| page.setup.pin.iter().chain([&page.setup.dice]));
        Counter::holding(rows.chain([self.session.dice_to_roll()]).cloned())
    }

    fn wanted_jobs(&self) -> Vec<Job> {
        let revealed = self.session.revealed().filter(|_| !self.is_covered());
        let own = revealed.map_or_else(Vec::new, |session| self.view().jobs(&session));
        [self.session.jobs(), own].concat()
    }

    /// What the worker should be doing.
    pub fn job(&self) -> Option<Job> {
        self.wanted_jobs().into_iter().find(|job| !self.session.has_result(job))
    }

    /// What the worker may do when there is no [`job`](Self::job). Nobody is waiting for it.
    pub fn idle_job(&self) -> Option<Job> {
        self.guess.clone().filter(|job| !self.session.has_result(job))
    }

    /// The time between ticks, while something plays.
    pub fn pace(&self) -> Option<Duration> {
        self.session.is_playing().then(|| self.view().pace(&self.session))
    }

    /// The files of real rolls that are to be written, because they have changed.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.views.tally.take_changes()
    }

    /// What is to be read from the disk.
    pub fn take_request(&mut self) -> Option<OpenRequest> {
        self.views.tally.take_request()
    }

    pub fn update(&mut self, event: AppEvent) -> Option<Effect> {
        let mut effect = None;
        match event {
            AppEvent::Tick if self.session.is_playing() => {
                self.views.get_mut(self.active).tick(&mut self.session)
            }
            AppEvent::Tick => {}
            AppEvent::Resized(size) => self.session.resize(size),
            AppEvent::Done(done) => self.session.add_result(done),
            AppEvent::Saving(percent) => self.saving = Some(percent),
            AppEvent::Saved(result) => {
                self.saving = None;
                match result {
                    Ok(text) => self.session.tell(text),
                    Err(text) => self.session.warn(text),
                }
            }
            AppEvent::Autosaved(file, kept) => {
                self.views.tally.note_kept(file, &kept, &mut self.session)
            }
            // A list of files would mean something else in another view.
            AppEvent::Opened(_) if self.active != ViewId::Tally => {}
            AppEvent::Opened(opened) => self.views.tally.note_opened(opened, &mut self.session),
            input => effect = self.input(input),
        }
        self.settle();
        effect
    }

    /// Brings the session and the view up to date after an event.
    fn settle(&mut self) {
        self.session.catch_up();
        self.views.get_mut(self.active).sync(&mut self.session);
        if let Some(choices) = self.session.take_offer() {
            self.overlay =
                Some(Box::new(Menu::of(choices, AfterOverlay::Pick, self.session.wording())));
        }
        self.lookahead.follow(self.session.pool());
        let mut wanted = self.wanted_jobs();
        // A wrong guess gives up its memory to the dice that were asked for.
        let guess = self.lookahead.job(self.session.pool(), &wanted);
        self.guess = guess.filter(|_| !self.session.is_counting());
        wanted.extend(self.guess.clone());
        self.session.keep_results(&wanted);
    }

    /// `large_files` is None until the user has said whether to save those too.
    fn save(&mut self, large_files: Option<bool>) -> Option<Effect> {
        let wording = self.session.wording();
        if self.saving.is_some() {
            self.session.tell(t!(wording, "still-saving"));
            return None;
        }
        // `--ascii` is about this terminal, so the files keep their proper characters.
        self.session.set_wording(Wording { ascii: false, ..wording });
        let mut documents =
            if self.is_covered() { Vec::new() } else { self.view().documents(&self.session) };
        self.session.set_wording(wording);
        let Some(largest) = documents.iter().map(Document::bytes).max() else {
            let why =
                if self.session.revealed().is_some() { "nothing-to-save" } else { "reveal-first" };
            self.session.tell(t!(wording, why));
            return None;
        };
        if largest > LARGE_FILE && large_files.is_none() {
            let title = t!(wording, "large-table", size = number::grouped(largest / 1_000_000));
            let entries = ["save-chart-only", "save-both"].map(|id| Choice::new(t!(wording, id)));
            let choices = Choices { title, entries: entries.into(), selected: 0 };
            let outcome = |choice| AfterOverlay::Save { large_files: choice == 1 };
            self.overlay = Some(Box::new(Menu::of(choices, outcome, wording)));
            return None;
        }
        documents.retain(|document| large_files != Some(false) || document.bytes() <= LARGE_FILE);
        self.saving = Some(0);
        Some(Effect::Save(documents))
    }
}
