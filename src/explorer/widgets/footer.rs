//! The line of key hints, made from the key tables.

use ratatui::layout::Rect;

use crate::{
    explorer::{
        canvas::{Canvas, Spans, Target, span},
        controls::Control,
        keys::{Key, Rank},
        layout::TakeFromEdge,
        theme::{KEY, PLAIN},
    },
    language::t,
};

const GAP: usize = 2;

struct Hint {
    spans: Spans,
    key: Key,
    rank: Rank,
}

/// As many hints as fit, the most useful first. The ways out come last, and are the last to go.
pub fn draw(canvas: &mut Canvas, mut area: Rect, table: &[Control]) {
    canvas.clear(area);
    let mut hints = hints(canvas, table);
    hints.sort_by_key(|hint| hint.rank);
    let exits = hints.split_off(hints.partition_point(|hint| hint.rank < Rank::Exit));
    let width =
        |hints: &[Hint]| hints.iter().map(|hint| canvas.width(&hint.spans) + GAP).sum::<usize>();
    let fits =
        |&count: &usize| width(&hints[..count]) + width(&exits) <= usize::from(area.width) + GAP;
    hints.truncate((0..=hints.len()).rfind(fits).unwrap_or(0));
    for hint in hints.into_iter().chain(exits) {
        let place = area.take_left(canvas.width(&hint.spans));
        canvas.line(place, &hint.spans);
        canvas.clickable(place, Target::Key(hint.key));
        area.take_left(GAP);
    }
}

fn hints(canvas: &Canvas, table: &[Control]) -> Vec<Hint> {
    let alike = table.chunk_by(|a, b| a.hint == b.hint);
    let hints = alike.filter_map(|bindings| {
        let labels: Vec<String> = bindings.iter().map(|binding| binding.keys[0].label()).collect();
        let terse = labels.iter().all(|label| canvas.wording.width(label) == 1);
        let keys = span(labels.join(if terse { "" } else { "/" }), KEY);
        let what = span(format!(" {}", t!(canvas.wording, bindings[0].hint?)), PLAIN);
        Some(Hint { spans: vec![keys, what], key: bindings[0].keys[0], rank: bindings[0].rank })
    });
    hints.collect()
}
