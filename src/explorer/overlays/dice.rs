//! Typing dice, with their meaning or the mistake shown as they are typed.

use std::ops::Range;

use ratatui::layout::Rect;

use super::{
    After, Overlay,
    field::{Feedback, Form, TypedLine},
};
use crate::{
    dice::{ParseError, Pool},
    distribution::plan,
    explorer::{
        app::App,
        canvas::{Canvas, Target},
        event::AppEvent,
        keys::Key,
        session::Session,
        theme::{STRONG, TILE},
    },
    language::Wording,
    report::refusal::refusal,
};

pub struct DiceField {
    input: TypedLine,
    /// Whether Enter was pressed on this text, and it was refused.
    refused: bool,
    /// Where the text was taken from: so many entries back in the history, or, below 0, so far down
    /// the examples.
    recalled: isize,
    beginning: Beginning,
}

/// Text that the field opened with, and that may turn out not to be wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Beginning {
    Nothing,
    /// The present dice, selected: typing replaces them, unless it goes on from them.
    Selected,
    /// The `d` that opened the field. It is the `d` of `d20`, but not part of a following `3d8`.
    LoneD,
}

/// Text after a lone `d` is parsed at each key only up to this many bytes.
const LONGEST_AFTER_D: usize = 100;

/// Typed after the selected dice, these go on from them: `+3`, `!`.
const CONTINUATIONS: &str = "+-*/!";

const EXAMPLES: [&str; 12] = [
    "3d6",
    "10 coins",
    "B(10,0.3)",
    "spinner(1,2,2,5)",
    "d6*d6",
    "5d{1..5,6:3}",
    "coin+d6",
    "2d6+3",
    "4d6kh3",
    "2d6ro1",
    "d6!",
    "5d10cs>=8",
];
/// The examples have only the rows that the screen has past these.
const ROWS_FOR_THE_REST: usize = 17;
/// The columns for an example's notation.
const EXAMPLE_COLUMNS: usize = 18;

impl DiceField {
    pub fn on(present: &Pool) -> Self {
        Self { beginning: Beginning::Selected, ..Self::pasted(&present.to_string()) }
    }

    /// Opened by `d`, perhaps straight after some digits.
    pub fn after_d(digits: &str) -> Self {
        let beginning = if digits.is_empty() { Beginning::LoneD } else { Beginning::Nothing };
        Self { beginning, ..Self::pasted(&format!("{digits}d")) }
    }

    pub fn pasted(pasted: &str) -> Self {
        let mut input = TypedLine::default();
        input.paste(pasted);
        Self { input, refused: false, recalled: 0, beginning: Beginning::Nothing }
    }

    /// Ends the selection. Its text goes if this input starts something new.
    fn end_selection(&mut self, event: &AppEvent, key: Option<Key>) {
        self.beginning = Beginning::Nothing;
        let replaces = match key {
            Some(Key::Char(c)) => !CONTINUATIONS.contains(c),
            _ => matches!(event, AppEvent::Paste(_)),
        };
        if replaces {
            self.input = TypedLine::default();
        }
    }

    /// Takes the opening `d` away once the text after it is dice, and with it is not.
    fn drop_needless_d(&mut self) {
        let text = self.input.text();
        if text.len() > LONGEST_AFTER_D {
            return;
        }
        let is_dice = |text: &str| text.parse::<Pool>().is_ok();
        let is_needless =
            |rest: &str| rest.contains(char::is_alphabetic) && is_dice(rest) && !is_dice(text);
        if text.strip_prefix('d').is_some_and(is_needless) {
            self.input.drop_first_character();
            self.beginning = Beginning::Nothing;
        }
    }

    /// The dice that were typed, or else the bytes at fault and what to say.
    fn read(&self, wording: Wording) -> Result<Pool, (Range<usize>, String)> {
        let mistake = |error: ParseError| (error.span(), wording.say(&error.message));
        let pool: Pool = self.input.text().parse().map_err(mistake)?;
        plan(&pool).map_err(|error| (0..0, refusal(&error, wording)))?;
        Ok(pool)
    }

    /// Moves back through the history, or down the examples.
    fn recall(&mut self, by: isize, history: &[String]) {
        let recalled =
            (self.recalled + by).clamp(-(EXAMPLES.len() as isize), history.len() as isize);
        if std::mem::replace(&mut self.recalled, recalled) == recalled {
            return;
        }
        let earlier =
            || history.get(history.len() - recalled.unsigned_abs()).map_or("", String::as_str);
        self.input =
            TypedLine::new(self.lit_example().map_or_else(earlier, |lit| EXAMPLES[lit]).into());
        self.beginning = Beginning::Nothing;
    }

    fn lit_example(&self) -> Option<usize> {
        usize::try_from(-self.recalled - 1).ok()
    }

    /// Whether nothing of the user's own has been typed yet.
    fn shows_examples(&self) -> bool {
        let text = self.input.text();
        self.beginning == Beginning::Selected
            || self.beginning == Beginning::LoneD && text == "d" && !self.refused
            || text.trim().is_empty()
            || self.lit_example().is_some()
    }
}

impl Overlay for DiceField {
    fn hints(&self) -> Vec<(Key, &'static str)> {
        vec![
            (Key::Enter, "hint-apply"),
            (Key::Esc, "hint-cancel"),
            (Key::Up, "hint-earlier"),
            (Key::Down, "hint-examples"),
        ]
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn handle(&mut self, event: &AppEvent, key: Option<Key>, app: &mut App) -> After {
        self.refused = false;
        if self.beginning == Beginning::Selected {
            self.end_selection(event, key);
        }
        if let AppEvent::Click(Target::Item(example)) = *event {
            self.recall(-1 - example as isize - self.recalled, &[]);
            return After::Stay;
        }
        let (session, typed) = (&mut app.session, self.input.text().trim());
        match key {
            Some(Key::Esc) => return After::Close,
            Some(Key::Enter) if typed.is_empty() => return After::Close,
            Some(Key::Enter) => match self.read(session.wording()) {
                Ok(pool) => {
                    session.history.retain(|earlier| earlier != typed);
                    session.history.push(typed.into());
                    session.replace_dice(pool);
                    return After::Close;
                }
                Err(_) => self.refused = true,
            },
            Some(Key::Up) => self.recall(1, &session.history),
            Some(Key::Down) => self.recall(-1, &session.history),
            _ => {
                self.input.edit(event);
                self.recalled = self.recalled.max(0);
            }
        }
        if self.beginning == Beginning::LoneD {
            self.drop_needless_d();
        }
        After::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        let wording = canvas.wording;
        let example = |typed: &str| {
            let meaning = typed.parse().map(|pool: Pool| pool.in_words(wording));
            (format!("{typed:EXAMPLE_COLUMNS$}"), meaning.unwrap_or_default())
        };
        let spare = usize::from(session.screen.height).saturating_sub(ROWS_FOR_THE_REST);
        let (feedback, list) = match self.read(wording) {
            _ if self.shows_examples() => (Feedback::default(), EXAMPLES.map(example).into()),
            Ok(pool) => (Feedback::good(pool.in_words(wording)), Vec::new()),
            Err((fault, why)) => {
                (Feedback::bad(format!("✗ {why}"), fault, self.refused), Vec::new())
            }
        };
        let rows = 4 + spare.min(list.len()).max(2);
        let style = if self.beginning == Beginning::Selected { TILE.bold() } else { STRONG };
        let (title, line, lit) = ("dice-field", &self.input, self.lit_example());
        Form { title, line, style, feedback, list, lit }.draw(rows, canvas, area);
    }
}
