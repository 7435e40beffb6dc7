//! The CSV that rolls are saved as. Every later version must read it back the same.
//!
//! ```text
//! sum,Red table,'=Blue,total
//! 1,4,5,9
//! ```

use std::{
    collections::BTreeSet,
    io::{self, Write},
    iter::once,
};

use super::{Tallies, read::Clue};
use crate::{distribution::Distribution, language::csv};

/// With more possible sums than this, only those that came up get a row.
const ALL_SUMS: usize = 1000;

impl Tallies {
    pub fn to_csv(&self, dice: &Distribution) -> String {
        let mut bytes = Vec::new();
        self.write_csv(dice, &mut bytes).expect("equal rows can be written to memory");
        let csv = String::from_utf8_lossy(&bytes);
        // Excel reads UTF-8 only after this mark.
        if csv.is_ascii() { csv.into_owned() } else { format!("\u{feff}{csv}") }
    }

    fn write_csv(&self, dice: &Distribution, out: &mut dyn Write) -> io::Result<()> {
        let together = self.together();
        let has_total = self.groups.len() > 1;
        let names = (1..).zip(&self.groups).map(|(number, group)| match group.name.as_str() {
            "" if has_total => format!("Group {number}"),
            "" => "count".to_owned(),
            name => heading(name),
        });
        let header = once("sum".to_owned()).chain(names).chain(has_total.then(|| "total".into()));
        // Endless dice can make sums beyond those that they list.
        let mut sums: BTreeSet<i64> = together.counts().map(|(sum, _)| sum).collect();
        if dice.sum_count() <= ALL_SUMS {
            sums.extend(dice.sums());
        }
        let rows = sums.into_iter().map(|sum| {
            let tallies = self.groups.iter().map(|group| &group.tally);
            let counts =
                tallies.chain(has_total.then_some(&together)).map(|tally| tally.count(sum));
            once(sum.to_string()).chain(counts.map(|count| count.to_string())).collect()
        });
        csv::write(out, once(header.collect()).chain(rows))
    }
}

/// An apostrophe keeps a name from being run as a formula, or read as a number or as `Total`.
fn heading(name: &str) -> String {
    let is_plain = name.starts_with(char::is_alphabetic)
        && Clue::of(name).is_name()
        && !name.eq_ignore_ascii_case("o");
    if is_plain { name.to_owned() } else { format!("'{name}") }
}
