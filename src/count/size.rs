//! How large a row can be, known before it is counted.
//!
//! The number of possible sums is the hard part. `100d{0,1,2,5,10,1000000}` spans a hundred
//! million places and has ninety-six million unordered rolls, yet only 49,803 sums: its faces
//! fall into two clusters, so its sums fall into 101, each at most 1,001 wide. Which faces make
//! a cluster depends on what counts as a gap, so a dozen sizes of gap are tried.

use super::{
    cost,
    faces::{PlacedDie, spacing},
    gcd, log2, multisets,
};

/// Faces that are further apart than this are in different clusters.
const GAPS: [i64; 12] =
    [0, 1, 1 << 3, 1 << 6, 1 << 9, 1 << 12, 1 << 15, 1 << 18, 1 << 21, 1 << 25, 1 << 30, 1 << 36];

/// The index in [`GAPS`] at which a cluster is a stretch of consecutive places.
const TOUCHING: usize = 1;

/// Upper bounds on the size of a row. A die is the row of one throw.
#[derive(Clone, Copy)]
pub struct RowSize {
    /// The highest place.
    pub width: f64,
    /// The possible sums.
    pub len: f64,
    /// The size of the total, and so of any count.
    pub bits: f64,
    clusters: [Clusters; GAPS.len()],
}

/// Stretches of places that hold all of a row's sums. They may overlap.
#[derive(Clone, Copy)]
struct Clusters {
    count: f64,
    mean_width: f64,
    most_width: f64,
    /// The step on which all clusters start. 0 if there is none.
    step_between: i64,
    /// The step on which the places of each cluster lie. 0 if there is none.
    step_within: i64,
}

impl RowSize {
    /// One sum, with a count of so many bits.
    pub fn single(bits: f64) -> Self {
        Self { width: 0.0, len: 1.0, bits, clusters: [Clusters::POINT; GAPS.len()] }
    }

    pub fn of(die: &PlacedDie) -> Self {
        Self {
            width: die.width() as f64,
            len: die.count() as f64,
            bits: log2(&die.total()),
            clusters: GAPS.map(|gap| Clusters::of(die, gap)),
        }
    }

    pub fn limbs(self) -> f64 {
        cost::limbs(self.bits)
    }

    /// The stretches of consecutive places.
    pub fn spans(self) -> f64 {
        let touching = self.clusters[TOUCHING];
        touching.count.min(points(self.width, touching.step_between)).min(self.len)
    }

    /// The memory that the row takes as [`Cells`](super::cells::Cells).
    pub fn cell_bytes(self) -> f64 {
        // A span is three words: its two ends, and the number of its first place.
        8.0 * (self.len * self.limbs() + 3.0 * self.spans())
    }

    /// The sum of `count` such rows.
    pub fn times(self, count: f64) -> Self {
        if count < 1.0 {
            return Self::single(0.0);
        }
        let clusters = self.clusters.map(|one| Clusters {
            count: multisets(count, one.count),
            mean_width: one.mean_width * count,
            most_width: one.most_width * count,
            ..one
        });
        Self { width: self.width * count, len: f64::MAX, bits: self.bits * count, clusters }
            .tightened()
    }

    /// The sum of this row and another.
    pub fn plus(self, other: Self) -> Self {
        let clusters = std::array::from_fn(|gap| {
            let (a, b) = (self.clusters[gap], other.clusters[gap]);
            Clusters {
                count: a.count * b.count,
                mean_width: a.mean_width + b.mean_width,
                most_width: a.most_width + b.most_width,
                step_between: gcd(a.step_between, b.step_between),
                step_within: gcd(a.step_within, b.step_within),
            }
        });
        let (width, len) = (self.width + other.width, self.len * other.len);
        Self { width, len, bits: self.bits + other.bits, clusters }.tightened()
    }

    pub fn with_bits(self, bits: f64) -> Self {
        Self { bits, ..self }
    }

    /// The same, with the lowest bound on its sums that any size of gap gives.
    fn tightened(self) -> Self {
        let bounds = self.clusters.map(|clusters| {
            let Clusters { step_between, step_within, .. } = clusters;
            let if_apart = clusters.count * points(clusters.mean_width, step_within);
            let if_overlapping =
                points(self.width, step_between) * points(clusters.most_width, step_within);
            if_apart.min(if_overlapping)
        });
        Self { len: bounds.into_iter().fold(self.len, f64::min), ..self }
    }
}

/// How many places on this step a width holds.
fn points(width: f64, step: i64) -> f64 {
    if step == 0 { 1.0 } else { width / step as f64 + 1.0 }
}

impl Clusters {
    const POINT: Self =
        Self { count: 1.0, mean_width: 0.0, most_width: 0.0, step_between: 0, step_within: 0 };

    fn of(die: &PlacedDie, gap: i64) -> Self {
        if gap == 0 {
            return Self {
                count: die.count() as f64,
                step_between: spacing(&die.0),
                ..Self::POINT
            };
        }
        let mut all = Self { count: 0.0, ..Self::POINT };
        for runs in die.0.chunk_by(|run, next| next.low - run.high <= gap) {
            let width = (runs[runs.len() - 1].high - runs[0].low) as f64;
            all.count += 1.0;
            all.mean_width += width;
            all.most_width = all.most_width.max(width);
            all.step_between = gcd(runs[0].low, all.step_between);
            all.step_within = gcd(spacing(runs), all.step_within);
        }
        Self { mean_width: all.mean_width / all.count, ..all }
    }
}
