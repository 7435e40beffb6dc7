//! A question that comes down to one range of sums or its two tails, and what other distributions
//! make of it.

use dashu_int::UBig;
use dashu_ratio::Relaxed;

use super::{Atom, Deviation, Event, Question, Side, Subject, Test, criteria::sums_for_average};
use crate::{
    dice::{Pool, SumRange},
    distribution::{
        Probability,
        moments::Moments,
        normal::{Area, Bell},
        poisson::Poisson,
    },
};

/// A question with more parts is not searched for a range.
const MOST_ATOMS: usize = 200;

/// Some stretches of the number line. Each edge leads into one or out of it.
#[derive(Clone)]
pub(crate) struct Region {
    starts_inside: bool,
    /// From left to right.
    edges: Vec<Edge>,
    /// If the question is about the distance from the mean, what holds whatever the dice are.
    pub chebyshev: Option<Chebyshev>,
}

/// An edge as it was written: `>7` and `>=8` part the same sums, but the normal curve tells them apart.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Edge {
    /// The first whole number on its right.
    next: i64,
    /// Where it is, counted from there.
    offset: f64,
}

/// At most 1/k² of any distribution lies k σ or more from its mean.
#[derive(Clone)]
pub(crate) enum Chebyshev {
    AtMost(Probability),
    AtLeast(Probability),
}

impl Chebyshev {
    pub fn bound(&self) -> &Probability {
        let (Self::AtMost(bound) | Self::AtLeast(bound)) = self;
        bound
    }
}

impl Question {
    /// None unless it is about one range or its two tails. Nor has a central interval one yet.
    pub fn region<'a>(
        &self,
        pool: &Pool,
        moments: impl Fn() -> Option<&'a Moments>,
    ) -> Option<Region> {
        let Self::Chance { event, given: None } = self else { return None };
        let parts =
            event.try_map(&|atom| Region::of(atom, pool, &moments).map(Event::Atom).ok_or(()));
        let parts = parts.ok().filter(|parts| parts.atoms().len() <= MOST_ATOMS)?;
        if let Event::Atom(region) = parts {
            return Some(region);
        }
        let mut edges: Vec<Edge> = parts.atoms().iter().flat_map(|it| it.edges.clone()).collect();
        edges.sort_by(|a, b| a.next.cmp(&b.next).then(a.offset.total_cmp(&b.offset)));
        let starts_inside = parts.holds(&|part| part.starts_inside);
        let mut is_inside = starts_inside;
        edges.retain(|edge| {
            let is_inside_after = parts.holds(&|part| part.is_inside_after(edge));
            std::mem::replace(&mut is_inside, is_inside_after) != is_inside_after
        });
        // No sum lies between the two stretches of `7 or 8`, so they are one.
        while let Some(at) = edges.windows(2).position(|pair| pair[0].next == pair[1].next)
            && edges.len() > 2
        {
            edges.drain(at..at + 2);
        }
        (edges.len() <= 2).then_some(Region { starts_inside, edges, chebyshev: None })
    }
}

impl From<SumRange> for Region {
    fn from(range: SumRange) -> Self {
        Self::written_as(range, range, |number, next| {
            (i128::from(number) - i128::from(next)) as f64
        })
    }
}

impl Region {
    /// The `sums` that a `written` range comes to. `offset` is how far one of its numbers lies to
    /// the right of a sum.
    fn written_as<N: Copy + Ord + std::fmt::Display>(
        written: SumRange<N>,
        sums: SumRange,
        offset: impl Fn(N, i64) -> f64,
    ) -> Self {
        let ((low, high), sums) = (written.written(), sums.sums());
        let edge = |number, next| Edge { next, offset: offset(number, next) };
        let low = low.map(|low| edge(low, *sums.start()));
        let high = high.map(|high| edge(high, sums.end().saturating_add(1)));
        let edges = low.into_iter().chain(high).collect();
        Self { starts_inside: low.is_none(), edges, chebyshev: None }
    }

