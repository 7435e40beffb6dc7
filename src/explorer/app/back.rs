//! Esc, which undoes one thing at a time. It never changes the dice outside a lesson, never reveals
//! a hidden answer there, and never quits.

use super::App;
use crate::{explorer::overlays::menu::Menu, figure::lenses::Lenses, lesson::ViewId};

/// What Esc does next. An open field or list has taken the key before it gets here.
#[derive(Clone, Copy)]
pub enum BackStep {
    DropQuestion,
    ResetViewChoices,
    ResetLenses,
    DropPin,
    GoToView(ViewId),
    RestorePage,
    /// Clickers send Esc, so leaving takes a second key.
    AskToLeaveLesson,
}

impl BackStep {
    pub fn hint(self) -> Option<&'static str> {
        match self {
            Self::DropQuestion => Some("hint-drop-question"),
            Self::ResetViewChoices | Self::ResetLenses => Some("hint-plain"),
            Self::DropPin => Some("hint-unpin"),
            Self::RestorePage => Some("hint-restore-page"),
            Self::GoToView(_) | Self::AskToLeaveLesson => None,
        }
    }
}

impl App {
    pub(super) fn back_step(&self) -> Option<BackStep> {
        let session = &self.session;
        let has_lenses = session.lenses() != Lenses::default();
        if self.tour.is_some() {
            let is_changed = self.is_page_changed();
            Some(if is_changed { BackStep::RestorePage } else { BackStep::AskToLeaveLesson })
        } else if session.question().is_some() {
            Some(BackStep::DropQuestion)
        } else if self.view().has_own_choices(session) {
            Some(BackStep::ResetViewChoices)
        } else if (has_lenses || session.has_pin()) && self.active != ViewId::Shape {
            // They are undone in the view where that can be seen.
            Some(BackStep::GoToView(ViewId::Shape))
        } else if has_lenses {
            Some(BackStep::ResetLenses)
        } else if session.has_pin() {
            Some(BackStep::DropPin)
        } else {
            (self.active != self.first_view).then_some(BackStep::GoToView(self.first_view))
        }
    }

    pub(super) fn go_back(&mut self) {
        let Some(step) = self.back_step() else { return };
        match step {
            BackStep::DropQuestion => self.session.ask(None),
            BackStep::ResetViewChoices => {
                self.views.get_mut(self.active).reset_own_choices(&mut self.session)
            }
            BackStep::ResetLenses => self.session.set_lenses(Lenses::default()),
            BackStep::DropPin => self.session.toggle_pin(),
            BackStep::GoToView(view) => self.active = view,
            BackStep::RestorePage => self.turn_page(0),
            BackStep::AskToLeaveLesson => {
                self.overlay = Some(Box::new(Menu::leaving_lesson(self.session.wording())))
            }
        }
    }
}
