//! The same question for each number of dice.
