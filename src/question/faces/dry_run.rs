//! Predicts what dealing [by face](super::by_face) takes, by a dry run.
//!
//! The dry run deals a sample of the faces as the [`Dealer`] would, but it counts no ways. It
//! follows *families*, each of which is all the hands of which the same is known, and keeps only
//! what their cost depends on: how many dice they have been dealt, and from how many faces.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Dealer, Seat,
    by_face::{Deal, DealtSoFar, FaceStretch},
    cost::{BYTES_PER_TOTAL, NANOS_PER_TOTAL},
};
use crate::{
    count::{
        Halt,
        cost::{self, Cost, LIMB_BITS, Rate, multiply},
        gcd, log2, multisets, spacing,
    },
    dice::Die,
    question::Test,
};

/// Taking a hand out of the table and putting it back, whether or not it gets the face.
const NANOS_PER_VISIT: f64 = 250.0;
const BYTES_PER_HAND: f64 = 600.0;
/// Giving a face to some of a hand's dice, by the limbs of the ways to choose them.
const NANOS_PER_MOVE: Rate = Rate { fixed: 200.0, per_limb: 5.0 };

/// The mean of log₂ C(n, c) / n over all c.
const BINOMIAL_BITS_PER_DIE: f64 = 0.72;
/// The hands of a family are judged by so many of them, and a large die by about so many faces.
const SAMPLED_HANDS: u64 = 6;
const SAMPLED_FACES: u64 = 24;
/// With more steps from one family to another than this, even the dry run would be slow.
const MAX_STEPS: u64 = 300_000;

/// What the hands of a family have been dealt of one seat.
#[derive(Clone, Copy, Default)]
struct Dealt {
    fewest_dice: u64,
    most_dice: u64,
    faces: u64,
}

/// What has been dealt of each seat.
type Family = Vec<Dealt>;
type Families = BTreeMap<DealtSoFar, Family>;

/// The row of one hand.
struct HandSize {
    totals: f64,
    limbs: f64,
}

