//! The real binary: outside.
