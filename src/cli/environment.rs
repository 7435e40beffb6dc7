//! What the surroundings say about language, colour and the terminal.

use std::{
    env,
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal},
};

use crate::language::{Language, Wording};

fn variable(name: &str) -> Option<String> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(|value| value.to_string_lossy().into_owned())
}

/// The flags if they are given, and otherwise the locale.
pub fn wording(language: Option<Language>, ascii: bool) -> Wording {
    let language =
        language.or_else(|| Language::from_tag(&sys_locale::get_locale()?)).unwrap_or_default();
    // A locale that names no encoding, such as C, promises no more than ASCII.
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    let not_unicode = locale.is_some_and(|locale| !locale.to_ascii_lowercase().contains("utf"));
    Wording { language, ascii: ascii || not_unicode }
}

/// See <https://no-color.org>.
pub fn wants_colour() -> bool {
    variable("NO_COLOR").is_none()
}

pub fn output_is_terminal() -> bool {
    io::stdout().is_terminal()
}

fn is_dumb() -> bool {
    variable("TERM").is_some_and(|term| term == "dumb")
}

pub fn can_explore() -> bool {
    output_is_terminal() && !is_dumb()
}

/// A seed that is short enough to read off a projector.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