impl Dealer<'_> {
    pub(super) fn cost_by_face(&self) -> Result<Cost, Halt> {
        let start = vec![Dealt::default(); self.seats.len()];
        let mut families = Families::from([(self.nothing_dealt(), start)]);
        let (mut dealing, mut steps_left) = (self.listing_cost(), MAX_STEPS);
        let held = dealing.bytes;
        for deal in self.deals(|die| self.sample(die)) {
            let nanos =
                families.iter().map(|(known, family)| self.family_nanos(&deal, known, family));
            dealing = dealing.then(Cost::time(nanos.sum()));
            dealing.check()?;
            families = self.dry_deal(&deal, families, &mut steps_left).ok_or(Halt::Time)?;
            dealing = dealing.then(Cost::memory(held + self.bytes(&families)));
        }
        let totals = families.iter().map(|(known, family)| self.size(known, family).totals);
        Ok(dealing.then(self.sorting_cost(totals.sum())))
    }

    /// About how many sums the rolls are sorted by.
    pub(super) fn sums(&self) -> f64 {
        let whole = |seat: &Seat| Dealt {
            fewest_dice: seat.dice,
            most_dice: seat.dice,
            faces: self.group_of(seat).shown().face_count(),
        };
        self.totals(&self.seats.iter().map(whole).collect::<Vec<_>>())
    }

    /// Some faces of `die`: a few neighbouring pairs, and those at which a test begins or ends.
    pub(super) fn sample(&self, die: &Die) -> Vec<FaceStretch> {
        let count = die.face_count();
        let tests = self.watch.counters.iter().map(|counter| &counter.dice.test);
        let index_of = |face: i64| -> u64 {
            let below = die.runs().iter().take_while(|run| run.low < face);
            below.map(|run| face.abs_diff(run.low).min(run.len())).sum()
        };
        let spread = (0..count).step_by((count / SAMPLED_FACES) as usize | 1);
        let indices = spread.chain(tests.flat_map(landmarks).map(index_of)).chain([count - 1]);
        let indices: BTreeSet<u64> = indices.flat_map(|index| [index, index + 1]).collect();
        let mut indices = indices.range(..count).copied().peekable();

        let (mut stretches, mut before) = (Vec::new(), 0);
        for run in die.runs() {
            while let Some(index) = indices.next_if(|index| *index < before + run.len()) {
                let faces = indices.peek().unwrap_or(&count) - index;
                let face = run.low + (index - before) as i64;
                stretches.push(FaceStretch { face, weight: run.weight.clone(), faces });
            }
            before += run.len();
        }
        stretches
    }

    /// How many faces are really dealt, one after another, for this one of the sample.
    fn repeats(&self, deal: &Deal) -> u64 {
        if self.tells_faces_apart(&self.seats[deal.seat]) { deal.faces } else { 1 }
    }

    /// The families after `deal`. None if finding them takes more than `steps_left`.
    fn dry_deal(&self, deal: &Deal, families: Families, steps_left: &mut u64) -> Option<Families> {
        let count = self.seats[deal.seat].dice;
        let (mut arrivals, mut next) = (Families::new(), Families::new());
        for (known, mut family) in families {
            let Dealt { fewest_dice, most_dice, faces } = family[deal.seat];
            // The last of these numbers of dice stands for all the larger ones too.
            let horizon = self.most_dice_that_matter(&known, deal);
            let least = if deal.is_last { (count - most_dice).clamp(1, horizon) } else { 1 };
            for dice in least..=horizon.min(count - fewest_dice) {
                *steps_left = steps_left.checked_sub(1)?;
                let outcome = self.after(&known, deal, dice);
                if self.is_settled(&outcome.facts) {
                    break;
                }
                // A count goes up with every face that is dealt, but a set is of one face.
                let is_counted = outcome.facts.counts != known.facts.counts;
                let most = most_dice + if is_counted { dice } else { dice * self.repeats(deal) };
                let mut family = family.clone();
                family[deal.seat] = Dealt {
                    fewest_dice: if deal.is_last { count } else { fewest_dice + dice },
                    most_dice: if dice == horizon || deal.is_last {
                        count
                    } else {
                        most.min(count)
                    },
                    faces: faces + deal.faces,
                };
                merge(&mut arrivals, outcome, &family);
            }
            // The hands that don't get the face stay, unless they can then never be finished.
            if !deal.is_last || most_dice == count {
                family[deal.seat].fewest_dice = if deal.is_last { count } else { fewest_dice };
                merge(&mut next, known.moved_on(deal), &family);
            }
        }
        for (known, family) in arrivals {
            if let Some(stayed) = next.get_mut(&known) {
                stayed[deal.seat].faces += deal.faces;
            }
            merge(&mut next, known, &family);
        }
        Some(next)
    }

    /// The nanoseconds to make `deal` to every hand of a family.
    fn family_nanos(&self, deal: &Deal, known: &DealtSoFar, family: &Family) -> f64 {
        let horizon = self.most_dice_that_matter(known, deal);
        let settles = self.is_settled(&self.after(known, deal, horizon).facts);
        let most_unsettled = if settles { horizon as f64 - 1.0 } else { f64::INFINITY };
        let weight_bits = log2(&deal.weight);
        let each = samples(family, deal.seat).map(|(hands, hand)| {
            let left = (self.seats[deal.seat].dice - hand[deal.seat].most_dice) as f64;
            let row = self.size(known, &hand);
            let one_move = |factor_bits: f64| {
                let factor = factor_bits / LIMB_BITS + 1.0;
                let total = multiply(row.limbs, factor) + NANOS_PER_TOTAL.at(row.limbs + factor);
                NANOS_PER_MOVE.at(factor) + row.totals * total
            };
            let moves = left.min(most_unsettled);
            let moving = if moves == 0.0 || (deal.is_last && moves < left) {
                0.0
            } else if deal.is_last {
                cost::power(left * weight_bits / LIMB_BITS) + one_move(left * weight_bits)
            } else {
                let binomial_bits = (moves / 2.0 * left.log2()).min(left * BINOMIAL_BITS_PER_DIE);
                moves * one_move(binomial_bits + moves / 2.0 * weight_bits)
            };
            hands * (NANOS_PER_VISIT + moving)
        });
        self.repeats(deal) as f64 * each.sum::<f64>()
    }

    fn bytes(&self, families: &Families) -> f64 {
        let each = families.iter().map(|(progress, family)| {
            let row = self.size(progress, family);
            hands(family) * (BYTES_PER_HAND + row.totals * BYTES_PER_TOTAL.at(row.limbs))
        });
        each.sum()
    }

    /// The size of the middle hand of a family.
    fn size(&self, progress: &DealtSoFar, family: &[Dealt]) -> HandSize {
        let all_match = !progress.facts.differing;
        let bits = self.seats.iter().zip(family).map(|(seat, dealt)| {
            let die = self.group_of(seat).shown();
            let (count, dice) = (seat.dice as f64, dealt.middle() as f64);
            let choices = if all_match { 1.0 } else { dealt.faces.max(1) as f64 };
            let weight_bits = log2(&die.total()) + (choices / die.face_count() as f64).log2();
            let binomial_bits = dice.min(count - dice) * count.log2();
            dice * weight_bits + binomial_bits.min(count * BINOMIAL_BITS_PER_DIE)
        });
        let faces = family.iter().map(|dealt| dealt.faces).max().unwrap_or(0).max(1) as f64;
        let totals = self.totals(family);
        HandSize {
            totals: if all_match { totals.min(faces) } else { totals },
            limbs: bits.sum::<f64>() / LIMB_BITS + 1.0,
        }
    }

    /// The totals in the middle hand of a family.
    fn totals(&self, family: &[Dealt]) -> f64 {
        if self.packing.is_none() {
            return 1.0;
        }
        let (mut width, mut step, mut if_apart) = (0.0, 0, 1.0);
        let mut by_group = vec![Dealt::default(); self.groups.len()];
        for (seat, dealt) in self.seats.iter().zip(family) {
            let all = &mut by_group[seat.group];
            all.fewest_dice += dealt.fewest_dice;
            all.most_dice += dealt.most_dice;
            all.faces = all.faces.max(dealt.faces);
        }
        for (group, dealt) in self.groups.iter().zip(by_group) {
            let (die, ranks) = (&group.die, group.kept_ranks());
            let kept = dealt.middle().min(ranks.end).saturating_sub(ranks.start) as f64;
            let shown = group.shown().face_count() as f64;
            let share = (dealt.faces as f64 - 1.0).max(0.0) / (shown - 1.0).max(1.0);
            let faces = 1.0 + share * (die.face_count() as f64 - 1.0);
            let group_width = kept * share * die.highest().abs_diff(die.lowest()) as f64;
            let group_step = spacing(die.runs());
            if_apart *= multisets(kept, faces).min(group_width / group_step.max(1) as f64 + 1.0);
            (width, step) = (width + group_width, gcd(step, group_step));
        }
        if self.pool.is_flat() { if_apart.min(width / step.max(1) as f64 + 1.0) } else { if_apart }
    }
}

