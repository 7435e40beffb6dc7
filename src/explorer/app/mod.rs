//! The whole state of the explorer, and how each event changes it. Nothing here does I/O.

mod input;
mod keys;
mod lesson;

use std::{rc::Rc, time::Duration};

use self::input::RecentDigits;
pub use self::lesson::Tour;
use super::{
    Options, Start,
    controls::Control,
    event::{AppEvent, Effect},
    jobs::{Counter, Job, Lookahead},
    overlays::{Overlay, menu::Menu},
    save::Document,
    session::Session,
    theme::Colours,
    views::{TallyView, View, Views},
};
use crate::{
    language::{Wording, t},
    lesson::{Lesson, ViewId},
    number,
};

/// A file of more bytes than this is saved only if the user says so again.
const LARGE_FILE: u64 = 30_000_000;

pub struct App {
    pub session: Session,
    pub colours: Colours,
    pub views: Views,
    pub active: ViewId,
    pub overlay: Option<Box<dyn Overlay>>,
    pub tour: Option<Tour>,
    /// The lesson that the explorer was started with, at the page where it was left.
    first_lesson: Option<(Rc<Lesson>, usize)>,
    /// The view that the explorer opened in, which Esc leads back to.
    first_view: ViewId,
    recent_digits: Option<RecentDigits>,
    /// The percentage of a save that is done, while it runs.
    pub saving: Option<u64>,
    lookahead: Lookahead,
    /// The count that is likely to be wanted next.
    guess: Option<Job>,
}

impl App {
    pub fn new(start: Start, options: Options, colours: Colours) -> Self {
        let (dice, lesson, opening) = match start {
            Start::Dice(dice) => (dice, None, None),
            Start::In(dice, opening) => (dice, None, Some(opening)),
            Start::Lesson(lesson) => (lesson.pages[0].setup.dice.clone(), Some(lesson), None),
            Start::LessonWith(lesson, opening) => {
                (lesson.pages[0].setup.dice.clone(), Some(lesson), Some(opening))
            }
        };
        let mut app = Self {
            session: Session::new(dice, options.wording, options.seed),
            colours,
            views: Views::new(),
            active: ViewId::default(),
            overlay: None,
            tour: None,
            first_lesson: None,
            first_view: ViewId::default(),
            recent_digits: None,
            saving: None,
            lookahead: Lookahead::default(),
            guess: None,
        };
        if let Some(opening) = opening {
            if lesson.is_none() {
                (app.active, app.first_view) = (opening.id, opening.id);
            }
            app.views.put(opening);
        }
        if let Some(lesson) = lesson.map(Rc::new) {
            app.first_lesson = Some((lesson.clone(), 0));
            app.open_page(lesson, 0);
        }
        app.settle();
        app
    }

    pub fn view(&self) -> &dyn View {
        self.views.get(self.active)
    }

    fn open(&mut self, overlay: impl Overlay + 'static) {
        self.overlay = Some(Box::new(overlay));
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
        self.wanted_jobs().into_iter().find(|job| !self.session.results.has(job))
    }

    /// What the worker may do when there is no [`job`](Self::job). Nobody is waiting for it.
    pub fn idle_job(&self) -> Option<Job> {
        self.guess.clone().filter(|job| !self.session.results.has(job))
    }

    /// The time between ticks, while something plays.
    pub fn pace(&self) -> Option<Duration> {
        self.session.is_playing.then(|| self.view().pace(&self.session))
    }

    pub fn update(&mut self, event: AppEvent) -> Vec<Effect> {
        match event {
            AppEvent::Tick if self.session.is_playing => {
                self.views.get_mut(self.active).tick(&mut self.session)
            }
            AppEvent::Tick => {}
            AppEvent::Resized(size) => self.session.screen = size,
            AppEvent::Done(done) => self.session.results.insert(done),
            AppEvent::Saving(percent) => self.saving = Some(percent),
            AppEvent::Saved(result) => {
                self.saving = None;
                match result {
                    Ok(text) => self.session.tell(text),
                    Err(text) => self.session.warn(text),
                }
            }
            AppEvent::Autosaved(file, kept) => {
                self.views.of_type::<TallyView>().note_kept(file, &kept, &mut self.session)
            }
            // A list of files would mean something else in another view.
            AppEvent::Opened(_) if self.active != ViewId::Tally => {}
            AppEvent::Opened(opened) => {
                self.views.of_type::<TallyView>().note_opened(opened, &mut self.session)
            }
            input => self.input(input),
        }
        self.settle();
        std::mem::take(&mut self.session.effects)
    }

    /// Brings the session and the view up to date after an event.
    fn settle(&mut self) {
        self.session.is_seen_through_lenses = self.active == ViewId::Shape;
        self.session.catch_up();
        self.views.get_mut(self.active).sync(&mut self.session);
        if let Some(menu) = self.session.offered.take() {
            self.open(menu);
        }
        self.lookahead.follow(self.session.pool());
        let mut wanted = self.wanted_jobs();
        self.session.results.do_quick(&wanted);
        // A wrong guess gives up its memory to the dice that were asked for.
        let guess = self.lookahead.job(self.session.pool(), &wanted);
        self.guess = guess.filter(|_| !self.session.is_counting());
        wanted.extend(self.guess.clone());
        self.session.results.keep(&wanted);
    }

    fn save(&mut self) {
        let wording = self.session.wording();
        if self.saving.is_some() {
            return self.session.tell(t!(wording, "still-saving"));
        }
        // `--ascii` is about this terminal, so the files keep their proper characters.
        self.session.set_wording(Wording { ascii: false, ..wording });
        let all = if self.is_covered() { Vec::new() } else { self.view().documents(&self.session) };
        self.session.set_wording(wording);
        match all.iter().map(Document::bytes).max() {
            None if self.session.revealed().is_none() => {
                self.session.tell(t!(wording, "reveal-first"))
            }
            None => self.session.tell(t!(wording, "nothing-to-save")),
            Some(..=LARGE_FILE) => self.start_saving(all),
            Some(largest) => {
                let small = all.iter().filter(|it| it.bytes() <= LARGE_FILE).cloned().collect();
                let entry = |id, documents: Vec<Document>| {
                    Control::entry(t!(wording, id), move |app| app.start_saving(documents.clone()))
                };
                let title = t!(wording, "large-table", size = number::grouped(largest / 1_000_000));
                self.open(Menu::new(
                    title,
                    vec![entry("save-chart-only", small), entry("save-both", all)],
                ));
            }
        }
    }

    fn start_saving(&mut self, documents: Vec<Document>) {
        self.saving = Some(0);
        self.session.effects.push(Effect::Save(documents));
    }
}
