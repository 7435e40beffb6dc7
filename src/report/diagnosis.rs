//! What is wrong with a program's output.
