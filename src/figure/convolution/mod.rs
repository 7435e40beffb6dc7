//! One more die, as a picture: the convolution of a distribution with a die.
//!
//! There are two ways to see it. [`copies`] makes the whole new shape from shifted copies of the
//! old, and [`window`] makes one new bar from a window of the old. Each is one figure of several
//! bands, whose values are rows of text.

pub mod copies;
mod parts;
#[cfg(test)]
mod tests;
mod window;

use std::ops::RangeInclusive;

use dashu_int::UBig;
use strum::{IntoStaticStr, VariantArray};

use self::copies::Stage;
use super::{Bar, Figure, Room, Ruler, Shape, Tone, Unit};
use crate::{
    count::log2,
    dice::DiceGroup,
    distribution::{Distribution, Probability},
    language::{Wording, t, text},
    number,
};

/// The columns for a count. A longer one is rounded.
const COUNT_COLUMNS: usize = 9;
/// The columns for the name of the old dice or the new, beside the picture.
const NAME_COLUMNS: usize = 10;
/// The rows of text that a picture is high, on paper.
const ROWS_ON_PAPER: f64 = 14.0;
/// A bar of several sums shows the likeliest of so many of them.
const SAMPLES: usize = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Picture {
    #[default]
    Copies,
    Window,
}

/// Neighbouring faces of one weight, by what they add to the sum.
struct Faces<'a> {
    shifts: RangeInclusive<i64>,
    weight: &'a UBig,
    /// The chance of each.
    chance: f64,
}

impl Faces<'_> {
    fn count(&self) -> u64 {
        self.shifts.end().abs_diff(*self.shifts.start()) + 1
    }
}

pub struct OneMoreDie<'a> {
    pub before: &'a Distribution,
    pub after: &'a Distribution,
    /// Ascending.
    faces: Vec<Faces<'a>>,
    is_subtracted: bool,
    /// The weights of all the faces.
    weight: UBig,
    pub cursor: i64,
    /// Whether its numbers are chances, and not ways.
    pub in_chances: bool,
    pub wording: Wording,
}

impl<'a> OneMoreDie<'a> {
    /// `after` is `before` and one die of `group`. The cursor is on its peak, and numbers are ways.
    pub fn new(
        before: &'a Distribution,
        group: &'a DiceGroup,
        after: &'a Distribution,
        wording: Wording,
    ) -> Self {
        let weight = group.die.total();
        let faces = group.die.runs().iter().map(|run| {
            let [a, b] = [run.low, run.high].map(|face| group.signed(face));
            let chance = (log2(&run.weight) - log2(&weight)).exp2();
            Faces { shifts: a.min(b)..=a.max(b), weight: &run.weight, chance }
        });
        let mut faces: Vec<Faces> = faces.collect();
        faces.sort_by_key(|faces| *faces.shifts.start());
        Self {
            before,
            after,
            faces,
            is_subtracted: group.negative,
            weight,
            cursor: after.likeliest(),
            in_chances: false,
            wording,
        }
    }

    /// With the cursor on `sum`. Dice that have no number of outcomes are always in chances.
    pub fn at(self, sum: i64, in_chances: bool) -> Self {
        Self { cursor: sum, in_chances: in_chances || !self.after.pool().has_outcomes(), ..self }
    }

    /// The finished `picture`, for a file.
    pub fn on_paper(&self, picture: Picture, room: Room) -> Figure {
        match picture {
            Picture::Copies => self.copies_figure(&Stage::Stacked, room, ROWS_ON_PAPER),
            Picture::Window => self.window_figure(0.0, room, ROWS_ON_PAPER),
        }
    }

    /// What the old dice or the new are called.
    pub fn name(&self, of: &Distribution) -> String {
        match of.pool().dice() {
            0 => t!(self.wording, "no-dice"),
            _ if of.pool().to_string().len() <= NAME_COLUMNS => of.pool().to_string(),
            dice => t!(self.wording, "so-many-dice", count = dice),
        }
    }

