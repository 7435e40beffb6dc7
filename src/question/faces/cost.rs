//! Predicts what dealing takes, by a dry run. See [`crate::count::cost`].
//!
//! The dry run deals a sample of the faces as the [`Dealer`] would, but it counts no ways. It
//! follows *families*, each of which is all the hands that have made the same [`Progress`], and
//! keeps only what their cost depends on: how many dice they have been dealt, and from how many
//! faces.

use std::collections::{BTreeMap, BTreeSet};

use super::{Deal, Dealer, Progress, Stretch};
use crate::{
    count::{
        Halt,
        cost::{self, Cost, LIMB_BITS, LIMB_BYTES, Rate, multiply, multisets},
        gcd, log2, spacing,
    },
    dice::{Die, Group},
    question::Test,
};

/// Finding the marks of one face, for each test.
const NANOS_TO_MARK: f64 = 20.0;
const NANOS_PER_DEAL: f64 = 200.0;
const BYTES_PER_DEAL: f64 = 200.0;
/// Taking a hand out of the table and putting it back, whether or not it gets the face.
const NANOS_PER_VISIT: f64 = 250.0;
const BYTES_PER_HAND: f64 = 600.0;
/// Giving a face to some of a hand's dice, by the limbs of the ways to choose them.
const NANOS_PER_MOVE: Rate = Rate { fixed: 200.0, per_limb: 5.0 };
/// Finding a total in a hand's row and adding to it, beside the multiplication.
const NANOS_PER_TOTAL: Rate = Rate { fixed: 90.0, per_limb: 0.5 };
const BYTES_PER_TOTAL: Rate = Rate { fixed: 64.0, per_limb: LIMB_BYTES };
/// Sorting the ways to one sum into the hits and those that are allowed, and keeping both.
const NANOS_PER_SUM: Rate = Rate { fixed: 300.0, per_limb: 15.0 };
const BYTES_PER_SUM: Rate = Rate { fixed: 96.0, per_limb: 2.0 * LIMB_BYTES };

/// The mean of log₂ C(n, c) / n over all c.
const BINOMIAL_BITS_PER_DIE: f64 = 0.72;
/// The hands of a family are judged by so many of them, and a large die by about so many faces.
const SAMPLED_HANDS: u64 = 6;
const SAMPLED_FACES: u64 = 24;
/// With more families than this, even the dry run would be slow.
const MAX_FAMILIES: usize = 50_000;
/// Up to so many dice, only huge weights make a long count, and its time alone limits it.
const FEW_DICE: u64 = 2000;

/// What the hands of a family have been dealt of one group.
#[derive(Clone, Copy, Default)]
struct Dealt {
    fewest_dice: u64,
    most_dice: u64,
    faces: u64,
}

/// What has been dealt of each group.
type Family = Vec<Dealt>;
type Families = BTreeMap<Progress, Family>;

/// The row of one hand.
struct HandSize {
    totals: f64,
    limbs: f64,
}

