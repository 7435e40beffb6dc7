//! Typing dice, with their meaning or the mistake shown as they are typed.

use std::ops::Range;

use ratatui::layout::Rect;

use super::{AfterOverlay, Overlay, line::TypedLine};
use crate::{
    dice::{ParseError, Pool},
    distribution::plan,
    explorer::{
        canvas::{Canvas, span},
        event::AppEvent,
        keys::{self, Binding, Key, bind},
        layout::{TakeFromEdge, centred_window},
        session::Session,
        theme::{ACCENT, BAD, KEY, MUTED, PLAIN, STRONG, TILE},
    },
    language::t,
    report::refusal::refusal,
};

pub struct TextField {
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

enum Meaning {
    Nothing,
    Dice(Pool),
    /// The bytes at fault, and what to say.
    Mistake(Range<usize>, String),
}

#[derive(Clone, Copy)]
enum FieldCommand {
    Apply,
    Cancel,
    Recall(isize),
}

fn table() -> Vec<Binding<FieldCommand>> {
    vec![
        bind(&[Key::Enter], "hint-apply", FieldCommand::Apply).hint("hint-apply"),
        bind(&[Key::Esc], "hint-cancel", FieldCommand::Cancel).hint("hint-cancel"),
        bind(&[Key::Up], "hint-earlier", FieldCommand::Recall(1)).hint("hint-earlier"),
        bind(&[Key::Down], "hint-examples", FieldCommand::Recall(-1)).hint("hint-examples"),
    ]
}

impl TextField {
    pub fn dice(present: &Pool) -> Self {
        Self { beginning: Beginning::Selected, ..Self::pasted_dice(&present.to_string()) }
    }

    /// Opened by `d`, perhaps straight after some digits.
    pub fn dice_after_d(digits: &str) -> Self {
        let beginning = if digits.is_empty() { Beginning::LoneD } else { Beginning::Nothing };
        Self { beginning, ..Self::pasted_dice(&format!("{digits}d")) }
    }

    pub fn pasted_dice(pasted: &str) -> Self {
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

    fn meaning(&self, session: &Session) -> Meaning {
        let (typed, wording) = (self.input.text(), session.wording());
        let mistake =
            |error: ParseError| Meaning::Mistake(error.span(), wording.say(&error.message));
        if typed.trim().is_empty() {
            return Meaning::Nothing;
        }
        typed.parse().map_or_else(mistake, |pool| match plan(&pool) {
            Ok(_) => Meaning::Dice(pool),
            Err(error) => Meaning::Mistake(0..0, refusal(&error, wording)),
        })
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

    fn draw_examples(&self, canvas: &mut Canvas, mut area: Rect) {
        let (wording, lit) = (canvas.wording, self.lit_example());
        let in_view = centred_window(EXAMPLES.len(), area.height.into(), lit.unwrap_or(0));
        for index in in_view.clone() {
            let goes_on = index + 1 == in_view.end && in_view.end < EXAMPLES.len();
            let (marker, [name, words]) = match (lit == Some(index), goes_on) {
                (true, _) => ("▶ ", [ACCENT.bold(), PLAIN]),
                (false, true) => ("▼ ", [PLAIN, MUTED]),
                (false, false) => ("  ", [PLAIN, MUTED]),
            };
            let meaning = EXAMPLES[index].parse().map(|pool: Pool| pool.in_words(wording));
            let notation = format!("{marker}{:EXAMPLE_COLUMNS$}", EXAMPLES[index]);
            let row = area.take_top(1);
            canvas.line(row, &[span(notation, name), span(meaning.unwrap_or_default(), words)]);
        }
    }

    fn apply(&mut self, session: &mut Session) -> AfterOverlay {
        match self.meaning(session) {
            Meaning::Dice(pool) => {
                session.remember_typed(self.input.text().trim());

                session.replace_dice(pool);
            }
            Meaning::Nothing => {}
            Meaning::Mistake(..) => {
                self.refused = true;
                return AfterOverlay::Stay;
            }
        }
        AfterOverlay::Close
    }
}

impl Overlay for TextField {
    fn keys(&self) -> Vec<Binding<()>> {
        keys::described(table())
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn handle(
        &mut self,
        event: &AppEvent,
        key: Option<Key>,
        session: &mut Session,
    ) -> AfterOverlay {
        self.refused = false;
        if self.beginning == Beginning::Selected {
            self.end_selection(event, key);
        }
        match key.and_then(|key| keys::find(table(), key)) {
            Some(FieldCommand::Apply) => return self.apply(session),
            Some(FieldCommand::Cancel) => return AfterOverlay::Close,
            Some(FieldCommand::Recall(by)) => self.recall(by, session.history()),
            None => {
                self.input.edit(event);
                self.recalled = self.recalled.max(0);
            }
        }
        if self.beginning == Beginning::LoneD {
            self.drop_needless_d();
        }
        AfterOverlay::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let wording = canvas.wording;
        let typed = if self.beginning == Beginning::Selected { TILE.bold() } else { STRONG };
        if self.shows_examples() {
            let spare = usize::from(session.screen().height).saturating_sub(ROWS_FOR_THE_REST);
            let place = area.take_bottom(spare.clamp(2, EXAMPLES.len()) + 4);
            let mut inside = canvas.frame(place, &t!(wording, "dice-field"), KEY);
            self.input.draw(canvas, inside.take_top(2), typed, 0..0);
            return self.draw_examples(canvas, inside);
        }
        let meaning = self.meaning(session);
        let (words, style) = match &meaning {
            Meaning::Nothing => (String::new(), MUTED),
            Meaning::Dice(pool) => (format!("✓ {}", pool.in_words(wording)), PLAIN),
            // Half-typed text is usually a mistake, so it turns red only once it is entered.
            Meaning::Mistake(_, message) => {
                (format!("✗ {message}"), if self.refused { BAD } else { PLAIN })
            }
        };
        let lines = canvas.wrap(&words, area.width.saturating_sub(4)).len().max(2);
        let mut inside = canvas.frame(area.take_bottom(lines + 4), &t!(wording, "dice-field"), KEY);
        let fault = if let Meaning::Mistake(span, _) = meaning { span } else { 0..0 };
        self.input.draw(canvas, inside.take_top(2), typed, fault);
        canvas.paragraph(&mut inside, &words, style);
    }
}
