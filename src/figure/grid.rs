//! Every pair of faces of two dice.

use dashu_int::UBig;

use super::pips;
use crate::{
    dice::{Die, Pool},
    question::{Answer, Verdict},
};

/// A larger grid could only be seen a corner at a time.
const MAX_FACES: u64 = 100;

/// What a question makes of one pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Lit,
    Plain,
    /// Ruled out by the condition.
    Excluded,
}

#[derive(Clone, Copy)]
pub struct Pair {
    pub sum: i64,
    pub shade: Shade,
}

pub struct Grid {
    /// The first die's faces, which run down, and the second's, each with its weight.
    pub faces: [Vec<(i64, UBig)>; 2],
    /// By row, then by column.
    pub pairs: Vec<Vec<Pair>>,
}

impl Grid {
    pub fn suits(pool: &Pool) -> bool {
        let is_small = |die: &Die| die.face_count() <= MAX_FACES;
        pool.dice() == 2 && pool.thrown().is_some_and(|mut dice| dice.all(is_small))
    }

    /// Lit by the question if it has an answer, and otherwise by the cursor.
    pub fn asked(pool: &Pool, answer: Option<&Answer>, cursor: Option<i64>) -> Option<Self> {
        Self::of(pool, |faces, sum| match answer.map(|answer| answer.judge(&faces, sum)) {
            Some(Verdict::Hit) => Shade::Lit,
            Some(Verdict::Excluded) => Shade::Excluded,
            None if Some(sum) == cursor => Shade::Lit,
            _ => Shade::Plain,
        })
    }

    /// The grid of a pool that [suits](Self::suits) one. `shade` is told the faces and their sum.
    pub fn of(pool: &Pool, shade: impl Fn([i64; 2], i64) -> Shade) -> Option<Self> {
        let mut dice = pool.thrown().filter(|_| Self::suits(pool))?;
        let faces: [Vec<_>; 2] = [dice.next()?, dice.next()?]
            .map(|die| die.faces().map(|(face, weight)| (face, weight.clone())).collect());
        let pair = |a: i64, b: i64| {
            let sum = pool.sum_of(&[a, b]);
            Pair { sum, shade: shade([a, b], sum) }
        };
        let row = |(a, _): &(i64, UBig)| faces[1].iter().map(|(b, _)| pair(*a, *b)).collect();
        Some(Self { pairs: faces[0].iter().map(row).collect(), faces })
    }

    /// How many pairs there are across, and down.
    pub fn counts(&self) -> [usize; 2] {
        [self.faces[1].len(), self.faces[0].len()]
    }

    /// The row and column of each pair that has `shade`.
    pub fn shaded(&self, shade: Shade) -> impl Iterator<Item = (usize, usize)> {
        self.pairs.iter().enumerate().flat_map(move |(row, pairs)| {
            let alike = pairs.iter().enumerate().filter(move |(_, pair)| pair.shade == shade);
            alike.map(move |(column, _)| (row, column))
        })
    }

    /// Whether every face can be shown in pips.
    pub fn has_pips(&self) -> bool {
        self.faces.iter().flatten().all(|(face, _)| pips::of(*face).is_some())
    }
}
