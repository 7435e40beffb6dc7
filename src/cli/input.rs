//! What several commands read from their arguments: dice, numbers and names.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::failure::Failure;
use crate::{
    dice::Pool,
    language::{Message, Wording, msg, t, text::narrow},
    named::Named,
    report::MAX_DIGITS,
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
    typed.parse().map_err(|error| Failure::Notation { typed, error })
}

/// `pool`, with any endless explosion followed far enough for so many significant digits.
pub fn good_to(digits: usize, pool: &Pool, wording: Wording) -> Result<Pool, Failure> {
    pool.good_to(digits).ok_or_else(|| Failure::input(t!(wording, "too-far-out")))
}

/// A number, read as notation is: full-width digits and stray spaces are fine.
pub fn number<T: std::str::FromStr>(typed: &str) -> Option<T> {
    let typed: String = typed.chars().map(narrow).collect();
    typed.trim().parse().ok().filter(|_| !typed.contains('_'))
}

pub fn digits(typed: &str) -> Result<usize, Message> {
    number(typed)
        .filter(|&digits| digits <= MAX_DIGITS)
        .ok_or_else(|| msg!("bad-digits", limit = MAX_DIGITS))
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
