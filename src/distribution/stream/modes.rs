//! Finds the likeliest sums, as the counts go by.

use dashu_int::UBig;

/// The likeliest sums. Every face of a fair die is one, so they are kept as runs.
pub struct Modes {
    /// The first and last sum of each run, ascending.
    runs: Vec<(i64, i64)>,
    spacing: i64,
}

impl Modes {
    pub fn sums(&self) -> impl DoubleEndedIterator<Item = i64> {
        self.runs.iter().flat_map(move |&(first, last)| {
            (0..=(last - first) / self.spacing).map(move |step| first + step * self.spacing)
        })
    }

    pub fn count(&self) -> usize {
        self.runs.iter().map(|(first, last)| ((last - first) / self.spacing) as usize + 1).sum()
    }

    fn push(&mut self, first: i64, last: i64) {
        match self.runs.last_mut() {
            Some((_, end)) if first <= *end + self.spacing => *end = last,
            _ => self.runs.push((first, last)),
        }
    }
}

/// The likeliest sums so far.
pub struct Peaks {
    modes: Modes,
    ways: UBig,
}

impl Peaks {
    pub fn new(spacing: i64) -> Self {
        let modes = Modes { runs: Vec::new(), spacing };
        Self { modes, ways: UBig::ZERO }
    }

    /// Takes the next count.
    pub fn pass(&mut self, sum: i64, ways: UBig) {
        let order = ways.cmp(&self.ways);
        if order.is_gt() {
            self.modes.runs.clear();
            self.ways = ways;
        }
        if order.is_ge() {
            self.modes.push(sum, sum);
        }
    }

    /// If only the lower half of a symmetric row went by, `mirror` is its two ends added up.
    pub fn modes(self, mirror: Option<i64>) -> Modes {
        let mut modes = self.modes;
        if let Some(ends) = mirror {
            for (first, last) in modes.runs.clone().into_iter().rev() {
                modes.push(ends - last, ends - first);
            }
        }
        modes
    }
}
