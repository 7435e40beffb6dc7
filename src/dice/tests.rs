use proptest::prelude::*;

use super::{
    DiceGroup, Die, Pool,
    testing::{pool, seeded, small_pools},
};
use crate::{distribution::Distribution, language::Wording};

#[test]
fn canonical_notation_keeps_terms_order_and_suffixes() {
    for (typed, canonical) in [
        ("11", "11d6"),
        ("D6+d6", "1d6+1d6"),
        ("4d6 DL", "4d6dl1"),
        ("-d4 + 010", "-1d4+10"),
        ("3+4df", "3+4dF"),
        ("d[0 : .60, 1:2/6, 2..2:1, 3 .. 5:2.0]", "1d{0:0.6,1:1/3,2,3..5:2}"),
        ("\u{feff}２Ｗ６\u{3000}－\u{a0}１\r\n", "2d6-1"),
        ("2К【1，2】", "2d{1,2}"),
        ("d20 - (d4 + -1)", "1d20-1d4+1"),
        ("((d6)) × (2d6 ÷ 2) * (-3)", "1d6*(2d6/2)*(-3)"),
        ("-MAX(d4!, (d6 !! ≥ 5 depth 2), 3)", "-max(1d4!,1d6!!>=5depth2,3)"),
        ("4dF ro=-1 rr=0 min-1 dl dh cs1", "4dFro=-1rr0min-1dl1dh1cs=1"),
        ("d6!-1", "1d6!-1"),
    ] {
        assert_eq!(pool(typed).to_string(), canonical);
    }
}

