//! The fields of a file or a page, taken one by one by whoever needs them.
//!
//! Names match in any letter case. What a released version accepts, every later one must.

use std::{fmt, ops::Range};

use serde::{Deserialize, de::IntoDeserializer};
use toml::{
    Spanned,
    de::{DeString, DeTable, DeValue},
};

use super::{
    error::{LessonFault, fault},
    migrate::FormatVersion,
};
use crate::language::msg;

pub type Field<T> = Result<Option<Spanned<T>>, LessonFault>;

pub struct Fields<'a> {
    pub format: FormatVersion,
    /// The table's heading.
    pub span: Range<usize>,
    /// Those not yet taken, in the order of the file.
    left: Vec<(Spanned<DeString<'a>>, Spanned<DeValue<'a>>)>,
    /// Every name that has been asked for.
    known: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    /// The top of a file. The version comes first: a newer file's fields would be misreported.
    pub fn of_file(source: &'a str) -> Result<Self, LessonFault> {
        let table = DeTable::parse(source).map_err(|error| explain(&error, source))?;
        let mut file = Self::new(table.into_inner(), 0..0, FormatVersion::NEWEST);
        let newest = FormatVersion::NEWEST as i64;
        let Some(version) = file.value("format")? else {
            return Err(fault(0..0, msg!("lesson-no-format", version = newest)));
        };
        let at = |message| fault(version.span(), message);
        file.format = match read::<i64>(version.clone()).ok() {
            Some(found) => FormatVersion::numbered(found)
                .ok_or_else(|| at(msg!("lesson-other-format", found = found, version = newest)))?,
            None => {
                let meant = source[version.span()].chars().find_map(|c| c.to_digit(10));
                let meant = meant.and_then(|number| FormatVersion::numbered(number.into()));
                let meant = meant.map_or(newest, |format| format as i64);
                return Err(at(msg!("lesson-format-number", version = meant)));
            }
        };
        Ok(file)
    }

    fn new(table: DeTable<'a>, span: Range<usize>, format: FormatVersion) -> Self {
        let mut left: Vec<_> = table.into_iter().collect();
        left.sort_by_key(|(name, _)| name.span().start);
        Self { format, span, left, known: Vec::new() }
    }

    /// The fields of `value`, if it is a table.
    pub fn within(&self, value: &Spanned<DeValue<'a>>) -> Option<Self> {
        Some(Self::new(value.get_ref().as_table()?.clone(), value.span(), self.format))
    }

    fn values(&mut self, name: &'static str) -> Vec<Spanned<DeValue<'a>>> {
        self.known.push(name);
        let named = self.left.extract_if(.., |(key, _)| key.get_ref().eq_ignore_ascii_case(name));
        named.map(|(_, value)| value).collect()
    }

    pub fn value(&mut self, name: &'static str) -> Field<DeValue<'a>> {
        let mut values = self.values(name).into_iter();
        match (values.next(), values.next()) {
            (_, Some(again)) => Err(fault(again.span(), msg!("lesson-twice", name = name))),
            (only, None) => Ok(only),
        }
    }

    /// Each table headed `[[name]]`.
    pub fn tables(&mut self, name: &'static str) -> Result<Vec<Self>, LessonFault> {
        let mut tables = Vec::new();
        for list in self.values(name) {
            let misspelled = || fault(list.span(), msg!("lesson-page-heading"));
            for table in list.get_ref().as_array().ok_or_else(misspelled)? {
                tables.push(self.within(table).ok_or_else(misspelled)?);
            }
        }
        tables.sort_by_key(|table| table.span.start);
        Ok(tables)
    }

    fn take<T: Deserialize<'a>>(&mut self, name: &'static str, wanted: &'static str) -> Field<T> {
        let typed = |value: Spanned<DeValue<'a>>| {
            let span = value.span();
            let wrong = |_| fault(span.clone(), msg!(wanted, name = name));
            Ok(Spanned::new(span.clone(), read(value).map_err(wrong)?))
        };
        self.value(name)?.map(typed).transpose()
    }

    pub fn flag(&mut self, name: &'static str) -> Result<bool, LessonFault> {
        Ok(self.take(name, "lesson-wants-flag")?.is_some_and(Spanned::into_inner))
    }

    pub fn number<T: Deserialize<'a>>(&mut self, name: &'static str) -> Field<T> {
        self.take(name, "lesson-wants-number")
    }

    pub fn text(&mut self, name: &'static str) -> Field<String> {
        self.take(name, "lesson-wants-text")
    }

    /// Notation, which may be a bare number: `question = 7`.
    pub fn notation(&mut self, name: &'static str) -> Field<String> {
        let typed = self.take::<Typed>(name, "lesson-wants-text")?;
        Ok(typed.map(|typed| Spanned::new(typed.span(), typed.get_ref().to_string())))
    }

    /// One of the variants of an enum: `"at-least"`, or `"At Least"`.
    pub fn choice<T: Deserialize<'a>>(&mut self, name: &'static str) -> Field<T> {
        let chosen = |mut value: Spanned<DeValue<'a>>| {
            let span = value.span();
            let DeValue::String(written) = value.get_mut() else {
                return Err(fault(span, msg!("lesson-wants-text", name = name)));
            };
            *written = written.trim().to_lowercase().replace([' ', '_'], "-").into();
            // The cause lists what could be written instead.
            let wrong = |cause: toml::de::Error| msg!("lesson-name", cause = cause.message());
            let choice = read(value).map_err(|cause| fault(span.clone(), wrong(cause)))?;
            Ok(Spanned::new(span, choice))
        };
        self.value(name)?.map(chosen).transpose()
    }

    /// Refuses any field that is newer than the file's format.
    pub fn check_format(&self) -> Result<(), LessonFault> {
        self.left.iter().try_for_each(|(key, _)| self.format.allows(key.get_ref(), key.span()))
    }

    /// Where the first field that nobody has taken is.
    pub fn next_left(&self) -> Option<Range<usize>> {
        self.left.first().map(|(key, _)| key.span())
    }

    /// Refuses any field that nobody has taken.
    pub fn finish(&self) -> Result<(), LessonFault> {
        let unknown = |span| fault(span, msg!("lesson-field", names = self.known.join(", ")));
        self.next_left().map(unknown).map_or(Ok(()), Err)
    }
}

pub fn read<'a, T: Deserialize<'a>>(value: Spanned<DeValue<'a>>) -> Result<T, toml::de::Error> {
    T::deserialize(value.into_deserializer())
}

pub fn bare<T>(field: Option<Spanned<T>>) -> Option<T> {
    field.map(Spanned::into_inner)
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Typed {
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

fn explain(error: &toml::de::Error, source: &str) -> LessonFault {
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
        None => msg!("lesson-toml", cause = error.message()),
    };
    fault(span, message)
}
