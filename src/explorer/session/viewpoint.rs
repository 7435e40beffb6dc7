//! What the table, the cursor's line and the statistics are about. They all take it from here, so
//! that they agree with each other and with the picture.

use std::ops::RangeInclusive;

use dashu_ratio::Relaxed;

use super::{Revealed, Session};
use crate::{
    distribution::{Distribution, Exactness, Probability, stream::Modes},
    figure::lenses::{Lenses, Mode},
    language::{Wording, t},
    number::Readout,
    question::{Answer, Question},
    report,
};

impl Session {
    fn lenses_in_view(&self) -> Lenses {
        if self.is_seen_through_lenses { self.lenses } else { Lenses::default() }
    }

    /// What is shown for the sums of the dice on screen, or of the pinned ones.
    pub fn readout(&self, of: &Distribution) -> Readout {
        self.lenses_in_view().readout(of, &self.pools())
    }

    /// With the word for what the cursor moves along, which may be the average.
    pub fn cursor_wording(&self) -> Wording {
        self.readout(&self.shown).wording(self.wording())
    }

    /// The sums that the row of `sum` stands for. The last row of endless dice is for all the sums
    /// from there on.
    pub fn row_sums(&self, mode: Mode, sum: i64) -> RangeInclusive<i64> {
        match mode {
            Mode::Exactly => self.shown.row_of(sum),
            _ => mode.question(sum..=sum).sums(),
        }
    }

    /// The name of a row of a table: `10`, `≥ 10` or the average `3.33`.
    pub fn row_name(&self, sum: i64) -> String {
        let sums = self.row_sums(self.lenses_in_view().mode, sum);
        self.wording().plain(&self.readout(&self.shown).row(sums))
    }

    pub fn cursor_sums(&self) -> RangeInclusive<i64> {
        self.row_sums(self.lenses_in_view().mode, self.sum())
    }

    /// `sum = 7`, `average ≥ 3.5` or `sum = 7 | any 6`.
    pub fn cursor_event(&self) -> String {
        let sign = match self.cursor_sums().into_inner() {
            (_, i64::MAX) => "≥",
            (i64::MIN, _) => "≤",
            _ => "=",
        };
        let (wording, value) =
            (self.cursor_wording(), self.readout(&self.shown).exact_value(self.sum()));
        let given = self.condition().map(|condition| format!(" | {condition}")).unwrap_or_default();
        wording.plain(&format!("{} {sign} {value}{given}", t!(wording, "sum")))
    }

    /// The question's condition in symbols, such as `any 6`, once it has been answered. The numbers
    /// on screen are then about the rolls that meet it.
    pub fn condition(&self) -> Option<String> {
        self.conditional_answer()?;
        let given = Question::from(self.question()?.given.clone()?);
        Some(report::question::formula(&given, self.wording()))
    }

    fn conditional_answer(&self) -> Option<&Answer> {
        self.stored(&self.shown).filter(|it| it.restricted.is_some())?.answer.as_ref().ok()
    }
}

/// These are all among the rolls that meet the [condition](Session::condition), if there is one.
impl Revealed<'_> {
    pub fn chance(&self, sums: RangeInclusive<i64>) -> Probability {
        match self.conditional_answer() {
            Some(it) => Probability { ways: it.allowed(sums), total: it.chance.total.clone() },
            None => self.shown.probability(sums),
        }
    }

    pub fn exactness(&self, sums: RangeInclusive<i64>) -> Exactness {
        // Whether a condition is exact by itself is not known, so any doubt rules out a fraction.
        match self.conditional_answer().is_some() && self.pool().doubt().is_some() {
            true => Exactness::Digits,
            false => Exactness::of(self.pool(), sums),
        }
    }

    /// The mean, σ and the likeliest sums.
    pub fn statistics(&self) -> (&Relaxed, &Relaxed, &Modes) {
        let all = self.shown.summary();
        match self.stored(self.shown).and_then(|answered| answered.restricted.as_ref()) {
            Some(given) => (&given.mean, &given.sd, &given.modes),
            None => (&all.moments.mean, &all.sd, &all.modes),
        }
    }
}
