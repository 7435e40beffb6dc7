//! The whole state of the explorer, and how each event changes it. Nothing here does I/O.

use std::time::Duration;

use super::{
    Options, Start,
    canvas::Target,
    event::Event,
    jobs::{Counter, Job},
    keymap::{self, Action},
    keys::{self, Binding, Key},
    overlays::{Outcome, Overlay, digits::AllDigits, field::Field, menu::Menu},
    save::Handout,
    session::Session,
    theme::Theme,
    views::{self, AnyView},
};
use crate::{
    language::t,
    lesson::{BUILT_IN, Lesson},
};

/// What the event loop must do for the app.
pub enum Effect {
    Quit,
    Suspend,
    Copy(String),
    Save(Box<Handout>),
}

/// An open lesson, and the page that it is on.
pub struct Tour {
    pub lesson: Lesson,
    pub page: usize,
}

pub struct App {
    pub session: Session,
    pub theme: Theme,
    pub views: Vec<Box<dyn AnyView>>,
    pub active: usize,
    pub overlay: Option<Box<dyn Overlay>>,
    pub tour: Option<Tour>,
}

impl App {
    pub fn new(start: Start, options: Options) -> Self {
        let (dice, lesson) = match start {
            Start::Dice(dice) => (dice, None),
            Start::Lesson(lesson) => (lesson.pages[0].setup.dice.clone(), Some(lesson)),
        };
        let session = Session::new(dice, options.wording, options.seed);
        let theme = Theme::new(options.colour);
        let mut app =
            Self { session, theme, views: views::all(), active: 0, overlay: None, tour: None };
        if let Some(lesson) = lesson {
            app.begin(lesson);
        }
        app.settle();
        app
    }

    pub fn view(&self) -> &dyn AnyView {
        &*self.views[self.active]
    }

    /// Whether the view is withheld, because it would give the hidden answer away.
    pub fn is_covered(&self) -> bool {
        self.session.is_hidden() && !self.view().works_while_hidden()
    }

    /// A counter that knows of the rows that the explorer opened with.
    pub fn counter(&self) -> Counter {
        let pages = self.tour.iter().flat_map(|tour| &tour.lesson.pages);
        let rows = pages.flat_map(|page| page.setup.pin.iter().chain([&page.setup.dice]));
        Counter::holding(rows.chain([&self.session.shown]).cloned())
    }

    fn wanted_jobs(&self) -> Vec<Job> {
        [self.session.jobs(), self.view().jobs(&self.session)].concat()
    }

    /// What the worker should be doing.
    pub fn job(&self) -> Option<Job> {
        self.wanted_jobs().into_iter().find(|job| !self.session.results.has(job))
    }

    /// The time between ticks, while something plays.
    pub fn pace(&self) -> Option<Duration> {
        self.session.playing.then(|| self.view().pace(&self.session))
    }

    pub fn view_keys(&self) -> Vec<Binding<()>> {
        if self.is_covered() { Vec::new() } else { self.view().keys(&self.session) }
    }

    /// The shared keys, less any that the view has taken for itself.
    pub fn shared_keys(&self) -> Vec<Binding<Action>> {
        let names: Vec<_> = self.views.iter().map(|view| view.id().name()).collect();
        let mut table = keymap::table(&names, self.tour.is_some());
        let own = self.view_keys();
        table.retain(|shared| !own.iter().any(|own| own.keys.contains(&shared.keys[0])));
        table
    }

    fn all_keys(&self) -> Vec<Binding<()>> {
        self.view_keys().into_iter().chain(keys::described(self.shared_keys())).collect()
    }

    pub fn update(&mut self, event: Event) -> Option<Effect> {
        let effect = match event {
            Event::Tick if self.session.playing => {
                self.views[self.active].tick(&mut self.session);
                None
            }
            Event::Tick => None,
            Event::Resized(size) => {
                self.session.screen = size;
                None
            }
            Event::Done(done) => {
                self.session.results.insert(done);
                None
            }
            Event::Saved(result) => {
                match result {
                    Ok(text) => self.session.tell(text),
                    Err(text) => self.session.warn(text),
                }
                None
            }
            input => self.input(input),
        };
        self.settle();
        effect
    }

    fn settle(&mut self) {
        self.session.catch_up();
        self.views[self.active].sync(&mut self.session);
        let wanted = self.wanted_jobs();
        self.session.results.keep(&wanted);
    }

