//! The Shape view: the histogram beside the table, seen through lenses.

mod editor;
mod keys;
mod legend;

use ratatui::layout::Rect;

use self::editor::Editor;
use super::View;
use crate::{
    explorer::{
        canvas::{Canvas, Spans, Target, span},
        jobs::Job,
        layout::TakeFromEdge,
        session::{Revealed, Session},
        theme::{MUTED, PLAIN},
        widgets::{
            plot::{self, Plot},
            table::{self, TableColumn, chance_width},
        },
    },
    figure::{Figure, lenses::Mode},
    language::t,
    lesson::{Setup, ViewId},
    number,
};

#[derive(Default)]
pub struct ShapeView {
    editor: Option<Editor>,
}

impl View for ShapeView {
    fn id(&self) -> ViewId {
        ViewId::Shape
    }

    fn jobs(&self, session: &Revealed) -> Vec<Job> {
        Vec::from_iter(legend::comparison(session).map(Job::new))
    }

    fn sync(&mut self, session: &mut Session) {
        session.fix_axis();
        if self.editor.as_ref().is_some_and(|editor| !editor.edits(session)) {
            self.editor = Editor::open(session);
        }
    }

    fn open_page(&mut self, _: &Setup) {
        self.editor = None;
    }

    fn pick(&mut self, face: usize, _: &mut Session) {
        self.editor.iter_mut().for_each(|editor| editor.choose(face));
    }

    fn legend(&self, session: &Revealed, canvas: &Canvas) -> Vec<Spans> {
        legend::parts(session, canvas)
    }

    fn draw(&self, session: &Revealed, canvas: &mut Canvas, mut area: Rect) {
        // The editor stands above the table, so that the counts stay beside their chances.
        let (whole, editor_rows) =
            (area, if self.editor.is_some() { area.height * 9 / 20 } else { 0 });
        area.take_top(editor_rows.into());
        table::draw(session, columns(session), canvas, &mut area);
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
        let plot = Plot::with_scale(area).clickable(Target::Sum);
        let figure = session.figure(plot.room());
        draw_title(&figure, session.lenses().mode, canvas, title);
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
    let fits = canvas.width(&line(&figure.y_title)) <= area.width.into();
    canvas.line(area, &line(if fits { &figure.y_title } else { &short_title }));
}

fn columns<'a>(session: &'a Revealed) -> Vec<TableColumn<'a>> {
    let (shown, wording) = (session.shown, session.wording());
    let (least, most) = number::widths(&shown.ways_to(shown.likeliest()));
    let ways = TableColumn::new(t!(wording, "ways"), least, |sum, room| {
        number::count(&shown.ways_to(sum), room)
    });
    let chances =
        [("chance", Mode::Exactly), ("at-least", Mode::AtLeast), ("at-most", Mode::AtMost)];
    let chances = chances.map(|(id, mode)| {
        // Just short of certain is one column wider than any percentage.
        let width =
            chance_width(session).max(if mode == Mode::Exactly { 0 } else { ">99.99%".len() });
        let column = TableColumn::new(t!(wording, id), width, move |sum, _| {
            shown.probability(mode.question(sum..=sum).sums()).percent(number::PLACES)
        });
        if mode == session.lenses().mode { column } else { column.optional() }
    });
    [ways.growing_to(most)].into_iter().chain(chances).collect()
}
