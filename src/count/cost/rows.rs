//! The cost of holding a row, and of adding dice or another row to it.

use super::{Cost, LIMB_BYTES, Rate, multiply, size::RowSize};
use crate::count::{
    convolve::{BLOCK_LIMBS, Convolution},
    faces::PlacedDie,
    limbs::LONG_MULTIPLICATION,
    places::is_crowded,
    sliding::SlidingDie,
};

/// What a possible sum takes beside its limbs: its index, its place, a tally of rolls.
const BYTES_PER_SUM: f64 = 48.0;
/// A stretch of consecutive places: its two ends, and the number of its first place.
const BYTES_PER_SPAN: f64 = 24.0;
/// Writing to memory for the first time, which is mostly page faults.
const NANOS_PER_FRESH_BYTE: f64 = 0.5;
/// Copying a count into a finished row.
pub(super) const NANOS_TO_STORE: Rate = Rate { fixed: 20.0, per_limb: 3.0 };
/// Copying a count from a finished row into a cell.
const NANOS_TO_UNPACK: Rate = Rate { fixed: 15.0, per_limb: 1.0 };

/// The textbook's program on so many fair dice. Its rows are too short for memory to matter.
pub fn textbook(dice: u64, sides: u64) -> Cost {
    const NANOS_PER_ADDITION: f64 = 5.0;

    let (dice, sides) = (dice as f64, sides as f64);
    let sums = sides * dice * (dice + 1.0) / 2.0;
    Cost::time(sums * sides * NANOS_PER_ADDITION)
}

/// Holding a row of this size as `Cells`, in fresh memory.
pub fn cells(size: RowSize) -> Cost {
    let bytes = size.len * size.limbs() * LIMB_BYTES + size.spans() * BYTES_PER_SPAN;
    Cost { nanos: NANOS_PER_FRESH_BYTE * bytes, bytes }
}

/// Storing `stored` counts of a row that has `len`.
pub(super) fn storing(stored: f64, len: f64, limbs: f64) -> Cost {
    Cost {
        nanos: stored * NANOS_TO_STORE.at(limbs),
        bytes: stored * limbs * LIMB_BYTES + len * BYTES_PER_SUM,
    }
}

/// Turning cells into a finished row.
pub fn packing(size: RowSize) -> Cost {
    cells(size).held() + storing(size.len, size.len, size.limbs())
}

/// Turning a finished row back into cells.
pub fn unpacking(size: RowSize) -> Cost {
    cells(size) + Cost::time(size.len * NANOS_TO_UNPACK.at(size.limbs()))
}

/// Finding the places of the `sum` of two rows, and where each pair of their spans lands.
pub(super) fn adding_places(a: RowSize, b: RowSize, sum: RowSize) -> Cost {
    const NANOS_PER_TABLE_ENTRY: f64 = 5.0;
    const BYTES_PER_TABLE_ENTRY: f64 = 4.0;
    const NANOS_TO_START_MERGING: f64 = 150.0;
    const NANOS_PER_MERGED_SPAN: f64 = 12.0;
    const NANOS_PER_SEARCH: f64 = 10.0;

    let pairs = a.spans() * b.spans();
    if is_crowded(sum.width, pairs) {
        return Cost {
            nanos: NANOS_PER_TABLE_ENTRY * (pairs + sum.width),
            bytes: BYTES_PER_TABLE_ENTRY * sum.width,
        };
    }
    // Each round of merging halves the number of lists, and no list outgrows the result.
    let lists = a.spans().min(b.spans());
    let rounds = 0..=lists.log2().ceil() as i32;
    let merged: f64 = rounds.map(|round| pairs.min(sum.spans() * 2f64.powi(round))).sum();
    Cost {
        nanos: NANOS_TO_START_MERGING + NANOS_PER_MERGED_SPAN * merged + NANOS_PER_SEARCH * pairs,
        bytes: BYTES_PER_SPAN * sum.spans(),
    }
}

/// What the cost of adding a [`SlidingDie`] to a row depends on.
#[derive(Clone, Copy)]
pub struct SlidingSize {
    pub die: RowSize,
    /// How many of its weights are 1, so that nothing is multiplied.
    unit_weights: f64,
    other_weights: f64,
    /// The mean size of the other weights.
    weight_limbs: f64,
    has_windows: bool,
}

impl SlidingSize {
    pub fn of(die: &PlacedDie) -> Self {
        let throw = SlidingDie::new(die);
        let others = throw.weights().filter(|weight| *weight != [1]);
        let limbs: Vec<usize> = others.map(<[u64]>::len).collect();
        Self {
            die: RowSize::of(die),
            unit_weights: (throw.weights().count() - limbs.len()) as f64,
            other_weights: limbs.len() as f64,
            weight_limbs: limbs.iter().sum::<usize>() as f64 / limbs.len().max(1) as f64,
            has_windows: throw.has_windows(),
        }
    }

    fn of_row(row: RowSize) -> Self {
        Self {
            die: row,
            unit_weights: 0.0,
            other_weights: row.len,
            weight_limbs: row.limbs(),
            has_windows: false,
        }
    }

