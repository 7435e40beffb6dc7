//! One bar of the new shape, from a window of the old. The die is flipped, so that each face
//! stands under the old sum that it completes. The products of those pairs add up to the new bar.

use std::ops::RangeInclusive;

use super::{Band, OneMoreDie, less_margin, peak, width};
use crate::{
    distribution::Distribution,
    figure::{
        Bar, Figure, Point, Room, Ruler, Shape, Tone,
        bins::{Bins, union},
    },
    language::t,
};

/// The shares of the rows for the old shape, the die and the products. The new shape has the rest.
const SHARES: [f64; 3] = [0.3, 0.12, 0.2];
/// From so many rows, the two shapes have numbers above them too.
const LEAST_WITH_NUMBERS: f64 = 12.0;
/// What is left free above the bars of a band that has no numbers.
const CLEARANCE: f64 = 0.25;

/// The bands of the old shape, the die, the products and the new shape, from the top down.
fn bands(rows: f64) -> [Band; 4] {
    let has_numbers = rows >= LEAST_WITH_NUMBERS;
    let above = f64::from(has_numbers);
    // The faces are written under the die, and the products have their numbers above them.
    let text_rows = 2.0 + 2.0 * above;
    let [old, die, products] = SHARES.map(|share| ((rows - text_rows) * share).round().max(1.0));
    let old = Band { foot: rows - above - old, height: old, has_numbers };
    let die = Band::bare(old.foot - die, die - CLEARANCE);
    let products = Band { foot: die.foot - 2.0 - products, height: products, has_numbers: true };
    let height = (products.foot - above.max(CLEARANCE)).max(0.0);
    [old, die, products, Band { foot: 0.0, height, has_numbers }]
}

