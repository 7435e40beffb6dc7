//! What all views share: the dice, the cursor, the question and the pin.

use std::{ops::RangeInclusive, sync::Arc};

use super::{
    cursor::Cursor,
    worker::{Done, Job},
};
use crate::{
    count::Halt,
    dice::{Die, Group, Pool, SumRange},
    distribution::{Distribution, compare::Comparison, plan},
    language::{Wording, t},
    lesson::Setup,
    report::refusal,
};

/// A line for the user, shown until the next key.
pub struct Notice {
    pub text: String,
    pub trouble: bool,
}

pub struct Session {
    pub wording: Wording,
    /// The dice that were last asked for. They are within the limits.
    wanted: Pool,
    /// The dice on screen. They lag behind `wanted` while that is counted.
    pub shown: Arc<Distribution>,
    /// Whether `wanted` was typed, and so has a shape of its own for the cursor to start in.
    typed: bool,
    cursor: Cursor,
    pub question: Option<SumRange>,
    /// The sum at which a selection with Shift began.
    anchor: Option<i64>,
    /// `shown` with one die fewer, while a view needs it.
    pub previous: Option<Result<Arc<Distribution>, Halt>>,
    pin: Option<Arc<Distribution>>,
    /// `shown` against `pin`.
    pub comparison: Option<Result<Comparison, Halt>>,
    hidden: bool,
    /// Where the cursor goes back to on revealing, unless it has been moved since.
    parked: Option<Cursor>,
    /// Whether the view is animating.
    pub playing: bool,
    pub seed: u64,
    pub notice: Option<Notice>,
}

impl Session {
    pub fn new(shown: Arc<Distribution>, wording: Wording, seed: u64) -> Self {
        Self {
            wording,
            wanted: shown.pool().clone(),
            cursor: Cursor::on_peak(&shown),
            shown,
            typed: false,
            question: None,
            anchor: None,
            previous: None,
            pin: None,
            comparison: None,
            hidden: false,
            parked: None,
            playing: false,
            seed,
            notice: None,
        }
    }

    /// Starts again from a page of a lesson.
    pub fn stage(&mut self, setup: &Setup) {
        *self = Self::new(setup.dice.clone(), self.wording, self.seed);
        self.set_pin(setup.pin.clone());
        self.set_hidden(setup.hidden);
        self.question = setup.question;
        if let Some(sum) = setup.cursor {
            self.point_at(sum);
        }
    }

    pub fn tell(&mut self, text: String) {
        self.notice = Some(Notice { text, trouble: false });
    }

    pub fn warn(&mut self, text: String) {
        self.notice = Some(Notice { text, trouble: true });
    }

    pub fn wanted(&self) -> &Pool {
        &self.wanted
    }

    pub fn is_counting(&self) -> bool {
        self.wanted != *self.shown.pool()
    }

    /// Asks for dice that were typed. They have passed the limits.
    pub fn replace_dice(&mut self, pool: Pool) {
        self.typed = pool != *self.shown.pool();
        self.wanted = pool;
    }

    /// Changes the first term of dice. If that passes a limit, the dice stay and a line says why.
    pub fn edit_dice(&mut self, edit: impl FnOnce(&mut Group)) {
        let Some(pool) = self.wanted.edited(0, edit) else {
            return self.warn(t!(self.wording, "sums-too-large"));
        };
        match plan(&pool) {
            Ok(_) => self.wanted = pool,
            Err(error) => self.warn(refusal::refusal(&error, self.wording)),
        }
    }

    pub fn change_count(&mut self, by: i64) {
        self.edit_dice(|group| group.count = group.count.saturating_add_signed(by));
    }

    pub fn change_faces(&mut self, by: i64) {
        match self.wanted.first().die.sides() {
            Some(sides) => self.edit_dice(|group| group.die = Die::plain((sides + by).max(1))),
            None => self.tell(t!(self.wording, "use-the-editor")),
        }
    }

    /// The next thing to be counted, most urgent first.
    pub fn job(&self, needs_previous: bool, needs_comparison: bool) -> Option<Job> {
        if self.is_counting() {
            return Some(Job::Count(self.wanted.clone()));
        }
        if let Some((fewer, _)) =
            self.shown.pool().peel().filter(|_| needs_previous && self.previous.is_none())
        {
            return Some(Job::Count(fewer));
        }
        let pin = self.pin.as_ref().filter(|_| needs_comparison && self.comparison.is_none())?;
        Some(Job::Compare(self.wanted.clone(), pin.pool().clone()))
    }

