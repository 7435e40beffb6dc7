//! What is printed, and where.

use std::{io::Read, process::Stdio};

use crate::{command, text, words};

/// From Python's `decimal`.
const ONE_IN_6_TO_THE_500: &str = "8.401847764727252e-390";

#[test]
fn the_n_dice_problem_in_both_its_forms() {
    assert_eq!(
        text("table 2 --format array"),
        "[0.02778,0.05556,0.08333,0.11111,0.13889,0.16667,0.13889,0.11111,0.08333,0.05556,0.02778]\n"
    );
    assert_eq!(
        text("table 1 --format pairs"),
        "[[1,0.17],[2,0.17],[3,0.17],[4,0.17],[5,0.17],[6,0.17]]\n"
    );
}

#[test]
fn every_command_in_every_format() {
    let mut lines: Vec<String> = ["text", "csv", "json", "markdown", "array", "pairs"]
        .map(|format| format!("table 2d{{-1,1:7}} --format {format}"))
        .into();
    for line in [
        "prob 3d6 --exactly 10 --mod 5",
        "stats 4d6dl1",
        "stats 5d1",
        "compare 2d6 d12",
        "reach d3 4",
        "roll d4 --times 50 --seed 7",
    ] {
        lines
            .extend(["--format json", "--lang en", "--lang zh"].map(|how| format!("{line} {how}")));
    }
    lines.extend(
        [
            "prob 500d6 --at-least 501",
            "prob 500d6 --exactly 500 --digits 4",
            "table d3 --digits 0",
            "table d3 --format csv --digits 3",
            "lesson",
            "lesson galileo --lang zh",
        ]
        .map(String::from),
    );
    let transcript: String =
        lines.iter().map(|line| format!("$ dicescope {line}\n{}\n", text(line))).collect();
    insta::assert_snapshot!(transcript);
}

#[test]
fn piped_output_is_the_plain_table_and_words_are_joined() {
    assert_eq!(text(""), text("table 2d6"));
    assert_eq!(text("2d6 + 3 -1"), text("table 2d6+3-1"));
    assert_eq!(text("table 2d6 -d4 -1d8"), text("table 2d6-d4-d8"));
    assert!(text("prob --at-most -2 -- -d4").contains("75.00%"));
}

#[test]
fn machine_formats_keep_tiny_chances_and_ignore_the_language() {
    assert!(
        text("table 500d6 --format csv")
            .lines()
            .nth(1)
            .unwrap()
            .starts_with(&format!("500,1,{ONE_IN_6_TO_THE_500},"))
    );
    for format in ["csv", "json", "array", "pairs"] {
        assert_eq!(
            text(&format!("table 3 --format {format} --lang zh")),
            text(&format!("table 3 --format {format}"))
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_the_language_and_the_characters() {
    let under = |locale, line| crate::outcome(command().env("LC_ALL", locale).args(words(line))).1;
    assert!(under("zh_CN.UTF-8", "stats 2").contains("方差"));
    assert!(under("zh_CN.UTF-8", "stats 2 --lang en").contains("variance"));
    assert!(
        under("C", "prob 500 --exactly 1700").is_ascii() && under("C", "lesson bell").is_ascii()
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for line in
        ["table 1000d6", "stats d1000000 --format json", "roll d100000 --times 9 --format json"]
    {
        let mut child = command()
            .args(words(line))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure_with_a_cause() {
    for line in [
        "table 2",
        "prob 2 --exactly 7 --format json",
        "man",
        "completions bash",
        "lesson",
        "--help",
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let (status, _, error) = crate::outcome(command().args(words(line)).stdout(full));
        assert!(status == 1 && error.contains("No space left"), "{line}: {error}");
    }
}

#[test]
fn packagers_get_completions_and_a_manual_page() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(text(&format!("completions {shell}")).contains("at-least"));
    }
    let manual = text("man");
    assert!(
        manual.contains(".TH dicescope 1")
            && manual.contains(r"\-\-at\-least")
            && manual.contains("DICESCOPE REACH")
    );
}
