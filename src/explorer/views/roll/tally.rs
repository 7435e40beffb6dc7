//! Observed against exact. While the answer is hidden, nothing here depends on the counts.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use super::Trial;
use crate::{
    distribution::{bins::Extent, lenses::Mode, sample::Experiment},
    explorer::{
        canvas::{Canvas, Target, span},
        layout::TakeFromEdge,
        session::Session,
        theme::{BAR, MUTED, PLAIN, STRONG},
        widgets::{
            answers::fact,
            plot::Plot,
            table::{self, Column},
        },
    },
    figure::{Figure, Ruler, Series},
    language::t,
    report::number,
};

/// With the answer hidden, so few sums are all shown. Of more, only those that were rolled are.
const ALL_SUMS: usize = 40;

/// The sums on the axis while the answer is hidden: the bulk would give its middle away.
pub fn in_view(session: &Session, experiment: &Experiment) -> RangeInclusive<i64> {
    let (row, observed) = (session.shown.row(), experiment.observed());
    let rolled = observed
        .iter()
        .position(|&count| count > 0)
        .zip(observed.iter().rposition(|&count| count > 0));
    let (first, last) = rolled.filter(|_| row.len() > ALL_SUMS).unwrap_or((0, row.len() - 1));
    row.sum(first)..=row.sum(last)
}

pub fn draw_title(trial: &Trial, session: &Session, canvas: &mut Canvas, area: &mut Rect) {
    let wording = canvas.wording;
    let mut title =
        vec![span(t!(wording, "title-rolled", count = trial.experiment.rolls()), STRONG)];
    if !session.is_hidden() {
        title.extend([span("  ■ ", MUTED), span(t!(wording, "exact-outline"), PLAIN)]);
    }
    canvas.both_ends(
        area.take_top(1),
        &title,
        &[span(t!(wording, "seed", seed = trial.seed), MUTED)],
    );
}

/// The distance at each power of ten, to show it shrinking, and the question's share of rolls.
pub fn draw_distances(trial: &Trial, session: &Session, canvas: &mut Canvas, area: &mut Rect) {
    let (wording, experiment) = (canvas.wording, &trial.experiment);
    if let Some(asked) = session
        .answer()
        .and_then(|answer| Some(answer.range?.sums()))
        .filter(|_| experiment.rolls() > 0 && area.height > 8)
    {
        let hits: u64 = experiment.observed()[session.shown.indices(asked)].iter().sum();
        let share = crate::distribution::Probability {
            ways: hits.into(),
            total: experiment.rolls().into(),
        };
        let words = t!(
            wording,
            "rolled-asked",
            hits = hits,
            rolls = experiment.rolls(),
            share = share.percent(number::PLACES)
        );
        canvas.line(area.take_bottom(1), &[span("━ ", BAR), span(words, PLAIN)]);
    }
    if session.is_hidden() || area.height <= 8 {
        return;
    }
    let row = area.take_bottom(1);
    let line = |skipped: usize| {
        let facts = trial.distances[skipped..]
            .iter()
            .map(|(rolls, distance)| fact(format!("  {rolls}:"), distance.percent(number::PLACES)));
        [span(t!(wording, "distance-after"), STRONG)]
            .into_iter()
            .chain(facts.flatten())
            .collect::<Vec<_>>()
    };
    if let Some(line) =
        (0..trial.distances.len()).map(line).find(|line| canvas.width(line) <= row.width.into())
    {
        canvas.line(row, &line);
    }
}

pub fn draw_table(
    experiment: &Experiment,
    session: &Session,
    canvas: &mut Canvas,
    area: &mut Rect,
) {
    let (wording, digits, shown) =
        (session.wording, experiment.rolls().to_string().len(), &session.shown);
    let observed = Column::new(t!(wording, "observed"), digits, |sum, _| {
        experiment.observed()[shown.nearest(sum)].to_string()
    });
    let tiny = if session.is_hidden() {
        0
    } else {
        number::expected(&(1u8.into(), shown.total().clone())).len()
    };
    let expected =
        Column::new(t!(wording, "expected"), tiny.max(digits + 3), |sum, _| {
            match session.is_hidden() {
                true => "?".into(),
                false => number::expected(&experiment.expected(shown, shown.nearest(sum))),
            }
        });
    table::draw(session, vec![observed, expected], canvas, area);
}

pub fn draw_bars(experiment: &Experiment, session: &Session, canvas: &mut Canvas, area: Rect) {
    let (shown, plot) = (&session.shown, Plot::with_scale(area).clickable(Target::Sum));
    let extent = Extent::of(shown, []);
    let ruler = match session.is_hidden() {
        true => Ruler::over(
            &Extent { wanted: in_view(session, experiment), ..extent },
            None,
            plot.room(),
        ),
        false => Ruler::over(&extent, Some(session.sum()), plot.room()),
    };
    let observed =
        |sums: RangeInclusive<i64>| experiment.observed()[shown.indices(sums)].iter().sum::<u64>();
    let mut series = Series::new(String::new(), &ruler, |sums| {
        (observed(sums.clone()) as f64
            / experiment.rolls().max(1) as f64
            / shown.sums_in(sums).len().max(1) as f64)
            .log10()
    });
    series.label(|sums| observed(sums).to_string());
    if let Some(asked) = session.answer().and_then(|answer| answer.range) {
        series.light(&asked.sums(), |sums| (observed(sums) as f64).log10());
    }
    let exact = (!session.is_hidden()).then(|| Series::of(shown, Mode::Exactly, &ruler).behind());
    let mut figure = Figure::new(ruler, series, canvas.wording);
    figure.series.extend(exact);
    figure.point_at(session.sum());
    plot.draw(&figure, canvas);
}