#[test]
fn weights_are_scaled_by_the_smallest_whole_number() {
    let weights = |notation| {
        let pool = pool(notation);
        let faces = pool.first().die.faces();
        faces.map(|(face, weight)| format!("{face}:{weight}")).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(weights("d{0:2,1:4}"), "0:2 1:4");
    assert_eq!(weights("d{0:0.6,1:0.4}"), "0:3 1:2");
    assert_eq!(weights("d{0:1/4,1:1/6,2}"), "0:3 1:2 2:12");
    assert_eq!(weights("d{1..3,2..4,9:0}"), "1:1 2:2 3:2 4:1");
}

#[test]
fn the_meaning_is_echoed() {
    let words = |notation| pool(notation).in_words(Wording::default());
    assert_eq!(words("4d6dl1"), "4 six-sided dice, keep the highest 3");
    assert_eq!(words("d17-2"), "1 die with 17 sides, minus 2");
    assert_eq!(words("2d{0,1:3}"), "2 loaded dice with faces 0, 1");
    assert_eq!(words("5d10cs>=8"), "5 ten-sided dice, counting those of 8 or more");
    assert_eq!(words("2*d6"), "1 six-sided die, the result doubled");
    assert_eq!(words("3+d6*2"), "3, plus (1 six-sided die, the result doubled)");
    assert_eq!(words("(d6+3)*2"), "(1 six-sided die, plus 3), the result doubled");
}

#[test]
fn edits_reach_the_die_as_it_was_typed() {
    let edited = |notation, count, sides| {
        let edit = |group: &mut DiceGroup| (group.count, group.die) = (count, Die::plain(sides));
        pool(notation).edited(0, edit)
    };
    assert_eq!(edited("5d10!cs>=8", 6, 12), Some(pool("6d12!cs>=8")));
    assert_eq!(edited("2*max(d6ro1,d8)", 2, 6), Some(pool("2*max(2d6ro1,d8)")));
    assert_eq!(edited("5d6dl2dh1", 1, 4), Some(pool("4d4dl2dh1")));
    assert_eq!(edited("d2!", 1, 1), None);
}

#[test]
fn only_dice_that_are_added_have_a_row_before() {
    let before = |notation| pool(notation).peel().map(|(fewer, _)| fewer.to_string());
    assert_eq!(before("d6*d6+2d8!").as_deref(), Some("1d6*1d6+1d8!"));
    assert_eq!([before("2d6*2"), before("3d6dl1dh1")], [None, None]);
    assert_eq!([pool("2d6max5").as_plain(), pool("2d6rr6").as_plain()], [None, None]);
}

#[test]
fn outcomes_are_a_power_where_the_dice_are_alike() {
    let power = |notation| pool(notation).total_as_power();
    assert_eq!(power("100d6"), Some((6u8.into(), 100)));
    assert_eq!(power("2d6!depth9*d6ro1"), Some((6u8.into(), 22)));
    assert_eq!(power("3d6rr1"), Some((5u8.into(), 3)));
    assert_eq!([power("d6+d8"), power("5d1")], [None, None]);
}

#[test]
fn size_and_nesting_are_limited_where_they_are_said_to_be() {
    let reads = |text: String| text.parse::<Pool>().is_ok();
    assert!(reads(["d6"; 21_000].join("+")) && !reads(["d6"; 22_000].join("+")));
    assert!(reads(["d1"; 21_000].join("*")));
    let nested = |depth| format!("{}d6{}", "abs(".repeat(depth), ")".repeat(depth));
    assert!(reads(nested(32)) && !reads(nested(33)) && !reads("(".repeat(60_000)));
    let changed = |times| format!("d6{}", "min2".repeat(times));
    assert!(reads(changed(32)) && !reads(changed(33)));
    assert!(reads("d10!depth999".into()) && !reads("d10!depth1001".into()));
}

/// The pools that the refusal of `typed` suggests, in the order of its message.
fn suggestions(typed: &str) -> Vec<Pool> {
    const NOT_POOLS: [&str; 3] = ["flag", "repeats", "command"];
    let message = typed.parse::<Pool>().err().map(|error| error.message);
    let advice = message.filter(|message| message.id.starts_with("write-"));
    let values = advice.into_iter().flat_map(|message| message.args);
    values
        .filter(|(name, value)| !NOT_POOLS.contains(name) && value != "none")
        .map(|(_, it)| pool(&it))
        .collect()
}

#[test]
fn suggestions_mean_what_their_messages_say() {
    // Each meaning is spelled with plain faces, or with suffixes that brute force has vouched for.
    let cases: &[(&str, &[&str])] = &[
        ("4d6k3+1", &["4d6dl1+1", "4d6dh1+1"]),
        ("4d6d1", &["4d6kh3", "4d6kl3"]),
        ("4d6 - L + 2", &["4d6kh3+2"]),
        ("2d20-H", &["2d20kl1"]),
        ("3d6>4", &["3d6", "3d{0:4,1:2}", "3d{0:3,1:3}"]),
        ("3d6<=10", &["3d6"]),
        ("d20+5>=15", &["d20+5"]),
        ("2d20kh1>=15", &["2d20kh1", "d{0:196,1:204}"]),
        ("2d6r<2", &["2d{1,2..6:7}", "2d{2..6}", "2d{3..6}"]),
        ("d6r<3+1", &["d{2..3:2,4..7:8}", "d{4..7}", "d{5..7}"]),
        ("2d6ro<2", &["2d{1,2..6:7}", "2d{1..2:2,3..6:8}"]),
        ("5d10cs>7", &["5d{0:7,1:3}", "5d{0:6,1:4}"]),
        ("5d10x10", &["5d10!", "5d{10,20,30,40,50,60,70,80,90,100}"]),
        ("2d6x3", &["2d6!=3", "2d{3,6,9,12,15,18}"]),
        ("2d6x10", &["2d{10,20,30,40,50,60}"]),
        ("2xd4", &["d{2,4,6,8}"]),
        ("d2x2d2", &["d{2,3:2,4:2,6:2,8}"]),
        ("d6e6", &["d6!"]),
        ("2(d4+1)", &["d{4,6,8,10}"]),
        ("5d10!kh3", &["5d10!!dl2"]),
        ("8k6", &["8d6", "8d10!!dl2"]),
        ("3k6+1", &["3d6+1"]),
        ("2d20+5[Fire]", &["2d20+5"]),
        ("d[1,2]+d4[cold] - 1 [curse] # hit", &["d2+d4-1"]),
        ("3#1d20", &["d20"]),
        ("5 # 4d6kh3", &["4d6dl1"]),
        ("/roll 2d8+1", &["2d{1..8}+1"]),
        (".rd20", &["d20"]),
        ("3 dice", &["3d6"]),
        ("3个骰子", &["3d6"]),
        ("2d6 d12", &["d12+2d6"]),
        ("4d10cs>=7f1", &["4d{-1,0,0,0,0,0,1,1,1,1}"]),
        ("2d6cs6f<=2+1", &["2d{-1:2,0:3,1}+1"]),
        ("4d10cs>=7f8", &[]),
        ("4d10kh2cs>=7f1", &[]),
        ("3#4", &[]),
        ("3[fire]", &[]),
        ("d4#d6", &[]),
        ("/r 3", &[]),
        ("3 dice of 8 sides", &[]),
        ("4d6k5", &[]),
        ("d6d6", &[]),
    ];
    let counts = |pool: &Pool| Distribution::of(pool).unwrap().counts().collect::<Vec<_>>();
    for (typed, meanings) in cases {
        let suggested = suggestions(typed);
        let meant = meanings.iter().map(|meaning| counts(&pool(meaning)));
        assert!(suggested.iter().map(counts).eq(meant), "{typed}: {suggested:?}");
    }
    for (typed, flag) in
        [("3d6>4", "--at-least 5"), ("3d6<4", "--at-most 3"), ("3d6=4", "--exactly 4")]
    {
        assert!(typed.parse::<Pool>().unwrap_err().to_string().contains(flag));
    }
}

#[test]
fn a_word_that_is_not_notation_is_named_whole() {
    for (typed, word) in [
        ("2d6 damage", "damage"),
        ("2d6 rolls", "rolls"),
        ("d20+dex", "dex"),
        ("4d6 keep 3", "keep"),
        ("3 kings", "kings"),
        ("two dice", "two"),
        ("2k", "k"),
    ] {
        let error = typed.parse::<Pool>().unwrap_err();
        assert_eq!(&typed[error.span()], word);
        assert!(error.to_string().starts_with(&format!("‘{word}’ is not understood")), "{error}");
    }
}

#[test]
fn a_bad_chance_of_a_trial_is_pointed_at() {
    assert_eq!("B(2,x)".parse::<Pool>().unwrap_err().span(), 4..5);
}

/// Text that is close enough to notation to get past the first token.
fn near_notation() -> impl Strategy<Value = String> {
    let tokens = "d d d 1 2 6 0 { } [ ] , : .. . / + - kh dl k F % * > <= cs r ! ３ д ² \u{1b} \
                  d6 2d6 3d6 d6 ( ) max( abs( min ro rr !! depth >= = x e L # × [a] f dice coins /r ; \
                  9223372036854775807 1000000000000000000 18446744073709551615";
    let tokens: Vec<&str> = tokens.split(' ').chain([" "]).collect();
    prop::collection::vec(prop::sample::select(tokens), 0..10).prop_map(|tokens| tokens.concat())
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_string_panics_and_errors_point_into_it(text in prop_oneof![near_notation(), any::<String>()]) {
        match text.parse::<Pool>() {
            Ok(parsed) => {
                prop_assert!(!parsed.in_words(Wording::default()).is_empty());
                prop_assert_eq!(pool(&parsed.to_string()), parsed);
            }
            Err(error) => {
                prop_assert!(suggestions(&text).iter().all(|pool| pool.dice() > 0));
                prop_assert!(text.get(error.span()).is_some());
                prop_assert!(!error.to_string().contains(char::is_control));
            }
        }
    }

    #[test]
    fn canonical_notation_parses_back(original in small_pools()) {
        prop_assert_eq!(pool(&original.to_string()), original);
    }
}
