//! Random expressions, each held against a list of everything that its dice can do.

use std::{collections::BTreeMap, sync::LazyLock};

use dashu_int::UBig;
use dashu_ratio::RBig;
use proptest::{
    prelude::*,
    sample::select,
    strategy::ValueTree,
    test_runner::{TestCaseResult, TestRunner},
};

use super::Tree;
use crate::{
    count::{Halt, Spare, Stop, rolls::Rolls},
    dice::{
        Pool,
        testing::{pool, seeded},
    },
    distribution::{Distribution, cut_off, roller::Roller},
};

const CASES: u32 = 80;

/// The chance of each outcome, with whether an explosion was cut off in it.
type Chances<T> = BTreeMap<(T, bool), RBig>;

/// Notation, and what it means. The meaning owes nothing to the parser or the counting.
type Case<T> = (String, Chances<T>);

fn certain<T: Ord>(outcome: T, cut: bool) -> Chances<T> {
    [((outcome, cut), RBig::ONE)].into()
}

/// One experiment, and then another that depends on it.
fn then<A, B: Ord>(first: &Chances<A>, next: impl Fn(&A, bool) -> Chances<B>) -> Chances<B> {
    let mut all = Chances::new();
    for ((outcome, cut), chance) in first {
        for (after, further) in next(outcome, *cut) {
            *all.entry(after).or_default() += chance * further;
        }
    }
    all
}

fn both<A, B, C: Ord>(a: &Chances<A>, b: &Chances<B>, join: impl Fn(&A, &B) -> C) -> Chances<C> {
    then(a, |a, a_cut| then(b, |b, b_cut| certain(join(a, b), a_cut || b_cut)))
}

fn passes((sign, target): (&str, i64), face: i64) -> bool {
    [("=", face == target), ("<=", face <= target), (">=", face >= target)].contains(&(sign, true))
}

/// A die is the list of its rolls: more than one after a `!`.
type DieRolls = Chances<Vec<i64>>;

fn explode(die: &DieRolls, test: (&str, i64), depth: u32) -> DieRolls {
    then(die, |rolls, cut| {
        let face = rolls.iter().sum();
        match (passes(test, face), depth) {
            (true, 1..) => {
                both(&certain(face, cut), &explode(die, test, depth - 1), |face, more| {
                    [&[*face], &more[..]].concat()
                })
            }
            (again, _) => certain(vec![face], cut || again),
        }
    })
}

fn change(
    (name, die): Case<Vec<i64>>,
    verb: &str,
    test: (&str, i64),
    depth: u32,
) -> Case<Vec<i64>> {
    let (sign, n) = test;
    let face = |rolls: &Vec<i64>| rolls.iter().sum::<i64>();
    let hit = |rolls: &Vec<i64>| passes(test, face(rolls));
    let mapped = |die: &DieRolls, to: &dyn Fn(i64) -> i64| {
        then(die, |rolls, cut| certain(vec![to(face(rolls))], cut))
    };
    let stands: DieRolls = die.clone().into_iter().filter(|((rolls, _), _)| !hit(rolls)).collect();
    let share = stands.values().fold(RBig::ZERO, |sum, chance| sum + chance);
    let (suffix, changed) = match verb {
        "min" => (n.to_string(), mapped(&die, &|face| face.max(n))),
        "max" => (n.to_string(), mapped(&die, &|face| face.min(n))),
        _ if stands.is_empty() => return (name, die),
        "ro" => {
            let again = |rolls: &Vec<i64>, cut| match hit(rolls) {
                true => die.clone(),
                false => certain(rolls.clone(), cut),
            };
            (format!("{sign}{n}"), then(&die, again))
        }
        "rr" => {
            (format!("{sign}{n}"), stands.into_iter().map(|(it, p)| (it, p / &share)).collect())
        }
        "!" => (format!("{sign}{n}depth{depth}"), explode(&die, test, depth)),
        _ => (format!("{sign}{n}depth{depth}"), mapped(&explode(&die, test, depth), &|face| face)),
    };
    // Each change acts on the result of the one before.
    let would_join = verb.starts_with('r')
        && name.trim_end_matches(|c: char| !c.is_alphabetic()).ends_with(verb);
    (format!("{name}{}{verb}{suffix}", if would_join { " then " } else { "" }), changed)
}

fn tests() -> impl Strategy<Value = (&'static str, i64)> {
    (select(vec!["=", "<=", ">="]), -1..5i64)
}

