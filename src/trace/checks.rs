//! The checks that a student can run on an answer without knowing the right one.

use dashu_base::Abs;
use dashu_int::UBig;
use dashu_ratio::RBig;

use super::{Machine, Method, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    /// The counts add up to kⁿ.
    Total,
    Symmetric,
    /// The answer has n(k − 1) + 1 entries.
    Length,
    /// Both ends of the answer are 1/kⁿ.
    Ends,
    AddsToOne,
}

impl Machine {
    /// Each check that applies to a finished run, and whether it passes.
    pub fn checks(&self) -> Vec<(Check, bool)> {
        let (n, k) = (self.program.dice, self.program.sides);
        let floats = self.program.method == Method::Probabilities;
        let outcomes = RBig::from(UBig::from(k).pow(n));
        let same = |found: Option<RBig>, expected: &RBig| {
            let slack = if floats { expected / UBig::from(10u8).pow(9) } else { RBig::ZERO };
            found.is_some_and(|found| (found - expected).abs() <= slack)
        };
        let row: Vec<RBig> = self.final_cells().collect();
        let is_rarest =
            |entry: Option<&Value>| same(entry.and_then(Value::exact), &(RBig::ONE / &outcomes));
        let sum = self.answer.iter().try_fold(RBig::ZERO, |sum, entry| Some(sum + entry.exact()?));
        let checks = [
            (Check::Total, self.final_sum() == outcomes),
            (
                Check::Symmetric,
                row.iter().zip(row.iter().rev()).all(|(a, b)| same(Some(a.clone()), b)),
            ),
            (Check::Length, self.answer.len() == n * (k - 1) + 1),
            (Check::Ends, is_rarest(self.answer.first()) && is_rarest(self.answer.last())),
            (Check::AddsToOne, same(sum, &RBig::ONE)),
        ];
        checks.into_iter().skip(usize::from(floats)).collect()
    }

    fn final_cells(&self) -> impl Iterator<Item = RBig> {
        let sums = self.program.dice..=self.program.dice * self.program.sides;
        sums.filter_map(|sum| self.value(self.final_row(), sum).exact())
    }

    /// What the finished row adds up to.
    pub fn final_sum(&self) -> RBig {
        self.final_cells().fold(RBig::ZERO, |sum, cell| sum + cell)
    }

    /// The largest relative error in a row of floats that is whole.
    pub fn float_error(&self, row: usize) -> f64 {
        let errors = self.rows[row].iter().enumerate().filter_map(|(sum, cell)| {
            let cell = cell.as_ref().filter(|cell| cell.dice > 0)?;
            let exact = self.true_chance(cell.dice, sum).exact()?;
            Some(((cell.value.exact()? - &exact) / exact).abs().to_f64().value())
        });
        errors.fold(0.0, f64::max)
    }
}
