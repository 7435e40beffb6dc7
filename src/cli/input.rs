//! What several commands read from their arguments: dice, questions, numbers and names.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use dashu_int::UBig;

use super::failure::Failure;
use crate::{
    dice::Pool,
    language::{Message, Wording, msg, text::narrow},
    named::Named,
    question::Question,
    report::question::unread,
};

/// The one name that has two spellings.
const STANDARDISED: &str = "standardised";
const STANDARDIZED: &str = "standardized";

#[derive(clap::Args)]
pub struct DiceArgs {
    /// The dice, such as 2d6+3. Several words are joined with spaces
    #[arg(required = true, value_name = "DICE", allow_negative_numbers = true)]
    pub words: Vec<String>,
}

impl DiceArgs {
    pub fn pool(&self) -> Result<Pool, Failure> {
        pool(&self.words)
    }
}

/// The pool that some words spell.
pub fn pool(words: &[impl AsRef<str>]) -> Result<Pool, Failure> {
    let typed = words.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(" ");
    typed.parse().map_err(|error| Failure::Notation(typed, error))
}

/// The question that was typed after `--question`, to be asked of each of `pools`.
pub fn question(typed: &str, pools: &[Pool], wording: Wording) -> Result<Question, Failure> {
    Question::read(typed, &Vec::from_iter(pools)).map_err(|why| {
        Failure::pointing(unread(&why, wording.about_all(pools)), typed, why.error.span(), wording)
    })
}

/// `pool`, with any endless explosion followed far enough for so many significant digits.
pub fn good_to(digits: usize, pool: &Pool) -> Result<Pool, Message> {
    pool.good_to(digits).ok_or(msg!("too-far-out"))
}

/// A number, read as notation is: full-width digits and stray spaces are fine.
pub fn number<T: FromStr>(typed: &str) -> Option<T> {
    let typed: String = typed.chars().map(narrow).collect();
    typed.trim().parse().ok().filter(|_| !typed.contains('_'))
}

/// Reads a number in `range`. The message `otherwise` may name the range's limit.
pub fn within<T>(
    range: RangeInclusive<T>,
    otherwise: &'static str,
) -> impl TypedValueParser<Value = T>
where
    T: FromStr + Display + PartialOrd + Clone + Send + Sync + 'static,
{
    move |typed: &str| {
        number(typed).filter(|it| range.contains(it)).ok_or(msg!(otherwise, limit = range.end()))
    }
}

/// Reads a count from 1 up. One that is far too large is refused later, with what would fit.
pub fn count(otherwise: &'static str) -> impl TypedValueParser<Value = u64> {
    move |typed: &str| {
        let count = number::<UBig>(typed).filter(|count| !count.is_zero());
        count.map(|count| count.try_into().unwrap_or(u64::MAX)).ok_or(msg!(otherwise))
    }
}

/// Reads a variant by its name. clap lists the names in the help, in errors and in completions.
pub fn one_of<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    one_among(T::ALL)
}

/// The same, for only some of the variants.
pub fn one_among<T: Named + Send + Sync>(
    variants: &'static [T],
) -> impl TypedValueParser<Value = T> {
    let names = variants.iter().map(|variant| {
        let name = variant.name();
        PossibleValue::new(name).aliases((name == STANDARDISED).then_some(STANDARDIZED))
    });
    PossibleValuesParser::new(names).try_map(|typed| {
        let name = typed.to_ascii_lowercase().replace(STANDARDIZED, STANDARDISED);
        T::named(&name).ok_or_else(|| msg!("usage-other"))
    })
}
