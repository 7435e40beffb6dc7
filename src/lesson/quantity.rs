//! The numbers that a blank can name, and how each is spelled.

use dashu_int::UBig;
use dashu_ratio::Relaxed;

use super::error::Cause;
use crate::{
    dice::SumRange,
    distribution::{Distribution, Exactness, Probability, normal::Bell, poisson::Poisson},
    language::{Wording, msg},
    number::{self, Readout},
    question::{Answer, Region},
    report::{fit, yardsticks::bound_percent},
    tally::fit::Fit,
    trace::Stepper,
};

/// The columns that one number may take in a sentence.
const LONGEST: usize = 30;

pub enum Quantity {
    Count(UBig),
    /// In its lowest terms.
    Fraction(Probability),
    Words(String),
}

impl Quantity {
    pub fn plain(&self, wording: Wording) -> String {
        self.spelled(|count| number::elided(count, LONGEST, wording))
    }

    /// As it would be read aloud.
    pub fn readable(&self) -> String {
        self.spelled(|count| number::count(count, LONGEST))
    }

    fn spelled(&self, spell: impl Fn(&UBig) -> String) -> String {
        match self {
            Self::Count(count) => spell(count),
            Self::Fraction(Probability { ways, total }) if total.is_one() => spell(ways),
            Self::Fraction(Probability { ways, total }) => [ways, total].map(spell).join("/"),
            Self::Words(words) => words.clone(),
        }
    }
}

pub fn count(count: impl Into<UBig>) -> Filled {
    Ok(Quantity::Count(count.into()))
}

pub fn words(words: impl ToString) -> Filled {
    Ok(Quantity::Words(words.to_string()))
}

pub type Filled = Result<Quantity, Cause>;
pub type OfAnswer = fn(&Answer, &Distribution) -> Filled;
pub type OfDice = fn(&Distribution, Wording) -> Filled;
pub type OfRun = fn(&Stepper) -> Filled;
pub type OfFit = fn(&Fit, Wording) -> Filled;

pub const OF_AN_ANSWER: &[(&str, OfAnswer)] = &[
    ("ways", |answer, dice| outcomes(&answer.chance.ways, dice)),
    ("allowed", |answer, dice| outcomes(&answer.chance.total, dice)),
    ("chance", |answer, _| words(answer.chance.percent(number::PLACES))),
    ("fraction", |answer, _| {
        let fraction = Quantity::Fraction(answer.chance.reduced());
        unless_endless(answer.exactness == Exactness::Digits, Ok(fraction))
    }),
    ("decimal", |answer, _| words(answer.chance.figures(5))),
    ("decimal%", |answer, _| words(answer.chance.close_percent())),
    ("normal", |answer, dice| words(number::area(region(answer)?.normal(bell(dice)?)))),
    ("normal%", |answer, dice| words(number::area_percent(region(answer)?.normal(bell(dice)?)))),
    ("corrected", |answer, dice| words(number::area(region(answer)?.corrected(bell(dice)?)))),
    ("corrected%", |answer, dice| {
        words(number::area_percent(region(answer)?.corrected(bell(dice)?)))
    }),
    ("chebyshev", |answer, _| {
        let bound = region(answer)?.chebyshev.as_ref().ok_or(msg!("lesson-blank-sd"))?;
        words(bound_percent(bound.bound()))
    }),
    ("poisson", |answer, dice| {
        let lacking = msg!("no-poisson", power = Poisson::MOST_MEAN_POWER);
        words(number::area_percent(region(answer)?.poisson(Poisson::like(dice).ok_or(lacking)?)))
    }),
];

pub const OF_THE_DICE: &[(&str, OfDice)] = &[
    ("total", |dice, _| outcomes(dice.total(), dice)),
    ("sums", |dice, _| unless_endless(dice.goes_on().contains(&true), count(dice.sum_count()))),
    ("lowest", |dice, _| unless_endless(dice.goes_on()[0], words(dice.lowest()))),
    ("highest", |dice, _| unless_endless(dice.goes_on()[1], words(dice.highest()))),
    ("peak", |dice, wording| words(Readout::Sum.modes(&dice.summary().modes, wording))),
    ("mean", |dice, _| words(number::brief(&dice.summary().moments.mean))),
    ("sd", |dice, _| words(number::brief(&dice.summary().sd))),
    ("expectation", |dice, wording| moment(&dice.summary().moments.mean, dice, wording)),
    ("variance", |dice, wording| moment(&dice.summary().moments.variance, dice, wording)),
    ("average-sd", |dice, _| {
        let divisor = dice.pool().averaged_dice().ok_or(msg!("no-average"))?;
        words(Readout::Average(divisor).statistic(&dice.summary().sd))
    }),
    ("corrected-gap", |dice, _| words(number::gap(bell(dice)?))),
];

/// Of the page's method and mistake, run to the end.
pub const OF_A_RUN: &[(&str, OfRun)] = &[
    ("steps", |run| count(run.len())),
    ("calls", |run| count(run.machine().tree.made)),
    ("cells", |run| count(run.machine().cells_in_memory())),
    ("result", |run| words(number::brief(run.machine().final_sum().as_relaxed()))),
];

pub const OF_A_FIT: &[(&str, OfFit)] = &[
    ("chi-square", |test, _| words(fit::chi_square(test))),
    ("df", |test, _| words(test.df)),
    ("p", |test, _| words(fit::p(test))),
    ("stray", |test, wording| words(fit::how_often(test, wording))),
];

/// As a fraction, where there is an exact one.
fn moment(value: &Relaxed, dice: &Distribution, wording: Wording) -> Filled {
    words(number::fraction(value, dice.summary().moments.are_exact, LONGEST, wording))
}

fn outcomes(ways: &UBig, dice: &Distribution) -> Filled {
    unless_endless(dice.pool().is_endless(), count(ways.clone()))
}

/// Refuses a number that endless dice don't have.
pub fn unless_endless(is_endless: bool, filled: Filled) -> Filled {
    if is_endless { Err(msg!("lesson-blank-endless").into()) } else { filled }
}

pub fn bell(dice: &Distribution) -> Result<&Bell, Cause> {
    dice.summary().bell.as_ref().ok_or(msg!("no-bell").into())
}

fn region(answer: &Answer) -> Result<&Region, Cause> {
    answer.region().ok_or(msg!("lesson-blank-range").into())
}

pub fn range(answer: &Answer) -> Result<SumRange, Cause> {
    answer.range.ok_or(msg!("lesson-blank-range").into())
}
