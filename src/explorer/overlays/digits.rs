//! Long numbers in full: nothing but digits, edge to edge, so that they can be selected.

use ratatui::layout::{Margin, Rect, Size};

use super::{Outcome, Overlay};
use crate::{
    dice::SumRange,
    explorer::{
        canvas::{Canvas, span},
        event::Event,
        keys::{self, Binding, Key, bind},
        layout::TakeFromEdge,
        session::Session,
        theme::{KEY, MUTED, PLAIN},
    },
    language::t,
    report,
};

/// The rows of the screen that hold no digits.
const OTHER_ROWS: usize = 6;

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
    /// The session's numbers, and then `more`.
    pub fn new(session: &Session, more: Vec<(String, String)>) -> Self {
        let (wording, sum) = (session.wording, session.sum());
        let cursor = (SumRange::Exactly(sum).into(), session.shown.probability(sum..=sum));
        let asked =
            session.question.clone().zip(session.answer().map(|answer| answer.chance.clone()));
        let (mut counts, mut fractions) = (Vec::new(), Vec::new());
        for (question, chance) in [cursor].into_iter().chain(asked) {
            let event = report::question::formula(&question, wording);
            fractions.push((t!(wording, "whole-fraction", event = event), chance.to_string()));
            counts.push((t!(wording, "whole-ways", event = event), chance.ways()));
            if question.is_conditional() {
                counts.push((t!(wording, "whole-condition"), chance.total()));
            }
        }
        counts.push((t!(wording, "whole-total"), session.shown.total().to_string()));
        Self { numbers: [counts, fractions, more].concat(), selected: 0, top_row: 0 }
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
        canvas.clear(area);
        area.take_top(1);
        let size = match digits.bytes().all(|byte| byte.is_ascii_digit()) {
            true => t!(wording, "digit-count", digits = digits.len()),
            false => String::new(),
        };
        let title = [span(name, KEY), span(size, MUTED)];
        let position = span(format!("{}/{}", self.selected + 1, self.numbers.len()), MUTED);
        canvas.both_ends(area.take_top(2).inner(Margin::new(1, 0)), &title, &[position]);

        let status = area.take_bottom(1).inner(Margin::new(1, 0));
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
