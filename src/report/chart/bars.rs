//! Paints the inside of a figure: its bars, their labels and its curves.

use super::{
    drawing::{Anchor, Drawing, Path, Pen, Rect},
    look::{BarLook, BarPart, Grouping},
    outline::skyline,
    palette::{ACCENT, OVERLAP, SMALL, WHITE},
    plot_area::{PlotArea, Slot},
};
use crate::figure::{Figure, SeriesRole};

pub fn paint(figure: &Figure, frame: &PlotArea, drawing: &mut Drawing) {
    let (grouping, gaps) = (frame.grouping(figure), frame.has_gaps(figure));
    let layered = grouping == Grouping::Layered;
    let (looks, count) = (BarLook::all(figure, grouping), figure.series.len());
    let whole = |index: usize| {
        let slot = if layered { Slot::ALONE } else { Slot { index, count } };
        figure.series[index].bars.iter().map(move |bar| {
            let (sides, top) = (frame.sides(bar, slot, gaps), frame.y(bar.height));
            (bar, Rect::new(sides.start, top, sides.end - sides.start, frame.area.bottom() - top))
        })
    };

    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_key(|&index| figure.series[index].role == SeriesRole::Subject);
    for &index in &order {
        for part in [BarPart::Asked, BarPart::Rest, BarPart::RuledOut] {
            let parts = whole(index).map(|(bar, rect)| {
                let ruled_out_from = (1.0 - bar.excluded).max(bar.lit);
                let shares = match part {
                    BarPart::Asked => 0.0..bar.lit,
                    BarPart::Rest => bar.lit..ruled_out_from,
                    BarPart::RuledOut => ruled_out_from..1.0,
                };
                let (top, bottom) = (rect.up(shares.end), rect.up(shares.start));
                Rect::new(rect.left, top, rect.width, bottom - top)
            });
            looks[index].fill(drawing, &parts.collect::<Vec<_>>(), part);
        }
        looks[index].outline(drawing, skyline(whole(index).map(|(_, rect)| rect)));
    }
    if layered && figure.series[1].role == SeriesRole::Behind {
        let plain = whole(0).filter(|(bar, _)| bar.lit == 0.0 && bar.excluded == 0.0);
        let overlaps = plain.flat_map(|(_, a)| whole(1).filter_map(move |(_, b)| overlap(a, b)));
        drawing.fill(skyline(overlaps), OVERLAP);
    }
    if let Some((sum, _)) = figure.cursor.as_ref().filter(|_| !figure.series[0].is_shaded()) {
        let pointed = whole(0).filter(|(bar, _)| bar.sums.contains(sum));
        drawing.fill(skyline(pointed.map(|(_, rect)| rect)), ACCENT);
    }
    if frame.has_wide_bars(figure) && !gaps {
        // A hairline keeps bars that touch from running together.
        let sides = whole(0)
            .skip(1)
            .filter(|(_, rect)| rect.height > 0.0)
            .map(|(_, rect)| Path::through([(rect.left, rect.top), (rect.left, rect.bottom())]));
        drawing.stroke(sides.collect(), Pen::solid(WHITE, 0.8));
    }

    for (series, look) in figure.series.iter().zip(&looks) {
        if !series.curve.is_empty() {
            look.curve(drawing, frame.curve(series));
        }
    }
    // A curve would run through the labels.
    let is_clear = !layered && figure.series.iter().all(|series| series.curve.is_empty());
    let labelled = || (0..count).flat_map(whole).filter(|(bar, _)| !bar.label.is_empty());
    let room = |rect: Rect| if count == 1 && gaps { rect.width * 1.15 } else { rect.width };
    if is_clear && labelled().all(|(bar, rect)| SMALL.width(&bar.label) <= room(rect)) {
        for (bar, rect) in labelled() {
            let above = (rect.across(0.5), rect.top - 9.0);
            drawing.text(above, &bar.label, SMALL.anchored(Anchor::Middle));
        }
    }
}

fn overlap(a: Rect, b: Rect) -> Option<Rect> {
    let (left, top) = (a.left.max(b.left), a.top.max(b.top));
    let both = Rect::new(left, top, a.right().min(b.right()) - left, a.bottom() - top);
    (both.width > 0.01).then_some(both)
}
