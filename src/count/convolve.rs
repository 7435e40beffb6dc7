//! The sum of two whole rows.
//!
//! The shorter can be thrown as one die. But when both are long and without gaps, it is quicker
//! to write each as one huge number, with a count to a "digit". The digits of their product are
//! the new counts (Kronecker's substitution), and huge numbers multiply in nearly linear time.

use dashu_int::UBig;

use super::{
    Halt, Stop,
    cells::Cells,
    cost::{self, Cost},
    faces::PlacedDie,
    limbs,
    size::RowSize,
    sliding::{SlidingDie, SlidingSize},
};
use crate::dice::Run;

/// Rows are cut into numbers of about so many limbs, which multiply in a fraction of a second.
const BLOCK_LIMBS: usize = 1 << 17;

/// A way to add two rows.
#[derive(Clone, Copy)]
pub enum Convolution {
    AsOneDie,
    AsHugeNumbers,
}

impl Convolution {
    /// The cheaper way to add rows of these sizes, and its cost, with both of them held.
    pub fn cheaper(a: RowSize, b: RowSize) -> (Self, Cost) {
        /// The working memory of one multiplication, in blocks.
        const SCRATCH_BLOCKS: f64 = 16.0;

        let (short, long) = if a.len < b.len { (a, b) } else { (b, a) };
        // The short row is held as cells, and again as the shares of the die.
        let die = Cost::memory(2.0 * short.cell_bytes() + 64.0 * short.len);
        let as_die = die + SlidingSize { die: short, shares: short.len }.cost(long, 1.0);

        let sum = a.plus(b);
        let [x, y] = [a, b].map(|row| (row.width + 1.0) * sum.limbs());
        let [x_block, y_block] = [x, y].map(|limbs| limbs.min(BLOCK_LIMBS as f64));
        let cells = a.cell_bytes() + b.cell_bytes() + sum.cell_bytes();
        let as_numbers = Cost {
            work: (x / x_block).ceil() * (y / y_block).ceil() * cost::multiply(x_block, y_block),
            bytes: cells + 8.0 * (x + y + SCRATCH_BLOCKS * y_block),
        };
        match as_numbers.rank() < as_die.rank() {
            true => (Self::AsHugeNumbers, as_numbers),
            false => (Self::AsOneDie, as_die),
        }
    }

    pub fn run(self, a: Cells, b: Cells, stop: &Stop) -> Result<Cells, Halt> {
        let (short, long) = if a.places().len() < b.places().len() { (a, b) } else { (b, a) };
        match self {
            Self::AsOneDie => as_die(short).repeat(long, 1, stop),
            Self::AsHugeNumbers => multiply(&short, &long, stop),
        }
    }
}

/// A whole row, as one die with very heavy faces.
fn as_die(row: Cells) -> SlidingDie {
    let faces = row.each().map(|(place, ways)| Run::single(place, UBig::from_words(ways)));
    SlidingDie::new(&PlacedDie(faces.collect()))
}

fn multiply(a: &Cells, b: &Cells, stop: &Stop) -> Result<Cells, Halt> {
    let bits = a.bits() + b.bits();
    let mut sum = Cells::zeros(a.places().plus(b.places(), stop)?, bits)?;
    let digit = limbs::enough_for(bits);
    let b_blocks = blocks(b, digit);
    for (a_place, x) in blocks(a, digit) {
        for (b_place, y) in &b_blocks {
            stop.check()?;
            let product = &x * y;
            let counts = product.as_words().chunks(digit).map(limbs::trimmed);
            sum.add_all((a_place + b_place..).zip(counts).filter(|(_, count)| !count.is_empty()));
        }
    }
    Ok(sum)
}

/// The row as huge numbers with `digit` limbs to a place, and the first place of each.
fn blocks(row: &Cells, digit: usize) -> Vec<(i64, UBig)> {
    let places = BLOCK_LIMBS.div_ceil(digit) as i64;
    let (mut blocks, mut counts) = (Vec::new(), row.each().peekable());
    while let Some(&(first, _)) = counts.peek() {
        let mut block = Vec::new();
        while let Some((place, count)) = counts.next_if(|(place, _)| place - first < places) {
            block.resize((place - first) as usize * digit, 0);
            block.extend_from_slice(count);
        }
        blocks.push((first, UBig::from_words(&block)));
    }
    blocks
}
