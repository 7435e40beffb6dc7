//! What the table, the cursor's line and the statistics are about. They all take it from here, so
//! that they agree with each other and with the picture.

use std::ops::RangeInclusive;

use dashu_ratio::Relaxed;

use super::{Revealed, Session};
use crate::{
    distribution::{
        Distribution, Exactness, Probability, restricted::RestrictedSummary, stream::Modes,
    },
    figure::lenses::Mode,
    language::t,
    number::Readout,
    question::{Answer, Question},
    report,
};

/// How a view reads the dice. By default: the chance of exactly each sum.
#[derive(Clone, Copy, Default)]
pub struct Viewpoint {
    pub mode: Mode,
    pub readout: Readout,
}

impl Viewpoint {
    /// The sums that the row of `sum` stands for.
    pub fn sums(self, sum: i64, dice: &Distribution) -> RangeInclusive<i64> {
        self.mode_at(sum, dice).question(sum..=sum).sums()
    }

    /// The last row of endless dice is for all the sums from there on.
    fn mode_at(self, sum: i64, dice: &Distribution) -> Mode {
        match (self.mode, dice.row_of(sum).into_inner()) {
            (Mode::Exactly, (_, i64::MAX)) => Mode::AtLeast,
            (Mode::Exactly, (i64::MIN, _)) => Mode::AtMost,
            (mode, _) => mode,
        }
    }

    fn sign(self, sum: i64, dice: &Distribution) -> &'static str {
        match self.mode_at(sum, dice) {
            Mode::Exactly => "=",
            Mode::AtLeast => "≥",
            Mode::AtMost => "≤",
        }
    }
}

impl Session {
    /// That of a picture which is seen through the lenses.
    pub fn viewpoint_of_lenses(&self) -> Viewpoint {
        Viewpoint { mode: self.lenses.mode, readout: self.readout(&self.shown) }
    }

    /// What the lenses show for the sums of the dice on screen, or of the pinned ones.
    pub fn readout(&self, of: &Distribution) -> Readout {
        self.lenses.readout(of, &self.pools())
    }

    /// `sum = 7` or `average ≥ 3.5`.
    pub fn cursor_event(&self, viewpoint: Viewpoint) -> String {
        let Viewpoint { readout, .. } = viewpoint;
        let (wording, value) = (readout.wording(self.wording()), readout.exact_value(self.sum()));
        let sign = viewpoint.sign(self.sum(), &self.shown);
        wording.plain(&format!("{} {} {value}", t!(wording, "sum"), sign))
    }

    /// The name of a row of a table: `10`, `≥ 10` or the average `3.33`.
    pub fn row_name(&self, sum: i64, viewpoint: Viewpoint) -> String {
        self.wording().plain(&viewpoint.readout.row(viewpoint.sums(sum, &self.shown)))
    }
}

/// The rolls that the numbers on screen are about: all, or those that meet the question's condition.
pub struct RollsInPlay<'a> {
    dice: &'a Distribution,
    /// The condition in symbols, such as `any 6`.
    pub condition: Option<String>,
    answer: Option<&'a Answer>,
    pub mean: &'a Relaxed,
    pub sd: &'a Relaxed,
    pub modes: &'a Modes,
}

impl RollsInPlay<'_> {
    pub fn chance(&self, sums: RangeInclusive<i64>) -> Probability {
        match self.answer {
            Some(answer) => {
                Probability { ways: answer.allowed(sums), total: answer.chance.total.clone() }
            }
            None => self.dice.probability(sums),
        }
    }

    pub fn exactness(&self, sums: RangeInclusive<i64>) -> Exactness {
        // Whether a condition is exact by itself is not known, so any doubt rules out a fraction.
        match self.answer.is_some() && self.dice.pool().doubt().is_some() {
            true => Exactness::Digits,
            false => Exactness::of(self.dice.pool(), sums),
        }
    }

    /// What goes inside `P( )` for the chance of `event` among these rolls.
    pub fn formula(&self, event: String) -> String {
        match &self.condition {
            Some(condition) => format!("{event} | {condition}"),
            None => event,
        }
    }
}

impl Revealed<'_> {
    pub fn rolls_in_play(&self) -> RollsInPlay<'_> {
        let (dice, summary) = (&**self.shown, self.shown.summary());
        let restricted = self.stored(self.shown).and_then(|answered| answered.restricted.as_ref());
        match (self.question(), restricted) {
            (
                Some(Question::Chance { given: Some(given), .. }),
                Some(RestrictedSummary { mean, sd, modes }),
            ) => {
                let given = Question::Chance { event: given.clone(), given: None };
                let condition = Some(report::question::formula(&given, self.wording()));
                RollsInPlay { dice, condition, answer: self.answer(), mean, sd, modes }
            }
            _ => RollsInPlay {
                dice,
                condition: None,
                answer: None,
                mean: &summary.moments.mean,
                sd: &summary.sd,
                modes: &summary.modes,
            },
        }
    }
}