    fn is_endless(&self) -> bool {
        self.after.pool().is_endless()
    }

    /// From the least that the die adds to the most.
    fn shifts(&self) -> RangeInclusive<i64> {
        *self.faces[0].shifts.start()..=*self.faces[self.faces.len() - 1].shifts.end()
    }

    /// The faces that add one of `shifts`, each run with the sums from which it makes `sum`.
    fn sources(
        &self,
        sum: i64,
        shifts: &RangeInclusive<i64>,
    ) -> impl Iterator<Item = (&Faces<'a>, RangeInclusive<i64>)> {
        let (low, high) = shifts.clone().into_inner();
        let first = self.faces.partition_point(|faces| *faces.shifts.end() < low);
        let within = self.faces[first..].iter().take_while(move |it| *it.shifts.start() <= high);
        within.map(move |it| {
            (it, sum - high.min(*it.shifts.end())..=sum - low.max(*it.shifts.start()))
        })
    }

    /// The ways to make `sum` with a last die that adds one of `shifts`.
    pub fn ways(&self, sum: i64, shifts: &RangeInclusive<i64>) -> UBig {
        self.sources(sum, shifts).map(|(faces, sums)| faces.weight * self.before.ways(sums)).sum()
    }

    /// The same as a chance, for the height of a bar.
    fn chance(&self, sum: i64, shifts: &RangeInclusive<i64>) -> f64 {
        self.sources(sum, shifts)
            .map(|(faces, sums)| faces.chance * self.before.rough_chance(sums))
            .sum()
    }

    /// So many ways of the old dice, or of the new, as they are shown.
    pub fn old_amount(&self, ways: UBig) -> String {
        self.amount(ways, self.before.total().clone())
    }

    pub fn new_amount(&self, ways: UBig) -> String {
        self.amount(ways, self.before.total() * &self.weight)
    }

    fn amount(&self, ways: UBig, total: UBig) -> String {
        match self.in_chances && !ways.is_zero() {
            true => Probability { ways, total }.percent(number::PLACES),
            false => number::count(&ways, COUNT_COLUMNS),
        }
    }

    /// What the face that adds `shift` multiplies by: its weight, or its chance. None if there is
    /// no such face.
    pub fn factor(&self, shift: i64) -> Option<String> {
        let (faces, _) = self.sources(0, &(shift..=shift)).next()?;
        let chance = Probability { ways: faces.weight.clone(), total: self.weight.clone() };
        Some(match self.in_chances {
            true if chance.reduced().total < 1000u16.into() => chance.to_string(),
            true => chance.percent(number::PLACES),
            false => number::count(faces.weight, COUNT_COLUMNS - 2),
        })
    }

    /// Whether the factors are worth writing: they are not all 1.
    pub fn has_factors(&self) -> bool {
        self.in_chances || self.faces.iter().any(|faces| !faces.weight.is_one())
    }

    /// What the faces add, from the left of the window. An endless die has a term only for each
    /// face that can make the cursor's sum.
    pub fn terms(&self) -> impl DoubleEndedIterator<Item = i64> {
        let shifts = self.faces.iter().flat_map(|faces| faces.shifts.clone()).rev();
        shifts.filter(|shift| !self.is_endless() || self.before.is_possible(self.cursor - shift))
    }

