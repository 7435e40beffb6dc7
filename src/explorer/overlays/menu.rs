//! A list to choose from with the arrows and Enter. Any other key closes it and does its usual work.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};

use super::{AfterOverlay, Overlay, Trial};
use crate::{
    explorer::{
        canvas::{Canvas, Target, span},
        event::AppEvent,
        keys::{self, Binding, Key, bind},
        layout::{TakeFromEdge, middle},
        session::Session,
        theme::{ACCENT, BAR, GOOD, KEY, MUTED, PLAIN},
    },
    language::{Wording, t, text},
};

/// A list that is longer than this is set in columns.
const ONE_COLUMN: usize = 20;

pub struct MenuEntry {
    /// Neighbours with the same group stand under it as a title.
    pub group: String,
    pub is_present: bool,
    /// What stands before the words, and after them. Either may be empty.
    pub name: String,
    pub words: String,
    pub shortcut: String,
    pub after: AfterOverlay,
    pub trial: Option<Trial>,
}

impl MenuEntry {
    pub fn new(words: String, after: AfterOverlay) -> Self {
        let (group, name, shortcut) = Default::default();
        Self { group, is_present: false, name, words, shortcut, after, trial: None }
    }
}

/// The widths of the parts of the entries in one column, each with the gap beside it.
struct PartWidths {
    tick: usize,
    name: usize,
    words: usize,
    shortcut: usize,
}

impl PartWidths {
    /// With the marker before them, and a blank after.
    fn total(&self) -> usize {
        3 + self.tick + self.name + self.words + self.shortcut
    }
}

pub struct Menu {
    title: String,
    entries: Vec<MenuEntry>,
    selected: usize,
    is_in_corner: bool,
}

enum MenuLine<'a> {
    Blank,
    Title(&'a str),
    Entry(usize),
}

#[derive(Clone, Copy)]
enum MenuCommand {
    Move(isize),
    Choose,
    Close,
}

fn table() -> Vec<Binding<MenuCommand>> {
    vec![
        bind(&[Key::Up], "hint-choose", MenuCommand::Move(-1)).hint("hint-choose"),
        bind(&[Key::Down], "hint-choose", MenuCommand::Move(1)).hint("hint-choose"),
        bind(&[Key::Left], "hint-choose", MenuCommand::Move(-10)),
        bind(&[Key::Right], "hint-choose", MenuCommand::Move(10)),
        bind(&[Key::Home], "hint-choose", MenuCommand::Move(isize::MIN)),
        bind(&[Key::End], "hint-choose", MenuCommand::Move(isize::MAX)),
        bind(&[Key::Enter], "hint-go", MenuCommand::Choose).hint("hint-go"),
        bind(&[Key::Esc, Key::Char('?')], "hint-close", MenuCommand::Close).hint("hint-close"),
    ]
}

impl Menu {
    pub fn new(title: String, entries: Vec<MenuEntry>, selected: usize) -> Self {
        Self { title, entries, selected, is_in_corner: false }
    }

    /// Lays it over a corner of the picture, where otherwise it has the screen to itself.
    pub fn in_corner(self) -> Self {
        Self { is_in_corner: true, ..self }
    }

    fn part_widths(&self, column: &[MenuLine], wording: Wording) -> PartWidths {
        let entries = || {
            column.iter().filter_map(|line| match line {
                MenuLine::Entry(index) => Some(&self.entries[*index]),
                _ => None,
            })
        };
        let widest = |part: fn(&MenuEntry) -> &str| {
            entries().map(|entry| wording.width(part(entry))).max().unwrap_or(0)
        };
        let with_gap = |width: usize| if width == 0 { 0 } else { width + 2 };
        PartWidths {
            tick: if entries().any(|entry| entry.is_present) { 2 } else { 0 },
            name: with_gap(widest(|entry| &entry.name)),
            words: widest(|entry| &entry.words),
            shortcut: with_gap(widest(|entry| &entry.shortcut)),
        }
    }

    fn draw_entry(&self, index: usize, widths: &PartWidths, canvas: &mut Canvas, row: Rect) {
        let entry = &self.entries[index];
        let (marker, style) =
            if index == self.selected { ("▶ ", ACCENT.bold()) } else { ("  ", PLAIN) };
        let padded = |part: &str, width| text::pad_right(&canvas.wording.plain(part), width);
        let mut line = vec![
            span(marker, style),
            span(padded(if entry.is_present { "✓" } else { "" }, widths.tick), GOOD),
            span(padded(&entry.name, widths.name), KEY.patch(style)),
        ];
        if entry.shortcut.is_empty() {
            line.push(span(&entry.words, style));
        } else {
            line.extend([
                span(padded(&entry.words, widths.words + 2), style),
                span(&entry.shortcut, KEY),
            ]);
        }
        canvas.line(row, &line);
        canvas.clickable(row, Target::Item(index));
    }

