//! Groups sums into bars, honestly: every bar spans the same number of sums, because uneven
//! bars draw a false comb, and the bars sit evenly about the middle, so symmetry shows.

use std::ops::RangeInclusive;

use crate::{count::gcd, distribution::Distribution};

/// So few sums are always shown whole, if each can have two columns.
const FEW: i128 = 31;

/// The sums that a picture of some distributions has to deal with.
#[derive(Clone, Debug)]
pub struct Extent {
    /// Every possible sum is in here.
    pub all: RangeInclusive<i64>,
    /// This much must be in the picture.
    pub wanted: RangeInclusive<i64>,
    /// Every possible sum is a multiple of this from the lowest.
    pub step: i64,
}

impl Extent {
    /// The extent of `first` and `others` together, wanting their bulk.
    pub fn of<'a>(
        first: &Distribution,
        others: impl IntoIterator<Item = &'a Distribution>,
    ) -> Self {
        let spacing = |d: &Distribution| if d.sum_count() > 1 { d.spacing() } else { 0 };
        let all = first.lowest()..=first.highest();
        let mut extent = Self { all, wanted: first.summary().bulk.clone(), step: spacing(first) };
        for other in others {
            let apart = (other.lowest() - first.lowest()).abs();
            extent.step = gcd(extent.step, gcd(spacing(other), apart));
            extent.all = union(&extent.all, &(other.lowest()..=other.highest()));
            extent.wanted = union(&extent.wanted, &other.summary().bulk);
        }
        Self { step: extent.step.max(1), ..extent }
    }

    /// The same extent, wanting all of it.
    pub fn whole(self) -> Self {
        Self { wanted: self.all.clone(), ..self }
    }

    fn points(&self, sums: &RangeInclusive<i64>) -> i128 {
        i128::from((sums.end() - sums.start()) / self.step) + 1
    }
}

pub fn union(a: &RangeInclusive<i64>, b: &RangeInclusive<i64>) -> RangeInclusive<i64> {
    *a.start().min(b.start())..=*a.end().max(b.end())
}

/// Bars of `size` sums each, `step` apart. Bar 0 starts at `first`, and from there `count` of them
/// are in view. The others are numbered on from those, both ways.
#[derive(Clone, Copy, Debug)]
pub struct Bins {
    pub first: i128,
    pub step: i64,
    pub size: i64,
    pub count: i128,
}

impl Bins {
    /// Bars of at least `size` sums that sit evenly over `sums`, and cover them.
    pub fn over(sums: &RangeInclusive<i64>, step: i64, size: i64) -> Self {
        let points = i128::from((sums.end() - sums.start()) / step) + 1;
        // The overhang must split evenly. With an odd number of sums, only odd bars allow it.
        let size = if points % 2 == 1 { size | 1 } else { size };
        let mut count = (points + i128::from(size) - 1) / i128::from(size);
        count += (count * i128::from(size) - points) % 2;
        let overhang = (count * i128::from(size) - points) / 2;
        Self { first: i128::from(*sums.start()) - overhang * i128::from(step), step, size, count }
    }

    /// The finest bars that show what is wanted in `columns`, as wide as they can be, and with
    /// as much more of the range as there is room for.
    pub fn fit(extent: &Extent, columns: usize) -> Self {
        let columns = columns.max(2) as i128;
        let mut extent = extent.clone();
        // Where there is room, impossible sums get a gap of their own.
        if i128::from(extent.all.end() - extent.all.start()) < columns.min(2 * FEW) {
            extent.step = 1;
        }
        let all = extent.points(&extent.all);
        if all <= FEW.min(columns / 2) || all * 8 <= extent.points(&extent.wanted) * 9 {
            extent = extent.whole();
        }

        let fit = Self::covering(&extent, columns);
        // Bars have whole widths, so one sum too many can halve them. The thin ends of the bulk
        // are not worth that.
        let trim = extent.points(&extent.wanted) as i64 / 14 * extent.step;
        let trimmed = extent.wanted.start() + trim..=extent.wanted.end() - trim;
        let tighter = Self::covering(&Extent { wanted: trimmed, ..extent.clone() }, columns);
        let zoom = |fit: &Self| (columns / fit.count) as f64 / fit.size as f64;
        let has_tails =
            extent.all.start() < extent.wanted.start() && extent.wanted.end() < extent.all.end();
        if has_tails && zoom(&tighter) > 1.4 * zoom(&fit) { tighter } else { fit }
    }

    fn covering(extent: &Extent, columns: i128) -> Self {
        let (points, all) = (extent.points(&extent.wanted), extent.points(&extent.all));
        let least = ((points + columns - 1) / columns) as i64;
        // Bars that come out even have no half-empty ones at the ends.
        let even = (least..=least + least.min(200) * 5 / 9)
            .filter(|&size| points == all && points % i128::from(size) == 0);
        let larger = std::iter::successors(Some(least), |size| Some(size + 1 + size / 64));
        let mut tries =
            even.chain(larger).map(|size| Self::over(&extent.wanted, extent.step, size));
        let bins = tries.find(|bins| bins.count <= columns).expect("two bars cover anything");

        // Spare room goes to both tails alike, and what one of them can't use goes to the other.
        let width = columns / bins.count;
        let half = (columns / width - bins.count) / 2;
        let before = -bins.index(*extent.all.start());
        let after = bins.index(*extent.all.end()) + 1 - bins.count;
        let left = before.min(half + (half - after).max(0)).max(0);
        let right = after.min(half + (half - before).max(0)).max(0);
        Self { count: left + bins.count + right, ..bins.shifted(-left) }
    }

    /// The length of one bar on the axis.
    pub fn span(self) -> i128 {
        i128::from(self.size) * i128::from(self.step)
    }

    /// The bar that holds `sum`.
    pub fn index(self, sum: i64) -> i128 {
        (i128::from(sum) - self.first).div_euclid(self.span())
    }

    /// The first to the last sum of a bar.
    pub fn sums(self, index: i128) -> RangeInclusive<i64> {
        let first = self.first.saturating_add(index.saturating_mul(self.span()));
        let clamp = |sum: i128| sum.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        clamp(first)..=clamp(first.saturating_add(self.span() - i128::from(self.step)))
    }

    /// The same bars, numbered from so many further on.
    pub fn shifted(self, bars: i128) -> Self {
        Self { first: self.first + bars * self.span(), ..self }
    }

    /// Moved as little as it takes to show `sum`.
    pub fn showing(self, sum: i64) -> Self {
        let index = self.index(sum);
        self.shifted(index - index.clamp(0, self.count - 1))
    }
}
