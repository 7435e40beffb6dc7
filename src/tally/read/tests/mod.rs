mod random_layouts;
mod workbooks;

use std::io::Read;

use strum::VariantArray;

use super::{Layout, ReadError, Role, Tallied, Unclear, Wishes, stream};
use crate::{language::Wording, tally::tests::dice};

/// The counts that were read, as `sum:count`, or else the refusal.
fn outcome(result: Result<Tallied, ReadError>) -> String {
    match result {
        Ok(reading) => {
            let together = reading.tallies.together();
            let counts = together.counts().map(|(sum, count)| format!("{sum}:{count}"));
            counts.collect::<Vec<_>>().join(" ")
        }
        Err(ReadError::Unclear(Unclear { cause: Some(cause), .. })) => outcome(Err(*cause)),
        Err(ReadError::Unclear(Unclear { choices, .. })) => {
            let flags = choices.iter().map(|choice| choice.reading.flags().replace("--roles ", ""));
            format!("ask {}", flags.collect::<Vec<_>>().join(" or "))
        }
        Err(ReadError::Wrong { line, message }) => {
            format!("line {}: {}", line.unwrap_or(0), Wording::default().say(&message))
        }
        Err(ReadError::Io(error)) => error.to_string(),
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
        let wishes = Wishes { roles, layout, column: column.map(Into::into), sheet: None };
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
    let endless = b"7\n\"".chain(std::io::repeat(b'7'));
    assert!(
        outcome(stream(endless, &dice("2d6"), &Wishes::default())).starts_with("line 2: a quot")
    );
}
