//! The table beside the Trend view's chart: a row for each bar.

use ratatui::layout::Rect;

use super::{DiceInView, item, present};
use crate::{
    explorer::{
        canvas::Canvas,
        layout::centred_window,
        session::Session,
        widgets::table::{Rows, TableColumn, draw_rows},
    },
    figure::grid::Shade,
    language::{t, text},
    named::Named,
    question::{
        Question,
        sweep::{Measure, Point},
    },
    report::sweep::Trend,
};

/// The columns that fractions always get. One that is too long for the room is left out: the
/// percentage beside it says more at a glance.
const FRACTION: usize = 11;

pub fn draw(
    trend: &Trend,
    in_view: &DiceInView,
    session: &Session,
    canvas: &mut Canvas,
    area: &mut Rect,
) {
    let (wording, ns) = (canvas.wording, &in_view.ns);
    let index = |n: u64| ns.partition_point(|&other| other < n);
    let column = |title: String, least: usize, cell: &dyn Fn(&Point) -> Option<String>| {
        let cells = ns.iter().map(|&n| match in_view.result(n, session) {
            None => wording.plain("…"),
            Some(result) => result.as_ref().ok().and_then(cell).unwrap_or(wording.plain("–")),
        });
        let cells: Vec<String> = cells.collect();
        let widest = cells.iter().map(|cell| text::width(cell)).max().unwrap_or(0);
        let fitting = move |n: i64, room| {
            Some(cells[index(n as u64)].clone()).filter(|cell| text::width(cell) <= room)
        };
        TableColumn::new(title, least.min(widest), move |n, room| {
            fitting(n, room).unwrap_or_default()
        })
        .growing_to(widest)
    };
    let measured =
        |trend: &Trend| column(trend.name(), usize::MAX, &|point| Some(trend.value(point)?.1));

    let digits = in_view.last.to_string().len();
    let mut columns = vec![
        TableColumn::new(t!(wording, "sweep-n"), digits, |n, _| n.to_string()),
        measured(trend),
    ];
    match (trend.measure, in_view.sweep.question()) {
        (Measure::Chance, Some(Question::Central(_))) => {
            let ends = |point: &Point| point.interval().map(|it| format!("{}..{}", it.from, it.to));
            columns.push(column(t!(wording, "interval"), usize::MAX, &ends).optional());
        }
        (Measure::Chance, Some(_)) if in_view.stride == 1 => {
            let fraction = |point: &Point| point.answer()?.fraction();
            columns.push(column(t!(wording, "fraction"), FRACTION, &fraction));
        }
        _ => {
            let others = Measure::ALL
                .iter()
                .filter(|&&measure| measure != Measure::Chance)
                .map(|&measure| Trend { measure, ..trend.clone() });
            let others = others.filter(|other| other.shown() != trend.shown());
            columns.extend(others.map(|other| measured(&other).optional()));
        }
    }
    let around = |rows| {
        let window = centred_window(ns.len(), rows, index(present(session)));
        ns[window].iter().map(|&n| n as i64).collect()
    };
    let (cursor, shade) = (present(session) as i64, &|_| Shade::Plain);
    let ends = ns[0] as i64..=ns[ns.len() - 1] as i64;
    let rows = Rows { count: ns.len(), ends, cursor, around: &around, shade, on_click: item };
    draw_rows(rows, columns, canvas, area);
}
