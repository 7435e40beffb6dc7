//! Lists of sums.

use crate::{
    distribution::{Distribution, stream::Modes},
    language::{Wording, t},
};

/// The likeliest sums: `10, 11`, or their number and range if there are many.
pub fn modes(distribution: &Distribution, wording: Wording) -> String {
    listed_modes(&distribution.summary().modes, wording)
}

/// The same, for modes that were found without a stored row.
pub fn listed_modes(modes: &Modes, wording: Wording) -> String {
    let (count, mut modes) = (modes.count(), modes.sums());
    if count <= 3 {
        return modes.map(|sum| sum.to_string()).collect::<Vec<_>>().join(", ");
    }
    let (low, high) = (modes.next().unwrap_or_default(), modes.next_back().unwrap_or_default());
    match high.abs_diff(low) + 1 == count as u64 {
        true => t!(wording, "sum-range", low = low, high = high),
        false => t!(wording, "sums-between", count = count, low = low, high = high),
    }
}
