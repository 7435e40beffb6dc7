//! Random pools, and the brute force that every way of counting is tested against.

use std::collections::BTreeMap;

use dashu_int::UBig;
use proptest::{
    prelude::*,
    test_runner::{RngAlgorithm, RngSeed},
};

use super::{End, Pool};

pub fn pool(notation: &str) -> Pool {
    notation.parse().unwrap()
}

/// How many times their usual cases the random tests try. CI sets `THOROUGH` to more than 1.
pub fn thoroughness() -> u32 {
    std::env::var("THOROUGH").map_or(1, |times| times.parse().unwrap())
}

/// A repeatable run of a property test.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases: cases * thoroughness(),
        rng_seed: RngSeed::Fixed(1654),
        // The default, ChaCha, is slow when it is not optimised.
        rng_algorithm: RngAlgorithm::XorShift,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn faces() -> impl Strategy<Value = String> {
    let weight = prop::sample::select(vec!["", "", ":2", ":5", ":1.4", ":4/3"]);
    let item = (-4..7i64, 0..2i64, weight);
    let scale = prop::sample::select(vec![1, 1, 1, 2, 3, 1000]);
    let listed = (prop::collection::vec(item, 1..4), scale).prop_map(|(items, scale)| {
        let items = items.iter().map(|(face, more, weight)| {
            let high = face * scale + if scale % 1000 < 2 { *more } else { 0 };
            format!("{}..{high}{weight}", face * scale)
        });
        format!("{{{}}}", items.collect::<Vec<_>>().join(","))
    });
    prop_oneof![(1..7).prop_map(|sides: i32| sides.to_string()), listed]
}

/// Pools of every kind, with at most six dice.
pub fn small_pools() -> impl Strategy<Value = Pool> {
    let suffix = prop::sample::select(vec!["", "", "", "", "kh", "kl", "dh", "dl"]);
    let term = (prop::bool::weighted(0.2), 1..5u64, faces(), suffix, 0..4u64);
    let parts = (prop::collection::vec(term, 1..4), -3..4i64);
    let few = parts.prop_filter("too many rolls to list", |(terms, _)| {
        terms.iter().map(|(_, count, ..)| count).sum::<u64>() <= 6
    });
    few.prop_map(|(terms, constant)| {
        let mut notation = String::new();
        for (negative, count, faces, suffix, n) in terms {
            let n = match suffix {
                "" => String::new(),
                "kh" | "kl" => (1 + n % count).to_string(),
                _ => (n % count).to_string(),
            };
            let sign = if negative { '-' } else { '+' };
            notation += &format!("{sign}{count}d{faces}{suffix}{n}");
        }
        pool(&format!("{notation}{constant:+}"))
    })
}

/// The ways to each sum, found by listing every roll.
pub fn brute_force(pool: &Pool) -> BTreeMap<i64, UBig> {
    let mut outcomes = vec![(pool.constant(), UBig::ONE)];
    for group in pool.groups() {
        let mut rolls = vec![(Vec::new(), UBig::ONE)];
        for _ in 0..group.count {
            let longer = rolls.iter().flat_map(|(roll, ways)| {
                (group.die.faces())
                    .map(move |(face, weight)| ([&roll[..], &[face]].concat(), ways * weight))
            });
            rolls = longer.collect();
        }
        let mut next = Vec::new();
        for (mut roll, weight) in rolls {
            roll.sort();
            if group.kept_end() == Some(End::Highest) {
                roll.reverse();
            }
            let value = group.signed(roll[..group.kept() as usize].iter().sum());
            next.extend(outcomes.iter().map(|(sum, ways)| (sum + value, ways * &weight)));
        }
        outcomes = next;
    }
    let mut ways = BTreeMap::new();
    for (sum, weight) in outcomes {
        *ways.entry(sum).or_default() += weight;
    }
    ways
}
