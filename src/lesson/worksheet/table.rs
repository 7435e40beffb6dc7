//! The tables of a worksheet, which have a column for each sum.

use dashu_base::BitTest;

use crate::{
    distribution::Distribution,
    language::{Wording, t},
    number,
    report::chart::escape,
    trace::{Program, Stepper, Value},
};

/// With more sums than this, a page gets a chart.
const MOST_SUMS: usize = 32;
/// A longer table goes on underneath.
const COLUMNS: usize = 13;
const DIGITS: usize = 7;
/// A fraction over a longer total than this doesn't fit a cell.
const SHORT_BITS: usize = 9;

pub struct SheetTable {
    /// Each row's name and cells. The first has the sums, and one with no cells is to be filled in.
    rows: Vec<(String, Vec<String>)>,
    /// The row that needs room for tally marks.
    tall: Option<usize>,
    /// The lines under the table, each with a value or else room to write it.
    under: Vec<(&'static str, Option<String>)>,
}

impl SheetTable {
    fn over(sums: &[i64], wording: Wording) -> Option<Self> {
        let heads = (t!(wording, "sum"), sums.iter().map(i64::to_string).collect());
        (sums.len() <= MOST_SUMS).then(|| Self { rows: vec![heads], tall: None, under: Vec::new() })
    }

    /// For the marks and counts of real rolls.
    pub fn tally(dice: &Distribution, wording: Wording) -> Option<Self> {
        let mut table = Self::over(&first_sums(dice), wording)?;
        let empty = ["worksheet-marks", "worksheet-count"].map(|id| (t!(wording, id), Vec::new()));
        table.rows.extend(empty);
        Some(Self { tall: Some(1), ..table })
    }

    /// The ways to each sum, under those of the dice `before`.
    pub fn ways(
        before: Option<&Distribution>,
        dice: &Distribution,
        filled: bool,
        wording: Wording,
    ) -> Option<Self> {
        let mut sums: Vec<i64> = before.into_iter().chain([dice]).flat_map(first_sums).collect();
        sums.sort_unstable();
        sums.dedup();
        let mut table = Self::over(&sums, wording)?;
        let row = |of: &Distribution, filled: bool| {
            let cells = sums.iter().filter(|_| filled);
            let cells = cells.map(|&sum| number::count(&of.ways_to(sum), DIGITS));
            (format!("f({},s)", of.pool().dice()), cells.collect())
        };
        table.rows.extend(before.map(|before| row(before, true)));
        table.rows.push(row(dice, filled));
        Some(table)
    }

    /// The chance of each sum as a fraction, with E(X) and Var(X), if all of them are exact.
    pub fn fractions(dice: &Distribution, filled: bool, wording: Wording) -> Option<Self> {
        let sums = first_sums(dice);
        let mut table = Self::over(&sums, wording).filter(|_| dice.pool().doubt().is_none())?;
        let cell = |&sum: &i64| number::reduced(&dice.probability(sum..=sum), DIGITS, wording);
        table
            .rows
            .push((t!(wording, "chance"), sums.iter().filter(|_| filled).map(cell).collect()));
        let moments = &dice.summary().moments;
        let value = |value| filled.then(|| number::fraction(value, true, 3 * DIGITS, wording));
        let under = vec![("E(X)", value(&moments.mean)), ("Var(X)", value(&moments.variance))];
        Some(Self { tall: (!filled).then_some(1), under, ..table })
    }

    /// The array that a program ends with, its wrong entries marked.
    pub fn answer(program: Program, wording: Wording) -> Option<Self> {
        let mut run = Stepper::new(program)?;
        run.go_to(usize::MAX);
        let machine = run.machine();
        let entry = |value: &Value| match value {
            Value::Ratio(ways, total) if total.bit_len() <= SHORT_BITS => format!("{ways}/{total}"),
            _ => value.exact().map_or("?".into(), |it| number::significant(it.as_relaxed(), 2)),
        };
        let indices: Vec<i64> = (0..machine.answer.len() as i64).collect();
        let mut table = Self::over(&indices, wording)?;
        table.rows[0].0 = t!(wording, "worksheet-index");
        let entries = machine.answer.iter().map(entry);
        table.rows.push((t!(wording, "worksheet-answer"), entries.collect()));
        let marks = (0..indices.len()).map(|at| if machine.is_wrong_entry(at) { "✗" } else { "✓" });
        table.rows.push((t!(wording, "worksheet-right"), marks.map(String::from).collect()));
        Some(table)
    }

    pub fn is_to_fill(&self) -> bool {
        self.rows.iter().any(|(_, cells)| cells.is_empty())
    }

    pub fn html(&self) -> String {
        let sums = self.rows[0].1.len();
        let columns = sums.div_ceil(sums.div_ceil(COLUMNS).max(1)).max(1);
        let part = |start: usize| {
            let rows = self.rows.iter().enumerate().map(|(index, (name, cells))| {
                let cell =
                    |at| format!("<td>{}</td>", escape(cells.get(at).map_or("", String::as_str)));
                let cells: String = (start..sums.min(start + columns)).map(cell).collect();
                let class = if self.tall == Some(index) { r#" class="tall""# } else { "" };
                format!("<tr{class}><th>{}</th>{cells}</tr>\n", escape(name))
            });
            format!("<table>\n{}</table>\n", rows.collect::<String>())
        };
        let line = |(name, value): &(&str, Option<String>)| match value {
            Some(value) => format!("<p>{name} = <b>{}</b></p>\n", escape(value)),
            None => {
                format!("<p>{name} = <span class=\"blank\" style=\"width:120mm\"></span></p>\n")
            }
        };
        (0..sums).step_by(columns).map(part).chain(self.under.iter().map(line)).collect()
    }
}

/// Enough of the sums to tell whether they fit a table.
fn first_sums(dice: &Distribution) -> Vec<i64> {
    dice.sums().take(MOST_SUMS + 1).collect()
}
