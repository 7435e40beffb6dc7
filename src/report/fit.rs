//! How well real rolls fit the dice.
