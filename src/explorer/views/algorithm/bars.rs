//! A program's numbers as bars, against the right ones. A mistake shows in their shape.

use std::collections::BTreeMap;

use ratatui::layout::Rect;

use crate::{
    explorer::{
        canvas::{Canvas, Target, span},
        layout::TakeFromEdge,
        session::Revealed,
        theme::MUTED,
        widgets::{
            answers::draw_line,
            plot::{self, Plot},
        },
    },
    figure::{Figure, Room, Ruler, Series, bins::Extent},
    language::{Wording, t},
    trace::{Method, Step, Stepper, Value},
};

/// The chance that a program gives each sum. It may be any float at all.
pub type ProgramChances = BTreeMap<i64, f64>;

fn is_drawable(chance: &&f64) -> bool {
    (0.0..f64::INFINITY).contains(*chance)
}

fn series(name: String, ruler: &Ruler, chances: &ProgramChances) -> Series {
    Series::new(name, ruler, |sums| {
        let total: f64 = chances.range(sums).map(|(_, chance)| chance).filter(is_drawable).sum();
        (total / ruler.bins.size as f64).log10()
    })
}

pub fn figure(name: String, ruler: Ruler, chances: &ProgramChances, wording: Wording) -> Figure {
    let subject = series(name, &ruler, chances);
    let mut figure = Figure::new(ruler, subject, wording);
    let undrawn = chances.len() - chances.values().filter(is_drawable).count();
    if undrawn > 0 {
        figure.notes.insert(0, t!(wording, "bars-undrawn", count = undrawn));
    }
    figure
}

/// The row that is being filled, over the total that it should have; at the end, the answer.
pub fn of_run(stepper: &Stepper, session: &Revealed, room: Room) -> Figure {
    let (machine, wording) = (stepper.machine(), session.wording());
    let (program, dice, done) = (machine.program, machine.dice, stepper.is_done());
    let filling = matches!(machine.last, Step::NextDie(_) | Step::Clear(_) | Step::Add { .. });
    let row = if filling || program.method == Method::FullTable { machine.new_row() } else { 0 };
    let total = match program.method {
        Method::Probabilities => 1.0,
        _ => (program.sides as f64).powi(dice as i32),
    };
    let (name, found, sums): (_, ProgramChances, _) = if done {
        let entries = (dice as i64..).zip(machine.answer.iter().map(Value::to_f64));
        ("ans".into(), entries.collect(), dice as i64..=(dice + machine.answer.len() - 1) as i64)
    } else {
        let cells = (0..).zip(&machine.rows[row]).filter_map(|(sum, cell)| {
            cell.as_ref()
                .filter(|cell| cell.dice == dice)
                .map(|cell| (sum, cell.value.to_f64() / total))
        });
        (
            t!(wording, "bars-row", count = dice),
            cells.collect(),
            0..=(program.dice * program.sides) as i64,
        )
    };
    let right = |sum: usize| machine.true_chance(dice, sum).to_f64();
    let ruler = Ruler::over(&Extent { all: sums.clone(), wanted: sums, step: 1 }, None, room);
    let mut figure = figure(name, ruler, &found, wording);
    if program.mistake.is_some() {
        let right = (dice..=dice * program.sides).map(|sum| (sum as i64, right(sum))).collect();
        figure.series.push(series(t!(wording, "entry-right"), &figure.ruler, &right).behind());
    }
    // The axis is that of the finished row, so that the bars grow into it.
    figure.also_holds.push(right(dice * (program.sides + 1) / 2).log10());
    if let Some(sum) = super::cells::lit_sum(stepper, session) {
        figure.point_at(sum as i64);
    }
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
    let named = figure
        .series
        .iter()
        .map(|series| vec![plot::swatch(series.role, canvas), span(&series.name, MUTED)]);
    let mut parts =
        named.chain(figure.notes.iter().map(|note| vec![span(note, MUTED)])).collect::<Vec<_>>();
    let first = parts.remove(0);
    draw_line(canvas, names, first, parts);
    plot.draw(&figure, canvas);
}
