//! Where the program meets the world: shells, locales and the file system.

use std::fs;

use crate::{command, outcome, text, words};

/// Standard output and standard error, with only these `variables` set.
fn under(variables: &str, line: &str) -> (String, String) {
    let variables = variables.split(' ').map(|variable| variable.split_once('=').unwrap());
    let (_, out, error) = outcome(command().env_clear().envs(variables).args(words(line)));
    (out, error)
}

#[test]
fn the_language_follows_the_rules_of_gettext() {
    for (variables, is_chinese) in [
        ("LANG=zh_CN.UTF-8", true),
        ("LC_ALL=C LANGUAGE=zh_CN", false),
        ("LC_ALL=C.UTF-8 LANGUAGE=zh_CN", false),
        ("LC_ALL=POSIX LANG=zh_CN.UTF-8", false),
        ("LANG=en_US.UTF-8 LANGUAGE=fr:zh_CN", true),
        ("LANG=zh_CN.UTF-8 LANGUAGE=fr:en:zh", false),
        ("LANG=zh_CN.UTF-8 LANGUAGE=fr", true),
        ("LANG=zh_CN.UTF-8 LC_MESSAGES=en_GB.UTF-8", false),
        ("LANG=en_GB.UTF-8 LC_MESSAGES=zh_TW.UTF-8 LC_ALL=", true),
    ] {
        let (out, error) = under(variables, "stats 2d6");
        assert_eq!((out.contains("骰子"), &*error), (is_chinese, ""), "{variables}");
    }
}

#[test]
fn a_gbk_locale_gets_english_and_the_reason() {
    let (out, error) = under("LANG=zh_CN.GBK", "stats 2d6");
    assert!(out.is_ascii() && out.contains("median"), "{out}");
    assert!(error.is_ascii() && error.contains("zh_CN.GBK"), "{error}");
    let (out, error) = under("LANG=zh_CN.GBK", "stats 2d6 --lang zh");
    assert!(out.contains("骰子") && error.is_empty());
}

#[test]
fn letters_are_never_lost_without_a_note() {
    let folder = tempfile::tempdir().unwrap();
    let page = "[[page]]\ndice = '2d6'\ntext = 'Zwei'";
    fs::write(folder.path().join("a.toml"), format!("format = 1\ntitle = 'Würfel'\n{page}"))
        .unwrap();
    let lesson = |locale| {
        outcome(command().env("LC_ALL", locale).current_dir(&folder).args(["lesson", "a.toml"]))
    };
    let (status, out, error) = lesson("C");
    assert!(status == 0 && out.starts_with("W?rfel") && error.contains("UTF-8"), "{error}");
    let (_, out, error) = lesson("C.UTF-8");
    assert!(out.starts_with("Würfel") && error.is_empty());
}

#[test]
fn dice_and_values_may_start_with_a_minus() {
    assert_eq!(text("table -d4 --format csv"), text("table --format csv -- -d4"));
    let folder = tempfile::tempdir().unwrap();
    let plot = |line: String| outcome(command().current_dir(&folder).args(words(&line)));
    for title in ["-3 to 3", "-d4", "--- sums ---", "table"] {
        assert_eq!(plot(format!("plot -d4 --title '{title}' -o -a.svg")).0, 0);
        let svg = fs::read_to_string(folder.path().join("-a.svg")).unwrap();
        assert!(svg.contains(&format!(">{title}<")), "{title}");
    }
}

#[test]
fn a_forgotten_value_does_not_swallow_the_next_flag() {
    let (_, error) = under("LANG=C", "prob 2d6 --at-least --at-most 5");
    assert!(error.starts_with("error: '--at-least <A>' needs a value"), "{error}");
}

#[test]
fn help_and_usage_errors_come_in_chinese() {
    for line in ["--help", "table -h", "help table", "table", "table 2 --digits x", "man --z"] {
        for (out, error) in
            [under("LANG=zh_CN.UTF-8", line), under("LANG=C.UTF-8", &format!("--lang zh {line}"))]
        {
            let said = out + &error;
            let english = ["Usage", "Options", "Print", "default", "possible", "error", " the "];
            assert!(!said.is_ascii() && !english.iter().any(|word| said.contains(word)), "{said}");
        }
    }
}

#[test]
fn zsh_finds_the_subcommand_and_offers_flags_after_the_dice() {
    let script = text("completions zsh");
    assert!(script.contains("case $line[1] in") && !script.contains("$line[2]"));
    assert!(script.contains("'*:words") && !script.contains("'*::"));
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_keeps_the_link() {
    use std::os::unix::fs::symlink;

    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let plot = |name| outcome(command().args(["plot", "2", "-o"]).arg(path(name))).0;
    fs::create_dir(path("sub")).unwrap();
    symlink("sub/next.svg", path("link.svg")).unwrap();
    symlink("../real.svg", path("sub/next.svg")).unwrap();
    // The link dangles the first time.
    for _ in 0..2 {
        assert_eq!(plot("link.svg"), 0);
        assert!(path("link.svg").is_symlink() && path("real.svg").is_file());
    }
    symlink("circle.svg", path("circle.svg")).unwrap();
    assert_eq!(plot("circle.svg"), 1);
    assert!(path("circle.svg").is_symlink());
}

/// A file size limit is the one way to get a signal that is sure to come during the write.
#[cfg(unix)]
#[test]
fn a_signal_while_saving_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"ulimit -f 1; exec "$0" plot 3d6 -o chart.svg"#;
    let mut shell = std::process::Command::new("sh");
    shell.current_dir(&folder).args(["-c", script, env!("CARGO_BIN_EXE_dicescope")]);
    assert_eq!(outcome(&mut shell).0, 1);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
