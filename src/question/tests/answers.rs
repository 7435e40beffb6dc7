//! Answers, against closed forms and against listing every roll.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use dashu_int::{IBig, UBig};
use dashu_ratio::Relaxed;

use super::*;
use crate::{dice::testing::seeded, language::msg};

#[test]
fn primes_agree_with_trial_division_and_known_large_cases() {
    for n in -5..5000i64 {
        assert_eq!(Test::Prime.passes(n), n > 1 && (2..n).all(|by| n % by != 0), "{n}");
    }
    assert!(Test::Prime.passes(999_999_999_999_999_989));
    // Composite, though it passes for every witness up to 19.
    assert!(!Test::Prime.passes(10_670_053 * 32_010_157));
}

#[test]
fn face_questions_meet_their_closed_forms() {
    let power = |base: u16, n| UBig::from(base).pow(n);
    assert_eq!(answer("60d6", "any 6").unwrap().chance.ways, power(6, 60) - power(5, 60));
    let blind = |dice, text| question(text).chance(&pool(dice)).map(|reading| reading.chance);
    assert_eq!(blind("3000d6", "all <6").unwrap().ways, power(5, 3000));
    let birthdays: UBig = (343..=365u16).map(UBig::from).product();
    assert_eq!(blind("23d365", "different").unwrap().ways, birthdays);
    let every_face = (1..=6).map(|face| format!("any {face}")).collect::<Vec<_>>().join(" and ");
    // 6! times the Stirling number S(20, 6).
    let onto = UBig::from(4_306_078_895_384u64 * 720);
    assert_eq!(answer("20d6", &every_face).unwrap().chance.ways, onto);
}

#[test]
fn the_largest_questions_in_the_manual_are_accepted() {
    for (text, by_sum, alone) in [
        ("any 6", "2924d6", "128509d6"),
        ("at least 50 sixes", "674d6", "128509d6"),
        ("same", "18142d6", "128509d6"),
        ("different", "46d365", "39027d365"),
    ] {
        assert!(question(text).check(&pool(by_sum)).is_ok(), "{text}");
        assert!(question(text).check_chance(&pool(alone)).is_ok(), "{text}");
    }
    assert_eq!(question("same").chance(&pool("20000d6")).unwrap().chance.ways, 6u8.into());
}

#[test]
fn too_many_dice_are_refused_with_some_that_fit() {
    let Err(Refusal::Limit { fit: Some(fit), .. }) = question("any 6").check(&pool("20000d6"))
    else {
        panic!("it was not refused")
    };
    assert!(fit.dice() > 100 && question("any 6").check(&fit).is_ok());
}

#[test]
fn many_runs_of_sums_add_up_over_any_stretch() {
    let (dice, even) = (Distribution::of(&pool("50d6")).unwrap(), answer("50d6", "even").unwrap());
    for (low, high) in (40..310).step_by(7).flat_map(|low| (45..310).map(move |high| (low, high))) {
        let ways = (low..=high).filter(|sum| sum % 2 == 0).map(|sum| dice.ways_to(sum));
        assert_eq!(even.hits(low..=high), ways.sum());
    }
}

#[test]
fn counts_of_hundreds_of_dice_are_binomial() {
    let binomial = |dice: usize, hits: Range<usize>, misses: u8| -> UBig {
        let factorial = |n: usize| (1..=n).map(UBig::from).product::<UBig>();
        let choose = |k: usize| factorial(dice) / factorial(k) / factorial(dice - k);
        hits.map(|k| choose(k) * UBig::from(misses).pow(dice - k)).sum()
    };
    let ways = |dice, text| question(text).chance(&pool(dice)).unwrap().chance.ways;
    assert_eq!(ways("600d6", "at least 100 sixes"), binomial(600, 100..601, 5));
    assert_eq!(ways("600d6", "at least 590 sixes"), binomial(600, 590..601, 5));
    assert_eq!(ways("500d2", "exactly 250 even"), binomial(500, 250..251, 1));
    assert_eq!(answer("200d6", "at most 3 ones").unwrap().chance.ways, binomial(200, 0..4, 5));
    assert_eq!(ways("500d6", "first > second"), UBig::from(6u8).pow(498) * 15u8);
}

