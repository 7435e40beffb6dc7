//! Typing a question. Under it are its readings if it has several, and otherwise ways to go on. The
//! picture shows the one that is lit.

use std::ops::Range;

use ratatui::layout::Rect;

use super::{
    After, Overlay,
    field::{Feedback, Form, TypedLine},
};
use crate::{
    explorer::{
        app::App,
        canvas::{Canvas, Target},
        event::AppEvent,
        keys::Key,
        session::{Asking, Session},
        theme::{MUTED, STRONG},
    },
    language::t,
    question::{Question, next},
    report::question::{echo, in_words, refusal},
};

/// The ways to go on that are listed.
const MOST_WAYS: usize = 6;
/// The rows of the frame, the text and its meaning.
const ROWS_BESIDE_LIST: usize = 4;
/// The list has only the rows that the screen has past these.
const ROWS_FOR_THE_REST: usize = 18;
/// Longer text is not read at each key, since a paste may arrive as keys. It gets no ways to go on.
const LONGEST_FOLLOWED: usize = 200;

pub struct QuestionField {
    line: TypedLine,
    lit: Option<usize>,
    /// Whether Enter was pressed on this text, and it was refused.
    refused: bool,
    /// What Esc goes back to.
    before: Asking,
    /// The cursor's sum when the field opened, which the ways to go on are about.
    sum: i64,
}

enum Meaning {
    Nothing,
    Question(Question),
    /// Why there is a choice, and the readings to choose from.
    Readings(String, Vec<Question>),
    /// The bytes at fault, and what to say.
    Mistake(Range<usize>, String),
}

struct Entry {
    words: String,
    question: Question,
}

impl QuestionField {
    pub fn new(session: &Session) -> Self {
        let (before, sum) = (session.asking.clone(), session.sum());
        Self { line: TypedLine::default(), lit: None, refused: false, before, sum }
    }

    fn meaning(&self, session: &Session) -> Meaning {
        let (typed, pool, wording) = (self.line.text(), session.wanted(), session.wording());
        match Question::read(typed, &[pool]) {
            _ if typed.trim().is_empty() => Meaning::Nothing,
            Ok(question) => match question.check(pool) {
                Ok(_) => Meaning::Question(question),
                Err(why) => Meaning::Mistake(0..0, refusal(&why, wording)),
            },
            Err(why) if why.offers.is_empty() => {
                Meaning::Mistake(why.error.span(), wording.say(&why.error.message))
            }
            Err(why) => Meaning::Readings(wording.say(&why.error.message), why.offers),
        }
    }

    fn entries(&self, session: &Session) -> Vec<Entry> {
        let (typed, pool, wording) = (self.line.text(), session.wanted(), session.wording());
        let whole = |question| Entry { words: in_words(&question, wording), question };
        let beginnings = || next::beginnings(pool, self.sum).into_iter();
        let answerable = |entries: &mut dyn Iterator<Item = Entry>| {
            entries.filter(|entry| entry.question.check(pool).is_ok()).take(MOST_WAYS).collect()
        };
        match self.meaning(session) {
            Meaning::Readings(_, readings) => readings.into_iter().map(whole).collect(),
            _ if typed.len() > LONGEST_FOLLOWED => Vec::new(),
            Meaning::Nothing => answerable(&mut beginnings().map(whole)),
            Meaning::Question(question) => {
                answerable(&mut question.continuations(pool, self.sum).into_iter().map(|next| {
                    let words = t!(wording, next.link, words = in_words(&next.part, wording));
                    Entry { words, question: next.whole }
                }))
            }
            // Text that stops short, such as `7 given`, is finished in each way that can be read.
            Meaning::Mistake(..) => {
                let finished =
                    beginnings().map(|end| format!("{typed} ({})", end.spelled(wording)));
                let read = finished.filter_map(|text| Question::read(&text, &[pool]).ok());
                answerable(&mut read.map(whole))
            }
        }
    }

