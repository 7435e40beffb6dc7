//! The key hints, made from the key tables.

use ratatui::layout::Rect;

use crate::{
    explorer::{
        canvas::{Canvas, Spans, Target, span},
        cut::Cut,
        keys::{Binding, Key},
        theme::PLAIN,
    },
    language::t,
};

const GAP: usize = 2;

struct Hint {
    spans: Spans,
    key: Key,
}

/// The view's keys above the shared ones, or all on one row if there is only one.
pub fn draw(canvas: &mut Canvas, mut area: Rect, own: &[Binding<()>], shared: &[Binding<()>]) {
    canvas.clear(area);
    let (mut own, mut shared) = (hints(canvas, own), hints(canvas, shared));
    // The last two are the ways out, and are the last to go.
    let exits = shared.split_off(shared.len().saturating_sub(2));
    if area.height > 1 {
        // Shared keys that find no room below follow the view's own.
        own.extend(row(canvas, area.take_bottom(1), shared, exits));
        row(canvas, area, own, Vec::new());
    } else {
        shared.splice(shared.len().min(4)..shared.len().min(4), own);
        row(canvas, area, shared, exits);
    }
}

fn hints(canvas: &Canvas, table: &[Binding<()>]) -> Vec<Hint> {
    let alike = table.chunk_by(|a, b| a.hint == b.hint);
    let hints = alike.filter_map(|bindings| {
        let labels: Vec<String> = bindings.iter().map(|binding| binding.keys[0].label()).collect();
        let terse = labels.iter().all(|label| canvas.wording.width(label) == 1);
        let keys = span(labels.join(if terse { "" } else { "/" }), canvas.theme.key);
        let what = span(format!(" {}", t!(canvas.wording, bindings[0].hint?)), PLAIN);
        Some(Hint { spans: vec![keys, what], key: bindings[0].keys[0] })
    });
    hints.collect()
}

/// Draws as many of `hints` as leave room for `kept`, and gives back the rest.
fn row(canvas: &mut Canvas, mut area: Rect, mut hints: Vec<Hint>, kept: Vec<Hint>) -> Vec<Hint> {
    let width =
        |hints: &[Hint]| hints.iter().map(|hint| canvas.width(&hint.spans) + GAP).sum::<usize>();
    let fits =
        |&count: &usize| width(&hints[..count]) + width(&kept) <= usize::from(area.width) + GAP;
    let rest = hints.split_off((0..=hints.len()).rfind(fits).unwrap_or(0));
    for hint in hints.into_iter().chain(kept) {
        let place = area.take_left(canvas.width(&hint.spans));
        canvas.line(place, &hint.spans);
        canvas.clickable(place, Target::Key(hint.key));
        area.take_left(GAP);
    }
    rest
}
