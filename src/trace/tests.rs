use dashu_int::IBig;
use dashu_ratio::RBig;
use proptest::prelude::*;

use super::{CallKind, Machine, Method, Mistake, Program, Step, Stepper, Value, machine::Location};
use crate::{
    dice::{Pool, testing::seeded},
    distribution::Distribution,
    named::Named,
    report::diagnosis::{CheckFinding, SelfCheck},
};

fn finished(dice: u64, sides: i64, method: Method, mistake: Option<Mistake>) -> Stepper {
    let program = Program::new(&Pool::plain(dice, sides), method, mistake).unwrap();
    let mut stepper = Stepper::new(program).unwrap();
    stepper.go_to(usize::MAX);
    stepper
}

fn checks(machine: &Machine) -> Vec<CheckFinding> {
    CheckFinding::of_run(machine, Default::default())
}

/// Where a mistake first shows with so many d6, and the checks that catch it.
fn outcome(dice: u64, mistake: Mistake) -> (Option<Location>, Vec<SelfCheck>) {
    let stepper = finished(dice, 6, Method::TwoRows, Some(mistake));
    let failed = checks(stepper.machine()).into_iter().filter(|result| !result.passed);
    (
        stepper.machine().fault.as_ref().map(|fault| fault.place),
        failed.map(|result| result.check).collect(),
    )
}

#[test]
fn stale_cells_make_three_dice_total_221() {
    let stepper = finished(3, 6, Method::OneRow, Some(Mistake::Stale));
    let start = [3, 4, 5].map(|sum| stepper.machine().value(0, sum));
    assert_eq!(start, [2, 4, 7].map(|count| Value::Whole(IBig::from(count))));
    assert_eq!(stepper.machine().final_sum(), RBig::from(221));
}

#[test]
fn each_mistake_first_shows_in_its_own_place() {
    use SelfCheck::*;
    let cell = |dice, sum| Some(Location::Cell { dice, sum });
    assert_eq!(
        outcome(2, Mistake::Forwards),
        (cell(2, 4), vec![CountsTotal, Symmetry, Ends, ChancesTotal])
    );
    assert_eq!(outcome(2, Mistake::Stale), (None, vec![]));
    assert_eq!(
        outcome(3, Mistake::Stale),
        (cell(3, 7), vec![CountsTotal, Symmetry, Ends, ChancesTotal])
    );
    assert_eq!(outcome(2, Mistake::WrongTotal), (Some(Location::Total), vec![Ends, ChancesTotal]));
    assert_eq!(outcome(2, Mistake::NoOffset), (Some(Location::Answer(0)), vec![Length, Ends]));
}

/// The answer with so many d6, in units of 1/`total`.
fn answer(dice: u64, method: Method, mistake: Mistake, total: u64) -> Vec<RBig> {
    let stepper = finished(dice, 6, method, Some(mistake));
    stepper
        .machine()
        .answer
        .iter()
        .map(|entry| entry.exact().unwrap() * IBig::from(total))
        .collect()
}

#[test]
fn the_published_mistakes_give_the_published_answers() {
    let whole = |counts: &[u8]| counts.iter().map(|&count| RBig::from(count)).collect::<Vec<_>>();
    for method in [Method::FullTable, Method::TwoRows] {
        assert_eq!(
            answer(3, method, Mistake::Uncleared, 216),
            whole(&[2, 4, 7, 11, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1])
        );
        assert_eq!(
            answer(3, method, Mistake::WrongRow, 216),
            whole(&[2, 3, 4, 5, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0])
        );
        assert_eq!(
            answer(2, method, Mistake::FiveFaces, 36),
            whole(&[1, 2, 3, 4, 5, 4, 3, 2, 1, 0, 0])
        );
        assert_eq!(answer(2, method, Mistake::IntegerDivision, 36), whole(&[0; 11]));
        assert_eq!(answer(2, method, Mistake::Flat, 11), whole(&[1; 11]));
    }
    let added = |dice| {
        let entries = answer(dice, Method::TwoRows, Mistake::SaturatedTotal, 10_000).into_iter();
        entries.fold(RBig::ZERO, |sum, entry| sum + entry).round()
    };
    assert_eq!([added(11), added(12)], [10_000, 10_136].map(IBig::from));
}

#[test]
fn every_mistake_shows_in_every_method_that_can_make_it() {
    for (mistake, method) in Mistake::ALL
        .iter()
        .copied()
        .flat_map(|m| Method::ALL.iter().copied().map(move |way| (m, way)))
    {
        let stepper = finished(25, 6, method, Some(mistake));
        let machine = stepper.machine();
        assert!(machine.fault.is_some(), "{mistake:?} in {method:?}");
        assert!((0..machine.answer.len()).any(|index| machine.is_wrong_entry(index)));
        assert!(checks(machine).iter().any(|result| !result.passed), "{mistake:?} in {method:?}");
    }
}

