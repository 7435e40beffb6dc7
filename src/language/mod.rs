//! The words of the program: which language, and the catalogues that hold them.
//!
//! Messages are [Fluent](https://projectfluent.org) files under `assets/languages/`.

mod catalogue;
pub(crate) mod csv;
pub(crate) mod text;

use strum::{EnumString, IntoStaticStr};

/// A language that has a catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
    Chinese,
}

impl Language {
    /// The language of a tag such as `zh`, `zh-CN` or `en_GB.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_', '.']).next()?;
        match primary.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        }
    }

    pub fn next(self) -> Self {
        match self {
            Self::English => Self::Chinese,
            Self::Chinese => Self::English,
        }
    }
}

/// Something to say, in no language yet. Build one with [`msg!`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub id: &'static str,
    pub args: Vec<(&'static str, String)>,
}

/// What the number that the dice make is called. The code calls it the sum, whatever it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Counted {
    #[default]
    Sum,
    /// The sum of one die.
    Face,
    Heads,
    Product,
    Difference,
    Successes,
    Highest,
    /// Whatever has no better name.
    Result,
    /// The sum divided by the number of dice.
    Average,
}

/// How to speak to this user, and about what.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wording {
    pub language: Language,
    /// Spell symbols and draw with ASCII only.
    pub ascii: bool,
    /// Chooses the word in the messages `sum`, `sum-noun` and `sum-plural`, which others include.
    /// Whoever first knows the dice sets it, with [`Wording::about`].
    pub counted: Counted,
}

impl Wording {
    pub const fn new(language: Language, ascii: bool) -> Self {
        Self { language, ascii, counted: Counted::Sum }
    }

    pub fn say(self, message: &Message) -> String {
        self.plain(&catalogue::format(self, message))
    }

    /// Any text, made safe to print and spelled with the characters that are allowed.
    pub fn plain(self, text: &str) -> String {
        let text = text::printable(text);
        if self.ascii && !text.is_ascii() {
            text::to_ascii(&text, self.language == Language::Chinese)
        } else {
            text
        }
    }

    /// The columns that `text` takes once [`plain`](Self::plain) has spelled it.
    pub fn width(self, text: &str) -> usize {
        text::width(&self.plain(text))
    }
}

/// A [`Message`]: `msg!("keep-too-many", kept = 4, count = 3)`.
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Message {
            id: $id,
            args: vec![$((stringify!($name), $value.to_string())),*],
        }
    };
}

/// A message, worded: `t!(wording, "outcome-count", count = 36)`.
macro_rules! t {
    ($wording:expr, $($message:tt)*) => {
        $wording.say(&$crate::language::msg!($($message)*))
    };
}

pub(crate) use {msg, t};
