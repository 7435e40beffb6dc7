//! Plans an expression of dice, whose leaves are flat sums.
//!
//! Each leaf is counted by its own [`FlatPlan`], or rank by rank if it keeps dice in a way that a
//! flat plan can't.

use super::flat::FlatPlan;
use crate::{
    count::{
        Halt, Row, Spare, Stop,
        cost::{self, Cost},
        multisets,
        tree::{
            join, ranked,
            sums::{Sums, SumsBounds},
        },
    },
    dice::{DiceGroup, Formula, Operation, Operator, Pool, Term},
};

/// A way to count any pool that is within the limits: a start, and what is then joined to it.
pub(crate) struct Tree {
    start: Leaf,
    steps: Vec<Joining>,
    cost: Cost,
    size: SumsBounds,
}

/// One step of a tree: the row so far, `operator`, and then `operand`.
struct Joining {
    operator: Operator,
    operand: Tree,
    /// Bounds on the result.
    size: SumsBounds,
}

enum Leaf {
    Flat(Box<FlatPlan>),
    Ranked(Box<DiceGroup>),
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
                    let start = Leaf::Ranked(Box::new(group.clone()));
                    let (cost, size) = (ranked::cost(group), ranked::bounds(group, group.kept()));
                    let leaf = Self { start, steps: Vec::new(), cost, size };
                    tree.join(Operator::Plus, leaf, f64::INFINITY)?;
                }
                Term::Constant(_) => unreachable!("a constant is flat"),
            }
        }
        Ok(tree)
    }

    fn flat(pool: &Pool) -> Result<Self, Halt> {
        let plan = FlatPlan::new(pool)?;
        let highest = pool.constant() + pool.groups().map(|group| group.most()).sum::<i64>();
        let size = SumsBounds {
            lowest: pool.lowest(),
            highest,
            len: plan.size().len,
            bits: plan.size().bits,
        };
        Ok(Self { cost: plan.cost(), start: Leaf::Flat(Box::new(plan)), steps: Vec::new(), size })
    }

    fn formula(Formula { first, steps, .. }: &Formula) -> Result<Self, Halt> {
        let mut tree = Self::new(first)?;
        // In `d6*d6*d6` the order of the rolls doesn't matter, which bounds the products. So follow
        // the factor that is repeated, how many times, and how many sums there were before it.
        let (mut factor, mut times, mut before) = (Some(first), 1.0, 1.0);
        for Operation { operator, operand } in steps {
            let this = (*operator == Operator::Times).then_some(operand);
            if this.is_some() && this == factor {
                times += 1.0;
            } else {
                (factor, times, before) = (this, 1.0, tree.size.len);
            }
            let operand = Self::new(operand)?;
            let most = before * multisets(times, operand.size.len);
            tree.join(*operator, operand, if times > 1.0 { most } else { f64::INFINITY })?;
        }
        Ok(tree)
    }

    /// Adds a step that leaves at `most` so many sums, if the whole is still within the limits.
    fn join(&mut self, operator: Operator, other: Self, most: f64) -> Result<(), Halt> {
        let (size, joining) = join::plan(operator, self.size, other.size, most);
        self.cost = self.cost.then(self.size.held() + other.cost + other.size.held()).then(joining);
        self.size = size;
        self.steps.push(Joining { operator, operand: other, size });
        self.cost.check()?;
        cost::check_bits(size.bits)
    }

    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// What finding the peak, the moments and the bell takes, once the row is counted.
    pub fn summary_cost(&self) -> Cost {
        Cost::work(self.size.len * 3.0 * cost::add(self.size.limbs()))
    }

    /// Upper bounds on the row.
    pub fn size(&self) -> SumsBounds {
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
            Leaf::Ranked(group) => ranked::count(group, stop)?,
            Leaf::Flat(plan) => {
                let row = plan.count(stop, Spare::default())?;
                (0..row.len()).map(|index| (row.sum(index), row.ways(index))).collect()
            }
        };
        self.steps.iter().try_fold(start, |sums, Joining { operator, operand, size }| {
            join::join(*operator, &sums, &operand.sums(stop)?, *size, stop)
        })
    }
}
