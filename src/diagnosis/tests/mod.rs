mod differences;

use std::sync::Arc;

use dashu_int::UBig;
use itertools::Itertools;
use proptest::prelude::*;

use super::Diagnosis;
use crate::{
    dice::testing::seeded,
    distribution::Distribution,
    language::{Language, Wording},
    named::Named,
    report::diagnosis::{self as words, CheckFinding, SelfCheck},
    trace::{self, Mistake},
};

const OVERFLOWS: [Mistake; 3] = [Mistake::Int32, Mistake::Int64, Mistake::SaturatedTotal];
const WAYS: [u32; 11] = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];

fn truth(dice: &str) -> Arc<Distribution> {
    Distribution::of(&dice.parse().unwrap()).unwrap().into()
}

/// "right", "wrong", the mistakes that match, or the id of the refusal.
fn verdict(dice: &str, output: &str) -> String {
    match Diagnosis::of(output, &truth(dice)) {
        Err(why) => why.id.into(),
        Ok(diagnosis) if diagnosis.is_right() => "right".into(),
        Ok(diagnosis) => {
            let mistakes = diagnosis.suspects.iter().filter_map(|program| program.mistake);
            mistakes
                .map(|mistake| mistake.name().to_owned())
                .reduce(|a, b| a + " " + &b)
                .unwrap_or("wrong".into())
        }
    }
}

/// The output of a loop over two dice, written `before«each¦between»after`.
fn printed(template: &str, ways: [u32; 11]) -> String {
    let parts: Vec<&str> = template.split(['«', '¦', '»']).collect();
    let entry = |(index, count): (usize, u32)| {
        let chance = f64::from(count) / 36.0;
        let blanks = [
            ("$s", (index + 2).to_string()),
            ("$i", index.to_string()),
            ("$c", count.to_string()),
            ("$p", chance.to_string()),
            ("$f", (chance as f32).to_string()),
            ("$r", format!("{chance:.4}")),
            ("$e", format!("{chance:.6E}")),
            ("$h", format!("{:.2}", chance * 100.0)),
            ("$a", format!("{:.4}", f64::from(ways[..=index].iter().sum::<u32>()) / 36.0)),
            ("$m", format!("{:.4}", 1.0 - f64::from(ways[..index].iter().sum::<u32>()) / 36.0)),
            ("$w", if count == 1 { "way" } else { "ways" }.into()),
            ("$#", "#".repeat(count as usize)),
        ];
        blanks.iter().fold(parts[1].to_owned(), |text, (blank, value)| text.replace(blank, value))
    };
    let entries: Vec<String> = ways.into_iter().enumerate().map(entry).collect();
    format!("{}{}{}", parts[0], entries.join(parts[2]), parts[3])
}

