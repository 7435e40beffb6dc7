//! Long numbers in full: nothing but digits, edge to edge, so that they can be selected.

use ratatui::layout::{Margin, Rect, Size};

use super::{AfterOverlay, Overlay};
use crate::{
    distribution::Exactness,
    explorer::{
        canvas::{Canvas, span},
        event::AppEvent,
        keys::{self, Binding, Key, bind},
        layout::TakeFromEdge,
        session::{Revealed, Session, Viewpoint},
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

#[derive(Clone, Copy)]
enum DigitsCommand {
    Turn(isize),
    Scroll(isize),
    Copy,
    Close,
}

fn table() -> Vec<Binding<DigitsCommand>> {
    vec![
        bind(&[Key::Left], "hint-number", DigitsCommand::Turn(-1)).hint("hint-number"),
        bind(&[Key::Right], "hint-number", DigitsCommand::Turn(1)).hint("hint-number"),
        bind(&[Key::Up], "hint-scroll", DigitsCommand::Scroll(-1)).hint("hint-scroll"),
        bind(&[Key::Down], "hint-scroll", DigitsCommand::Scroll(1)).hint("hint-scroll"),
        bind(&[Key::PageUp], "hint-scroll", DigitsCommand::Scroll(-10)),
        bind(&[Key::PageDown], "hint-scroll", DigitsCommand::Scroll(10)),
        bind(&[Key::Enter], "hint-copy", DigitsCommand::Copy).hint("hint-copy"),
        bind(&[Key::Esc, Key::Char('w')], "hint-close", DigitsCommand::Close).hint("hint-close"),
    ]
}

impl AllDigits {
    /// The session's numbers, and then `more`.
    pub fn new(session: &Revealed, viewpoint: Viewpoint, more: Vec<NamedNumber>) -> Self {
        let (wording, rolls) = (session.wording(), session.rolls_in_play());
        let event = rolls.formula(session.cursor_event(viewpoint));
        let sums = viewpoint.sums(session.sum(), session.shown);
        let cursor = (event, rolls.chance(sums.clone()), rolls.exactness(sums));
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

    /// How far the number can be scrolled.
    fn last_row(&self, screen: Size) -> usize {
        let rows =
            self.numbers[self.selected].digits.len().div_ceil(usize::from(screen.width).max(1));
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

    fn handle(&mut self, _: &AppEvent, key: Option<Key>, session: &mut Session) -> AfterOverlay {
        let Some(key) = key else { return AfterOverlay::Stay };
        match keys::find(table(), key) {
            Some(DigitsCommand::Turn(by)) => {
                self.selected =
                    (self.selected as isize + by).rem_euclid(self.numbers.len() as isize) as usize;
                self.top_row = 0;
            }
            Some(DigitsCommand::Scroll(by)) => {
                self.top_row =
                    self.top_row.saturating_add_signed(by).min(self.last_row(session.screen()))
            }
            Some(DigitsCommand::Copy) => {
                session.tell(t!(session.wording(), "copied"));
                return AfterOverlay::Copy(self.numbers[self.selected].digits.clone());
            }
            Some(DigitsCommand::Close) => return AfterOverlay::Close,
            None => return AfterOverlay::Press(key),
        }
        AfterOverlay::Stay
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
