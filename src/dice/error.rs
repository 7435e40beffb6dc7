//! A mistake in dice or in a question: where it is, and what to say about it.

use std::{fmt, ops::Range};

use crate::language::{Message, Wording};

pub(crate) type Parsed<T> = Result<T, ParseError>;

/// Why some text is not dice notation. It displays, in English, the cause and a fix.
///
/// ```
/// use dicescope::dice::Pool;
///
/// let error = "4d6k3".parse::<Pool>().unwrap_err();
/// assert_eq!(error.span(), 3..5);
/// assert!(error.to_string().contains("kh3"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub(super) span: Range<usize>,
    pub(crate) message: Message,
}

impl ParseError {
    pub(crate) fn new(span: Range<usize>, message: Message) -> Self {
        Self { span, message }
    }

    /// The bytes of the text that are at fault. It is empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Wording::default().say(&self.message))
    }
}

impl std::error::Error for ParseError {}
