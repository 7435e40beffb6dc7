//! The numbers that a blank can name, and how each is spelled. Every one comes from the engine.

use std::rc::Rc;

use dashu_base::BitTest;
use dashu_int::UBig;
use dashu_ratio::Relaxed;

use super::{blank::Blank, error::Result, words::Piece};
use crate::{
    count::{Stop, cost::Cost, rolls::Rolls},
    distribution::{
        Distribution, Exactness, LimitError, Probability, Summary,
        compare::Contest,
        normal::{self, Bell},
        poisson::Poisson,
    },
    language::msg,
    number::{self, PLACES, Readout},
    question::{Answer, Region, Verdict},
    report::{fit, yardsticks::bound_percent},
    tally::{Tally, fit::Fit, impossible, race},
    trace::Stepper,
};

/// The columns that one number may take in a sentence.
const LONGEST: usize = 30;
const MAX_ROLLS_LISTED: usize = 10_000;
const WORK_PER_ROLL_LISTED: f64 = 1e4;

/// A name, what has to be paid for, and the formula.
pub type Quantity = (&'static str, Needs, fn(&Blank) -> Result<Piece>);

/// What a quantity is worked out from.
pub enum Needs {
    Dice,
    Question,
    /// A small whole number.
    Number,
    /// Other dice.
    Rival,
    /// The page's method and mistake, run to the end.
    Run,
    /// The page's race, and a sum.
    Race,
    Tally,
    TallyAndQuestion,
}

pub const QUANTITIES: &[Quantity] = &[
    ("ways", Needs::Question, |it| it.outcomes(&it.answer()?.chance.ways)),
    ("allowed", Needs::Question, |it| it.outcomes(&it.answer()?.chance.total)),
    ("chance", Needs::Question, |it| words(it.answer()?.chance.percent(PLACES))),
    ("fraction", Needs::Question, |it| {
        let answer = it.answer()?;
        unless_endless(answer.exactness == Exactness::Digits, it.fraction(answer.chance.reduced()))
    }),
    ("decimal", Needs::Question, |it| words(it.answer()?.chance.figures(5))),
    ("decimal%", Needs::Question, |it| words(it.answer()?.chance.close_percent())),
    ("normal", Needs::Question, |it| words(number::area(it.region()?.normal(it.bell()?)))),
    ("normal%", Needs::Question, |it| words(number::area_percent(it.region()?.normal(it.bell()?)))),
    ("corrected", Needs::Question, |it| words(number::area(it.region()?.corrected(it.bell()?)))),
    ("corrected%", Needs::Question, |it| {
        words(number::area_percent(it.region()?.corrected(it.bell()?)))
    }),
    ("chebyshev", Needs::Question, |it| {
        words(bound_percent(it.region()?.chebyshev.ok_or(msg!("lesson-blank-sd"))?.bound()))
    }),
    ("poisson", Needs::Question, |it| {
        let lacking = msg!("no-poisson", power = Poisson::MOST_MEAN_POWER);
        let area = it.region()?.poisson(Poisson::like(it.counted()?).ok_or(lacking)?);
        words(number::area_percent(area))
    }),
    ("total", Needs::Dice, |it| it.outcomes(it.counted()?.total())),
    ("sums", Needs::Dice, |it| {
        unless_endless(it.counted()?.goes_on().contains(&true), it.count(it.counted()?.sum_count()))
    }),
    ("lowest", Needs::Dice, |it| {
        unless_endless(it.counted()?.goes_on()[0], words(it.counted()?.lowest()))
    }),
    ("highest", Needs::Dice, |it| {
        unless_endless(it.counted()?.goes_on()[1], words(it.counted()?.highest()))
    }),
    ("peak", Needs::Dice, |it| words(Readout::Sum.modes(&it.summary()?.modes, it.wording))),
    ("mean", Needs::Dice, |it| words(number::brief(&it.summary()?.moments.mean))),
    ("sd", Needs::Dice, |it| words(number::brief(&it.summary()?.sd))),
    ("expectation", Needs::Dice, |it| it.moment(&it.summary()?.moments.mean)),
    ("variance", Needs::Dice, |it| it.moment(&it.summary()?.moments.variance)),
    ("average-sd", Needs::Dice, |it| {
        let divisor = it.dice.pool.averaged_dice().ok_or(msg!("no-average"))?;
        words(Readout::Average(divisor).statistic(&it.summary()?.sd))
    }),
    ("corrected-gap", Needs::Dice, |it| words(number::gap(it.bell()?))),
    ("steps", Needs::Run, |it| it.count(it.run()?.len())),
    ("calls", Needs::Run, |it| it.count(it.run()?.machine().tree.made)),
    ("cells", Needs::Run, |it| it.count(it.run()?.machine().cells_in_memory())),
    ("result", Needs::Run, |it| words(number::brief(it.run()?.machine().final_sum().as_relaxed()))),
    ("rolls", Needs::Question, unordered_rolls),
    ("beats", Needs::Rival, |it| {
        let odds = Contest::new(&it.dice.pool, &it.rival()?)?.run(None, &Stop::default());
        match odds.map_err(LimitError::from)? {
            odds if odds.is_exact => it.fraction(odds.greater.reduced()),
            odds => words(odds.greater.percent(PLACES)),
        }
    }),
    ("within", Needs::Number, |it| {
        let sums = normal::within(&it.summary()?.moments, it.number()?);
        words(it.counted()?.probability(sums).percent(PLACES))
    }),
    ("overflow", Needs::Number, |it| {
        let (bits, each) = (usize::from(it.number()?), it.dice.pool.first().die.total());
        let fewest = (1..=bits).find(|&dice| each.pow(dice).bit_len() >= bits);
        it.outcomes(&fewest.ok_or(msg!("lesson-blank-never"))?.into())
    }),
    ("thrown", Needs::Tally, |it| it.count(it.tally().rolls())),
    ("observed", Needs::TallyAndQuestion, |it| {
        let answer = it.answer()?;
        let hits = it.tally().counts().filter(|(sum, _)| answer.judge(&[], *sum) == Verdict::Hit);
        it.count(hits.map(|(_, times)| times).sum::<u64>())
    }),
    ("expected", Needs::TallyAndQuestion, |it| {
        let Probability { ways, total } = it.answer()?.chance.clone();
        words(number::expected(&(ways * it.tally().rolls(), total)))
    }),
    ("wins", Needs::Race, |it| {
        let (dice, (steps, sum)) = (it.counted()?, it.race_and_sum()?);
        if !dice.is_possible(sum) {
            return Err(impossible(dice, sum).into());
        }
        let chances = race::chances(dice, steps, &Stop::default()).map_err(LimitError::from)?;
        words(chances[dice.sums_below(sum)].percent(PLACES))
    }),
    ("chi-square", Needs::Tally, |it| words(fit::chi_square(it.fit()?))),
    ("df", Needs::Tally, |it| words(it.fit()?.df)),
    ("p", Needs::Tally, |it| words(fit::p(it.fit()?))),
    ("stray", Needs::Tally, |it| words(fit::how_often(it.fit()?, it.wording))),
];

/// Their number is known only by listing them, which is quick, so it is paid for afterwards.
fn unordered_rolls(blank: &Blank) -> Result<Piece> {
    if !Rolls::can_list(&blank.dice.pool) {
        return Err(msg!("lesson-blank-unlisted").into());
    }
    let range = blank.answer()?.range.ok_or(msg!("lesson-blank-range"))?;
    let mut found = 0;
    for sum in blank.counted()?.sums_in(range.sums()) {
        let mut rolls = Rolls::new(&blank.dice.pool, sum);
        found += rolls.by_ref().take(MAX_ROLLS_LISTED + 1).count();
        if found > MAX_ROLLS_LISTED || rolls.gave_up() {
            return Err(msg!("lesson-blank-rolls", limit = MAX_ROLLS_LISTED).into());
        }
    }
    blank.page.budget.spend(Cost::work(found as f64 * WORK_PER_ROLL_LISTED))?;
    blank.count(found)
}

pub fn words(words: impl ToString) -> Result<Piece> {
    Ok(Piece::Blank { shown: words.to_string(), plain: words.to_string() })
}

/// Refuses a number that endless dice don't have.
fn unless_endless(is_endless: bool, value: Result<Piece>) -> Result<Piece> {
    if is_endless { Err(msg!("lesson-blank-endless").into()) } else { value }
}

impl Blank<'_> {
    pub fn counted(&self) -> Result<&Distribution> {
        Ok(self.dice.counted()?)
    }

    fn summary(&self) -> Result<&Summary> {
        Ok(self.counted()?.summary())
    }

    pub fn bell(&self) -> Result<&Bell> {
        Ok(self.summary()?.bell.as_ref().ok_or(msg!("no-bell"))?)
    }

    fn answer(&self) -> Result<Rc<Answer>> {
        self.dice.answer(&self.question()?)
    }

    fn region(&self) -> Result<Region> {
        Ok(self.answer()?.region().cloned().ok_or(msg!("lesson-blank-range"))?)
    }

    fn number(&self) -> Result<u8> {
        Ok(self.argument.parse().map_err(|_| msg!("lesson-blank-number", limit = u8::MAX))?)
    }

    fn run(&self) -> Result<Stepper> {
        let mut run = Stepper::new(self.program()?).ok_or(msg!("lesson-cannot-step"))?;
        run.go_to(usize::MAX);
        Ok(run)
    }

    fn tally(&self) -> &Tally {
        let (roll, dice) = (&self.page.setup.roll, &self.page.setup.dice);
        self.page.tally.get_or_init(|| roll.tally(dice, roll.seed.unwrap_or(0)).unwrap_or_default())
    }

    fn fit(&self) -> Result<&Fit> {
        let test = || Fit::test(&self.page.setup.dice, self.tally(), &Stop::default());
        Ok(self.page.fit.get_or_init(test).as_ref().map_err(|halt| LimitError::from(*halt))?)
    }

    fn fraction(&self, Probability { ways, total }: Probability) -> Result<Piece> {
        let plain = number::ratio(&ways, &total, |it| number::elided(it, LONGEST, self.wording));
        if self.page.fields.format.is_first() {
            return words(plain);
        }
        let shown = number::ratio(&ways, &total, |it| number::count(it, LONGEST));
        Ok(Piece::Blank { shown, plain })
    }

    fn count(&self, count: impl Into<UBig>) -> Result<Piece> {
        self.fraction(Probability { ways: count.into(), total: UBig::ONE })
    }

    /// A count that rests on how many outcomes the dice have.
    fn outcomes(&self, count: &UBig) -> Result<Piece> {
        unless_endless(self.dice.pool.is_endless(), self.count(count.clone()))
    }

    /// As a fraction, where there is an exact one.
    fn moment(&self, value: &Relaxed) -> Result<Piece> {
        words(number::fraction(value, self.summary()?.moments.are_exact, LONGEST, self.wording))
    }
}
