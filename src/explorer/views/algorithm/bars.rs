//! A program's numbers as bars, against the right ones. A mistake shows in their shape.

use std::collections::BTreeMap;

use ratatui::layout::Rect;

use crate::{
    explorer::{
        canvas::{Canvas, Target, span},
        layout::TakeFromEdge,
        session::Revealed,
        theme::MUTED,
        widgets::plot::{self, Plot},
    },
    figure::{Figure, Room, Ruler, Series, bins::Extent},
    language::{Wording, t},
    trace::{Machine, Method, Step, Value},
};

/// The chance that a program gives each sum. It may be any float at all.
pub type ProgramChances = BTreeMap<i64, f64>;

fn is_drawable(chance: &&f64) -> bool {
    (0.0..f64::INFINITY).contains(*chance)
}

pub fn series(name: String, ruler: &Ruler, chances: &ProgramChances) -> Series {
    let mean = |sums| {
        let total: f64 = chances.range(sums).map(|(_, chance)| chance).filter(is_drawable).sum();
        total / ruler.bins.size as f64
    };
    Series::new(ruler, mean).named(name)
}

/// The axes for `chances`, with a note of those that can't be drawn.
pub fn axes(ruler: &Ruler, chances: &ProgramChances, wording: Wording) -> Figure {
    let mut figure = Figure::over(ruler, wording);
    let undrawn = chances.len() - chances.values().filter(is_drawable).count();
    if undrawn > 0 {
        figure.notes.insert(0, t!(wording, "bars-undrawn", count = undrawn));
    }
    figure
}

/// The row that is being filled, over the total that it should have; at the end, the answer.
pub fn of_run(machine: &Machine, session: &Revealed, room: Room) -> Figure {
    let (program, dice, wording) = (machine.program, machine.dice, session.wording());
    let filling = matches!(machine.last, Step::NextDie(_) | Step::Clear(_) | Step::Add { .. });
    let row = if filling || program.method.keeps_every_row() { machine.new_row() } else { 0 };
    let total = match program.method {
        Method::Probabilities => 1.0,
        _ => (program.sides as f64).powi(dice as i32),
    };
    let (name, found, sums): (_, ProgramChances, _) = if machine.is_done() {
        let entries = (dice as i64..).zip(machine.answer.iter().map(Value::to_f64));
        ("answer".into(), entries.collect(), dice as i64..=(dice + machine.answer.len() - 1) as i64)
    } else {
        let cells = (0..).zip(&machine.rows[row]).filter_map(|(sum, it)| Some((sum, it.as_ref()?)));
        let new = cells.filter(|(_, cell)| cell.dice == dice);
        let found = new.map(|(sum, cell)| (sum, cell.value.to_f64() / total)).collect();
        (t!(wording, "bars-row", count = dice), found, 0..=(program.dice * program.sides) as i64)
    };
    let right = |sum: usize| machine.true_chance(dice, sum).to_f64();
    let ruler = Ruler::over(&Extent { all: sums.clone(), wanted: sums, step: 1 }, None, room);
    let mut figure = axes(&ruler, &found, wording);
    // The axis is that of the finished row, so that the bars grow into it.
    figure.y.holds.push(right(dice * (program.sides + 1) / 2));
    if let Some(sum) = super::cells::lit_sum(machine, session) {
        figure.point_at(sum as i64, sum);
    }
    let behind = program.mistake.map(|_| {
        let right = (dice..=dice * program.sides).map(|sum| (sum as i64, right(sum))).collect();
        series(t!(wording, "entry-right"), &ruler, &right)
    });
    figure.add_bars(series(name, &ruler, &found), behind, wording);
    figure
}

/// Draws a figure under a line that names its series.
pub fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    plot: fn(Rect) -> Plot,
    figure: impl FnOnce(Room) -> Figure,
) {
    let names = area.take_top(usize::from(area.height >= 6));
    let plot = plot(area).clickable(Target::Sum);
    let figure = figure(plot.room());
    plot.draw(&figure, canvas);
    let notes = figure.notes.iter().map(|note| vec![span(note, MUTED)]);
    canvas.asides.extend(notes);
    plot::draw_legend(canvas, names);
}
