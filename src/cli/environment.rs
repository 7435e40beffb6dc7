//! What the surroundings say about language, colour and the terminal.

use std::{
    env,
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal},
};

use super::failure::note;
use crate::{
    explorer,
    language::{Language, Wording, t},
};

fn variable(name: &str) -> Option<String> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(|value| value.to_string_lossy().into_owned())
}

/// The locale that rules one `category`, such as `zh_CN.UTF-8`.
fn locale(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(variable)
}

/// The language by gettext's rules: the first that we have of `LANGUAGE`'s list and the locale,
/// except that the C locale is never translated.
fn preferred_language() -> Option<Language> {
    let Some(locale) = locale("LC_MESSAGES") else {
        let has_settings = cfg!(any(windows, target_os = "macos"));
        let mut tags = has_settings.then(sys_locale::get_locales)?;
        return tags.find_map(|tag| Language::from_tag(&tag));
    };
    if matches!(locale.split('.').next(), Some("C" | "POSIX")) {
        return None;
    }
    variable("LANGUAGE")
        .unwrap_or_default()
        .split(':')
        .chain([&*locale])
        .find_map(Language::from_tag)
}

/// The flags if they are given, and otherwise the locale.
pub fn wording(language: Option<Language>, ascii: bool) -> Wording {
    // A locale that names no encoding, such as C, promises no more than ASCII.
    let other = locale("LC_CTYPE").filter(|locale| !locale.to_ascii_lowercase().contains("utf"));
    let ascii = ascii || other.is_some();
    let language = language.unwrap_or_else(|| match (preferred_language(), other) {
        (Some(Language::Chinese), Some(locale)) if locale.contains('.') => {
            let english = Wording::new(Language::English, ascii);
            note(&t!(english, "not-utf-8", locale = locale), english);
            Language::English
        }
        (preferred, _) => preferred.unwrap_or_default(),
    });
    Wording::new(language, ascii)
}

/// See <https://no-color.org>.
pub fn wants_colour() -> bool {
    variable("NO_COLOR").is_none()
}

pub fn is_dumb() -> bool {
    variable("TERM").is_some_and(|term| term == "dumb")
}

pub fn can_explore() -> bool {
    io::stdout().is_terminal() && !is_dumb() && explorer::has_room()
}

/// A seed that is short enough to read off a projector.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