impl Dealer<'_> {
    pub fn cost(&self) -> Result<Cost, Halt> {
        let bits = |group: &&Group| group.count as f64 * log2(&group.shown().total());
        let bits: f64 = self.groups.iter().map(bits).sum();
        if self.pool.dice() > FEW_DICE {
            cost::check_bits(bits)?;
        }
        let start = vec![Dealt::default(); self.groups.len()];
        let mut families = Families::from([(Progress::start(&self.watch), start)]);
        let mut dealing = Cost::default();
        for deal in self.deals(|die| self.sample(die)) {
            let (nanos, next) = self.dry_deal(&deal, families);
            families = next;
            if families.len() > MAX_FAMILIES {
                return Err(Halt::Memory);
            }
            dealing = dealing.then(Cost { nanos, bytes: self.bytes(&families) });
        }
        Ok((self.listing_cost() + dealing).then(self.sorting_cost(&families, bits)))
    }

    /// Going through the faces, to make the list of deals.
    fn listing_cost(&self) -> Cost {
        let faces: f64 = self.groups.iter().map(|group| group.shown().face_count() as f64).sum();
        let tests = (self.watch.every.len() + self.watch.first.len()) as f64;
        let deals = if self.tells_faces_apart() { faces } else { 0.0 };
        let nanos = faces * (1.0 + tests) * NANOS_TO_MARK + deals * NANOS_PER_DEAL;
        Cost { nanos, bytes: deals * BYTES_PER_DEAL }
    }

    /// Giving a verdict on each total of the finished hands, and reducing the chance.
    fn sorting_cost(&self, finished: &Families, bits: f64) -> Cost {
        let limbs = bits / LIMB_BITS + 1.0;
        let whole = |group: &&Group| Dealt {
            fewest_dice: group.count,
            most_dice: group.count,
            faces: group.shown().face_count(),
        };
        let sums = self.totals(&self.groups.iter().map(whole).collect::<Vec<_>>());
        let totals: f64 =
            finished.iter().map(|(progress, family)| self.size(progress, family).totals).sum();
        let verdicts = (sums + totals) * self.question.nanos_per_verdict();
        let nanos = verdicts + sums * NANOS_PER_SUM.at(limbs) + totals * NANOS_PER_TOTAL.at(limbs);
        Cost { nanos: nanos + cost::reduce(limbs), bytes: sums * BYTES_PER_SUM.at(limbs) }
    }

    /// Some faces of `die`: a few neighbouring pairs, and those at which a test begins or ends.
    fn sample(&self, die: &Die) -> Vec<Stretch> {
        let count = die.face_count();
        let tests = self.watch.every.iter().map(|(_, test)| test).chain(&self.watch.first);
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
                stretches.push(Stretch { face, weight: run.weight.clone(), faces });
            }
            before += run.len();
        }
        stretches
    }

    /// The nanoseconds that `deal` takes, and the families after it.
    fn dry_deal(&self, deal: &Deal, families: Families) -> (f64, Families) {
        let count = self.groups[deal.group].count;
        let repeats = if self.tells_faces_apart() { deal.faces } else { 1 };
        let (mut nanos, mut arrivals, mut next) = (0.0, Families::new(), Families::new());
        for (mut progress, mut family) in families {
            let Dealt { fewest_dice, most_dice, faces } = family[deal.group];
            let by_one = self.outcomes(deal, progress, 1);
            let by_several = self.outcomes(deal, progress, 2);
            let moves = Moves { by_one: by_one.len() as f64, by_several: by_several.len() as f64 };
            nanos += repeats as f64 * self.family_nanos(deal, &progress, &family, moves);

            let mut arrive = |outcomes: Vec<Progress>, fewest: u64, most: u64| {
                if fewest > count || (deal.is_last && most < count) {
                    return;
                }
                let mut family = family.clone();
                family[deal.group] = Dealt {
                    fewest_dice: if deal.is_last { count } else { fewest },
                    most_dice: most.min(count),
                    faces: faces + deal.faces,
                };
                outcomes.into_iter().for_each(|outcome| merge(&mut arrivals, outcome, &family));
            };
            arrive(by_one, fewest_dice + 1, most_dice + repeats);
            arrive(by_several, fewest_dice + 2, count);
            // The hands that don't get the face stay, unless they can then never be finished.
            if !deal.is_last || most_dice == count {
                family[deal.group].fewest_dice = if deal.is_last { count } else { fewest_dice };
                progress.shown &= deal.goes_on;
                merge(&mut next, progress, &family);
            }
        }
        for (progress, family) in arrivals {
            if let Some(known) = next.get_mut(&progress) {
                known[deal.group].faces += deal.faces;
            }
            merge(&mut next, progress, &family);
        }
        (nanos, next)
    }

    /// Where giving the face to so many dice can lead, short of being settled.
    fn outcomes(&self, deal: &Deal, progress: Progress, dice: u64) -> Vec<Progress> {
        let next = progress.after(deal, dice);
        let may_be_first = deal.group == 0 && progress.facts.first.is_none();
        let as_first = may_be_first.then(|| next.with_first(deal));
        let otherwise = (!may_be_first || !deal.is_last).then_some(next);
        as_first
            .into_iter()
            .chain(otherwise)
            .filter(|it| it.facts != self.watch.settled())
            .collect()
    }

    /// The nanoseconds to deal one face to every hand of a family.
    fn family_nanos(&self, deal: &Deal, progress: &Progress, family: &Family, moves: Moves) -> f64 {
        let weight_bits = log2(&deal.weight);
        let each = samples(family, deal.group).map(|(hands, hand)| {
            let left = (self.groups[deal.group].count - hand[deal.group].most_dice) as f64;
            let row = self.size(progress, &hand);
            let one_move = |factor_bits: f64| {
                let factor = factor_bits / LIMB_BITS + 1.0;
                let total = multiply(row.limbs, factor) + NANOS_PER_TOTAL.at(row.limbs + factor);
                NANOS_PER_MOVE.at(factor) + row.totals * total
            };
            let moving = if left == 0.0 {
                0.0
            } else if deal.is_last {
                let moves = if left == 1.0 { moves.by_one } else { moves.by_several };
                cost::power(left * weight_bits / LIMB_BITS) + moves * one_move(left * weight_bits)
            } else {
                let factor_bits = left * (BINOMIAL_BITS_PER_DIE + weight_bits / 2.0);
                moves.by_one * one_move(weight_bits)
                    + moves.by_several * (left - 1.0) * one_move(factor_bits)
            };
            hands * (NANOS_PER_VISIT + moving)
        });
        each.sum()
    }

    fn bytes(&self, families: &Families) -> f64 {
        let each = families.iter().map(|(progress, family)| {
            let row = self.size(progress, family);
            hands(family) * (BYTES_PER_HAND + row.totals * BYTES_PER_TOTAL.at(row.limbs))
        });
        each.sum()
    }

    /// The size of the middle hand of a family.
    fn size(&self, progress: &Progress, family: &[Dealt]) -> HandSize {
        let all_match = !progress.facts.differing;
        let bits = self.groups.iter().zip(family).map(|(group, dealt)| {
            let (die, count, dice) = (group.shown(), group.count as f64, dealt.middle() as f64);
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
        for (group, dealt) in self.groups.iter().zip(family) {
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

/// How many hands come of one, when the face goes to one die, or to each larger number of dice.
#[derive(Clone, Copy)]
struct Moves {
    by_one: f64,
    by_several: f64,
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

/// A few hands that differ in the dice of one group, each after how many hands it stands for.
fn samples(family: &Family, group: usize) -> impl Iterator<Item = (f64, Family)> {
    let dealt = family[group];
    let taken = dealt.hands().min(SAMPLED_HANDS);
    (0..taken).map(move |index| {
        let dice = dealt.fewest_dice + dealt.hands() * (2 * index + 1) / (2 * taken);
        let mut hand = family.clone();
        hand[group] = Dealt { fewest_dice: dice, most_dice: dice, ..dealt };
        (hands(family) / taken as f64, hand)
    })
}

fn merge(families: &mut Families, progress: Progress, other: &Family) {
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
        Test::Not(face) | Test::Multiple(face) => vec![face],
        Test::Prime => vec![2],
        Test::Even | Test::Odd => Vec::new(),
    }
}
