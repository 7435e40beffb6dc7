//! One pool against another: how often is the first sum greater, equal, less?

use dashu_int::UBig;

use super::{Distribution, LimitError, Probability, plan};
use crate::{
    count::{
        Halt, Spare, Split, Stop,
        cost::{self, Cost},
    },
    dice::Pool,
};

#[derive(Clone, Debug)]
pub struct Comparison {
    pub greater: Probability,
    pub equal: Probability,
    pub less: Probability,
}

/// A comparison that is within the limits.
pub struct Contest<'a> {
    pools: [&'a Pool; 2],
    /// The recurrence for the difference, if that is cheaper than pairing off two rows.
    split: Option<Split>,
    pub cost: Cost,
}

impl<'a> Contest<'a> {
    pub fn new(first: &'a Pool, second: &'a Pool) -> Result<Self, LimitError> {
        let (a, b) = (plan(first)?, plan(second)?);
        let products = 2.0 * cost::multiply(a.size().limbs(), b.size().limbs());
        let pairing = a.cost() + b.cost() + Cost::time(a.size().len * products);
        let split =
            Split::new(&first.minus(second)).filter(|split| split.cost().rank() < pairing.rank());
        let cost = split.as_ref().map_or(pairing, Split::cost);
        cost.check()?;
        Ok(Self { pools: [first, second], split, cost })
    }

    pub fn run(&self, stop: &Stop) -> Result<Comparison, Halt> {
        let ways = match &self.split {
            Some(split) => split.count(stop)?,
            None => self.pair_off(stop)?,
        };
        let total: UBig = ways.iter().sum();
        let [greater, equal, less] = ways.map(|ways| Probability { ways, total: total.clone() });
        Ok(Comparison { greater, equal, less })
    }

    fn pair_off(&self, stop: &Stop) -> Result<[UBig; 3], Halt> {
        let [first, second] =
            self.pools.map(|pool| Distribution::count(pool, stop, Spare::default()));
        let (first, second) = (first?.row, second?.row);
        let (mut greater, mut equal) = (UBig::ZERO, UBig::ZERO);
        let (mut next, mut beaten) = (0, UBig::ZERO);
        for index in 0..first.len() {
            stop.check()?;
            let (sum, ways) = (first.sum(index), first.ways(index));
            while next < second.len() && second.sum(next) < sum {
                beaten += second.ways(next);
                next += 1;
            }
            greater += &ways * &beaten;
            if next < second.len() && second.sum(next) == sum {
                equal += ways * second.ways(next);
            }
        }
        let less = first.total() * second.total() - &greater - &equal;
        Ok([greater, equal, less])
    }
}
