//! The fields of a file or a page, read by name by whoever needs them.
//!
//! Names match in any letter case. What a released version accepts, every later one must.

use std::ops::Range;

use serde::{Deserialize, de::IntoDeserializer};
use toml::{
    Spanned,
    de::{DeString, DeTable, DeValue},
};

use super::{
    error::{LessonError, Result, fault},
    migrate::FormatVersion,
};
use crate::{
    language::{Message, msg},
    named::Named,
};

/// Word processors and input methods put these where TOML wants plain ASCII.
const TYPOGRAPHY: &str = "“”‘’＝［］【】\u{a0}\u{3000}\u{200b}\u{feff}";

pub struct Fields<'a> {
    pub format: FormatVersion,
    /// The text of the whole file.
    pub source: &'a str,
    pub heading: Range<usize>,
    /// In the order of the file.
    written: Vec<(Spanned<DeString<'a>>, Spanned<DeValue<'a>>)>,
    /// Every name that has been asked for.
    known: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    /// The top of a file. The version comes first: a newer file's fields would be misreported.
    pub fn of_file(source: &'a str) -> Result<Self> {
        let table = DeTable::parse(source).map_err(|error| explain(&error, source))?;
        let mut file = Self::new(table.get_ref(), 0..0, source, FormatVersion::NEWEST);
        let newest = FormatVersion::NEWEST as i64;
        let is_given = file.value("format")?.is_some();
        file.require("format", is_given, msg!("lesson-no-format", version = newest))?;
        let Ok(Some(found)) = file.number::<i64>("format") else {
            let meant = source[file.span("format")].chars().find_map(|c| c.to_digit(10));
            let meant = meant.and_then(|number| FormatVersion::numbered(number.into()));
            let meant = meant.map_or(newest, |format| format as i64);
            return Err(file.refuse("format", msg!("lesson-format-number", version = meant)));
        };
        let unknown = msg!("lesson-other-format", found = found, version = newest);
        file.format = FormatVersion::numbered(found).ok_or(file.refuse("format", unknown))?;
        Ok(file)
    }

    fn new(table: &DeTable<'a>, at: Range<usize>, source: &'a str, format: FormatVersion) -> Self {
        let mut written: Vec<_> = table.clone().into_iter().collect();
        written.sort_by_key(|(name, _)| name.span().start);
        Self { format, source, heading: at, written, known: Vec::new() }
    }

    /// The fields of `value`, if it is a table.
    pub fn within(&self, value: &Spanned<DeValue<'a>>) -> Option<Self> {
        Some(Self::new(value.get_ref().as_table()?, value.span(), self.source, self.format))
    }

    fn values(&self, name: &str) -> impl Iterator<Item = &Spanned<DeValue<'a>>> {
        let named = self.written.iter().filter(|(key, _)| key.get_ref().eq_ignore_ascii_case(name));
        named.map(|(_, value)| value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.values(name).next().is_some()
    }

    /// Where a field's value is, or else the heading under which it is missing.
    pub fn span(&self, name: &str) -> Range<usize> {
        self.values(name).next().map_or(self.heading.clone(), Spanned::span)
    }

    /// A mistake in the field `name`.
    pub fn refuse(&self, name: &str, cause: impl Into<LessonError>) -> LessonError {
        fault(self.span(name), cause)
    }

    pub fn require(&self, name: &str, holds: bool, otherwise: Message) -> Result<()> {
        if holds { Ok(()) } else { Err(self.refuse(name, otherwise)) }
    }

    pub fn missing(&self, name: &str) -> LessonError {
        self.refuse(name, msg!("lesson-missing", name = name))
    }

    pub fn value(&mut self, name: &'static str) -> Result<Option<Spanned<DeValue<'a>>>> {
        if !self.known.contains(&name) {
            self.known.push(name);
        }
        match self.values(name).nth(1) {
            Some(again) => Err(fault(again.span(), msg!("lesson-twice", name = name))),
            None => Ok(self.values(name).next().cloned()),
        }
    }

    /// Each table headed `[[name]]`.
    pub fn tables(&mut self, name: &'static str) -> Result<Vec<Self>> {
        self.known.push(name);
        let mut tables = Vec::new();
        for list in self.values(name) {
            let misspelled = || fault(list.span(), msg!("lesson-page-heading"));
            for table in list.get_ref().as_array().ok_or_else(misspelled)? {
                tables.push(self.within(table).ok_or_else(misspelled)?);
            }
        }
        tables.sort_by_key(|table| table.heading.start);
        Ok(tables)
    }

    /// The value of a field. If it is not a `T`, the message `wanted` says what to write.
    pub fn read<T>(&mut self, name: &'static str, wanted: &'static str) -> Result<Option<T>>
    where
        T: Deserialize<'a>,
    {
        let value = self.value(name)?.map(|value| T::deserialize(value.into_deserializer()));
        value.transpose().map_err(|_| self.refuse(name, msg!(wanted, name = name)))
    }

    pub fn flag(&mut self, name: &'static str) -> Result<bool> {
        Ok(self.read(name, "lesson-wants-flag")?.unwrap_or(false))
    }

    pub fn number<T: Deserialize<'a>>(&mut self, name: &'static str) -> Result<Option<T>> {
        self.read(name, "lesson-wants-number")
    }

    pub fn text(&mut self, name: &'static str) -> Result<Option<String>> {
        self.read(name, "lesson-wants-text")
    }

    /// Notation, which may be a bare number: `question = 7`.
    pub fn notation(&mut self, name: &'static str) -> Result<Option<String>> {
        let number = self.number::<i64>(name).map(|number| number.map(|it| it.to_string()));
        number.or_else(|_| self.text(name))
    }

    /// One of the variants of an enum: `"at-least"`, or `"At Least"`.
    pub fn choice<T: Named>(&mut self, name: &'static str) -> Result<Option<T>> {
        let Some(written) = self.text(name)? else { return Ok(None) };
        let choice = T::named(&written.trim().to_lowercase().replace([' ', '_'], "-"));
        let names: Vec<&str> = T::ALL.iter().map(|variant| variant.name()).collect();
        let unknown = msg!("lesson-choice", name = name, names = names.join(", "));
        self.require(name, choice.is_some(), unknown).map(|()| choice)
    }

    /// Refuses any field that is newer than the file's format.
    pub fn check_format(&self) -> Result<()> {
        self.written.iter().try_for_each(|(key, _)| self.format.allows(key.get_ref(), key.span()))
    }

    /// Where the first field that nobody has asked for is.
    pub fn first_unread(&self) -> Option<Range<usize>> {
        let is_known = |key: &str| self.known.iter().any(|name| name.eq_ignore_ascii_case(key));
        self.written.iter().find(|(key, _)| !is_known(key.get_ref())).map(|(key, _)| key.span())
    }

    /// Refuses any field that nobody has asked for.
    pub fn finish(&self) -> Result<()> {
        let unknown = |span| fault(span, msg!("lesson-field", names = self.known.join(", ")));
        self.first_unread().map(unknown).map_or(Ok(()), Err)
    }
}

fn explain(error: &toml::de::Error, source: &str) -> LessonError {
    let span = error.span().unwrap_or(0..0);
    let line = source.get(..span.start).map_or(0, |before| before.matches('\n').count());
    let line = source.lines().nth(line).unwrap_or_default();
    let outside_text = line.split(['"', '\'']).next().unwrap_or_default();
    let message = match outside_text.chars().find(|c| TYPOGRAPHY.contains(*c)) {
        Some(c) => msg!("lesson-typography", character = format!("‘{c}’ (U+{:04X})", c as u32)),
        None => msg!("lesson-toml", cause = error.message()),
    };
    fault(span, message)
}
