//! Long numbers in full: nothing but digits, edge to edge, so that they can be selected.

use dashu_int::UBig;
use ratatui::layout::{Rect, Size};

use super::{Outcome, Overlay};
use crate::{
    explorer::{
        canvas::{Canvas, span},
        cut::Cut,
        event::Event,
        keys::{self, Binding, Key, bind},
        session::Session,
        theme::{MUTED, PLAIN},
        views::AnyView,
    },
    language::t,
};

/// The rows of the screen that hold no digits.
const OTHER_ROWS: usize = 7;

pub struct AllDigits {
    /// Each number's name, and its digits.
    numbers: Vec<(String, String)>,
    selected: usize,
    top_row: usize,
}

#[derive(Clone, Copy)]
enum Command {
    Turn(isize),
    Scroll(isize),
    Copy,
    Close,
}

fn table() -> Vec<Binding<Command>> {
    vec![
        bind(&[Key::Left], "hint-number", Command::Turn(-1)).hint("hint-number"),
        bind(&[Key::Right], "hint-number", Command::Turn(1)).hint("hint-number"),
        bind(&[Key::Up], "hint-scroll", Command::Scroll(-1)).hint("hint-scroll"),
        bind(&[Key::Down], "hint-scroll", Command::Scroll(1)).hint("hint-scroll"),
        bind(&[Key::PageUp], "hint-scroll", Command::Scroll(-10)),
        bind(&[Key::PageDown], "hint-scroll", Command::Scroll(10)),
        bind(&[Key::Enter, Key::Char('c')], "hint-copy", Command::Copy).hint("hint-copy"),
        bind(&[Key::Esc, Key::Char('w'), Key::Char('#')], "hint-close", Command::Close)
            .hint("hint-close"),
    ]
}

impl AllDigits {
    pub fn new(session: &Session, view: &dyn AnyView) -> Self {
        let wording = session.wording;
        let mut counts: Vec<(String, UBig)> = Vec::new();
        let mut fractions = Vec::new();
        for question in
            [crate::dice::SumRange::Exactly(session.sum())].into_iter().chain(session.question)
        {
            let (chance, event) =
                (session.shown.probability(question.sums()), question.formula(&t!(wording, "sum")));
            fractions.push((t!(wording, "whole-fraction", event = event), chance.to_string()));
            counts.push((t!(wording, "whole-ways", event = event), chance.ways));
        }
        counts.push((t!(wording, "whole-total"), session.shown.total().clone()));
        let counts = counts.into_iter().map(|(name, count)| (name, count.to_string()));
        let numbers = counts.chain(fractions).chain(view.numbers(session)).collect();
        Self { numbers, selected: 0, top_row: 0 }
    }

    /// How far the number can be scrolled.
    fn last_row(&self, screen: Size) -> usize {
        let rows = self.numbers[self.selected].1.len().div_ceil(usize::from(screen.width).max(1));
        rows.saturating_sub(usize::from(screen.height).saturating_sub(OTHER_ROWS))
    }
}

impl Overlay for AllDigits {
    fn keys(&self) -> Vec<Binding<()>> {
        keys::described(table())
    }

    fn is_selectable(&self) -> bool {
        true
    }

    fn handle(&mut self, _: &Event, key: Option<Key>, session: &mut Session) -> Outcome {
        let Some(key) = key else { return Outcome::Stay };
        match keys::find(table(), key) {
            Some(Command::Turn(by)) => {
                self.selected =
                    (self.selected as isize + by).rem_euclid(self.numbers.len() as isize) as usize;
                self.top_row = 0;
            }
            Some(Command::Scroll(by)) => {
                self.top_row =
                    self.top_row.saturating_add_signed(by).min(self.last_row(session.screen))
            }
            Some(Command::Copy) => {
                session.tell(t!(session.wording, "copied"));
                return Outcome::Copy(self.numbers[self.selected].1.clone());
            }
            Some(Command::Close) => return Outcome::Close,
            None => return Outcome::Press(key),
        }
        Outcome::Stay
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas, mut area: Rect) {
        let (wording, (name, digits)) = (canvas.wording, &self.numbers[self.selected]);
        area.take_top(1);
        canvas.clear(area);
        area.take_top(1);
        let size = if digits.contains('/') {
            String::new()
        } else {
            t!(wording, "digit-count", digits = digits.trim_start_matches('-').len())
        };
        let title = [span(name, canvas.theme.key), span(size, MUTED)];
        let position = span(format!("{}/{}", self.selected + 1, self.numbers.len()), MUTED);
        canvas.both_ends(area.take_top(2).inset(1, 0), &title, &[position]);

        let status = area.take_bottom(1).inset(1, 0);
        let rows: Vec<&[u8]> = digits.as_bytes().chunks(usize::from(area.width).max(1)).collect();
        let last_row = rows.len().saturating_sub(area.height.into());
        let top = self.top_row.min(last_row);
        for (row, digits) in rows[top..].iter().take(area.height.into()).enumerate() {
            canvas.put(area, 0, row, &String::from_utf8_lossy(digits), PLAIN);
        }
        if top < last_row {
            canvas.right(status, &[span(t!(wording, "more-below", count = last_row - top), MUTED)]);
        }
    }
}
