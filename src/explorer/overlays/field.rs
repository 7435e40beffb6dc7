//! Typing dice or a question, with the meaning or the mistake shown as it is typed.

use std::ops::Range;

use crossterm::event::KeyEvent;
use ratatui::layout::{Position, Rect};
use tui_input::{Input, InputRequest, backend::crossterm::to_input_request};

use super::{AfterOverlay, Overlay};
use crate::{
    dice::{MAX_NOTATION, ParseError, Pool},
    distribution::plan,
    explorer::{
        canvas::{Canvas, span},
        event::AppEvent,
        keys::{self, Binding, Key, bind},
        layout::TakeFromEdge,
        session::Session,
        theme::{BAD, KEY, MUTED, PLAIN, STRONG, TILE},
    },
    language::{t, text},
    question::Question,
    report::{self, refusal::refusal},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum FieldKind {
    Dice,
    Question,
}

pub struct TextField {
    kind: FieldKind,
    input: Input,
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
    Question(Question),
    /// The bytes at fault, and what to say.
    Mistake(Range<usize>, String),
}

#[derive(Clone, Copy)]
enum FieldCommand {
    Apply,
    Cancel,
    Recall(isize),
}

fn table(kind: FieldKind) -> Vec<Binding<FieldCommand>> {
    let mut table = vec![
        bind(&[Key::Enter], "hint-apply", FieldCommand::Apply).hint("hint-apply"),
        bind(&[Key::Esc], "hint-cancel", FieldCommand::Cancel).hint("hint-cancel"),
    ];
    if kind == FieldKind::Dice {
        table.extend([
            bind(&[Key::Up], "hint-earlier", FieldCommand::Recall(1)).hint("hint-earlier"),
            bind(&[Key::Down], "hint-earlier", FieldCommand::Recall(-1)).hint("hint-earlier"),
        ]);
    }
    table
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
        let mut field = Self { kind: FieldKind::Dice, ..Self::question() };
        field.paste(pasted);
        field
    }

    pub fn question() -> Self {
        Self {
            kind: FieldKind::Question,
            input: Input::default(),
            refused: false,
            recalled: 0,
            beginning: Beginning::Nothing,
        }
    }

    fn edit(&mut self, event: KeyEvent) {
        match to_input_request(&crossterm::event::Event::Key(event)) {
            Some(InputRequest::InsertChar(_)) if self.input.value().len() > MAX_NOTATION => {}
            // A paste may arrive as keys, and the library would walk the whole text for each.
            Some(InputRequest::InsertChar(c))
                if self.input.cursor() == self.input.value().chars().count() =>
            {
                let mut text = String::from(std::mem::take(&mut self.input));
                text.push(c);
                self.input = Input::new(text);
            }
            Some(request) => _ = self.input.handle(request),
            None => {}
        }
    }

    /// Ends the selection. Its text goes if this input starts something new.
    fn end_selection(&mut self, event: &AppEvent, key: Option<Key>) {
        self.beginning = Beginning::Nothing;
        let replaces = match key {
            Some(Key::Char(c)) => !CONTINUATIONS.contains(c),
            _ => matches!(event, AppEvent::Paste(_)),
        };
        if replaces {
            self.input.reset();
        }
    }

    /// Takes the opening `d` away once the text after it is dice, and with it is not.
    fn drop_needless_d(&mut self) {
        let text = self.input.value();
        if text.len() > LONGEST_AFTER_D {
            return;
        }
        let is_dice = |text: &str| text.parse::<Pool>().is_ok();
        if let Some(rest) = text
            .strip_prefix('d')
            .filter(|rest| rest.contains(['d', 'D']) && is_dice(rest) && !is_dice(text))
        {
            let caret = self.input.cursor().saturating_sub(1);
            self.input = Input::new(rest.into()).with_cursor(caret);
            self.beginning = Beginning::Nothing;
        }
    }

    /// The text before the caret, and after it.
    fn halves(&self) -> (&str, &str) {
        let value = self.input.value();
        value.split_at(
            value.char_indices().nth(self.input.cursor()).map_or(value.len(), |(at, _)| at),
        )
    }

    /// The field stops growing just past the limit, so text that was cut is always refused.
    fn paste(&mut self, pasted: &str) {
        let (before, after) = self.halves();
        let room = (MAX_NOTATION + 1).saturating_sub(self.input.value().len());
        let pasted: String = text::printable(pasted).chars().take(room).collect();
        let caret = self.input.cursor() + pasted.chars().count();
        self.input = Input::new(format!("{before}{pasted}{after}")).with_cursor(caret);
    }

    fn meaning(&self, session: &Session) -> Meaning {
        let (typed, wording) = (self.input.value(), session.wording());
        let mistake =
            |error: ParseError| Meaning::Mistake(error.span(), wording.say(&error.message));
        match self.kind {
            _ if typed.trim().is_empty() => Meaning::Nothing,
            FieldKind::Question => match typed.parse::<Question>() {
                Err(error) => mistake(error),
                Ok(question) => match question.check(session.wanted()) {
                    Ok(_) => Meaning::Question(question),
                    Err(refusal) => {
                        Meaning::Mistake(0..0, report::question::refusal(&refusal, wording))
                    }
                },
            },
            FieldKind::Dice => typed.parse().map_or_else(mistake, |pool| match plan(&pool) {
                Ok(_) => Meaning::Dice(pool),
                Err(error) => Meaning::Mistake(0..0, refusal(&error, wording)),
            }),
        }
    }

    fn apply(&mut self, session: &mut Session) -> AfterOverlay {
        match self.meaning(session) {
            Meaning::Dice(pool) => {
                session.remember_typed(self.input.value().trim());

                session.replace_dice(pool);
            }
            Meaning::Question(question) => session.ask(Some(question)),
            Meaning::Nothing if self.kind == FieldKind::Question => session.ask(None),
            Meaning::Nothing => {}
            Meaning::Mistake(..) => {
                self.refused = true;
                return AfterOverlay::Stay;
            }
        }
        AfterOverlay::Close
    }

    /// The text, scrolled to the caret, with the mistake marked on the row below.
    fn draw_text(&self, canvas: &mut Canvas, area: Rect, fault: Option<&Range<usize>>) {
        let (wording, value, room) = (canvas.wording, self.input.value(), usize::from(area.width));
        let caret = self.halves().0.len();
        let fits = |&start: &usize| wording.width(&value[start..caret]) < room;
        let starts = value[..caret].char_indices().rev().take(room).map(|(start, _)| start);
        let start = starts.take_while(fits).last().unwrap_or(caret);
        let visible: String = value[start..].chars().take(room).collect();
        let style = if self.beginning == Beginning::Selected { TILE.bold() } else { STRONG };
        canvas.put(area, 0, 0, &visible, style);

        let column =
            |at: usize| wording.width(&value[start..at.clamp(start, start + visible.len())]);
        if let Some(fault) = fault.filter(|fault| fault.end > 0 && fault.end >= start) {
            let marks = "^".repeat((column(fault.end) - column(fault.start)).max(1));
            canvas.put(area, column(fault.start), 1, &marks, BAD);
        }
        canvas.drawn.caret =
            (!area.is_empty()).then(|| Position::new(area.x + column(caret) as u16, area.y));
    }
}

