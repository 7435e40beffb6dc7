//! Lays a sheet out: the titles at the top, the legend and caption at the foot, panels between.

use super::{
    ChartSize, Panel, Sheet,
    axes::{self, Trim},
    drawing::{Drawing, Rect, Type},
    grid,
    legend::{self, Legend},
    look::Look,
    palette::{HEADING, NOTE, TITLE},
    rolls,
    size::{MARGIN, USUAL, arrangement},
};
use crate::figure::Figure;

/// The height of a line, over the size of its type.
const LEADING: f64 = 1.5;
/// The heights of a panel that stands alone, and of one among others, where no size is given.
const ALONE: f64 = 420.0;
const AMONG_OTHERS: f64 = 250.0;

/// Lines of text in one style.
struct Block(Vec<String>, Type);

impl Block {
    /// `text` made smaller if that keeps it on one line, and otherwise wrapped to so many.
    fn fitting(text: &str, style: Type, least: f64, width: f64, most: usize) -> Self {
        let style = style.shrunk(text, width, least);
        let mut lines = style.wrap(text, width);
        if lines.len() > most {
            let rest = lines.split_off(most - 1).join(" ");
            lines.push(style.cut(&(rest + "…"), width));
        }
        Self(lines, style)
    }

    fn height(&self) -> f64 {
        self.0.len() as f64 * self.1.size * LEADING
    }

    fn paint(&self, mut area: Rect, drawing: &mut Drawing) {
        for line in &self.0 {
            let room = area.take_top(self.1.size * LEADING);
            drawing.text((room.left, room.up(0.5)), line, self.1);
        }
    }
}

pub fn draw(sheet: &Sheet) -> Drawing {
    let (width, given_height) = sheet.size.map(ChartSize::laid_out).unzip();
    let width = width.unwrap_or(USUAL.0);
    let inside = width - 2.0 * MARGIN;
    let figures: Vec<&Figure> = sheet.panels.iter().filter_map(Panel::figure).collect();

    let above = [
        Block::fitting(&sheet.title, TITLE, 18.0, inside, 3),
        Block::fitting(&subtitle(sheet, &figures), NOTE, 12.0, inside, 2),
    ];
    let below = sheet.caption.iter().map(|line| Block::fitting(line, HEADING, 12.0, inside, 3));
    let below: Vec<Block> = below.collect();
    // Panels share a legend, so it is made for the one that has most to explain.
    let legends = figures.iter().enumerate().map(|(index, figure)| {
        let named = figures.len() == 1 || figure.series.len() > 1;
        (index, Legend::new(figure, named, &sheet.asked, inside, sheet.wording))
    });
    let (explained, legend) = legends.max_by_key(|(_, legend)| legend.len()).unwrap_or_default();
    let legend_height = legend.lines as f64 * legend::LINE + 4.0;

    let (columns, rows) = arrangement(sheet.panels.len());
    let has_strip = matches!(figures[..], [only] if only.residual.is_some());
    let panels = match &sheet.panels[..] {
        [Panel::Rolls(listed)] => rolls::LINE * listed.len() as f64,
        _ if has_strip => ALONE + axes::STRIP,
        _ if rows == 1 => ALONE,
        _ => AMONG_OTHERS * rows as f64 + 30.0,
    };
    let words = above.iter().chain(&below).map(Block::height).sum::<f64>() + legend_height;
    let height = given_height.unwrap_or((panels + words + 48.0).round());

    let mut drawing = Drawing { title: sheet.title.clone(), width, height, shapes: Vec::new() };
    let mut area = Rect::new(0.0, 0.0, width, height).inset(MARGIN, 18.0);
    above.iter().for_each(|block| block.paint(area.take_top(block.height()), &mut drawing));
    below
        .iter()
        .rev()
        .for_each(|block| block.paint(area.take_bottom(block.height()), &mut drawing));
    let legend_area = area.take_bottom(legend_height);
    area = area.inset(0.0, 6.0);

    let mut layered = Vec::new();
    // The bottom row alone has the axis's title, and the plots of all rows are equally high.
    let title_room = if figures.is_empty() { 0.0 } else { axes::TITLE };
    area.take_bottom(title_room);
    for (index, panel) in sheet.panels.iter().enumerate() {
        let mut room = area.cell((index % columns, columns), (index / columns, rows));
        match panel {
            Panel::Grid { grid, empty } => grid::paint(grid, *empty, room, &mut drawing),
            Panel::Rolls(listed) => rolls::paint(listed, room, &mut drawing),
            Panel::Figure { heading, figure } => {
                let own = figure.notes.iter().filter(|note| !is_shared(note, &figures));
                let heading = joined([heading].into_iter().chain(own));
                if !heading.is_empty() {
                    room.take_top(room.height / 20.0);
                    let mut line = room.take_top(HEADING.size * LEADING);
                    line.take_left(axes::LEFT);
                    Block::fitting(&heading, HEADING, 11.0, line.width, 1)
                        .paint(line, &mut drawing);
                }
                let trim = Trim {
                    x_title: index + columns >= sheet.panels.len(),
                    y_title: index % columns == 0,
                    strip: has_strip,
                };
                room.height += if trim.x_title { title_room } else { 0.0 };
                layered.push(axes::paint(figure, room, trim, sheet.wording, &mut drawing));
            }
        }
    }
    if let Some(figure) = figures.get(explained) {
        legend.paint(&Look::all(figure, layered[explained]), legend_area, &mut drawing);
    }
    drawing
}

/// The sheet's own, and then the notes that hold for all of its figures.
fn subtitle(sheet: &Sheet, figures: &[&Figure]) -> String {
    let notes = figures.first().into_iter().flat_map(|first| {
        first.notes.iter().filter(|note| is_shared(note, figures) && **note != first.x_title)
    });
    joined([&sheet.subtitle].into_iter().chain(notes))
}

fn is_shared(note: &String, figures: &[&Figure]) -> bool {
    figures.iter().all(|figure| figure.notes.contains(note))
}

fn joined<'a>(parts: impl Iterator<Item = &'a String>) -> String {
    parts.filter(|part| !part.is_empty()).map(String::as_str).collect::<Vec<_>>().join(" · ")
}
