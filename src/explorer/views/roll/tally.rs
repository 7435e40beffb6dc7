//! Observed against exact. While the answer is hidden, nothing here depends on the counts.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use super::Trial;
use crate::{
    distribution::{
        bins::{Bins, Extent},
        lenses::Mode,
        sample::Experiment,
    },
    explorer::{
        canvas::{Canvas, span},
        cut::Cut,
        session::Session,
        theme::{MUTED, PLAIN, STRONG},
        widgets::{
            answers::fact,
            histogram::{GUTTER, Histogram, ruler_for},
            ruler::{Ruler, Slot},
            table::{Column, Table},
        },
    },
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
        title.extend([
            span("  ─ ", canvas.theme.outline.bold()),
            span(t!(wording, "exact-outline"), PLAIN),
        ]);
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
    if let Some(asked) = session.asked().filter(|_| experiment.rolls() > 0 && area.height > 8) {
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
        canvas.line(area.take_bottom(1), &[span("━ ", canvas.theme.asked), span(words, PLAIN)]);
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

pub fn table<'a>(experiment: &'a Experiment, session: &'a Session, width: usize) -> Table<'a> {
    let (wording, digits) = (session.wording, experiment.rolls().to_string().len());
    let observed = Column::new(t!(wording, "observed"), digits, 1, |index, _| {
        experiment.observed()[index].to_string()
    });
    let tiny = if session.is_hidden() {
        0
    } else {
        number::expected(&(1u8.into(), session.shown.total().clone())).len()
    };
    let expected = Column::new(t!(wording, "expected"), tiny.max(digits + 3), 2, |index, _| {
        match session.is_hidden() {
            true => "?".into(),
            false => number::expected(&experiment.expected(&session.shown, index)),
        }
    });
    Table::new(session, vec![observed, expected], if width < 50 { 0 } else { width * 2 / 5 })
}

pub fn draw_bars(experiment: &Experiment, session: &Session, canvas: &mut Canvas, mut area: Rect) {
    let (shown, columns) = (&session.shown, usize::from(area.width).saturating_sub(GUTTER));
    let extent = Extent::of(shown, []);
    let ruler = match session.is_hidden() {
        true => Ruler::fitted(
            Bins::fit(&Extent { wanted: in_view(session, experiment), ..extent }, columns),
            columns,
        ),
        false => ruler_for(session, &extent, columns),
    };
    let observed =
        |sums: RangeInclusive<i64>| experiment.observed()[shown.indices(sums)].iter().sum::<u64>();
    let count = |slot: &Slot| observed(slot.sums.clone());
    let mut histogram = Histogram::new(&ruler, GUTTER, |slot| {
        (count(slot) as f64 / experiment.rolls().max(1) as f64).log10()
    });
    histogram.label(|slot| count(slot).to_string());
    histogram.point_at(session);
    if let Some(asked) = session.asked() {
        histogram.shade(&asked, |sums| (observed(sums) as f64).log10());
    }
    if !session.is_hidden() {
        histogram.outline =
            Histogram::by_column(&ruler, |slot| Mode::Exactly.bar(shown, slot.sums.clone()));
    }
    let notes: Vec<String> = ruler.notes(canvas.wording).collect();
    if !notes.is_empty() && area.height > 5 {
        canvas.right(area.take_top(1), &[span(notes.join(" · "), PLAIN)]);
    }
    histogram.draw(canvas, area);
}
