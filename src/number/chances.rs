//! Chances. For people, what is possible never reads as 0, nor what is uncertain as 1.

use super::{count, elided, from_logarithm, grouped, is_whole, ratio};
use crate::{
    distribution::{Exactness, Probability, decimal, normal::Area},
    language::Wording,
};

/// The significant figures of an area under the normal curve.
pub(crate) const AREA_FIGURES: usize = 5;
/// So many figures of a percentage tell an approximation from the exact chance.
const CLOSE_FIGURES: usize = 3;

impl Probability {
    /// For people, as a number from 0 to 1 with so many significant digits.
    pub(crate) fn figures(&self, digits: usize) -> String {
        let text = self.machine(digits);
        if text == "1" && self.ways != self.total {
            format!(">0.{}", "9".repeat(digits))
        } else {
            text
        }
    }

    /// A percentage with at least [`CLOSE_FIGURES`], to stand beside an [`area_percent`].
    pub(crate) fn close_percent(&self) -> String {
        let hundredfold = &self.ways * 100u8;
        match hundredfold < self.total {
            true => decimal::significant(&hundredfold, &self.total, CLOSE_FIGURES) + "%",
            false => self.percent(super::PLACES),
        }
    }

    /// For programs: so many significant digits. It may round to 1.
    pub(crate) fn machine(&self, digits: usize) -> String {
        decimal::significant(&self.ways, &self.total, digits)
    }

    /// For programs: so many decimal places. It may round to 0.
    pub(crate) fn fixed(&self, places: usize) -> String {
        decimal::fixed(&self.ways, &self.total, places)
    }
}

/// A chance as a reduced fraction whose parts each take at most `columns`.
pub fn reduced(chance: &Probability, columns: usize, wording: Wording) -> String {
    let Probability { ways, total } = chance.reduced();
    ratio(&ways, &total, |count| elided(count, columns, wording))
}

/// What can stand between `P(…)` and its result, from the longest to the shortest:
/// ` = 27/216 = 1/8 = `, ` = 27/216 = `, ` ≈ 1.524e76 / 6.533e77 ≈ ` and ` = `.
///
/// A count is written whole only if it fits in `columns`, and rounded to `rounded_columns` if not.
pub fn workings(
    chance: &Probability,
    exactness: Exactness,
    columns: usize,
    rounded_columns: usize,
) -> Vec<String> {
    let lowest_terms = (exactness == Exactness::Fraction).then(|| chance.reduced());
    let chance = lowest_terms.as_ref().unwrap_or(chance);
    let is_short = !chance.total.is_one() && is_whole(&chance.total, columns);
    if exactness == Exactness::Digits || exactness == Exactness::Fraction && !is_short {
        return vec![" = ".into()];
    }
    let slash = |chance: &Probability| if chance.total < 1000u16.into() { "/" } else { " / " };
    let mut workings = Vec::new();
    if is_whole(&chance.total, columns) {
        let whole =
            |it: &Probability| format!("{}{}{}", grouped(&it.ways), slash(it), grouped(&it.total));
        let reduced = chance.reduced();
        if reduced.total != chance.total && !reduced.total.is_one() {
            workings.push(format!(" = {} = {} = ", whole(chance), whole(&reduced)));
        }
        workings.push(format!(" = {} = ", whole(chance)));
    }
    let [ways, total] = [&chance.ways, &chance.total].map(|part| count(part, rounded_columns));
    workings.push(format!(" ≈ {ways}{}{total} ≈ ", slash(chance)));
    workings.push(" = ".into());
    workings
}

/// The [workings] as they stand before `result`. A bound such as `>99.99%` brings its own sign.
pub fn leading_to<'a>(workings: &'a str, result: &str) -> &'a str {
    let unsigned = workings.strip_suffix("= ").or(workings.strip_suffix("≈ "));
    unsigned.filter(|_| result.starts_with('>')).unwrap_or(workings)
}

/// An approximate chance: `4.55%`, `0.171%` or `3.34e-7%`.
pub fn area_percent(Area(log10): Area) -> String {
    let log10 = log10.min(0.0) + 2.0;
    match log10 {
        0.0.. => format!("{:.*}%", super::PLACES, 10f64.powf(log10)).replace("100.00", ">99.99"),
        -1e9.. => from_logarithm(log10, CLOSE_FIGURES) + "%",
        _ => area(Area(log10)) + "%",
    }
}

/// An area under the normal curve, which is never 0 or 1 unless it is.
pub fn area(Area(log10): Area) -> String {
    if log10 == f64::NEG_INFINITY {
        return "0".into();
    }
    // Past this the logarithm has no digits left for a mantissa.
    if log10 < -1e9 {
        return "<1e-1000000000".into();
    }
    let text = from_logarithm(log10.min(0.0), AREA_FIGURES);
    if text == "1" { format!(">0.{}", "9".repeat(AREA_FIGURES)) } else { text }
}