    /// The entries under their titles, in columns of at most `rows`. A group that would be split
    /// begins a new column, unless it is too long for any.
    fn columns(&self, rows: usize) -> Vec<Vec<MenuLine<'_>>> {
        let (mut columns, mut next) = (vec![Vec::new()], 0);
        for group in self.entries.chunk_by(|a, b| a.group == b.group) {
            let title = (!group[0].group.is_empty()).then(|| MenuLine::Title(&group[0].group));
            let lines: Vec<MenuLine> =
                title.into_iter().chain((next..).take(group.len()).map(MenuLine::Entry)).collect();
            next += group.len();
            match columns.last_mut().filter(|column| !column.is_empty()) {
                Some(column) if column.len() + 1 + lines.len() <= rows => {
                    column.push(MenuLine::Blank)
                }
                Some(_) => columns.push(Vec::new()),
                None => {}
            }
            for line in lines {
                match columns.last_mut() {
                    Some(column) if column.len() < rows => column.push(line),
                    _ => columns.push(vec![line]),
                }
            }
        }
        columns
    }
}

impl Overlay for Menu {
    fn keys(&self) -> Vec<Binding<()>> {
        keys::described(table())
    }

    fn handle(&mut self, event: &AppEvent, key: Option<Key>, _: &mut Session) -> AfterOverlay {
        let command = match (event, key) {
            (AppEvent::Wheel(notches), _) => MenuCommand::Move(*notches),
            (AppEvent::Click(Target::Item(item)), _) if *item < self.entries.len() => {
                self.selected = *item;
                MenuCommand::Choose
            }
            (_, Some(key)) => match keys::find(table(), key) {
                Some(command) => command,
                None => return AfterOverlay::Press(key),
            },
            _ => return AfterOverlay::Stay,
        };
        match command {
            MenuCommand::Move(by) => {
                self.selected = self.selected.saturating_add_signed(by).min(self.entries.len() - 1);
                AfterOverlay::Try(self.entries[self.selected].trial)
            }
            MenuCommand::Choose => self.entries[self.selected].after.clone(),
            MenuCommand::Close => AfterOverlay::Close,
        }
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas, area: Rect) {
        let (wording, room) = (canvas.wording, area.inner(Margin::new(2, 1)));
        let columns = self.columns(usize::from(room.height).clamp(1, ONE_COLUMN));
        let width = |column: &Vec<MenuLine>| self.part_widths(column, wording).total();
        let span_of = |range: Range<usize>| columns[range].iter().map(width).sum::<usize>();
        let holds_selected = |column: &Vec<MenuLine>| {
            column
                .iter()
                .any(|line| matches!(line, MenuLine::Entry(index) if *index == self.selected))
        };
        let focus = columns.iter().position(holds_selected).unwrap_or(0);
        let fits = |range: Range<usize>| span_of(range) <= room.width.into();
        let first = (0..focus).find(|&first| fits(first..focus + 1)).unwrap_or(focus);
        let shown =
            first..(focus + 1..=columns.len()).rfind(|&end| fits(first..end)).unwrap_or(focus + 1);
        let rows = columns.iter().map(Vec::len).max().unwrap_or(0);
        let width = span_of(shown.clone()).max(wording.width(&self.title) + 2) + 3;
        let place = if self.is_in_corner {
            let top = usize::from(usize::from(area.height) > rows + 2);
            area.part(usize::from(area.width).saturating_sub(width), top, width, rows + 2)
        } else {
            canvas.clear(area);
            middle(area, width, rows + 2)
        };
        let mut inside = canvas.frame(place, &self.title, BAR);

        for column in &columns[shown.clone()] {
            let widths = self.part_widths(column, wording);
            let mut area = inside.take_left(widths.total());
            for line in column {
                let row = area.take_top(1);
                match *line {
                    MenuLine::Blank => {}
                    MenuLine::Title(title) => {
                        canvas.line(row, &[span(format!("  {title}"), MUTED)])
                    }
                    MenuLine::Entry(index) => self.draw_entry(index, &widths, canvas, row),
                }
            }
        }
        if shown.end < columns.len() {
            let more = [span(format!(" {} ", t!(wording, "more-right")), PLAIN)];
            canvas.right(place.inner(Margin::new(2, 0)).take_bottom(1), &more);
        }
    }
}
