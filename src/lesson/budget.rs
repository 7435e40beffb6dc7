//! Predicts all of a lesson's work before any is done. It shares the limits of one count.

use std::{cell::OnceCell, collections::HashMap, rc::Rc, sync::Arc};

use toml::Spanned;

use super::{
    error::{Cause, LessonFault},
    migrate::FormatVersion,
};
use crate::{
    count::{
        Stop,
        cost::{self, Cost},
    },
    dice::Pool,
    distribution::{Distribution, LimitError, plan},
    language::msg,
    question::{Answer, Question, Refusal},
};

/// Dice that are within the budget, and are counted when first needed.
pub struct BudgetedDice {
    pub pool: Pool,
    /// Bounds on how many sums they have, and on the size of a count.
    pub sums: f64,
    pub limbs: f64,
    counted: OnceCell<Result<Arc<Distribution>, LimitError>>,
}

impl BudgetedDice {
    pub fn counted(&self) -> Result<&Arc<Distribution>, Cause> {
        let counted = self.counted.get_or_init(|| Distribution::of(&self.pool).map(Arc::new));
        counted.as_ref().map_err(|error| error.clone().into())
    }
}

/// The same for a question about some dice.
pub struct Asked {
    pub dice: Rc<BudgetedDice>,
    pub question: Question,
    answer: OnceCell<Result<Answer, Refusal>>,
}

impl Asked {
    pub fn answer(&self) -> Result<&Answer, Cause> {
        let dice = self.dice.counted()?;
        let answer = self.answer.get_or_init(|| self.question.answer(dice, &Stop::default()));
        answer.as_ref().map_err(|refusal| refusal.clone().into())
    }
}

/// Each pool is counted once, and each question answered once.
pub struct Budget {
    pub format: FormatVersion,
    spent: Cost,
    dice: Vec<Rc<BudgetedDice>>,
    /// By the address of the dice, and the question's canonical form.
    asked: HashMap<(*const BudgetedDice, String), Rc<Asked>>,
}

impl Budget {
    pub fn new(format: FormatVersion) -> Self {
        Self { format, spent: Cost::default(), dice: Vec::new(), asked: HashMap::new() }
    }

    pub fn spend(&mut self, cost: Cost) -> Result<(), Cause> {
        self.spent = self.spent + cost;
        self.spent.check().map_err(|_| msg!("lesson-too-costly"))?;
        Ok(())
    }

    /// For writing out a blank about `dice`. Format 1 promises to open whatever can be counted.
    pub fn spend_on_blank(&mut self, dice: &BudgetedDice) -> Result<(), Cause> {
        match self.format.is_first() {
            true => Ok(()),
            false => self.spend(Cost::work(cost::reduce(dice.limbs))),
        }
    }

    pub fn dice(&mut self, notation: &str) -> Result<Rc<BudgetedDice>, Cause> {
        let pool = self.format.dice(notation).map_err(|error| error.message)?;
        if let Some(known) = self.dice.iter().find(|known| known.pool == pool) {
            return Ok(known.clone());
        }
        let plan = plan(&pool)?;
        self.spend(plan.cost())?;
        let (sums, limbs) = (plan.size().len, plan.size().limbs());
        let dice = Rc::new(BudgetedDice { pool, sums, limbs, counted: OnceCell::new() });
        self.dice.push(dice.clone());
        Ok(dice)
    }

    /// The dice of a field.
    pub fn written_dice(
        &mut self,
        typed: &Spanned<String>,
    ) -> Result<Spanned<Rc<BudgetedDice>>, LessonFault> {
        let dice = self.dice(typed.get_ref()).map_err(|cause| cause.at(typed.span()))?;
        Ok(Spanned::new(typed.span(), dice))
    }

    pub fn ask(&mut self, dice: &Rc<BudgetedDice>, question: Question) -> Result<Rc<Asked>, Cause> {
        let key = (Rc::as_ptr(dice), question.to_string());
        if let Some(known) = self.asked.get(&key) {
            return Ok(known.clone());
        }
        self.spend(question.check(&dice.pool)?)?;
        let asked = Rc::new(Asked { dice: dice.clone(), question, answer: OnceCell::new() });
        self.asked.insert(key, asked.clone());
        Ok(asked)
    }
}
