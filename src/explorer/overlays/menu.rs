//! A list to choose from with the arrows and Enter. Any other key closes it and does its usual work.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};

use super::{After, Overlay};
use crate::{
    explorer::{
        app::App,
        canvas::{Canvas, Spans, Target, span},
        controls::{Control, Preview},
        event::AppEvent,
        keys::Key,
        layout::{TakeFromEdge, middle},
        session::Session,
        theme::{BAR, GOOD, KEY, MUTED, marker},
    },
    language::{Wording, t, text},
};

/// A list that is longer than this is set in columns.
const ONE_COLUMN: usize = 20;

#[derive(Default)]
pub struct Menu {
    title: String,
    entries: Vec<Control>,
    selected: usize,
    is_in_corner: bool,
    /// While the selected entry is being tried, the entry that takes it back.
    undo: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Blank,
    Title(&'static str),
    Entry(usize),
}

impl Menu {
    /// It has the screen to itself, and opens on the entry that is ticked.
    pub fn new(title: String, entries: Vec<Control>) -> Self {
        let selected = entries.iter().position(|entry| entry.is_present).unwrap_or(0);
        Self { title, entries, selected, ..Self::default() }
    }

    /// It lies over a corner of the picture, and opens on its first entry.
    pub fn in_corner(title: String, entries: Vec<Control>) -> Self {
        Self { title, entries, is_in_corner: true, ..Self::default() }
    }

    /// Moves to another entry. The picture shows it, unless it is ticked or can't be taken back.
    fn step(&mut self, by: isize, app: &mut App) {
        self.selected = self.selected.saturating_add_signed(by).min(self.entries.len() - 1);
        let tried = &self.entries[self.selected];
        self.undo = match tried.preview.filter(|_| !tried.is_present) {
            None => None,
            Some(Preview::Switch) => Some(self.selected),
            Some(Preview::Alternative) => self.entries.iter().position(|other| {
                other.is_present && other.group == tried.group && other.preview == tried.preview
            }),
        };
        if self.undo.is_some() {
            tried.act(app);
        }
    }

    /// The entries under their titles, in columns of at most `rows`. A group that would be split
    /// begins a new column.
    fn columns(&self, rows: usize) -> Vec<Vec<Line>> {
        let (mut columns, mut entries) = (Vec::<Vec<Line>>::new(), (0..).map(Line::Entry));
        for group in self.entries.chunk_by(|a, b| a.group == b.group) {
            let mut lines = Vec::from_iter(group[0].group.map(Line::Title));
            lines.extend(entries.by_ref().take(group.len()));
            match columns.last_mut() {
                Some(column) if column.len() + 1 + lines.len() <= rows => {
                    column.push(Line::Blank);
                    column.extend(lines);
                }
                _ => columns.extend(lines.chunks(rows).map(Vec::from)),
            }
        }
        columns
    }

    /// The lines of a column, with the ticks, names, words and shortcuts each lined up.
    fn written(&self, column: &[Line], wording: Wording) -> Vec<Spans> {
        let parts = |entry: &Control| {
            let tick = if entry.is_present { "✓" } else { "" };
            [tick, &entry.name, entry.words.as_deref().unwrap_or("")].map(|it| wording.plain(it))
        };
        let entries = column.iter().filter_map(|line| match line {
            Line::Entry(index) => Some(parts(&self.entries[*index])),
            _ => None,
        });
        let [ticks, names, all_words] = [(0, 1), (1, 2), (2, 2)].map(|(part, gap)| {
            let widest = entries.clone().map(|parts| text::width(&parts[part])).max();
            widest.filter(|&width| width > 0).map_or(0, |width| width + gap)
        });
        let write = |line: &Line| match *line {
            Line::Blank => Vec::new(),
            Line::Title(title) => vec![span(format!("  {}", t!(wording, title)), MUTED)],
            Line::Entry(index) => {
                let (entry, (marker, style)) =
                    (&self.entries[index], marker(index == self.selected));
                let ([tick, name, words], shortcut) = (parts(entry), entry.key);
                vec![
                    span(marker, style),
                    span(text::pad_right(&tick, ticks), GOOD),
                    span(text::pad_right(&name, names), KEY.patch(style)),
                    span(text::pad_right(&words, shortcut.map_or(0, |_| all_words)), style),
                    span(shortcut.map(Key::label).unwrap_or_default(), KEY),
                ]
            }
        };
        column.iter().map(write).collect()
    }
}

impl Overlay for Menu {
    fn hints(&self) -> Vec<(Key, &'static str)> {
        let choose = "hint-choose";
        vec![
            (Key::Up, choose),
            (Key::Down, choose),
            (Key::Enter, "hint-go"),
            (Key::Esc, "hint-close"),
        ]
    }

