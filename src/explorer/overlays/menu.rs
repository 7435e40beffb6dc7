//! A list to choose from: the help, and the lessons.
//!
//! The help is a menu so that every key's action can also be reached with the arrows and Enter,
//! which an input method leaves alone.

use ratatui::layout::Rect;

use super::{Outcome, Overlay};
use crate::{
    explorer::{
        canvas::{Canvas, Target, span},
        cut::Cut,
        event::Event,
        keys::{self, Binding, Key, bind},
        session::Session,
        theme::{MUTED, PLAIN},
    },
    language::{Wording, t, text},
    lesson::BUILT_IN,
};

struct Entry {
    name: String,
    words: String,
    outcome: Outcome,
}

pub struct Menu {
    title: String,
    entries: Vec<Entry>,
    selected: usize,
}

#[derive(Clone, Copy)]
enum Command {
    Move(isize),
    Choose,
    Close,
}

fn table() -> Vec<Binding<Command>> {
    vec![
        bind(&[Key::Up], "hint-choose", Command::Move(-1)).hint("hint-choose"),
        bind(&[Key::Down], "hint-choose", Command::Move(1)).hint("hint-choose"),
        bind(&[Key::PageUp, Key::Left], "hint-choose", Command::Move(-10)),
        bind(&[Key::PageDown, Key::Right], "hint-choose", Command::Move(10)),
        bind(&[Key::Enter], "hint-go", Command::Choose).hint("hint-go"),
        bind(&[Key::Esc, Key::Char('?')], "hint-close", Command::Close).hint("hint-close"),
    ]
}

impl Menu {
    pub fn help(bindings: Vec<Binding<()>>, wording: Wording) -> Self {
        let entries = bindings.into_iter().map(|binding| Entry {
            name: binding.keys.iter().map(|key| key.label()).collect::<Vec<_>>().join(" "),
            words: t!(wording, binding.help),
            outcome: Outcome::Press(binding.keys[0]),
        });
        Self { title: t!(wording, "help-title"), entries: entries.collect(), selected: 0 }
    }

    pub fn lessons(wording: Wording) -> Self {
        let entries = BUILT_IN.iter().enumerate().map(|(index, lesson)| Entry {
            name: lesson.name.into(),
            words: lesson.title().get(wording.language).into(),
            outcome: Outcome::OpenLesson(index),
        });
        Self { title: t!(wording, "lessons-title"), entries: entries.collect(), selected: 0 }
    }
}

impl Overlay for Menu {
    fn keys(&self) -> Vec<Binding<()>> {
        keys::described(table())
    }

    fn handle(&mut self, event: &Event, key: Option<Key>, _: &mut Session) -> Outcome {
        let command = match (event, key) {
            (Event::Wheel(notches), _) => Command::Move(*notches),
            (Event::Click(Target::Item(item)), _) if *item < self.entries.len() => {
                self.selected = *item;
                Command::Choose
            }
            (_, Some(key)) => match keys::find(table(), key) {
                Some(command) => command,
                None => return Outcome::Press(key),
            },
            _ => return Outcome::Stay,
        };
        match command {
            Command::Move(by) => {
                self.selected = self.selected.saturating_add_signed(by).min(self.entries.len() - 1);
                Outcome::Stay
            }
            Command::Choose => self.entries[self.selected].outcome.clone(),
            Command::Close => Outcome::Close,
        }
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas, area: Rect) {
        let (wording, theme, len) = (canvas.wording, canvas.theme, self.entries.len());
        let widest = |part: fn(&Entry) -> &str| {
            self.entries.iter().map(|entry| wording.width(part(entry))).max().unwrap_or(0)
        };
        let names = widest(|entry| &entry.name);
        let width = 2 + names + 1 + widest(|entry| &entry.words) + 1;
        let room = area.inset(2, 1);
        let columns = if len > 12 { (usize::from(room.width) / width).clamp(1, 2) } else { 1 };
        let rows = len.div_ceil(columns).min(room.height.into()).max(1);
        let place = area.middle(columns * width + 4, rows + 2);
        // Numbers that were half covered would be wrong numbers.
        canvas.clear(area);
        let inside = canvas.frame(place, &self.title, theme.key);

        let shown = rows * columns;
        let first = (self.selected + 1).saturating_sub(shown);
        for (at, (index, entry)) in
            self.entries.iter().enumerate().skip(first).take(shown).enumerate()
        {
            let place = inside.part(at / rows * width, at % rows, width, 1);
            let (marker, style) =
                if index == self.selected { ("▶ ", theme.cursor.bold()) } else { ("  ", PLAIN) };
            let name = text::pad_right(&wording.plain(&entry.name), names + 1);
            canvas.line(
                place,
                &[span(marker, style), span(name, theme.key), span(&entry.words, style)],
            );
            canvas.clickable(place, Target::Item(index));
        }
        if first + shown < len {
            let more = format!(" {} ", t!(wording, "more-below", count = len - first - shown));
            canvas.right(place.inset(2, 0).take_bottom(1), &[span(more, MUTED)]);
        }
    }
}
