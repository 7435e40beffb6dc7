//! What Space plays: the copies falling into place die after die, or the window sliding along.

use std::ops::RangeInclusive;

use crate::{
    dice::Pool,
    explorer::session::Session,
    figure::{bins::Extent, convolution::copies::Stage},
};

/// The frames that each stage takes for the first die that is played.
const RISING: f64 = 30.0;
const PLACING: f64 = 36.0;
const STACKED: f64 = 30.0;
const MERGING: f64 = 18.0;
/// Each further die is played so much faster, up to a limit.
const QUICKENING: f64 = 1.5;
const FASTEST: f64 = 3.5;

/// The frames in which the window crosses a row, and the most that it spends on one sum.
const CROSSING: usize = 300;
const SLOWEST: usize = 21;
/// The share of those in which the die glides to its next place.
const GLIDING: f64 = 0.4;
/// The most sums in a row that is played from end to end.
const SHORT_ROW: usize = 100;

/// The making of the stack. Once stopped, it stays as it is until the dice or the cursor change.
pub struct Stacking {
    pub stage: Stage,
    /// The frames that this stage has had, at the first speed.
    frames: f64,
    speed: f64,
    /// The dice and the cursor when it was last played.
    shown: (Pool, i64),
}

impl Stacking {
    pub fn new(session: &Session) -> Self {
        let shown = (session.pool().clone(), session.sum());
        Self { stage: Stage::Placing(0, 0.0), frames: 0.0, speed: 1.0, shown }
    }

    pub fn is_about(&self, session: &Session) -> bool {
        (session.pool(), session.sum()) == (&self.shown.0, self.shown.1)
    }

    /// One frame of a picture of so many `copies` over `extent`. False once there is no more to play.
    pub fn tick(&mut self, copies: usize, extent: Extent, session: &mut Session) -> bool {
        self.shown = (session.pool().clone(), session.sum());
        self.frames += self.speed;
        let frames = self.frames;
        let (length, progress) = match &mut self.stage {
            Stage::Rising(_, progress) => (RISING, Some(progress)),
            Stage::Placing(_, progress) => (PLACING, Some(progress)),
            Stage::Stacked => (STACKED, None),
            Stage::Merging(progress) => (MERGING, Some(progress)),
        };
        if frames <= length {
            progress.into_iter().for_each(|progress| *progress = frames / length);
            return true;
        }
        self.frames = 0.0;
        self.stage = match self.stage {
            Stage::Rising(..) => Stage::Placing(0, 0.0),
            Stage::Placing(index, _) if index + 1 < copies => Stage::Placing(index + 1, 0.0),
            Stage::Placing(..) => Stage::Stacked,
            Stage::Stacked if can_go_on(session.pool()) => Stage::Merging(0.0),
            Stage::Stacked => return false,
            Stage::Merging(_) => {
                session.change_count(1);
                self.speed = (self.speed * QUICKENING).min(FASTEST);
                self.stage = Stage::Rising(extent, 0.0);
                // Dice that pass a limit are refused, and then nothing is counted.
                return session.is_counting();
            }
        };
        true
    }

    /// What is drawn. While the next dice are counted, the picture is still of the last.
    pub fn stage(&self, session: &Session) -> Stage {
        if session.is_counting() { Stage::Merging(1.0) } else { self.stage.clone() }
    }
}

/// Whether `↑` adds the die that the picture takes off.
fn can_go_on(pool: &Pool) -> bool {
    let more = pool.edited(0, |group| group.count += 1);
    more.is_some_and(|more| more.peel().is_some_and(|(before, _)| before == *pool))
}

/// The window on its way along the row.
pub struct Sliding {
    sums: RangeInclusive<i64>,
    /// The frames that it spends on each sum, and has spent on this one.
    pace: usize,
    frames: usize,
    /// The sums from its last place to this one.
    stride: i64,
}

impl Sliding {
    /// From the start of a short row, or of the bulk of a long one.
    pub fn new(session: &mut Session) -> Option<Self> {
        let shown = session.revealed()?.shown;
        let is_long = shown.sum_count() > SHORT_ROW;
        let sums = if is_long { shown.summary().bulk.clone() } else { shown.range() };
        let pace = (CROSSING / shown.sums_in(sums.clone()).len()).clamp(1, SLOWEST);
        session.point_at(*sums.start());
        Some(Self { sums, pace, frames: 0, stride: 0 })
    }

    /// One frame. False once the window is at the end.
    pub fn tick(&mut self, session: &mut Session) -> bool {
        self.frames += 1;
        if self.frames < self.pace {
            return true;
        }
        let from = session.sum();
        if from < *self.sums.end() {
            session.move_cursor(1);
        }
        (self.frames, self.stride) = (0, session.sum() - from);
        self.stride > 0
    }

    /// How many sums the die is short of the cursor's place.
    pub fn lag(&self) -> f64 {
        let glided = (self.frames + 1) as f64 / (self.pace as f64 * GLIDING);
        self.stride as f64 * (1.0 - glided).max(0.0)
    }
}
