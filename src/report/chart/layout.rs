//! Lays a sheet out: the titles at the top, the legend and caption at the foot, panels between.

use itertools::Itertools;

use super::{
    Body, Panel, Sheet, axes, dice,
    drawing::{Drawing, Rect, Type},
    legend,
    palette::{DARK_ACCENT, HEADING, LABEL, NOTE, TITLE},
    size::{MARGIN, USUAL, panel_columns},
};
use crate::figure::{self, Figure};

/// The space above the title and under the caption, and the space around the panels.
const OUTER_SPACE: f64 = 18.0;
const INNER_SPACE: f64 = 6.0;
/// A smaller plot can't be read.
const LEAST_PLOT_WIDTH: f64 = 110.0;
const LEAST_PLOT_HEIGHT: f64 = 50.0;
/// A sheet is shrunk until its plots are this high, and its words take no more than this share.
const GOOD_PLOT_HEIGHT: f64 = 76.0;
const GOOD_SHARE_OF_WORDS: f64 = 0.4;
/// The heights of a panel that stands alone, and of one among others, where no size is given.
const ALONE: f64 = 420.0;
const AMONG_OTHERS: f64 = 250.0;
/// What several rows of panels add for the title of their axis.
const SHARED_AXIS: f64 = 30.0;
/// A panel is so many times as high as the margin above its heading.
const HEIGHT_PER_MARGIN: f64 = 30.0;
/// The smallest type of a heading or an answer.
const LEAST_TYPE: f64 = 11.0;

/// A sheet that has been laid out at one zoom.
pub struct LaidOut {
    pub drawing: Drawing,
    /// Whether its plots can be read, and whether they have all the room that they should.
    pub is_legible: bool,
    is_roomy: bool,
}

impl LaidOut {
    /// With text as large as leaves the plots their room.
    pub fn of(sheet: &Sheet) -> Self {
        let Some(size) = sheet.size else { return Self::at_zoom(sheet, 1.0) };
        let tries = size.zooms().map(|zoom| Self::at_zoom(sheet, zoom));
        tries.find_or_last(|it| it.is_roomy).expect("every size has a zoom")
    }

    fn at_zoom(sheet: &Sheet, zoom: f64) -> Self {
        let width = f64::from(sheet.size.unwrap_or(USUAL).width) / zoom;
        let inside = Rect::new(MARGIN, 0.0, width - 2.0 * MARGIN, 0.0);
        let panels = if let Body::Panels(panels) = &sheet.body { &panels[..] } else { &[] };
        let figures: Vec<&Figure> = panels.iter().map(|panel| &panel.figure).collect();

        // A text is made as small as `least` if that keeps it on one line, and is otherwise wrapped.
        let lines = |text: &str, style: Type, least: f64, most: usize| {
            let style = style.shrunk(text, inside.width, least);
            style.wrap(text, inside.width, most).into_iter().map(move |line| (line, style))
        };
        let notes = figures.first().into_iter().flat_map(|first| {
            first.notes.iter().filter(|note| is_shared(note, panels) && **note != first.x.title)
        });
        let subtitle = lines(&joined(&sheet.subtitle, notes), NOTE, 12.0, 2);
        let above = lines(&sheet.title, TITLE, 18.0, 3).chain(subtitle).collect_vec();
        let below = sheet.caption.iter().flat_map(|it| lines(it, HEADING, 12.0, 3)).collect_vec();
        let entries = figure::legend(&figures);
        let legend_height = legend::paint(&entries, inside, &mut Drawing::default());

        let words = above.iter().chain(&below).map(|(_, style)| style.leading()).sum::<f64>()
            + legend_height;
        let height = match sheet.size {
            Some(size) => f64::from(size.height) / zoom,
            None => (sheet.body.height() + words + 2.0 * (OUTER_SPACE + INNER_SPACE)).round(),
        };

        let title = sheet.title.clone();
        let mut drawing = Drawing { title, width, height, zoom, shapes: Vec::new() };
        let mut area = Rect { height, ..inside }.inset(0.0, OUTER_SPACE);
        for (line, style) in &above {
            drawing.text((MARGIN, area.take_top(style.leading()).up(0.5)), line, *style);
        }
        let mut foot = area.take_bottom(below.iter().map(|(_, style)| style.leading()).sum());
        for (line, style) in &below {
            drawing.text((MARGIN, foot.take_top(style.leading()).up(0.5)), line, *style);
        }
        let legend_area = area.take_bottom(legend_height);
        let area = area.inset(0.0, INNER_SPACE);
        match &sheet.body {
            Body::Grid { grid, empty } => dice::paint_grid(grid, *empty, area, &mut drawing),
            Body::Rolls(listed) => dice::paint_rolls(listed, area, &mut drawing),
            Body::Panels(_) => {}
        }
        let plots =
            paint_panels(panels, panel_columns(sheet.size, panels.len()), area, &mut drawing);
        legend::paint(&entries, legend_area, &mut drawing);

        let are_high =
            |least| plots.iter().all(|it| it.width >= LEAST_PLOT_WIDTH && it.height >= least);
        let is_roomy = are_high(GOOD_PLOT_HEIGHT) && words / height <= GOOD_SHARE_OF_WORDS;
        Self { drawing, is_legible: are_high(LEAST_PLOT_HEIGHT), is_roomy }
    }
}

