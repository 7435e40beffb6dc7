//! The tables of a worksheet, which have a column for each sum.

use std::collections::BTreeSet;

use dashu_base::BitTest;

use super::exhibit::Exhibit;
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

/// A name and its cells. A row with no cells is to be filled in.
type Row = (String, Vec<String>);

/// For the marks and counts of real rolls.
pub fn tally(dice: &Distribution, wording: Wording) -> Option<Exhibit> {
    let rows = ["worksheet-marks", "worksheet-count"].map(|id| (t!(wording, id), Vec::new()));
    table(t!(wording, "sum"), &first_sums(dice), &rows)
}

/// The ways to each sum, under those of the dice `before`.
pub fn ways(
    before: Option<&Distribution>,
    dice: &Distribution,
    filled: bool,
    wording: Wording,
) -> Option<Exhibit> {
    let sums: BTreeSet<i64> = before.into_iter().chain([dice]).flat_map(first_sums).collect();
    let row = |of: &Distribution, filled: bool| {
        let cells = sums.iter().filter(|_| filled);
        let cells = cells.map(|&sum| number::count(&of.ways_to(sum), DIGITS));
        (format!("f({},s)", of.pool().dice()), cells.collect())
    };
    let rows = before.map(|before| row(before, true)).into_iter().chain([row(dice, filled)]);
    table(t!(wording, "sum"), &Vec::from_iter(sums.clone()), &Vec::from_iter(rows))
}

/// The chance of each sum as a fraction, with E(X) and Var(X), if all of them are exact.
pub fn fractions(dice: &Distribution, filled: bool, wording: Wording) -> Option<Exhibit> {
    let sums = Some(first_sums(dice)).filter(|_| dice.pool().doubt().is_none())?;
    let cell = |&sum: &i64| number::reduced(&dice.probability(sum..=sum), DIGITS, wording);
    let row = (t!(wording, "chance"), sums.iter().filter(|_| filled).map(cell).collect());
    let mut exhibit = table(t!(wording, "sum"), &sums, &[row])?;
    let moments = &dice.summary().moments;
    for (name, value) in [("E(X)", &moments.mean), ("Var(X)", &moments.variance)] {
        let value = match filled {
            true => {
                format!("<b>{}</b>", escape(&number::fraction(value, true, 3 * DIGITS, wording)))
            }
            false => r#"<span class="blank" style="width:120mm"></span>"#.into(),
        };
        exhibit.html += &format!("<p>{name} = {value}</p>\n");
    }
    Some(exhibit)
}

/// The array that a program ends with, its wrong entries marked.
pub fn answer(program: Program, wording: Wording) -> Option<Exhibit> {
    let mut run = Stepper::new(program)?;
    run.go_to(usize::MAX);
    let machine = run.machine();
    let entry = |value: &Value| match value {
        Value::Ratio(ways, total) if total.bit_len() <= SHORT_BITS => format!("{ways}/{total}"),
        _ => value.exact().map_or("?".into(), |it| number::significant(it.as_relaxed(), 2)),
    };
    let indices: Vec<i64> = (0..machine.answer.len() as i64).collect();
    let marks = (0..indices.len()).map(|at| if machine.is_wrong_entry(at) { "✗" } else { "✓" });
    let rows = [
        (t!(wording, "worksheet-answer"), machine.answer.iter().map(entry).collect()),
        (t!(wording, "worksheet-right"), marks.map(String::from).collect()),
    ];
    table(t!(wording, "worksheet-index"), &indices, &rows)
}

/// The `rows` under a row of `sums` that has this `name`. None if there are too many sums.
fn table(name: String, sums: &[i64], rows: &[Row]) -> Option<Exhibit> {
    let head = (name, sums.iter().map(i64::to_string).collect());
    let columns = sums.len().div_ceil(sums.len().div_ceil(COLUMNS).max(1)).max(1);
    let mut html = String::new();
    for start in (0..sums.len()).step_by(columns) {
        html += "<table>\n";
        for (index, (name, cells)) in [&head].into_iter().chain(rows).enumerate() {
            // An empty first row has room for tally marks, or for fractions.
            let class = if index == 1 && cells.is_empty() { r#" class="tall""# } else { "" };
            let cell =
                |at| format!("<td>{}</td>", escape(cells.get(at).map_or("", String::as_str)));
            let cells: String = (start..sums.len().min(start + columns)).map(cell).collect();
            html += &format!("<tr{class}><th>{}</th>{cells}</tr>\n", escape(name));
        }
        html += "</table>\n";
    }
    let is_to_fill = rows.iter().any(|(_, cells)| cells.is_empty());
    (sums.len() <= MOST_SUMS).then_some(Exhibit { html, is_to_fill })
}

/// Enough of the sums to tell whether they fit a table.
fn first_sums(dice: &Distribution) -> Vec<i64> {
    dice.sums().take(MOST_SUMS + 1).collect()
}
