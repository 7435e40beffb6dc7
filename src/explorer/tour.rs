//! An open lesson.

use std::rc::Rc;

use crate::{
    language::Language,
    lesson::{Lesson, Setup},
};

#[derive(Clone)]
pub struct Tour {
    pub lesson: Rc<Lesson>,
    pub page: usize,
    /// Whether a page that has only text still has the screen to itself.
    pub is_slide: bool,
    /// Whether one of the view's own keys or choices was used since the page opened.
    pub was_view_used: bool,
    pub was_cursor_moved: bool,
}

impl Tour {
    pub fn new(lesson: Lesson) -> Self {
        Self::opening(Rc::new(lesson), 0)
    }

    fn opening(lesson: Rc<Lesson>, page: usize) -> Self {
        let is_slide = lesson.pages[page].setup.text_only;
        Self { lesson, page, is_slide, was_view_used: false, was_cursor_moved: false }
    }

    /// The same page, as it opens.
    pub fn untouched(self) -> Self {
        Self::opening(self.lesson, self.page)
    }

    pub fn setup(&self) -> &Setup {
        &self.lesson.pages[self.page].setup
    }

    pub fn text(&self, language: Language) -> &str {
        self.lesson.pages[self.page].text.get(language)
    }

    /// Titles do not tell: a teacher's copy of a built-in lesson may keep its title.
    pub fn is_same_lesson(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.lesson, &other.lesson)
    }
}
