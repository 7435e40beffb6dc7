//! The real binary: games.
