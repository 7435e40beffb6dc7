//! The words of the program: which language, and the catalogues that hold them.
//!
//! Messages are [Fluent](https://projectfluent.org) files under `assets/languages/`.

mod catalogue;
pub(crate) mod csv;
pub(crate) mod text;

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

/// How to speak to this user.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wording {
    pub language: Language,
    /// Spell symbols and draw with ASCII only.
    pub ascii: bool,
}

impl Wording {
    pub fn say(self, message: &Message) -> String {
        self.plain(&catalogue::format(self.language, message))
    }

    /// Any text, made safe to print and spelled with the characters that are allowed.
    pub fn plain(self, text: &str) -> String {
        let text = text::printable(text);
        if self.ascii { text::to_ascii(&text, self.language == Language::Chinese) } else { text }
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
