//! The table beside the copies: what each gives to the cursor's bar, and their total.

use std::ops::RangeInclusive;

use super::{OneMoreDie, width};
use crate::{
    figure::{Figure, Point, Shape, Tone},
    language::t,
};

/// The columns: the old sum, the face, their factors, and their product.
const FROM: usize = 0;
const FACE: usize = 1;
const FACTORS: usize = 2;
const PRODUCT: usize = 3;
/// The blank characters before each column.
const GAP: usize = 2;

type Row = [String; 4];

pub struct PartsTable {
    titles: Row,
    /// One for each copy.
    rows: Vec<Row>,
    total: Row,
    /// With their gaps. A column that is left out has none.
    widths: [usize; 4],
}

impl PartsTable {
    /// It takes less than half of so many characters, and leaves out columns to do so.
    pub fn new(step: &OneMoreDie, copies: &[RangeInclusive<i64>], characters: usize) -> Self {
        let (after, wording) = (step.after, step.wording);
        let rows = |sum| copies.iter().map(move |shifts| row(step, sum, shifts));
        let total = |sum: i64| {
            [String::new(), format!("= {sum}"), String::new(), step.new_amount(after.ways_to(sum))]
        };
        let amounts = t!(wording, if step.in_chances { "chance" } else { "ways" });
        let titles = [t!(wording, "copy-from"), t!(wording, "last-die"), String::new(), amounts];

        // The widest numbers are at the peak and the ends, so the table stands still as the cursor moves.
        let sums = [step.cursor, after.likeliest(), after.lowest(), after.highest()];
        let all: Vec<Row> =
            sums.into_iter().flat_map(|sum| rows(sum).chain([total(sum)])).collect();
        let mut widths = [FROM, FACE, FACTORS, PRODUCT].map(|column| {
            let widest = all.iter().chain([&titles]).map(|row| width(&row[column], wording)).max();
            widest.filter(|widest| *widest > 0).map_or(0, |widest| GAP + widest)
        });
        for column in [FACTORS, FROM, PRODUCT, FACE] {
            if 2 * widths.iter().sum::<usize>() > characters {
                widths[column] = 0;
            }
        }
        Self { titles, rows: rows(step.cursor).collect(), total: total(step.cursor), widths }
    }

    pub fn width(&self) -> usize {
        self.widths.iter().sum()
    }

    /// The name of a copy, such as `+3`.
    pub fn faces(&self, index: usize) -> &str {
        &self.rows[index][FACE]
    }

    /// Writes each row at the `foot` of its lane, the titles in the lane above, and the total below.
    /// While only so many copies are `placed`, their faces stand alone.
    pub fn add_to(&self, figure: &mut Figure, placed: Option<usize>, foot: impl Fn(usize) -> f64) {
        let room = figure.x.room;
        let is_shown =
            |column: usize| self.widths[column] > 0 && (column == FACE || placed.is_none());
        let mut write = |row: &Row, value: f64, tones: [Tone; 4]| {
            for column in (FROM..=PRODUCT).filter(|&column| is_shown(column)) {
                let after = self.widths[column + 1..].iter().sum::<usize>() as f64 * room.character;
                let end = Point { place: room.columns as f64 - after, value };
                figure.add(Shape::Cell(end, row[column].clone()), tones[column], "");
            }
        };
        write(&self.titles, foot(self.rows.len()), [Tone::Behind; 4]);
        for (index, row) in self.rows.iter().enumerate().take(placed.unwrap_or(usize::MAX)) {
            let part = Tone::Part(index as u8);
            let product = if row[PRODUCT] == "0" { Tone::Behind } else { Tone::Lit };
            write(row, foot(index), [part, part, part, product]);
        }
        if placed.is_none() {
            write(&self.total, foot(0) - 1.0, [Tone::Ink; 4]);
        }
    }
}

/// What the copy for `shifts` gives to `sum`.
fn row(step: &OneMoreDie, sum: i64, shifts: &RangeInclusive<i64>) -> Row {
    let (low, high) = shifts.clone().into_inner();
    let product = step.new_amount(step.ways(sum, shifts));
    if low < high {
        let [from, faces] = match step.is_open(shifts) {
            true if step.is_subtracted => [format!("≥ {}", sum - high), format!("≤ {high:+}")],
            true => [format!("≤ {}", sum - low), format!("≥ {low:+}")],
            false => [format!("{}..{}", sum - high, sum - low), format!("{low:+}..{high}")],
        };
        return [from, faces, String::new(), product];
    }
    let factors = step
        .factor(low)
        .filter(|_| step.has_factors())
        .map(|factor| format!("{} × {factor} =", step.old_amount(step.before.ways_to(sum - low))));
    [(sum - low).to_string(), format!("{low:+}"), factors.unwrap_or_default(), product]
}
