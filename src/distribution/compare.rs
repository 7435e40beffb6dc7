//! One pool against another: how often is the first sum greater, equal, less?

use std::ops::{AddAssign, Mul};

use dashu_int::UBig;

use super::{Distribution, Exactness, LimitError, Probability, plan};
use crate::{
    count::{
        Halt, Spare, Stop, StreamPlan,
        cost::{self, Cost},
    },
    dice::Pool,
};

#[derive(Clone, Debug)]
pub struct Comparison {
    pub greater: Probability,
    pub equal: Probability,
    pub less: Probability,
    /// If not, endless dice leave only their leading digits known.
    pub is_exact: bool,
}

/// A comparison that is within the limits.
pub struct Contest<'a> {
    pools: [&'a Pool; 2],
    /// The recurrence for the difference, if that is cheaper than pairing off two rows.
    difference: Option<StreamPlan>,
    pub cost: Cost,
    /// The part of the cost that is left when both pools have been counted.
    pub(super) cost_once_counted: Cost,
}

impl<'a> Contest<'a> {
    pub fn new(first: &'a Pool, second: &'a Pool) -> Result<Self, LimitError> {
        let plans = [plan(first)?, plan(second)?];
        let [own, rival] = [plans[0].size(), plans[1].size()];
        // Each sum takes one product to beat the rival, and one to tie with it.
        let once_counted = Cost::work(2.0 * own.len * cost::multiply(own.limbs(), rival.limbs()));
        let pairing = plans[0].cost() + plans[1].cost() + once_counted;
        let difference = StreamPlan::new(&first.minus(second))
            .filter(|difference| difference.cost_up_to([-1, 0]).rank() < pairing.rank());
        let cost = difference.as_ref().map_or(pairing, |difference| difference.cost_up_to([-1, 0]));
        cost.check()?;
        let cost_once_counted = if difference.is_some() { cost } else { once_counted };
        Ok(Self { pools: [first, second], difference, cost, cost_once_counted })
    }

    /// Compares the pools. They are counted only if their rows are needed, and are not `counted`.
    pub fn run(
        &self,
        counted: Option<[&Distribution; 2]>,
        stop: &Stop,
    ) -> Result<Comparison, Halt> {
        let [first, second] = self.pools;
        if first.is_endless() || second.is_endless() {
            return Comparison::of_endless(first.minus(second), stop);
        }
        if let Some(difference) = &self.difference {
            return Comparison::about_zero(difference, stop);
        }
        let count = |pool| Distribution::count(pool, stop, Spare::default());
        let [first, second] = match counted {
            Some(counted) => counted,
            None => [&count(first)?, &count(second)?],
        };
        Comparison::by_pairing(Contender::sums(first), Contender::sums(second), stop)
    }
}

/// One side of a comparison: the sums of some counted dice, each divided by the same number.
#[derive(Clone, Copy)]
pub struct Contender<'a> {
    pub dice: &'a Distribution,
    pub divisor: u64,
}

impl<'a> Contender<'a> {
    pub fn sums(dice: &'a Distribution) -> Self {
        Self { dice, divisor: 1 }
    }
}

impl Comparison {
    pub(super) fn by_pairing(
        first: Contender,
        second: Contender,
        stop: &Stop,
    ) -> Result<Self, Halt> {
        let [greater, equal] = beats::<UBig>(first, second, UBig::from_words, stop)?;
        let less = first.dice.total() * second.dice.total() - &greater - &equal;
        Ok(Self::of([greater, equal, less]))
    }

    fn about_zero(difference: &StreamPlan, stop: &Stop) -> Result<Self, Halt> {
        let [less, at_most] = difference.ways_up_to([-1, 0], stop)?;
        Ok(Self::of([difference.dice.total() - &at_most, at_most - &less, less]))
    }

    fn of(ways: [UBig; 3]) -> Self {
        let total: UBig = ways.iter().sum();
        let [greater, equal, less] = ways.map(|ways| Probability { ways, total: total.clone() });
        Self { greater, equal, less, is_exact: true }
    }

    /// For a difference of endless dice, which are followed as far as the digits need.
    fn of_endless(mut difference: Pool, stop: &Stop) -> Result<Self, Halt> {
        let digits = difference.good_digits();
        loop {
            let dice = Distribution::count(&difference, stop, Spare::default())?;
            let sides = [1..=i64::MAX, 0..=0, i64::MIN..=-1];
            let ways = sides.clone().map(|sums| dice.ways(sums));
            let known = sides.into_iter().zip(&ways).map(|(sums, ways)| {
                match Exactness::of(&difference, sums) {
                    Exactness::Digits => dice.settles([ways, &(dice.total() - ways)], 1, digits),
                    exact => Ok(exact),
                }
            });
            match known.collect::<Result<Vec<_>, _>>() {
                Ok(known) => {
                    let is_exact = !known.contains(&Exactness::Digits);
                    return Ok(Self { is_exact, ..Self::of(ways) });
                }
                Err(ways) => difference = dice.deeper_for(ways, digits).ok_or(Halt::Time)?,
            }
        }
    }
}

/// The ways for the first side's value to be greater and to be equal, in numbers made by `read`.
pub(super) fn beats<N>(
    first: Contender,
    second: Contender,
    read: impl Fn(&[u64]) -> N,
    stop: &Stop,
) -> Result<[N; 2], Halt>
where
    N: Default + for<'a> AddAssign<&'a N>,
    for<'a> &'a N: Mul<Output = N>,
{
    // Two fractions compare as each numerator times the other's denominator does.
    let [own_factor, rival_factor] = [second.divisor, first.divisor].map(i128::from);
    let (first, second) = (&first.dice.row, &second.dice.row);
    let rival = |index: usize| i128::from(second.sum(index)) * rival_factor;
    let (mut greater, mut equal) = (N::default(), N::default());
    let (mut next, mut beaten) = (0, N::default());
    for index in 0..first.len() {
        stop.check()?;
        let (own, ways) = (i128::from(first.sum(index)) * own_factor, read(first.limbs(index)));
        while next < second.len() && rival(next) < own {
            beaten += &read(second.limbs(next));
            next += 1;
        }
        greater += &(&ways * &beaten);
        if next < second.len() && rival(next) == own {
            equal += &(&ways * &read(second.limbs(next)));
        }
    }
    Ok([greater, equal])
}