    /// The sum of `of` that a bar stands for. A mean of several would not be made of whole parts.
    fn sum_for(&self, of: &Distribution, sums: &RangeInclusive<i64>) -> Option<i64> {
        if std::ptr::eq(of, self.after) && sums.contains(&self.cursor) {
            return Some(self.cursor);
        }
        let peak = Some(of.likeliest()).filter(|peak| sums.contains(peak));
        let samples = of.spread_over(sums.clone(), SAMPLES).chain(peak);
        let chances = samples.map(|sum| (sum, of.log10_chance(sum)));
        chances.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(sum, _)| sum)
    }

    /// For each bar of `ruler` that has one, its sum of `of`, and a bar as high as `height` says.
    fn bars(
        &self,
        of: &Distribution,
        ruler: &Ruler,
        height: impl Fn(i64) -> f64,
    ) -> Vec<(i64, Bar)> {
        let bar = |(sums, place)| {
            let sum = self.sum_for(of, &sums)?;
            Some((sum, Bar { place, foot: 0.0, top: height(sum) }))
        };
        ruler.slots().filter_map(bar).collect()
    }

    /// The shape of `of`, with its peak at 1.
    fn shape(&self, of: &Distribution, ruler: &Ruler) -> Vec<(i64, Bar)> {
        let peak = peak(of);
        self.bars(of, ruler, |sum| of.rough_chance(sum..=sum) / peak)
    }

    /// The axes of a figure of so many `rows`, whose `ruler` leaves some of its room for text.
    fn axes(&self, ruler: &Ruler, room: Room, rows: f64) -> Figure {
        let mut figure = Figure::over(ruler, self.wording);
        (figure.x.room, figure.x.continues) = (room, ruler.cuts(self.after));
        (figure.y.title, figure.y.unit) = (String::new(), Unit::UpTo(rows));
        let size = ruler.bins.size;
        figure.notes =
            Vec::from_iter((size > 1).then(|| t!(self.wording, "bar-is-one-of", count = size)));
        figure
    }

    /// Writes a number above each of `bars`, if their `band` has numbers and all have room.
    fn add_numbers(
        &self,
        figure: &mut Figure,
        bars: &[(i64, Bar)],
        band: Band,
        is_lit: impl Fn(i64) -> bool,
        number: impl Fn(i64) -> String,
    ) {
        let Some(Ruler { bins, room, pitch, .. }) = figure.x.ruler else { return };
        let fits = |text: &String| band.has_numbers && bins.size == 1 && room.fits(text, pitch);
        let numbers = bars.iter().map(|(sum, _)| Some(number(*sum)).filter(fits));
        for ((sum, bar), text) in
            bars.iter().zip(numbers.collect::<Option<Vec<_>>>().unwrap_or_default())
        {
            let tone = if is_lit(*sum) { Tone::Lit } else { Tone::Behind };
            figure.add(Shape::Label(band.holding(bar).crown(), text), tone, "");
        }
    }
}

fn peak(of: &Distribution) -> f64 {
    10f64.powf(of.log10_chance(of.likeliest()))
}

/// A stretch of a figure's height, which holds bars from 0 to 1.
#[derive(Clone, Copy)]
struct Band {
    foot: f64,
    height: f64,
    /// Whether a row above it is kept for the numbers of its bars.
    has_numbers: bool,
}

impl Band {
    fn bare(foot: f64, height: f64) -> Self {
        Self { foot, height, has_numbers: false }
    }

    fn holding(self, bar: &Bar) -> Bar {
        let [foot, top] = [bar.foot, bar.top].map(|value| self.foot + value * self.height);
        Bar { place: bar.place.clone(), foot, top }
    }

    /// Those of `bars` whose sums are `wanted`.
    fn shape(self, bars: &[(i64, Bar)], wanted: impl Fn(i64) -> bool) -> Shape {
        let bars = bars.iter().filter(|(sum, bar)| wanted(*sum) && bar.exists());
        Shape::Bars(bars.map(|(_, bar)| self.holding(bar)).collect())
    }
}

/// `room`, less a margin at the right for so many characters.
fn less_margin(room: Room, characters: usize) -> Room {
    let margin = (characters as f64 * room.character).ceil() as usize;
    Room { columns: room.columns.saturating_sub(margin).max(2), ..room }
}

/// The width of `words` as the screen spells them.
fn width(words: &str, wording: Wording) -> usize {
    text::width(&wording.plain(words))
}
