//! Answers that need only a window of the row.
