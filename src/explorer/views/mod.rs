//! The views. Each owns its state, its keys and its picture, and sees the rest as a [`Session`].

mod algorithm;
mod controls;
mod outcomes;
mod recurrence;
mod roll;
mod shape;
mod tally;
mod trend;

use std::time::Duration;

use ratatui::layout::Rect;

use self::controls::{Control, Controls, choice, hide_choice, hint_only, on};
pub use self::{controls::AnyView, tally::TallyView};
use super::{
    canvas::{Canvas, Spans},
    jobs::Job,
    save::Document,
    session::{Revealed, Session, Viewpoint},
};
use crate::{
    explorer::overlays::digits::NamedNumber,
    lesson::{Setup, ViewId},
};

#[derive(Default)]
pub struct Views {
    shape: shape::ShapeView,
    outcomes: outcomes::OutcomesView,
    recurrence: recurrence::RecurrenceView,
    algorithm: algorithm::AlgorithmView,
    roll: roll::RollView,
    trend: trend::TrendView,
    /// The app knows this one by its type, because it alone takes typing and keeps files.
    pub tally: TallyView,
}

impl Views {
    pub fn get(&self, id: ViewId) -> &dyn AnyView {
        match id {
            ViewId::Shape => &self.shape,
            ViewId::Outcomes => &self.outcomes,
            ViewId::Recurrence => &self.recurrence,
            ViewId::Algorithm => &self.algorithm,
            ViewId::Roll => &self.roll,
            ViewId::Trend => &self.trend,
            ViewId::Tally => &self.tally,
        }
    }

    pub fn get_mut(&mut self, id: ViewId) -> &mut dyn AnyView {
        match id {
            ViewId::Shape => &mut self.shape,
            ViewId::Outcomes => &mut self.outcomes,
            ViewId::Recurrence => &mut self.recurrence,
            ViewId::Algorithm => &mut self.algorithm,
            ViewId::Roll => &mut self.roll,
            ViewId::Trend => &mut self.trend,
            ViewId::Tally => &mut self.tally,
        }
    }
}

/// A view that the explorer opens in, with something to show. Each such view has a constructor.
pub struct Opening {
    pub(super) view: ViewId,
    pub(super) views: Box<Views>,
}

/// While the answer is hidden a view is covered, and is asked for nothing, unless it
/// [works while hidden](View::works_while_hidden).
pub trait View {
    /// The work that it wants done, most urgent first. The results come from `session.result`.
    fn jobs(&self, _session: &Revealed) -> Vec<Job> {
        Vec::new()
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect);

    /// What follows the legend of its figures, in the row above them. A part is shown if it fits.
    fn legend(&self, _session: &Session, _canvas: &Canvas) -> Vec<Spans> {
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
