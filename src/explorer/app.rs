//! The whole state of the explorer, and how each event changes it. Nothing here does I/O.

use std::time::Duration;

use super::{
    Opening, Options, Start,
    canvas::Target,
    event::AppEvent,
    jobs::{Counter, Job},
    keymap::{self, Action},
    keys::{self, Binding, Key},
    overlays::{AfterOverlay, Overlay, digits::AllDigits, field::TextField, menu::Menu},
    save::Document,
    session::{Choice, Choices, Session},
    theme::Colours,
    tour::Tour,
    views::{self, AnyView},
};
use crate::{
    language::{Wording, t},
    lesson::BUILT_IN,
    named::Named,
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
    pub views: Vec<Box<dyn AnyView>>,
    pub active: usize,
    pub overlay: Option<Box<dyn Overlay>>,
    pub tour: Option<Tour>,
    /// A lesson from a file, at the page where it was left.
    own_lesson: Option<Tour>,
    /// The percentage of a save that is done, while it runs.
    pub saving: Option<u64>,
}

impl App {
    pub fn new(start: Start, options: Options, colours: Colours) -> Self {
        let dice = match &start {
            Start::Dice(dice) | Start::In(dice, _) => dice.clone(),
            Start::Lesson(lesson) => lesson.pages[0].setup.dice.clone(),
        };
        let mut app = Self {
            session: Session::new(dice, options.wording, options.seed),
            colours,
            views: views::all(),
            active: 0,
            overlay: None,
            tour: None,
            own_lesson: None,
            saving: None,
        };
        match start {
            Start::Dice(_) => {}
            Start::In(_, Opening(view)) => {
                app.active =
                    app.views.iter().position(|other| other.id() == view.id()).unwrap_or(0);
                app.views[app.active] = view;
            }
            Start::Lesson(lesson) => app.open(Tour::new(lesson)),
        }
        app.settle();
        app
    }

    pub fn view(&self) -> &dyn AnyView {
        &*self.views[self.active]
    }

