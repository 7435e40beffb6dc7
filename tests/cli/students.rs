//! The real binary: students.
