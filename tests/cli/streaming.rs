//! The real binary: streaming.
