//! How each tone looks in cells, and the legend that names them.

use ratatui::{layout::Rect, style::Style};

use crate::{
    explorer::{
        canvas::{Canvas, Spans, span},
        theme::{
            self, ACCENT, BAR, FAINT, LIT_OVERLAP, MUTED, OVERLAP, PALE_ACCENT, PALE_BAR, PEERS,
            PLAIN,
        },
    },
    figure::{self, Figure, Layer, Shape, Tone},
    language::text,
};

pub fn style(tone: Tone) -> Style {
    match tone {
        Tone::Subject => BAR,
        Tone::PaleSubject => PALE_BAR,
        Tone::Peer(index) | Tone::PalePeer(index) => PEERS[usize::from(index) % PEERS.len()],
        Tone::Part(index) => theme::part(index),
        Tone::Lit => ACCENT,
        Tone::PaleLit => PALE_ACCENT,
        Tone::Behind => MUTED,
        Tone::PaleBehind => FAINT,
        Tone::Overlap => OVERLAP,
        Tone::LitOverlap => LIT_OVERLAP,
        Tone::Ink => PLAIN,
    }
}

/// What fills a cell where colour alone would not tell the tone. None if it would.
pub fn texture(tone: Tone, canvas: &Canvas) -> Option<&'static str> {
    Some(match tone {
        Tone::PalePeer(_) if canvas.has_colour() => "░",
        Tone::Ink => "█",
        _ if canvas.has_colour() => return None,
        Tone::Subject => "█",
        Tone::Peer(index) | Tone::Part(index) => ["█", "░"][usize::from(index) % 2],
        Tone::Lit => "▒",
        Tone::Behind => "░",
        Tone::Overlap => "▓",
        Tone::LitOverlap => "x",
        Tone::PaleSubject => "/",
        Tone::PaleLit => "\\",
        Tone::PaleBehind | Tone::PalePeer(_) => "·",
    })
}

/// What stands for the dots of a layer under `--ascii`.
pub fn ascii_dot(layer: &Layer) -> &'static str {
    match (&layer.shape, layer.tone) {
        (Shape::Line { is_dashed: true, .. }, _) => "-",
        (Shape::Marks(_), _) => "o",
        (_, Tone::Subject) => "*",
        _ => ".",
    }
}

/// An entry of the legend: a sample of each of its layers, and their name.
pub struct LegendEntry {
    samples: Spans,
    name: String,
}

/// Keeps the legend of `figure` on the canvas, until [`draw_legend`] is called.
pub fn note_legend(figure: &Figure, canvas: &mut Canvas) {
    for layers in figure::legend(&[figure]) {
        let sample = |layer: &&Layer| {
            let symbol = match &layer.shape {
                Shape::Bars(_) => texture(layer.tone, canvas).unwrap_or("■"),
                Shape::Rule { .. } => "│",
                Shape::Label(..) | Shape::Cell(..) => return None,
                _ if canvas.wording.ascii => ascii_dot(layer),
                Shape::Line { is_dashed: true, .. } => "⠒ ⠒",
                Shape::Marks(_) => "⠶",
                _ if layer.tone == Tone::Subject => "⠶⠶",
                _ => "⠒⠒",
            };
            Some(span(symbol, style(layer.tone).bold()))
        };
        let (samples, name) = (layers.iter().filter_map(sample).collect(), layers[0].name.clone());
        if canvas.legend.iter().all(|entry| entry.name != name) {
            canvas.legend.push(LegendEntry { samples, name });
        }
    }
}

/// Adds a figure's notes to its legend, for one that has no title to carry them.
pub fn notes_in_legend(figure: &Figure, canvas: &mut Canvas) {
    let entry = |note: &String| LegendEntry { samples: Vec::new(), name: note.clone() };
    canvas.legend.extend(figure.notes.iter().map(entry));
}

/// The legend of the figures drawn so far, and then as many of the asides as fit. No entry is left
/// out: the longest names are shortened instead.
pub fn draw_legend(canvas: &mut Canvas, row: Rect) {
    let entries = std::mem::take(&mut canvas.legend);
    let line = |longest: usize| {
        let parts = entries.iter().map(|LegendEntry { samples, name }| {
            let name = text::cut(&canvas.wording.plain(name), longest, &canvas.wording.plain("…"));
            match samples.is_empty() {
                true => vec![span(name, MUTED)],
                false => [&samples[..], &[span(format!(" {name}"), PLAIN)]].concat(),
            }
        });
        parts.collect::<Vec<_>>().join(&span("  ", PLAIN))
    };
    let width = usize::from(row.width);
    let legend = (1..=width).rev().map(line).find(|line| canvas.width(line) <= width);
    let asides = std::mem::take(&mut canvas.asides);
    canvas.parts(row, legend.into_iter().filter(|line| !line.is_empty()).chain(asides));
}
