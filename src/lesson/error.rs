//! What is wrong with a lesson file, and where.

use std::ops::Range;

use crate::{
    language::Wording,
    question::{Refusal, Unread},
    report::{pointer::point_at, question},
};

pub type Result<T, E = LessonError> = std::result::Result<T, E>;

#[derive(Debug)]
pub(crate) struct LessonError {
    cause: Box<Cause>,
    /// The bytes of the `source` that are at fault, unless the whole file is.
    span: Option<Range<usize>>,
    source: String,
}

#[derive(Debug)]
enum Cause {
    Refused(Refusal),
    Unread(Unread),
}

/// A mistake at some bytes of the file.
pub fn fault(span: Range<usize>, cause: impl Into<LessonError>) -> LessonError {
    LessonError { span: Some(span), ..cause.into() }
}

impl LessonError {
    fn new(cause: Cause) -> Self {
        Self { cause: Box::new(cause), span: None, source: String::new() }
    }

    /// The same, with the text of the file for it to quote.
    pub(super) fn within(self, source: &str) -> Self {
        Self { source: source.to_owned(), ..self }
    }

    /// `file:line: cause and fix`, then the line with the place marked.
    pub fn describe(&self, file: &str, wording: Wording) -> Vec<String> {
        let cause = match &*self.cause {
            Cause::Refused(why) => question::refusal(why, wording),
            Cause::Unread(why) => question::unread(why, wording).join("\n  "),
        };
        let file = wording.plain(file);
        let Some(span) = &self.span else { return vec![format!("{file}: {cause}")] };
        let before = self.source.get(..span.start).unwrap_or(&self.source);
        let lines_before = before.matches('\n').count();
        let line = self.source.lines().nth(lines_before).unwrap_or_default();
        let start = before.rsplit('\n').next().map_or(0, str::len);
        let [line, marks] = point_at(line, start..line.len().min(start + span.len()), wording);
        vec![format!("{file}:{}: {cause}", lines_before + 1), line, marks]
    }
}

/// This takes a message, or dice that are past a limit, too.
impl<T: Into<Refusal>> From<T> for LessonError {
    fn from(cause: T) -> Self {
        Self::new(Cause::Refused(cause.into()))
    }
}

impl From<Unread> for LessonError {
    fn from(unread: Unread) -> Self {
        Self::new(Cause::Unread(unread))
    }
}
