//! The new shape as a stack of copies of the old: one for each face, shifted by that face and
//! scaled by its weight.
//!
//! The old shape is in the top lane, each copy has a lane under it, and the stack is at the foot.
//! Beside each lane is what its copy gives to the cursor's bar.

use std::ops::RangeInclusive;

use super::{Band, Faces, OneMoreDie, less_margin, parts::PartsTable, peak};
use crate::{
    figure::{Bar, Figure, Room, Ruler, Shape, Tone, bins::Extent},
    language::t,
};

/// More copies can't be told apart, so neighbouring faces then share one.
const MOST_COPIES: u64 = 6;
/// The faces past this share of a die's weight join the last copy.
const BULK: f64 = 0.99;
/// The lanes take up to this share of the rows, and leave the stack at least so many.
const LANES_SHARE: f64 = 0.6;
const LEAST_STACK: f64 = 3.0;
/// What is left free at the top of a lane.
const CLEARANCE: f64 = 0.125;

/// A moment in the making of the stack. Progress runs from 0 to 1.
#[derive(Clone, Debug)]
pub enum Stage {
    /// The old shape rises to the top lane, from where it stood on the axis of this extent.
    Rising(Extent, f64),
    /// The copy with this index drops into its lane, slides along it, and falls on the stack.
    Placing(usize, f64),
    Stacked,
    /// The copies of the stack merge into the new shape, from the foot up.
    Merging(f64),
}

/// The rows that each part of the picture has.
struct Bands {
    /// 0 where there is no room for lanes.
    lane_rows: f64,
    /// The foot of the lowest lane.
    lanes_foot: f64,
    stack: Band,
}

impl Bands {
    fn new(rows: f64, copies: usize) -> Self {
        let lanes = copies as f64 + 1.0;
        let lane_rows = match rows >= lanes + LEAST_STACK {
            true => (rows * LANES_SHARE / lanes).floor().max(1.0),
            false => 0.0,
        };
        let lanes_foot = rows - lanes * lane_rows;
        let has_numbers = lanes_foot > 2.0 * LEAST_STACK;
        let height = lanes_foot - if has_numbers { 1.0 } else { CLEARANCE };
        Self { lane_rows, lanes_foot, stack: Band { foot: 0.0, height, has_numbers } }
    }

    fn lane(&self, index: usize) -> Band {
        let foot = self.lanes_foot + index as f64 * self.lane_rows;
        Band::bare(foot, (self.lane_rows - CLEARANCE).max(0.0))
    }
}

/// One copy, by the sums of the new shape.
struct ShiftedCopy {
    /// With the tallest bar of any copy at 1.
    in_lane: Vec<(i64, Bar)>,
    /// On the copies before it, with the new peak at 1.
    stacked: Vec<(i64, Bar)>,
}

