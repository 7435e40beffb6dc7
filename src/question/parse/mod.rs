//! Finds every reading of a question.
//!
//! The whole language is in `grammar.txt`. [`lex`] cuts the text into its words, [`forest`] finds
//! each way in which they fit it, and [`meaning`] turns each of those into readings.

mod choices;
mod forest;
pub(super) mod grammar;
mod lex;
mod meaning;
mod mistake;
mod value;

use std::ops::Range;

use self::{choices::Choices, forest::Forest, lex::Token, meaning::Interpreter, value::MISFIT};
use super::Question;
use crate::{
    dice::{MAX_NOTATION, ParseError, Parsed, Pool},
    language::msg,
};

const MAX_DEPTH: usize = 32;

/// The readings that are worked out for one question, and the tokens in them all.
const MOST_READINGS: usize = 2_000;
const MOST_TOKENS_READ: usize = 200_000;

#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub question: Question,
    /// How much it takes to be understood though it is not written, such as the subject of a test
    /// or brackets around an `or`.
    pub leaps: usize,
}

/// One reading or more. They are for dice that may be any of `pools`.
pub(crate) fn readings(text: &str, pools: &[&Pool]) -> Parsed<Vec<Reading>> {
    if text.len() > MAX_NOTATION {
        let message = msg!("question-too-long", limit = MAX_NOTATION / 1024);
        return Err(ParseError::new(0..0, message));
    }
    let tokens = lex::tokens(text);
    mistake::check_brackets(&tokens)?;
    let found = readings_of(&tokens, pools);
    let grouped = lex::ungrouped(text, &tokens).map(|it| readings_of(&lex::tokens(&it), pools));
    match (found, grouped) {
        (Ok(found), Some(Ok(grouped))) => Ok([found, grouped].concat()),
        (Ok(found), _) | (Err(Failure::StoppedAt(_)), Some(Ok(found))) => Ok(found),
        (Err(Failure::StoppedAt(at)), _) => Err(mistake::explain(text, &tokens, at)),
        (Err(Failure::Mistake(error)), _) => Err(error),
    }
}

enum Failure {
    /// No parse got past the token at this place.
    StoppedAt(usize),
    Mistake(ParseError),
}

fn readings_of(tokens: &[Token], pools: &[&Pool]) -> Result<Vec<Reading>, Failure> {
    let too_many = || Failure::Mistake(ParseError::new(0..0, msg!("question-too-many-readings")));
    let mut forest = Forest::new(tokens);
    let parses = forest.parses();
    if forest.is_cut_short {
        return Err(too_many());
    }
    let choices = Choices::default();
    let mut interpreter = Interpreter { forest: &forest, pools, choices, leaps: 0, place: 0..0 };
    let (mut readings, mut mistakes) = (Vec::new(), Vec::new());
    for &parse in &parses {
        loop {
            let reading = interpreter.reading(parse);
            let span = bytes(&tokens[interpreter.place.clone()]);
            match reading {
                Ok(reading) => readings.push(reading),
                Err(cause) => mistakes.push(ParseError::new(span, cause)),
            }
            let tried = readings.len() + mistakes.len();
            if tried > MOST_READINGS || tried * tokens.len() > MOST_TOKENS_READ {
                return Err(too_many());
            } else if !interpreter.choices.next_reading() {
                break;
            }
        }
    }
    match mistakes.into_iter().min_by_key(|mistake| mistake.message == MISFIT) {
        _ if !readings.is_empty() => Ok(readings),
        mistake => Err(mistake.map_or(Failure::StoppedAt(forest.furthest), Failure::Mistake)),
    }
}

/// The bytes of the text that some tokens were typed as.
fn bytes(tokens: &[Token]) -> Range<usize> {
    tokens.first().zip(tokens.last()).map_or(0..0, |(first, last)| first.span.start..last.span.end)
}
