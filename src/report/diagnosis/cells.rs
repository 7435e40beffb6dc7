//! The recurrence for one sum, worked out from the cells of the row before.

use std::io::{self, Write};

use dashu_int::UBig;

use super::{LINE, write_wrapped};
use crate::{dice::Pool, distribution::Distribution, language::text};

/// With more faces, only the first and the last cell are named.
const MOST_NAMES: usize = 8;

/// Writes the sentence `lead`, and then `f(2,7) = f(1,1) + … + f(1,6) = 1 + … + 1 = 6`.
pub fn write(
    (dice, sides): (u64, i64),
    sum: i64,
    spell: impl Fn(UBig) -> String,
    lead: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let rests = || sum - sides..sum;
    let cells: Vec<UBig> = if dice == 1 {
        rests().map(|rest| UBig::from(rest == 0)).collect()
    } else {
        let Ok(above) = Distribution::of(&Pool::plain(dice - 1, sides)) else { return Ok(()) };
        rests().map(|rest| above.ways_to(rest)).collect()
    };
    let mut names: Vec<String> = rests().map(|rest| format!("f({},{rest})", dice - 1)).collect();
    if names.len() > MOST_NAMES {
        names.splice(1..names.len() - 1, ["...".to_owned()]);
    }
    let total = if sides > 1 { format!(" = {}", spell(cells.iter().sum())) } else { String::new() };
    let values: Vec<String> = cells.into_iter().map(spell).collect();

    writeln!(out)?;
    write_wrapped(out, lead)?;
    let mut margin = format!("f({dice},{sum}) = ");
    let width = margin.len();
    for step in [names.join(" + "), values.join(" + ") + &total] {
        for line in text::wrap(&step, LINE.saturating_sub(width + "  ".len())) {
            writeln!(out, "  {margin:>width$}{line}")?;
            margin.clear();
        }
        margin = "= ".into();
    }
    Ok(())
}
