//! What is wrong with a lesson file, and where.

use std::ops::Range;

use crate::{
    distribution::LimitError,
    language::{Message, Wording},
    question::{Refusal, Unread},
    report::{pointer::point_at, question, refusal::refusal},
};

#[derive(Debug)]
pub enum Cause {
    Said(Message),
    Limit(LimitError),
    Question(Refusal),
    Unread(Unread),
}

impl From<Message> for Cause {
    fn from(message: Message) -> Self {
        Self::Said(message)
    }
}

impl From<LimitError> for Cause {
    fn from(error: LimitError) -> Self {
        Self::Limit(error)
    }
}

impl From<Refusal> for Cause {
    fn from(refusal: Refusal) -> Self {
        Self::Question(refusal)
    }
}

impl Cause {
    pub fn at(self, span: Range<usize>) -> LessonFault {
        LessonFault { span, cause: Box::new(self) }
    }
}

/// A mistake at some bytes of the source.
#[derive(Debug)]
pub struct LessonFault {
    span: Range<usize>,
    cause: Box<Cause>,
}

pub fn fault(span: Range<usize>, cause: impl Into<Cause>) -> LessonFault {
    cause.into().at(span)
}

impl LessonFault {
    pub fn located(self, source: &str) -> LessonError {
        let (before, after) = source.split_at_checked(self.span.start).unwrap_or((source, ""));
        let start = before.rsplit('\n').next().unwrap_or_default();
        let rest = after.split('\n').next().unwrap_or_default();
        let line = SourceLine {
            number: before.matches('\n').count() + 1,
            text: format!("{start}{rest}"),
            span: start.len()..start.len() + self.span.len().min(rest.len()),
        };
        LessonError { cause: self.cause, line: Some(line) }
    }
}

#[derive(Debug)]
struct SourceLine {
    number: usize,
    text: String,
    span: Range<usize>,
}

#[derive(Debug)]
pub(crate) struct LessonError {
    cause: Box<Cause>,
    line: Option<SourceLine>,
}

impl From<Message> for LessonError {
    fn from(message: Message) -> Self {
        Self { cause: Box::new(message.into()), line: None }
    }
}

impl LessonError {
    /// `file:line: cause and fix`, then the line with the place marked.
    pub fn describe(&self, file: &str, wording: Wording) -> Vec<String> {
        let cause = match &*self.cause {
            Cause::Said(message) => wording.say(message),
            Cause::Limit(error) => refusal(error, wording),
            Cause::Question(why) => question::refusal(why, wording),
            Cause::Unread(why) => question::unread(why, wording).join("\n  "),
        };
        let file = wording.plain(file);
        let Some(SourceLine { number, text, span }) = &self.line else {
            return vec![format!("{file}: {cause}")];
        };
        let [text, marks] = point_at(text, span.clone(), wording);
        vec![format!("{file}:{number}: {cause}"), text, marks]
    }
}