const FORMS: &[&str] = &[
    "[«$p¦, »]\nNone\n",
    "[«$f¦, »]",
    "«$p¦ » ",
    "«$r¦;»",
    "«$c¦,»",
    "«$c.0¦\r\n\r\n»",
    "«$e¦\r»",
    "(«$r¦, »)",
    "[«'$r'¦, »]",
    "[«np.float64($p)¦, »]",
    "[«Fraction($c, 36)¦, »]",
    "[ «$cn¦, » ]",
    "Float64Array(11) [\n  «$p¦,\n  »\n]",
    "Map(11) {\n  «$s => $p¦,\n  »\n}",
    "{ «'$s': $p¦, » }",
    "map[«$s:$p¦ »]",
    "[«($s, $p)¦, »]",
    "[\n«{ sum: $s, ways: $c, p: $r }¦,\n»]",
    "[«{\"p\":$r,\"sum\":$s}¦,»]",
    "{\"n\": 2, \"answer\": [«$p¦, »], \"total\": 1.0}",
    "defaultdict(<class 'int'>, {«$s: $c¦, »})",
    "Enter n (1-11): [«$p¦, »]",
    "Enter n: «$p¦\n»",
    "Enter n: «$c¦\n»",
    "Enter n (1-11): «$s: $r¦\n»",
    "Enter n: «$s $r¦\n»",
    "Enter n: «$r¦ »",
    "Result for 2 dice: «$r¦ »\nTook 0.003 s",
    "n = 2\n«$r¦\n»\nTotal: 1.0",
    "2\n«$r¦\n»",
    "2\n«$r¦ »",
    "2d6, 2024-01-05 10:22:33\n\nSum | P\n----+---\n«$s | $r $#¦\n»\n36 outcomes, 11 sums",
    "sum,probability\n«$s,$p¦\n»",
    "«$s,$c¦\n»",
    "«$s\t$c\t$r\t$a¦\n»",
    "«$s\t$c\t$a¦\n»",
    "«$i $s $r¦\n»",
    "«$s $m $r¦\n»",
    "«$s $r¦ »",
    "«$s: $r¦  »",
    "«$s-$r¦\n»",
    "«$s -> $c / 36 = $h %¦\n»",
    "«Sum $s: $c $w out of 36¦\n»",
    "Sum  Chance (%)\n«$s  $h¦\n»",
    "«P($s) = $h%¦\n»",
    "«f(2, $s) = $c¦\n»",
    "«dp[2][$s]=$c¦\n»",
    "«ans[$i] = $p¦\n»",
    "│ (index) │ Values │\n«│ $i │ $p │¦\n»",
    "«[$s, $r]¦\n»",
    "«$s ..... $r¦\n»",
    "0: 0.0\n1: 0.0\n«$s: $p¦\n»",
    "请输入骰子个数：«点数和为$s的概率是：$r。¦\n»",
    "［«$r¦，»］",
    "[ «\x1b[33m$p\x1b[39m¦, » ]",
];

#[test]
fn every_form_is_right_until_any_one_entry_is_changed() {
    let right = truth("2d6");
    for form in FORMS {
        assert_eq!(verdict("2d6", &printed(form, WAYS)), "right", "{form}");
        for index in 0..WAYS.len() {
            let mut ways = WAYS;
            ways[index] -= 1;
            let wrong =
                Diagnosis::of(&printed(form, ways), &right).map(|diagnosis| diagnosis.wrong);
            assert_eq!(wrong, Ok(vec![index as i64 + 2]), "{form}");
        }
    }
}

#[test]
fn what_could_be_misread_is_refused() {
    let refusals = [
        ("[«$p¦, »,\n  ... 6 more items\n]", "output-shortened"),
        ("[«$r¦ » ... 0.1 0.2]", "output-shortened"),
        ("«$s $r¦\n»\n...\n", "output-shortened"),
        ("[«$p¦, »", "output-unclosed"),
        ("[1, 1, 1, 1, 1, 1, 0]\n[«$c¦, »]", "output-several"),
        ("2 3 4 5 6 7 8 9 10 11 12\n«$r¦ »", "output-several"),
        ("«$r¦ »\n1.0", "output-several"),
        ("[ <2 empty items>, «$p¦, » ]", "output-irregular"),
        ("«$s: 0,0$c¦\n»", "output-comma"),
        ("«$c,78%¦ »", "output-comma"),
        ("1: 0.5\n2: 0.5\n«$s: $r¦\n»", "output-repeated"),
        ("«Sum: $s\nChance: $r¦\n»", "output-odd-line"),
        ("«$r¦\n»\nIndexError: list index out of range", "output-error"),
        ("[«1e99999¦ »]", "output-long-number"),
    ];
    for (form, why) in refusals {
        assert_eq!(verdict("2d6", &printed(form, WAYS)), why, "{form}");
    }
    assert_eq!(verdict("2d6", "The answer is 0.1667"), "output-one-number");
    assert_eq!(verdict("2d6", "[D@1b6d3586"), "output-address");
    assert_eq!(verdict("2d6", "usage: dice N, where N is from 1 to 11"), "output-no-list");
    assert_eq!(verdict("2d6", &"1 ".repeat(200_001)), "output-many-numbers");
}

