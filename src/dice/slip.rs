//! The mistakes that often come from another tool's notation, and so may have a known fix.

use crate::language::{Message, msg, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slip {
    /// `4d6k3`.
    KeepWithoutEnd,
    /// `4d6d1`.
    DropWithoutEnd,
    /// `(d6+d8)k1`.
    KeepAcrossTerms,
    /// `5d10!kh3`.
    ExplodeAndKeep,
    /// `5d10!ro1cs>=8`.
    ExplodeAndCount,
    /// `2(d6+1)`.
    TimesMissing,
    /// `2{1,2,3}`.
    DMissing,
    /// `2d6r1`.
    BareReroll,
    /// `2d6ro<2`.
    StrictTest,
    /// `3d6>4`.
    Comparison,
    /// `5d10x10`.
    LetterX,
    UnknownCharacter(char),
}

impl Slip {
    /// What is said when no fix is found.
    pub fn message(self) -> Message {
        match self {
            Self::KeepWithoutEnd => msg!("keep-which"),
            Self::DropWithoutEnd => msg!("drop-which"),
            Self::KeepAcrossTerms => msg!("keep-across"),
            Self::ExplodeAndKeep => msg!("explode-and-keep"),
            Self::ExplodeAndCount => msg!("explode-and-count"),
            Self::TimesMissing => msg!("times-missing"),
            Self::DMissing => msg!("d-missing"),
            Self::BareReroll => msg!("bare-reroll"),
            Self::StrictTest => msg!("bare-comparison"),
            Self::Comparison => msg!("no-comparisons"),
            Self::LetterX => msg!("no-x"),
            Self::UnknownCharacter(c) => msg!("unknown-character", character = name_of(c)),
        }
    }
}

/// A character as a message shows it. Its code tells it apart from any that look like it.
fn name_of(c: char) -> String {
    if c.is_ascii_graphic() {
        format!("‘{c}’")
    } else if text::is_control(c) {
        format!("U+{:04X}", c as u32)
    } else {
        format!("‘{c}’ (U+{:04X})", c as u32)
    }
}

/// Why some notation is refused.
pub(super) enum ParseCause {
    Slip(Slip),
    /// A mistake about which the message says all that there is to say.
    Other(Message),
}

impl From<Slip> for ParseCause {
    fn from(slip: Slip) -> Self {
        Self::Slip(slip)
    }
}

impl From<Message> for ParseCause {
    fn from(message: Message) -> Self {
        Self::Other(message)
    }
}
