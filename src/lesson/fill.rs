//! Finds the blanks in a page's text: `{{name}}`, `{{name argument}}`, `{{name argument of DICE}}`.

use super::{
    Setup,
    error::Cause,
    quantity::{Blank, Engine},
};
use crate::{
    dice::{ParseError, Pool},
    language::{Language, Wording, msg},
};

/// `text` with every blank filled in, or the first blank that can't be, and why.
pub fn fill<'a>(
    text: &'a str,
    setup: &Setup,
    engine: &mut Engine,
    language: Language,
) -> Result<String, (&'a str, Cause)> {
    let mut filled = String::new();
    let mut rest = text;
    while let Some(start) = rest.find("{{") {
        filled += &rest[..start];
        rest = &rest[start..];
        let end = closing(rest).ok_or((&rest[..2], msg!("lesson-blank-open").into()))?;
        let (blank, after) = rest.split_at(end);
        let wording = Wording { language, ascii: false };
        filled +=
            &value(&blank[2..end - 2], setup, engine, wording).map_err(|cause| (blank, cause))?;
        rest = after;
    }
    Ok(filled + rest)
}

/// Just past the `}}` that closes the blank at the start of `text`. Dice inside have braces too.
fn closing(text: &str) -> Option<usize> {
    let mut depth = 0;
    let end = text.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })?;
    text[..=end].ends_with("}}").then_some(end + 1)
}

fn value(
    inside: &str,
    setup: &Setup,
    engine: &mut Engine,
    wording: Wording,
) -> Result<String, Cause> {
    let (asked, dice) = match inside.split_once(" of ") {
        Some((asked, dice)) => {
            let pool: Pool = dice.parse().map_err(|error: ParseError| error.message)?;
            (asked.trim(), engine.count(&pool)?)
        }
        None => (inside.trim(), setup.dice.clone()),
    };
    let (name, argument) = asked.split_once(' ').unwrap_or((asked, ""));
    Blank { dice: &dice, argument: argument.trim(), setup, wording }.value(name, engine)
}