#[test]
fn a_sum_on_the_very_edge_is_judged_exactly() {
    let sums = |dice, text| {
        let answer = answer(dice, text).unwrap();
        (-9..99).filter(|&sum| !answer.hits(sum..=sum).is_zero()).collect::<Vec<i64>>()
    };
    assert_eq!(sums("10d6", "average 3.3..3.3"), [33]);
    assert_eq!(sums("10d6", "3.299999999999999999 < average < 3.4"), [33]);
    assert!(sums("3d6", "average 3.5").is_empty());
    assert_eq!(sums("4d{0,1}", "within 1 sd"), [1, 2, 3]);
    assert_eq!(sums("4d{0,1}", "within 0.999999999999999999 sd"), [2]);
    assert_eq!(sums("d2", "within 1000000000000000000 sd"), [1, 2]);
    assert_eq!(sums("20d1", "average > -1000000000000000000"), [20]);
}

#[test]
fn tails_that_meet_at_the_mean_are_approximated_as_certain() {
    let dice = Distribution::of(&pool("2d6")).unwrap();
    let tails = answer("2d6", "at least 0 sd from the mean").unwrap();
    let log10_area = tails.region().unwrap().corrected(dice.summary().bell.as_ref().unwrap()).0;
    assert!(log10_area.abs() < 1e-12, "{log10_area}");
}

#[test]
fn a_question_that_does_not_suit_the_dice_is_refused() {
    let vague = |readings: [&str; 2]| Refusal::Vague(readings.map(question).into());
    for (dice, text, refusal) in [
        ("d6*d6", "average > 3", msg!("question-no-average").into()),
        ("2d6", "the product is even", Refusal::NotCounted(Counted::Product)),
        ("d6", "first > second", Refusal::NoSuchDie(Position::Second)),
        ("d6*d6", "the sum is 5", Refusal::NotAdded("2d6".into())),
        ("d6", "both 6", msg!("question-other-number", count = 2).into()),
        ("2d6", "one 6", vague(["exactly one 6", "any 6"])),
        ("3d6", "both 6", vague(["exactly two 6", "at least two 6"])),
        ("2d6", "a six", vague(["any 6", "6"])),
        ("d20+5", "a 20", vague(["any 20", "20"])),
    ] {
        assert_eq!(question(text).chance(&pool(dice)).err(), Some(refusal), "{text}");
    }
}

/// Every ordered roll: its faces, its sum and its weight.
fn rolls(pool: &Pool) -> impl Iterator<Item = (Vec<i64>, i64, UBig)> {
    let mut rolls = vec![(Vec::new(), UBig::ONE)];
    for die in pool.thrown().unwrap() {
        let longer = rolls.iter().flat_map(|(faces, ways)| {
            die.faces().map(move |(face, weight)| ([&faces[..], &[face]].concat(), ways * weight))
        });
        rolls = longer.collect();
    }
    rolls.into_iter().map(|(faces, ways)| (faces.clone(), pool.sum_of(&faces), ways))
}

/// Undoes [`quarters`].
static IN_QUARTERS: LazyLock<BTreeMap<Decimal, i64>> =
    LazyLock::new(|| (-99..99).map(|count| (quarters(count), count)).collect());

/// What some events need to know beside the roll.
struct Background {
    kept: u64,
    mean: Relaxed,
    variance: Relaxed,
}

impl Background {
    fn of(dice: &Distribution) -> Self {
        let mut powers = [IBig::ZERO, IBig::ZERO, IBig::ZERO];
        for (sum, ways) in dice.counts() {
            for (power, total) in powers.iter_mut().enumerate() {
                *total += IBig::from(sum).pow(power) * &ways;
            }
        }
        let [total, sums, squares] = powers.map(Relaxed::from);
        let mean = sums / &total;
        Self { kept: dice.pool().kept(), variance: squares / total - mean.sqr(), mean }
    }

