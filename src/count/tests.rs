use std::{collections::BTreeMap, sync::LazyLock};

use dashu_int::{IBig, UBig};
use proptest::prelude::*;

use super::{FlatPlan, Halt, Row, Spare, Stop, reach::TargetWalk, rolls::Rolls, textbook};
use crate::dice::{
    Pool,
    testing::{brute_force, pool, seeded, small_pools},
};

fn row(plan: &FlatPlan) -> Row {
    plan.count(&Stop::default(), Spare::default()).unwrap()
}

fn count(notation: &str) -> Row {
    row(&FlatPlan::new(&pool(notation)).unwrap())
}

fn listed(row: &Row) -> BTreeMap<i64, UBig> {
    (0..row.len()).map(|index| (row.sum(index), row.ways(index))).collect()
}

fn by_the_textbook(dice: u64, sides: i64) -> BTreeMap<i64, UBig> {
    let by_sum = textbook::count(dice as usize, sides as usize);
    (0..).zip(by_sum).filter(|(_, ways)| !ways.is_zero()).collect()
}

/// De Moivre: Σ (−1)ⁱ · C(n, i) · C(sum − i·k − 1, n − 1).
fn de_moivre(n: u64, k: u64, sum: u64) -> IBig {
    let choose = |n: u64, r: u64| (0..r.min(n - r)).fold(IBig::ONE, |c, i| c * (n - i) / (i + 1));
    let terms = (0..=(sum - n) / k).map(|i| {
        let sign = if i % 2 == 0 { 1 } else { -1 };
        choose(n, i) * choose(sum - i * k - 1, n - 1) * sign
    });
    terms.sum()
}

#[test]
fn large_rows_agree_with_de_moivre() {
    for (n, k, sums) in [
        (1000, 6, vec![1000, 1001, 2345, 3500, 3501, 5999]),
        (10000, 6, vec![10000, 10700]),
        (100, 1000, vec![50050, 77777]),
        (2, 100_000, vec![2, 100_001, 150_000]),
    ] {
        let row = count(&format!("{n}d{k}"));
        for sum in sums {
            assert_eq!(IBig::from(row.ways((sum - n) as usize)), de_moivre(n, k, sum), "{n}d{k}");
        }
    }
}

#[test]
fn both_paths_cross_every_overflow_boundary() {
    let rows: Vec<Row> = (1..=52).map(|n| count(&format!("{n}d6"))).collect();
    let first_past = |bits: usize, of: &dyn Fn(&Row) -> UBig| {
        1 + rows.iter().position(|row| of(row) >= UBig::ONE << bits).unwrap()
    };
    for (bits, total, peak) in [(31, 12, 14), (53, 21, 23), (64, 25, 27), (128, 50, 52)] {
        assert_eq!(first_past(bits, &|row| row.ways_in(0..row.len())), total);
        assert_eq!(first_past(bits, &|row| row.ways(row.len() / 2)), peak);
    }
    for n in (1..=53).chain([396, 397]) {
        let pool = Pool::plain(n, 6);
        let rolled = row(&FlatPlan::with_recurrence(&pool, 0));
        let expected = by_the_textbook(n, 6);
        assert_eq!(listed(&rolled), expected);
        assert_eq!(expected, listed(&row(&FlatPlan::with_recurrence(&pool, 1))));
        assert_eq!(
            IBig::from(rolled.ways(rolled.len() / 2)),
            de_moivre(n, 6, n + rolled.len() as u64 / 2)
        );
    }
}

#[test]
fn the_recurrence_agrees_with_sliding_on_awkward_dice() {
    for notation in [
        "300d{1..5,6:3}",         // two threads are not worth it
        "400d{1:1000,2..6}",      // they are, and the counts shrink along the row
        "90d{0:1024,1,2:4096}",   // even divisors from both ends
        "64d{0,1}+64d{0:2,1:2}",  // a total that is exactly a power of 2⁶⁴
        "60d{0,3,7}",             // gaps
        "61d{0,2,5,7}",           // gaps, symmetric, with no middle
        "40d6+30d8-20d{1,2:5}+7", // several kinds
        "50d{1..6:1000000000000000000000000}+3d{4:7}",
    ] {
        let pool = pool(notation);
        let plan = FlatPlan::with_recurrence(&pool, 8);
        assert!(plan.uses_the_recurrence(), "{notation}");
        assert_eq!(
            listed(&row(&plan)),
            listed(&row(&FlatPlan::with_recurrence(&pool, 0))),
            "{notation}"
        );
    }
}

#[test]
fn the_recurrence_holds_as_its_factors_outgrow_a_limb() {
    for bits in (50..68).chain([200]) {
        let weight = (UBig::ONE << bits) - 1u8;
        let pool = pool(&format!("60d{{0:{weight},1,2:{}}}", &weight - 2u8));
        let [rolled, direct] = [0, 1].map(|kinds| row(&FlatPlan::with_recurrence(&pool, kinds)));
        assert_eq!(listed(&direct), listed(&rolled), "{bits} bits");
    }
}