impl OneMoreDie<'_> {
    /// The old sums from which some face makes `sum`.
    fn window(&self, sum: i64) -> RangeInclusive<i64> {
        sum - self.shifts().end()..=sum - self.shifts().start()
    }

    /// The picture, so many `rows` high. The die is still `lag` sums short of its place.
    pub fn window_figure(&self, lag: f64, room: Room, rows: f64) -> Figure {
        let (wording, [old, die, products, new]) = (self.wording, bands(rows));
        let captions = [
            (self.name(self.before), old, Tone::Subject),
            (t!(wording, "window-die"), die, Tone::Part(0)),
            (t!(wording, "window-products"), products, Tone::Lit),
            (self.name(self.after), new, Tone::Subject),
        ];
        let margin = captions.iter().map(|(caption, ..)| width(caption, wording)).max();
        let ruler = self.window_ruler(less_margin(room, margin.unwrap_or(0) + 1));
        let mut figure = self.axes(&ruler, room, rows);
        let (low, high) = self.extent().all.into_inner();
        let possible = ruler.place(low.into(), 0.0)..=ruler.place(high.into(), 0.0);
        figure.x.ticks.retain(|tick| possible.contains(&tick.place));
        figure.point_at(self.cursor, self.cursor);
        let is_cursor = |sum: i64| sum == self.cursor;
        if new.height < 0.5 {
            self.add_shape(&mut figure, self.after, &ruler, Band::bare(0.0, rows), is_cursor);
            return figure;
        }
        for (caption, band, tone) in captions {
            let end = Point { place: room.columns as f64, value: band.foot };
            figure.add(Shape::Cell(end, caption), tone, "");
        }

        // The one face, if the die has it, that makes the cursor's sum from an old one.
        let face = |from: i64| self.cursor - from..=self.cursor - from;
        let is_under_die = |from: i64| self.sources(0, &face(from)).next().is_some();
        self.add_shape(&mut figure, self.before, &ruler, old, is_under_die);
        self.add_die(&mut figure, &ruler, die, lag);

        // No product can be greater, so their scale stands still as the window slides.
        let greatest = peak(self.before) * self.heaviest();
        let product = |from: i64| self.chance(self.cursor, &face(from)) / greatest;
        let mut bars = self.bars(self.before, &ruler, product);
        bars.retain(|(from, _)| is_under_die(*from));
        figure.add(products.shape(&bars, |_| true), Tone::Lit, "");
        let amount = |from: i64| self.new_amount(self.ways(self.cursor, &face(from)));
        self.add_numbers(&mut figure, &bars, products, |_| true, amount);

        self.add_shape(&mut figure, self.after, &ruler, new, is_cursor);
        figure
    }

    /// The chance of the likeliest face.
    fn heaviest(&self) -> f64 {
        self.faces.iter().map(|faces| faces.chance).fold(0.0, f64::max)
    }

    /// The die from its highest face to its lowest, with the faces written under it.
    fn add_die(&self, figure: &mut Figure, ruler: &Ruler, band: Band, lag: f64) {
        let (heaviest, behind) = (self.heaviest(), lag / ruler.sums_per_column());
        let face = |(sums, place): (RangeInclusive<i64>, std::ops::Range<f64>)| {
            let shifts = self.cursor - sums.end()..=self.cursor - sums.start();
            let chance =
                self.sources(0, &shifts).map(|(faces, _)| faces.chance).reduce(f64::max)?;
            let place = (place.start - behind).max(0.0)..(place.end - behind).max(0.0);
            Some((*shifts.start(), Bar { place, foot: 0.0, top: chance / heaviest }))
        };
        let faces: Vec<(i64, Bar)> = ruler.slots().filter_map(face).collect();
        figure.add(band.shape(&faces, |_| true), Tone::Part(0), "");
        let label = |(shift, bar): &(i64, Bar)| (bar.crown().place, shift.to_string());
        let mut labels: Vec<_> = faces.iter().map(label).filter(|_| ruler.bins.size == 1).collect();
        // Where not all have room, the two ends still show that the die is flipped.
        if labels.len() > 1 && !labels.iter().all(|(_, face)| ruler.room.fits(face, ruler.pitch)) {
            labels.drain(1..labels.len() - 1);
            let apart = labels[1].0 - labels[0].0;
            labels.retain(|(_, face)| ruler.room.fits(face, apart));
        }
        for (place, face) in labels {
            figure.add(
                Shape::Label(Point { place, value: band.foot - 1.0 }, face),
                Tone::Part(0),
                "",
            );
        }
    }

    fn add_shape(
        &self,
        figure: &mut Figure,
        of: &Distribution,
        ruler: &Ruler,
        band: Band,
        is_lit: impl Fn(i64) -> bool,
    ) {
        let bars = self.shape(of, ruler);
        figure.add(band.shape(&bars, |_| true), Tone::Subject, "");
        figure.add(band.shape(&bars, &is_lit), Tone::Lit, "");
        let amount = |sum: i64| self.amount(of.ways_to(sum), of.total().clone());
        self.add_numbers(figure, &bars, band, is_lit, amount);
    }

    /// One axis for both shapes and for the die wherever it slides. There is a bar for each sum,
    /// unless the window itself would not fit.
    fn window_ruler(&self, room: Room) -> Ruler {
        let mut extent = self.extent();
        let reach = [self.after.lowest(), self.after.highest()].map(|sum| self.window(sum));
        extent.all = union(&extent.all, &union(&reach[0], &reach[1]));
        // The rare faces that the last copy of an endless die gathers need not be in view.
        let in_view = self.copies().into_iter().map(|shifts| match self.is_open(&shifts) {
            true => self.middle_of(&shifts)..=self.middle_of(&shifts),
            false => shifts,
        });
        let shifts = in_view.fold(0..=0, |all, shifts| union(&all, &shifts));
        let focus = self.cursor - shifts.end()..=self.cursor - shifts.start();

        let mut fit = Bins::fit(&extent, room.columns);
        let needed = ((focus.end() - focus.start()) / extent.step) as usize + 1;
        let number = self.new_amount(self.after.ways_to(self.after.likeliest()));
        let numbered = room.characters() / (number.len() + 1);
        // A close-up, if that gives the bars their numbers, or else a bar to each sum.
        let count = match fit.size {
            _ if 2 * needed <= numbered && numbered < fit.count as usize => Some(numbered),
            2.. if needed < room.columns => {
                Some((2 * needed).clamp(room.columns / 3, room.columns))
            }
            _ => None,
        };
        if let Some(count) = count {
            let middle =
                self.after.nearest_sum(extent.wanted.start().midpoint(*extent.wanted.end()));
            let count = count as i128;
            fit = Bins { first: middle.into(), step: extent.step, size: 1, count }
                .shifted(-count / 2);
        }
        Ruler::fitted(fit.showing(*focus.start()).showing(*focus.end()).showing(self.cursor), room)
    }
}