    fn handle(&mut self, event: &AppEvent, key: Option<Key>, app: &mut App) -> After {
        if let Some(undo) = self.undo.take() {
            self.entries[undo].act(app);
        }
        let by = match (event, key) {
            (AppEvent::Wheel(notches), _) => *notches,
            (_, Some(Key::Up)) => -1,
            (_, Some(Key::Down)) => 1,
            (_, Some(Key::Left)) => -10,
            (_, Some(Key::Right)) => 10,
            (_, Some(Key::Home)) => isize::MIN,
            (_, Some(Key::End)) => isize::MAX,
            (_, Some(key)) => {
                match key {
                    Key::Enter => app.perform(&self.entries[self.selected]),
                    Key::Esc | Key::Char('?') => {}
                    _ => app.press(key),
                }
                return After::Close;
            }
            (&AppEvent::Click(Target::Item(item)), _) if item < self.entries.len() => {
                app.perform(&self.entries[item]);
                return After::Close;
            }
            (_, None) => 0,
        };
        self.step(by, app);
        After::Stay
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas, area: Rect) {
        let (wording, room) = (canvas.wording, area.inner(Margin::new(2, 1)));
        let columns = self.columns(usize::from(room.height).clamp(1, ONE_COLUMN));
        let written: Vec<_> = columns.iter().map(|column| self.written(column, wording)).collect();
        let widest = |lines: &Vec<Spans>| lines.iter().map(|line| canvas.width(line)).max();
        let widths: Vec<usize> =
            written.iter().map(|lines| widest(lines).unwrap_or(0) + 1).collect();

        // As many columns are shown as fit, with that of the selected entry among them.
        let focus =
            columns.iter().position(|it| it.contains(&Line::Entry(self.selected))).unwrap_or(0);
        let width_of = |shown: Range<usize>| widths[shown].iter().sum::<usize>();
        let fits = |shown| width_of(shown) <= room.width.into();
        let first = (0..focus).find(|&first| fits(first..focus + 1)).unwrap_or(focus);
        let end = (focus + 1..=columns.len()).rfind(|&end| fits(first..end)).unwrap_or(focus + 1);

        let height = columns.iter().map(Vec::len).max().unwrap_or(0) + 2;
        let width = width_of(first..end).max(wording.width(&self.title) + 3) + 3;
        let place = if self.is_in_corner {
            let top = usize::from(usize::from(area.height) > height);
            area.part(usize::from(area.width).saturating_sub(width), top, width, height)
        } else {
            canvas.clear(area);
            middle(area, width, height)
        };
        let mut inside = canvas.frame(place, &self.title, BAR);
        for column in first..end {
            let rows = inside.take_left(widths[column]).rows();
            for ((line, spans), row) in columns[column].iter().zip(&written[column]).zip(rows) {
                canvas.line(row, spans);
                if let Line::Entry(index) = line {
                    canvas.clickable(row, Target::Item(*index));
                }
            }
        }
        if end < columns.len() {
            canvas.frame_note(place, "more-right");
        }
    }
}
