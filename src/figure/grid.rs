//! Every pair of faces of two dice.

use dashu_int::UBig;

use crate::{
    dice::{Die, DieKind, Pool},
    language::{Wording, text},
    number,
    question::{Answer, Verdict},
};

/// A larger grid could only be seen a corner at a time.
const MAX_FACES: u64 = 100;
const WEIGHT_COLUMNS: usize = 5;

#[derive(Clone, Copy)]
pub struct Pair {
    pub sum: i64,
    pub verdict: Verdict,
}

pub struct Grid {
    /// The first die's faces, which run down, and the second's, each with its weight.
    pub faces: [Vec<(i64, UBig)>; 2],
    /// By row, then by column.
    pub pairs: Vec<Vec<Pair>>,
    pub dice: [Die; 2],
    /// Whether the weights are written as chances.
    is_in_chances: bool,
    pub wording: Wording,
}

impl Grid {
    pub fn suits(pool: &Pool) -> bool {
        let is_small = |die: &Die| die.face_count() <= MAX_FACES;
        pool.dice() == 2 && pool.thrown().is_some_and(|mut dice| dice.all(is_small))
    }

    /// The grid of a pool that [suits](Self::suits) one. It is lit by the question if that has an
    /// answer, and otherwise by the cursor.
    pub fn asked(
        pool: &Pool,
        answer: Option<&Answer>,
        cursor: Option<i64>,
        wording: Wording,
    ) -> Option<Self> {
        let mut dice = pool.thrown().filter(|_| Self::suits(pool))?;
        let dice = [dice.next()?.clone(), dice.next()?.clone()];
        let faces: [Vec<_>; 2] = dice
            .each_ref()
            .map(|die| die.faces().map(|(face, weight)| (face, weight.clone())).collect());
        let pair = |a: i64, b: i64| {
            let sum = pool.sum_of(&[a, b]);
            let by_cursor = if Some(sum) == cursor { Verdict::Hit } else { Verdict::Miss };
            Pair { sum, verdict: answer.map_or(by_cursor, |answer| answer.judge(&[a, b], sum)) }
        };
        let row = |(a, _): &(i64, UBig)| faces[1].iter().map(|(b, _)| pair(*a, *b)).collect();
        let pairs = faces[0].iter().map(row).collect();
        Some(Self { pairs, faces, dice, is_in_chances: !pool.has_outcomes(), wording })
    }

    /// What is written in a cell: its sum, or a pair such as `HT` or `H3` if that says more.
    pub fn label(&self, row: usize, column: usize) -> String {
        if self.dice.iter().all(|die| die.kind() != DieKind::Coin) {
            return self.pairs[row][column].sum.to_string();
        }
        let name =
            |die: usize, at: usize| self.dice[die].kind().face(self.faces[die][at].0, self.wording);
        name(0, row) + &name(1, column)
    }

    /// What is written beside a face of one die: its chance, `×3` if it counts three times, or nothing.
    pub fn weight_label(&self, die: usize, weight: &UBig) -> String {
        if self.is_in_chances {
            text::cut(&self.dice[die].chance_of(weight), WEIGHT_COLUMNS + 2, "…")
        } else if weight.is_one() {
            String::new()
        } else {
            format!("×{}", number::count(weight, WEIGHT_COLUMNS))
        }
    }

    pub fn is_weighted(&self) -> bool {
        self.is_in_chances || self.faces.iter().flatten().any(|(_, weight)| !weight.is_one())
    }

    /// Each face of both dice, with the kind of its die.
    pub fn every_face(&self) -> impl Iterator<Item = (DieKind, i64)> {
        self.dice.iter().flat_map(|die| die.faces().map(|(face, _)| (die.kind(), face)))
    }

    /// How many pairs there are across, and down.
    pub fn counts(&self) -> [usize; 2] {
        [self.faces[1].len(), self.faces[0].len()]
    }

    /// The row and column of each pair that has this `verdict`.
    pub fn judged(&self, verdict: Verdict) -> impl Iterator<Item = (usize, usize)> {
        self.pairs.iter().enumerate().flat_map(move |(row, pairs)| {
            let alike = pairs.iter().enumerate().filter(move |(_, pair)| pair.verdict == verdict);
            alike.map(move |(column, _)| (row, column))
        })
    }
}
