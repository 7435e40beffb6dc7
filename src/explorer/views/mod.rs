//! The views. Each owns its state, its keys and its picture, and sees the rest as a [`Session`].

mod algorithm;
mod keys;
mod outcomes;
mod recurrence;
mod roll;
mod shape;
mod tally;
mod trend;

use std::time::Duration;

use ratatui::layout::Rect;

pub use self::keys::AnyView;
use self::keys::{Act, Keys, ViewChoice, choice, hide_choice, on};
use super::{
    canvas::{Canvas, Spans},
    event::AppEvent,
    jobs::Job,
    keys::Key,
    save::{
        Document,
        autosave::{FileId, Kept},
    },
    session::{Revealed, Session, Viewpoint},
};
use crate::{
    explorer::overlays::digits::NamedNumber,
    lesson::{Setup, ViewId},
};

/// The views, in the order of their tabs.
pub fn all() -> Vec<Box<dyn AnyView>> {
    vec![
        Box::new(shape::ShapeView::default()),
        Box::new(outcomes::OutcomesView::default()),
        Box::new(recurrence::RecurrenceView),
        Box::new(algorithm::AlgorithmView::default()),
        Box::new(roll::RollView::default()),
        Box::new(trend::TrendView::default()),
        Box::new(tally::TallyView::default()),
    ]
}

/// A view that the explorer opens in, with something to show. Each such view has a constructor.
pub struct Opening(pub(super) Box<dyn AnyView>);

/// The methods that take a [`Revealed`] session are not called while the answer is hidden. A view
/// is then covered, unless it has something to show in the `_while_hidden` methods.
pub trait View {
    fn id(&self) -> ViewId;

    /// The work that it wants done, most urgent first. The results come from `session.result`.
    fn jobs(&self, _session: &Revealed) -> Vec<Job> {
        Vec::new()
    }

    fn draw(&self, session: &Revealed, canvas: &mut Canvas, area: Rect);

    /// The row above the picture, in parts. Those after the first are shown if they fit.
    fn legend(&self, _session: &Revealed, _canvas: &Canvas) -> Vec<Spans> {
        Vec::new()
    }

    /// What the header says in place of the dice.
    fn heading(&self, _session: &Session) -> Option<String> {
        None
    }

    /// How its picture reads the dice, for the cursor's line and the statistics to follow.
    fn viewpoint(&self, _session: &Session) -> Viewpoint {
        Viewpoint::default()
    }

    /// Whether the cursor's sum matters here. If not, its lines make way for the picture.
    fn uses_cursor(&self, _session: &Session) -> bool {
        true
    }

    /// Whether something was chosen here that Esc can undo.
    fn has_own_choices(&self, _session: &Session) -> bool {
        false
    }

    fn reset_own_choices(&mut self, _session: &mut Session) {}

    /// Catches up with the session. It is called after every event while the view is shown.
    fn sync(&mut self, _session: &mut Session) {}

    /// Starts afresh, with its settings from a page of a lesson.
    fn open_page(&mut self, _setup: &Setup) {}

    /// One frame of the animation.
    fn tick(&mut self, _session: &mut Session) {}

    /// The time between frames.
    fn pace(&self, _session: &Session) -> Duration {
        FRAME
    }

    fn scroll(&mut self, notches: isize, session: &mut Session) {
        session.move_cursor(notches);
    }

    /// A click on something that the view marked as an item, or a choice from a list of its own.
    fn pick(&mut self, _item: usize, _session: &mut Session) {}

    /// Sees each input before any key table does, and tells whether it took it.
    fn intercept(&mut self, _event: &AppEvent, _key: Option<Key>, _session: &mut Session) -> bool {
        false
    }

    /// Whether it is taking the keys as text, so that the shared ones don't apply.
    fn is_typing(&self) -> bool {
        false
    }

    /// What `s` saves.
    fn documents(&mut self, session: &Revealed) -> Vec<Document> {
        session.documents()
    }

    /// The files of real rolls that have changed since this was last called.
    fn take_changes(&mut self) -> Vec<(FileId, Document)> {
        Vec::new()
    }

    /// One of those files has been written, or could not be.
    fn note_kept(&mut self, _file: FileId, _kept: &Kept, _session: &mut Session) {}

    /// Names and digits of the numbers that it may have had to shorten.
    fn numbers(&self, _session: &Revealed) -> Vec<NamedNumber> {
        Vec::new()
    }

    /// Whether it can be shown while the exact answer is hidden.
    fn works_while_hidden(&self, _session: &Session) -> bool {
        false
    }

    fn draw_while_hidden(&self, _session: &Session, _canvas: &mut Canvas, _area: Rect) {}

    fn legend_while_hidden(&self, _session: &Session, _canvas: &Canvas) -> Vec<Spans> {
        Vec::new()
    }

    fn documents_while_hidden(&mut self, _session: &Session) -> Vec<Document> {
        Vec::new()
    }
}

/// The shortest time between two frames of an animation.
const FRAME: Duration = Duration::from_millis(33);
