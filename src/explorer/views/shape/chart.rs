//! The histogram of the Shape view, with its lenses applied and named.

use ratatui::layout::Rect;

use super::frame::{Frame, Frozen};
use crate::{
    distribution::{
        Distribution, decimal,
        lenses::{Axis, Lenses, Mode},
    },
    explorer::{
        canvas::{Canvas, span},
        cut::Cut,
        session::Session,
        theme::{MUTED, PLAIN, STRONG},
        widgets::{
            histogram::{GUTTER, Histogram},
            labels::Labels,
            ruler::Ruler,
        },
    },
    language::{Wording, t, text},
    report::axis::Unit,
};

pub fn draw(
    lenses: Lenses,
    frozen: Option<&Frozen>,
    session: &Session,
    canvas: &mut Canvas,
    title: Rect,
    mut area: Rect,
) {
    let (shown, mode) = (&session.shown, lenses.mode);
    let exponent = decimal::digits(shown.total()).to_string().len();
    let gutter = if lenses.log { GUTTER.max(exponent + 5) } else { GUTTER };
    let frame =
        Frame::new(lenses.axis, frozen, session, usize::from(area.width).saturating_sub(gutter));
    let ruler = frame.ruler(shown);
    let is_density = frame.axis == Axis::Standardised && mode == Mode::Exactly;
    // A density is a bar's chance over its width in σ.
    let lift = |of: &Distribution, ruler: &Ruler| match &of.summary().bell {
        Some(bell) if is_density => (bell.sd / ruler.bins.span() as f64).log10(),
        _ => 0.0,
    };

    let mut histogram = Histogram::of(shown, mode, &ruler, gutter);
    histogram.log = lenses.log;
    histogram.follow(session);
    if mode != Mode::Exactly {
        histogram.bars.iter_mut().for_each(|bar| bar.shaded = bar.shaded.ceil());
    }
    if is_density {
        let lift = lift(shown, &ruler);
        histogram.bars.iter_mut().for_each(|bar| bar.height += lift);
        (histogram.unit, histogram.reach) = (Unit::Plain, 0.45f64.log10());
    }
    if let Some(frozen) = frozen.filter(|_| mode == Mode::Exactly) {
        histogram.reach = (frozen.density + (ruler.bins.span() as f64).log10()).min(0.0);
    }
    if lenses.log {
        histogram.reach = f64::NEG_INFINITY;
    }
    if let Some((ticks, label)) = frame.labels(&ruler) {
        (histogram.ticks, histogram.cursor) = (ticks, Some((session.sum(), label)));
    }
    if let Some(pin) = session.pin.as_ref() {
        let ruler = frame.ruler(pin);
        histogram.outline = Histogram::by_column(&ruler, |slot| {
            mode.bar(pin, slot.sums.clone()) + lift(pin, &ruler)
        });
    }
    if let Some(bell) = shown.summary().bell.as_ref().filter(|_| lenses.bell) {
        let (mean, span) = (bell.sum_at(0.0), ruler.bins.span() as f64);
        let height = |column| {
            mode.curve(bell, bell.z(mean, ruler.offset(mean, column)), span) + lift(shown, &ruler)
        };
        histogram.curve = (0..ruler.columns).map(height).collect();

        let mut row =
            area.take_bottom(usize::from(area.height > 8 && frame.axis != Axis::Standardised));
        row.take_left(gutter);
        let mut marks = Labels::new(row);
        for (z, mark) in [(-1.0, "−1σ"), (1.0, "+1σ"), (-2.0, "−2σ"), (2.0, "+2σ")] {
            marks.write(
                canvas,
                ruler.place(mean.into(), (z - bell.z(mean, 0.0)) * bell.sd),
                mark,
                canvas.theme.curve,
            );
        }
    }

    let (name, lenses) = (
        heading(mode, is_density, &ruler, canvas.wording),
        named(Lenses { axis: frame.axis, ..lenses }, &ruler, canvas.wording),
    );
    if lenses.is_empty() || text::width(&name) + 3 + text::width(&lenses) <= title.width.into() {
        canvas.line(
            title,
            &[
                span(name, STRONG),
                span(if lenses.is_empty() { "" } else { " · " }, MUTED),
                span(lenses, PLAIN),
            ],
        );
    } else {
        canvas.line(title, &[span(name, STRONG)]);
        if area.height > 6 {
            canvas.paragraph(&mut area, &lenses, PLAIN);
        }
    }
    area.take_top(usize::from(area.height > 20));
    histogram.draw(canvas, area);
}

fn heading(mode: Mode, is_density: bool, ruler: &Ruler, wording: Wording) -> String {
    match mode {
        Mode::Exactly if is_density => t!(wording, "title-density"),
        Mode::Exactly if ruler.bins.size > 1 => t!(wording, "title-binned"),
        Mode::Exactly => t!(wording, "title-exactly"),
        Mode::AtLeast => t!(wording, "title-at-least"),
        Mode::AtMost => t!(wording, "title-at-most"),
    }
}

/// Everything about the picture that a reader would not assume.
fn named(lenses: Lenses, ruler: &Ruler, wording: Wording) -> String {
    let axis = match lenses.axis {
        Axis::Fitted => None,
        Axis::Full => Some("axis-full"),
        Axis::Fixed => Some("axis-fixed"),
        Axis::Standardised => Some("axis-standardised"),
        Axis::Average => Some("axis-average"),
    };
    let lenses =
        [axis, lenses.log.then_some("log-scale")].into_iter().flatten().map(|id| t!(wording, id));
    lenses.chain(ruler.notes(wording)).collect::<Vec<_>>().join(&wording.plain(" · "))
}