    fn happens(&self, event: &Event, faces: &[i64], sum: i64) -> bool {
        let happens = |event| self.happens(event, faces, sum);
        let showing = |face: &i64| faces.iter().filter(|other| *other == face).count() as i64;
        let atom = match event {
            Event::Atom(atom) => atom.clone(),
            Event::Not(event) => return !happens(event),
            Event::And(events) => return events.iter().all(happens),
            Event::Or(events) => return events.iter().any(happens),
        };
        match atom {
            Atom::Is(Subject::Sum | Subject::Named(_), test) => test.passes(sum),
            Atom::Is(Subject::Die(position), test) => test.passes(faces[position.index()]),
            Atom::Is(Subject::Count(how_many), test) => {
                let passing = faces.iter().filter(|&&face| test.passes(face)).count() as i64;
                match how_many {
                    HowMany::All => passing == faces.len() as i64,
                    HowMany::Range(range) => range.sums().contains(&passing),
                    HowMany::Bare(dice) => passing == dice,
                }
            }
            Atom::Central(_) => unreachable!("it has a test of its own"),
            Atom::SumOrFace(test) => test.passes(sum),
            Atom::Average(range) => converted(range, |it| IN_QUARTERS[&it] * self.kept as i64)
                .sums()
                .contains(&(4 * sum)),
            Atom::Deviation(Deviation { sign, sigmas, side }) => {
                let above = Relaxed::from(sum) - &self.mean;
                let is_on_its_side = match side {
                    Side::Either => true,
                    Side::Above => above >= Relaxed::ZERO,
                    Side::Below => above <= Relaxed::ZERO,
                };
                is_on_its_side && sign.holds(above.sqr(), sigmas.ratio().sqr() * &self.variance)
            }
            Atom::Compare { left, sign, right } => {
                sign.holds(faces[left.index()], faces[right.index()])
            }
            Atom::OneEach([one, other]) => {
                (0..2).any(|die| one.passes(faces[die]) && other.passes(faces[1 - die]))
            }
            Atom::Same | Atom::Doubles => faces.iter().all(|&face| face == faces[0]),
            Atom::Different => faces.iter().collect::<BTreeSet<_>>().len() == faces.len(),
            Atom::Alike(dice) => faces.iter().any(|face| showing(face) >= dice),
        }
    }
}

proptest! {
    #![proptest_config(seeded(180))]

    #[test]
    fn answers_agree_with_listing_every_roll(pool in pools(), question in questions()) {
        let Question { event, given } = &question;
        let (dice, stop) = (Arc::new(Distribution::of(&pool).unwrap()), Stop::default());
        let answer = question.answer(&dice, &stop);
        if question.criteria(&pool, || None).is_err() {
            prop_assert!(answer.is_err());
            return Ok(());
        }
        let background = Background::of(&dice);
        let mut by_sum: BTreeMap<i64, [UBig; 3]> = BTreeMap::new();
        for (faces, sum, ways) in rolls(&pool) {
            let verdict = match given.iter().all(|given| background.happens(given, &faces, sum)) {
                true if background.happens(event, &faces, sum) => Verdict::Hit,
                true => Verdict::Miss,
                false => Verdict::Excluded,
            };
            prop_assert!(answer.iter().all(|answer| answer.judge(&faces, sum) == verdict));
            by_sum.entry(sum).or_default()[verdict as usize] += ways;
        }
        let hits: UBig = by_sum.values().map(|[_, _, hit]| hit).sum();
        let allowed: UBig = by_sum.values().map(|[_, miss, hit]| miss + hit).sum();
        if allowed.is_zero() {
            prop_assert_eq!(answer.err(), Some(Refusal::Impossible));
            return Ok(());
        }
        let answer = answer.unwrap();
        for (sum, [_, miss, hit]) in by_sum {
            prop_assert_eq!(answer.allowed(sum..=sum), miss + &hit);
            prop_assert_eq!(answer.hits(sum..=sum), hit);
        }
        for chance in [answer.chance, question.chance(&pool).unwrap().chance] {
            prop_assert_eq!((&chance.ways, &chance.total), (&hits, &allowed));
        }
    }

    #[test]
    fn the_central_interval_meets_its_definition(pool in small_pools(), percent in 1..=100u8) {
        let dice = Arc::new(Distribution::of(&pool).unwrap());
        let small = |tail: UBig| tail * 200u8 <= dice.total() * (100 - percent);
        let from = dice.sums().rfind(|&sum| small(dice.ways(..sum))).unwrap();
        let to = dice.sums().find(|&sum| small(dice.ways(sum + 1..))).unwrap();
        let answer = question(&format!("{percent}%")).answer(&dice, &Stop::default()).unwrap();
        prop_assert_eq!(answer.range.unwrap().sums(), from..=to);
        prop_assert_eq!(question(&format!("{percent}%")).chance(&pool).unwrap().range, answer.range);
    }

}