    fn input(&mut self, event: Event) -> Option<Effect> {
        self.session.notice = None;
        let key = match event {
            Event::Key(event) => Key::of(event),
            Event::Click(Target::Key(key)) => Some(key),
            _ => None,
        };
        // Any key stops an animation. The one that starts it does nothing more.
        if std::mem::take(&mut self.session.playing) && key == Some(views::PLAY) {
            return None;
        }
        if let Some(overlay) =
            self.overlay.as_mut().filter(|_| !key.is_some_and(|key| keymap::ALWAYS.contains(&key)))
        {
            let outcome = overlay.handle(&event, key, &mut self.session);
            return self.conclude(outcome);
        }
        match event {
            Event::Paste(text) => self.overlay = Some(Box::new(Field::dice(&text))),
            Event::Click(Target::Sum(sum)) => self.session.point_at(sum),
            Event::Click(Target::Item(item)) => self.views[self.active].pick(item),
            Event::Wheel(notches) => self.views[self.active].scroll(notches, &mut self.session),
            _ => return self.press(key?),
        }
        None
    }

    fn conclude(&mut self, outcome: Outcome) -> Option<Effect> {
        match outcome {
            Outcome::Stay => {}
            Outcome::Close => self.overlay = None,
            Outcome::Copy(text) => return Some(Effect::Copy(text)),
            Outcome::Press(key) => {
                self.overlay = None;
                return self.press(key);
            }
            Outcome::OpenLesson(index) => {
                self.overlay = None;
                match BUILT_IN[index].open() {
                    Ok(lesson) => self.begin(lesson),
                    Err(error) => self
                        .session
                        .warn(error.describe(BUILT_IN[index].name, self.session.wording).remove(0)),
                }
            }
        }
        None
    }

    fn press(&mut self, key: Key) -> Option<Effect> {
        if !self.is_covered() && self.views[self.active].press(key, &mut self.session) {
            return None;
        }
        let action = keys::find(self.shared_keys(), key)?;
        let session = &mut self.session;
        match action {
            Action::Dice(by) => session.change_count(by),
            Action::Faces(by) => session.change_faces(by),
            Action::Cursor(by) => session.move_cursor(by),
            Action::Select(by) => session.select(by),
            Action::TypeDice => self.overlay = Some(Box::new(Field::dice(""))),
            Action::Ask => self.overlay = Some(Box::new(Field::question())),
            Action::View(index) => self.active = index,
            Action::NextView(by) => {
                self.active =
                    (self.active as isize + by).rem_euclid(self.views.len() as isize) as usize
            }
            Action::Page(by) => self.turn(by),
            Action::AllDigits | Action::Save if session.is_hidden() => {
                session.tell(t!(session.wording, "reveal-first"))
            }
            Action::AllDigits => {
                self.overlay = Some(Box::new(AllDigits::new(&self.session, self.view())))
            }
            Action::Save => return Some(self.save()),
            Action::Hide => session.set_hidden(!session.is_hidden()),
            Action::Lessons => self.overlay = Some(Box::new(Menu::lessons(session.wording))),
            Action::Language => session.wording.language = session.wording.language.next(),
            Action::Close => self.close(),
            Action::Help => {
                self.overlay = Some(Box::new(Menu::help(self.all_keys(), self.session.wording)))
            }
            Action::Suspend => return Some(Effect::Suspend),
            Action::Quit => return Some(Effect::Quit),
        }
        None
    }

    /// Drops the question, or else leaves the lesson.
    fn close(&mut self) {
        match self.session.question {
            Some(_) => self.session.ask(None),
            None => self.tour = None,
        }
    }

    fn save(&mut self) -> Effect {
        self.session.tell(t!(self.session.wording, "saving"));
        Effect::Save(Box::new(Handout::of(&self.session)))
    }

    fn begin(&mut self, lesson: Lesson) {
        self.tour = Some(Tour { lesson, page: 0 });
        self.turn(0);
    }

    fn turn(&mut self, by: isize) {
        let Some(tour) = &mut self.tour else { return };
        let Some(page) = tour.page.checked_add_signed(by) else { return };
        let Some(setup) = tour.lesson.pages.get(page).map(|page| &page.setup) else {
            return self.session.tell(t!(self.session.wording, "last-page"));
        };
        tour.page = page;
        self.session.stage(setup);
        self.views = views::all();
        self.active = self.views.iter().position(|view| view.id() == setup.view).unwrap_or(0);
        self.views.iter_mut().for_each(|view| view.stage(setup));
    }
}
