//! A question that comes down to one range of sums or its two tails, and what other distributions
//! make of it.

use dashu_int::IBig;
use dashu_ratio::Relaxed;
use itertools::Itertools;

use super::{Atom, Deviation, Event, Question, Side, Sign, Test};
use crate::{
    dice::{Pool, SumRange},
    distribution::{
        Probability,
        moments::Moments,
        normal::{Area, Bell, within_ratio},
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
pub(super) struct Edge {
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
    fn of(deviation: Deviation) -> Self {
        let (top, bottom) = deviation.sigmas.ratio().sqr().max(Relaxed::ONE).into_parts();
        let tails = Probability { ways: bottom, total: top.into_parts().1 };
        if deviation.is_tail() { Self::AtMost(tails) } else { Self::AtLeast(tails.complement()) }
    }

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
        let Self { event, given: None } = self else { return None };
        let sides = event.try_map(&|atom| sides_of(atom, pool, &moments).ok_or(())).ok()?;
        let mut region = (event.atoms().len() <= MOST_ATOMS).then(|| Region::of(&sides))?;
        if let Event::Atom(Atom::Deviation(deviation)) = event {
            region.chebyshev = Some(Chebyshev::of(*deviation));
        }
        (region.edges.len() <= 2).then_some(region)
    }
}

/// An atom as an event in which each edge stands for lying on its right, if it is one. Until the
/// `moments` are known, only the number of edges is right.
pub(super) fn sides_of<'a>(
    atom: &Atom,
    pool: &Pool,
    moments: impl Fn() -> Option<&'a Moments>,
) -> Option<Event<Edge>> {
    match (atom, atom.test_of_the_sum()) {
        (_, Some(&Test::In(range))) => Some(within(range, Relaxed::from)),
        (_, Some(&Test::Not(sum))) => Some(bounded(Sign::Unequal, &sum.into())),
        (Atom::Average(range), _) => {
            let dice = IBig::from(pool.averaged_dice()?);
            Some(within(*range, |average| average.ratio() * &dice))
        }
        (Atom::Deviation(deviation), _) => {
            let unknown = [0, 1].map(|next| Edge { next, offset: 0.0 });
            let [low, high] = moments().map_or(unknown, |it| around_the_mean(*deviation, it));
            let middle = Event::And(vec![low.into(), !Event::from(high)]);
            Some(match deviation.side {
                Side::Above => high.into(),
                Side::Below => !Event::from(low),
                Side::Either if deviation.is_tail() => !middle,
                Side::Either => middle,
            })
        }
        _ => None,
    }
}

/// Lying in a range, each of whose numbers is at some `place` among the sums.
fn within<N>(range: SumRange<N>, place: impl Fn(N) -> Relaxed) -> Event<Edge>
where
    N: Copy + Ord + std::fmt::Display,
{
    Event::all_of(range.bounds().into_iter().map(|(sign, number)| bounded(sign, &place(number))))
}

/// Having this `sign` to a `place` among the sums.
fn bounded(sign: Sign, place: &Relaxed) -> Event<Edge> {
    let before = |next: IBig| {
        let furthest = if next < IBig::ZERO { i64::MIN + 1 } else { i64::MAX };
        let next = i64::try_from(next).unwrap_or(furthest);
        Event::Atom(Edge { next, offset: (place - Relaxed::from(next)).to_f64().value() })
    };
    match sign {
        Sign::AtLeast => before(place.ceil()),
        Sign::Above => before(place.floor() + 1),
        Sign::Equal => Event::all_of([Sign::AtLeast, Sign::AtMost].map(|it| bounded(it, place))),
        Sign::Below | Sign::AtMost | Sign::Unequal => !bounded(sign.opposite(), place),
    }
}

/// The edges that lie so many σ below the mean and above it. A sum may lie right on one, so the
/// sums beside them are found exactly.
fn around_the_mean(deviation: Deviation, moments: &Moments) -> [Edge; 2] {
    let (sigmas, mean) = (deviation.sigmas.ratio(), &moments.mean);
    let (mut low, mut high) = within_ratio(moments, &sigmas).into_inner();
    if matches!(deviation.sign, Sign::AtLeast | Sign::Below) {
        let square = sigmas.sqr() * &moments.variance;
        let is_on_edge = |distance: Relaxed| distance >= Relaxed::ZERO && distance.sqr() == square;
        low += i64::from(is_on_edge(mean - Relaxed::from(low)));
        high -= i64::from(is_on_edge(Relaxed::from(high) - mean));
    }
    let reach = (sigmas * moments.sd()).to_f64().value();
    let offset = |next: i64| (mean - Relaxed::from(next)).to_f64().value();
    [(low, -reach), (high + 1, reach)]
        .map(|(next, reach)| Edge { next, offset: offset(next) + reach })
}

impl From<SumRange> for Region {
    fn from(range: SumRange) -> Self {
        Self::of(&within(range, Relaxed::from))
    }
}

impl Region {
    /// Where an event holds. It keeps the edges at which that changes.
    pub(super) fn of(sides: &Event<Edge>) -> Self {
        let mut edges: Vec<Edge> = sides.atoms().into_iter().copied().collect();
        edges.sort_by(|a, b| a.next.cmp(&b.next).then(a.offset.total_cmp(&b.offset)));
        let starts_inside = sides.holds(&|_| false);
        let mut is_inside = starts_inside;
        edges.retain(|edge| {
            let is_inside_after = sides.holds(&|other| other <= edge);
            std::mem::replace(&mut is_inside, is_inside_after) != is_inside_after
        });
        // No sum lies between the two stretches of `7 or 8`, so they are one.
        while let Some(at) = edges.windows(2).position(|pair| pair[0].next == pair[1].next)
            && edges.len() > 2
        {
            edges.drain(at..at + 2);
        }
        Self { starts_inside, edges, chebyshev: None }
    }

    /// Each stretch, as the edges that it has.
    fn stretches(&self) -> impl Iterator<Item = (Option<Edge>, Option<Edge>)> {
        let ends = [None].into_iter().chain(self.edges.iter().copied().map(Some)).chain([None]);
        ends.skip(usize::from(!self.starts_inside)).tuples()
    }

    /// Each stretch, as its whole numbers.
    pub(super) fn ranges(&self) -> impl Iterator<Item = SumRange> {
        self.stretches().map(|(low, high)| {
            let low = low.map_or(i64::MIN, |edge| edge.next);
            SumRange::Between(low, high.map_or(i64::MAX, |edge| edge.next - 1))
        })
    }

    /// The area under the normal curve between the question's own numbers, as they are written.
    pub fn normal(&self, bell: &Bell) -> Area {
        let z = |edge: Edge| bell.z(edge.next, edge.offset);
        let areas = self.stretches().map(|(low, high)| {
            Area::between(low.map_or(f64::NEG_INFINITY, z), high.map_or(f64::INFINITY, z))
        });
        areas.fold(Area::NONE, Area::plus)
    }

    /// The area under the normal curve over the bars of the question.
    pub fn corrected(&self, bell: &Bell) -> Area {
        self.ranges().map(|sums| bell.corrected(sums)).fold(Area::NONE, Area::plus)
    }

    pub fn poisson(&self, poisson: Poisson) -> Area {
        self.ranges().map(|sums| poisson.chance(sums.sums())).fold(Area::NONE, Area::plus)
    }
}
