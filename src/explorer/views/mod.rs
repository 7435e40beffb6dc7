//! The views. Each owns its state, its keys and its picture, and sees the rest as a [`Session`].

mod algorithm;
mod outcomes;
mod recurrence;
mod roll;
mod shape;
mod tally;
mod trend;

use std::{any::Any, time::Duration};

use ratatui::layout::Rect;

pub use self::tally::TallyView;
use super::{
    canvas::Canvas,
    controls::{Control, choice, hide_choice, hint_only, on, undo_choice},
    event::AppEvent,
    jobs::Job,
    keys::Key,
    save::Document,
    session::{Revealed, Session},
};
use crate::{
    explorer::overlays::digits::NamedNumber,
    lesson::{Setup, ViewId},
};

/// One of each view, in the order of [`ViewId`].
pub struct Views([Box<dyn View>; 7]);

impl Views {
    pub fn new() -> Self {
        Self([
            Box::<shape::ShapeView>::default(),
            Box::<outcomes::OutcomesView>::default(),
            Box::<recurrence::RecurrenceView>::default(),
            Box::<algorithm::AlgorithmView>::default(),
            Box::<roll::RollView>::default(),
            Box::<trend::TrendView>::default(),
            Box::<TallyView>::default(),
        ])
    }

    pub fn get(&self, id: ViewId) -> &dyn View {
        &*self.0[id as usize]
    }

    pub fn get_mut(&mut self, id: ViewId) -> &mut dyn View {
        &mut *self.0[id as usize]
    }

    pub fn of_type<V: View>(&mut self) -> &mut V {
        let mut views = self.0.iter_mut().map(|view| &mut **view as &mut dyn Any);
        views.find_map(|view| view.downcast_mut()).expect("there is one of each view")
    }

    pub fn put(&mut self, opening: Opening) {
        self.0[opening.id as usize] = opening.view;
    }

    pub fn open_page(&mut self, setup: &Setup, session: &mut Session) {
        self.0.iter_mut().for_each(|view| view.open_page(setup, session));
    }
}

/// A view that the explorer opens in, with something to show. Each such view has a constructor.
pub struct Opening {
    pub(super) id: ViewId,
    view: Box<dyn View>,
}

/// While the answer is hidden a view is covered, and is asked for nothing, unless it
/// [works while hidden](View::works_while_hidden).
pub trait View: Any {
    /// What the view answers now, in the order of the help and of the menu.
    fn controls(&self, session: &Session) -> Vec<Control>;

    /// The work that it wants done, most urgent first. The results come from `session.result`.
    fn jobs(&self, _session: &Revealed) -> Vec<Job> {
        Vec::new()
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect);

    /// What the header says in place of the dice.
    fn heading(&self, _session: &Session) -> Option<String> {
        None
    }

    /// Whether the cursor's sum matters here. If not, its lines make way for the picture.
    fn uses_cursor(&self, _session: &Session) -> bool {
        true
    }

    /// What Esc does, if something was chosen here that it can undo.
    fn back(&self, _session: &Session) -> Option<Control> {
        None
    }

    /// Catches up with the session. It is called after every event while the view is shown.
    fn sync(&mut self, _session: &mut Session) {}

    /// Starts afresh, with its settings from a page of a lesson.
    fn open_page(&mut self, _setup: &Setup, _session: &mut Session) {}

    /// One frame of the animation.
    fn tick(&mut self, _session: &mut Session) {}

    /// The time between frames.
    fn pace(&self, _session: &Session) -> Duration {
        FRAME
    }

    fn scroll(&mut self, notches: isize, session: &mut Session) {
        session.move_cursor(notches);
    }

    /// Sees each input before any key does its usual work, and tells whether it took it.
    fn intercept(&mut self, _event: &AppEvent, _key: Option<Key>, _session: &mut Session) -> bool {
        false
    }

    /// Whether it is taking the keys as text, so that the shared ones don't apply.
    fn is_typing(&self) -> bool {
        false
    }

    /// A click on something that the view marked as an item.
    fn pick(&mut self, _item: usize, _session: &mut Session) {}

    /// What `s` saves.
    fn documents(&self, session: &Session) -> Vec<Document> {
        session.revealed().map_or_else(Vec::new, |session| session.documents())
    }

    /// Names and digits of the numbers that it may have had to shorten.
    fn numbers(&self, _session: &Revealed) -> Vec<NamedNumber> {
        Vec::new()
    }

    /// Whether it can be shown while the exact answer is hidden.
    fn works_while_hidden(&self, _session: &Session) -> bool {
        false
    }
}

/// The shortest time between two frames of an animation.
const FRAME: Duration = Duration::from_millis(33);
