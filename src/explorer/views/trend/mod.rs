//! The Trend view: what becomes of a chance, the mean or the spread as dice are added.

mod measured;
mod ridges;
mod tasks;
#[cfg(test)]
mod tests;

use ratatui::layout::Rect;

use self::measured::DiceInView;
use super::{Control, View, choice, on, undo_choice};
use crate::{
    explorer::{
        canvas::Canvas,
        jobs::{Job, tasks::Count},
        keys::{Key, Rank},
        save::Document,
        session::{Revealed, Session},
    },
    figure::lenses::Axis,
    language::t,
    lesson::{Setup, ViewId},
    question::{Question, sweep::Measure},
};

#[derive(Default)]
pub struct TrendView {
    /// None until the user or a lesson chooses.
    chosen: Option<Plotted>,
    /// The question when that was chosen. Whoever asks another wants to see its answer.
    asked: Option<Question>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Plotted {
    /// The shapes for 1, 2, 4, 8… dice, one under another, on this axis.
    Ridges(Axis),
    Measure(Measure),
}

const CHOICES: [(Plotted, &str); 8] = [
    (Plotted::Ridges(Axis::Fitted), "choice-ridges"),
    (CHANCE, "choice-chance"),
    (Plotted::Measure(Measure::Mean), "choice-mean"),
    (Plotted::Measure(Measure::Sd), "choice-sd"),
    (Plotted::Measure(Measure::Gap), "choice-gap"),
    (Plotted::Measure(Measure::Skewness), "choice-skewness"),
    (Plotted::Measure(Measure::Kurtosis), "choice-kurtosis"),
    (Plotted::Ridges(Axis::Standardised), "choice-settling"),
];
const CHANCE: Plotted = Plotted::Measure(Measure::Chance);

/// The question's chance, and without a question the ridges.
fn usual(session: &Session) -> Plotted {
    if session.question().is_some() { CHANCE } else { Plotted::Ridges(Axis::Fitted) }
}

fn present(session: &Session) -> u64 {
    session.pool().first().count
}

impl TrendView {
    fn plotted(&self, session: &Session) -> Plotted {
        let is_newly_asked = session.question().is_some_and(|it| Some(it) != self.asked.as_ref());
        self.chosen.filter(|&chosen| chosen != CHANCE && !is_newly_asked).unwrap_or(usual(session))
    }
}

impl View for TrendView {
    fn controls(&self, session: &Session) -> Vec<Control> {
        // Without a question there is no chance to plot.
        let offered =
            CHOICES.into_iter().filter(|(it, _)| *it != CHANCE || session.question().is_some());
        let entries = offered.map(|(plotted, words)| {
            choice(t!(session.wording(), words), move |view: &mut Self, session| {
                *view = Self { chosen: Some(plotted), asked: session.question().cloned() }
            })
            .alternative(plotted == self.plotted(session))
        });
        let step =
            |key, by| on(key, "key-bar", "sweep-n", move |view: &mut Self, it| view.scroll(by, it));
        let go_to = |key, n: u64| {
            on(key, "key-bar-ends", "hint-ends", move |view: &mut Self, it| {
                view.pick(n as usize, it)
            })
        };
        let last = DiceInView::of(session).last;
        let keys =
            [step(Key::Left, -1), step(Key::Right, 1), go_to(Key::Home, 0), go_to(Key::End, last)];
        entries.chain(keys.map(|key| key.rank(Rank::Rare))).collect()
    }

    fn jobs(&self, session: &Revealed) -> Vec<Job> {
        match self.plotted(session) {
            Plotted::Ridges(_) => ridges::pools(session).map(|it| Job::new(Count(it))).collect(),
            Plotted::Measure(measure) => DiceInView::of(session).jobs(measure, session),
        }
    }

    fn open_page(&mut self, setup: &Setup, _: &mut Session) {
        self.asked = setup.question.clone();
        self.chosen = match setup.trend.measure {
            _ if setup.trend.ridges => Some(Plotted::Ridges(match setup.lenses.axis {
                Axis::Standardised => Axis::Standardised,
                _ => Axis::Fitted,
            })),
            // A page of this view that has no question and names no measure plots the mean.
            Measure::Chance if setup.view == ViewId::Trend && setup.question.is_none() => {
                Some(Plotted::Measure(Measure::Mean))
            }
            measure => Some(Plotted::Measure(measure)),
        };
    }

    fn uses_cursor(&self, _: &Session) -> bool {
        false
    }

    fn back(&self, session: &Session) -> Option<Control> {
        let is_chosen = self.plotted(session) != usual(session);
        is_chosen.then(|| undo_choice(|view: &mut Self| view.chosen = None))
    }

    fn scroll(&mut self, notches: isize, session: &mut Session) {
        match self.plotted(session) {
            Plotted::Ridges(_) => session.change_count(notches as i64),
            Plotted::Measure(_) => DiceInView::of(session).step(notches, session),
        }
    }

    fn pick(&mut self, n: usize, session: &mut Session) {
        session.edit_dice(|group| group.count = n as u64);
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        let Some(session) = &session.revealed() else { return };
        match self.plotted(session) {
            Plotted::Ridges(axis) => ridges::draw(axis, session, canvas, area),
            Plotted::Measure(measure) => {
                DiceInView::of(session).draw(measure, session, canvas, area)
            }
        }
    }

    fn documents(&self, session: &Session) -> Vec<Document> {
        let Some(session) = &session.revealed() else { return Vec::new() };
        match self.plotted(session) {
            Plotted::Ridges(axis) => session.with_table("shapes", ridges::sheet(axis, session)),
            Plotted::Measure(measure) => DiceInView::of(session).documents(measure, session),
        }
    }
}
