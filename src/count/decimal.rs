//! Runs a recurrence in base 10¹⁸, for counts that are to be written out.
//!
//! Turning a count from binary into decimal takes far longer than making it. In this base, each
//! limb is simply eighteen of its digits.

use std::{
    collections::VecDeque,
    ops::Range,
    sync::{LazyLock, mpsc},
    thread,
};

use super::recurrence::{Recurrence, SingleLimbs};

const DIGITS_PER_LIMB: usize = 18;
const BASE: u128 = 10u128.pow(DIGITS_PER_LIMB as u32);

/// Counts with fewer binary limbs than this are converted as quickly as they are made again.
const FEWEST_LIMBS: usize = 16;

/// The count of each place in turn, in decimal digits. An impossible sum has no digits.
pub struct DecimalWalk {
    recurrence: SingleLimbs,
    /// The latest counts, the newest first. Their limbs have no leading zero.
    recent: VecDeque<Vec<u64>>,
    longest_lag: usize,
    places: Range<usize>,
}

impl DecimalWalk {
    /// Whether a walk in decimal can make these counts, and is worth it.
    pub fn suits(recurrence: &Recurrence) -> bool {
        recurrence.limbs >= FEWEST_LIMBS && recurrence.in_single_limbs().is_some()
    }

    /// None unless it [suits](Self::suits) the counts.
    pub fn new(recurrence: &Recurrence) -> Option<Self> {
        let single_limbs = recurrence.in_single_limbs().filter(|_| Self::suits(recurrence))?;
        let digits = recurrence.first_count().to_string();
        let limb =
            |digits: &[u8]| digits.iter().fold(0, |n, digit| 10 * n + u64::from(digit - b'0'));
        Some(Self {
            recurrence: single_limbs,
            recent: [digits.as_bytes().rchunks(DIGITS_PER_LIMB).map(limb).collect()].into(),
            longest_lag: recurrence.longest_lag(),
            places: 0..recurrence.len,
        })
    }

    /// The same counts, made on a thread of their own while the reader rounds their chances. None
    /// if no thread can be had.
    pub fn run_ahead(mut self) -> Option<impl Iterator<Item = String>> {
        const MOST_WAITING: usize = 64;

        let (sender, made) = mpsc::sync_channel(MOST_WAITING);
        thread::Builder::new().spawn(move || self.try_for_each(|it| sender.send(it))).ok()?;
        Some(made.into_iter())
    }

    /// The count at place `m`, from those before it.
    fn count_at(&self, m: usize) -> Vec<u64> {
        let mut columns: Vec<i128> = Vec::new();
        for term in &self.recurrence.terms {
            let Some(earlier) = self.recent.get(term.lag - 1) else { break };
            // The factors add up to less than 2⁶³, so the sum is at most two limbs longer.
            columns.resize(columns.len().max(earlier.len() + 2), 0);
            let factor = i128::from(term.base - m as i64 * term.slope);
            for (column, &limb) in columns.iter_mut().zip(earlier) {
                *column += factor * i128::from(limb as i64);
            }
        }
        let mut limbs = carried(&columns);
        divide(&mut limbs, m as u64 * self.recurrence.lead);
        limbs.truncate(super::limbs::trimmed(&limbs).len());
        limbs
    }
}

impl Iterator for DecimalWalk {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let place = self.places.next()?;
        if place > 0 {
            self.recent.push_front(self.count_at(place));
            self.recent.truncate(self.longest_lag);
        }
        Some(digits(&self.recent[0]))
    }
}

/// The limbs of a number that is not negative, from columns that may be.
fn carried(columns: &[i128]) -> Vec<u64> {
    /// Each column borrows so many from the next, so that the division has no sign.
    const LOAN: i128 = 1 << 63;

    let mut carry = 0;
    let limbs = columns.iter().map(|column| {
        let column = (column + carry + LOAN * BASE as i128) as u128;
        carry = (column / BASE) as i128 - LOAN;
        (column % BASE) as u64
    });
    limbs.collect()
}

/// Long division, by a `divisor` that leaves no remainder.
fn divide(limbs: &mut [u64], divisor: u64) {
    let mut remainder = 0;
    for limb in limbs.iter_mut().rev() {
        let standing = u128::from(remainder) * BASE + u128::from(*limb);
        *limb = (standing / u128::from(divisor)) as u64;
        remainder = (standing % u128::from(divisor)) as u64;
    }
}

fn digits(limbs: &[u64]) -> String {
    /// The digits of each number below a thousand.
    static TRIPLES: LazyLock<Vec<[u8; 3]>> = LazyLock::new(|| {
        (0..1000).map(|n| [n / 100, n / 10 % 10, n % 10].map(|digit| b'0' + digit as u8)).collect()
    });

    let (mut text, triples) = (vec![[[0; 3]; DIGITS_PER_LIMB / 3]; limbs.len()], &TRIPLES[..1000]);
    for (written, mut limb) in text.iter_mut().rev().zip(limbs.iter().copied()) {
        for triple in written.iter_mut().rev() {
            (*triple, limb) = (triples[(limb % 1000) as usize], limb / 1000);
        }
    }
    let text = str::from_utf8(text.as_flattened().as_flattened()).expect("digits are ASCII");
    text.trim_start_matches('0').into()
}
