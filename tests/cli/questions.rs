//! The real binary: questions.
