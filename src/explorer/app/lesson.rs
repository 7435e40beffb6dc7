//! Opening lessons, and turning their pages.

use std::rc::Rc;

use super::App;
use crate::{
    explorer::{
        controls::Control,
        keys::{Key, Rank},
        overlays::menu::Menu,
    },
    language::t,
    lesson::{BUILT_IN, Lesson, Page},
};

/// An open lesson.
#[derive(Clone)]
pub struct Tour {
    pub lesson: Rc<Lesson>,
    pub index: usize,
    /// Whether a page that has only text still has the screen to itself.
    is_slide: bool,
    /// Whether one of the view's own keys or choices was used since the page opened.
    was_view_used: bool,
    pub was_cursor_moved: bool,
}

impl Tour {
    pub fn page(&self) -> &Page {
        &self.lesson.pages[self.index]
    }
}

impl App {
    /// The lesson, if its page has the screen to itself.
    pub fn slide(&self) -> Option<&Tour> {
        self.tour.as_ref().filter(|tour| tour.is_slide)
    }

    /// Sets everything up as a page says.
    pub(super) fn open_page(&mut self, lesson: Rc<Lesson>, index: usize) {
        let setup = &lesson.pages[index].setup;
        self.session.open_page(setup);
        self.views.open_page(setup, &mut self.session);
        self.active = setup.view;
        // Titles do not tell lessons apart: a teacher's copy of a built-in one may keep its title.
        if let Some((first, left_at)) = &mut self.first_lesson
            && Rc::ptr_eq(first, &lesson)
        {
            *left_at = index;
        }
        let is_slide = setup.text_only;
        self.tour =
            Some(Tour { lesson, index, is_slide, was_view_used: false, was_cursor_moved: false });
    }

    /// Presentation clickers send these.
    pub(super) fn keys_for_pages(&self) -> Vec<Control> {
        let turn = |key, help, by| {
            Control::key(key, help, move |app| app.turn_page(by)).under("group-class")
        };
        let next = turn(Key::PageDown, "key-next-page", 1).hint("hint-page").rank(Rank::Page);
        let previous = turn(Key::PageUp, "key-previous-page", -1);
        if self.tour.is_some() { vec![next, previous] } else { Vec::new() }
    }

    pub(super) fn turn_page(&mut self, by: isize) {
        let Some(Tour { lesson, index, .. }) = self.tour.clone() else { return };
        match index.checked_add_signed(by) {
            None => {}
            Some(index) if index < lesson.pages.len() => self.open_page(lesson, index),
            Some(_) => self.session.tell(t!(self.session.wording(), "last-page")),
        }
    }

    /// The built-in lessons, after the one that the explorer was started with.
    pub(super) fn list_lessons(&mut self) {
        let wording = self.session.wording();
        let resumed = self.first_lesson.clone().map(|(lesson, index)| {
            let title = lesson.title.get(wording.language).into();
            let name = t!(wording, "page-of", page = index + 1, pages = lesson.pages.len());
            Control::entry(title, move |app| app.open_page(lesson.clone(), index)).named(name)
        });
        let built_in = BUILT_IN.iter().map(|built_in| {
            let open = move |app: &mut App| match built_in.open() {
                Ok(lesson) => app.open_page(Rc::new(lesson), 0),
                Err(error) => app.session.warn(error.describe(built_in.name, wording).remove(0)),
            };
            let title = built_in.title().get(wording.language).into();
            Control::entry(title, open).named(built_in.name).under(built_in.audience)
        });
        let entries = resumed.into_iter().chain(built_in).collect();
        self.open(Menu::new(t!(wording, "lessons-title"), entries));
    }

    pub(super) fn ask_to_leave_lesson(&mut self) {
        let wording = self.session.wording();
        let entries = vec![
            Control::entry(t!(wording, "lesson-stay"), |_| {}),
            Control::entry(t!(wording, "lesson-leave"), |app| app.tour = None),
        ];
        self.open(Menu::new(t!(wording, "lesson-leave-title"), entries));
    }

    /// Whether the screen may differ from the page as it opened.
    pub(super) fn is_page_changed(&self) -> bool {
        self.tour.as_ref().is_some_and(|tour| {
            let setup = &tour.page().setup;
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
