//! Really rolls the dice: an experiment that the exact counts can be held against.
//!
//! Each die is drawn on its own, by rejection, so no face is favoured by even one part in 2⁶⁴.
//! The generator is ChaCha8 and the drawing is done here, so a seed gives the same rolls on
//! every platform and in every release.

use dashu_base::BitTest;
use dashu_int::UBig;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::{Distribution, Probability};
use crate::dice::{Die, End, Group, Pool};

/// The most [`effort`] that one command may spend.
pub const MAX_THROWS: u64 = 10_000_000_000;

/// The work of one roll, in throws of an ordinary die.
pub fn effort(pool: &Pool) -> u64 {
    let each = |die: &Die| match die.total().as_words().len() as u64 {
        1 => 1,
        limbs => 20 + limbs,
    };
    let groups = pool
        .groups()
        .map(|group| if group.die.face_count() == 1 { 1 } else { group.count * each(&group.die) });
    groups.sum()
}

/// One die of the last roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landed {
    pub face: i64,
    pub kept: bool,
    pub negative: bool,
}

/// Turns a number below the die's total weight into a face.
enum Picker {
    /// The total, and for each run the weight before it, its own weight and its lowest face.
    Small(u64, Vec<(u64, u64, i64)>),
    Large(UBig, Vec<(UBig, UBig, i64)>),
}

impl Picker {
    fn new(die: &Die) -> Self {
        let mut total = UBig::ZERO;
        let mut runs = Vec::new();
        for run in die.runs() {
            runs.push((total.clone(), run.weight.clone(), run.low));
            total += &run.weight * run.len();
        }
        let small = |number: &UBig| u64::try_from(number).ok();
        let small_runs =
            runs.iter().map(|(before, weight, low)| Some((small(before)?, small(weight)?, *low)));
        match (small(&total), small_runs.collect()) {
            (Some(total), Some(runs)) => Self::Small(total, runs),
            _ => Self::Large(total, runs),
        }
    }

    fn pick(&self, rng: &mut impl Rng) -> i64 {
        match self {
            Self::Small(total, runs) => {
                let drawn = small_below(*total, rng);
                let (before, weight, low) = runs[runs.partition_point(|run| run.0 <= drawn) - 1];
                low + ((drawn - before) / weight) as i64
            }
            Self::Large(total, runs) => {
                let drawn = large_below(total, rng);
                let (before, weight, low) = &runs[runs.partition_point(|run| run.0 <= drawn) - 1];
                low + i64::try_from((drawn - before) / weight).expect("a run is shorter than i64")
            }
        }
    }
}

/// Lemire's method: the top half of a product, with the uneven remainder rejected.
fn small_below(total: u64, rng: &mut impl Rng) -> u64 {
    loop {
        let product = u128::from(rng.next_u64()) * u128::from(total);
        if product as u64 >= total || product as u64 >= total.wrapping_neg() % total {
            return (product >> 64) as u64;
        }
    }
}

fn large_below(total: &UBig, rng: &mut impl Rng) -> UBig {
    loop {
        let limbs: Vec<u64> = total.as_words().iter().map(|_| rng.next_u64()).collect();
        let mut drawn = UBig::from_words(&limbs);
        drawn.clear_high_bits(total.bit_len());
        if drawn < *total {
            return drawn;
        }
    }
}

/// A group, and the faces that it last showed.
struct Hand {
    group: Group,
    picker: Picker,
    faces: Vec<i64>,
}

impl Hand {
    fn roll(&mut self, rng: &mut impl Rng, scratch: &mut Vec<i64>) -> i64 {
        let group = &self.group;
        if group.die.lowest() == group.die.highest() {
            return group.range().0;
        }
        self.faces.clear();
        self.faces.extend((0..group.count).map(|_| self.picker.pick(rng)));
        let Some(end) = group.kept_end() else {
            return group.signed(self.faces.iter().sum());
        };
        scratch.clone_from(&self.faces);
        let (kept, ..) =
            scratch.select_nth_unstable_by_key(group.kept() as usize, |&face| rank(end, face));
        group.signed(kept.iter().sum())
    }

    fn landed(&self) -> impl Iterator<Item = Landed> {
        let group = &self.group;
        let mut order: Vec<usize> = (0..self.faces.len()).collect();
        order.sort_by_key(|&die| group.kept_end().map(|end| rank(end, self.faces[die])));
        let mut kept = vec![false; order.len()];
        order.into_iter().take(group.kept() as usize).for_each(|die| kept[die] = true);
        // One-faced dice are never drawn, and there may be far too many to list.
        (0..group.count as usize).map(move |die| Landed {
            face: self.faces.get(die).copied().unwrap_or(group.die.lowest()),
            kept: kept.get(die).copied().unwrap_or((die as u64) < group.kept()),
            negative: group.negative,
        })
    }
}

/// Sorts the faces that are kept first.
fn rank(end: End, face: i64) -> i64 {
    if end == End::Highest { -face } else { face }
}

/// Rolls of one pool, tallied by sum. Its memory does not grow with the rolls.
pub struct Experiment {
    rng: ChaCha8Rng,
    hands: Vec<Hand>,
    /// By index in the distribution's row.
    observed: Vec<u64>,
    rolls: u64,
    last: Option<i64>,
}

impl Experiment {
    /// Every later call takes the same `distribution`.
    pub fn new(distribution: &Distribution, seed: u64) -> Self {
        let hand = |group: &Group| Hand {
            group: group.clone(),
            picker: Picker::new(&group.die),
            faces: Vec::new(),
        };
        Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
            hands: distribution.pool.groups().map(hand).collect(),
            observed: vec![0; distribution.row.len()],
            rolls: 0,
            last: None,
        }
    }

    pub fn roll(&mut self, distribution: &Distribution, times: u64) {
        let constant = distribution.pool.constant();
        let mut scratch = Vec::new();
        for _ in 0..times {
            let hands = self.hands.iter_mut().map(|hand| hand.roll(&mut self.rng, &mut scratch));
            let sum = constant + hands.sum::<i64>();
            self.observed[distribution.row.count_below(sum)] += 1;
            self.last = Some(sum);
        }
        self.rolls += times;
    }

    pub fn rolls(&self) -> u64 {
        self.rolls
    }

    pub fn observed(&self) -> &[u64] {
        &self.observed
    }

    /// The sum of the last roll, and its dice.
    pub fn last(&self) -> Option<(i64, impl Iterator<Item = Landed>)> {
        Some((self.last?, self.hands.iter().flat_map(Hand::landed)))
    }

    /// How often the sum at `index` comes up on average in this many rolls, as a fraction.
    pub fn expected(&self, distribution: &Distribution, index: usize) -> (UBig, UBig) {
        (distribution.row.ways(index) * self.rolls, distribution.row.total().clone())
    }

    /// The share of the rolls that would have to move for observed to equal expected: the total
    /// variation distance. None before the first roll.
    pub fn distance(&self, distribution: &Distribution) -> Option<Probability> {
        let row = &distribution.row;
        let (mut surplus_rolls, mut their_ways) = (0u64, UBig::ZERO);
        for (index, &observed) in self.observed.iter().enumerate().filter(|(_, seen)| **seen > 0) {
            let ways = row.ways(index);
            if row.total() * observed > &ways * self.rolls {
                surplus_rolls += observed;
                their_ways += ways;
            }
        }
        let ways = row.total() * surplus_rolls - their_ways * self.rolls;
        (self.rolls > 0).then(|| Probability { ways, total: row.total() * self.rolls })
    }
}