/// The dynamic program at its plainest, from the rows of each term alone.
fn added_up(terms: &[&str]) -> BTreeMap<i64, UBig> {
    terms.iter().fold(BTreeMap::from([(0, UBig::ONE)]), |sums, term| {
        let mut next = BTreeMap::new();
        for (face, weight) in listed(&count(term)) {
            sums.iter()
                .for_each(|(sum, ways)| *next.entry(sum + face).or_default() += ways * &weight);
        }
        next
    })
}

#[test]
fn de_moivres_formula_agrees_with_the_row() {
    for (dice, sides) in [(1, 2), (1, 9), (2, 6), (7, 3), (64, 2), (300, 6), (41, 100), (3, 5000)] {
        let row = count(&format!("{dice}d{sides}"));
        for places in (0..row.len()).step_by(row.len() / 60 + 1).chain([row.len()]) {
            let ways =
                super::de_moivre::ways_to_first(places as u64, dice, sides, &Stop::default());
            assert_eq!(ways, Ok(row.ways_in(0..places)), "{places} of {dice}d{sides}");
        }
    }
}

#[test]
fn long_rows_add_up_as_huge_numbers() {
    for terms in [["60d20kh30", "300d6"], ["300d6dl1", "-200d{0,2,3:7}kl150"]] {
        assert_eq!(listed(&count(&terms.join("+").replace("+-", "-"))), added_up(&terms));
    }
}

#[test]
fn scattered_faces_add_up_however_far_apart_they_are() {
    for (faces, step) in [(40, 1), (40, 50), (12, 100_000)] {
        let runs = (0..faces).map(|i| (i * i * step + 9 * i, i % 4, 1 + i % 3));
        let runs: Vec<_> =
            runs.map(|(low, more, weight)| format!("{low}..{}:{weight}", low + more)).collect();
        let die = format!("d{{{}}}", runs.join(","));
        assert_eq!(listed(&count(&format!("3{die}"))), added_up(&[die.as_str(); 3]));
    }
}

#[test]
fn clustered_faces_with_a_far_one_are_cheap() {
    let sums = |notation| {
        let plan = FlatPlan::new(&pool(notation)).unwrap();
        let row = row(&plan);
        assert_eq!(row.ways_in(0..row.len()), *row.total());
        assert!(plan.size().len < 1.1 * row.len() as f64, "{notation}");
        row.len()
    };
    sums("41d{0,1,2,5,10,1000000}");
    sums("131d{1,2,3,100000}");
    assert_eq!(sums("100d{0,1,2,5,10,1000000}"), 49_803);
}

#[test]
fn dropping_one_of_many_dice_takes_away_the_lowest() {
    // The lowest of n dice is t or more in (7 − t)ⁿ rolls, so those powers add up to its total.
    let (n, row) = (2000, count("2000d6dl1"));
    let kept: UBig = (0..row.len()).map(|index| row.ways(index) * row.sum(index) as u64).sum();
    let lowest: UBig = (1..=6u8).map(|faces| UBig::from(faces).pow(n)).sum();
    assert_eq!(kept + lowest, row.total() * 7000u32);
    assert_eq!((row.ways(0), row.ways(row.len() - 1)), (UBig::ONE, UBig::from(1 + 5 * n)));
}

#[test]
fn classroom_sizes_run_the_program_that_is_taught() {
    for notation in ["1d6", "2d6+3", "48d6", "20d20", "3d100"] {
        assert!(FlatPlan::new(&pool(notation)).unwrap().uses_the_textbook(), "{notation}");
    }
    for notation in ["49d6", "2d1000000", "4d6dl1", "2d{1..5,6:3}", "2d6+1d{3:2}"] {
        assert!(!FlatPlan::new(&pool(notation)).unwrap().uses_the_textbook(), "{notation}");
    }
    assert!(!FlatPlan::new(&pool("30d6")).unwrap().uses_the_recurrence());
    assert!(FlatPlan::new(&pool("1000d6")).unwrap().uses_the_recurrence());
}

#[test]
fn the_search_finds_the_largest_size_that_fits() {
    use super::cost::largest_that_fits;
    assert_eq!(largest_that_fits(1..=u64::MAX, |size| size <= 77), Some(77));
    assert_eq!(largest_that_fits(1..=u64::MAX, |_| true), Some(u64::MAX));
    assert_eq!(largest_that_fits(5..=9, |size| size <= 5), Some(5));
    assert_eq!(largest_that_fits(5..=9, |size| size <= 4), None);
}

#[test]
fn keeping_matches_project_euler_240() {
    let row = count("20d12kh10");
    assert_eq!(row.ways(row.count_below(70)).to_string(), "7448717393364181966");
}

#[test]
fn a_reused_buffer_leaves_no_trace() {
    let spare = count("301d{1..5,6:3}").into_spare();
    let reused = FlatPlan::new(&pool("300d{1..5,6:3}")).unwrap().count(&Stop::default(), spare);
    assert_eq!(listed(&reused.unwrap()), listed(&count("300d{1..5,6:3}")));
}