#[test]
fn every_wrong_cell_is_known_and_no_right_one() {
    let stepper = finished(3, 6, Method::OneRow, Some(Mistake::Stale));
    let wrong: Vec<_> = (0..=18).filter(|&sum| stepper.machine().is_wrong(0, sum)).collect();
    assert_eq!(wrong, [3, 4, 5, 6, 7]);
}

#[test]
fn integers_overflow_where_the_arithmetic_says() {
    for (mistake, total, peak) in [(Mistake::Int32, 12, 14), (Mistake::Int64, 25, 27)] {
        assert_eq!(outcome(total - 1, mistake).0, None);
        assert_eq!(outcome(total, mistake).0, Some(Location::Total));
        assert_eq!(outcome(peak - 1, mistake).0, Some(Location::Total));
        assert!(matches!(outcome(peak, mistake).0, Some(Location::Cell { .. })));
    }
    let total =
        |dice| finished(dice, 6, Method::FullTable, Some(Mistake::Int32)).machine().total.clone();
    assert_eq!(total(12), Some(6i32.wrapping_pow(12).into()));
    assert_eq!(total(32), Some(IBig::ZERO));
    assert!(outcome(32, Mistake::Int32).1.contains(&SelfCheck::ChancesTotal));
}

#[test]
fn a_cell_that_is_never_reset_keeps_its_count_for_one_die_fewer() {
    // The row for one die is 1 at the sums 1 to 6.
    let two_dice = [1 + 1, 2 + 1, 3 + 1, 4 + 1, 5 + 1, 6, 5, 4, 3, 2, 1];
    assert_eq!(answer(2, Method::OneRow, Mistake::NoReset, 36), two_dice.map(RBig::from));
}

#[test]
fn the_formula_gives_the_calls_that_are_really_made() {
    for (dice, sides) in [(1, 1), (5, 1), (1, 6), (2, 6), (5, 6), (8, 2), (2, 20)] {
        for method in [Method::Recursion, Method::Memo] {
            let run = finished(dice, sides, method, None);
            assert_eq!(run.machine().program.calls(), run.machine().tree.made.into());
        }
    }
}

#[test]
fn a_memo_works_out_each_cell_once_and_a_plain_recursion_again_and_again() {
    let count = |method, wanted| {
        let steps = Program::new(&Pool::plain(2, 6), method, None).unwrap().steps();
        steps.filter(|step| matches!(step, Step::Call { kind, .. } if *kind == wanted)).count()
    };
    // Two dice have 11 sums and one has 6. Each of the 36 rolls asks for one of those 6.
    for (method, again) in
        [(Method::Recursion, CallKind::Repeated), (Method::Memo, CallKind::Remembered)]
    {
        assert_eq!([CallKind::First, again].map(|kind| count(method, kind)), [11 + 6, 36 - 6]);
    }
}

#[test]
fn a_long_recursion_is_given_up_with_the_right_answers_so_far() {
    let run = finished(11, 6, Method::Recursion, None);
    let machine = run.machine();
    assert!(machine.last == Step::GiveUp && !machine.program.ends());
    assert!(!machine.answer.is_empty() && machine.fault.is_none());
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_method_ends_on_the_engines_row(dice in 1..=30u64, sides in 1..=8i64, method in 0..Method::ALL.len()) {
        let method = Method::ALL[method];
        let dice = if method == Method::Recursion { dice.min(4) } else { dice };
        let stepper = finished(dice, sides, method, None);
        let (machine, exact) = (stepper.machine(), Distribution::of(&Pool::plain(dice, sides)).unwrap());
        prop_assert_eq!(machine.answer.len(), exact.sums().len());
        for (entry, sum) in machine.answer.iter().zip(exact.sums()) {
            let chance = exact.probability(sum..=sum);
            match entry {
                Value::Float(float) => prop_assert!((float / chance.to_f64() - 1.0).abs() < 1e-13),
                _ => prop_assert_eq!(entry, &Value::Ratio(chance.ways.into(), chance.total.into())),
            }
        }
        prop_assert!(machine.fault.is_none() && checks(machine).iter().all(|result| result.passed));
    }

    #[test]
    fn stepping_back_returns_to_the_same_state(method in 0..Method::ALL.len(), mistake in 0..2 * Mistake::ALL.len(), step in 1..150usize) {
        let mut back = finished(4, 6, Method::ALL[method], Mistake::ALL.get(mistake).copied());
        let mut forth = Stepper::new(back.machine().program).unwrap();
        back.go_to(step);
        (1..step).for_each(|_| forth.go_to(forth.taken() + 1));
        prop_assert_eq!(&back.machine().rows, &forth.machine().rows);
        prop_assert_eq!(&back.machine().fault, &forth.machine().fault);
    }
}