#[test]
fn a_decimal_is_held_to_the_digits_of_the_whole_output() {
    let sixths =
        |entry: &str, last: &str| verdict("1d6", &format!("{} {last}", [entry; 5].join(" ")));
    for right in [
        "0.17",
        "0.167",
        "17%",
        "1.67e-1",
        "0.16666667",
        "0.1666666716337204",
        "0.16666666666666671",
        "1/6",
    ] {
        assert_eq!(sixths(right, right), "right", "{right}");
    }
    for wrong in ["0.2", "0.16", "0.1666", "0.170", "0.166666666766666", "1/7", "nan", "-0.17"] {
        assert_eq!(sixths(wrong, wrong), "wrong", "{wrong}");
    }
    assert_eq!(sixths("0.16667", "0.17"), "wrong");
    // Java's floats, whose shortest spellings differ in length.
    let chance = |(_, ways)| u8::try_from(ways).map(f32::from).unwrap() / 216.0;
    let floats: Vec<f32> = truth("3d6").counts().map(chance).collect();
    assert_eq!(verdict("3d6", &format!("{floats:?}")), "right");
    // A tie may be rounded either way, and trailing zeros may be dropped.
    assert_eq!(verdict("3d2", "0.12 0.38 0.38 0.13"), "right");
    assert_eq!(verdict("2d4", "0.0625 0.125 0.1875 0.25 0.1875 0.125 0.0625"), "right");
    assert_eq!(verdict("1d1000", &"0.00 ".repeat(1000)), "wrong");
}

#[test]
fn lists_may_be_wrapped_and_may_skip_sums_that_cannot_be_rolled() {
    assert_eq!(verdict("3d6", "1 3 6 10\n15 21 25 27\n27 25 21 15\n10 6 3 1"), "right");
    assert_eq!(verdict("2d6", "1 2 3 4 5\n6 5 4 3 2\n1"), "right");
    assert_eq!(verdict("1d6", "1 1\n2 1\n3 1\n4 1\n5 1\n6 1"), "right");
    assert_eq!(verdict("1d6", "1 0.17 2 0.17\n3 0.17 4 0.17\n5 0.17 6 0.17"), "right");
    assert_eq!(verdict("2d{1,3}", "1 2 1"), "right");
    assert_eq!(verdict("2d{1,3}", "1 0 2 0 1"), "right");
    assert_eq!(verdict("2d{1,3}", "1 0 2 1 1"), "wrong");
}

#[test]
fn nothing_is_dropped_to_make_an_output_right() {
    for form in ["[0, 0, «$c¦, »]", "[0.0, 0.0, «$p¦, »]"] {
        assert_eq!(verdict("2d6", &printed(form, WAYS)), "no-offset", "{form}");
    }
    for form in ["[«$p¦, », 0.0]", "[None, None, «$p¦, »]", "«$i: $r¦\n»", "«$s: $r¦\n»\n13: 0.5"]
    {
        assert_eq!(verdict("2d6", &printed(form, WAYS)), "wrong", "{form}");
    }
    assert_eq!(verdict("2d6", &printed("«$s $c 0¦\n»", WAYS)), "integer-division");
}

#[test]
fn every_form_of_every_mistake_is_found_from_its_own_output() {
    for dice in ["4d6", "14d6", "27d6"] {
        let truth = truth(dice);
        let runs = trace::mistaken_runs(truth.pool()).unwrap();
        for run in
            runs.filter(|run| dice == "4d6" || OVERFLOWS.iter().any(|&it| run.program.makes(it)))
        {
            let chance = |value: &trace::Value| {
                value.exact().map_or(f64::NAN, |exact| exact.to_f64().value())
            };
            let output = format!("{:?}", run.answer.iter().map(chance).collect::<Vec<_>>());
            let expected = run.fault.and(run.program.mistake).map_or("right", Mistake::name);
            assert_eq!(verdict(dice, &output), expected, "{:?}", run.program);
        }
    }
}

