//! The blanks of a page's text: `{{name}}`, `{{name argument}}`, `{{name argument of DICE}}`, and
//! `{{screen WORDS}}`.
//!
//! Each is read twice: to [pay](Blank::pay) for it, and then, once the whole lesson is known to be
//! within the limits, to work out its [value](Blank::value).

use std::{ops::Range, rc::Rc};

use toml::Spanned;

use super::{
    Text,
    budget::BudgetedDice,
    error::{Result, fault},
    pages::Draft,
    quantity::{Needs, QUANTITIES, Quantity},
    words::{LANGUAGES, Piece, Written},
};
use crate::{
    count::cost::{self, Cost, LOOKUP},
    dice::Pool,
    distribution::{compare::Contest, roller::THROW_WORK},
    language::{Language, Wording, msg},
    question::Question,
    tally::{fit::SAMPLES, race},
    trace::Program,
};

/// What to put in place of a blank, if anything.
type Filling = fn(Blank) -> Result<Option<Piece>>;

pub fn fill(written: &Written, page: &Draft, filling: Filling) -> Result<Text> {
    let [english, chinese] = [0, 1].map(|at| pieces(&written[at], LANGUAGES[at], page, filling));
    Ok(Text::new([english?, chinese?]))
}

fn pieces(
    written: &Spanned<String>,
    language: Language,
    page: &Draft,
    filling: Filling,
) -> Result<Vec<Piece>> {
    let (mut rest, mut pieces) = (written.get_ref().as_str(), Vec::new());
    let place = |part| find(page.fields.source, written.span(), part);
    while let Some(start) = rest.find("{{") {
        let (words, from) = rest.split_at(start);
        let end = closing(from).ok_or_else(|| fault(place("{{"), msg!("lesson-blank-open")))?;
        let (whole, after) = from.split_at(end);
        let inside = whole[2..end - 2].replace('\n', " ");
        pieces.push(Piece::Words(words.to_owned()));
        match inside.trim_start().split_once(' ') {
            Some((name, words)) if name.eq_ignore_ascii_case("screen") => {
                page.fields.format.allows(name, place(whole))?;
                pieces.push(Piece::OnScreen(words.to_owned()));
            }
            _ => {
                let filled = Blank::read(&inside, language, page).and_then(filling);
                pieces.extend(filled.map_err(|why| fault(place(whole), why))?);
            }
        }
        rest = after;
    }
    pieces.push(Piece::Words(rest.to_owned()));
    Ok(pieces)
}

/// Just past the `}}` that closes the blank at the start of `text`. Dice inside have braces too.
fn closing(text: &str) -> Option<usize> {
    let mut depth = 0;
    let end = text.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })?;
    text[..=end].ends_with("}}").then_some(end + 1)
}

/// Where `part` stands within `span` of the source, or all of `span` if it is spelled otherwise.
fn find(source: &str, span: Range<usize>, part: &str) -> Range<usize> {
    let at = source.get(span.clone()).and_then(|written| written.find(part));
    at.map_or(span.clone(), |at| span.start + at..span.start + at + part.len())
}

/// What is asked, and of which dice. The "of" in `multiple of 3` is the question's.
fn split(inside: &str) -> (&str, Option<&str>) {
    let lower = inside.to_ascii_lowercase();
    let is_the_dices = |at: &usize| {
        !["multiple", "multiples"].iter().any(|word| lower[..*at].trim_end().ends_with(word))
    };
    match lower.match_indices(" of ").map(|(at, _)| at).find(is_the_dices) {
        Some(at) => (inside[..at].trim(), Some(&inside[at + " of ".len()..])),
        None => (inside.trim(), None),
    }
}

pub struct Blank<'a> {
    quantity: &'static Quantity,
    pub argument: &'a str,
    pub dice: Rc<BudgetedDice>,
    /// Whether the dice are the page's.
    is_own: bool,
    pub page: &'a Draft<'a>,
    pub wording: Wording,
}