impl OneMoreDie<'_> {
    /// What the faces of each copy add, from the lowest face up.
    pub fn copies(&self) -> Vec<RangeInclusive<i64>> {
        let mut runs: Vec<&Faces> = self.faces.iter().collect();
        if self.is_subtracted {
            runs.reverse();
        }
        let (mut bulk, mut all, mut chance) = (0, 0, 0.0);
        for run in &runs {
            bulk += if chance < BULK { run.count() } else { 0 };
            all += run.count();
            chance += run.chance * run.count() as f64;
        }
        let faces = if all <= MOST_COPIES { all } else { bulk };
        let even = (MOST_COPIES - 2..=MOST_COPIES).rfind(|copies| faces % copies == 0);
        let size = faces.div_ceil(even.unwrap_or(MOST_COPIES));
        let nth_shift = |index: u64| {
            let mut shifts =
                self.faces.iter().flat_map(|it| *it.shifts.start()..it.shifts.end() + 1);
            if self.is_subtracted {
                shifts.nth_back(index as usize)
            } else {
                shifts.nth(index as usize)
            }
        };
        let copy = |first: u64| {
            let last = if first + size >= faces { all } else { first + size } - 1;
            let (a, b) = (nth_shift(first)?, nth_shift(last)?);
            Some(a.min(b)..=a.max(b))
        };
        (0..faces).step_by(size as usize).filter_map(copy).collect()
    }

    /// What the faces of a copy add in the main. The last copy of an endless die has no middle,
    /// and its first face stands for it.
    pub(super) fn middle_of(&self, shifts: &RangeInclusive<i64>) -> i64 {
        match self.is_open(shifts) {
            true if self.is_subtracted => *shifts.end(),
            true => *shifts.start(),
            false => shifts.start().midpoint(*shifts.end()),
        }
    }

    /// Whether this is the last copy of an endless die.
    pub(super) fn is_open(&self, shifts: &RangeInclusive<i64>) -> bool {
        let all = self.shifts();
        self.is_endless()
            && shifts.contains(if self.is_subtracted { all.start() } else { all.end() })
    }

    /// The sums that the picture of the copies deals with.
    pub fn extent(&self) -> Extent {
        Extent::of(self.after, [self.before])
    }

    /// How the copies make the new shape. It follows the name of the old one.
    pub fn recipe(&self) -> String {
        let id = match self.copies().iter().any(|shifts| shifts.start() < shifts.end()) {
            true => "copies-grouped",
            false if self.has_factors() => "copies-scaled",
            false => "copies-recipe",
        };
        t!(self.wording, id, dice = self.name(self.after))
    }

    /// The picture at one `stage`, so many `rows` high.
    pub fn copies_figure(&self, stage: &Stage, room: Room, rows: f64) -> Figure {
        // A screen has the recipe beside its legend, where it may give way.
        let old = self.name(self.before);
        let name = if room.is_grid { old } else { format!("{old}: {}", self.recipe()) };
        let shifts = self.copies();
        let bands = Bands::new(rows, shifts.len());
        let beside_lanes = if bands.lane_rows > 0.0 { room.characters() } else { 0 };
        let table = PartsTable::new(self, &shifts, beside_lanes);
        let bars_room = less_margin(room, table.width());
        let ruler =
            Ruler { bars_touch: true, ..Ruler::over(&self.extent(), Some(self.cursor), bars_room) };
        let mut figure = self.axes(&ruler, room, rows);
        let (old, copies) = (self.shape(self.before, &ruler), self.stack(&shifts, &ruler));
        let top_lane = bands.lane(copies.len());
        if let Stage::Rising(from, progress) = stage {
            let stood = Ruler::over(from, None, bars_room);
            let shape = self.rising(&old, [&stood, &ruler], [bands.stack, top_lane], *progress);
            figure.add(shape, Tone::Subject, name);
            return figure;
        }
        figure.add(top_lane.shape(&old, |_| true), Tone::Subject, name);

        let placed = if let Stage::Placing(index, _) = stage { *index } else { copies.len() };
        for (index, copy) in copies.iter().enumerate().take(placed) {
            let is_merged =
                matches!(stage, Stage::Merging(it) if it * copies.len() as f64 > index as f64);
            let tone = if is_merged { Tone::Subject } else { Tone::Part(index as u8) };
            // Where there is no table, the legend names the copies.
            let name = if table.width() == 0 && !is_merged { table.faces(index) } else { "" };
            figure.add(bands.lane(index).shape(&copy.in_lane, |_| !is_merged), tone, "");
            figure.add(bands.stack.shape(&copy.stacked, |_| true), tone, name);
        }
        match *stage {
            Stage::Placing(index, progress) => {
                let middle = self.middle_of(&shifts[index]);
                let slide = middle as f64 / ruler.sums_per_column();
                let lanes = [top_lane, bands.lane(index), bands.stack];
                for shape in placing(&copies[index], lanes, slide, bars_room, progress) {
                    figure.add(shape, Tone::Part(index as u8), "");
                }
                // The numbers are of the cursor's bar, which is not lit until the stack is whole.
                table.add_to(&mut figure, Some(index + 1), |index| bands.lane(index).foot);
            }
            Stage::Stacked => {
                self.light(&mut figure, &copies, &bands, &ruler);
                table.add_to(&mut figure, None, |index| bands.lane(index).foot);
            }
            Stage::Rising(..) | Stage::Merging(_) => {}
        }
        figure
    }

    fn stack(&self, shifts: &[RangeInclusive<i64>], ruler: &Ruler) -> Vec<ShiftedCopy> {
        let peak = peak(self.after);
        let mut below = self.bars(self.after, ruler, |_| 0.0);
        let mut copies = Vec::new();
        for shifts in shifts {
            let mut in_lane = below.clone();
            for ((sum, stacked), (_, alone)) in below.iter_mut().zip(&mut in_lane) {
                (alone.foot, alone.top) = (0.0, self.chance(*sum, shifts) / peak);
                (stacked.foot, stacked.top) = (stacked.top, stacked.top + alone.top);
            }
            copies.push(ShiftedCopy { in_lane, stacked: below.clone() });
        }
        // In a far tail every bar is low, and must not be blown up.
        let at_peak =
            shifts.iter().map(|shifts| self.chance(self.after.likeliest(), shifts) / peak);
        let tops = copies.iter().flat_map(|copy| &copy.in_lane).map(|(_, bar)| bar.top);
        let tallest = tops.chain(at_peak).fold(f64::MIN_POSITIVE, f64::max);
        for (_, bar) in copies.iter_mut().flat_map(|copy| &mut copy.in_lane) {
            bar.top /= tallest;
        }
        copies
    }

    /// The old shape on its way from the first of `rulers` and `bands` to the second.
    fn rising(
        &self,
        old: &[(i64, Bar)],
        [from, to]: [&Ruler; 2],
        bands: [Band; 2],
        progress: f64,
    ) -> Shape {
        let anchor = self.before.likeliest();
        let stood = |place: f64| from.place(anchor.into(), to.offset(anchor, place));
        let bar = |(_, bar): &(i64, Bar)| {
            let start = Bar { place: stood(bar.place.start)..stood(bar.place.end), ..bar.clone() };
            between(&bands[0].holding(&start), &bands[1].holding(bar), eased(progress), to.room)
        };
        Shape::Bars(old.iter().map(bar).collect())
    }

    /// Lights the cursor's bar in each lane, and its parts in the stack.
    fn light(&self, figure: &mut Figure, copies: &[ShiftedCopy], bands: &Bands, ruler: &Ruler) {
        let is_lit = |sum: i64| sum == self.cursor;
        figure.point_at(self.cursor, self.cursor);
        for (index, copy) in copies.iter().enumerate() {
            let tone = [Tone::Lit, Tone::PaleLit][index % 2];
            figure.add(bands.lane(index).shape(&copy.in_lane, is_lit), tone, "");
            figure.add(bands.stack.shape(&copy.stacked, is_lit), tone, "");
        }
        let amount = |sum: i64| self.new_amount(self.after.ways_to(sum));
        self.add_numbers(figure, &self.shape(self.after, ruler), bands.stack, is_lit, amount);
    }
}

