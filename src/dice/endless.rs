//! Endless explosions: how far they are followed, and which sums that leaves in doubt.
//!
//! A pool is counted as if each explosion ended after some rolls. That changes only the rolls in
//! which some die would have gone on. They are rare, and their sums lie in a known span, both as
//! counted and in truth. So a chance that doesn't split that span is exact, and any other is off by
//! no more than the chance of those rolls.

use dashu_base::Gcd;

use super::{DiceGroup, Operator, Pool, Span, explode::WorkAllowance};

/// A die is followed until it goes on less than once in 10 to this power, unless more is needed.
pub(super) const USUAL_PRECISION: u32 = 16;

/// The precision that is wanted beyond the digits that are shown. A table lists chances down to
/// about 10⁻⁸, and a last digit needs a few more behind it to be rounded rightly.
const SPARE_DIGITS: u32 = 12;

/// What a part of a pool can come to.
#[derive(Clone, Copy)]
struct Outlook {
    any: Span,
    /// Where it lies, if it is not what following every explosion for ever gives.
    doubt: Option<Span>,
}

impl Pool {
    /// Whether some explosion has no written depth. The counts are then in proportion to the
    /// chances, but are not numbers of outcomes.
    pub(crate) fn is_endless(&self) -> bool {
        self.groups().any(DiceGroup::is_endless)
    }

    /// The sums whose counts may be slightly off. Without an end, it shows that the sums have none.
    pub(crate) fn doubt(&self) -> Option<Span> {
        let outlook = || self.fold(&Outlook::fixed, &mut Outlook::of_group, &Outlook::joined);
        self.is_endless().then(outlook)?.doubt
    }

    fn precision(&self) -> u32 {
        let endless = self.groups().filter(|group| group.is_endless());
        endless.map(|group| group.precision).min().unwrap_or(USUAL_PRECISION)
    }

    /// No chance is off by more than 10 to this power.
    pub(crate) fn log10_error(&self) -> f64 {
        (self.dice() as f64).log10() - f64::from(self.precision())
    }

    /// The same dice, followed to this precision. None if that is too much work.
    fn with_precision(&self, precision: u32) -> Option<Self> {
        let (mut pool, allowance) = (self.clone(), &mut WorkAllowance::for_deepening());
        for group in pool.groups_mut().into_iter().filter(|group| group.is_endless()) {
            *group = group.remade(group.base().clone(), precision, allowance).ok()?;
        }
        pool.in_range()
    }

    /// The same dice, followed far enough for so many significant digits of a table or a statistic.
    pub(crate) fn good_to(&self, digits: usize) -> Option<Self> {
        let precision = digits as u32 + SPARE_DIGITS;
        match self.doubt().is_some() && precision > self.precision() {
            true => self.with_precision(precision),
            false => Some(self.clone()),
        }
    }

    /// The significant digits that these dice are [good to](Self::good_to).
    pub(crate) fn good_digits(&self) -> usize {
        (self.precision() - SPARE_DIGITS) as usize
    }

    /// The same dice, followed half as far again.
    pub(crate) fn deeper(&self) -> Option<Self> {
        self.with_precision(self.precision() * 3 / 2)
    }

    /// A number of which further explosions only ever add multiples. It is 1 if none is known.
    pub(crate) fn explosion_step(&self) -> u64 {
        let in_doubt = self.groups().filter(|group| group.doubt().is_some());
        let steps = in_doubt.map(|group| match group.endless_roll() {
            Some(roll) if self.only_adds() && roll.again.iter().all(|run| run.len() == 1) => {
                let faces = roll.again.iter().map(|run| run.low.unsigned_abs());
                faces.filter(|&face| face > 0).reduce(Gcd::gcd).unwrap_or(1)
            }
            _ => 1,
        });
        steps.reduce(Gcd::gcd).unwrap_or(1)
    }
}

impl Outlook {
    fn fixed(value: i64) -> Self {
        Self { any: Span::point(value), doubt: None }
    }

    fn of_group(group: &DiceGroup) -> Self {
        let counted = Span::from(group.die.lowest()..=group.die.highest());
        let one = group.doubt().map_or(counted, |doubt| doubt.hull(counted));
        let others = one.times(Span::point(group.kept() as i64 - 1));
        let added =
            Self { any: others.plus(one), doubt: group.doubt().map(|doubt| others.plus(doubt)) };
        if group.negative { Self::joined(Operator::Minus, Self::fixed(0), added) } else { added }
    }

    fn joined(operator: Operator, one: Self, other: Self) -> Self {
        let any = one.any.joined(operator, other.any);
        let doubts = match operator {
            // A choice between two sums can change only among the values that are in doubt.
            Operator::Max | Operator::Min => [one.doubt, other.doubt],
            _ => [
                one.doubt.map(|doubt| doubt.joined(operator, other.any)),
                other.doubt.map(|doubt| one.any.joined(operator, doubt)),
            ],
        };
        let doubt = doubts.into_iter().flatten().reduce(Span::hull);
        Self { any, doubt: doubt.and_then(|doubt| doubt.within(any)) }
    }
}
