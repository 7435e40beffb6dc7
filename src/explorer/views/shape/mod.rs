//! The Shape view: the histogram beside the table, seen through lenses.

mod columns;
mod editor;
mod keys;

use std::sync::Arc;

use ratatui::layout::Rect;

use self::editor::Editor;
use super::{Control, View};
use crate::{
    explorer::{
        canvas::{Canvas, Target, span},
        jobs::{Job, tasks::CompareDice},
        layout::TakeFromEdge,
        session::{Revealed, Session},
        theme::{MUTED, PLAIN},
        widgets::{
            answers::fact,
            plot::{self, Plot},
            table,
        },
    },
    figure::lenses::Mode,
    language::t,
    lesson::Setup,
    named::Named,
    number::{self, Readout},
    question::Question,
    report::{refusal, short_name},
};

#[derive(Default)]
pub struct ShapeView {
    editor: Option<Editor>,
}

impl View for ShapeView {
    fn controls(&self, session: &Session) -> Vec<Control> {
        self.lenses_and_editor(session)
    }

    fn jobs(&self, session: &Revealed) -> Vec<Job> {
        Vec::from_iter(comparison(session).map(Job::new))
    }

    fn sync(&mut self, session: &mut Session) {
        session.fix_axis();
        if self.editor.as_ref().is_some_and(|editor| !editor.edits(session)) {
            self.editor = Editor::open(session);
        }
    }

    fn open_page(&mut self, _: &Setup, _: &mut Session) {
        self.editor = None;
    }

    fn pick(&mut self, face: usize, _: &mut Session) {
        self.editor.iter_mut().for_each(|editor| editor.choose(face));
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let Some(session) = &session.revealed() else { return };
        add_asides(session, canvas);
        // The editor stands above the table, so that the counts stay beside their chances.
        let editor_rows = if self.editor.is_some() { usize::from(area.height) * 9 / 20 } else { 0 };
        let mut side = area;
        side.take_top(editor_rows);
        let chart_width = draw_table(session, canvas, side);
        let mut chart = area.take_left(chart_width);
        if let Some(editor) = &self.editor {
            let panel = if area.is_empty() { &mut chart } else { &mut area };
            editor.draw(canvas, panel.take_top(editor_rows).part(2, 0, usize::MAX, usize::MAX));
        }
        draw_chart(session, canvas, chart);
    }
}

/// Draws the table at the right of `area`, and tells how many columns it leaves.
fn draw_table(session: &Revealed, canvas: &mut Canvas, mut area: Rect) -> usize {
    let mut above = area.take_top(session.question().is_some_and(Question::is_conditional).into());
    let moments = columns::moments(session);
    let mut under = area.take_bottom(moments.len());
    table::draw(session, columns::columns(session), canvas, &mut area);
    let left = usize::from(area.width);
    if let Some(condition) = session.condition() {
        let words = t!(canvas.wording, "table-given", condition = condition);
        above.take_left(left + 2);
        canvas.text(above.take_right(canvas.wording.width(&words)), words, PLAIN);
    }
    under.take_left(left + 2);
    for moment in moments {
        canvas.right(under.take_top(1), &[span(moment, PLAIN)]);
    }
    left
}

fn draw_chart(session: &Revealed, canvas: &mut Canvas, mut area: Rect) {
    let (wording, lenses) = (canvas.wording, session.lenses);
    let title = area.take_top(usize::from(area.height > 4));
    // An axis that is not of sums must say what it is.
    let x_title = area.take_bottom(usize::from(lenses.qq && area.height > 6));
    let plot = Plot::with_scale(area).clickable(Target::Sum);
    let mut figure = session.figure(&names(session), plot.room());
    // The bars keep their height, to show what the condition cuts away.
    figure.notes.extend(session.condition().map(|_| t!(wording, "bars-before-condition")));
    // Where the notes crowd the title out, bars that are cumulative must still say so.
    if lenses.mode != Mode::Exactly
        && !lenses.qq
        && !plot::has_room_for_title(&figure, canvas, title)
    {
        figure.notes.insert(0, t!(wording, lenses.mode.name()));
    }
    plot::title(&figure, canvas, title);
    canvas.centred(x_title, &[span(&figure.x.title, MUTED)]);
    plot.draw(&figure, canvas);
}

fn comparison(session: &Revealed) -> Option<CompareDice> {
    let dice = [session.shown, session.pin?];
    Some(CompareDice {
        readouts: dice.map(|dice| session.readout(dice)),
        dice: dice.map(Arc::clone),
    })
}

/// What the legend calls the dice and the pin. Without a pin, the bars need no name.
fn names(session: &Revealed) -> Vec<String> {
    /// The columns that the odds and the rest of the legend take. The names share what is left.
    const TAKEN: usize = 66;
    let (Some(pin), wording) = (session.pin, session.wording()) else { return Vec::new() };
    let room = usize::from(session.screen.width).saturating_sub(TAKEN).max(12) / 2;
    let [shown, pin] = [session.shown, pin].map(|dice| short_name(dice.pool(), room, wording));
    vec![shown, t!(wording, "pinned", dice = pin)]
}

/// Adds the odds, and the gap from the normal curve, to the legend.
fn add_asides(session: &Revealed, canvas: &mut Canvas) {
    let wording = canvas.wording;
    if let Some(compare) = comparison(session) {
        let wins = match compare.readouts[0] {
            Readout::Sum => "odds-wins",
            Readout::Average(_) => "odds-average-wins",
        };
        match session.result(&compare) {
            None => canvas.aside(t!(wording, "comparing"), MUTED),
            Some(Err(halt)) => {
                let cause = refusal::cause(*halt, wording);
                canvas.aside(t!(wording, "cannot-compare", cause = cause), PLAIN);
            }
            Some(Ok(odds)) => {
                let facts = [wins, "odds-ties", "odds-loses"].into_iter().zip(odds);
                let facts = facts.map(|(id, chance)| fact(t!(wording, id), chance.clone()));
                canvas.asides.push(facts.collect::<Vec<_>>().join(&span("  ", PLAIN)));
            }
        }
    }
    if let Some(bell) = session.shown.summary().bell.as_ref().filter(|_| session.lenses.bell) {
        canvas.asides.push(fact(t!(wording, "largest-gap"), number::gap(bell)));
    }
}
