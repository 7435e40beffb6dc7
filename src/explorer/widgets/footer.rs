//! The line of key hints, made from the controls.

use ratatui::layout::Rect;

use crate::{
    explorer::{
        canvas::{Canvas, Spans, Target, span},
        controls::Control,
        keys::Rank,
        layout::TakeFromEdge,
        theme::{KEY, PLAIN},
    },
    language::t,
};

const GAP: usize = 2;

/// As many hints as fit, the most useful first. The ways out come last, and are the last to go.
pub fn draw(canvas: &mut Canvas, mut area: Rect, keys: &[Control]) {
    canvas.clear(area);
    let alike = keys.chunk_by(|a, b| a.hint == b.hint);
    let mut hints: Vec<(&Control, Spans)> =
        alike.filter_map(|alike| Some((&alike[0], hint(alike, canvas)?))).collect();
    hints.sort_by_key(|(control, _)| control.rank);
    while hints.iter().map(|(_, spans)| canvas.width(spans) + GAP).sum::<usize>()
        > usize::from(area.width) + GAP
        && let Some(least_useful) = hints.iter().rposition(|(control, _)| control.rank < Rank::Exit)
    {
        hints.remove(least_useful);
    }
    for (control, spans) in hints {
        let place = area.take_left(canvas.width(&spans));
        canvas.line(place, &spans);
        control.key.inspect(|key| canvas.clickable(place, Target::Key(*key)));
        area.take_left(GAP);
    }
}

/// `↑↓ dice`, for neighbouring keys with the same hint.
fn hint(alike: &[Control], canvas: &Canvas) -> Option<Spans> {
    let what = span(format!(" {}", t!(canvas.wording, alike[0].hint?)), PLAIN);
    let labels: Vec<String> = alike.iter().filter_map(|it| Some(it.key?.label())).collect();
    let terse = labels.iter().all(|label| canvas.wording.width(label) == 1);
    Some(vec![span(labels.join(if terse { "" } else { "/" }), KEY), what])
}