impl<'a> Blank<'a> {
    /// Reads what is `inside` the braces.
    fn read(inside: &'a str, language: Language, page: &'a Draft) -> Result<Self> {
        let (asked, of) = split(inside);
        let dice = match of {
            Some(notation) => page.budget.dice(page.fields.format.dice(notation)?)?,
            None => page.dice.clone().ok_or(msg!("lesson-blank-dice"))?,
        };
        let (name, argument) = asked.split_once(' ').unwrap_or((asked, ""));
        let mut known = QUANTITIES.iter().chain(page.fields.format.old_blank());
        let Some(quantity) = known.find(|(known, ..)| *known == name.to_lowercase()) else {
            let names: Vec<&str> = QUANTITIES.iter().map(|(name, ..)| *name).collect();
            return Err(msg!("lesson-blank-unknown", names = names.join(", ")).into());
        };
        let wording = Wording::new(language, false).about(&dice.pool);
        Ok(Self { quantity, argument: argument.trim(), dice, is_own: of.is_none(), page, wording })
    }

    pub fn pay(&self) -> Result<()> {
        let ((name, needs, _), budget, dice) = (self.quantity, self.page.budget, &self.dice);
        // Format 1 promises to open whatever can be counted, however long it takes to write out.
        if !self.page.fields.format.is_first() {
            budget.spend(Cost::work(cost::reduce(dice.limbs)))?;
        }
        match needs {
            Needs::Dice | Needs::Run | Needs::Tally if !self.argument.is_empty() => {
                Err(msg!("lesson-blank-argument", name = name).into())
            }
            Needs::Dice | Needs::Number => Ok(()),
            Needs::Question => budget.ask(dice, &self.question()?),
            Needs::Rival => {
                budget.spend(Cost::work(Contest::new(&dice.pool, &self.rival()?)?.cost.work))
            }
            Needs::Run => budget.spend(Cost::work(self.program()?.steps().count() as f64 * LOOKUP)),
            Needs::Race => {
                let (horses, (steps, _)) = (dice.sums as usize, self.race_and_sum()?);
                race::check(&dice.pool, horses, steps)?;
                let cost = race::cost(&dice.pool, horses, steps).unwrap_or_default();
                budget.spend(Cost::work(cost.work))
            }
            Needs::Tally => self.pay_for_tally(),
            Needs::TallyAndQuestion => {
                self.pay_for_tally()?;
                let question = self.question()?;
                if question.looks_at_faces() || question.is_conditional() {
                    return Err(msg!("lesson-blank-sums").into());
                }
                budget.ask(dice, &question)
            }
        }
    }

    /// For finding the page's tally, and for testing it.
    fn pay_for_tally(&self) -> Result<()> {
        let (page, roll, sums) = (self.page, &self.page.setup.roll, self.dice.sums);
        let is_fixed = page.brings_tallies() || (roll.seed.is_some() && roll.rolls > 0);
        if !is_fixed || !self.is_own {
            return Err(msg!("lesson-blank-tally").into());
        }
        if page.is_tally_paid.replace(true) {
            return Ok(());
        }
        let thrown = page.mystery.as_ref().unwrap_or(&self.dice);
        let draws = if roll.rolls > 0 { sums.min(roll.rolls as f64) } else { sums };
        let testing = Cost::work(SAMPLES as f64 * draws * 2.0 * THROW_WORK);
        page.budget.spend(roll.rolling_cost(&thrown.pool) + testing)
    }

    pub fn value(&self) -> Result<Piece> {
        let (_, _, formula) = self.quantity;
        formula(self)
    }

    /// The argument, or else the page's question.
    pub fn question(&self) -> Result<Question> {
        match self.argument {
            "" => Ok(self.page.setup.question.clone().ok_or(msg!("lesson-blank-question"))?),
            typed => self.page.fields.format.question(typed, &self.dice.pool),
        }
    }

    /// The argument, or else the pinned dice.
    pub fn rival(&self) -> Result<Pool> {
        match &self.page.pin {
            Some(pin) if self.argument.is_empty() => Ok(pin.pool.clone()),
            _ => self.page.fields.format.dice(self.argument),
        }
    }

    /// The steps of the page's race, and the sum that is asked about.
    pub fn race_and_sum(&self) -> Result<(u64, i64)> {
        let both = self.page.setup.roll.race.zip(self.argument.parse().ok());
        Ok(both.ok_or(msg!("lesson-blank-wins"))?)
    }

    pub fn program(&self) -> Result<Program> {
        self.page.setup.algorithm.program(&self.dice.pool)
    }
}