fn dice() -> impl Strategy<Value = Case<Vec<i64>>> {
    let faces: Vec<(&str, &[i64])> = vec![
        ("2", &[1, 2]),
        ("3", &[1, 2, 3]),
        ("4", &[1, 2, 3, 4]),
        ("F", &[-1, 0, 1]),
        ("{-2,1:2,4}", &[-2, 1, 1, 4]),
    ];
    let changes = (select(vec!["ro", "rr", "min", "max", "!", "!!"]), tests(), 0..3u32);
    (select(faces), prop::collection::vec(changes, 0..3)).prop_map(|((name, faces), changes)| {
        let each = RBig::ONE / UBig::from(faces.len());
        let sides: Chances<usize> =
            (0..faces.len()).map(|side| ((side, false), each.clone())).collect();
        let die = (format!("d{name}"), then(&sides, |&side, _| certain(vec![faces[side]], false)));
        changes.into_iter().fold(die, |die, (verb, test, depth)| change(die, verb, test, depth))
    })
}

fn groups() -> impl Strategy<Value = Case<i64>> {
    let keeps = prop::collection::vec((select(vec!["kh", "kl", "dh", "dl"]), 0..4usize), 0..3);
    let parts = (dice(), 1..5usize, keeps, prop::option::weighted(0.3, tests()));
    parts.prop_filter_map("ambiguous or long", |((die, faces), count, keeps, success)| {
        let mut name = format!("{count}{die}");
        if faces.len().pow(count as u32) > 3000 {
            return None;
        }
        let mut rolls = (0..count).fold(certain(Vec::new(), false), |rolls, _| {
            both(&rolls, &faces, |roll, die| {
                let mut roll = [&roll[..], die].concat();
                roll.sort();
                roll
            })
        });
        let mut left = count;
        for (verb, n) in keeps {
            let (dropped, from_low) = (n % left, matches!(verb, "kh" | "dl"));
            left -= dropped;
            name += &format!("{verb}{}", if verb.starts_with('k') { left } else { dropped });
            let start = if from_low { dropped } else { 0 };
            rolls = then(&rolls, |roll, cut| certain(roll[start..start + left].to_vec(), cut));
        }
        success.iter().for_each(|(sign, n)| name += &format!("cs{sign}{n}"));
        let worth = |&face: &i64| success.map_or(face, |test| passes(test, face).into());
        if let Err(error) = name.parse::<Pool>() {
            assert!(error.to_string().contains("!!"), "{name}: {error}");
            return None;
        }
        Some((name, then(&rolls, |roll, cut| certain(roll.iter().map(worth).sum(), cut))))
    })
}

fn expressions() -> impl Strategy<Value = Case<i64>> {
    groups().prop_recursive(3, 5, 2, |inner| {
        (inner.clone(), inner, 0..9, 1..4i64).prop_map(|((a, x), (b, y), form, n)| {
            let pair = |join: fn(i64, i64) -> i64| both(&x, &y, |x, y| join(*x, *y));
            let one = |map: &dyn Fn(i64) -> i64| then(&x, |x, cut| certain(map(*x), cut));
            match form {
                0 => (format!("{a}+({b})"), pair(|x, y| x + y)),
                1 => (format!("{a}-({b})"), pair(|x, y| x - y)),
                2 => (format!("({a})*({b})"), pair(|x, y| x * y)),
                3 => (format!("max({a},{b})"), pair(i64::max)),
                4 => (format!("min({a},{n},{b})"), both(&x, &y, |x, y| n.min(*x).min(*y))),
                5 => (format!("abs({a}-{n})"), one(&|x| (x - n).abs())),
                6 => (format!("({a})/{n}"), one(&|x| (x as f64 / n as f64).floor() as i64)),
                7 => (format!("({a})*({a})*({a})"), {
                    both(&both(&x, &x, |x, y| x * y), &x, |x, y| x * y)
                }),
                _ => (format!("1-{n}*({a})/2"), one(&|x| 1 - ((n * x) >> 1))),
            }
        })
    })
}

fn ratio(ways: UBig, total: &UBig) -> RBig {
    RBig::from_parts(ways.into(), total.clone())
}

/// Working out what an expression means is most of these tests' time, so they share their cases.
static EXPRESSIONS: LazyLock<Vec<Case<i64>>> = LazyLock::new(|| {
    let (expressions, mut runner) = (expressions(), TestRunner::new(seeded(CASES)));
    (0..runner.config().cases)
        .map(|_| expressions.new_tree(&mut runner).unwrap().current())
        .collect()
});

/// Checks each expression, and names the shortest that fails.
fn for_each_expression(check: impl Fn(&str, &Chances<i64>) -> TestCaseResult) {
    let failures = EXPRESSIONS
        .iter()
        .filter_map(|(notation, chances)| Some((notation, check(notation, chances).err()?)));
    if let Some((notation, failure)) = failures.min_by_key(|(notation, _)| notation.len()) {
        panic!("{notation}: {failure}");
    }
}

