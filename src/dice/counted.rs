//! Says what a pool counts: a sum, a product, a difference, successes or the highest roll.

use super::{DiceGroup, DieKind, Formula, Operator, Pool, Term};
use crate::language::{Counted, Wording};

impl Wording {
    /// The same wording, with the word for what `pool` counts.
    pub(crate) fn about(self, pool: &Pool) -> Self {
        self.about_all([pool])
    }

    /// The same for several pools. If they count different things, each has a result.
    pub(crate) fn about_all<'a>(self, pools: impl IntoIterator<Item = &'a Pool>) -> Self {
        let common = |a, b| match (a, b) {
            _ if a == b => a,
            (Counted::Sum | Counted::Face, Counted::Sum | Counted::Face) => Counted::Sum,
            _ => Counted::Result,
        };
        let named = |pool: &Pool| match pool.counted() {
            Counted::Sum if pool.as_die().is_some() && !pool.explodes() => Counted::Face,
            counted => counted,
        };
        let counted = pools.into_iter().map(named).reduce(common).unwrap_or_default();
        Self { counted, ..self }
    }
}

impl Pool {
    pub(crate) fn counted(&self) -> Counted {
        let has_constant = self.terms.iter().any(|term| matches!(term, Term::Constant(_)));
        let rolled = self.terms.iter().filter(|term| !matches!(term, Term::Constant(_)));
        let rolled: Vec<&Term> = rolled.collect();
        let each_adds = |is_wanted: fn(&DiceGroup) -> bool| {
            let adds = |group: &DiceGroup| !group.negative && is_wanted(group);
            rolled.iter().all(|term| matches!(term, Term::Dice(group) if adds(group)))
        };
        match rolled[..] {
            [Term::Dice(group)] if picks_one_face(group) => {
                let is_highest = group.kept_ranks().end == group.count && !group.negative;
                if is_highest && !has_constant { Counted::Highest } else { Counted::Result }
            }
            _ if !has_constant && each_adds(|it| it.die.kind() == DieKind::Coin) => Counted::Heads,
            _ if !has_constant && each_adds(|it| it.die.kind() == DieKind::Trial) => {
                Counted::Successes
            }
            _ if each_adds(DiceGroup::is_summed) => Counted::Sum,
            _ if has_constant => Counted::Result,
            _ if each_adds(|group| !group.is_summed()) => Counted::Successes,
            [Term::Formula(formula)] if !formula.negative => formula.counted(),
            [first, second] if first.is_negative() != second.is_negative() => Counted::Difference,
            _ => Counted::Result,
        }
    }
}

/// Whether only one of several dice counts, so that nothing is added.
fn picks_one_face(group: &DiceGroup) -> bool {
    group.is_summed() && group.drops() && group.kept() == 1
}

impl Formula {
    fn counted(&self) -> Counted {
        let is_all = |operator| self.steps.iter().all(|step| step.operator == operator);
        if is_all(Operator::Times) {
            Counted::Product
        } else if is_all(Operator::Max) {
            Counted::Highest
        } else if is_all(Operator::Distance) && self.first.counted() == Counted::Difference {
            Counted::Difference
        } else {
            Counted::Result
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::testing::pool;

    #[test]
    fn each_pool_is_named_for_what_it_counts() {
        for (counted, notations) in [
            (Counted::Sum, "d6 2d6 2d6+3 2d6-1 d6+d8 4d6kh3 3d6! 4dF 2d20kh1+d4"),
            (Counted::Heads, "coin 10coins coin+coin"),
            (Counted::Successes, "B(10,0.3)"),
            (Counted::Sum, "coin+d6 2spinners(1,2,2,5) 3coins+1"),
            (Counted::Product, "d6*d6 2*d6 d4*d6*d8 (d6+1)*d6"),
            (Counted::Difference, "d6-d6 -d4+2d6 abs(d6-d6)"),
            (Counted::Successes, "5d10cs>=8 2d6cs6+3d10cs>=8"),
            (Counted::Highest, "2d20kh1 3d6dl2 max(d6,d8) max(d4,d6,3)"),
            (Counted::Result, "2d20kl1 2d20kh1+5 min(d6,d6) d6/2 d6*d6+1 d6*d6/2 -d6 7-d6"),
            (Counted::Result, "d6-d6-d6 d6-d6+1 abs(d6-3) 5d10cs>=8+1 5d10cs>=8+d6"),
        ] {
            for notation in notations.split(' ') {
                assert_eq!(pool(notation).counted(), counted, "{notation}");
            }
        }
    }

    #[test]
    fn pools_that_count_different_things_have_results() {
        let of = |notations: [&str; 2]| Wording::default().about_all(&notations.map(pool)).counted;
        assert_eq!(of(["d6*d6", "d4*d8"]), Counted::Product);
        assert_eq!(of(["d6*d6", "2d6"]), Counted::Result);
    }
}
