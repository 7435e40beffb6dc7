//! Paints a figure: its axes around its bars, and the strip under them.

use super::{
    bars,
    drawing::{Anchor, Drawing, Path, Pen, Rect, Type},
    lines,
    look::has_lines,
    outline::skyline,
    palette::{AXIS, DARK_ACCENT, GREY, GRIDLINE, HALF_STEP, LABEL, LEVEL, NOTE, SMALL},
    plot_area::{PlotArea, Slot},
};
use crate::{
    figure::{Figure, Residual, Scale, Side},
    language::{Wording, t},
};

/// The width that the labels of the vertical axis usually take.
pub const LEFT: f64 = 50.0;
pub const STRIP: f64 = 84.0;
/// The room across the title of an axis.
pub const TITLE: f64 = 26.0;
pub const TICKS: f64 = 28.0;
/// Above the plot, for the label of the tallest bar.
const HEADROOM: f64 = 20.0;
/// How far a label may reach past the right of the plot.
const OVERHANG: f64 = 20.0;
/// A narrower plot would have room for only some of the σ marks.
const LEAST_WITH_SIGMAS: f64 = 300.0;
pub const TICK_GAP: usize = 46;
/// The labels of closer ticks would touch.
const LEAST_TICK_GAP: usize = 22;

/// Which of a figure's trimmings it has. Panels leave out what the sheet or a neighbour says.
#[derive(Clone, Copy)]
pub struct Trim {
    pub x_title: bool,
    pub y_title: bool,
    pub strip: bool,
}

/// Paints `figure` into `area`, and tells where its plot is.
pub fn paint(
    figure: &Figure,
    mut area: Rect,
    trim: Trim,
    wording: Wording,
    drawing: &mut Drawing,
) -> PlotArea {
    let residual = figure.residual.as_ref().filter(|_| trim.strip && area.height > 3.0 * STRIP);
    let strip = residual.map(|residual| (residual, area.take_bottom(STRIP)));
    let x_title = area.take_bottom(if trim.x_title { TITLE } else { 0.0 });
    if trim.y_title {
        y_title(&figure.y_title, area.take_left(TITLE), drawing);
    }
    area.take_bottom(TICKS);
    area.take_top(if area.height > 200.0 { HEADROOM } else { HEADROOM * 0.7 });

    let scale = scale(figure, area.height as usize);
    let labels = scale.ticks.iter().map(|(_, label)| NOTE.width(label)).fold(0.0, f64::max);
    area.take_left((labels + 8.0).max(LEFT));
    let frame = PlotArea::new(figure, area, scale);

    // From the foot up, a label is left out if it would touch the one before.
    let mut taken = Taken::default();
    for (y, label) in frame.ticks() {
        drawing.line((area.left, y), (area.right(), y), GRIDLINE);
        if taken.claim(y, 0.8 * NOTE.size) {
            drawing.text((area.left - 8.0, y), label, NOTE.anchored(Anchor::End));
        }
    }
    // The label of the top tick is level with those of the half-steps and of σ.
    let mut taken = Taken(vec![(area.left - 8.0 - labels / 2.0, labels)]);
    label_half_steps(figure, &frame, &mut taken, drawing);
    if area.width >= LEAST_WITH_SIGMAS {
        sigmas(figure, &frame, &mut taken, drawing);
    }
    if has_lines(figure) {
        lines::paint(figure, &frame, drawing);
    } else {
        bars::paint(figure, &frame, drawing);
    }
    for step in figure.half_steps.iter().filter(|step| frame.shows(step.place)) {
        let x = frame.x(step.place);
        drawing.line((x, area.bottom()), (x, area.top), HALF_STEP);
    }
    if let Some((height, name)) = &figure.level {
        let y = frame.y(*height);
        drawing.line((area.left, y), (area.right(), y), LEVEL);
        drawing.text((area.left + 6.0, y - 11.0), name, LABEL);
    }
    baseline(figure, &frame, drawing);

    if trim.x_title {
        let room = area.width + TITLE;
        let style = LABEL.anchored(Anchor::Middle).shrunk(&figure.x_title, room, 9.0);
        drawing.text((area.across(0.5), x_title.up(0.5)), &style.cut(&figure.x_title, room), style);
    }
    if let Some((residual, room)) = strip {
        let room = Rect { left: area.left, width: area.width, ..room };
        self::strip(figure, residual, &frame, room, wording, drawing);
    }
    frame
}

/// Writes the title of the vertical axis up `area`.
pub fn y_title(title: &str, area: Rect, drawing: &mut Drawing) {
    let style = Type { turned: true, ..LABEL.anchored(Anchor::Middle) };
    let style = style.shrunk(title, area.height, 9.0);
    drawing.text((area.left + 8.0, area.up(0.5)), &style.cut(title, area.height), style);
}

/// A scale whose last tick is above everything.
fn scale(figure: &Figure, length: usize) -> Scale {
    let mut scale = figure.scale(length, (length / 4).clamp(LEAST_TICK_GAP, TICK_GAP));
    let tallest = figure.heights().map(|height| scale.place(height)).fold(0.0, f64::max);
    if scale.ticks.last().is_none_or(|(units, _)| tallest > *units as f64 + 0.01) {
        scale.ticks.push(scale.beyond.clone());
    }
    scale
}

/// A label stands outside the range if there is room, so that close ones don't meet.
fn label_half_steps(figure: &Figure, frame: &PlotArea, taken: &mut Taken, drawing: &mut Drawing) {
    let style = Type { colour: HALF_STEP.colour, ..LABEL.anchored(Anchor::Middle) };
    let shown = figure.half_steps.iter().filter(|step| frame.shows(step.place));
    for step in shown.filter(|step| !step.label.is_empty()) {
        let (x, width) = (frame.x(step.place), style.width(&step.label));
        let aside = width / 2.0 + 2.0;
        let outwards = if step.side == Side::Low { -aside } else { aside };
        let inside = frame.area.left + width / 2.0..=frame.area.right() - width / 2.0;
        let mut centres = [x + outwards, x, x - outwards].into_iter();
        if let Some(centre) = centres.find(|x| inside.contains(x) && taken.claim(*x, width)) {
            drawing.text((centre, frame.area.top - 8.0), &step.label, style);
        }
    }
}

fn sigmas(figure: &Figure, frame: &PlotArea, taken: &mut Taken, drawing: &mut Drawing) {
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
        if (area.left - LEFT + width / 2.0..area.right() + OVERHANG - width / 2.0).contains(&x)
            && taken.claim(x, width)
        {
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
    drawing.text(
        (area.left, area.take_bottom(22.0).up(0.5)),
        &SMALL.cut(&caption, area.width),
        SMALL,
    );
    let (zero, reach, gaps) = (area.up(0.5), area.height / 2.0, frame.has_gaps(figure));
    let bars = figure.series[0].bars.iter().zip(&residual.heights).map(|(bar, height)| {
        let sides = frame.sides(bar, Slot::ALONE, gaps);
        let top = zero - reach * height.max(0.0);
        Rect::new(sides.start, top, sides.end - sides.start, reach * height.abs())
    });
    drawing.fill(skyline(bars), GREY);
    drawing.line((area.left, zero), (area.right(), zero), Pen::solid(GREY, 0.8));
    for (sign, share) in [("+", 0.75), ("−", 0.25)] {
        drawing.text((area.left - 8.0, area.up(share)), sign, NOTE.anchored(Anchor::End));
    }
}