    /// Adding `count` dice to `row`, one at a time.
    pub fn repeat(self, row: RowSize, count: f64) -> Cost {
        let [previous, last] = [count - 1.0, count].map(|dice| cells(self.after(row, dice)));
        self.steps(row, count) + previous + last
    }

    /// The same, without the cost of the two rows' memory. Only a few of the steps are looked at.
    pub(super) fn steps(self, row: RowSize, count: f64) -> Cost {
        /// Each stretch between two of these is judged by its middle step. The last steps cost the
        /// most, and a sparse row grows steeply, so the stretches are shorter towards the end.
        const STRETCH_ENDS: [f64; 9] = [0.0, 0.25, 0.45, 0.6, 0.72, 0.82, 0.9, 0.96, 1.0];

        let mut ends: Vec<f64> = STRETCH_ENDS.map(|share| (share * count).floor()).into();
        ends.dedup();
        let steps = ends.windows(2).map(|stretch| {
            let dice = ((stretch[0] + stretch[1]) / 2.0).floor();
            let step = self.step(self.after(row, dice), self.after(row, dice + 1.0));
            step * (stretch[1] - stretch[0])
        });
        steps.fold(Cost::default(), Cost::then)
    }

    fn after(self, row: RowSize, dice: f64) -> RowSize {
        if dice < 1.0 { row } else { row.plus(self.die.times(dice)) }
    }

    /// Adding one die.
    fn step(self, old: RowSize, new: RowSize) -> Cost {
        const NANOS_PER_DIE: f64 = 100.0;
        const NANOS_TO_READ: f64 = 4.0;
        const NANOS_TO_ADD: Rate = Rate { fixed: 5.0, per_limb: 0.8 };
        const NANOS_TO_CLEAR: Rate = Rate { fixed: 0.0, per_limb: 0.3 };
        const NANOS_TO_CLEAR_AND_ACCUMULATE: Rate = Rate { fixed: 4.0, per_limb: 1.0 };

        let adding = self.unit_weights * NANOS_TO_ADD.at(old.limbs())
            + self.other_weights * add_product(old.limbs(), self.weight_limbs);
        let each_new =
            if self.has_windows { NANOS_TO_CLEAR_AND_ACCUMULATE } else { NANOS_TO_CLEAR };
        let nanos =
            NANOS_PER_DIE + old.len * (NANOS_TO_READ + adding) + new.len * each_new.at(new.limbs());
        Cost::time(nanos) + adding_places(old, self.die, new)
    }
}

/// The nanoseconds to add the product of two numbers of so many limbs to a cell.
fn add_product(a: f64, b: f64) -> f64 {
    const NANOS_TO_START_IN_PLACE: f64 = 4.0;
    /// Multiplying the long number by one limb of the short one.
    const NANOS_PER_PASS: Rate = Rate { fixed: 3.0, per_limb: 1.5 };
    const NANOS_TO_COPY_OPERANDS: f64 = 80.0;
    /// Most counts are shorter than the longest.
    const SHARE_OF_A_FULL_PRODUCT: f64 = 0.85;

    let (short, long) = (a.min(b), a.max(b));
    if short <= LONG_MULTIPLICATION as f64 {
        NANOS_TO_START_IN_PLACE + short * NANOS_PER_PASS.at(long)
    } else {
        NANOS_TO_COPY_OPERANDS + SHARE_OF_A_FULL_PRODUCT * multiply(short, long)
    }
}

impl Convolution {
    /// The cheaper way to add rows of these sizes, and its cost, with both of them held.
    pub fn cheaper(a: RowSize, b: RowSize) -> (Self, Cost) {
        let (as_die, as_numbers) = (as_one_die(a, b), as_huge_numbers(a, b));
        if as_numbers.rank() < as_die.rank() {
            (Self::AsHugeNumbers, as_numbers)
        } else {
            (Self::AsOneDie, as_die)
        }
    }
}

fn as_one_die(a: RowSize, b: RowSize) -> Cost {
    const BYTES_PER_FACE: f64 = 64.0;

    let (short, long) = if a.len < b.len { (a, b) } else { (b, a) };
    // The short row is held twice: as cells, and as the weights of the die.
    let die = cells(short) + cells(short) + Cost::memory(short.len * BYTES_PER_FACE);
    die + SlidingSize::of_row(short).repeat(long, 1.0)
}

fn as_huge_numbers(a: RowSize, b: RowSize) -> Cost {
    const NANOS_PER_LIMB_OF_PRODUCT: f64 = 8.0;
    /// The working memory of one multiplication, in blocks.
    const SCRATCH_BLOCKS: f64 = 16.0;

    let sum = a.plus(b);
    let [x, y] = [a, b].map(|row| (row.width + 1.0) * sum.limbs());
    let [x_block, y_block] = [x, y].map(|limbs| limbs.min(BLOCK_LIMBS as f64));
    let products = (x / x_block).ceil() * (y / y_block).ceil();
    let product = multiply(x_block, y_block) + NANOS_PER_LIMB_OF_PRODUCT * (x_block + y_block);
    let bytes = LIMB_BYTES * (x + y + SCRATCH_BLOCKS * y_block);
    Cost { nanos: products * product, bytes } + cells(a) + cells(b) + cells(sum)
}
