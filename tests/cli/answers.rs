//! Published answers, notation as people type it, and the pools that must work.

use serde_json::Value;

use crate::{command, json, outcome, printed, read, text};

/// Each case names the source that published its answer.
#[test]
fn published_answers() {
    let cases = |path| serde_json::from_str::<Vec<Value>>(&read(path)).unwrap();
    for case in ["tests/data/answers.json", "tests/data/game-dice.json"].into_iter().flat_map(cases)
    {
        let args = case["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
        let answer: Value =
            serde_json::from_str(&printed(&args.chain(["--format", "json"]).collect::<Vec<_>>()))
                .unwrap();
        for (field, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(&answer[field], expected, "{field} of {}", case["source"]);
        }
    }
}

#[test]
fn notation_as_people_type_it() {
    let csv = |dice: &str| outcome(command().args(["table", "--format", "csv", "--", dice]));
    let full_width =
        |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    let mut refusals = String::new();
    for line in read("tests/data/typed.tsv").lines().skip(1) {
        let [typed, means, should_say] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (status, table, error) = csv(typed);
        if means.is_empty() {
            assert_eq!((status, table.as_str()), (2, ""), "{typed}");
            refusals += &format!("{typed:?} should say {should_say}\n{error}\n");
        } else {
            assert_eq!((status, &table), (0, &csv(means).1), "{typed}");
        }
        for variant in [
            typed.to_uppercase(),
            typed.chars().map(full_width).collect(),
            format!("\u{a0}\t{}\r\n", typed.replace(' ', "\u{3000}")),
        ] {
            let (variant_status, variant_table, variant_error) = csv(&variant);
            assert_eq!((variant_status, &variant_table), (status, &table), "{variant}");
            assert_eq!(variant_error.lines().next(), error.lines().next(), "{variant}");
        }
    }
    insta::assert_snapshot!(refusals);
}

const PRIME: usize = 1_000_000_007;

/// De Moivre's formula for at most `sum`: Σ (−1)ⁱ · C(dice, i) · C(sum − i · sides, dice).
fn ways_at_most_mod_prime(dice: usize, sides: usize, sum: usize) -> usize {
    let (mut factorials, mut inverses) = (vec![1, 1], vec![1, 1]);
    let mut inverse_factorials = vec![1, 1];
    for n in 2..=sum {
        inverses.push((PRIME - PRIME / n) * inverses[PRIME % n] % PRIME);
        factorials.push(factorials[n - 1] * n % PRIME);
        inverse_factorials.push(inverse_factorials[n - 1] * inverses[n] % PRIME);
    }
    let choose = |n: usize, k: usize| {
        factorials[n] * inverse_factorials[k] % PRIME * inverse_factorials[n - k] % PRIME
    };
    (0..=(sum - dice) / sides).fold(0, |ways, i| {
        let term = choose(dice, i) * choose(sum - i * sides, dice) % PRIME;
        (ways + if i % 2 == 0 { term } else { PRIME - term }) % PRIME
    })
}

#[test]
fn the_largest_promised_pools_work() {
    // The halves of a symmetric row are equal, so one closed form serves for either.
    for (dice, sides, halves) in [
        (30_000, 6, &["--at-least"][..]),
        (1000, 100, &["--at-most", "--at-least"]),
        (100, 1000, &["--at-most", "--at-least"]),
    ] {
        let middle = dice * (sides + 1) / 2;
        for half in halves {
            let answer = json(&format!("prob {dice}d{sides} {half} {middle} --mod {PRIME}"));
            assert_eq!(answer["ways_mod"], ways_at_most_mod_prime(dice, sides, middle).to_string());
            assert!((0.5..0.501).contains(&answer["probability"].as_f64().unwrap()));
        }
    }
    assert_eq!(json("stats d1000000")["variance"], "333333333333/4");
    assert_eq!(json("prob 10d{1,1000000} --exactly 5000005")["ways"], "252");
    assert_eq!(json("prob 100d100kh50 --exactly 51")["ways"], "100");

    // Coin i lands heads with chance i/1001, so no heads at all has 1000! ways.
    let coins: Vec<String> = (1..=1000).map(|i| format!("d{{0:{},1:{i}}}", 1001 - i)).collect();
    let factorial = (1..=1000u64).fold(1, |product, i| product * i % 1_000_000_007);
    let none = text(&format!("prob {} --exactly 0 --mod 1000000007", coins.join("+")));
    assert!(none.contains(&format!("{factorial} (mod")));
}

#[test]
fn a_seed_gives_these_rolls_on_every_platform() {
    let rows = json("roll 2d6 --times 1000 --seed 1")["rows"].clone();
    let observed: Vec<u64> =
        rows.as_array().unwrap().iter().map(|row| row["observed"].as_u64().unwrap()).collect();
    assert_eq!(observed, [26, 51, 79, 115, 146, 174, 135, 115, 71, 57, 31]);
    assert_eq!(rows[0]["expected"], 27.78);
}
