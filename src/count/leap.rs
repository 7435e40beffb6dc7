//! Runs the recurrence over a whole row: half of a symmetric one, or from both ends at once.

use std::thread;

use dashu_int::UBig;

use super::{
    Halt, Stop,
    cost::{self, Cost},
    faces::{Faces, spacing},
    gcd,
    limbs::Tally,
    recurrence::Recurrence,
    strip::{Spare, Strip},
};

/// Below this many limbs a second thread costs more than it saves.
const WORTH_A_THREAD: usize = 50_000;

/// The dice that are counted by the recurrence, on their own spacing.
pub struct Leap {
    dice: Vec<(Faces, u64)>,
    /// Places of the pool per place of these dice.
    pub spacing: i64,
    /// The highest place of these dice.
    pub width: i64,
    max_limbs: usize,
}

/// The recurrence from one end of the row.
pub struct Half {
    recurrence: Recurrence,
    from_top: bool,
}

impl Leap {
    /// `bits` bounds the size of every count.
    pub fn new(dice: &[(Faces, u64)], bits: f64) -> Self {
        let spacing = dice.iter().map(|(faces, _)| spacing(&faces.0)).fold(0, gcd).max(1);
        let dice: Vec<_> = (dice.iter())
            .map(|(faces, count)| (Faces::placed(&faces.0, 0, spacing), *count))
            .collect();
        let width = dice.iter().map(|(faces, count)| faces.width() * *count as i64).sum();
        // The extra bit covers the rounding of the logarithm.
        Self { dice, spacing, width, max_limbs: (bits + 1.0) as usize / 64 + 1 }
    }

    fn mirrored(&self) -> Vec<(Faces, u64)> {
        self.dice.iter().map(|(faces, count)| (faces.mirrored(), *count)).collect()
    }

    /// The recurrence for the first `len` places from one end, if its factors fit a limb.
    pub fn half(&self, len: usize, from_top: bool) -> Option<Half> {
        let recurrence = match from_top {
            true => Recurrence::new(&self.mirrored(), len)?,
            false => Recurrence::new(&self.dice, len)?,
        };
        Some(Half { recurrence, from_top })
    }

    /// The halves that make up the row. A symmetric row needs only one.
    pub fn halves(&self) -> Option<(Half, Option<Half>)> {
        let len = self.width as usize + 1;
        let front = self.half(len.div_ceil(2), false)?;
        let symmetric = self.mirrored() == self.dice;
        Some((front, if symmetric { None } else { Some(self.half(len / 2, true)?) }))
    }

    /// The cost of running `half` without storing it.
    pub fn cost_of(&self, half: &Half) -> Cost {
        cost::recurrence(&half.recurrence, self.max_limbs as f64)
    }

    /// The cost of the whole row. It counts on no second core.
    pub fn cost(&self, (front, back): &(Half, Option<Half>)) -> Cost {
        let halves = || back.iter().chain([front]);
        let stored = halves().map(|half| half.recurrence.len() as f64).sum();
        let storing = cost::strips(stored, self.width as f64 + 1.0, self.max_limbs as f64);
        halves().map(|half| self.cost_of(half)).fold(storing, |sum, cost| sum + cost)
    }

    fn run(
        &self,
        half: &Half,
        scale: &UBig,
        stop: &Stop,
        each: impl FnMut(usize, &[u64]),
    ) -> Result<(), Halt> {
        let first = self.dice.iter().fold(scale.clone(), |first, (faces, count)| {
            let end = if half.from_top { faces.0.len() - 1 } else { 0 };
            first * faces.0[end].weight.pow(*count as usize)
        });
        half.recurrence.run(&first, self.max_limbs, stop, each)
    }

    /// The row, with every count times `scale`.
    pub fn count(
        &self,
        (front, back): &(Half, Option<Half>),
        scale: &UBig,
        stop: &Stop,
        spare: &mut Spare,
    ) -> Result<(Strip, Option<Strip>), Halt> {
        let limbs = front.recurrence.len() * self.max_limbs;
        let fill = |half: &Half, mut strip: Strip| {
            self.run(half, scale, stop, |place, count| strip.push(place as i64, count))?;
            Ok(strip)
        };
        let front_strip = Strip::new(limbs, spare)?;
        let Some(back) = back else {
            return Ok((fill(front, front_strip)?, None));
        };
        let back_strip = Strip::new(limbs, spare)?;
        if limbs < WORTH_A_THREAD {
            return Ok((fill(front, front_strip)?, Some(fill(back, back_strip)?)));
        }
        thread::scope(|scope| {
            let helper = thread::Builder::new().spawn_scoped(scope, || fill(back, back_strip));
            let helper = helper.map_err(|_| Halt::NoRoom)?;
            let front = fill(front, front_strip);
            let back = helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            Ok((front?, Some(back?)))
        })
    }

    /// The ways to all the places of `half`, and to its last place. Nothing is stored.
    pub fn sum(&self, half: &Half, scale: &UBig, stop: &Stop) -> Result<(UBig, UBig), Halt> {
        let (mut all, mut last) = (Tally::default(), UBig::ZERO);
        self.run(half, scale, stop, |place, count| {
            all.add(count);
            if place + 1 == half.recurrence.len() {
                last = UBig::from_words(count);
            }
        })?;
        Ok((all.total(), last))
    }
}
