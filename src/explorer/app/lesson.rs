//! Opening lessons, and turning their pages.

use super::App;
use crate::{
    explorer::tour::Tour,
    language::t,
    lesson::{BUILT_IN, ViewId},
    named::Named,
};

impl App {
    /// The lesson, if its page has the screen to itself.
    pub fn slide(&self) -> Option<&Tour> {
        self.tour.as_ref().filter(|tour| tour.is_slide)
    }

    pub(super) fn open_built_in(&mut self, index: usize) {
        match BUILT_IN[index].open() {
            Ok(lesson) => self.open_page(Tour::new(lesson)),
            Err(error) => {
                let mut lines = error.describe(BUILT_IN[index].name, self.session.wording());
                self.session.warn(lines.remove(0));
            }
        }
    }

    /// Sets everything up as the tour's page says.
    pub(super) fn open_page(&mut self, tour: Tour) {
        let tour = tour.untouched();
        let setup = tour.setup();
        self.session.open_page(setup);
        ViewId::ALL.iter().for_each(|&id| self.views.get_mut(id).open_page(setup));
        self.active = setup.view;
        if self.first_lesson.as_ref().is_some_and(|first| first.is_same_lesson(&tour)) {
            self.first_lesson = Some(tour.clone());
        }
        self.tour = Some(tour);
    }

    pub(super) fn turn_page(&mut self, by: isize) {
        let Some(tour) = self.tour.clone() else { return };
        match tour.page.checked_add_signed(by) {
            None => {}
            Some(page) if page < tour.lesson.pages.len() => self.open_page(Tour { page, ..tour }),
            Some(_) => self.session.tell(t!(self.session.wording(), "last-page")),
        }
    }

    /// Whether the screen may differ from the page as it opened.
    pub(super) fn is_page_changed(&self) -> bool {
        self.tour.as_ref().is_some_and(|tour| {
            let setup = tour.setup();
            tour.was_view_used
                || tour.was_cursor_moved
                || tour.is_slide != setup.text_only
                || self.active != setup.view
                || !self.session.is_as_in(setup)
        })
    }

    pub(super) fn note_view_used(&mut self) {
        self.tour.iter_mut().for_each(|tour| tour.was_view_used = true);
    }

    pub(super) fn note_cursor_moved(&mut self) {
        self.tour.iter_mut().for_each(|tour| tour.was_cursor_moved = true);
    }

    /// Doing anything with the dice closes a text-only page, so that the result is visible.
    pub(super) fn close_slide(&mut self) {
        self.tour.iter_mut().for_each(|tour| tour.is_slide = false);
    }
}
