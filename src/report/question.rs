//! Questions and their answers, in words.