    /// Takes a result. One that is no longer wanted changes nothing.
    pub fn receive(&mut self, done: Done) {
        match done {
            Done::Counted(pool, Ok(distribution)) if pool == self.wanted => self.show(distribution),
            Done::Counted(pool, Err(halt)) if pool == self.wanted => {
                self.wanted = self.shown.pool().clone();
                self.warn(refusal::refusal(&halt.into(), self.wording));
            }
            Done::Counted(pool, result) if self.is_previous(&pool) => self.previous = Some(result),
            Done::Compared(first, second, result)
                if first == *self.shown.pool()
                    && self.pin().is_some_and(|pin| second == *pin.pool()) =>
            {
                self.comparison = Some(result);
            }
            _ => {}
        }
    }

    fn is_previous(&self, pool: &Pool) -> bool {
        self.shown.pool().peel().is_some_and(|(fewer, _)| fewer == *pool)
    }

    fn show(&mut self, distribution: Arc<Distribution>) {
        let old = std::mem::replace(&mut self.shown, distribution);
        self.previous = self.is_previous(old.pool()).then_some(Ok(old));
        self.cursor = match (self.hidden, std::mem::take(&mut self.typed)) {
            (true, _) => Cursor::at(&self.shown, 0),
            (false, true) => Cursor::on_peak(&self.shown),
            (false, false) => self.cursor.carried_to(&self.shown),
        };
        self.anchor = None;
        self.comparison = None;
    }

    /// The cursor's index in the row on screen.
    pub fn index(&self) -> usize {
        self.cursor.index
    }

    /// The cursor's sum.
    pub fn sum(&self) -> i64 {
        self.shown.row().sum(self.cursor.index)
    }

    fn put_cursor(&mut self, index: usize) {
        self.cursor = Cursor::at(&self.shown, index);
        (self.anchor, self.parked) = (None, None);
    }

    pub fn move_cursor(&mut self, by: isize) {
        self.put_cursor(self.index().saturating_add_signed(by));
    }

    pub fn point_at(&mut self, sum: i64) {
        self.put_cursor(self.shown.nearest(sum));
    }

    /// Moves the cursor, and asks about the sums that it has passed over.
    pub fn select(&mut self, by: isize) {
        let anchor = self.anchor.unwrap_or(self.sum());
        self.move_cursor(by);
        self.question = Some(SumRange::spanning(anchor, self.sum()));
        self.anchor = Some(anchor);
    }

    /// Sets the question, and brings the cursor to its edge so that its shading is in view.
    pub fn ask(&mut self, question: Option<SumRange>) {
        self.question = question;
        self.anchor = None;
        let asked = self.asked().map(|sums| self.shown.indices(sums));
        if let Some(asked) = asked.filter(|asked| !asked.is_empty()) {
            self.put_cursor(match question {
                Some(SumRange::AtLeast(_) | SumRange::Above(_)) => asked.start,
                Some(SumRange::AtMost(_) | SumRange::Below(_)) => asked.end - 1,
                _ => self.index().clamp(asked.start, asked.end - 1),
            });
        }
    }

    pub fn asked(&self) -> Option<RangeInclusive<i64>> {
        self.question.map(SumRange::sums)
    }

    pub fn is_asked(&self, sum: i64) -> bool {
        self.asked().is_some_and(|sums| sums.contains(&sum))
    }

    pub fn pin(&self) -> Option<&Arc<Distribution>> {
        self.pin.as_ref()
    }

    pub fn set_pin(&mut self, pin: Option<Arc<Distribution>>) {
        self.pin = pin;
        self.comparison = None;
    }

    /// Whether the exact answer is being kept from the class.
    pub fn is_hidden(&self) -> bool {
        self.hidden
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        self.hidden = hidden;
        // A cursor that sits on the peak would give the peak away.
        if hidden {
            self.parked = Some(std::mem::replace(&mut self.cursor, Cursor::at(&self.shown, 0)));
        } else if let Some(parked) = self.parked.take() {
            self.cursor = parked.carried_to(&self.shown);
        }
    }
}
