//! A list to choose from: the help, the lessons, or what a view offers.
//!
//! The help is a menu so that every key's action can also be reached with the arrows and Enter,
//! which an input method leaves alone.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};

use super::{AfterOverlay, Overlay};
use crate::{
    explorer::{
        canvas::{Canvas, Target, span},
        event::AppEvent,
        keys::{self, Binding, Key, bind},
        layout::{TakeFromEdge, middle},
        session::{Choice, Choices, Session},
        theme::{ACCENT, BAR, MUTED, PLAIN},
        tour::Tour,
    },
    language::{Wording, t, text},
    lesson::BUILT_IN,
};

/// A list that is longer than this is set in columns.
const ONE_COLUMN: usize = 20;

struct MenuEntry {
    /// Neighbours with the same group stand under it as a title.
    group: String,
    name: String,
    words: String,
    outcome: AfterOverlay,
}

pub struct Menu {
    title: String,
    entries: Vec<MenuEntry>,
    selected: usize,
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
        bind(&[Key::PageUp, Key::Left], "hint-choose", MenuCommand::Move(-10)),
        bind(&[Key::PageDown, Key::Right], "hint-choose", MenuCommand::Move(10)),
        bind(&[Key::Enter], "hint-go", MenuCommand::Choose).hint("hint-go"),
        bind(&[Key::Esc, Key::Char('?')], "hint-close", MenuCommand::Close).hint("hint-close"),
    ]
}

impl Menu {
    pub fn help(bindings: Vec<Binding<()>>, wording: Wording) -> Self {
        let entries = bindings.into_iter().map(|binding| MenuEntry {
            group: binding.group.map(|group| t!(wording, group)).unwrap_or_default(),
            name: binding.keys.iter().map(|key| key.label()).collect::<Vec<_>>().join(" "),
            words: t!(wording, binding.help),
            outcome: AfterOverlay::Press(binding.keys[0]),
        });
        Self { title: t!(wording, "help-title"), entries: entries.collect(), selected: 0 }
    }

    /// The built-in lessons, after the teacher's `own`.
    pub fn lessons(own: Option<&Tour>, wording: Wording) -> Self {
        let own = own.map(|Tour { lesson, page, .. }| {
            let place = t!(wording, "page-of", page = page + 1, pages = lesson.pages.len());
            (place, lesson.title.clone(), AfterOverlay::ResumeLesson)
        });
        let built_in = BUILT_IN.iter().enumerate().map(|(index, lesson)| {
            (lesson.name.into(), lesson.title(), AfterOverlay::OpenLesson(index))
        });
        let entries = own.into_iter().chain(built_in).map(|(name, title, outcome)| MenuEntry {
            group: String::new(),
            name,
            words: title.get(wording.language).into(),
            outcome,
        });
        Self { title: t!(wording, "lessons-title"), entries: entries.collect(), selected: 0 }
    }

    /// `outcome` is told which of the choices was made.
    pub fn of(
        Choices { title, entries, selected }: Choices,
        outcome: fn(usize) -> AfterOverlay,
    ) -> Self {
        let entries = entries.into_iter().enumerate().map(|(index, Choice { name, words })| {
            MenuEntry { group: String::new(), name, words, outcome: outcome(index) }
        });
        Self { title, entries: entries.collect(), selected }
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
                AfterOverlay::Stay
            }
            MenuCommand::Choose => self.entries[self.selected].outcome.clone(),
            MenuCommand::Close => AfterOverlay::Close,
        }
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas, area: Rect) {
        let (wording, room) = (canvas.wording, area.inner(Margin::new(2, 1)));
        let columns = self.columns(usize::from(room.height).clamp(1, ONE_COLUMN));
        let widest = |column: &[MenuLine], part: fn(&MenuEntry) -> &str| {
            let widths = column.iter().filter_map(|line| match line {
                MenuLine::Entry(index) => Some(wording.width(part(&self.entries[*index]))),
                _ => None,
            });
            widths.max().unwrap_or(0)
        };
        let names = |column: &[MenuLine]| widest(column, |entry| &entry.name) + 2;
        let width =
            |column: &Vec<MenuLine>| 3 + names(column) + widest(column, |entry| &entry.words);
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
        let place =
            middle(area, span_of(shown.clone()).max(wording.width(&self.title) + 2) + 4, rows + 2);
        // Numbers that were half covered would be wrong numbers.
        canvas.clear(area);
        let mut inside = canvas.frame(place, &self.title, BAR);

        for column in &columns[shown.clone()] {
            let mut area = inside.take_left(width(column));
            for line in column {
                let row = area.take_top(1);
                match *line {
                    MenuLine::Blank => {}
                    MenuLine::Title(title) => {
                        canvas.line(row, &[span(format!("  {title}"), MUTED)])
                    }
                    MenuLine::Entry(index) => {
                        let MenuEntry { name, words, .. } = &self.entries[index];
                        let (marker, style) = if index == self.selected {
                            ("▶ ", ACCENT.bold())
                        } else {
                            ("  ", PLAIN)
                        };
                        let name = span(
                            text::pad_right(&wording.plain(name), names(column)),
                            BAR.bold().patch(style),
                        );
                        canvas.line(row, &[span(marker, style), name, span(words, style)]);
                        canvas.clickable(row, Target::Item(index));
                    }
                }
            }
        }
        if shown.end < columns.len() {
            let more = [span(format!(" {} ", t!(wording, "more-right")), PLAIN)];
            canvas.right(place.inner(Margin::new(2, 0)).take_bottom(1), &more);
        }
    }
}
