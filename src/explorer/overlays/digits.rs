//! Long numbers in full: nothing but digits, edge to edge, so that they can be selected.

use ratatui::layout::{Margin, Rect, Size};

use super::{After, Overlay};
use crate::{
    distribution::Exactness,
    explorer::{
        app::App,
        canvas::{Canvas, span},
        event::{AppEvent, Effect},
        keys::Key,
        layout::TakeFromEdge,
        session::{Revealed, Session},
        theme::{KEY, MUTED, PLAIN},
    },
    language::t,
    report,
};

/// The rows of the screen that hold no digits.
const OTHER_ROWS: usize = 6;

/// A number with every digit, and what it is the number of.
#[derive(Clone)]
pub struct NamedNumber {
    name: String,
    digits: String,
}

impl NamedNumber {
    pub fn new(name: String, digits: impl ToString) -> Self {
        Self { name, digits: digits.to_string() }
    }
}

pub struct AllDigits {
    numbers: Vec<NamedNumber>,
    selected: usize,
    top_row: usize,
}

impl AllDigits {
    /// The session's numbers, and then `more`.
    pub fn new(session: &Revealed, more: Vec<NamedNumber>) -> Self {
        let (wording, sums) = (session.wording(), session.cursor_sums());
        let cursor =
            (session.cursor_event(), session.chance(sums.clone()), session.exactness(sums));
        let asked = session.question().zip(session.answer()).map(|(question, answer)| {
            (report::question::formula(question, wording), answer.chance.clone(), answer.exactness)
        });
        let (pool, mut counts, mut fractions) = (session.shown.pool(), Vec::new(), Vec::new());
        for (event, chance, exactness) in [cursor].into_iter().chain(asked) {
            fractions.push(match exactness {
                Exactness::Digits => {
                    NamedNumber::new(format!("P({event})"), chance.figures(pool.good_digits()))
                }
                _ => NamedNumber::new(t!(wording, "whole-fraction", event = event), &chance),
            });
            counts.push(NamedNumber::new(t!(wording, "whole-ways", event = event), chance.ways()));
        }
        if let Some(answer) = session.answer().filter(|answer| answer.is_conditional()) {
            counts.push(NamedNumber::new(t!(wording, "whole-condition"), answer.chance.total()));
        }
        counts.push(NamedNumber::new(t!(wording, "whole-total"), session.shown.total()));
        counts.retain(|_| pool.has_outcomes());
        Self { numbers: [counts, fractions, more].concat(), selected: 0, top_row: 0 }
    }

    fn turn(&mut self, by: isize) {
        let count = self.numbers.len() as isize;
        (self.selected, self.top_row) =
            ((self.selected as isize + by).rem_euclid(count) as usize, 0);
    }

    fn scroll(&mut self, by: isize, screen: Size) {
        let digits = self.numbers[self.selected].digits.len();
        let rows = digits.div_ceil(usize::from(screen.width).max(1));
        let last_row = rows.saturating_sub(usize::from(screen.height).saturating_sub(OTHER_ROWS));
        self.top_row = self.top_row.saturating_add_signed(by).min(last_row);
    }
}

impl Overlay for AllDigits {
    fn hints(&self) -> Vec<(Key, &'static str)> {
        vec![
            (Key::Left, "hint-number"),
            (Key::Right, "hint-number"),
            (Key::Up, "hint-scroll"),
            (Key::Down, "hint-scroll"),
            (Key::Enter, "hint-copy"),
            (Key::Esc, "hint-close"),
        ]
    }

    fn is_selectable(&self) -> bool {
        true
    }

    fn handle(&mut self, _: &AppEvent, key: Option<Key>, app: &mut App) -> After {
        let Some(key) = key else { return After::Stay };
        match key {
            Key::Left => self.turn(-1),
            Key::Right => self.turn(1),
            Key::Up => self.scroll(-1, app.session.screen),
            Key::Down => self.scroll(1, app.session.screen),
            Key::PageUp => self.scroll(-10, app.session.screen),
            Key::PageDown => self.scroll(10, app.session.screen),
            Key::Enter => {
                app.session.tell(t!(app.session.wording(), "copied"));
                app.session.effects.push(Effect::Copy(self.numbers[self.selected].digits.clone()));
            }
            Key::Esc | Key::Char('w') => return After::Close,
            _ => {
                app.press(key);
                return After::Close;
            }
        }
        After::Stay
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas, mut area: Rect) {
        let wording = canvas.wording;
        let NamedNumber { name, digits } = &self.numbers[self.selected];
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
