//! Reads a blank: what it asks for, and what that will cost.

use std::{cell::Cell, rc::Rc};

use super::{
    budget::{Asked, Budget, BudgetedDice},
    error::Cause,
    quantity::{self, OfAnswer, OfDice, OfFit, OfRun},
    settings::AlgorithmSettings,
};
use crate::{
    count::{
        cost::{Cost, LOOKUP},
        rolls::Rolls,
    },
    dice::Pool,
    distribution::compare::Contest,
    language::msg,
    question::Question,
    tally::race,
    trace::Program,
};

/// The page's own settings, which a blank uses where it names none.
pub struct Scope {
    pub dice: Option<Rc<BudgetedDice>>,
    pub pin: Option<Rc<BudgetedDice>>,
    pub question: Option<Question>,
    pub algorithm: AlgorithmSettings,
    /// The steps of the page's race.
    pub race: Option<u64>,
    /// What the page's tally costs, until that has been spent. None if it has no tally.
    pub tally_cost: Option<Cell<Cost>>,
}

pub enum Blank {
    Answer(OfAnswer, Rc<Asked>),
    /// The unordered rolls that make the sums of a question.
    Rolls(Rc<Asked>),
    Dice(OfDice, Rc<BudgetedDice>),
    Beats(Rc<BudgetedDice>, Pool),
    Within(Rc<BudgetedDice>, u8),
    Overflow(Rc<BudgetedDice>, u8),
    Run(OfRun, Program),
    /// The chance that a sum wins a race of so many steps.
    Wins {
        dice: Rc<BudgetedDice>,
        sum: i64,
        steps: u64,
    },
    Thrown,
    Observed(Rc<Asked>),
    Expected(Rc<Asked>),
    Fit(OfFit),
}

/// The names that are in none of the tables of [`quantity`].
const OTHERS: [&str; 8] =
    ["rolls", "beats", "within", "overflow", "thrown", "observed", "expected", "wins"];

fn named<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|(known, _)| *known == name).map(|(_, quantity)| *quantity)
}

fn names<T>(table: &'static [(&'static str, T)]) -> impl Iterator<Item = &'static str> {
    table.iter().map(|(name, _)| *name)
}

impl Blank {
    /// `asked` is a name and perhaps an argument; `of` is the notation of other dice.
    pub fn read(
        asked: &str,
        of: Option<&str>,
        scope: &Scope,
        budget: &mut Budget,
    ) -> Result<Self, Cause> {
        let (name, argument) = asked.split_once(' ').unwrap_or((asked, ""));
        let name = name.to_lowercase();
        let dice = match of {
            Some(notation) => budget.dice(notation)?,
            None => scope.dice.clone().ok_or(msg!("lesson-blank-dice"))?,
        };
        budget.spend_on_blank(&dice)?;
        let argument = argument.trim();
        BlankParser { name: &name, argument, dice, is_own: of.is_none(), scope, budget }.blank()
    }
}

struct BlankParser<'a> {
    name: &'a str,
    argument: &'a str,
    dice: Rc<BudgetedDice>,
    /// Whether the dice are the page's.
    is_own: bool,
    scope: &'a Scope,
    budget: &'a mut Budget,
}

impl BlankParser<'_> {
    fn blank(mut self) -> Result<Blank, Cause> {
        use quantity::{OF_A_FIT, OF_A_RUN, OF_AN_ANSWER, OF_THE_DICE};

        let (name, dice) = (self.name, self.dice.clone());
        if let Some(quantity) = named(OF_AN_ANSWER, name) {
            return Ok(Blank::Answer(quantity, self.asked()?));
        }
        let of_the_dice = named(OF_THE_DICE, name).or(self.budget.format.old_blank(name));
        let blank = match name {
            "rolls" if !Rolls::can_list(&dice.pool) => {
                return Err(msg!("lesson-blank-unlisted").into());
            }
            "rolls" => return Ok(Blank::Rolls(self.asked()?)),
            "beats" => return Ok(Blank::Beats(dice, self.rival()?)),
            "within" => return Ok(Blank::Within(dice, self.small_number()?)),
            "overflow" => return Ok(Blank::Overflow(dice, self.small_number()?)),
            "observed" => return Ok(Blank::Observed(self.asked_of_tally()?)),
            "expected" => return Ok(Blank::Expected(self.asked_of_tally()?)),
            "wins" => return self.wins(),
            "thrown" => self.tally().map(|()| Blank::Thrown)?,
            _ => match (of_the_dice, named(OF_A_RUN, name), named(OF_A_FIT, name)) {
                (Some(quantity), ..) => Blank::Dice(quantity, dice),
                (_, Some(quantity), _) => Blank::Run(quantity, self.program()?),
                (.., Some(quantity)) => self.tally().map(|()| Blank::Fit(quantity))?,
                _ => {
                    let all = names(OF_AN_ANSWER).chain(names(OF_THE_DICE)).chain(names(OF_A_RUN));
                    let all: Vec<&str> = all.chain(OTHERS).chain(names(OF_A_FIT)).collect();
                    return Err(msg!("lesson-blank-unknown", names = all.join(", ")).into());
                }
            },
        };
        match self.argument {
            "" => Ok(blank),
            _ => Err(msg!("lesson-blank-argument", name = name).into()),
        }
    }

    /// The argument, or else the page's question.
    fn asked(&mut self) -> Result<Rc<Asked>, Cause> {
        let question = match self.argument {
            "" => self.scope.question.clone().ok_or(msg!("lesson-blank-question"))?,
            typed => self.budget.format.question(typed, &self.dice.pool).map_err(Cause::Unread)?,
        };
        self.budget.ask(&self.dice, question)
    }

    fn tally(&mut self) -> Result<(), Cause> {
        let cost = self.scope.tally_cost.as_ref().filter(|_| self.is_own);
        self.budget.spend(cost.ok_or(msg!("lesson-blank-tally"))?.take())
    }

    fn asked_of_tally(&mut self) -> Result<Rc<Asked>, Cause> {
        self.tally()?;
        let asked = self.asked()?;
        if asked.question.looks_at_faces() || asked.question.is_conditional() {
            return Err(msg!("lesson-blank-sums").into());
        }
        Ok(asked)
    }

    /// The argument, or else the pinned dice.
    fn rival(&mut self) -> Result<Pool, Cause> {
        let rival = match &self.scope.pin {
            Some(pin) if self.argument.is_empty() => pin.pool.clone(),
            _ => self.budget.format.dice(self.argument).map_err(|error| error.message)?,
        };
        self.budget.spend(Cost::work(Contest::new(&self.dice.pool, &rival)?.cost.work))?;
        Ok(rival)
    }

    fn wins(&mut self) -> Result<Blank, Cause> {
        let (steps, sum) =
            self.scope.race.zip(self.argument.parse().ok()).ok_or(msg!("lesson-blank-wins"))?;
        let (pool, horses) = (&self.dice.pool, self.dice.sums as usize);
        race::check(pool, horses, steps)?;
        self.budget
            .spend(Cost::work(race::cost(pool, horses, steps).map_or(0.0, |cost| cost.work)))?;
        Ok(Blank::Wins { dice: self.dice.clone(), sum, steps })
    }

    fn small_number(&self) -> Result<u8, Cause> {
        self.argument.parse().map_err(|_| msg!("lesson-blank-number", limit = u8::MAX).into())
    }

    fn program(&mut self) -> Result<Program, Cause> {
        let program = self.scope.algorithm.program(&self.dice.pool)?;
        self.budget.spend(Cost::work(program.steps().count() as f64 * LOOKUP))?;
        Ok(program)
    }
}
