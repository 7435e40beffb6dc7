use std::f64::consts::SQRT_2;

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use proptest::prelude::*;

use super::{
    Distribution, Probability,
    compare::Contest,
    normal::{self, Area},
    plan,
    roller::Roller,
};
use crate::{
    count::{Stop, gcd},
    dice::{
        Pool, SumRange,
        testing::{brute_force, pool, seeded, small_pools},
    },
    number,
};

fn of(notation: &str) -> Distribution {
    Distribution::of(&pool(notation)).unwrap()
}

#[test]
fn percentages_never_claim_the_impossible_or_the_certain() {
    let percent =
        |ways: u32, total: u32| Probability { ways: ways.into(), total: total.into() }.percent(2);
    assert_eq!([percent(1, 32), percent(0, 9), percent(9, 9)], ["3.13%", "0%", "100%"]);
    assert_eq!(
        [percent(1, 1000), percent(1, 1100), percent(1, 20001)],
        ["0.10%", "0.091%", "0.0050%"]
    );
    assert_eq!([percent(19998, 19999), percent(19999, 20000)], ["99.99%", ">99.99%"]);
    assert_eq!(of("416d6").probability(..=416).percent(2), "1.95e-322%");
    assert_eq!(of("1000d6").probability(1001..).percent(2), ">99.99%");
}

#[test]
fn the_three_answers_match_cross_validated_11337() {
    let hundred = of("100d6");
    let (bell, question) = (hundred.summary().bell.as_ref().unwrap(), SumRange::Below(300));
    assert_eq!(hundred.probability(question.sums()).figures(5), "0.0015058");
    assert_eq!(number::area(crate::question::Region::from(question).normal(bell)), "0.0017074");
    assert_eq!(number::area(bell.corrected(question)), "0.0015534");
}

#[test]
fn the_correction_follows_the_spacing() {
    let corrected = |dice, question| {
        number::area(of(dice).summary().bell.as_ref().unwrap().corrected(question))
    };
    assert_eq!(
        corrected("20d{0,2}", SumRange::AtMost(17)),
        corrected("20d{0,1}", SumRange::AtMost(8))
    );
    assert_eq!(
        corrected("20d{0,2}", SumRange::Exactly(20)),
        corrected("20d{0,1}", SumRange::Exactly(10))
    );
    assert_eq!(corrected("20d{0,2}", SumRange::Exactly(21)), "0");
}

#[test]
fn normal_tails_match_tables_far_below_f64() {
    let tail = |z: f64| number::area(Area::between(z, f64::INFINITY));
    assert_eq!(
        [tail(1.96), tail(10.0), tail(40.0), tail(-10.0)],
        ["0.024998", "7.6199e-24", "3.6559e-350", ">0.99999"]
    );
}

#[test]
fn a_coin_is_one_sigma_from_its_mean_and_far_from_its_bell() {
    let coin = of("d{0,1}");
    assert_eq!(normal::within(&coin.summary().moments, 1), 0..=1);
    // The normal curve has Φ(−2) to the left of the first bar.
    assert!((coin.summary().bell.as_ref().unwrap().gap - 0.022_750_132).abs() < 1e-9);
    assert!(of("5d1").summary().bell.is_none());
}

fn corrected_gap(notation: &str) -> f64 {
    of(notation).summary().bell.as_ref().unwrap().gap
}

#[test]
fn the_corrected_gap_ranks_a_fair_die_nearer_to_normal_than_a_u_shaped_one() {
    assert_eq!(number::float(corrected_gap("30d6"), 2), "0.00087");
    assert!(corrected_gap("30d6") < corrected_gap("30d{1:8,2:2,3,4,5:2,6:8}"));
    // Stretching and shifting a die changes nothing about its shape.
    assert!((corrected_gap("30d6") - corrected_gap("30d{5,15,25,35,45,55}")).abs() < 1e-12);
}

/// The corrected gap by its definition, from a list of every roll.
fn corrected_gap_by_brute_force(pool: &Pool) -> Option<f64> {
    let ways = brute_force(pool);
    let total = ways.values().sum::<UBig>().to_f64().value();
    let chances = || ways.iter().map(|(&sum, ways)| (sum as f64, ways.to_f64().value() / total));
    let mean: f64 = chances().map(|(sum, chance)| sum * chance).sum();
    let sd = chances().map(|(sum, chance)| (sum - mean).powi(2) * chance).sum::<f64>().sqrt();
    let lowest = ways.keys().next()?;
    let spacing = ways.keys().skip(1).map(|sum| sum - lowest).reduce(gcd)? as f64;
    let edges = chances().flat_map(|(sum, _)| [sum - spacing / 2.0, sum + spacing / 2.0]);
    let gap_at = |edge: f64| {
        let exact: f64 = chances().filter(|(sum, _)| *sum < edge).map(|(_, chance)| chance).sum();
        (exact - (1.0 + libm::erf((edge - mean) / sd / SQRT_2)) / 2.0).abs()
    };
    edges.map(gap_at).reduce(f64::max)
}

