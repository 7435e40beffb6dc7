//! The Shape view: the histogram beside the table, seen through lenses.

mod columns;
mod editor;
mod keys;
mod legend;

use ratatui::layout::Rect;

use self::editor::Editor;
use super::View;
use crate::{
    explorer::{
        canvas::{Canvas, Target, span},
        jobs::Job,
        layout::TakeFromEdge,
        session::{Revealed, Session, Viewpoint},
        theme::{MUTED, PLAIN},
        widgets::{
            plot::{self, Plot},
            table,
        },
    },
    figure::{Figure, lenses::Mode},
    language::t,
    lesson::Setup,
    question::Question,
};

#[derive(Default)]
pub struct ShapeView {
    editor: Option<Editor>,
}

impl View for ShapeView {
    fn jobs(&self, session: &Revealed) -> Vec<Job> {
        Vec::from_iter(legend::comparison(session).map(Job::new))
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

    fn viewpoint(&self, session: &Session) -> Viewpoint {
        session.viewpoint_of_lenses()
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let Some(session) = &session.revealed() else { return };
        legend::add_asides(session, canvas);
        // The editor stands above the table, so that the counts stay beside their chances.
        let (whole, editor_rows) =
            (area, if self.editor.is_some() { area.height * 9 / 20 } else { 0 });
        area.take_top(editor_rows.into());
        let rolls = session.rolls_in_play();
        let has_caption = session.question().is_some_and(Question::is_conditional);
        let mut caption = area.take_top(has_caption.into());
        let moments = columns::moments(session, &rolls);
        let mut under = area.take_bottom(moments.len());
        table::draw_from(
            self.viewpoint(session),
            session,
            columns::columns(session, &rolls),
            canvas,
            &mut area,
        );
        if let Some(condition) = &rolls.condition {
            caption.take_left(usize::from(area.width) + 2);
            let words = [span(t!(canvas.wording, "table-given", condition = condition), PLAIN)];
            caption.take_left(usize::from(caption.width).saturating_sub(canvas.width(&words)));
            canvas.line(caption, &words);
        }
        under.take_left(usize::from(area.width) + 2);
        for moment in moments {
            canvas.right(under.take_top(1), &[span(moment, PLAIN)]);
        }
        let mut beside = whole;
        area = beside.take_left(area.width.into());
        if let Some(editor) = &self.editor {
            let panel = if beside.is_empty() { &mut area } else { &mut beside };
            editor.draw(
                canvas,
                panel.take_top(editor_rows.into()).part(2, 0, usize::MAX, usize::MAX),
            );
        }

        let title = area.take_top(usize::from(area.height > 4));
        // An axis that is not of sums must say what it is.
        let x_title = area.take_bottom(usize::from(session.lenses.qq && area.height > 6));
        let plot = Plot::with_scale(area).clickable(Target::Sum);
        let mut figure = session.figure(&legend::names(session), plot.room());
        // The bars keep their height, to show what the condition cuts away.
        figure
            .notes
            .extend(rolls.condition.as_ref().map(|_| t!(canvas.wording, "bars-before-condition")));
        let mode = if session.lenses.qq { Mode::Exactly } else { session.lenses.mode };
        draw_title(&figure, mode, canvas, title);
        canvas.centred(x_title, &[span(&figure.x.title, MUTED)]);
        plot.draw(&figure, canvas);
    }
}

/// Where the notes crowd the title out, bars that are cumulative must still say so.
fn draw_title(figure: &Figure, mode: Mode, canvas: &mut Canvas, area: Rect) {
    let short_title = match mode {
        Mode::Exactly => return plot::title(figure, canvas, area),
        Mode::AtLeast => t!(canvas.wording, "at-least"),
        Mode::AtMost => t!(canvas.wording, "at-most"),
    };
    let line =
        |title: &str| [span(title, PLAIN), span(format!("  {}", figure.notes.join(" · ")), MUTED)];
    let fits = canvas.width(&line(&figure.y.title)) <= area.width.into();
    canvas.line(area, &line(if fits { &figure.y.title } else { &short_title }));
}
