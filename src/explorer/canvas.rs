//! What everything draws on. It clips, spells for `--ascii`, and records what can be clicked.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Position, Rect},
    style::Style,
    text::Span,
    widgets::{Clear, Widget},
};

use super::{
    keys::Key,
    layout::{TakeFromEdge, middle},
    theme::{Colours, PLAIN, STRONG},
    widgets::plot::LegendEntry,
};
use crate::language::{Wording, t, text};

/// What stands between the parts of a line.
pub const GAP: &str = "   ";

/// What a click does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Key(Key),
    /// Moves the cursor to the nearest possible sum.
    Sum(i64),
    /// Picks an entry of the open menu, or a face in the die editor.
    Item(usize),
    /// Shows one group's real rolls.
    Group(usize),
    /// Opens a cell of the spreadsheet of real rolls.
    Count {
        group: usize,
        sum: i64,
    },
}

/// What drawing a frame finds out: what can be clicked, and where the caret is.
#[derive(Default)]
pub struct Drawn {
    targets: Vec<(Rect, Target)>,
    pub caret: Option<Position>,
}

impl Drawn {
    pub fn target_at(&self, position: Position) -> Option<Target> {
        self.targets.iter().rfind(|(area, _)| area.contains(position)).map(|(_, target)| *target)
    }
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub wording: Wording,
    colours: Colours,
    pub drawn: Drawn,
    /// What the figures drawn so far have to explain.
    pub legend: Vec<LegendEntry>,
    /// What follows the legend, as far as it fits.
    pub asides: Vec<Spans>,
    /// Whether a field is open. Keys that it would take as text must then not be suggested.
    pub is_typing: bool,
}

pub type Spans = Vec<Span<'static>>;