#[test]
fn the_corrected_gap_sees_sums_that_lie_far_out() {
    for notation in ["d{0:999,1}", "d{0,1:999}", "2d{-1000,0:500,1:500,1000}", "d{0:99999,7,9}"] {
        let expected = corrected_gap_by_brute_force(&pool(notation)).unwrap();
        assert!((corrected_gap(notation) - expected).abs() < 1e-9, "{notation}");
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_corrected_gap_agrees_with_brute_force(pool in small_pools()) {
        let dice = Distribution::of(&pool).unwrap();
        let found = dice.summary().bell.as_ref().map(|bell| bell.gap);
        let expected = corrected_gap_by_brute_force(&pool);
        prop_assert_eq!(found.is_some(), expected.is_some());
        prop_assert!((found.unwrap_or(0.0) - expected.unwrap_or(0.0)).abs() < 1e-9);
    }
}

#[test]
fn what_is_said_to_fit_does_and_one_more_does_not() {
    let fits = plan(&pool("1000000d6")).err().unwrap().fits.unwrap();
    assert!(plan(&pool(&fits.to_string())).is_ok());
    assert!(plan(&pool(&format!("{}d6", fits.dice() + 1))).is_err());
    let fits = plan(&pool("d1000000000000")).err().unwrap().fits.unwrap();
    assert!(fits.first().die.sides().unwrap() >= 1_000_000);
}

#[test]
fn rolls_follow_the_counts() {
    for notation in [
        "2d6",
        "4d6dl1-d{0:1,1:3}",
        "3d{1,2,9}kl2+4d{3}",
        "2d1000000000000rr<=999999999997",
        "2d{0:30000000000000000000,1..2:10000000000000000000}",
    ] {
        let distribution = of(notation);
        let mut roller = Roller::new(distribution.pool(), 1);
        let rolled: Vec<i64> = (0..50_000).map(|_| roller.roll()).collect();
        for sum in distribution.sums() {
            let observed = rolled.iter().filter(|&&rolled| rolled == sum).count();
            let expected = distribution.probability(sum..=sum).to_f64() * 50_000.0;
            assert!(
                (observed as f64 - expected).abs() < 4.5 * expected.sqrt(),
                "{notation}: {sum}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn statistics_agree_with_their_definitions(pool in small_pools()) {
        let (distribution, ways) = (Distribution::of(&pool).unwrap(), brute_force(&pool));
        let total: UBig = ways.values().sum();
        let moment = |about: &RBig, power| {
            let terms = ways.iter().map(|(&sum, ways)| (RBig::from(sum) - about).pow(power) * ways);
            terms.fold(RBig::ZERO, |sum, term| sum + term) / &total
        };
        let moments = &distribution.summary().moments;
        let mean = moment(&RBig::ZERO, 1);
        let variance = moment(&mean, 2);
        // As text, so that a fraction that is not reduced would show.
        prop_assert_eq!(moments.mean.to_string(), mean.to_string());
        prop_assert_eq!(moments.variance.to_string(), variance.to_string());
        if let (Some(skewness), Some(kurtosis)) = (moments.skewness(), moments.excess_kurtosis()) {
            let expected = moment(&mean, 3).to_f64().value() / variance.to_f64().value().powf(1.5);
            prop_assert!((skewness.to_f64().value() - expected).abs() < 1e-9);
            prop_assert_eq!(kurtosis.canonicalize(), moment(&mean, 4) / variance.pow(2) - IBig::from(3));
        }

        let most = ways.values().max().unwrap();
        prop_assert!(distribution.summary().modes.sums().eq(ways.keys().copied().filter(|sum| ways[sum] == *most)));
        let near = normal::within(moments, 1);
        for &sum in ways.keys() {
            prop_assert_eq!(near.contains(&sum), (RBig::from(sum) - &mean).pow(2) <= variance);
        }
    }

    #[test]
    fn comparisons_agree_with_listing_the_pairs(a in small_pools(), b in small_pools()) {
        let mut expected = [UBig::ZERO, UBig::ZERO, UBig::ZERO];
        let others = brute_force(&b);
        for (x, ways) in brute_force(&a) {
            others.iter().for_each(|(y, other)| expected[(1 + y.cmp(&x) as i8) as usize] += &ways * other);
        }
        let found = Contest::new(&a, &b).unwrap().run(None, &Stop::default()).unwrap();
        prop_assert_eq!([found.greater.ways, found.equal.ways, found.less.ways], expected);
    }

    #[test]
    fn the_last_roll_adds_up(pool in small_pools(), seed: u64) {
        let mut roller = Roller::new(&pool, seed);
        roller.roll();
        let (sum, throws) = roller.last().unwrap();
        let dice = throws.map(|throw| throw.die);
        let kept = dice.filter(|die| die.kept).map(|die| if die.negative { -die.face } else { die.face });
        prop_assert_eq!(sum, pool.constant() + kept.sum::<i64>());
    }
}