    /// The lesson, if its page has the screen to itself.
    pub fn slide(&self) -> Option<&Tour> {
        self.tour.as_ref().filter(|tour| tour.is_slide)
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

    /// The time between ticks, while something plays.
    pub fn pace(&self) -> Option<Duration> {
        self.session.is_playing().then(|| self.view().pace(&self.session))
    }

    /// What would be lost if the program ended now.
    pub fn unsaved(&self) -> Vec<Document> {
        self.views.iter().flat_map(|view| view.unsaved()).collect()
    }

    pub fn view_keys(&self) -> Vec<Binding<()>> {
        let own = if self.is_covered() { Vec::new() } else { self.view().keys(&self.session) };
        keys::group(self.view().id().name(), own)
    }

    /// The shared keys, less any that the view has taken for itself.
    fn shared_keys(&self) -> Vec<Binding<Action>> {
        let views: Vec<_> = self.views.iter().map(|view| view.id()).collect();
        let mut table = keymap::table(&views, self.tour.is_some());
        let own = self.view_keys();
        table.retain(|shared| !own.iter().any(|own| own.keys.contains(&shared.keys[0])));
        table
    }

    /// The keys that do something now.
    pub fn live_keys(&self) -> Vec<Binding<()>> {
        match &self.overlay {
            Some(overlay) => overlay.keys(),
            None if self.view().is_typing() => {
                let mut pages = self.shared_keys();
                pages.retain(|binding| matches!(binding.action, Action::Page(_)));
                [self.view_keys(), keys::described(pages)].concat()
            }
            None => [self.view_keys(), keys::described(self.shared_keys())].concat(),
        }
    }

    pub fn update(&mut self, event: AppEvent) -> Option<Effect> {
        let mut effect = None;
        match event {
            AppEvent::Tick if self.session.is_playing() => {
                self.views[self.active].tick(&mut self.session)
            }
            AppEvent::Tick => {}
            AppEvent::Resized(size) => self.session.resize(size),
            AppEvent::Done(done) => self.session.add_result(done),
            AppEvent::Saving(percent) => self.saving = Some(percent),
            AppEvent::Saved(result) => {
                self.saving = None;
                self.views.iter_mut().for_each(|view| view.saved(result.is_ok()));
                match result {
                    Ok(text) => self.session.tell(text),
                    Err(text) => self.session.warn(text),
                }
            }
            input => effect = self.input(input),
        }
        self.settle();
        effect
    }

    /// Brings the session and the view up to date after an event.
    fn settle(&mut self) {
        self.session.catch_up();
        self.views[self.active].sync(&mut self.session);
        if let Some(choices) = self.session.take_offer() {
            self.overlay = Some(Box::new(Menu::of(choices, AfterOverlay::Pick)));
        }
        let wanted = self.wanted_jobs();
        self.session.keep_results(&wanted);
    }

    fn input(&mut self, event: AppEvent) -> Option<Effect> {
        self.session.dismiss_notice();
        let key = match event {
            AppEvent::Key(event) => Key::of(event),
            AppEvent::Click(Target::Key(key)) => Some(key),
            _ => None,
        };
        // Any key stops an animation. Space does only that, or it would start it again.
        let was_playing = self.session.is_playing();
        self.session.set_playing(false);
        if was_playing && key == Some(views::PLAY) {
            return None;
        }
        if let Some(key) = key.filter(|key| keymap::ALWAYS.contains(key)) {
            return self.press(key);
        }
        if let Some(overlay) = &mut self.overlay {
            let outcome = overlay.handle(&event, key, &mut self.session);
            return self.conclude(outcome);
        }
        let is_covered = self.is_covered();
        let (view, session) = (&mut self.views[self.active], &mut self.session);
        match event {
            _ if !is_covered && view.intercept(&event, key, session) => {}
            AppEvent::Paste(text) => self.overlay = Some(Box::new(TextField::dice(&text))),
            AppEvent::Click(Target::Sum(sum)) => session.point_at(sum),
            AppEvent::Click(Target::Item(item)) => view.pick(item, session),
            AppEvent::Wheel(notches) => view.scroll(notches, session),
            _ => return self.press(key?),
        }
        None
    }

    fn conclude(&mut self, outcome: AfterOverlay) -> Option<Effect> {
        if !matches!(outcome, AfterOverlay::Stay | AfterOverlay::Copy(_)) {
            self.overlay = None;
        }
        match outcome {
            AfterOverlay::Stay | AfterOverlay::Close => {}
            AfterOverlay::Copy(text) => return Some(Effect::Copy(text)),
            AfterOverlay::Press(key) => return self.press(key),
            AfterOverlay::Pick(item) => self.views[self.active].pick(item, &mut self.session),
            AfterOverlay::Save { large_files } => return self.save(Some(large_files)),
            AfterOverlay::ResumeLesson => self.open(self.own_lesson.clone()?),
            AfterOverlay::OpenLesson(index) => match BUILT_IN[index].open() {
                Ok(lesson) => self.open(Tour::new(lesson)),
                Err(error) => {
                    let mut lines = error.describe(BUILT_IN[index].name, self.session.wording());
                    self.session.warn(lines.remove(0));
                }
            },
        }
        None
    }

    fn press(&mut self, key: Key) -> Option<Effect> {
        if !self.is_covered() && self.views[self.active].press(key, &mut self.session) {
            return None;
        }
        let action = keys::find(self.shared_keys(), key)?;
        let (wording, session) = (self.session.wording(), &mut self.session);
        // Changing the dice closes a text-only page, so that the change is visible.
        if let Some(tour) = self.tour.as_mut().filter(|_| action.is_about_the_dice()) {
            tour.is_slide = false;
        }
        match action {
            Action::Dice(by) => session.change_count(by),
            Action::Faces(by) => session.change_faces(by),
            Action::Cursor(by) => session.move_cursor(by),
            Action::Select(by) => session.select(by),
            Action::TypeDice => self.overlay = Some(Box::new(TextField::dice(""))),
            Action::Ask => self.overlay = Some(Box::new(TextField::question())),
            Action::View(index) => self.active = index,
            Action::NextView(by) => {
                self.active =
                    (self.active as isize + by).rem_euclid(self.views.len() as isize) as usize
            }
            Action::Page(by) => self.turn(by),
            Action::AllDigits => match session.revealed() {
                Some(session) => {
                    let numbers = self.views[self.active].numbers(&session);
                    self.overlay = Some(Box::new(AllDigits::new(&session, numbers)));
                }
                None => session.tell(t!(wording, "reveal-first")),
            },
            Action::Save => return self.save(None),
            Action::Hide => session.toggle_hidden(),
            Action::Lessons => {
                self.overlay = Some(Box::new(Menu::lessons(self.own_lesson.as_ref(), wording)))
            }
            Action::Language => {
                session.set_wording(Wording { language: wording.language.next(), ..wording })
            }
            Action::Close if session.question().is_some() => session.ask(None),
            Action::Close => self.tour = None,
            Action::Help => self.overlay = Some(Box::new(Menu::help(self.live_keys(), wording))),
            Action::Suspend => return Some(Effect::Suspend),
            Action::Quit => return Some(Effect::Quit),
        }
        None
    }

    /// `large_files` is None until the user has said whether to save those too.
    fn save(&mut self, large_files: Option<bool>) -> Option<Effect> {
        let wording = self.session.wording();
        if self.saving.is_some() {
            self.session.tell(t!(wording, "still-saving"));
            return None;
        }
        let is_covered = self.is_covered();
        let view = &mut self.views[self.active];
        // `--ascii` is about this terminal, so the files keep their proper characters.
        self.session.set_wording(Wording { ascii: false, ..wording });
        let mut documents = match self.session.revealed() {
            _ if is_covered => Vec::new(),
            Some(session) => view.documents(&session),
            None => view.documents_while_hidden(&self.session),
        };
        self.session.set_wording(wording);
        let Some(largest) = documents.iter().map(Document::bytes).max() else {
            let why =
                if self.session.revealed().is_some() { "nothing-to-save" } else { "reveal-first" };
            self.session.tell(t!(wording, why));
            return None;
        };
        if largest > LARGE_FILE && large_files.is_none() {
            let title = t!(wording, "large-table", size = number::grouped(largest / 1_000_000));
            let entries = ["save-chart-only", "save-both"]
                .map(|id| Choice { name: String::new(), words: t!(wording, id) });
            let choices = Choices { title, entries: entries.into(), selected: 0 };
            let outcome = |choice| AfterOverlay::Save { large_files: choice == 1 };
            self.overlay = Some(Box::new(Menu::of(choices, outcome)));
            return None;
        }
        documents.retain(|document| large_files != Some(false) || document.bytes() <= LARGE_FILE);
        self.saving = Some(0);
        Some(Effect::Save(documents))
    }

    fn open(&mut self, mut tour: Tour) {
        let setup = &tour.lesson.pages[tour.page].setup;
        tour.is_slide = setup.text_only;
        self.session.open_page(setup);
        self.views.iter_mut().for_each(|view| view.open_page(setup));
        self.active = self.views.iter().position(|view| view.id() == setup.view).unwrap_or(0);
        if tour.is_own() {
            self.own_lesson = Some(tour.clone());
        }
        self.tour = Some(tour);
    }

    fn turn(&mut self, by: isize) {
        let Some(tour) = self.tour.clone() else { return };
        match tour.page.checked_add_signed(by) {
            None => {}
            Some(page) if page < tour.lesson.pages.len() => self.open(Tour { page, ..tour }),
            Some(_) => self.session.tell(t!(self.session.wording(), "last-page")),
        }
    }
}
