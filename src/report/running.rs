//! A running average with its words, for the screen and for a file.

use super::question::formula;
use crate::{
    distribution::{Distribution, Probability},
    figure::funnel::RunningPicture,
    language::{Wording, t},
    number::{self, grouped},
    tally::running::{AnsweredQuestion, Checkpoint, RunningAverage},
};

pub struct RunningChart {
    pub picture: RunningPicture,
    pub labels: FunnelLabels,
}

/// The words around the picture.
pub struct FunnelLabels {
    pub x_title: String,
    pub y_title: String,
    /// The legend's names for the path and the exact value, with their numbers.
    pub path: String,
    pub exact: Option<String>,
    pub edges: String,
}

impl RunningChart {
    /// `asked` is what `running` follows. If the answer is `hidden`, nothing depends on it.
    pub fn new(
        running: &RunningAverage,
        dice: &Distribution,
        asked: Option<AnsweredQuestion>,
        hidden: bool,
        wording: Wording,
    ) -> Self {
        let picture = RunningPicture::new(running, dice, asked.map(|it| it.answer), hidden);
        let labels = FunnelLabels::new(running.now(), dice, asked, wording);
        Self { picture, labels: FunnelLabels { exact: labels.exact.filter(|_| !hidden), ..labels } }
    }
}

impl FunnelLabels {
    fn new(
        now: Option<Checkpoint>,
        dice: &Distribution,
        asked: Option<AnsweredQuestion>,
        wording: Wording,
    ) -> Self {
        let rolls = grouped(now.map_or(0, |now| now.rolls));
        let edges = t!(wording, "running-funnel");
        let Some(AnsweredQuestion { question, answer }) = asked else {
            let average = now.map_or("?".into(), |now| number::brief(&now.average()));
            let mean = number::brief(&dice.summary().moments.mean);
            return Self {
                x_title: t!(wording, "running-rolls"),
                y_title: t!(wording, "running-average"),
                path: t!(wording, "running-average-now", rolls = rolls, average = average),
                exact: Some(t!(wording, "running-mean", mean = mean)),
                edges,
            };
        };
        let hits = now.map_or(0, |now| now.total.unsigned_abs());
        let share = now.map_or("?".into(), |now| {
            Probability { ways: hits.into(), total: now.rolls.into() }.percent(number::PLACES)
        });
        let chance = answer.chance.percent(number::PLACES);
        let x_title = if answer.is_conditional() { "running-rolls-given" } else { "running-rolls" };
        Self {
            x_title: t!(wording, x_title),
            y_title: t!(wording, "running-share", event = formula(question, wording)),
            path: t!(
                wording,
                "running-share-now",
                hits = grouped(hits),
                rolls = rolls,
                share = share
            ),
            exact: Some(t!(wording, "running-chance", chance = chance)),
            edges,
        }
    }
}