pub fn span(text: impl Into<String>, style: Style) -> Span<'static> {
    Span::styled(text.into(), style)
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, wording: Wording, colours: Colours) -> Self {
        Self {
            buffer,
            wording,
            colours,
            drawn: Drawn::default(),
            legend: Vec::new(),
            asides: Vec::new(),
            is_typing: false,
        }
    }

    pub fn has_colour(&self) -> bool {
        self.colours != Colours::None
    }

    pub fn width(&self, spans: &[Span]) -> usize {
        spans.iter().map(|span| self.wording.width(&span.content)).sum()
    }

    /// Writes at a column and row of `area`, if they are in it, and clips at its edge.
    pub fn put(&mut self, area: Rect, column: usize, row: usize, text: &str, style: Style) {
        let area = area.intersection(self.buffer.area);
        if column < area.width.into() && row < area.height.into() {
            let (x, y) = (area.x + column as u16, area.y + row as u16);
            let style = Style::reset().patch(self.colours.adapt(style));
            let room = usize::from(area.right() - x);
            self.buffer.set_stringn(x, y, self.wording.plain(text), room, style);
        }
    }

    /// The same, with rows counted from the foot of `area` up.
    pub fn put_from_foot(
        &mut self,
        area: Rect,
        column: usize,
        row: usize,
        text: &str,
        style: Style,
    ) {
        self.put(area, column, usize::from(area.height).wrapping_sub(row + 1), text, style);
    }

    /// Writes on the first row of `area`. What doesn't fit ends in an ellipsis.
    pub fn line(&mut self, area: Rect, spans: &[Span]) {
        let (room, mark) = (usize::from(area.width), self.wording.plain("…"));
        let fits = self.width(spans) <= room;
        let mut column = 0;
        for span in spans {
            let content = self.wording.plain(&span.content);
            let width = text::width(&content);
            if !fits && column + width + mark.len() > room {
                let cut = text::cut(&format!("{content}{mark}{mark}{mark}"), room - column, &mark);
                return self.put(area, column, 0, &cut, span.style);
            }
            self.put(area, column, 0, &content, span.style);
            column += width;
        }
    }

    /// A [`line`](Self::line) in one style.
    pub fn text(&mut self, area: Rect, text: impl Into<String>, style: Style) {
        self.line(area, &[span(text, style)]);
    }

    /// The first of `parts`, then as many more as fit whole: half a number would be a wrong number.
    pub fn parts(&mut self, area: Rect, parts: impl IntoIterator<Item = Spans>) {
        let mut parts = parts.into_iter();
        let mut line = parts.next().unwrap_or_default();
        for part in parts {
            if self.width(&line) + GAP.len() + self.width(&part) <= area.width.into() {
                line.extend([span(GAP, PLAIN)].into_iter().chain(part));
            }
        }
        self.line(area, &line);
    }

    /// Adds some words to the row of the legend, above the view.
    pub fn aside(&mut self, text: impl Into<String>, style: Style) {
        self.asides.push(vec![span(text, style)]);
    }

    /// Writes at the right of `area` if it fits, and gives what is left of the area.
    pub fn right(&mut self, mut area: Rect, spans: &[Span]) -> Rect {
        let width = self.width(spans);
        if width > 0 && width <= area.width.into() {
            self.line(area.take_right(width), spans);
            area.take_right(2);
        }
        area
    }

    /// `left`, with `right` at the other end of the row if there is room for both.
    pub fn both_ends(&mut self, area: Rect, left: &[Span], right: &[Span]) {
        if self.width(left) + 2 + self.width(right) <= area.width.into() {
            self.right(area, right);
        }
        self.line(area, left);
    }

    pub fn centred(&mut self, mut area: Rect, spans: &[Span]) {
        area.take_left(usize::from(area.width).saturating_sub(self.width(spans)) / 2);
        self.line(area, spans);
    }

    pub fn wrap(&self, text: &str, width: u16) -> Vec<String> {
        text.lines().flat_map(|line| text::wrap(&self.wording.plain(line), width.into())).collect()
    }

    /// Writes wrapped text at the top of `area`, and takes those rows off it.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        for line in self.wrap(text, area.width) {
            self.text(area.take_top(1), line, style);
        }
    }

    /// Says why a view has no picture, and what to do, in the middle of `area`.
    pub fn explain(&mut self, area: Rect, headline: &str, advice: &str) {
        let (headline, advice) =
            (self.wrap(headline, area.width.min(64)), self.wrap(advice, area.width.min(64)));
        let mut area = middle(area, area.width.into(), headline.len() + 1 + advice.len());
        headline.into_iter().for_each(|line| self.centred(area.take_top(1), &[span(line, STRONG)]));
        area.take_top(1);
        if !self.is_typing {
            advice
                .into_iter()
                .for_each(|line| self.centred(area.take_top(1), &[span(line, PLAIN)]));
        }
    }

    /// Also clears any phrase that the left edge would cut: half an equation is a wrong one.
    pub fn clear(&mut self, area: Rect) {
        let is_drawing = |c: char| matches!(c, '_' | '#' | '\u{2500}'..='\u{28ff}');
        for y in area.top()..area.bottom() {
            let mut blanks = 0;
            for x in (0..area.x).rev() {
                let Some(cell) = self.buffer.cell_mut((x, y)) else { break };
                blanks = if cell.symbol() == " " { blanks + 1 } else { 0 };
                if blanks > 1 || cell.symbol().contains(is_drawing) {
                    break;
                }
                cell.reset();
            }
        }
        Clear.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Clears `area` and draws a box around it. Gives the inside.
    pub fn frame(&mut self, area: Rect, title: &str, style: Style) -> Rect {
        self.clear(area);
        let (inner, last) =
            (usize::from(area.width).saturating_sub(2), usize::from(area.height).saturating_sub(1));
        for row in 1..last {
            self.put(area, 0, row, "│", style);
            self.put(area, inner + 1, row, "│", style);
        }
        self.put(area, 0, 0, &format!("╭{}╮", "─".repeat(inner)), style);
        self.put(area, 0, last, &format!("╰{}╯", "─".repeat(inner)), style);
        if !title.is_empty() {
            self.text(area.inner(Margin::new(2, 0)), format!(" {title} "), STRONG);
        }
        area.inner(Margin::new(2, 1))
    }

    /// Writes a message on the bottom edge of the frame around `area`.
    pub fn frame_note(&mut self, area: Rect, message: &'static str) {
        let note = span(format!(" {} ", t!(self.wording, message)), PLAIN);
        self.right(area.inner(Margin::new(2, 0)).take_bottom(1), &[note]);
    }

    /// Fills `area` with the background of `style`, and gives the rows that can be written on. If
    /// it is to stand `apart` from the tiles above and below, half a row is left at either end.
    pub fn tile(&mut self, mut area: Rect, apart: bool, style: Style) -> Rect {
        let (edge, width) = (Style { fg: style.bg, ..PLAIN }, usize::from(area.width));
        let (above, below) =
            (apart && area.height >= 3 && area.height % 2 == 1, apart && area.height >= 2);
        // An upper half block would leave a seam above it in many fonts.
        for (row, edge) in
            [(area.take_top(above.into()), edge), (area.take_bottom(below.into()), edge.reversed())]
        {
            self.put(row, 0, 0, &"▄".repeat(if self.wording.ascii { 0 } else { width }), edge);
        }
        area.rows().for_each(|row| self.put(row, 0, 0, &" ".repeat(width), style));
        area
    }

    /// Takes a panel of `width` off the right of `area`, with a gap between them.
    pub fn side_panel(&mut self, area: &mut Rect, width: usize) -> Rect {
        let panel = area.take_right(width);
        area.take_right(3);
        panel
    }

    pub fn clickable(&mut self, area: Rect, target: Target) {
        self.drawn.targets.push((area, target));
    }
}
