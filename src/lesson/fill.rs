//! Fills a blank. Every number comes from the engine.

use dashu_base::BitTest;

use super::{
    blank::Blank,
    budget::{Asked, Budget},
    quantity::{Filled, Quantity, count, range, unless_endless, words},
    settings::PageRolls,
};
use crate::{
    count::{Stop, cost::Cost, rolls::Rolls},
    distribution::{LimitError, Probability, compare::Contest, normal},
    language::{Wording, msg},
    number,
    question::Verdict,
    tally::{impossible, race},
    trace::Stepper,
};

const MAX_ROLLS_LISTED: usize = 10_000;
const WORK_PER_ROLL_LISTED: f64 = 1e4;

impl Blank {
    pub fn value(&self, observed: &PageRolls, wording: Wording, budget: &mut Budget) -> Filled {
        match self {
            Self::Answer(quantity, asked) => quantity(asked.answer()?, asked.dice.counted()?),
            Self::Rolls(asked) => rolls(asked, budget),
            Self::Dice(quantity, dice) => quantity(dice.counted()?, wording.about(&dice.pool)),
            Self::Beats(dice, rival) => {
                let odds = Contest::new(&dice.pool, rival)?.run(&Stop::default());
                let odds = odds.map_err(LimitError::from)?;
                match odds.is_exact {
                    true => Ok(Quantity::Fraction(odds.greater.reduced())),
                    false => words(odds.greater.percent(number::PLACES)),
                }
            }
            Self::Within(dice, sigmas) => {
                let dice = dice.counted()?;
                let sums = normal::within(&dice.summary().moments, *sigmas);
                words(dice.probability(sums).percent(number::PLACES))
            }
            Self::Overflow(dice, bits) => {
                let (bits, each) = (usize::from(*bits), dice.pool.first().die.total());
                let fewest = (1..=bits).find(|&dice| each.pow(dice).bit_len() >= bits);
                unless_endless(
                    dice.pool.is_endless(),
                    count(fewest.ok_or(msg!("lesson-blank-never"))?),
                )
            }
            Self::Run(quantity, program) => {
                let mut run = Stepper::new(*program).ok_or(msg!("lesson-cannot-step"))?;
                run.go_to(usize::MAX);
                quantity(&run)
            }
            Self::Wins { dice, sum, steps } => {
                let dice = dice.counted()?;
                if !dice.is_possible(*sum) {
                    return Err(impossible(dice, *sum).into());
                }
                let chances =
                    race::chances(dice, *steps, &Stop::default()).map_err(LimitError::from)?;
                words(chances[dice.sums_below(*sum)].percent(number::PLACES))
            }
            Self::Thrown => count(observed.tally().rolls()),
            Self::Observed(asked) => {
                let answer = asked.answer()?;
                let is_hit = |(sum, _): &(i64, u64)| answer.judge(&[], *sum) == Verdict::Hit;
                count(observed.tally().counts().filter(is_hit).map(|(_, times)| times).sum::<u64>())
            }
            Self::Expected(asked) => {
                let Probability { ways, total } = &asked.answer()?.chance;
                words(number::expected(&(ways * observed.tally().rolls(), total.clone())))
            }
            Self::Fit(quantity) => quantity(observed.fit()?, wording),
        }
    }
}

/// Their number is known only by listing them, which is quick, so it is paid for afterwards.
fn rolls(asked: &Asked, budget: &mut Budget) -> Filled {
    let (dice, mut found) = (asked.dice.counted()?, 0);
    for sum in dice.sums_in(range(asked.answer()?)?.sums()) {
        let mut rolls = Rolls::new(dice.pool(), sum);
        found += rolls.by_ref().take(MAX_ROLLS_LISTED + 1).count();
        if found > MAX_ROLLS_LISTED || rolls.gave_up() {
            return Err(msg!("lesson-blank-rolls", limit = MAX_ROLLS_LISTED).into());
        }
    }
    budget.spend(Cost::work(found as f64 * WORK_PER_ROLL_LISTED))?;
    count(found)
}
