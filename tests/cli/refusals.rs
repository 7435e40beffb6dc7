//! Bad input. Each file in `tests/data/bad` has a command line on each line, and a snapshot.

use crate::{command, outcome, read, words};

#[test]
fn bad_input_gets_status_2_and_a_cause() {
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/bad")).unwrap()
    {
        let path = entry.unwrap().path();
        let mut transcript = String::new();
        for line in read(&path).lines() {
            let (status, out, error) = outcome(command().args(words(line)));
            assert_eq!((status, out.as_str()), (2, ""), "{line}");
            transcript += &format!("$ dicescope {line}\n{error}\n");
        }
        insta::assert_snapshot!(path.file_stem().unwrap().to_str().unwrap(), transcript);
    }
}

#[test]
fn errors_stay_short_and_pass_no_control_characters() {
    // A whole command line on Windows has room for 32,767 characters.
    let longest = if cfg!(windows) { 30_000 } else { 80_000 };
    let long = "1d6+".repeat(longest / 8);
    for bad in [
        "\u{1b}]0;title\u{7}\u{9b}2J\u{202e}".to_owned(),
        format!("{long}?{long}"),
        format!("{}?", &long[..longest * 3 / 8]),
        format!("d{{1:{}}}", "9".repeat(longest * 3 / 4)),
    ] {
        for args in [
            &["table", &bad][..],
            &["table", "2", "--format", &bad],
            &["reach", "d6", &bad],
            &["lesson", &bad],
            &["plot", "2", "-o", &bad],
            &[&bad, "man"],
        ] {
            let (status, _, error) = outcome(command().args(args));
            assert_eq!(status, 2, "{error}");
            assert!(
                error.len() < 1500 && !error.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']),
                "{error}"
            );
        }
    }
}
