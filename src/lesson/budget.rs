//! Predicts all of a lesson's work before any is done. It shares the limits of one count.

use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::HashMap,
    rc::Rc,
    sync::Arc,
};

use super::error::Result;
use crate::{
    count::{Stop, cost::Cost},
    dice::Pool,
    distribution::{Distribution, plan},
    language::msg,
    question::{Answer, Question},
};

/// Each pool is paid for once, and so is each question about it.
#[derive(Default)]
pub struct Budget {
    spent: Cell<Cost>,
    dice: RefCell<Vec<Rc<BudgetedDice>>>,
}

/// Dice that are within the budget, and are counted when first needed.
pub struct BudgetedDice {
    pub pool: Pool,
    /// Bounds on how many sums they have, and on the size of a count.
    pub sums: f64,
    pub limbs: f64,
    counted: OnceCell<Arc<Distribution>>,
    /// The questions that are paid for, by their canonical form, with any answer found so far.
    answers: RefCell<HashMap<String, Option<Rc<Answer>>>>,
}

impl Budget {
    pub fn spend(&self, cost: Cost) -> Result<()> {
        let spent = (self.spent.get() + cost).check().map_err(|_| msg!("lesson-too-costly"))?;
        self.spent.set(spent);
        Ok(())
    }

    pub fn dice(&self, pool: Pool) -> Result<Rc<BudgetedDice>> {
        if let Some(known) = self.dice.borrow().iter().find(|known| known.pool == pool) {
            return Ok(known.clone());
        }
        let plan = plan(&pool)?;
        self.spend(plan.cost())?;
        let (sums, limbs) = (plan.size().len, plan.size().limbs());
        let (counted, answers) = Default::default();
        let dice = Rc::new(BudgetedDice { pool, sums, limbs, counted, answers });
        self.dice.borrow_mut().push(dice.clone());
        Ok(dice)
    }

    pub fn ask(&self, dice: &BudgetedDice, question: &Question) -> Result<()> {
        let is_new = dice.answers.borrow_mut().insert(question.to_string(), None).is_none();
        if is_new { self.spend(question.check(&dice.pool)?) } else { Ok(()) }
    }
}

impl BudgetedDice {
    pub fn counted(&self) -> Result<&Arc<Distribution>> {
        if let Some(counted) = self.counted.get() {
            return Ok(counted);
        }
        let counted = Distribution::of(&self.pool)?;
        Ok(self.counted.get_or_init(|| Arc::new(counted)))
    }

    pub fn answer(&self, question: &Question) -> Result<Rc<Answer>> {
        let mut answers = self.answers.borrow_mut();
        let answer = match answers.entry(question.to_string()).or_default() {
            Some(known) => known,
            none => none.insert(question.answer(self.counted()?, &Stop::default())?.into()),
        };
        Ok(answer.clone())
    }
}