impl Body {
    /// The height that it takes where no size is given.
    fn height(&self) -> f64 {
        match self {
            Self::Rolls(listed) => dice::ROLL_LINE * listed.len() as f64,
            Self::Panels(panels) if panels.len() > 1 => {
                let rows = panels.len().div_ceil(panel_columns(None, panels.len()));
                AMONG_OTHERS * rows as f64 + SHARED_AXIS
            }
            Self::Panels(panels) if strip_of(panels).is_some() => ALONE + axes::STRIP,
            _ => ALONE,
        }
    }
}

/// Only a panel that stands alone shows its strip.
fn strip_of(panels: &[Panel]) -> Option<&Figure> {
    panels.iter().exactly_one().ok()?.figure.strip.as_deref()
}

/// Paints `panels` in so many `columns`, each under its heading, and tells where their plots are.
fn paint_panels(
    panels: &[Panel],
    columns: usize,
    mut area: Rect,
    drawing: &mut Drawing,
) -> Vec<Rect> {
    let Some(first) = panels.first() else { return Vec::new() };
    let strip = strip_of(panels).filter(|_| area.height > 3.0 * axes::STRIP);
    let strip = strip.map(|strip| (strip, area.take_bottom(axes::STRIP)));
    // The panels share the title of the vertical axis, and only the lowest have the other's.
    area.take_bottom(axes::TITLE);
    axes::y_title(&first.figure.y.title, area.take_left(axes::TITLE), drawing);

    // The answers are all spelled alike, in the first way in which all of them fit.
    let width = area.width / columns as f64 - axes::LEFT;
    let too_long =
        |panel: &Panel| panel.answer.iter().take_while(|it| LABEL.width(it) > width).count();
    let spelling = panels.iter().map(too_long).max().unwrap_or(0);

    let mut plots = Vec::new();
    for (index, Panel { heading, answer, figure }) in panels.iter().enumerate() {
        let rows = panels.len().div_ceil(columns);
        let mut room = area.cell((index % columns, columns), (index / columns, rows));
        let heading = joined(heading, figure.notes.iter().filter(|note| !is_shared(note, panels)));
        if !heading.is_empty() {
            room.take_top(room.height / HEIGHT_PER_MARGIN);
            let answer = answer.get(spelling).or(answer.last());
            let answer = answer.map(|text| (text, Type { colour: DARK_ACCENT, ..LABEL }));
            for (text, style) in [(&heading, HEADING)].into_iter().chain(answer) {
                let at = (room.left + axes::LEFT, room.take_top(style.leading()).up(0.5));
                drawing.fit_text(at, text, style, width, LEAST_TYPE);
            }
        }
        let plot = axes::paint(figure, room, drawing);
        if index + columns >= panels.len() {
            axes::x_title(&figure.x, plot, drawing);
        }
        if let Some((strip, room)) = strip {
            axes::paint_strip(strip, Rect { left: plot.left, width: plot.width, ..room }, drawing);
        }
        plots.push(plot);
    }
    plots
}

/// A note that holds for all panels stands in the subtitle, and any other in its panel's heading.
fn is_shared(note: &String, panels: &[Panel]) -> bool {
    panels.iter().all(|panel| panel.figure.notes.contains(note))
}

fn joined<'a>(first: &'a String, notes: impl Iterator<Item = &'a String>) -> String {
    [first].into_iter().chain(notes).filter(|part| !part.is_empty()).join(" · ")
}