#[test]
fn a_raised_stop_abandons_every_path() {
    let stop = Stop::default();
    stop.raise();
    for notation in ["3d6", "30000d6", "8000d{1..5,6:3}", "100d100kh50"] {
        let result = FlatPlan::new(&pool(notation)).unwrap().count(&stop, Spare::default());
        assert_eq!(result.err(), Some(Halt::Abandoned));
    }
}

#[test]
fn far_apart_faces_cost_only_their_sums() {
    assert_eq!(count("10d{1,1000000}").len(), 11);
    assert_eq!(count("10d{1,2,1000000000000}").len(), 66);
    assert_eq!(count("100d6+1d{0,1000000000000}").len(), 1002);
    assert_eq!(count("5d{1,2,1000000000000}kh2").len(), 6);
    assert_eq!(count("1000000000000d1").len(), 1);
}

#[test]
fn reaching_agrees_with_listing_every_sequence() {
    fn list(pool: &Pool, target: i64) -> (UBig, dashu_ratio::RBig) {
        let die = &pool.first().die;
        let mut sum = (UBig::from(target == 0), UBig::from(target == 0).into());
        for (face, weight) in die.faces().filter(|(face, _)| *face <= target) {
            let (ways, chance) = list(pool, target - face);
            sum = (sum.0 + ways * weight, sum.1 + chance * weight / die.total());
        }
        sum
    }
    for notation in ["d6", "d{2,4:3}", "d{3..5:2,9}", "d{7}", "d100"] {
        for target in 0..13 {
            let pool = pool(notation);
            let reach = TargetWalk::new(&pool.first().die, target).unwrap();
            let (numerator, denominator) = reach.chance();
            let chance = dashu_ratio::RBig::from_parts(numerator.into(), denominator);
            assert_eq!(
                (reach.ways(), chance),
                list(&pool, target as i64),
                "{notation} to {target}"
            );
        }
    }
}

#[test]
fn galileos_nine_and_ten_have_six_rolls_each() {
    let orderings =
        |sum| -> Vec<UBig> { Rolls::new(&pool("3d6"), sum).map(|roll| roll.orderings()).collect() };
    assert_eq!(orderings(9), [6u8, 6, 3, 3, 6, 1].map(UBig::from));
    assert_eq!(orderings(10), [6u8, 3, 6, 6, 3, 3].map(UBig::from));
}

#[test]
fn the_rolls_of_many_dice_add_up_to_the_count() {
    let ways: UBig = Rolls::new(&pool("1000d6"), 1020).map(|roll| roll.orderings()).sum();
    assert_eq!(IBig::from(ways), de_moivre(1000, 6, 1020));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_path_agrees_with_brute_force(pool in small_pools(), kinds in 1..4usize) {
        let expected = brute_force(&pool);
        prop_assert_eq!(&listed(&row(&FlatPlan::new(&pool).unwrap())), &expected);
        prop_assert_eq!(&listed(&row(&FlatPlan::with_recurrence(&pool, kinds))), &expected);
        prop_assert!(FlatPlan::new(&pool).unwrap().size().len + 1e-6 >= expected.len() as f64);
    }

    #[test]
    fn the_rolls_of_each_sum_add_up_to_its_count(pool in small_pools()) {
        for (sum, ways) in brute_force(&pool) {
            let listed: UBig = Rolls::new(&pool, sum).map(|roll| roll.orderings() * roll.weight()).sum();
            prop_assert_eq!(listed, ways);
        }
    }

    #[test]
    fn fair_rows_have_their_total_length_and_symmetry(n in 1..120usize, k in 1..25usize) {
        let row = count(&format!("{n}d{k}"));
        let ways: Vec<UBig> = listed(&row).into_values().collect();
        prop_assert_eq!(ways.len(), n * (k - 1) + 1);
        prop_assert_eq!(ways.iter().sum::<UBig>(), UBig::from(k).pow(n));
        prop_assert!(ways.iter().eq(ways.iter().rev()));
    }

    #[test]
    fn every_path_agrees_with_the_textbook(n in 1..30u64, k in 1..13i64) {
        let (pool, expected) = (Pool::plain(n, k), by_the_textbook(n, k));
        for plan in [FlatPlan::new(&pool).unwrap(), FlatPlan::with_recurrence(&pool, 0), FlatPlan::with_recurrence(&pool, 1)] {
            prop_assert_eq!(&listed(&row(&plan)), &expected);
        }
    }

    #[test]
    fn ranges_add_up_across_checkpoints(loaded: bool, a in 0..402usize, b in 0..402usize) {
        static ROWS: LazyLock<[Row; 2]> = LazyLock::new(|| ["80d6", "80d{1..5,6:3}"].map(count));
        let row = &ROWS[usize::from(loaded)];
        let indices = a.min(b)..a.max(b);
        prop_assert_eq!(row.ways_in(indices.clone()), indices.map(|index| row.ways(index)).sum::<UBig>());
    }
}
