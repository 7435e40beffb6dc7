use proptest::prelude::*;

use super::*;
use crate::dice::testing::{brute_force, pool, seeded, small_pools};

/// The pool as a stored row, and as made counts if one recurrence can make them.
fn streams(pool: &Pool) -> Vec<Stream> {
    let plan = StreamPlan::new(pool).filter(|plan| one_pass(plan).check().is_ok());
    let stored = Arc::new(Distribution::of(pool).unwrap()).into();
    plan.map(|plan| Stream::made(pool, plan)).into_iter().chain([stored]).collect()
}

fn agrees_with_brute_force(pool: &Pool, low: i64, high: i64, thousandths: u32) {
    let counts = brute_force(pool);
    let ways = |holds: &dyn Fn(i64) -> bool| -> UBig {
        counts.iter().filter(|(sum, _)| holds(**sum)).map(|(_, ways)| ways).sum()
    };
    let (total, most) = (ways(&|_| true), counts.values().max().unwrap());
    let modes: Vec<i64> = counts.keys().copied().filter(|sum| counts[sum] == *most).collect();
    let ranks = [
        &total * thousandths / 1000u32,
        UBig::ZERO,
        total.clone(),
        &total / 2u8,
        &total / 2u8 + 1u8,
    ];
    let reaching = |rank| *counts.keys().find(|&&last| ways(&|sum| sum <= last) >= rank).unwrap();
    let ranked = ranks.clone().map(reaching);

    for stream in streams(pool) {
        assert!(stream.rows().eq(counts.iter().map(|(sum, ways)| (*sum..=*sum, ways.clone()))));
        assert_eq!((stream.total(), &stream.most_ways()), (&total, most));
        for sums in [low..=high, i64::MIN..=high, low..=i64::MAX, i64::MIN..=i64::MAX] {
            assert_eq!(stream.ways(sums.clone()), ways(&|sum| sums.contains(&sum)));
        }
        assert_eq!(
            stream.ways_where(|sum| [sum % 3 == 0, sum > low]),
            [ways(&|sum| sum % 3 == 0), ways(&|sum| sum > low)]
        );
        for [first, last] in [[1, 0], [0, 2], [3, 4], [4, 2]] {
            let (sums, between) = stream.between_ranks(&[first, last].map(|i| ranks[i].clone()));
            assert_eq!(sums, [ranked[first], ranked[last]]);
            assert_eq!(between, ways(&|sum| (sums[0]..=sums[1]).contains(&sum)));
        }
        let (found, sums) = stream.modes_and_sums_at(&ranks);
        assert_eq!(sums, ranked);
        assert_eq!(found.sums().collect::<Vec<_>>(), modes);
        assert_eq!(found.count(), modes.len());
    }
}

#[test]
fn symmetric_rows_with_and_without_a_middle_are_read_from_one_half() {
    for notation in ["d6", "d5", "3d{4}", "2d{0,2,5,7}", "d{0:2,1,2:2}", "d{0,1,5,6}", "d{0,3:2,6}"]
    {
        for low in -1..9 {
            agrees_with_brute_force(&pool(notation), low, 7, 125 * low.max(0) as u32);
        }
    }
}

#[test]
fn large_pools_are_made_unless_they_are_mostly_gaps() {
    let is_made = |notation| choose(&pool(notation), one_pass, |_| 0.0).unwrap().is_some();
    assert!(["10000d6", "8000d{1..5,6:3}", "100000d6"].into_iter().all(is_made));
    assert!(!is_made("100d{0,1,1000000}"));
    assert!(one_pass(&StreamPlan::new(&pool("100000d6")).unwrap()).bytes < 1e6);
}

#[test]
fn counts_that_are_made_in_decimal_are_those_made_in_binary() {
    for notation in [
        "400d6",
        "1100d2",
        "300d{1..5,6:3}+90d8-40d{0,3:7}",
        "700d{0,5,7}",
        "500d{0:1000,1:9000}+60d{4:7}",
        "30d{0:999999999999989,1:7,2:100000000000003}",
    ] {
        let plan = StreamPlan::new(&pool(notation)).unwrap();
        assert!(plan.is_written_directly(), "{notation}");
        assert!(plan.written().eq(plan.counts().map(|(_, ways)| ways.to_string())), "{notation}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_answer_agrees_with_brute_force(
        pool in small_pools(),
        low in -20..20i64,
        high in -20..30i64,
        thousandths in 0..=1000u32,
    ) {
        agrees_with_brute_force(&pool, low, high, thousandths);
    }
}
