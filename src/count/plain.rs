//! Dice of which none is dropped, and their whole row by the recurrence.
//!
//! Only half of a symmetric row is counted. Any other is counted from both ends at once.

use std::thread;

use super::{
    Halt, Row, Stop,
    cost::Cost,
    faces::{LikeDice, PlacedDie, spacing},
    gcd,
    packed::{PackedCounts, Spare},
    recurrence::Recurrence,
    walk::Walk,
};
use crate::dice::End;

/// Below this many limbs a second thread costs more than it saves.
const WORTH_A_THREAD: usize = 50_000;

/// Dice that are simply added, on their own spacing.
pub struct PlainDice {
    dice: Vec<LikeDice>,
    /// Places of the pool per place of these dice.
    pub spacing: i64,
    /// The highest place of these dice.
    pub width: i64,
    /// The size of their total, and so of any count.
    pub bits: f64,
}

impl PlainDice {
    pub fn new(dice: &[LikeDice], bits: f64) -> Self {
        let spacing =
            dice.iter().map(|LikeDice { faces, .. }| spacing(&faces.0)).fold(0, gcd).max(1);
        let dice: Vec<_> = (dice.iter())
            .map(|LikeDice { faces, count }| LikeDice {
                faces: PlacedDie::placed(&faces.0, 0, spacing),
                count: *count,
            })
            .collect();
        let width =
            dice.iter().map(|LikeDice { faces, count }| faces.width() * *count as i64).sum();
        Self { dice, spacing, width, bits }
    }

    pub fn places(&self) -> usize {
        self.width as usize + 1
    }

    /// The dice, with their places measured from one end.
    fn seen_from(&self, end: End) -> Vec<LikeDice> {
        let mut dice = self.dice.clone();
        if end == End::Highest {
            dice.iter_mut().for_each(|like| like.faces = like.faces.mirrored());
        }
        dice
    }

    pub fn is_symmetric(&self) -> bool {
        self.seen_from(End::Highest) == self.dice
    }

    /// The recurrence for `len` places from one end, unless it has too many terms.
    pub fn recurrence(&self, from: End, len: usize) -> Option<Recurrence> {
        Recurrence::new(&self.seen_from(from), len, self.bits)
    }

    /// The recurrence for the running totals of the whole row, from one end. Those are the first
    /// counts with one more die: a fair one, as wide as the row.
    pub fn running_totals(&self, from: End) -> Option<Recurrence> {
        let mut dice = self.seen_from(from);
        dice.push(LikeDice { faces: PlacedDie::fair(self.width), count: 1 });
        Recurrence::new(&dice, self.places(), self.bits)
    }
}

/// The recurrences that make up a row, each from its end to the middle.
pub struct Halves {
    pub dice: PlainDice,
    front: Recurrence,
    /// A symmetric row needs none.
    back: Option<Recurrence>,
}

impl Halves {
    pub fn of(dice: PlainDice) -> Option<Self> {
        let front = dice.recurrence(End::Lowest, dice.places().div_ceil(2))?;
        let back = match dice.is_symmetric() {
            true => None,
            false => Some(dice.recurrence(End::Highest, dice.places() / 2)?),
        };
        Some(Self { dice, front, back })
    }

    /// The cost of counting and storing the row. It does not rely on a second core.
    pub fn cost(&self) -> Cost {
        let halves = self.back.iter().chain([&self.front]);
        let stored = halves.clone().map(|half| half.len as f64).sum();
        let storing = Row::storing_cost(stored, self.dice.places() as f64, self.front.limbs as f64);
        halves.fold(storing, |sum, half| sum + half.cost())
    }

    /// The counts of both halves.
    pub fn count(
        &self,
        stop: &Stop,
        spare: &mut Spare,
    ) -> Result<(PackedCounts, Option<PackedCounts>), Halt> {
        let limbs = self.front.len * self.front.limbs;
        let fill = |half: &Recurrence, mut counts: PackedCounts| {
            let mut walk = Walk::new(half.clone());
            while let Some((place, count)) = walk.step() {
                stop.check()?;
                if !count.is_empty() {
                    counts.push(place as i64, count);
                }
            }
            Ok(counts)
        };
        let front_counts = PackedCounts::new(limbs, spare)?;
        let Some(back) = &self.back else {
            return Ok((fill(&self.front, front_counts)?, None));
        };
        let back_counts = PackedCounts::new(limbs, spare)?;
        if limbs < WORTH_A_THREAD {
            return Ok((fill(&self.front, front_counts)?, Some(fill(back, back_counts)?)));
        }
        thread::scope(|scope| {
            let helper = thread::Builder::new().spawn_scoped(scope, || fill(back, back_counts));
            let helper = helper.map_err(|_| Halt::NoRoom)?;
            let front = fill(&self.front, front_counts);
            let back = helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            Ok((front?, Some(back?)))
        })
    }
}
