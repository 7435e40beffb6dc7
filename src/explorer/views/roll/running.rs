//! The Roll view's second picture: the running average, or the running share of the question.

use super::{
    RollView,
    trial::{Rolling, Trial, asked},
};
use crate::{
    explorer::{
        canvas::{Canvas, Spans, span},
        session::Session,
        theme::PLAIN,
        widgets::funnel,
    },
    language::t,
    report::running::RunningChart,
    tally::running::RunningAverage,
};

impl RollView {
    /// None unless this picture is the one that is shown.
    pub(super) fn running_chart(&self, session: &Session) -> Option<RunningChart> {
        let trial = self.trial(session).filter(|_| self.shows_running)?;
        let (dice, hidden) = (session.dice_to_roll(), session.revealed().is_none());
        Some(RunningChart::new(&trial.running, dice, asked(session), hidden, session.wording()))
    }

    pub(super) fn running_legend(&self, chart: &RunningChart, canvas: &Canvas) -> Vec<Spans> {
        let mut parts = funnel::legend(&chart.labels, canvas);
        if self.tally.is_empty() {
            parts[0] = vec![span(t!(canvas.wording, "roll-invitation"), PLAIN)];
        }
        parts
    }

    /// Rolls are not stored, so a new question is put to the old ones by making them again from
    /// their seed.
    pub(super) fn follow_the_question(&mut self, session: &mut Session) {
        let still_to_roll = match self.rolling {
            Rolling::Times(left) if session.is_playing() => left,
            _ => 0,
        };
        let question = asked(session).map(|asked| asked.question);
        let Some(trial) = self.trial_mut(session) else { return };
        let rolls = trial.tally.rolls();
        if trial.running.has_followed(question, rolls) {
            return;
        }
        *trial =
            Trial { running: RunningAverage::of(question), ..Trial::new(&trial.pool, trial.seed) };
        if rolls > 0 {
            self.start_rolling(Rolling::Times(rolls + still_to_roll), session);
        }
    }
}