/// A copy on its way through the top lane, its own lane and the stack. It slides so many columns.
fn placing(
    copy: &ShiftedCopy,
    [top, lane, stack]: [Band; 3],
    slide: f64,
    room: Room,
    progress: f64,
) -> Vec<Shape> {
    let phase = |start: f64, end: f64| eased((progress - start) / (end - start));
    let (dropped, slid, fallen) = (phase(0.0, 0.2), phase(0.2, 0.55), phase(0.6, 0.95));
    let moving = |(_, bar): &(i64, Bar)| {
        let unshifted =
            Bar { place: bar.place.start - slide..bar.place.end - slide, ..bar.clone() };
        let dropping = between(&top.holding(&unshifted), &lane.holding(&unshifted), dropped, room);
        between(&Bar { place: unshifted.place, ..dropping }, &lane.holding(bar), slid, room)
    };
    let falling = |((_, alone), (_, stacked)): (&(i64, Bar), &(i64, Bar))| {
        between(&lane.holding(alone), &stack.holding(stacked), fallen, room)
    };
    let mut shapes = vec![Shape::Bars(copy.in_lane.iter().map(moving).collect())];
    if fallen > 0.0 {
        shapes.push(Shape::Bars(copy.in_lane.iter().zip(&copy.stacked).map(falling).collect()));
    }
    shapes
}

/// Progress that starts and ends gently.
fn eased(progress: f64) -> f64 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

/// A bar that is a `share` of the way from one to another, cut to the room.
fn between(from: &Bar, to: &Bar, share: f64, room: Room) -> Bar {
    let mix = |from: f64, to: f64| from + (to - from) * share;
    let place = |from, to| mix(from, to).clamp(0.0, room.columns as f64);
    Bar {
        place: place(from.place.start, to.place.start)..place(from.place.end, to.place.end),
        foot: mix(from.foot, to.foot),
        top: mix(from.top, to.top),
    }
}
