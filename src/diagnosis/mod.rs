//! Reads a program's output, and matches it to a mistake.
