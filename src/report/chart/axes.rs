//! Paints a figure: its axes around its layers, their titles, and the strip under them.

use super::{
    drawing::{Anchor, Drawing, Path, Pen, Rect, Type},
    layers::Frame,
    palette::{self, AXIS, DARK_ACCENT, GREY, GRIDLINE, LABEL, NOTE, SMALL},
};
use crate::figure::{Figure, Mark, Shape, Side, Unit, XAxis};

/// The width that the labels of the vertical axis usually take.
pub const LEFT: f64 = 50.0;
pub const STRIP: f64 = 84.0;
/// The room across the title of an axis.
pub const TITLE: f64 = 26.0;
/// The smallest type of such a title.
const LEAST_TITLE: f64 = 9.0;
const TICKS: f64 = 28.0;
/// Above the plot, for the label of the tallest bar.
const HEADROOM: f64 = 20.0;
/// How far a label may reach past the right of the plot.
const OVERHANG: f64 = 20.0;
/// A narrower plot would have room for only some of the σ marks.
const LEAST_WITH_LANDMARKS: f64 = 300.0;
const TICK_GAP: f64 = 46.0;
/// The labels of closer ticks would touch.
const LEAST_TICK_GAP: f64 = 28.0;

/// Paints `figure` into `area` with no titles, and tells where its plot is.
pub fn paint(figure: &Figure, mut area: Rect, drawing: &mut Drawing) -> Rect {
    area.take_bottom(TICKS);
    area.take_top(if area.height > 200.0 { HEADROOM } else { HEADROOM * 0.7 });

    let scale = figure.scale(area.height, (area.height / 4.0).clamp(LEAST_TICK_GAP, TICK_GAP));
    let labels = scale.ticks.iter().map(|tick| NOTE.width(&tick.label)).fold(0.0, f64::max);
    area.take_left((labels + 8.0).max(LEFT));
    let frame = Frame { area, columns: figure.x.room.columns as f64, scale };

    // From the foot up, a label is left out if it would touch the one before.
    let mut taken = Taken::default();
    for Mark { place, label } in &frame.scale.ticks {
        let y = area.bottom() - place;
        drawing.line((area.left, y), (area.right(), y), GRIDLINE);
        if taken.claim(y, 0.8 * NOTE.size) {
            drawing.text((area.left - 8.0, y), label, NOTE.anchored(Anchor::End));
        }
    }
    // The label of the top tick is level with those of the rules and the landmarks.
    let mut taken = Taken(vec![(area.left - 8.0 - labels / 2.0, labels)]);
    label_rules(figure, &frame, &mut taken, drawing);
    if area.width >= LEAST_WITH_LANDMARKS {
        landmarks(&figure.x, &frame, &mut taken, drawing);
    }
    figure.layers.iter().for_each(|layer| frame.paint(layer, drawing));
    baseline(&figure.x, &frame, drawing);
    area
}

/// Writes the title of `axis` under its `plot`.
pub fn x_title(axis: &XAxis, plot: Rect, drawing: &mut Drawing) {
    let middle = plot.across(axis.span() as f64 / 2.0 / axis.room.columns as f64);
    let (at, style) =
        ((middle, plot.bottom() + TICKS + TITLE / 2.0), LABEL.anchored(Anchor::Middle));
    drawing.fit_text(at, &axis.title, style, plot.width + TITLE, LEAST_TITLE);
}

/// Writes the title of the vertical axis up `area`.
pub fn y_title(title: &str, area: Rect, drawing: &mut Drawing) {
    let style = Type { turned: true, ..LABEL.anchored(Anchor::Middle) };
    drawing.fit_text((area.left + 8.0, area.up(0.5)), title, style, area.height, LEAST_TITLE);
}

/// A label stands on its own side of its rule if there is room, so that close ones don't meet.
fn label_rules(figure: &Figure, frame: &Frame, taken: &mut Taken, drawing: &mut Drawing) {
    for layer in &figure.layers {
        let Shape::Rule { place, label, side } = &layer.shape else { continue };
        let style =
            Type { colour: palette::ink(layer.tone).line, ..LABEL.anchored(Anchor::Middle) };
        let (x, width) = (frame.x(*place), style.width(label));
        let aside = (width / 2.0 + 2.0) * if *side == Side::Left { -1.0 } else { 1.0 };
        let inside = frame.area.left + width / 2.0..=frame.area.right() - width / 2.0;
        let mut centres = [x + aside, x, x - aside].into_iter();
        if let Some(centre) = centres.find(|x| inside.contains(x) && taken.claim(*x, width)) {
            drawing.text((centre, frame.area.top - 8.0), label, style);
        }
    }
}

fn landmarks(axis: &XAxis, frame: &Frame, taken: &mut Taken, drawing: &mut Drawing) {
    for mark in axis.landmarks.iter().filter(|mark| frame.shows(mark.place)) {
        let x = frame.x(mark.place);
        if taken.claim(x, SMALL.width(&mark.label)) {
            let pen = Pen { colour: GREY, width: 0.8, dashes: &[2.0, 4.0] };
            drawing.line((x, frame.area.bottom()), (x, frame.area.top), pen);
            drawing.text((x, frame.area.top - 8.0), &mark.label, SMALL.anchored(Anchor::Middle));
        }
    }
}

/// The horizontal axis, its ticks, and an arrow at each end past which the sums go on.
fn baseline(axis: &XAxis, frame: &Frame, drawing: &mut Drawing) {
    let area = Rect { width: frame.x(axis.span() as f64) - frame.area.left, ..frame.area };
    let y = area.bottom();
    drawing.line((area.left, y), (area.right(), y), AXIS);
    let ends = [(area.left, -1.0), (area.right(), 1.0)].into_iter().zip(axis.continues);
    for ((x, outwards), _) in ends.filter(|(_, continues)| *continues) {
        let (base, tip) = (x - outwards * 2.0, x + outwards * 5.0);
        drawing.fill(Path::through([(base, y - 3.5), (tip, y), (base, y + 3.5)]), AXIS.colour);
    }

    let lit = Type { colour: DARK_ACCENT, ..LABEL };
    let cursor = axis.cursor.iter().map(|mark| (mark.place, &mark.label, lit));
    let ticks = axis.ticks.iter().map(|mark| (mark.place, &mark.label, LABEL));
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

pub fn paint_strip(strip: &Figure, mut area: Rect, drawing: &mut Drawing) {
    let caption = area.take_bottom(22.0);
    drawing.text((area.left, caption.up(0.5)), &SMALL.cut(&strip.y.title, area.width), SMALL);
    let scale = strip.scale(area.height, TICK_GAP);
    let frame = Frame { area, columns: strip.x.room.columns as f64, scale };
    strip.layers.iter().for_each(|layer| frame.paint(layer, drawing));
    drawing.line((area.left, frame.y(0.0)), (area.right(), frame.y(0.0)), Pen::solid(GREY, 0.8));
    if let Unit::Signed { signs, .. } = strip.y.unit {
        for (sign, share) in signs.into_iter().zip([0.75, 0.25]) {
            drawing.text((area.left - 8.0, area.up(share)), sign, NOTE.anchored(Anchor::End));
        }
    }
}
