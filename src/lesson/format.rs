//! The lesson file as it is written. What a released version accepts, every later one must.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor, value::MapAccessDeserializer},
};
use toml::Spanned;

use super::error::{Fault, fault};
use crate::{
    distribution::lenses::{Axis, Mode},
    language::msg,
    trace::{Method, Mistake},
};

const VERSION: i64 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    #[serde(rename = "format")]
    _format: i64,
    pub title: Spanned<Words>,
    #[serde(default)]
    pub page: Vec<Page>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
    pub dice: Spanned<Typed>,
    pub text: Spanned<Words>,
    pub view: Option<Spanned<String>>,
    pub cursor: Option<Spanned<i64>>,
    pub question: Option<Spanned<Typed>>,
    pub pin: Option<Spanned<Typed>>,
    #[serde(default)]
    pub mode: Mode,
    #[serde(default)]
    pub axis: Axis,
    #[serde(default)]
    pub log: bool,
    #[serde(default)]
    pub bell: bool,
    pub method: Option<Spanned<Method>>,
    pub mistake: Option<Spanned<Mistake>>,
    #[serde(default)]
    pub finished: bool,
    pub rolls: Option<Spanned<u64>>,
    #[serde(default)]
    pub hidden: bool,
}

/// Notation, which may be a bare number: `question = 7`.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected text in quotes, or a whole number")]
pub enum Typed {
    Text(String),
    Number(i64),
}

impl fmt::Display for Typed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// `text = "…"`, or `text.en = "…"` and `text.zh = "…"`.
pub enum Words {
    One(String),
    Each(Translations),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Translations {
    pub en: Option<Spanned<String>>,
    pub zh: Option<Spanned<String>>,
}

// An untagged enum would lose the spans, and the name of a misspelled language.
impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;

        impl<'de> Visitor<'de> for Either {
            type Value = Words;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("text in quotes")
            }

            fn visit_str<E>(self, text: &str) -> Result<Words, E> {
                Ok(Words::One(text.to_owned()))
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Words, A::Error> {
                Translations::deserialize(MapAccessDeserializer::new(map)).map(Words::Each)
            }
        }

        deserializer.deserialize_any(Either)
    }
}

pub fn parse(source: &str) -> Result<File, Fault> {
    #[derive(Deserialize)]
    struct Versioned {
        format: Option<Spanned<i64>>,
    }

    // The version comes first: a newer file's fields would only be misreported.
    let explain = |error| explain(&error, source);
    match toml::from_str::<Versioned>(source).map_err(explain)?.format {
        None => Err(fault(0..0, msg!("lesson-no-format", version = VERSION))),
        Some(format) if *format.get_ref() != VERSION => Err(fault(
            format.span(),
            msg!("lesson-other-format", found = format.get_ref(), version = VERSION),
        )),
        Some(_) => toml::from_str(source).map_err(explain),
    }
}

fn explain(error: &toml::de::Error, source: &str) -> Fault {
    let span = error.span().unwrap_or(0..0);
    let line = source.get(..span.start).map_or(0, |before| before.matches('\n').count());
    let line = source.lines().nth(line).unwrap_or_default();
    // Word processors and input methods put these where TOML wants plain ASCII.
    let outside_text = line.split(['"', '\'']).next().unwrap_or_default();
    let message = match outside_text
        .chars()
        .find(|c| "“”‘’＝［］【】\u{a0}\u{3000}\u{200b}\u{feff}".contains(*c))
    {
        Some(c) => msg!("lesson-typography", character = format!("‘{c}’ (U+{:04X})", c as u32)),
        // These already list what could be written instead.
        None if error.message().starts_with("unknown") => {
            msg!("lesson-name", cause = error.message())
        }
        None => msg!("lesson-toml", cause = error.message()),
    };
    fault(span, message)
}
