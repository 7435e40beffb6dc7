//! Typing dice, with their meaning or the mistake shown as they are typed.

use std::ops::Range;

use ratatui::layout::Rect;

use super::{AfterOverlay, Overlay, line::TypedLine};
use crate::{
    dice::{ParseError, Pool},
    distribution::plan,
    explorer::{
        canvas::Canvas,
        event::AppEvent,
        keys::{self, Binding, Key, bind},
        layout::TakeFromEdge,
        session::Session,
        theme::{BAD, KEY, MUTED, PLAIN, STRONG, TILE},
    },
    language::t,
    report::refusal::refusal,
};

pub struct TextField {
    input: TypedLine,
    /// Whether Enter was pressed on this text, and it was refused.
    refused: bool,
    /// How many entries back in the history the text was taken from.
    recalled: usize,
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
        bind(&[Key::Down], "hint-earlier", FieldCommand::Recall(-1)).hint("hint-earlier"),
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
        let is_needless = |rest: &str| rest.contains(['d', 'D']) && is_dice(rest) && !is_dice(text);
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
            Some(FieldCommand::Recall(by)) => {
                let history = session.history();
                let recalled = self.recalled.saturating_add_signed(by).min(history.len());
                if std::mem::replace(&mut self.recalled, recalled) != recalled {
                    self.input = TypedLine::new(
                        history.get(history.len() - recalled).cloned().unwrap_or_default(),
                    );
                }
            }
            None => self.input.edit(event),
        }
        if self.beginning == Beginning::LoneD {
            self.drop_needless_d();
        }
        AfterOverlay::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let wording = canvas.wording;
        let meaning = self.meaning(session);
        let (words, style) = match &meaning {
            _ if self.beginning == Beginning::Selected => (t!(wording, "dice-examples"), MUTED),
            _ if self.beginning == Beginning::LoneD
                && self.input.text() == "d"
                && !self.refused =>
            {
                (t!(wording, "dice-examples"), MUTED)
            }
            Meaning::Nothing => (t!(wording, "dice-examples"), MUTED),
            Meaning::Dice(pool) => (format!("✓ {}", pool.in_words(wording)), PLAIN),
            // Half-typed text is usually a mistake, so it turns red only once it is entered.
            Meaning::Mistake(_, message) => {
                (format!("✗ {message}"), if self.refused { BAD } else { PLAIN })
            }
        };
        let lines = canvas.wrap(&words, area.width.saturating_sub(4)).len().max(2);
        let mut inside = canvas.frame(area.take_bottom(lines + 4), &t!(wording, "dice-field"), KEY);
        let fault = if let Meaning::Mistake(span, _) = meaning { span } else { 0..0 };
        let typed = if self.beginning == Beginning::Selected { TILE.bold() } else { STRONG };
        self.input.draw(canvas, inside.take_top(2), typed, fault);
        canvas.paragraph(&mut inside, &words, style);
    }
}
