//! The real binary: lessons.
