//! Points at a place in what someone typed.

use std::ops::Range;

use crate::language::{Wording, text};

/// The columns shown on each side of the place.
const CONTEXT: usize = 28;

/// Two lines: the text around `span`, and marks under it.
pub fn point_at(source: &str, span: Range<usize>, wording: Wording) -> [String; 2] {
    let part = |range: Range<usize>| wording.plain(source.get(range).unwrap_or_default());
    let mark = wording.plain("…");
    let before = text::cut_start(&part(0..span.start), CONTEXT, &mark);
    let place = text::cut(&part(span.clone()), CONTEXT * 2, &mark);
    let after = text::cut(&part(span.end..source.len()), CONTEXT, &mark);
    let marks = " ".repeat(text::width(&before)) + &"^".repeat(text::width(&place).max(1));
    [format!("{before}{place}{after}").trim_end().to_owned(), marks]
}