    fn lit_question(&self, session: &Session) -> Option<Question> {
        let lit = self.lit?;
        Some(self.entries(session).into_iter().nth(lit)?.question)
    }

    /// Takes the entry that is lit, or else the text.
    fn apply(&mut self, session: &mut Session) -> After {
        if let Some(question) = self.lit_question(session) {
            let is_a_reading = matches!(self.meaning(session), Meaning::Readings(..));
            (self.line, self.lit) = (TypedLine::new(question.spelled(session.wording())), None);
            if !is_a_reading {
                return After::Stay;
            }
        }
        match self.meaning(session) {
            Meaning::Nothing => session.ask(None),
            Meaning::Question(question) => session.ask(Some(question)),
            Meaning::Readings(..) | Meaning::Mistake(..) => self.refused = true,
        }
        if self.refused { After::Stay } else { After::Close }
    }

    fn step(&mut self, by: isize, session: &Session) {
        // Place 0 is the text itself.
        let place = self.lit.map_or(0, |lit| lit + 1).saturating_add_signed(by);
        self.lit = place.min(self.entries(session).len()).checked_sub(1);
    }

    /// Has the picture show the entry that is lit, or else the text.
    fn try_out(&self, session: &mut Session) {
        if let Some(question) = self.lit_question(session) {
            session.ask(Some(question));
        } else if self.line.text().len() <= LONGEST_FOLLOWED
            && let Meaning::Question(question) = self.meaning(session)
        {
            session.ask(Some(question));
        }
    }
}

impl Overlay for QuestionField {
    fn hints(&self) -> Vec<(Key, &'static str)> {
        let (choose, enter) =
            ("hint-choose", if self.lit.is_some() { "hint-go" } else { "hint-apply" });
        vec![(Key::Up, choose), (Key::Down, choose), (Key::Enter, enter), (Key::Esc, "hint-cancel")]
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn rows_of_its_own(&self, session: &Session) -> usize {
        let spare = usize::from(session.screen.height).saturating_sub(ROWS_FOR_THE_REST);
        ROWS_BESIDE_LIST + spare.clamp(1, MOST_WAYS)
    }

    fn handle(&mut self, event: &AppEvent, mut key: Option<Key>, app: &mut App) -> After {
        let session = &mut app.session;
        self.refused = false;
        session.go_back_to(self.before.clone());
        if let AppEvent::Click(Target::Item(item)) = event {
            (self.lit, key) = (Some(*item), Some(Key::Enter));
        }
        match (event, key) {
            (_, Some(Key::Esc)) => return After::Close,
            (_, Some(Key::Enter)) => {
                if self.apply(session) == After::Close {
                    return After::Close;
                }
            }
            (_, Some(Key::Up)) => self.step(-1, session),
            (_, Some(Key::Down)) => self.step(1, session),
            (AppEvent::Wheel(notches), _) => self.step(*notches, session),
            _ => {
                self.line.edit(event);
                self.lit = None;
            }
        }
        self.try_out(session);
        After::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        let wording = canvas.wording;
        let feedback = match self.meaning(session) {
            Meaning::Nothing => {
                Feedback { words: t!(wording, "question-invitation"), style: MUTED, fault: 0..0 }
            }
            Meaning::Question(question) => {
                Feedback::good(echo(&question, [session.wanted()], wording))
            }
            Meaning::Readings(cause, _) => {
                let words = format!("? {}", t!(wording, "question-choose", cause = cause));
                Feedback::bad(words, 0..0, self.refused)
            }
            Meaning::Mistake(fault, why) => Feedback::bad(format!("✗ {why}"), fault, self.refused),
        };
        let list = self.entries(session).into_iter().map(|it| (String::new(), it.words)).collect();
        let (title, line, lit) = ("question-field", &self.line, self.lit);
        let form = Form { title, line, style: STRONG, feedback, list, lit };
        form.draw(self.rows_of_its_own(session), canvas, area);
    }
}