#[test]
fn one_die_leaves_doubts_that_two_settle() {
    let settled = |one: &str, two: &str| {
        let mut diagnosis = Diagnosis::of(one, &truth("1d6")).unwrap();
        assert!(diagnosis.is_in_doubt());
        diagnosis.compare_with_next(&Diagnosis::of(two, &truth("2d6")).unwrap());
        diagnosis.suspects.iter().filter_map(|program| program.mistake).collect::<Vec<_>>()
    };
    let (zeros, ones) = ("0.0 ".repeat(6), "1.0 ".repeat(6));
    assert_eq!(verdict("1d6", &zeros), "integer-division wrong-row");
    assert_eq!(
        settled(&zeros, &printed("«$p¦ »", [1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0])),
        [Mistake::WrongRow]
    );
    assert_eq!(settled(&ones, &printed("«$c.0¦ »", WAYS)), []);
    assert_eq!(
        settled("1 1 1 1 1 1", &printed("«$p¦ »", WAYS.map(|count| count * 6))),
        [Mistake::WrongTotal]
    );
}

#[test]
fn the_self_checks_fail_one_by_one() {
    let failed = |output: &str| {
        let checks = CheckFinding::of_output(
            &Diagnosis::of(output, &truth("2d3")).unwrap(),
            Default::default(),
        );
        checks
            .into_iter()
            .filter(|result| !result.passed)
            .map(|result| result.check)
            .collect::<Vec<_>>()
    };
    assert_eq!(failed("0.11 0.22 0.33 0.22 0.11"), []);
    assert_eq!(failed("1 7 1"), [SelfCheck::Length]);
    assert_eq!(failed("1 2 4 2 1"), [SelfCheck::CountsTotal]);
    assert_eq!(failed("1 3 3 1 1"), [SelfCheck::Symmetry]);
    assert_eq!(failed("2 1 3 1 2"), [SelfCheck::Ends]);
}

#[test]
fn counts_with_an_exponent_are_right_to_their_digits() {
    // As C++ prints a double: six figures, without trailing zeros.
    let spelled = |(_, ways): (i64, UBig)| match u32::try_from(ways).unwrap() {
        ways @ ..1_000_000 => ways.to_string(),
        ways => format!("{:.5e}", f64::from(ways)).replace("0e", "e"),
    };
    let output = truth("10d6").counts().map(spelled).collect::<Vec<_>>().join(" ");
    assert!(output.contains(" 2.93046e6 "));
    assert_eq!(verdict("10d6", &output), "right");
    assert_eq!(verdict("10d6", &output.replace("2.93046e6", "2.93047e6")), "wrong");
    assert_eq!(verdict("10d6", &output.replace("2.93046e6", "2.93e6")), "wrong");
    assert_eq!(verdict("10d6", &output.replace("2.93046e6", "2930460")), "wrong");
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn no_damage_to_an_output_panics(
        form in 0..FORMS.len(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..40usize, "[-0-9e.,/%:\\[\\]{} \nad∞…]{0,4}"), 1..5),
    ) {
        let mut output: Vec<char> = printed(FORMS[form], WAYS).chars().collect();
        for (at, length, insert) in edits {
            let at = at.index(output.len() + 1);
            output.splice(at..(at + length).min(output.len()), insert.chars());
        }
        let truth = truth("2d6");
        if let Ok(diagnosis) = Diagnosis::of(&output.into_iter().collect::<String>(), &truth) {
            let checks = CheckFinding::of_output(&diagnosis, Default::default());
            prop_assert!(!diagnosis.is_right() || checks.iter().all(|result| result.passed));
        }
    }
}

#[test]
fn each_mistake_has_words_of_its_own_in_both_languages() {
    for language in [Language::English, Language::Chinese] {
        for say in [words::mistake, words::fix] {
            let said = Mistake::ALL.iter().map(|&it| say(it, 6, Wording::new(language, false)));
            assert_eq!(said.sorted().dedup().count(), Mistake::ALL.len());
        }
    }
}
