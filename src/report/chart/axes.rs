//! Paints a figure: its axes around its bars, and the strip under them.

use super::{
    bars::{self, PlotArea, skyline},
    drawing::{Anchor, Drawing, Path, Pen, Rect, Type},
    palette::{AXIS, DARK_ACCENT, GREY, GRIDLINE, LABEL, LEVEL, NOTE, SMALL},
};
use crate::{
    figure::{Figure, Residual, Scale},
    language::{Wording, t},
};

/// The width that the vertical axis usually takes, with its title.
pub const LEFT: f64 = 76.0;
pub const STRIP: f64 = 84.0;
pub const TITLE: f64 = 26.0;
const TICKS: f64 = 28.0;
/// Above the plot, for the label of the tallest bar.
const HEADROOM: f64 = 20.0;
const TICK_GAP: usize = 46;

/// Which of a figure's trimmings it has. Panels leave out what a neighbour already says.
#[derive(Clone, Copy)]
pub struct Trim {
    pub x_title: bool,
    pub y_title: bool,
    pub strip: bool,
}

/// Paints `figure` into `area`, and tells whether its series are layered.
pub fn paint(
    figure: &Figure,
    mut area: Rect,
    trim: Trim,
    wording: Wording,
    drawing: &mut Drawing,
) -> bool {
    let residual = figure.residual.as_ref().filter(|_| trim.strip && area.height > 3.0 * STRIP);
    let strip = residual.map(|residual| (residual, area.take_bottom(STRIP)));
    let x_title = area.take_bottom(if trim.x_title { TITLE } else { 0.0 });
    area.take_bottom(TICKS);
    area.take_top(if area.height > 200.0 { HEADROOM } else { HEADROOM * 0.7 });

    let scale = scale(figure, area.height as usize);
    let labels = scale.ticks.iter().map(|(_, label)| NOTE.width(label)).fold(0.0, f64::max);
    let y_title = area.take_left((labels + TITLE + 8.0).max(LEFT));
    let frame = PlotArea::new(figure, area, scale);

    for (y, label) in frame.ticks() {
        drawing.line((area.left, y), (area.right(), y), GRIDLINE);
        drawing.text((area.left - 8.0, y), label, NOTE.anchored(Anchor::End));
    }
    sigmas(figure, &frame, drawing);
    bars::paint(figure, &frame, drawing);
    if let Some((height, name)) = &figure.level {
        let y = frame.y(*height);
        drawing.line((area.left, y), (area.right(), y), LEVEL);
        drawing.text((area.left + 6.0, y - 11.0), name, LABEL);
    }
    baseline(figure, &frame, drawing);

    let centred = LABEL.anchored(Anchor::Middle);
    if trim.x_title {
        drawing.text((area.across(0.5), x_title.up(0.5)), &figure.x_title, centred);
    }
    if trim.y_title {
        let room = area.height + TICKS + HEADROOM;
        let style = Type { turned: true, ..centred }.shrunk(&figure.y_title, room, 9.0);
        drawing.text((y_title.left + 8.0, area.up(0.5)), &style.cut(&figure.y_title, room), style);
    }
    if let Some((residual, room)) = strip {
        let room = Rect { left: area.left, width: area.width, ..room };
        self::strip(figure, residual, &frame, room, wording, drawing);
    }
    frame.is_layered(figure)
}

/// A scale whose last tick is above everything.
fn scale(figure: &Figure, length: usize) -> Scale {
    let mut scale = figure.scale(length, TICK_GAP.min(length / 4));
    let tallest = figure.heights().map(|height| scale.place(height)).fold(0.0, f64::max);
    if scale.ticks.last().is_none_or(|(units, _)| tallest > *units as f64 + 0.01) {
        scale.ticks.push(scale.beyond.clone());
    }
    scale
}

fn sigmas(figure: &Figure, frame: &PlotArea, drawing: &mut Drawing) {
    // The label of the top tick is level with these.
    let mut taken = Taken(vec![(frame.area.left - LEFT / 2.0, LEFT - 16.0)]);
    for mark in figure.sigmas.iter().filter(|mark| frame.shows(mark.place)) {
        let x = frame.x(mark.place);
        if taken.claim(x, SMALL.width(&mark.label)) {
            let pen = Pen { colour: GREY, width: 0.8, dashes: &[2.0, 4.0] };
            drawing.line((x, frame.area.bottom()), (x, frame.area.top), pen);
            drawing.text((x, frame.area.top - 8.0), &mark.label, SMALL.anchored(Anchor::Middle));
        }
    }
}

/// The horizontal axis, its ticks, and an arrow at each end past which the sums go on.
fn baseline(figure: &Figure, frame: &PlotArea, drawing: &mut Drawing) {
    let (area, y) = (frame.area, frame.area.bottom());
    drawing.line((area.left, y), (area.right(), y), AXIS);
    let ends = [(area.left, -1.0), (area.right(), 1.0)].into_iter().zip(figure.continues);
    for ((x, outwards), _) in ends.filter(|(_, continues)| *continues) {
        let (base, tip) = (x - outwards * 2.0, x + outwards * 5.0);
        drawing.fill(Path::through([(base, y - 3.5), (tip, y), (base, y + 3.5)]), AXIS.colour);
    }

    let cursor = figure.cursor.iter().map(|(sum, label)| {
        (figure.ruler.place((*sum).into(), 0.0), label, Type { colour: DARK_ACCENT, ..LABEL })
    });
    let ticks = figure.ticks.iter().map(|mark| (mark.place, &mark.label, LABEL));
    let mut taken = Taken::default();
    for (place, label, style) in cursor.chain(ticks).filter(|(place, ..)| frame.shows(*place)) {
        let (x, width) = (frame.x(place), style.width(label));
        if x + width / 2.0 < drawing.width && taken.claim(x, width) {
            drawing.line((x, y), (x, y + 4.0), AXIS);
            drawing.text((x, y + 16.0), label, style.anchored(Anchor::Middle));
        }
    }
}

/// The stretches of a line that labels already have.
#[derive(Default)]
struct Taken(Vec<(f64, f64)>);

impl Taken {
    fn claim(&mut self, centre: f64, width: f64) -> bool {
        let is_free =
            self.0.iter().all(|(x, other)| (x - centre).abs() > (width + other) / 2.0 + 3.0);
        self.0.extend(is_free.then_some((centre, width)));
        is_free
    }
}

fn strip(
    figure: &Figure,
    residual: &Residual,
    frame: &PlotArea,
    mut area: Rect,
    wording: Wording,
    drawing: &mut Drawing,
) {
    let caption = t!(wording, "residual", largest = residual.largest);
    drawing.text((area.left, area.take_bottom(22.0).up(0.5)), &caption, SMALL);
    let (zero, reach, gaps) = (area.up(0.5), area.height / 2.0, frame.has_gaps(figure));
    let bars = figure.series[0].bars.iter().zip(&residual.heights).map(|(bar, height)| {
        let sides = frame.sides(bar, (0, 1), gaps);
        let top = zero - reach * height.max(0.0);
        Rect::new(sides.start, top, sides.end - sides.start, reach * height.abs())
    });
    drawing.fill(skyline(bars), GREY);
    drawing.line((area.left, zero), (area.right(), zero), Pen::solid(GREY, 0.8));
    for (sign, share) in [("+", 0.75), ("−", 0.25)] {
        drawing.text((area.left - 8.0, area.up(share)), sign, NOTE.anchored(Anchor::End));
    }
}
