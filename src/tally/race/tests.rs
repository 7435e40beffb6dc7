use dashu_int::UBig;

use super::{Race, chances, check_counted};
use crate::{count::Stop, distribution::Distribution, tally::tests::dice};

/// Follows every sequence of sums, and adds to each horse the weight of those that it wins.
fn play(dice: &Distribution, race: &Race, weight: UBig, rolls_left: usize, wins: &mut [UBig]) {
    if let Some(winner) = race.winner {
        return wins[dice.sums_below(winner)] += weight * dice.total().pow(rolls_left);
    }
    for (sum, ways) in dice.counts() {
        let mut next = race.clone();
        next.advance(sum);
        play(dice, &next, &weight * ways, rolls_left - 1, wins);
    }
}

#[test]
fn the_chances_are_those_of_every_possible_race() {
    let races = [
        ("2d2", 3),
        ("2d3", 2),
        ("d{1:5,2:2,9}", 4),
        ("d2*d3", 2),
        ("2d6", 1),
        ("d1", 5),
        ("d2", 6),
    ];
    for (notation, finish) in races {
        let dice = dice(notation);
        let rolls = super::longest(dice.sum_count(), finish) as usize;
        let mut wins = vec![UBig::ZERO; dice.sum_count()];
        play(&dice, &Race::new(finish), UBig::ONE, rolls, &mut wins);
        for (chance, wins) in chances(&dice, finish, &Stop::default()).unwrap().iter().zip(wins) {
            assert_eq!(&chance.ways * dice.total().pow(rolls), wins * &chance.total, "{notation}");
        }
    }
}

#[test]
fn two_dice_give_the_known_chances() {
    let of = |notation, finish| chances(&dice(notation), finish, &Stop::default()).unwrap();
    let fractions = of("2d2", 2).into_iter().map(|chance| chance.reduced().to_string());
    assert!(fractions.eq(["13/64", "19/32", "13/64"]));
    let ten = of("2d6", 10);
    assert_eq!([ten[5].percent(2), ten[4].percent(2)], ["41.47%", "20.17%"]);
    assert_eq!((ten[0].to_f64() * 1e6).round(), 6.0);
    assert_eq!(ten.iter().map(|chance| &chance.ways).sum::<UBig>(), ten[0].total);
}

#[test]
fn a_race_that_is_too_large_is_refused_with_one_that_fits() {
    let refusal = check_counted(&dice("10d6"), 1000).unwrap_err();
    let steps: u64 = refusal.args[0].1.parse().unwrap();
    assert!(steps >= 10 && check_counted(&dice("10d6"), steps).is_ok());
    assert!(check_counted(&dice("10d6"), steps + 1).is_err());
    assert_eq!(check_counted(&dice("d6!"), 2).unwrap_err().id, "race-endless");
}
