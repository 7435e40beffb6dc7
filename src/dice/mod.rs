//! What is rolled, and its notation.
//!
//! ```
//! use dicescope::dice::Pool;
//!
//! let pool: Pool = "4D6 dl + 2".parse()?;
//! assert_eq!(pool.to_string(), "4d6dl1+2");
//! # Ok::<(), dicescope::dice::ParseError>(())
//! ```

mod die;
mod error;
mod faces;
mod group;
mod parse;
mod pool;
mod range;
mod scan;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use die::{Die, Run};
pub use error::ParseError;
pub(crate) use group::{End, Group};
pub use pool::Pool;
pub(crate) use range::SumRange;

/// The most bytes of notation that are read.
pub(crate) const MAX_NOTATION: usize = 64 * 1024;

/// The largest size of any sum. The difference of two sums then fits an `i64` with room to spare.
const MAX_SUM: i64 = 10i64.pow(18);