    fn of<'a>(atom: &Atom, pool: &Pool, moments: impl Fn() -> Option<&'a Moments>) -> Option<Self> {
        match atom {
            Atom::Is(Subject::Sum | Subject::Named(_), test) | Atom::SumOrFace(test) => match *test
            {
                Test::In(range) => Some(range.into()),
                Test::Not(sum) => {
                    Some(Self { starts_inside: true, ..SumRange::Exactly(sum).into() })
                }
                _ => None,
            },
            Atom::Average(range) => {
                let dice = pool.averaged_dice()?;
                Some(Self::written_as(*range, sums_for_average(*range, dice), |average, next| {
                    (average.ratio() * UBig::from(dice) - Relaxed::from(next)).to_f64().value()
                }))
            }
            Atom::Deviation(deviation) => Some(Self::around_the_mean(*deviation, moments())),
            _ => None,
        }
    }

    /// Until the `moments` are known, only the number of its edges is right.
    fn around_the_mean(deviation: Deviation, moments: Option<&Moments>) -> Self {
        let sigmas = deviation.sigmas.ratio();
        let [low, high] =
            moments.map_or([0, 1].map(|next| Edge { next, offset: 0.0 }), |moments| {
                let (middle, reach) =
                    (deviation.middle(moments), (&sigmas * moments.sd()).to_f64().value());
                [(*middle.start(), -reach), (middle.end() + 1, reach)].map(|(next, reach)| Edge {
                    next,
                    offset: (&moments.mean - Relaxed::from(next)).to_f64().value() + reach,
                })
            });
        let (starts_inside, edges) = match deviation.side {
            Side::Either => (deviation.is_tail(), vec![low, high]),
            Side::Above => (false, vec![high]),
            Side::Below => (true, vec![low]),
        };
        let (top, bottom) = sigmas.sqr().max(Relaxed::ONE).into_parts();
        let tails = Probability { ways: bottom, total: top.into_parts().1 };
        let bound = match deviation.is_tail() {
            true => Chebyshev::AtMost(tails),
            false => Chebyshev::AtLeast(tails.complement()),
        };
        Self { starts_inside, edges, chebyshev: Some(bound) }
    }

    fn is_inside_after(&self, edge: &Edge) -> bool {
        self.starts_inside != (self.edges.iter().filter(|own| *own <= edge).count() % 2 == 1)
    }

    /// The total of `area` over its stretches, each given by the edges that it has.
    fn total(&self, area: impl Fn(Option<Edge>, Option<Edge>) -> Area) -> Area {
        let ends: Vec<_> =
            [None].into_iter().chain(self.edges.iter().copied().map(Some)).chain([None]).collect();
        let stretches = ends.windows(2).skip(usize::from(!self.starts_inside)).step_by(2);
        stretches.map(|ends| area(ends[0], ends[1])).fold(Area::NONE, Area::plus)
    }

    /// The same, with each stretch given by its whole numbers.
    fn total_of_sums(&self, area: impl Fn(SumRange) -> Area) -> Area {
        self.total(|low, high| {
            let low = low.map_or(i64::MIN, |edge| edge.next);
            area(SumRange::Between(low, high.map_or(i64::MAX, |edge| edge.next - 1)))
        })
    }

    /// The area under the normal curve between the question's own numbers, as they are written.
    pub fn normal(&self, bell: &Bell) -> Area {
        let z = |edge: Edge| bell.z(edge.next, edge.offset);
        self.total(|low, high| {
            Area::between(low.map_or(f64::NEG_INFINITY, z), high.map_or(f64::INFINITY, z))
        })
    }

    /// The area under the normal curve over the bars of the question.
    pub fn corrected(&self, bell: &Bell) -> Area {
        self.total_of_sums(|sums| bell.corrected(sums))
    }

    pub fn poisson(&self, poisson: Poisson) -> Area {
        self.total_of_sums(|sums| poisson.chance(sums.sums()))
    }
}
