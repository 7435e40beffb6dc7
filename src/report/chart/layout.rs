//! Lays a sheet out: the titles at the top, the legend and caption at the foot, panels between.

use super::{
    Panel, Sheet,
    block::TextBlock,
    drawing::{Drawing, Rect},
    legend::Legend,
    palette::{HEADING, NOTE, TITLE},
    panels::{self, is_shared, joined},
    size::{MARGIN, USUAL},
};
use crate::figure::Figure;

/// The space above the title and under the caption, and the space around the panels.
const OUTER_SPACE: f64 = 18.0;
const INNER_SPACE: f64 = 6.0;
/// A smaller plot can't be read.
const LEAST_PLOT_WIDTH: f64 = 110.0;
const LEAST_PLOT_HEIGHT: f64 = 50.0;
/// A sheet is shrunk until its plots are this high, and its words take no more than this share.
const GOOD_PLOT_HEIGHT: f64 = 76.0;
const GOOD_SHARE_OF_WORDS: f64 = 0.4;

/// A sheet that has been laid out at one zoom.
pub struct LaidOut {
    pub drawing: Drawing,
    plots: Vec<Rect>,
    /// The share of the height that the titles, the legend and the caption take.
    share_of_words: f64,
}

impl LaidOut {
    /// With text as large as leaves the plots their room.
    pub fn of(sheet: &Sheet) -> Self {
        let Some(size) = sheet.size else { return Self::at_zoom(sheet, 1.0) };
        let mut tries = size.zooms().map(|zoom| Self::at_zoom(sheet, zoom));
        tries.find(Self::is_roomy).unwrap_or_else(|| Self::at_zoom(sheet, size.least_zoom()))
    }

    pub fn is_legible(&self) -> bool {
        self.has_plots_as_high_as(LEAST_PLOT_HEIGHT)
    }

    fn is_roomy(&self) -> bool {
        self.has_plots_as_high_as(GOOD_PLOT_HEIGHT) && self.share_of_words <= GOOD_SHARE_OF_WORDS
    }

    fn has_plots_as_high_as(&self, height: f64) -> bool {
        self.plots.iter().all(|area| area.width >= LEAST_PLOT_WIDTH && area.height >= height)
    }

    fn at_zoom(sheet: &Sheet, zoom: f64) -> Self {
        let width = f64::from(sheet.size.unwrap_or(USUAL).width) / zoom;
        let inside = width - 2.0 * MARGIN;
        let figures: Vec<&Figure> = sheet.panels.iter().filter_map(Panel::figure).collect();

        let above = [
            TextBlock::fitting(&sheet.title, TITLE, 18.0, inside, 3),
            TextBlock::fitting(&subtitle(sheet, &figures), NOTE, 12.0, inside, 2),
        ];
        let caption = |line: &String| TextBlock::fitting(line, HEADING, 12.0, inside, 3);
        let below: Vec<TextBlock> = sheet.caption.iter().map(caption).collect();
        let legend = Legend::new(&figures, inside);

        let words =
            above.iter().chain(&below).map(TextBlock::height).sum::<f64>() + legend.height();
        let height = match sheet.size {
            Some(size) => f64::from(size.height) / zoom,
            None => (panels::height(sheet) + words + 2.0 * (OUTER_SPACE + INNER_SPACE)).round(),
        };

        let title = sheet.title.clone();
        let mut drawing = Drawing { title, width, height, zoom, shapes: Vec::new() };
        let mut area = Rect::new(0.0, 0.0, width, height).inset(MARGIN, OUTER_SPACE);
        for block in &above {
            block.paint(area.take_top(block.height()), &mut drawing);
        }
        for block in below.iter().rev() {
            block.paint(area.take_bottom(block.height()), &mut drawing);
        }
        let legend_area = area.take_bottom(legend.height());
        let plots = panels::paint(sheet, &figures, area.inset(0.0, INNER_SPACE), &mut drawing);
        legend.paint(legend_area, &mut drawing);
        Self { drawing, plots, share_of_words: words / height }
    }
}

/// The sheet's own, and then the notes that hold for all of its figures.
fn subtitle(sheet: &Sheet, figures: &[&Figure]) -> String {
    let notes = figures.first().into_iter().flat_map(|first| {
        first.notes.iter().filter(|note| is_shared(note, figures) && **note != first.x.title)
    });
    joined([&sheet.subtitle].into_iter().chain(notes))
}
