//! Typing a question. Under it are its readings if it has several, and otherwise ways to go on. The
//! picture shows the one that is lit.

use std::{cell::OnceCell, ops::Range};

use ratatui::layout::Rect;

use super::{AfterOverlay, Overlay, line::TypedLine};
use crate::{
    explorer::{
        canvas::{Canvas, Target, span},
        event::AppEvent,
        keys::{self, Binding, Key, bind},
        layout::TakeFromEdge,
        session::{Asking, Session},
        theme::{ACCENT, BAD, KEY, MUTED, PLAIN, STRONG},
    },
    language::t,
    question::{
        Question,
        next::{self, Link},
    },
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
    /// What the text means, once something has needed to know.
    meaning: OnceCell<Meaning>,
    entries: OnceCell<Vec<Entry>>,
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

#[derive(Clone, Copy)]
enum Command {
    Apply,
    Cancel,
    Move(isize),
}

impl QuestionField {
    pub fn new(session: &Session) -> Self {
        let (line, meaning, entries) = Default::default();
        let (before, sum) = (session.asking(), session.sum());
        Self { line, meaning, entries, lit: None, refused: false, before, sum }
    }

    fn table(&self) -> Vec<Binding<Command>> {
        let enter = if self.lit.is_some() { "hint-go" } else { "hint-apply" };
        vec![
            bind(&[Key::Up], "hint-choose", Command::Move(-1)).hint("hint-choose"),
            bind(&[Key::Down], "hint-choose", Command::Move(1)).hint("hint-choose"),
            bind(&[Key::Enter], enter, Command::Apply).hint(enter),
            bind(&[Key::Esc], "hint-cancel", Command::Cancel).hint("hint-cancel"),
        ]
    }

    fn meaning(&self, session: &Session) -> &Meaning {
        let (typed, pool, wording) = (self.line.text(), session.wanted(), session.wording());
        self.meaning.get_or_init(|| match Question::read(typed, &[pool]) {
            _ if typed.trim().is_empty() => Meaning::Nothing,
            Ok(question) => match question.check(pool) {
                Ok(_) => Meaning::Question(question),
                Err(why) => Meaning::Mistake(0..0, refusal(&why, wording)),
            },
            Err(why) if why.offers.is_empty() => {
                Meaning::Mistake(why.error.span(), wording.say(&why.error.message))
            }
            Err(why) => Meaning::Readings(wording.say(&why.error.message), why.offers),
        })
    }

    fn entries(&self, session: &Session) -> &[Entry] {
        let (typed, pool, wording) = (self.line.text(), session.wanted(), session.wording());
        let whole = |question| Entry { words: in_words(&question, wording), question };
        let beginnings = || next::beginnings(pool, self.sum).into_iter();
        let answerable = |entries: &mut dyn Iterator<Item = Entry>| {
            entries.filter(|entry| entry.question.check(pool).is_ok()).take(MOST_WAYS).collect()
        };
        self.entries.get_or_init(|| match self.meaning(session) {
            Meaning::Readings(_, readings) => readings.iter().cloned().map(whole).collect(),
            _ if typed.len() > LONGEST_FOLLOWED => Vec::new(),
            Meaning::Nothing => answerable(&mut beginnings().map(whole)),
            Meaning::Question(question) => {
                answerable(&mut question.continuations(pool, self.sum).into_iter().map(|next| {
                    let id = match next.link {
                        Link::Given => "go-on-given",
                        Link::AndGiven => "go-on-and-given",
                        Link::And => "go-on-and",
                        Link::Or => "go-on-or",
                    };
                    let words = t!(wording, id, words = in_words(&next.part, wording));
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
        })
    }

    fn text_changed(&mut self) {
        (self.meaning, self.entries, self.lit) = Default::default();
    }

    /// Takes the entry that is lit, or else the text.
    fn apply(&mut self, session: &mut Session) -> AfterOverlay {
        if let Some(lit) = self.lit {
            let is_a_reading = matches!(self.meaning(session), Meaning::Readings(..));
            self.line =
                TypedLine::new(self.entries(session)[lit].question.spelled(session.wording()));
            self.text_changed();
            if !is_a_reading {
                return AfterOverlay::Stay;
            }
        }
        let question = match self.meaning(session) {
            Meaning::Nothing => None,
            Meaning::Question(question) => Some(question.clone()),
            Meaning::Readings(..) | Meaning::Mistake(..) => {
                self.refused = true;
                return AfterOverlay::Stay;
            }
        };
        session.ask(question);
        AfterOverlay::Close
    }

    /// What the picture should show for now.
    fn tried(&self, session: &Session) -> Option<Question> {
        match self.lit {
            Some(lit) => Some(self.entries(session)[lit].question.clone()),
            None if self.line.text().len() > LONGEST_FOLLOWED => None,
            None => match self.meaning(session) {
                Meaning::Question(question) => Some(question.clone()),
                _ => None,
            },
        }
    }

    /// As many entries as fit, with the lit one among them. It says whether more follow.
    fn draw_entries(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) -> bool {
        let wrapped = |entry: &Entry| canvas.wrap(&entry.words, area.width.saturating_sub(2));
        let entries: Vec<Vec<String>> = self.entries(session).iter().map(wrapped).collect();
        let rows = |shown: &[Vec<String>]| shown.iter().map(Vec::len).sum::<usize>();
        let lit = self.lit.unwrap_or(0);
        let first = (0..lit).find(|&first| rows(&entries[first..=lit]) <= area.height.into());
        let first = first.unwrap_or(lit);
        let has_more = rows(&entries[first..]) > area.height.into();
        for (index, lines) in entries.iter().enumerate().skip(first) {
            let (marker, style) =
                if self.lit == Some(index) { ("▶ ", ACCENT.bold()) } else { ("  ", PLAIN) };
            for (line, marker) in
                lines.iter().zip([marker].into_iter().chain(["  "].repeat(lines.len())))
            {
                let row = area.take_top(1);
                canvas.line(row, &[span(marker, style), span(line, style)]);
                canvas.clickable(row, Target::Item(index));
            }
        }
        has_more
    }
}

impl Overlay for QuestionField {
    fn keys(&self) -> Vec<Binding<()>> {
        keys::described(self.table())
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn rows_of_its_own(&self, session: &Session) -> usize {
        let spare = usize::from(session.screen().height).saturating_sub(ROWS_FOR_THE_REST);
        ROWS_BESIDE_LIST + spare.clamp(1, MOST_WAYS)
    }

    fn handle(
        &mut self,
        event: &AppEvent,
        key: Option<Key>,
        session: &mut Session,
    ) -> AfterOverlay {
        let command = match event {
            AppEvent::Wheel(notches) => Some(Command::Move(*notches)),
            AppEvent::Click(Target::Item(item)) if *item < self.entries(session).len() => {
                self.lit = Some(*item);
                Some(Command::Apply)
            }
            _ => key.and_then(|key| keys::find(self.table(), key)),
        };
        self.refused = false;
        session.go_back_to(self.before.clone());
        let mut after = AfterOverlay::Stay;
        match command {
            Some(Command::Apply) => after = self.apply(session),
            Some(Command::Cancel) => after = AfterOverlay::Close,
            Some(Command::Move(by)) => {
                // Place 0 is the text itself.
                let place = self.lit.map_or(0, |lit| lit + 1).saturating_add_signed(by);
                self.lit = place.min(self.entries(session).len()).checked_sub(1);
            }
            None => {
                self.line.edit(event);
                self.text_changed();
            }
        }
        if after == AfterOverlay::Stay
            && let Some(question) = self.tried(session)
        {
            session.ask(Some(question));
        }
        after
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let wording = canvas.wording;
        // Half-typed text is usually a mistake, so it turns red only once it is entered.
        let unread = if self.refused { BAD } else { PLAIN };
        let (words, style, fault) = match self.meaning(session) {
            Meaning::Nothing => (t!(wording, "question-invitation"), MUTED, 0..0),
            Meaning::Question(question) => {
                (format!("✓ {}", echo(question, [session.wanted()], wording)), PLAIN, 0..0)
            }
            Meaning::Readings(cause, _) => {
                (format!("? {}", t!(wording, "question-choose", cause = cause)), unread, 0..0)
            }
            Meaning::Mistake(span, message) => (format!("✗ {message}"), unread, span.clone()),
        };
        let text_rows = if fault.end > 0 { 2 } else { 1 };
        let lines = canvas.wrap(&words, area.width.saturating_sub(4)).len();
        let list_rows = usize::from(!self.entries(session).is_empty());
        let mut place =
            area.take_bottom(self.rows_of_its_own(session).max(2 + text_rows + lines + list_rows));
        let mut inside = canvas.frame(place, &t!(wording, "question-field"), KEY);
        self.line.draw(canvas, inside.take_top(text_rows), STRONG, fault);
        canvas.paragraph(&mut inside, &words, style);
        if self.draw_entries(session, canvas, inside) {
            place.take_right(2);
            canvas.right(
                place.take_bottom(1),
                &[span(format!(" {} ", t!(wording, "go-on-more")), PLAIN)],
            );
        }
    }
}
