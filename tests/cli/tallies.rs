//! The real binary: tallies.
