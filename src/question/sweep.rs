//! The same dice and the same question, for each number of dice in turn.

use std::{borrow::Borrow, cmp::Ordering, ops::RangeInclusive, sync::Arc};

use dashu_ratio::Relaxed;
use strum::{IntoStaticStr, VariantArray};

use super::{Answer, Atom, ChanceOnly, Interval, Question, Refusal};
use crate::{
    count::{Spare, Stop},
    dice::Pool,
    distribution::{Distribution, Probability},
    language::msg,
};

/// What is followed as dice are added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Measure {
    /// The question's chance. For a central interval, whose chance hardly moves, its width.
    #[default]
    Chance,
    Mean,
    Sd,
    /// The largest gap between the exact and the normal cumulative chance, at the bars' edges.
    Gap,
    Skewness,
    /// The excess over the normal curve's.
    Kurtosis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sweep {
    /// With the fewest dice that its first term can have, so that it stands for every n.
    pub pool: Pool,
    pub questions: Vec<Question>,
}

/// What is known of one n.
#[derive(Clone)]
pub(crate) struct Point {
    pub n: u64,
    pub pool: Pool,
    pub mean: Relaxed,
    pub sd: Relaxed,
    /// The corrected gap. It and the next two are None if the sum never varies.
    pub gap: Option<f64>,
    pub skewness: Option<f64>,
    pub kurtosis: Option<f64>,
    /// One for each question, or None where its condition can't happen.
    pub answers: Vec<Option<Answer<ChanceOnly>>>,
}

impl Sweep {
    pub fn new(pool: &Pool, questions: impl IntoIterator<Item = Question>) -> Self {
        let pool = pool.edited(0, |group| group.count = 0).unwrap_or(pool.clone());
        Self { pool, questions: Vec::from_iter(questions) }
    }

    /// The question that a chart follows.
    pub fn question(&self) -> Option<&Question> {
        self.questions.first()
    }

    pub fn fewest(&self) -> u64 {
        self.pool.first().count
    }

    /// The first n at which every die that a question names is thrown.
    pub fn first_to_ask(&self) -> u64 {
        let atoms = self.questions.iter().flat_map(Question::atoms);
        let named = atoms.filter_map(Atom::last_die_named).max().map_or(0, |last| last.index() + 1);
        self.fewest() + (named as u64).saturating_sub(self.pool.dice())
    }

    /// The pool with `n` dice in its first term.
    pub fn pool(&self, n: u64) -> Result<Pool, Refusal> {
        Ok(self.pool.edited(0, |group| group.count = n).ok_or(msg!("sweep-out-of-range"))?)
    }

    pub fn point(&self, dice: &Arc<Distribution>, stop: &Stop) -> Result<Point, Refusal> {
        let ask = |question: &Question| match question.chance_in(dice, stop) {
            Err(Refusal::Impossible) => Ok(None),
            answer => answer.map(Some),
        };
        let (pool, summary) = (dice.pool().clone(), dice.summary());
        Ok(Point {
            n: pool.first().count,
            pool,
            mean: summary.moments.mean.clone(),
            sd: summary.sd.clone(),
            gap: summary.bell.as_ref().map(|bell| bell.gap),
            skewness: summary.moments.skewness().map(|it| it.to_f64().value()),
            kurtosis: summary.moments.excess_kurtosis().map(|it| it.to_f64().value()),
            answers: self.questions.iter().map(ask).collect::<Result<_, _>>()?,
        })
    }

    /// The point of each of `ns`, counted in the memory of the one before.
    pub fn points(
        &self,
        ns: RangeInclusive<u64>,
        stop: &Stop,
    ) -> impl Iterator<Item = Result<Point, Refusal>> {
        let mut spare = Spare::default();
        ns.map(move |n| {
            let dice =
                Arc::new(Distribution::count(&self.pool(n)?, stop, std::mem::take(&mut spare))?);
            let point = self.point(&dice, stop);
            spare = Arc::into_inner(dice).map(Distribution::into_spare).unwrap_or_default();
            point
        })
    }
}

impl Point {
    /// The answer to the question that a chart follows.
    pub fn answer(&self) -> Option<&Answer<ChanceOnly>> {
        self.answers.first()?.as_ref()
    }

    pub fn chance(&self) -> Option<&Probability> {
        self.answer().map(|answer| &answer.chance)
    }

    pub fn interval(&self) -> Option<Interval> {
        self.answer()?.interval
    }

    /// How its chance compares with a half. A central interval's is chosen, not found.
    pub fn side(&self) -> Option<Ordering> {
        let chance = self.chance().filter(|_| self.interval().is_none())?;
        Some((&chance.ways * 2u8).cmp(&chance.total))
    }
}

/// The first of some consecutive points whose chance has passed a half: it is above, and an earlier
/// one was not, or it is below, and an earlier one was not.
pub(crate) fn passing_half<P: Borrow<Point>>(points: impl IntoIterator<Item = P>) -> Option<P> {
    let mut sides = points.into_iter().filter_map(|point| Some((point.borrow().side()?, point)));
    let (start, _) = sides.next()?;
    sides.find(|(side, _)| *side != start && side.is_ne()).map(|(_, point)| point)
}
