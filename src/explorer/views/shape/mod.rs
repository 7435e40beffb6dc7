//! The Shape view: the histogram beside the table, seen through lenses.

mod chart;
mod editor;
mod frame;
mod notes;

use ratatui::layout::Rect;

use self::{editor::Editor, frame::Frozen};
use super::{Act, Keys, View, after, on};
use crate::{
    distribution::{
        bins::Extent,
        decimal,
        lenses::{Axis, Mode},
    },
    explorer::{
        canvas::Canvas,
        cut::Cut,
        jobs::Job,
        keys::{Binding, Key::*},
        session::Session,
        widgets::{
            histogram::GUTTER,
            table::{Column, Table, chance_width},
        },
    },
    language::t,
    lesson::ViewId,
    report::number,
};

#[derive(Default)]
pub struct ShapeView {
    /// Some while the axis is fixed.
    frozen: Option<Frozen>,
    editor: Option<Editor>,
}

impl Keys for ShapeView {
    fn table(&self, _: &Session) -> Vec<Binding<Act<Self>>> {
        let mut table = if self.editor.is_some() { editor::keys() } else { Vec::new() };
        table.extend([
            on::<Self>(&[Char('m')], "key-mode", "hint-mode", |_, session| {
                session.lenses.mode = after(&Mode::ALL, session.lenses.mode)
            }),
            on(&[Char('a')], "key-axis", "hint-axis", |_, session| {
                session.lenses.axis = after(&Axis::ALL, session.lenses.axis)
            }),
            on(&[Char('g')], "key-log", "hint-log", |_, session| session.lenses.log ^= true),
            on(&[Char('b')], "key-bell", "hint-bell", |_, session| session.lenses.bell ^= true),
            on(&[Char('p')], "key-pin", "hint-pin", |_, session| {
                session.pin = session.pin.is_none().then(|| session.shown.clone())
            }),
            on(&[Char('e')], "key-edit", "hint-edit", |view, session| {
                view.editor = view.editor.is_none().then(|| Editor::open(session)).flatten()
            }),
        ]);
        table
    }
}

impl View for ShapeView {
    fn id(&self) -> ViewId {
        ViewId::Shape
    }

    fn sync(&mut self, session: &mut Session) {
        let kept = self.frozen.take().filter(|frozen| frozen.holds(&session.shown));
        if session.lenses.axis == Axis::Fixed {
            self.frozen = kept.or_else(|| Some(Frozen::around(session)));
        }
        if self.editor.as_ref().is_some_and(|editor| !editor.edits(session)) {
            self.editor = Editor::open(session);
        }
    }

    fn pick(&mut self, face: usize) {
        self.editor.iter_mut().for_each(|editor| editor.choose(face));
    }

    fn jobs(&self, session: &Session) -> Vec<Job> {
        Vec::from_iter(notes::comparison(session).map(Job::new))
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        notes::draw(session.lenses, session, canvas, &mut area);
        let width = usize::from(area.width);
        match &self.editor {
            Some(editor) => {
                let panel = canvas.side_panel(&mut area, (width / 3).clamp(width.min(24), 48));
                editor.draw(canvas, panel);
            }
            None => self.counts(session, width).draw(canvas, &mut area),
        }
        let title = area.take_top(usize::from(area.height > 4));
        chart::draw(session.lenses, self.frozen.as_ref(), session, canvas, title, area);
    }
}

impl ShapeView {
    fn counts<'a>(&self, session: &'a Session, width: usize) -> Table<'a> {
        let (shown, wording) = (&session.shown, session.wording);
        let digits = decimal::digits(&shown.ways_to(shown.likeliest()));
        let ways = Column::new(t!(wording, "ways"), digits.min(7), 2, move |index, room| {
            number::count(&shown.row().ways(index), room, wording)
        });
        let chance = |id, mode: Mode, rank| {
            let rank = if mode == session.lenses.mode { 1 } else { rank };
            Column::new(t!(wording, id), chance_width(session), rank, move |index, _| {
                let sum = shown.row().sum(index);
                shown.probability(mode.question(sum..=sum).sums()).percent(number::PLACES)
            })
        };
        let columns = vec![
            ways.growing_to(digits.min(if width < 180 { 23 } else { 40 })),
            chance("chance", Mode::Exactly, 3),
            chance("at-least", Mode::AtLeast, 4),
            chance("at-most", Mode::AtMost, 5),
        ];
        // The width of a table of small sums, ways and chances.
        let least = wording.width(&(t!(wording, "sum") + &t!(wording, "ways"))) + 13;
        let all = Extent::of(shown, session.pin.as_deref()).all;
        let (share, sums) = (width * 2 / 5, (all.end() - all.start()) as usize + 1);
        // The histogram keeps most of the room, and all of it on a narrow screen. A few sums get
        // wide bars before the table gets its last columns.
        let beside = |bar: usize| {
            width.checked_sub(sums.checked_mul(bar)? + GUTTER + 3).filter(|&room| room >= least)
        };
        let beside_wide_bars = beside(3).or(beside(2));
        match session.lenses.axis {
            _ if width < 50 => Table::new(session, columns, 0),
            Axis::Fitted | Axis::Full => {
                Table::new(session, columns, beside_wide_bars.unwrap_or(share).min(share))
            }
            // These axes must stand still as n changes.
            _ => Table::new(session, columns, if width < 100 { least } else { share * 3 / 4 })
                .filling_its_room(),
        }
    }
}
