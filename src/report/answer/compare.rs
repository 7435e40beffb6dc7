//! One pool against another.

use std::io::{self, Write};

use serde::Serialize;

use super::{Answer, Style};
use crate::{dice::Pool, distribution::compare::Comparison, language::t, report::heading};

pub struct Compare {
    pub first: Pool,
    pub second: Pool,
    pub comparison: Comparison,
}

#[derive(Serialize)]
struct Json {
    first: String,
    second: String,
    greater: String,
    equal: String,
    less: String,
}

impl Answer for Compare {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let Comparison { greater, equal, less } = &self.comparison;
        let wording = style.wording;
        let lines = [
            heading(&self.first, wording),
            heading(&self.second, wording),
            t!(wording, "first-sum-is"),
        ];
        let facts = [("greater", greater), ("equal", equal), ("less", less)];
        style.write(out, &lines, &facts.map(|(id, chance)| (id, style.chance(chance))))
    }

    fn json(&self, _: Style) -> impl Serialize {
        Json {
            first: self.first.to_string(),
            second: self.second.to_string(),
            greater: self.comparison.greater.to_string(),
            equal: self.comparison.equal.to_string(),
            less: self.comparison.less.to_string(),
        }
    }
}
