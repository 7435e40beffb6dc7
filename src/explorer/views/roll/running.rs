//! The Roll view's second picture: the running average, or the running share of the question.

use ratatui::layout::Rect;

use super::{
    RollView, Shown,
    trial::{Rolling, Trial, asked},
};
use crate::{
    explorer::{
        canvas::{Canvas, span},
        layout::TakeFromEdge,
        session::Session,
        theme::MUTED,
        widgets::plot::{self, Plot},
    },
    figure::{Figure, Room, Tone},
    language::t,
    report::running::RunningChart,
    tally::running::RunningAverage,
};

pub fn draw(figure: impl Fn(Room) -> Figure, canvas: &mut Canvas, mut area: Rect) {
    let title_rows = usize::from(area.height >= 8);
    let (y_title, x_title) = (area.take_top(title_rows), area.take_bottom(title_rows));
    let plot = Plot::with_scale(area);
    let figure = figure(plot.room());
    plot::title(&figure, canvas, y_title);
    plot.draw(&figure, canvas);
    canvas.centred(x_title, &[span(&figure.x.title, MUTED)]);
}

impl RollView {
    /// None unless this picture is the one that is shown.
    pub(super) fn running_chart<'a>(&'a self, session: &'a Session) -> Option<RunningChart<'a>> {
        Some(RunningChart {
            running: &self.trial(session).filter(|_| self.shown == Shown::Running)?.running,
            dice: session.dice_to_roll(),
            asked: asked(session),
            hidden: session.revealed().is_none(),
            wording: session.wording(),
        })
    }

    /// Beside a mystery die's rolls, the exact value is only what fair dice would give.
    pub(super) fn running_figure(
        &self,
        chart: &RunningChart,
        room: Room,
        session: &Session,
    ) -> Figure {
        let mut figure = chart.figure(room);
        let exact = figure.layers.iter_mut().filter(|layer| layer.tone == Tone::Lit);
        for layer in exact.filter(|_| self.mystery(session).is_some()) {
            layer.name = t!(chart.wording, "if-fair", what = layer.name);
        }
        figure
    }

    /// Rolls are not stored, so a new question is put to the old ones by making them again from
    /// their seed.
    pub(super) fn follow_the_question(&mut self, session: &mut Session) {
        let still_to_roll = match self.rolling {
            Rolling::Times(left) if session.is_playing => left,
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