impl Overlay for TextField {
    fn keys(&self) -> Vec<Binding<()>> {
        keys::described(table(self.kind))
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
        match (key.and_then(|key| keys::find(table(self.kind), key)), event) {
            (Some(FieldCommand::Apply), _) => return self.apply(session),
            (Some(FieldCommand::Cancel), _) => return AfterOverlay::Close,
            (Some(FieldCommand::Recall(by)), _) => {
                let history = session.history();
                let recalled = self.recalled.saturating_add_signed(by).min(history.len());
                if std::mem::replace(&mut self.recalled, recalled) != recalled {
                    self.input =
                        history.get(history.len() - recalled).cloned().unwrap_or_default().into();
                }
            }
            (None, AppEvent::Paste(pasted)) => self.paste(pasted),
            (None, AppEvent::Key(event)) => self.edit(*event),
            _ => {}
        }
        if self.beginning == Beginning::LoneD {
            self.drop_needless_d();
        }
        AfterOverlay::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let wording = canvas.wording;
        let (title, examples) = match self.kind {
            FieldKind::Dice => ("dice-field", "dice-examples"),
            FieldKind::Question => ("question-field", "question-examples"),
        };
        let meaning = self.meaning(session);
        let (words, style) = match &meaning {
            _ if self.beginning == Beginning::Selected => (t!(wording, examples), MUTED),
            _ if self.beginning == Beginning::LoneD
                && self.input.value() == "d"
                && !self.refused =>
            {
                (t!(wording, examples), MUTED)
            }
            Meaning::Nothing => (t!(wording, examples), MUTED),
            Meaning::Dice(pool) => (format!("✓ {}", pool.in_words(wording)), PLAIN),
            Meaning::Question(question) => (
                format!("✓ {}", report::question::echo(question, [session.wanted()], wording)),
                PLAIN,
            ),
            // Half-typed text is usually a mistake, so it turns red only once it is entered.
            Meaning::Mistake(_, message) => {
                (format!("✗ {message}"), if self.refused { BAD } else { PLAIN })
            }
        };
        let lines = canvas.wrap(&words, area.width.saturating_sub(4)).len().max(2);
        let mut inside = canvas.frame(area.take_bottom(lines + 4), &t!(wording, title), KEY);
        let mut typed = inside.take_top(2);
        canvas.line(typed.take_left(2), &[span("› ", KEY)]);
        self.draw_text(
            canvas,
            typed,
            if let Meaning::Mistake(span, _) = &meaning { Some(span) } else { None },
        );
        canvas.paragraph(&mut inside, &words, style);
    }
}
