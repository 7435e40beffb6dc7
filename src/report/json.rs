//! JSON whose fields keep their order, and whose lists are written as they are made.

use std::{
    io::{self, Write},
    ops::RangeInclusive,
};

use serde::Serialize;

use crate::{
    dice::{Pool, Span},
    distribution::cut_off,
};

pub enum Json<'a> {
    /// A value that is already spelled as JSON, such as a decimal that no float could hold.
    Raw(String),
    List(Box<dyn Iterator<Item = Self> + 'a>),
    Object(Object<'a>),
}

#[derive(Default)]
pub struct Object<'a>(Vec<(&'static str, Json<'a>)>);

impl<'a> Json<'a> {
    pub fn list(items: impl IntoIterator<Item: Into<Self> + 'a, IntoIter: 'a>) -> Self {
        Self::List(Box::new(items.into_iter().map(Into::into)))
    }

    pub fn write_line(self, out: &mut dyn Write) -> io::Result<()> {
        self.write(out)?;
        writeln!(out)
    }

    fn write(self, out: &mut dyn Write) -> io::Result<()> {
        let comma = |index: usize| if index == 0 { "" } else { "," };
        match self {
            Self::Raw(text) => write!(out, "{text}"),
            Self::List(items) => {
                write!(out, "[")?;
                for (index, item) in items.enumerate() {
                    write!(out, "{}", comma(index))?;
                    item.write(out)?;
                }
                write!(out, "]")
            }
            Self::Object(Object(fields)) => {
                write!(out, "{{")?;
                for (index, (name, value)) in fields.into_iter().enumerate() {
                    write!(out, "{}\"{name}\":", comma(index))?;
                    value.write(out)?;
                }
                write!(out, "}}")
            }
        }
    }
}

impl<T: Serialize> From<T> for Json<'_> {
    fn from(value: T) -> Self {
        Self::Raw(serde_json::to_string(&value).expect("our numbers and strings are valid JSON"))
    }
}

impl<'a> From<Object<'a>> for Json<'a> {
    fn from(object: Object<'a>) -> Self {
        Self::Object(object)
    }
}

impl<'a> Object<'a> {
    pub fn about(pool: &Pool) -> Self {
        Self::default().with("dice", pool.to_string())
    }

    /// The row of a table for `sums`. One that is open at an end has no `sum`.
    pub fn row(sums: RangeInclusive<i64>) -> Self {
        if sums.start() == sums.end() {
            return Self::default().with("sum", sums.start());
        }
        let [from, to] = Span::from(sums).ends();
        Self::default().with("sum", None::<i64>).with_some("from", from).with_some("to", to)
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Json<'a>>) -> Self {
        self.0.push((name, value.into()));
        self
    }

    /// Leaves the field out if it has no value, where [`with`](Self::with) writes null.
    pub fn with_some(mut self, name: &'static str, value: Option<impl Into<Json<'a>>>) -> Self {
        self.0.extend(value.map(|value| (name, value.into())));
        self
    }

    /// Writes null if there is no value, as [`with`](Self::with) does for a plain `Option`.
    pub fn with_or_null(self, name: &'static str, value: Option<impl Into<Json<'a>>>) -> Self {
        self.with(name, value.map_or(Json::Raw("null".into()), Into::into))
    }

    /// Leaves the field out if it has no items.
    pub fn with_any(self, name: &'static str, items: Vec<impl Into<Json<'a>> + 'a>) -> Self {
        self.with_some(name, (!items.is_empty()).then(|| Json::list(items)))
    }

    /// An object about dice ends with `cut_off` if an explosion has a written depth.
    pub fn with_cut_off(self, pool: &Pool) -> Self {
        self.with_some("cut_off", cut_off(pool).map(|chance| chance.to_string()))
    }
}
