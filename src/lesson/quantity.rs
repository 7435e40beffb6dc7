//! The numbers that a lesson can ask the engine for.

use std::sync::Arc;

use dashu_base::BitTest;
use dashu_int::UBig;

use super::{Setup, error::Cause};
use crate::{
    count::{Stop, cost::Cost, rolls::Rolls},
    dice::{ParseError, Pool, SumRange},
    distribution::{
        Distribution, LimitError, Probability,
        compare::Contest,
        normal::{self, Bell},
        plan,
    },
    language::{Wording, msg},
    report::number,
    trace::{Program, Stepper},
};

/// The columns that one number may take in a sentence.
const LONGEST: usize = 30;
const MAX_ROLLS_LISTED: usize = 10_000;

/// Counts each pool of a lesson once. The whole lesson shares the limits of one count.
#[derive(Default)]
pub struct Engine {
    counted: Vec<Arc<Distribution>>,
    spent: Cost,
}

impl Engine {
    pub fn count(&mut self, pool: &Pool) -> Result<Arc<Distribution>, Cause> {
        if let Some(known) = self.counted.iter().find(|known| known.pool() == pool) {
            return Ok(known.clone());
        }
        self.spend(plan(pool)?.cost())?;
        let distribution = Arc::new(Distribution::of(pool)?);
        self.counted.push(distribution.clone());
        Ok(distribution)
    }

    fn spend(&mut self, cost: Cost) -> Result<(), Cause> {
        self.spent = self.spent + cost;
        self.spent.check().map_err(|_| msg!("lesson-too-costly").into())
    }
}

pub struct Blank<'a> {
    pub dice: &'a Distribution,
    pub argument: &'a str,
    pub setup: &'a Setup,
    pub wording: Wording,
}

type Quantity = fn(&Blank, &mut Engine) -> Result<String, Cause>;

/// Quantities of a question: the argument, or else the page's.
const OF_A_QUESTION: &[(&str, Quantity)] = &[
    ("ways", |blank, _| Ok(blank.count(&blank.chance()?.ways))),
    ("chance", |blank, _| Ok(blank.chance()?.percent(number::PLACES))),
    ("fraction", |blank, _| Ok(number::reduced(&blank.chance()?, LONGEST, blank.wording))),
    ("decimal", |blank, _| Ok(blank.chance()?.figures(5))),
    ("normal", |blank, _| Ok(blank.bell()?.plain(blank.question()?).figures())),
    ("corrected", |blank, _| Ok(blank.bell()?.corrected(blank.question()?).figures())),
    ("rolls", |blank, engine| blank.rolls(engine)),
];

const OF_AN_ARGUMENT: &[(&str, Quantity)] = &[
    ("beats", |blank, engine| blank.beats(engine)),
    ("within", |blank, _| {
        let sums = normal::within(&blank.dice.summary().moments, blank.small_number()?);
        Ok(blank.dice.probability(sums).percent(number::PLACES))
    }),
    ("overflow", |blank, _| blank.overflow()),
];

const OF_THE_DICE: &[(&str, Quantity)] = &[
    ("total", |blank, _| Ok(blank.count(blank.dice.row().total()))),
    ("sums", |blank, _| Ok(blank.dice.row().len().to_string())),
    ("lowest", |blank, _| Ok(blank.dice.row().lowest().to_string())),
    ("highest", |blank, _| Ok(blank.dice.row().highest().to_string())),
    ("peak", |blank, _| Ok(number::modes(blank.dice, blank.wording))),
    ("mean", |blank, _| Ok(number::brief(blank.dice.summary().moments.mean.as_relaxed()))),
    ("sd", |blank, _| Ok(number::brief(&blank.dice.summary().moments.sd()))),
    ("gap", |blank, _| Ok(number::gap(blank.bell()?))),
    ("steps", |blank, engine| Ok(blank.run(engine)?.len().to_string())),
    ("cells", |blank, engine| Ok(blank.run(engine)?.machine().cells_in_memory().to_string())),
    ("result", |blank, engine| {
        Ok(number::brief(blank.run(engine)?.machine().final_sum().as_relaxed()))
    }),
];

