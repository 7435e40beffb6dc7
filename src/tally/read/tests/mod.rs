mod random_layouts;
mod workbooks;

use std::{io::Read, iter::once};

use proptest::{
    array::uniform13,
    prelude::*,
    sample::{select, subsequence},
    test_runner::RngSeed,
};
use strum::VariantArray;

use super::{Layout, ReadError, Role, Source, Tallied, Why, Wishes};
use crate::{
    distribution::Distribution, language::Wording, report::fit::reading::flags, tally::tests::dice,
};

fn stream(bytes: impl Read, dice: &Distribution, wishes: &Wishes) -> Result<Tallied, ReadError> {
    Source::load(bytes, None)?.read(dice, wishes)
}

/// The counts that were read, as `sum:count`, or else the refusal.
fn outcome(result: Result<Tallied, ReadError>) -> String {
    match result {
        Ok(reading) => {
            let together = reading.tallies.together();
            let counts = together.counts().map(|(sum, count)| format!("{sum}:{count}"));
            counts.collect::<Vec<_>>().join(" ")
        }
        Err(ReadError::Unclear(Why::Fault(cause), _)) => outcome(Err(*cause)),
        Err(ReadError::Unclear(_, choices)) => {
            let flags = choices.iter().map(|choice| flags(&choice.reading).replace("--roles ", ""));
            format!("ask {}", flags.collect::<Vec<_>>().join(" or "))
        }
        Err(ReadError::Wrong(line, message)) => {
            format!("line {}: {}", line.unwrap_or(0), Wording::default().say(&message))
        }
        Err(error) => format!("{error:?}"),
    }
}

fn read(notation: &str, bytes: impl AsRef<[u8]>) -> String {
    outcome(stream(bytes.as_ref(), &dice(notation), &Wishes::default()))
}

/// Each case is a line `## dice [layout] [roles] [=column] → outcome`, and then the file.
#[test]
fn files_are_read_or_refused_as_listed() {
    let mut wrong = Vec::new();
    for case in include_str!("../../../../tests/data/tally-files.txt").split("## ").skip(1) {
        let (heading, file) = case.split_once('\n').unwrap();
        let (given, expected) = heading.split_once(" → ").unwrap();
        let (given, column) = given.split_once(" =").map_or((given, None), |(a, b)| (a, Some(b)));
        let is_given = |layout: &Layout| given.split(' ').any(|word| word == layout.to_string());
        let layout = Layout::VARIANTS.iter().copied().find(is_given);
        let role = |name| Role::VARIANTS.iter().copied().find(|role| role.to_string() == name);
        let roles = given.split(' ').find_map(|word| word.split(',').map(role).collect());
        let wishes = Wishes { roles, layout, column: column.map(Into::into), last_line: None };
        let dice = dice(given.split(' ').next().unwrap());
        for ending in ["\n", "\r\n", "\r"] {
            let got = outcome(stream(file.replace('\n', ending).as_bytes(), &dice, &wishes));
            if got != expected && !(expected.starts_with("line") && got.starts_with(expected)) {
                wrong.push(format!("{case}gave {got}\n"));
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_marked_encoding_is_honoured_and_another_loses_only_labels() {
    let text = "\u{feff}点数\t次数\n1\t9\n2\t11\n合计\t20\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read("d2", &utf16), "1:9 2:11");
    assert!(read("d2", &utf16[2..]).contains("not UTF-8"));
    assert_eq!(read("d2", encoding_rs::GBK.encode(&text[3..]).0), "1:9 2:11");
}

#[test]
fn names_that_lost_their_letters_are_not_run_together() {
    for text in ["小组,点数和\n红队,7\n蓝队,8\n红队,7\n", "小组,点数和,次数\n红,7,5\n蓝,7,4\n"]
    {
        let got = read("2d6", encoding_rs::GBK.encode(text).0);
        assert!(got.starts_with("line 2") && got.contains("CSV UTF-8"), "{got}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(200) })]

    #[test]
    fn the_order_of_labelled_rows_changes_nothing(
        sums in subsequence(Vec::from_iter(2..=12usize), 3..=11).prop_shuffle(),
        counts in uniform13(1..15u64),
        label in select(&["N", "N点", "Sum of N", "N spots", "和为N"][..]),
        header in select(&["Sum,Count", "Sum,Ann", "点数和,次数", "Total,Frequency"][..]),
        is_across: bool,
    ) {
        let rows = sums.iter().map(|sum| format!("{},{}", label.replace('N', &sum.to_string()), counts[*sum]));
        let rows: Vec<String> = once(header.to_owned()).chain(rows).collect();
        let row = |at| rows.iter().map(|row| row.split(',').nth(at).unwrap()).collect::<Vec<_>>().join(",");
        let file = if is_across { [row(0), row(1)].join("\n") } else { rows.join("\n") };
        let truth = (2..=12).filter(|sum| sums.contains(sum)).map(|sum| format!("{sum}:{}", counts[sum]));
        prop_assert_eq!(read("2d6", &file), truth.collect::<Vec<_>>().join(" "), "{}", file);
    }
}

#[test]
fn a_list_may_run_past_every_buffer() {
    for separator in [" ", ",", "，", "\r\n"] {
        let list = format!("7{separator}11{separator}").repeat(14_000);
        assert_eq!(read("2d6", &list), "7:14000 11:14000");
    }
    let late = "10\r\n".repeat(20_000) + "13";
    assert_eq!(read("2d6", late), "line 20001: 2d6 cannot make 13");
}

#[test]
fn endless_input_is_refused() {
    let endless = std::io::repeat(b'7');
    assert!(outcome(stream(endless, &dice("2d6"), &Wishes::default())).contains("limit of 256"));
    assert!(read("2d6", format!("7\n\"{}", "7".repeat(5000))).starts_with("line 2: a quot"));
}
