//! Counts an expression of dice, whose leaves are flat sums.
//!
//! Each leaf is counted by its own [`Plan`], or by [`ranked`] if it keeps dice in a way that a
//! plan can't. Rows are then joined two at a time, in [`join`].

mod join;
mod ranked;
mod sums;
#[cfg(test)]
mod tests;

use self::{
    ranked::Ranked,
    sums::{Size, Sums},
};
use super::{
    Halt, Plan, Row, Spare, Stop,
    cost::{self, Cost},
};
use crate::dice::{Formula, Operator, Pool, Term};

/// A way to count any pool that is within the limits: a start, and what is then joined to it.
pub(crate) struct Tree {
    start: Leaf,
    /// Each with the size of its result.
    steps: Vec<(Operator, Tree, Size)>,
    cost: Cost,
    size: Size,
    /// Whether the moments come from the dice, with no pass over the row.
    only_adds: bool,
}

enum Leaf {
    Flat(Box<Plan>),
    Ranked(Ranked),
}

impl Tree {
    pub fn new(pool: &Pool) -> Result<Self, Halt> {
        let (flat, others) = pool.split_flat();
        let mut tree = Self::flat(&flat)?;
        for term in others {
            match term {
                Term::Formula(formula) => {
                    let sign = if formula.negative { Operator::Minus } else { Operator::Plus };
                    tree.join(sign, Self::formula(formula)?, f64::INFINITY)?;
                }
                Term::Dice(group) => {
                    let ranked = Ranked::new(group);
                    let (cost, size) = ranked.predict();
                    let leaf = Self {
                        start: Leaf::Ranked(ranked),
                        steps: Vec::new(),
                        cost,
                        size,
                        only_adds: false,
                    };
                    tree.join(Operator::Plus, leaf, f64::INFINITY)?;
                }
                Term::Constant(_) => unreachable!("a constant is flat"),
            }
        }
        Ok(tree)
    }

    fn flat(pool: &Pool) -> Result<Self, Halt> {
        let plan = Plan::new(pool)?;
        let highest = pool.constant() + pool.groups().map(|group| group.range().1).sum::<i64>();
        let size =
            Size { ends: [pool.lowest(), highest], len: plan.size().len, bits: plan.size().bits };
        Ok(Self {
            cost: plan.cost(),
            start: Leaf::Flat(Box::new(plan)),
            steps: Vec::new(),
            size,
            only_adds: pool.only_adds(),
        })
    }

    fn formula(Formula { first, steps, .. }: &Formula) -> Result<Self, Halt> {
        let mut tree = Self::new(first)?;
        // The order of like factors changes no product, so there are far fewer products than rolls.
        let (mut factor, mut times, mut before) = (Some(first), 1.0, 1.0);
        for (operator, operand) in steps {
            let this = (*operator == Operator::Times).then_some(operand);
            if this.is_some() && this == factor {
                times += 1.0;
            } else {
                (factor, times, before) = (this, 1.0, tree.size.len);
            }
            let operand = Self::new(operand)?;
            let most = before * cost::multisets(times, operand.size.len);
            tree.join(*operator, operand, if times > 1.0 { most } else { f64::INFINITY })?;
        }
        Ok(tree)
    }

    /// Adds a step that leaves at `most` so many sums, if the whole is still within the limits.
    fn join(&mut self, operator: Operator, other: Self, most: f64) -> Result<(), Halt> {
        let (joining, size) = join::predict(operator, self.size, other.size, most);
        self.cost = self.cost.then(self.size.held() + other.cost + other.size.held()).then(joining);
        (self.size, self.only_adds) = (size, false);
        self.steps.push((operator, other, size));
        self.cost.check()?;
        cost::check_bits(size.bits)
    }

    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// What the summary of the row takes, once it is counted.
    pub fn summary_cost(&self) -> Cost {
        cost::summary(self.size.len, self.size.limbs(), !self.only_adds)
    }

    /// Upper bounds on the row.
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn count(&self, stop: &Stop, mut spare: Spare) -> Result<Row, Halt> {
        match &self.start {
            Leaf::Flat(plan) if self.steps.is_empty() => plan.count(stop, spare),
            _ => Row::from_cells(self.sums(stop)?, &mut spare),
        }
    }

    fn sums(&self, stop: &Stop) -> Result<Sums, Halt> {
        let start = match &self.start {
            Leaf::Ranked(ranked) => ranked.count(stop)?,
            Leaf::Flat(plan) => {
                let row = plan.count(stop, Spare::default())?;
                (0..row.len()).map(|index| (row.sum(index), row.ways(index))).collect()
            }
        };
        self.steps.iter().try_fold(start, |sums, (operator, other, size)| {
            join::join(*operator, &sums, &other.sums(stop)?, *size, stop)
        })
    }
}