impl Blank<'_> {
    pub fn value(&self, name: &str, engine: &mut Engine) -> Result<String, Cause> {
        let all = || OF_A_QUESTION.iter().chain(OF_AN_ARGUMENT).chain(OF_THE_DICE);
        let Some((_, quantity)) = all().find(|(known, _)| *known == name) else {
            let names: Vec<&str> = all().map(|(name, _)| *name).collect();
            return Err(msg!("lesson-blank-unknown", names = names.join(", ")).into());
        };
        if !self.argument.is_empty() && OF_THE_DICE.iter().any(|(known, _)| *known == name) {
            return Err(msg!("lesson-blank-argument", name = name).into());
        }
        quantity(self, engine)
    }

    fn count(&self, count: &UBig) -> String {
        number::count(count, LONGEST, self.wording)
    }

    fn question(&self) -> Result<SumRange, Cause> {
        match self.setup.question {
            question if self.argument.is_empty() => {
                question.ok_or(msg!("lesson-blank-question").into())
            }
            _ => self.argument.parse().map_err(|error: ParseError| error.message.into()),
        }
    }

    fn chance(&self) -> Result<Probability, Cause> {
        Ok(self.dice.probability(self.question()?.sums()))
    }

    fn bell(&self) -> Result<&Bell, Cause> {
        self.dice.summary().bell.as_ref().ok_or(msg!("no-bell").into())
    }

    fn small_number(&self) -> Result<u8, Cause> {
        self.argument.parse().map_err(|_| msg!("lesson-blank-number", limit = u8::MAX).into())
    }

    /// How many unordered rolls make the sums of the question.
    fn rolls(&self, engine: &mut Engine) -> Result<String, Cause> {
        let mut found = 0;
        for index in self.dice.indices(self.question()?.sums()) {
            let mut rolls = Rolls::new(self.dice.pool(), self.dice.row().sum(index));
            found += rolls.by_ref().take(MAX_ROLLS_LISTED + 1).count();
            if found > MAX_ROLLS_LISTED || rolls.gave_up() {
                return Err(msg!("lesson-blank-rolls", limit = MAX_ROLLS_LISTED).into());
            }
        }
        engine.spend(Cost::time(found as f64 * 1e4))?;
        Ok(found.to_string())
    }

    /// The chance of a greater sum than the argument's, or else the pinned dice's.
    fn beats(&self, engine: &mut Engine) -> Result<String, Cause> {
        let rival = match &self.setup.pin {
            Some(pin) if self.argument.is_empty() => pin.pool().clone(),
            _ => self.argument.parse().map_err(|error: ParseError| error.message)?,
        };
        let contest = Contest::new(self.dice.pool(), &rival)?;
        engine.spend(Cost::time(contest.cost.nanos))?;
        let comparison = contest.run(&Stop::default()).map_err(LimitError::from)?;
        Ok(number::reduced(&comparison.greater, LONGEST, self.wording))
    }

    /// The fewest of the first die whose outcomes overflow a signed integer of so many bits.
    fn overflow(&self) -> Result<String, Cause> {
        let (bits, each) =
            (usize::from(self.small_number()?), self.dice.pool().first().die.total());
        let dice = (1..=bits).find(|&dice| each.pow(dice).bit_len() >= bits);
        dice.map(|dice| dice.to_string()).ok_or(msg!("lesson-blank-never").into())
    }

    /// The page's method and mistake, run to the end.
    fn run(&self, engine: &mut Engine) -> Result<Stepper, Cause> {
        let program = Program::new(self.dice.pool(), self.setup.method, self.setup.mistake);
        let mut stepper = program.and_then(Stepper::new).ok_or(msg!("lesson-cannot-step"))?;
        engine.spend(Cost::time(stepper.len() as f64 * 200.0))?;
        stepper.go_to(usize::MAX);
        Ok(stepper)
    }
}
