//! The Recurrence view: the row for n − 1 dice above the row for n, and the window between them.

mod rows;
mod written;

use std::{ops::RangeInclusive, time::Duration};

use ratatui::layout::Rect;

use self::written::Addition;
use super::{Control, Controls, FRAME, View, hide_choice, on};
use crate::{
    dice::DiceGroup,
    distribution::Distribution,
    explorer::{
        canvas::{Canvas, Target, span},
        jobs::{Job, tasks::Count},
        keymap::Action,
        layout::TakeFromEdge,
        overlays::digits::NamedNumber,
        save::Document,
        session::{Revealed, Session},
        theme::PLAIN,
        widgets::plot::{self, Plot},
    },
    figure::bins::Extent,
    language::t,
    report::chart::{self, Panel, Sheet},
};

/// How long the window takes to cross a row, unless that would be too slow or too fast to follow.
const CROSSING: Duration = Duration::from_secs(10);
const SLOWEST: Duration = Duration::from_millis(700);

/// The most sums in a row that is played from end to end.
const SHORT_ROW: usize = 100;

#[derive(Default)]
pub struct RecurrenceView;

impl Controls for RecurrenceView {
    fn controls(&self, session: &Session) -> Vec<Control<Self>> {
        let slide = on(Action::Play, "key-slide", "hint-slide", Self::slide).listed(session);
        row_before(session).map(|_| slide).into_iter().chain([hide_choice(session)]).collect()
    }
}

impl RecurrenceView {
    fn slide(&mut self, session: &mut Session) {
        session.point_at(*sums_to_play(session).start());
        session.set_playing(true);
    }
}

/// The sums that playing passes over: all of a short row, and the bulk of a long one.
fn sums_to_play(session: &Session) -> RangeInclusive<i64> {
    match session.revealed() {
        Some(exact) if session.sum_count() > SHORT_ROW => Extent::of(exact.shown, []).wanted,
        _ => session.sum_range(),
    }
}

/// The count of the same dice with one fewer.
fn row_before(session: &Session) -> Option<Count> {
    Some(Count(session.pool().peel()?.0))
}

/// The previous row, and the die that is added to it.
fn step(session: &Session) -> Option<(&Distribution, &DiceGroup)> {
    let previous = session.result(&row_before(session)?)?.as_ref().ok()?;
    Some((previous, session.pool().peel()?.1))
}

impl View for RecurrenceView {
    fn jobs(&self, session: &Revealed) -> Vec<Job> {
        // The pin, the dice on screen and those being counted may already fill the memory budget.
        let crowded = session.is_counting() && session.pin.is_some();
        Vec::from_iter(row_before(session).filter(|_| !crowded).map(Job::new))
    }

    fn tick(&mut self, session: &mut Session) {
        session.move_cursor(1);
        session.set_playing(session.sum() < *sums_to_play(session).end());
    }

    fn pace(&self, session: &Session) -> Duration {
        let sums =
            session.revealed().map_or(1, |exact| exact.shown.sums_in(sums_to_play(session)).len());
        CROSSING.div_f64(sums.max(1) as f64).clamp(FRAME, SLOWEST)
    }

    fn numbers(&self, session: &Revealed) -> Vec<NamedNumber> {
        step(session).map_or_else(Vec::new, |(previous, group)| {
            Addition::new(session, previous, group).numbers()
        })
    }

    fn documents(&self, session: &Session) -> Vec<Document> {
        let Some(session) = &session.revealed() else { return Vec::new() };
        let Some((previous, group)) = step(session) else { return session.documents() };
        let panels =
            rows::figures(session, previous, group, chart::room(None, 2)).map(|mut row| {
                Panel::headed(
                    std::mem::replace(&mut row.y.title, t!(session.wording(), "chance")),
                    row,
                )
            });
        let title = Addition::new(session, previous, group).in_a_line();
        session.with_table("rows", Sheet::of_panels(title, panels.into()))
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let Some(session) = &session.revealed() else { return };
        let wording = canvas.wording;
        let Some((previous, group)) = step(session) else {
            let (headline, advice) = match row_before(session).map(|row| session.result(&row)) {
                None => (t!(wording, "no-recurrence"), t!(wording, "no-recurrence-advice")),
                Some(Some(Err(refused))) => (refused.in_words(wording), String::new()),
                _ => (t!(wording, "counting"), String::new()),
            };
            return canvas.explain(area, &headline, &advice);
        };
        Addition::new(session, previous, group).draw(session, canvas, &mut area);

        let mut top = area.take_top(usize::from(area.height) / 2);
        let (title, link) = (top.take_top(1), area.take_top(1));
        let [mut upper, lower] = rows::figures(session, previous, group, Plot::bare(area).room());
        if area.height < 6 {
            upper.x.ticks.clear();
        }
        plot::title(&upper, canvas, title);
        Plot::bare(top).draw(&upper, canvas);
        Plot::bare(area).clickable(Target::Sum).draw(&lower, canvas);

        // The lower title shares the link's row, on whichever side the link leaves free.
        let linked = rows::draw_link(&upper, session.sum(), canvas, link).unwrap_or(0..=0);
        let [left, right] =
            [*linked.start(), usize::from(link.width).saturating_sub(linked.end() + 1)];
        let names = [lower.y.title, format!("f({},s)", session.pool().dice())];
        if let Some(name) =
            names.into_iter().find(|name| wording.width(name) + 2 <= left.max(right))
        {
            match wording.width(&name) + 2 <= left {
                true => canvas.line(link, &[span(name, PLAIN)]),
                false => _ = canvas.right(link, &[span(name, PLAIN)]),
            }
        }
    }
}
