//! The recurrence for one sum, worked out from the cells of the row before.

use std::io::{self, Write};

use dashu_int::UBig;

use super::{LINE, write_wrapped};
use crate::{dice::Pool, distribution::Distribution, language::text};

/// With more faces, only the first and the last cell are named.
const MOST_NAMES: usize = 8;

/// `f(2,7) = f(1,1) + … + f(1,6) = 1 + … + 1 = 6`, in parts.
pub struct WorkedCell {
    lead: String,
    name: String,
    steps: [String; 2],
}

impl WorkedCell {
    /// `spell` writes a count, and `lead` is the sentence that comes first.
    pub fn new(
        (dice, sides): (u64, i64),
        sum: i64,
        spell: impl Fn(UBig) -> String,
        lead: String,
    ) -> Option<Self> {
        let rests = || sum - sides..sum;
        let cells: Vec<UBig> = if dice == 1 {
            rests().map(|rest| UBig::from(rest == 0)).collect()
        } else {
            let above = Distribution::of(&Pool::plain(dice - 1, sides)).ok()?;
            rests().map(|rest| above.ways_to(rest)).collect()
        };
        let mut names: Vec<String> =
            rests().map(|rest| format!("f({},{rest})", dice - 1)).collect();
        if names.len() > MOST_NAMES {
            names.splice(1..names.len() - 1, ["...".to_owned()]);
        }
        let total = spell(cells.iter().sum());
        let mut values = cells.into_iter().map(spell).collect::<Vec<_>>().join(" + ");
        if sides > 1 {
            values += &format!(" = {total}");
        }
        Some(Self { lead, name: format!("f({dice},{sum})"), steps: [names.join(" + "), values] })
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out)?;
        write_wrapped(out, &self.lead)?;
        let width = self.name.len() + " = ".len();
        let mut margin = format!("{} = ", self.name);
        for step in &self.steps {
            for line in text::wrap(step, LINE.saturating_sub(width + "  ".len())) {
                writeln!(out, "  {margin:>width$}{line}")?;
                margin.clear();
            }
            margin = "= ".into();
        }
        Ok(())
    }
}
