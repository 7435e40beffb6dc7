//! The Shape view: the histogram beside the table, seen through lenses.

mod editor;
mod legend;

use ratatui::layout::Rect;

use self::editor::Editor;
use super::{Act, Keys, View, after, on};
use crate::{
    explorer::{
        canvas::{Canvas, Spans, Target},
        jobs::Job,
        keys::{self, Binding, Key::*, Rank},
        layout::TakeFromEdge,
        session::{Revealed, Session},
        widgets::{
            plot::{self, Plot},
            table::{self, TableColumn, chance_width},
        },
    },
    figure::lenses::{Axis, Mode},
    language::t,
    lesson::{Setup, ViewId},
    named::Named,
    number,
};

#[derive(Default)]
pub struct ShapeView {
    editor: Option<Editor>,
}

impl Keys for ShapeView {
    fn table(&self, _: &Session) -> Vec<Binding<Act<Self>>> {
        let often = [
            on::<Self>(&[Char('b')], "key-bell", "hint-bell", |_, session| {
                session.change_lenses(|lenses| lenses.bell ^= true)
            }),
            on(&[Char('p')], "key-pin", "hint-pin", |_, session| session.toggle_pin()),
        ];
        let less_often = [
            on::<Self>(&[Char('m')], "key-mode", "hint-mode", |_, session| {
                session.change_lenses(|lenses| lenses.mode = after(Mode::ALL, lenses.mode))
            }),
            on(&[Char('a')], "key-axis", "hint-axis", |_, session| {
                session.change_lenses(|lenses| lenses.axis = after(Axis::ALL, lenses.axis))
            }),
            on(&[Char('g')], "key-log", "hint-log", |_, session| {
                session.change_lenses(|lenses| lenses.log ^= true)
            }),
            on(&[Char('e')], "key-edit", "hint-edit", |view, session| {
                view.editor = view.editor.is_none().then(|| Editor::open(session)).flatten()
            }),
        ];
        let mut table = if self.editor.is_some() {
            keys::group("group-editor", editor::keys())
        } else {
            Vec::new()
        };
        table.extend(often.map(|binding| binding.rank(Rank::Next)));
        table.extend(less_often.map(|binding| binding.rank(Rank::Rare)));
        table
    }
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
        plot::title(&figure, canvas, title);
        plot.draw(&figure, canvas);
    }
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
