//! An open lesson.

use std::rc::Rc;

use crate::{
    language::Language,
    lesson::{BUILT_IN, Lesson},
};

#[derive(Clone)]
pub struct Tour {
    pub lesson: Rc<Lesson>,
    pub page: usize,
    /// Whether a page that has only text still has the screen to itself.
    pub is_slide: bool,
}

impl Tour {
    pub fn new(lesson: Lesson) -> Self {
        Self { lesson: Rc::new(lesson), page: 0, is_slide: false }
    }

    pub fn text(&self, language: Language) -> &str {
        self.lesson.pages[self.page].text.get(language)
    }

    /// Whether it came from a teacher's file, and so can't be opened again by its name.
    pub fn is_own(&self) -> bool {
        !BUILT_IN.iter().any(|built_in| built_in.title() == self.lesson.title)
    }
}
