//! Many large counts, packed end to end in one buffer.

use dashu_int::UBig;
use memmap2::MmapMut;

use super::{Halt, limbs::ColumnSums};

/// A running total is kept before every this many counts. A range is then summed from a few
/// dozen counts, at a sixty-fourth of the memory of a second row.
const CHECKPOINT: usize = 64;

/// Buffers of rows that nobody looks at any more. Writing to fresh pages costs more than
/// counting does, so the next count takes these over.
#[derive(Default)]
pub(crate) struct Spare(pub(super) Vec<MmapMut>);

impl Spare {
    fn take(&mut self, bytes: usize) -> Result<MmapMut, Halt> {
        if let Some(buffer) = self.0.pop().filter(|old| (bytes..=2 * bytes).contains(&old.len())) {
            return Ok(buffer);
        }
        // Pages that are never written cost nothing, so leave room for a few more dice.
        let buffer = MmapMut::map_anon(bytes + bytes / 4).map_err(|_| Halt::NoRoom)?;
        #[cfg(target_os = "linux")]
        if bytes >= 4 << 20 {
            // Only a hint: without huge pages the count is slower, and no less right.
            let _ = buffer.advise(memmap2::Advice::HugePage);
        }
        Ok(buffer)
    }
}

/// The counts above zero from one end of a row, inwards.
pub struct PackedCounts {
    buffer: MmapMut,
    /// Count `i` is the limbs `starts[i]..starts[i + 1]`.
    starts: Vec<usize>,
    /// The place of each count. It stays empty while places and indices are the same.
    places: Vec<i64>,
    checkpoints: Vec<UBig>,
    running: ColumnSums,
}

impl PackedCounts {
    /// No counts yet, with room for `limbs` in all.
    pub fn new(limbs: usize, spare: &mut Spare) -> Result<Self, Halt> {
        Ok(Self {
            buffer: spare.take(limbs.max(1) * size_of::<u64>())?,
            starts: vec![0],
            places: Vec::new(),
            checkpoints: vec![UBig::ZERO],
            running: ColumnSums::default(),
        })
    }

    /// Appends a count. Places ascend from 0.
    pub fn push(&mut self, place: i64, limbs: &[u64]) {
        let index = self.len();
        if place != index as i64 {
            self.places.extend(self.places.len() as i64..index as i64);
            self.places.push(place);
        }
        let (start, end) = (self.starts[index], self.starts[index] + limbs.len());
        self.buffer[start * 8..end * 8].copy_from_slice(bytemuck::cast_slice(limbs));
        self.starts.push(end);
        self.running.add(limbs);
        if self.len().is_multiple_of(CHECKPOINT) {
            self.checkpoints.push(self.running.total());
        }
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The memory that it holds. Pages that were never written take none.
    pub fn bytes(&self) -> u64 {
        let checkpoints: usize = self.checkpoints.iter().map(|sum| sum.as_words().len()).sum();
        8 * (self.starts[self.len()] + self.starts.len() + self.places.len() + checkpoints) as u64
    }

    pub fn place(&self, index: usize) -> i64 {
        self.places.get(index).copied().unwrap_or(index as i64)
    }

    pub fn limbs(&self, index: usize) -> &[u64] {
        bytemuck::cast_slice(&self.buffer[self.starts[index] * 8..self.starts[index + 1] * 8])
    }

    /// The sum of the first `count` counts.
    pub fn sum_of_first(&self, count: usize) -> UBig {
        let mut sums = ColumnSums::default();
        sums.add(self.checkpoints[count / CHECKPOINT].as_words());
        (count - count % CHECKPOINT..count).for_each(|index| sums.add(self.limbs(index)));
        sums.total()
    }

    pub fn into_buffer(self) -> MmapMut {
        self.buffer
    }
}
