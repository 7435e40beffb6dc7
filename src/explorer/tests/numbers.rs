//! The numbers on each view's screen, read back and compared with brute force.

use dashu_int::UBig;
use proptest::prelude::*;

use super::{Driver, explore};
use crate::dice::{
    Pool,
    testing::{brute_force, seeded, small_pools},
};

/// A large screen, with the cursor some way along the row.
fn at(pool: &Pool, steps: usize, view: &str) -> (Driver, i64) {
    let mut driver = explore(&pool.to_string()).sized(260, 160);
    driver.press(&format!("Home →*{steps} {view}"));
    let sum = driver.app.session.sum();
    (driver, sum)
}

/// The rows of the table at the right of the screen, as words.
fn table(screen: &str) -> Vec<Vec<String>> {
    let mut lines = screen.lines().skip_while(|line| !line.contains(" ways "));
    let titles: Vec<char> = lines.next().unwrap().chars().collect();
    // The sums are set flush with the end of their title, which is the word before "ways".
    let ways = titles.windows(4).rposition(|word| word == ['w', 'a', 'y', 's']).unwrap();
    let end = titles[..ways].iter().rposition(|&letter| letter != ' ').unwrap() + 1;
    let rows = lines
        .take_while(|line| !line.contains("P("))
        .filter(|line| line.chars().count() == titles.len());
    let rows = rows.map(|line| {
        let (left, right): (String, String) =
            (line.chars().take(end).collect(), line.chars().skip(end).collect());
        let sum = left.split_whitespace().last();
        sum.into_iter().chain(right.split_whitespace()).map(|word| word.replace(',', "")).collect()
    });
    rows.collect()
}

/// Half up to two places, in small integers, unless it is too small or large for that.
fn percent(ways: &UBig, total: &UBig) -> Option<String> {
    let units = u32::try_from((ways * 20_000u32 + total) / (total * 2u8)).unwrap();
    (10..10_000).contains(&units).then(|| format!("{}.{:02}%", units / 100, units % 100))
}

/// The value of `3×4 + 5`.
fn evaluate(sum: &str) -> UBig {
    sum.split(" + ")
        .map(|term| {
            term.split('×')
                .map(|factor| factor.trim().replace(',', "").parse::<UBig>().unwrap())
                .product::<UBig>()
        })
        .sum()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn shape_lists_the_counts(pool in small_pools(), steps in 0..12usize) {
        let (ways, (driver, _)) = (brute_force(&pool), at(&pool, steps, "1"));
        let (total, rows) = (ways.values().sum::<UBig>(), table(&driver.screen()));
        prop_assert_eq!(rows.len(), ways.len().min(149));
        for row in rows {
            let sum: i64 = row[0].parse().unwrap();
            prop_assert_eq!(&row[1], &ways[&sum].to_string());
            for (cell, sums) in row[2..].iter().zip([sum..=sum, sum..=i64::MAX, i64::MIN..=sum]) {
                let expected = percent(&ways.range(sums).map(|(_, ways)| ways).sum(), &total);
                prop_assert!(expected.is_none_or(|expected| *cell == expected));
            }
        }
    }

    #[test]
    fn outcomes_add_up_to_the_count(pool in small_pools(), steps in 0..6usize) {
        let (driver, sum) = at(&pool, steps, "2");
        let (screen, ways) = (driver.screen().replace(',', ""), brute_force(&pool)[&sum].clone());
        if pool.dice() == 2 {
            let lit = screen.split(" of the ").next().unwrap().split_whitespace().last().unwrap();
            // Weighted pairs count more than once, so their ways are added up on a line of their own.
            let weighed = screen.lines().find_map(|line| line.split_once("multiplied: ")?.1.split_once(" = "));
            match weighed {
                Some((terms, said)) => {
                    prop_assert!(said.starts_with(&format!("{ways} way")), "{}", screen);
                    prop_assert!(terms.contains('…') || evaluate(&terms.replace('+', " + ")) == ways, "{}", screen);
                }
                None => prop_assert_eq!(lit, ways.to_string()),
            }
        } else if let Some((terms, _)) = screen.lines().find_map(|line| line.split_once(&format!(" = {ways} ways"))) {
            prop_assert_eq!(evaluate(terms), ways);
        } else {
            let said = screen.contains(&format!("In all: {ways} way"));
            prop_assert!(said, "{}", screen);
        }
    }

    #[test]
    fn the_recurrence_is_a_true_addition(pool in small_pools(), steps in 0..12usize) {
        let (driver, sum) = at(&pool, steps, "3 m ↓ Enter");
        let screen = driver.screen().replace(',', "");
        match screen.lines().find_map(|line| line.trim().strip_prefix("= ")?.split_once(" = ")) {
            Some((terms, result)) => {
                prop_assert_eq!(&evaluate(terms), &brute_force(&pool)[&sum]);
                prop_assert_eq!(evaluate(terms).to_string(), result);
            }
            None => prop_assert!(pool.groups().all(|group| group.drops()), "{}", screen),
        }
    }
}