impl Dealt {
    fn hands(&self) -> u64 {
        self.most_dice - self.fewest_dice + 1
    }

    fn middle(&self) -> u64 {
        self.fewest_dice.midpoint(self.most_dice)
    }
}

fn hands(family: &[Dealt]) -> f64 {
    family.iter().map(|dealt| dealt.hands() as f64).product()
}

/// A few hands that differ in the dice of one seat, each after how many hands it stands for.
fn samples(family: &Family, seat: usize) -> impl Iterator<Item = (f64, Family)> {
    let dealt = family[seat];
    let taken = dealt.hands().min(SAMPLED_HANDS);
    (0..taken).map(move |index| {
        let dice = dealt.fewest_dice + dealt.hands() * (2 * index + 1) / (2 * taken);
        let mut hand = family.clone();
        hand[seat] = Dealt { fewest_dice: dice, most_dice: dice, ..dealt };
        (hands(family) / taken as f64, hand)
    })
}

fn merge(families: &mut Families, progress: DealtSoFar, other: &Family) {
    let known = families.entry(progress).or_insert_with(|| other.clone());
    for (known, other) in known.iter_mut().zip(other) {
        known.fewest_dice = known.fewest_dice.min(other.fewest_dice);
        known.most_dice = known.most_dice.max(other.most_dice);
        known.faces = known.faces.max(other.faces);
    }
}

/// The faces at which a test's verdict changes, which an evenly spread sample might miss.
fn landmarks(test: &Test) -> Vec<i64> {
    match *test {
        Test::In(range) => vec![*range.sums().start(), *range.sums().end()],
        Test::Not(face) | Test::Multiple(face) | Test::Factor(face) => vec![1, face],
        Test::Prime | Test::Composite | Test::Square => vec![1, 3],
        Test::Even | Test::Odd => Vec::new(),
    }
}
