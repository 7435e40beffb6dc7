//! The sum of two whole rows.
//!
//! The shorter can be thrown as one die. But when both are long and without gaps, it is quicker
//! to write each as one huge number, with a count to a "digit". The digits of their product are
//! the new counts (Kronecker's substitution), and huge numbers multiply in nearly linear time.

use dashu_int::UBig;

use super::{Halt, Stop, cells::Cells, limbs, sliding::SlidingDie};

/// Rows are cut into numbers of about so many limbs, which multiply in a fraction of a second.
pub const BLOCK_LIMBS: usize = 1 << 17;

/// A way to add two rows.
#[derive(Clone, Copy)]
pub enum Convolution {
    AsOneDie,
    AsHugeNumbers,
}

impl Convolution {
    pub fn run(self, a: Cells, b: Cells, stop: &Stop) -> Result<Cells, Halt> {
        let (short, long) = if a.places().len() < b.places().len() { (a, b) } else { (b, a) };
        match self {
            Self::AsOneDie => SlidingDie::of_row(&short).repeat(long, 1, stop),
            Self::AsHugeNumbers => multiply(&short, &long, stop),
        }
    }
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
