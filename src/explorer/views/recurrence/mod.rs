//! The Recurrence view: how one more die makes the new shape from the old, as copies or as a window.

mod play;
#[cfg(test)]
mod tests;
mod written;

use ratatui::layout::Rect;

use self::play::{Sliding, Stacking};
use super::{Control, View, choice, hide_choice, on, undo_choice};
use crate::{
    distribution::Distribution,
    explorer::{
        canvas::{Canvas, Target},
        jobs::{Job, tasks::Count},
        keys::Key,
        layout::TakeFromEdge,
        overlays::digits::NamedNumber,
        save::Document,
        session::{Revealed, Session},
        theme::PLAIN,
        widgets::plot::{self, Plot},
    },
    figure::convolution::{OneMoreDie, Picture, copies::Stage},
    language::t,
    lesson::{RecurrenceSettings, Setup},
    report::{
        NAME_IN_A_TITLE,
        chart::{self, Sheet},
        short_name,
    },
};

/// From so many rows, the window's addition is written in two lines and not one.
const LEAST_FOR_TWO_LINES: u16 = 16;

#[derive(Default)]
pub struct RecurrenceView {
    settings: RecurrenceSettings,
    stacking: Option<Stacking>,
    sliding: Option<Sliding>,
}

/// The count of the same dice with one fewer.
fn row_before(session: &Session) -> Option<Count> {
    Some(Count(session.pool().peel()?.0))
}

impl RecurrenceView {
    /// A stack that was stopped half made goes on from there.
    fn play(&mut self, session: &mut Session) {
        match self.settings.picture {
            Picture::Copies => _ = self.stacking.get_or_insert_with(|| Stacking::new(session)),
            Picture::Window => self.sliding = Sliding::new(session),
        }
        session.is_playing = true;
    }

    /// None until the row before has been counted.
    fn step<'a>(&self, session: &'a Session) -> Option<OneMoreDie<'a>> {
        let before: &Distribution = session.result(&row_before(session)?)?.as_ref().ok()?;
        let (group, after) = (session.pool().peel()?.1, session.revealed()?.shown);
        let step = OneMoreDie::new(before, group, after, session.wording());
        Some(step.at(session.sum(), self.settings.chances))
    }
}

impl View for RecurrenceView {
    fn controls(&self, session: &Session) -> Vec<Control> {
        let Some(_) = row_before(session) else { return vec![hide_choice(session)] };
        let now = self.settings;
        let entry = |id, group, settings: RecurrenceSettings| {
            choice(t!(session.wording(), id), move |view: &mut Self, _| view.settings = settings)
                .under(group)
                .alternative(settings == now)
        };
        let (help, hint) = match now.picture {
            Picture::Copies => ("key-stack", "hint-stack"),
            Picture::Window => ("key-slide", "hint-slide"),
        };
        let picture =
            |id, picture| entry(id, "group-picture", RecurrenceSettings { picture, ..now });
        let numbers =
            |id, chances| entry(id, "group-numbers", RecurrenceSettings { chances, ..now });
        let mut controls = vec![
            picture("choice-copies", Picture::Copies),
            picture("choice-window", Picture::Window),
        ];
        if session.pool().has_outcomes() {
            controls.extend([numbers("choice-ways", false), numbers("choice-chances", true)]);
        }
        controls.extend([
            on(Key::Char(' '), help, hint, Self::play).listed(session),
            hide_choice(session),
        ]);
        controls
    }

    fn jobs(&self, session: &Revealed) -> Vec<Job> {
        // The pin, the dice on screen and those being counted may already fill the memory budget.
        let crowded = session.is_counting() && session.pin.is_some();
        Vec::from_iter(row_before(session).filter(|_| !crowded).map(Job::new))
    }

    fn back(&self, _: &Session) -> Option<Control> {
        if self.stacking.is_some() {
            return Some(undo_choice(|view: &mut Self| view.stacking = None));
        }
        let is_chosen = self.settings != RecurrenceSettings::default();
        is_chosen.then(|| undo_choice(|view: &mut Self| *view = Self::default()))
    }

    fn open_page(&mut self, setup: &Setup, _: &mut Session) {
        *self = Self { settings: setup.recurrence, ..Self::default() };
    }

    fn sync(&mut self, session: &mut Session) {
        if !session.is_playing {
            let has_copies = self.settings.picture == Picture::Copies && !session.is_counting();
            self.stacking.take_if(|stacking| !has_copies || !stacking.is_about(session));
            self.sliding = None;
        }
    }

    fn tick(&mut self, session: &mut Session) {
        let layout = self.step(session).map(|step| (step.copies().len(), step.extent()));
        let goes_on = match (&mut self.stacking, &mut self.sliding, layout) {
            (_, Some(sliding), _) => sliding.tick(session),
            _ if session.is_counting() => true,
            (Some(stacking), _, Some((copies, extent))) => stacking.tick(copies, extent, session),
            // The row before is still being counted, unless it was refused.
            _ => row_before(session).is_some_and(|row| session.result(&row).is_none()),
        };
        session.is_playing = goes_on;
        self.stacking.take_if(|_| !goes_on);
    }

    fn numbers(&self, session: &Revealed) -> Vec<NamedNumber> {
        let step = self.step(session).filter(|_| session.pool().has_outcomes());
        step.map_or_else(Vec::new, |step| written::numbers(&step))
    }

    fn documents(&self, session: &Session) -> Vec<Document> {
        let Some(session) = &session.revealed() else { return Vec::new() };
        let Some(step) = self.step(session) else { return session.documents() };
        let figure = step.on_paper(self.settings.picture, chart::room(None, 1));
        let (kind, title) = match self.settings.picture {
            Picture::Copies => {
                let dice = short_name(session.pool(), NAME_IN_A_TITLE, step.wording);
                (
                    "copies",
                    t!(step.wording, "copies-title", dice = dice, before = step.name(step.before)),
                )
            }
            Picture::Window => ("rows", written::in_a_line(&step)),
        };
        session.with_table(kind, Sheet::of(title, figure))
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let wording = canvas.wording;
        let Some(step) = self.step(session) else {
            let (headline, advice) = match row_before(session).map(|row| session.result(&row)) {
                None => (t!(wording, "no-recurrence"), t!(wording, "no-recurrence-advice")),
                Some(Some(Err(refused))) => (refused.in_words(wording), String::new()),
                _ => (t!(wording, "counting"), String::new()),
            };
            return canvas.explain(area, &headline, &advice);
        };
        if self.settings.picture == Picture::Copies {
            canvas.aside(step.recipe(), PLAIN);
        } else {
            canvas.aside(t!(wording, "window-recipe"), PLAIN);
            let lines = 1 + usize::from(area.height >= LEAST_FOR_TWO_LINES);
            written::draw(&step, canvas, area.take_bottom(lines));
        }
        if !self.settings.chances {
            written::draw_triangle(session.pool(), session.sum(), canvas, &mut area);
        }
        let plot = Plot::bare(area).clickable(Target::Sum);
        let (room, rows) = (plot.room(), plot.rows());
        let figure = match self.settings.picture {
            Picture::Copies => {
                let stage = self.stacking.as_ref().map_or(Stage::Stacked, |it| it.stage(session));
                step.copies_figure(&stage, room, rows)
            }
            Picture::Window => {
                let lag = self.sliding.as_ref().map_or(0.0, Sliding::lag);
                step.window_figure(lag, room, rows)
            }
        };
        plot.draw(&figure, canvas);
        plot::notes_in_legend(&figure, canvas);
    }
}