#[test]
fn expressions_agree_with_brute_force() {
    for_each_expression(|notation, chances| {
        let pool = pool(notation);
        prop_assert_eq!(&pool.to_string().parse::<Pool>().unwrap(), &pool);
        let tree = Tree::new(&pool).unwrap();
        let dice = Distribution::of(&pool).unwrap();
        prop_assert!(tree.size().len + 0.5 >= dice.sum_count() as f64);

        let expected = then(chances, |sum, _| certain(*sum, false));
        let counted = dice.counts().map(|(sum, ways)| ((sum, false), ratio(ways, dice.total())));
        prop_assert_eq!(&counted.collect::<Chances<i64>>(), &expected);
        let mean =
            expected.iter().fold(RBig::ZERO, |mean, ((sum, _), p)| mean + p * RBig::from(*sum));
        prop_assert_eq!(dice.summary().moments.mean.to_string(), mean.to_string());
        if let Some((base, exponent)) = pool.total_as_power() {
            prop_assert_eq!(&base.pow(exponent as usize), dice.total());
        }

        let cut = then(chances, |_, cut| certain((), cut)).remove(&((), true)).unwrap_or_default();
        prop_assert_eq!(
            cut_off(&pool).map(|it| ratio(it.ways, &it.total)),
            pool.explodes().then_some(cut)
        );
        Ok(())
    });
}

#[test]
fn real_rolls_follow_the_chances() {
    for_each_expression(|notation, chances| {
        const ROLLS: usize = 1000;
        let mut roller = Roller::new(&pool(notation), 1);
        let mut sums: Vec<i64> = (0..ROLLS).map(|_| roller.roll()).collect();
        sums.sort();
        let chances = then(chances, |sum, _| certain(*sum, false));
        prop_assert!(sums.iter().all(|&sum| chances.contains_key(&(sum, false))));
        // By the Dvoretzky–Kiefer–Wolfowitz bound, an honest gap is this wide once in 10⁶ runs.
        let mut at_most = 0.0;
        for ((sum, _), chance) in chances {
            at_most += chance.to_f64().value();
            let seen = sums.partition_point(|&rolled| rolled <= sum) as f64 / ROLLS as f64;
            prop_assert!((seen - at_most).abs() < 0.086, "at most {sum}");
        }
        Ok(())
    });
}

#[test]
fn faces_and_listed_rolls_make_the_counts() {
    for_each_expression(|notation, _| {
        let pool = pool(notation);
        let dice = Distribution::of(&pool).unwrap();
        for (sum, ways) in dice.counts() {
            let listed: UBig =
                Rolls::new(&pool, sum).map(|roll| roll.orderings() * roll.weight()).sum();
            prop_assert_eq!(listed, if Rolls::can_list(&pool) { ways } else { UBig::ZERO });
        }
        if let Some(thrown) = pool.thrown().filter(|_| pool.dice() <= 5) {
            let mut rolls = vec![(Vec::new(), UBig::ONE)];
            for die in thrown {
                let longer = rolls.iter().flat_map(|(roll, ways)| {
                    die.faces()
                        .map(move |(face, weight)| ([&roll[..], &[face]].concat(), ways * weight))
                });
                rolls = longer.collect();
            }
            let mut found = BTreeMap::<i64, UBig>::new();
            rolls
                .into_iter()
                .for_each(|(roll, ways)| *found.entry(pool.sum_of(&roll)).or_default() += ways);
            prop_assert!(dice.counts().eq(found));
        }
        Ok(())
    });
}

proptest! {
    #![proptest_config(seeded(CASES))]

    #[test]
    fn the_throws_of_a_roll_add_up((notation, _) in groups(), seed: u64) {
        let pool = pool(&notation);
        let mut roller = Roller::new(&pool, seed);
        roller.roll();
        let (sum, throws) = roller.last().unwrap();
        let worths = throws.filter(|throw| throw.die.kept).map(|throw| match pool.first().is_summed() {
            true => throw.value(),
            false => (throw.success == Some(true)).into(),
        });
        prop_assert_eq!(worths.sum::<i64>(), sum);
    }
}

#[test]
fn a_product_of_many_like_dice_is_cheap() {
    // Each product is 2ᵃ·3ᵇ·5ᶜ, and n dice have (n + 1)²(n + 2)/2 of them.
    let dice = Distribution::of(&pool(&["d6"; 20].join("*"))).unwrap();
    assert_eq!(dice.sum_count(), 21 * 21 * 22 / 2);
}

#[test]
fn costly_trees_are_refused_and_any_can_be_abandoned() {
    for notation in ["d1000000*d1000000", "100000d20dl9dh9", "max(d6,1000000d6)"] {
        assert!(Tree::new(&pool(notation)).is_err(), "{notation}");
    }
    let stop = Stop::default();
    stop.raise();
    for notation in ["d1000*d1000", "50d20dl9dh9"] {
        let result = Tree::new(&pool(notation)).unwrap().count(&stop, Spare::default());
        assert_eq!(result.err(), Some(Halt::Abandoned));
    }
}
