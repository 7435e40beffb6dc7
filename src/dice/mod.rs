//! What is rolled, and its notation.
//!
//! ```
//! use dicescope::dice::Pool;
//!
//! let pool: Pool = "4D6 dl + 2".parse()?;
//! assert_eq!(pool.to_string(), "4d6dl1+2");
//! # Ok::<(), dicescope::dice::ParseError>(())
//! ```

mod advice;
mod change;
mod counted;
mod die;
mod endless;
mod error;
mod explode;
mod faces;
mod group;
mod kinds;
mod operator;
mod parse;
mod pool;
mod range;
mod scan;
mod span;
mod stages;
mod suffixes;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod words;

use std::str::FromStr;

pub(crate) use change::{Change, FaceTest, Trigger};
pub(crate) use die::{Die, Run};
pub use error::ParseError;
pub(crate) use error::Parsed;
pub(crate) use explode::OneRoll;
pub(crate) use group::{DiceGroup, End};
pub(crate) use kinds::DieKind;
pub(crate) use operator::Operator;
pub use pool::Pool;
pub(crate) use pool::{Formula, Operation, Term};
pub(crate) use range::{Sign, SumRange};
pub(crate) use scan::fold;
pub(crate) use span::Span;
pub(crate) use stages::Stage;

use crate::language::msg;

/// The most bytes of notation that are read.
pub(crate) const MAX_NOTATION: usize = 64 * 1024;

/// The largest size of any sum. The difference of two sums then fits an `i64` with room to spare.
pub(crate) const MAX_SUM: i64 = 10i64.pow(18);

/// The most digits in a weight: as written, once scaled to a whole number, and after any change.
const MAX_WEIGHT_DIGITS: usize = 1000;

/// The most brackets within each other, and the most changes of one die.
const MAX_NESTING: usize = 32;

impl FromStr for Pool {
    type Err = ParseError;

    fn from_str(notation: &str) -> Result<Self, ParseError> {
        if notation.len() > MAX_NOTATION {
            return Err(ParseError::new(0..0, msg!("too-long", limit = MAX_NOTATION / 1024)));
        }
        let folded: String = notation.chars().map(fold).collect();
        parse::pool(&folded).map_err(|error| advice::improve(notation, &folded, error))
    }
}
