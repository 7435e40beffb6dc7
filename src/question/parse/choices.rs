//! The choices that the meaning of one parse leaves open, and going through them all.
//!
//! The same words mean the same throughout a question, so each choice is made once for a reading.

use super::grammar::MeaningId;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    /// Between the arguments of the `either` in this meaning.
    Either(MeaningId),
    /// Whether a comma is `or` or `and`.
    Comma,
    /// Whether `and` or `or` binds tighter.
    Tighter,
    /// Whether `all 5 or 6` counts the dice once, or once for each test.
    CountedApart,
}

struct Chosen {
    choice: Choice,
    option: usize,
    options: usize,
}

/// What has been chosen for the present reading, in the order in which it came up.
#[derive(Default)]
pub(super) struct Choices(Vec<Chosen>);

impl Choices {
    /// One of so many options.
    pub fn choose(&mut self, choice: Choice, options: usize) -> usize {
        let known = self.0.iter().find(|chosen| chosen.choice == choice);
        known.map(|chosen| chosen.option).unwrap_or_else(|| {
            self.0.push(Chosen { choice, option: 0, options });
            0
        })
    }

    /// How many lists are not grouped in the first way, which is the most literal.
    pub fn leaps(&self) -> usize {
        self.0
            .iter()
            .filter(|chosen| !matches!(chosen.choice, Choice::Either(_)))
            .map(|chosen| chosen.option)
            .sum()
    }

    /// Moves on to the next reading, as an odometer does. False if there is none.
    pub fn next_reading(&mut self) -> bool {
        while self.0.pop_if(|last| last.option + 1 == last.options).is_some() {}
        self.0.last_mut().map(|last| last.option += 1).is_some()
    }
}
