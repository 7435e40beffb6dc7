//! Paints a running average inside its funnel, with its axes and its legend.

use super::{
    axes::{self, LEFT, TICK_GAP, TICKS, TITLE},
    drawing::{Anchor, Colour, Drawing, PagePoint, Path, Pen, Rect},
    legend,
    palette::{AXIS, BAR, DARK_ACCENT, GREY, GRIDLINE, LABEL, NOTE},
};
use crate::{
    figure::funnel::PlotPoint,
    report::running::{FunnelLabels, RunningChart},
};

const PATH: Pen = Pen::solid(BAR, 2.0);
const EXACT: Pen = Pen { colour: DARK_ACCENT, width: 1.6, dashes: &[7.0, 4.0] };
const EDGE: Pen = Pen::solid(GREY, 0.8);
const FUNNEL: Colour = GREY.faded(0.18);
/// The radius of the dot on the latest roll.
const DOT: f64 = 3.5;
/// Beside a label, and at the right of the plot for half of the last one.
const SPACE: f64 = 8.0;
const OVERHANG: f64 = 16.0;

pub fn paint(chart: &RunningChart, mut area: Rect, drawing: &mut Drawing) {
    let labels = &chart.labels;
    let legend = area.take_bottom(legend::LINE);
    let x_title = area.take_bottom(TITLE);
    area.take_bottom(TICKS);
    area.take_top(SPACE);
    axes::y_title(&labels.y_title, area.take_left(TITLE), drawing);

    let length = area.height as usize;
    let funnel = chart.picture.funnel(length, TICK_GAP.min(length / 8).max(1));
    let widest = funnel.y_ticks.iter().map(|tick| NOTE.width(&tick.label)).fold(0.0, f64::max);
    area.take_left((widest + SPACE).max(LEFT));
    area.width = (area.width - OVERHANG).max(0.0);
    let y = |up: f64| area.bottom() - up.clamp(0.0, area.height);
    let on_page = |point: &PlotPoint| -> PagePoint { (area.across(point.across), y(point.up)) };

    for tick in &funnel.y_ticks {
        drawing.line((area.left, y(tick.place)), (area.right(), y(tick.place)), GRIDLINE);
        drawing.text((area.left - SPACE, y(tick.place)), &tick.label, NOTE.anchored(Anchor::End));
    }
    let centred = LABEL.anchored(Anchor::Middle);
    for tick in &funnel.x_ticks {
        let x = area.across(tick.place);
        drawing.line((x, area.top), (x, area.bottom()), GRIDLINE);
        drawing.text((x, area.bottom() + 2.0 * SPACE), &tick.label, centred);
    }
    drawing.line((area.left, area.bottom()), (area.right(), area.bottom()), AXIS);
    drawing.text((area.across(0.5), x_title.up(0.5)), &labels.x_title, centred);

    if let Some(exact) = &funnel.exact {
        let [lower, upper] = &exact.edges;
        drawing.fill(Path::through(lower.iter().chain(upper.iter().rev()).map(on_page)), FUNNEL);
        for edge in &exact.edges {
            let in_plot = edge.iter().filter(|point| (0.0..=area.height).contains(&point.up));
            drawing.stroke(Path::through(in_plot.map(on_page)), EDGE);
        }
        drawing.line((area.left, y(exact.up)), (area.right(), y(exact.up)), EXACT);
    }
    drawing.stroke(Path::through(funnel.path.iter().map(on_page)), PATH);
    if let Some(latest) = funnel.path.last() {
        drawing.fill(Path::disc(on_page(latest), DOT), BAR);
    }
    paint_legend(labels, legend, drawing);
}

fn paint_legend(labels: &FunnelLabels, mut line: Rect, drawing: &mut Drawing) {
    // Writes a label after the room for its sample, and gives that room.
    let mut entry = |label: &str, drawing: &mut Drawing| {
        let sample = line.take_left(legend::SAMPLE).inset(0.0, SPACE / 2.0);
        line.take_left(SPACE);
        drawing.text((line.left, line.up(0.5)), &LABEL.cut(label, line.width), LABEL);
        line.take_left(LABEL.width(label) + legend::BETWEEN);
        sample
    };
    let across = |room: Rect| Path::through([room.left, room.right()].map(|x| (x, room.up(0.5))));
    let sample = entry(&labels.path, drawing);
    drawing.stroke(across(sample), PATH);
    if let Some(exact) = &labels.exact {
        let sample = entry(exact, drawing);
        drawing.stroke(across(sample), EXACT);
        let sample = Path::rectangle(entry(&labels.edges, drawing));
        drawing.fill(sample.clone(), FUNNEL);
        drawing.stroke(sample, EDGE);
    }
}
