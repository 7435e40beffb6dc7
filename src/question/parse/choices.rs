//! The choices that the meaning of one parse leaves open, and going through them all.
//!
//! The same words mean the same throughout a question, so each choice is made once for a reading.

use super::grammar::MeaningId;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    /// Between the two arguments of the `either` in this meaning.
    Either(MeaningId),
    /// Whether a comma is `or` or `and`.
    Comma,
    /// Whether `and` or `or` binds tighter.
    Tighter,
    /// Whether `all 5 or 6` counts the dice once, or once for each test.
    CountedApart,
}

/// The choices of the present reading, in the order in which they came up, and whether each went
/// the second way.
#[derive(Default)]
pub(super) struct Choices(Vec<(Choice, bool)>);

impl Choices {
    /// Whether `choice` goes the second way. The first is the more literal.
    pub fn is_second(&mut self, choice: Choice) -> bool {
        if self.0.iter().all(|(known, _)| *known != choice) {
            self.0.push((choice, false));
        }
        self.0.contains(&(choice, true))
    }

    /// How many choices about lists went the second way.
    pub fn leaps(&self) -> usize {
        self.0.iter().filter(|it| !matches!(it, (_, false) | (Choice::Either(_), _))).count()
    }

    /// Moves on to the next reading, as an odometer does. False if there is none.
    pub fn next_reading(&mut self) -> bool {
        while self.0.pop_if(|(_, is_second)| *is_second).is_some() {}
        self.0.last_mut().map(|(_, is_second)| *is_second = true).is_some()
    }
}
