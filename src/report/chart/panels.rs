//! Paints the panels of a sheet in rows and columns, each under its heading.

use super::{
    Panel, Sheet,
    axes::{self, Trim},
    block::{LEADING, TextBlock},
    drawing::{Drawing, Rect, Type},
    grid,
    palette::{DARK_ACCENT, HEADING, LABEL},
    rolls,
    size::panel_columns,
};
use crate::figure::Figure;

/// The heights of a panel that stands alone, and of one among others, where no size is given.
const ALONE: f64 = 420.0;
const AMONG_OTHERS: f64 = 250.0;
/// What several rows of panels add for the title of their axis.
const SHARED_AXIS: f64 = 30.0;
/// A panel is so many times as high as the margin above its heading.
const HEIGHT_PER_MARGIN: f64 = 30.0;
/// The smallest type of a heading or an answer.
const LEAST_TYPE: f64 = 11.0;
const ANSWER_LINE: f64 = LABEL.size * LEADING;

/// The height that the panels would like.
pub fn height(sheet: &Sheet) -> f64 {
    let count = sheet.panels.len();
    let rows = count.div_ceil(panel_columns(sheet.size, count));
    match &sheet.panels[..] {
        [Panel::Rolls(listed)] => rolls::LINE * listed.len() as f64,
        _ if has_strip(sheet) => ALONE + axes::STRIP,
        _ if rows <= 1 => ALONE,
        _ => AMONG_OTHERS * rows as f64 + SHARED_AXIS,
    }
}

fn has_strip(sheet: &Sheet) -> bool {
    let figures: Vec<&Figure> = sheet.panels.iter().filter_map(Panel::figure).collect();
    matches!(figures[..], [only] if only.strip.is_some())
}

/// Tells where the plot of each of the sheet's `figures` is.
pub fn paint(
    sheet: &Sheet,
    figures: &[&Figure],
    mut area: Rect,
    drawing: &mut Drawing,
) -> Vec<Rect> {
    let count = sheet.panels.len();
    let columns = panel_columns(sheet.size, count);
    let rows = count.div_ceil(columns);
    // The bottom row alone has the axis's title, and the plots of all rows are equally high.
    let title_room = if figures.is_empty() { 0.0 } else { axes::TITLE };
    area.take_bottom(title_room);
    let shares_y_title =
        figures.len() > 1 && figures.iter().all(|figure| figure.y.title == figures[0].y.title);
    if shares_y_title {
        axes::y_title(&figures[0].y.title, area.take_left(axes::TITLE), drawing);
    }

    let indent = if shares_y_title { axes::LEFT } else { axes::TITLE + axes::LEFT };
    let spelling = fitting_spelling(sheet, area.width / columns as f64 - indent);

    let mut plots = Vec::new();
    for (index, panel) in sheet.panels.iter().enumerate() {
        let mut room = area.cell((index % columns, columns), (index / columns, rows));
        match panel {
            Panel::Grid { grid, empty } => grid::paint(grid, *empty, room, drawing),
            Panel::Rolls(listed) => rolls::paint(listed, room, drawing),
            Panel::Figure { heading, answer, figure } => {
                let own = figure.notes.iter().filter(|note| !is_shared(note, figures));
                let heading = joined([heading].into_iter().chain(own));
                let trim = Trim {
                    x_title: index + columns >= count,
                    y_title: !shares_y_title,
                    strip: has_strip(sheet),
                };
                paint_heading(
                    &heading,
                    answer.get(spelling).or(answer.last()),
                    indent,
                    &mut room,
                    drawing,
                );
                room.height += if trim.x_title { title_room } else { 0.0 };
                plots.push(axes::paint(figure, room, trim, drawing));
            }
        }
    }
    plots
}

/// The number of the first spelling in which the answers of all panels fit in `width`.
fn fitting_spelling(sheet: &Sheet, width: f64) -> usize {
    let too_long = |panel: &Panel| match panel {
        Panel::Figure { answer, .. } => {
            answer.iter().take_while(|text| LABEL.width(text) > width).count()
        }
        Panel::Grid { .. } | Panel::Rolls(_) => 0,
    };
    sheet.panels.iter().map(too_long).max().unwrap_or(0)
}

/// Takes its lines off the top of `room`.
fn paint_heading(
    heading: &str,
    answer: Option<&String>,
    indent: f64,
    room: &mut Rect,
    drawing: &mut Drawing,
) {
    if heading.is_empty() {
        return;
    }
    room.take_top(room.height / HEIGHT_PER_MARGIN);
    let mut write = |text: &str, style, height: f64| {
        let mut line = room.take_top(height);
        line.take_left(indent);
        TextBlock::fitting(text, style, LEAST_TYPE, line.width, 1).paint(line, drawing);
    };
    write(heading, HEADING, HEADING.size * LEADING);
    if let Some(text) = answer {
        write(text, Type { colour: DARK_ACCENT, ..LABEL }, ANSWER_LINE);
    }
}

pub fn is_shared(note: &String, figures: &[&Figure]) -> bool {
    figures.iter().all(|figure| figure.notes.contains(note))
}

pub fn joined<'a>(parts: impl Iterator<Item = &'a String>) -> String {
    parts.filter(|part| !part.is_empty()).map(String::as_str).collect::<Vec<_>>().join(" · ")
}
