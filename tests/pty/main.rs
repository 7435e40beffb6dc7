//! The real binary on a pseudo-terminal.

#![cfg(unix)]

mod terminal;

use std::{fs, os::unix::process::ExitStatusExt};

use rustix::process::Signal;
use terminal::{Terminal, command};

const BINARY: &str = env!("CARGO_BIN_EXE_dicescope");
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";

fn explorer(args: &[&str]) -> Terminal {
    let mut terminal = Terminal::run(command(BINARY).args(args));
    terminal.sees("q quit");
    terminal
}

#[test]
fn quitting_gives_the_terminal_back() {
    for keys in ["q", "\x03", "\r2d\x03", "?q", "wq", "5 q"] {
        let mut terminal = explorer(&[]);
        assert!(!terminal.is_whole());
        assert!(terminal.send(keys).ends().success() && terminal.is_whole(), "{keys:?}");
    }
}

#[test]
fn signals_give_the_terminal_back_and_are_not_swallowed() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut terminal = explorer(&[]);
        assert_eq!(
            terminal.send("5 ").sees("3 simulated rolls").signal(signal).ends().signal(),
            Some(signal.as_raw())
        );
        assert!(terminal.is_whole());
    }
}

/// A shell in which the explorer has been started and suspended.
fn suspended() -> Terminal {
    let mut shell = Terminal::run(
        command("bash")
            .args(["--norc", "--noediting", "-i"])
            .env("PS1", "ready> ")
            .env("HISTFILE", ""),
    );
    shell.sees("ready>").send(&format!("'{BINARY}' 3\n")).sees("3 six-sided");
    assert!(shell.send("\x1a").sees("Stopped").is_whole());
    shell
}

#[test]
fn a_suspended_explorer_can_be_killed() {
    let script = "pid=$(jobs -p); kill %1; while kill -0 $pid 2>/dev/null; do sleep 0.01; done; echo end''ed\n";
    assert!(suspended().send(script).sees("ended").is_whole());
}

#[test]
fn ctrl_z_then_fg() {
    let mut shell = suspended();
    shell.send("fg; echo status $?\n").sees("P(sum = 10)").send(UP).sees("4 six-sided");
    assert!(!shell.is_whole());
    assert!(shell.send("q").sees("status 0").is_whole());
}

#[test]
fn closing_the_terminal_ends_the_process() {
    assert!(!explorer(&[]).hang_up().ends().success());
    // A wrapper that outlives the hangup keeps SIGHUP from ever reaching the explorer.
    let mut wrapped =
        Terminal::run(command("sh").args(["-c", "trap '' HUP; \"$0\"; exit 7", BINARY]));
    assert_eq!(wrapped.sees("q quit").hang_up().ends().code(), Some(7));
}

#[test]
fn a_thousand_keys_at_once_all_count() {
    explorer(&[])
        .send(&UP.repeat(1000))
        .sees("1002 six-sided")
        .send(&RIGHT.repeat(1000))
        .sees("P(sum = 4507)");
}

#[test]
fn keys_held_at_the_limits_build_no_backlog() {
    let mut terminal = explorer(&["10000"]);
    terminal.send(&UP.repeat(500)).sees("10500 six-sided");
    terminal
        .send("\r36000\r")
        .send(&UP.repeat(1000))
        .sees("would fit")
        .send(&DOWN.repeat(10))
        .send("\r3\r")
        .sees("3 six-sided");
    assert!(terminal.send("\r30000\rq").ends().success());
}

#[test]
fn resizing_while_counting_and_playing() {
    let mut terminal = explorer(&[]);
    for keys in ["\r9000\r", "3 ", "5 "] {
        terminal.send(keys);
        for (columns, rows) in [(0, 0), (1, 1), (200, 3), (5, 60), (300, 90), (80, 24)] {
            terminal.resize(columns, rows);
        }
    }
    assert!(terminal.send("1").sees("9000 six-sided").send("q").ends().success());
}

#[test]
fn a_huge_paste_is_refused_whether_or_not_it_is_bracketed() {
    let huge = "1d6+1000000000+".repeat(4400);
    for (field, paste) in [
        ("\r", format!("\x1b[200~{huge}\x1b[201~")),
        ("/", format!("\x1b[200~{huge}\x1b[201~")),
        ("\r", huge.clone()),
    ] {
        assert!(
            explorer(&[]).send(field).send(&paste).sees("64 KiB").send("\x03").ends().success()
        );
    }
}

#[test]
fn the_mouse_works_unless_it_is_turned_off() {
    let mode = |terminal: &Terminal| terminal.emulator.screen().mouse_protocol_mode();
    let mut terminal = explorer(&[]);
    terminal.send("\x1b[<0;70;5M").sees("P(sum = 2)").send("\x1b[<65;9;9M").sees("P(sum = 3)");
    terminal.send("w").until(|terminal| mode(terminal) == vt100::MouseProtocolMode::None);
    assert_eq!(mode(&explorer(&["--no-mouse"])), vt100::MouseProtocolMode::None);
}

#[test]
fn poor_surroundings_get_what_they_can_show() {
    let mut dumb = Terminal::run(command(BINARY).env("TERM", "dumb"));
    assert!(dumb.sees("16.67%").ends().success() && !dumb.written.contains(&0x1b));

    let mut plain =
        Terminal::run(command(BINARY).env_remove("TERM").env("LANG", "C").env("NO_COLOR", "1"));
    assert!(plain.sees("q quit").send("b23456q").ends().success());
    assert!(plain.written.is_ascii() && !String::from_utf8_lossy(&plain.written).contains("38;5"));
}

#[test]
fn a_colorterm_that_says_nothing_leaves_term_to_decide() {
    let mut terminal = Terminal::run(command(BINARY).env("COLORTERM", "yes"));
    assert!(terminal.sees("q quit").send("q").ends().success());
    assert!(String::from_utf8_lossy(&terminal.written).contains("38;5;208"));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_terminal_to_read_from_it_says_so() {
    let mut terminal =
        Terminal::run(command("sh").args(["-c", "setsid -w \"$0\" </dev/null; exit $?", BINARY]));
    assert_eq!(terminal.sees("the terminal can't be used").ends().code(), Some(1));
    assert!(terminal.is_whole());
}

#[test]
fn a_resize_is_drawn_after_a_key_that_has_no_name() {
    let mut terminal = explorer(&[]);
    terminal.send("\x1b[E").resize(140, 40).sees("at least").send("q").ends();
}

#[test]
fn a_terminal_with_no_size_gets_the_table() {
    let script = "stty rows 0 cols 0; exec \"$0\"";
    let mut terminal = Terminal::run(command("sh").args(["-c", script, BINARY]));
    assert!(terminal.sees("16.67%").ends().success() && !terminal.written.contains(&0x1b));
}

#[test]
fn a_signal_during_a_save_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::run(command(BINARY).arg("9000").current_dir(&folder));
    terminal.sees("q quit").send("s").sees(" MB").send(DOWN).send("\r").sees("saving");
    terminal.until(|_| std::fs::read_dir(&folder).unwrap().count() == 2);
    assert_eq!(terminal.signal(Signal::TERM).ends().signal(), Some(Signal::TERM.as_raw()));
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn quitting_finishes_a_quick_save_and_leaves_nothing_of_a_long_one() {
    let folder = tempfile::tempdir().unwrap();
    let files = || std::fs::read_dir(&folder).unwrap().count();
    let mut terminal = Terminal::run(command(BINARY).arg("9000").current_dir(&folder));
    terminal.sees("q quit").send("s").sees(" MB").send(DOWN).send("\r").until(|_| files() == 2);
    assert!(terminal.send("q").ends().success());
    assert_eq!(files(), 0);
    Terminal::run(command(BINARY).current_dir(&folder)).sees("q quit").send("sq").ends();
    assert_eq!(files(), 2);
}

#[test]
fn saving_says_where_and_long_work_shows_progress() {
    let folder = tempfile::tempdir().unwrap();
    Terminal::run(command(BINARY).current_dir(&folder))
        .sees("q quit")
        .send("s")
        .sees("Saved dicescope-2d6.svg");
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 2);

    Terminal::run(command(BINARY).args(["roll", "2", "--times", "500000000"])).sees("Rolling [");
    Terminal::run(command("sh").args(["-c", "exec \"$0\" table 15000 >/dev/null", BINARY]))
        .sees("Writing [");
}

#[test]
fn real_rolls_are_kept_however_the_explorer_ends() {
    for signal in [None, Some(Signal::INT), Some(Signal::TERM), Some(Signal::HUP)] {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::run(command(BINARY).current_dir(&folder));
        terminal.sees("q quit").send("7r7\r11\r7\r").sees("3 real rolls");
        match signal {
            Some(signal) => terminal.signal(signal),
            None => terminal.send("q"),
        };
        terminal.sees("rolls are in").ends();

        let reopen = ["2d6", "--tally", "dicescope-2d6-rolls.csv"];
        Terminal::run(command(BINARY).args(reopen).current_dir(&folder)).sees("3 real rolls");
    }
}

#[test]
fn real_rolls_outlive_a_kill_and_never_overwrite_an_older_file() {
    let folder = tempfile::tempdir().unwrap();
    let [older, new] =
        ["", "_2"].map(|n| folder.path().join(format!("dicescope-1d3-rolls{n}.csv")));
    fs::write(&older, "last week").unwrap();
    let mut terminal = Terminal::run(command(BINARY).arg("d3").current_dir(&folder));
    terminal.sees("q quit").send("7e4\r").sees("saved in dicescope-1d3-rolls_2.csv");
    let saved = "sum,count\n1,4\n2,5\n3,6\n";
    terminal.send("5\r6\r").until(|_| fs::read_to_string(&new).unwrap() == saved);
    assert_eq!(terminal.signal(Signal::KILL).ends().signal(), Some(Signal::KILL.as_raw()));
    assert_eq!([older, new].map(|path| fs::read_to_string(path).unwrap()), ["last week", saved]);
}

#[test]
fn real_rolls_move_on_from_a_file_that_someone_else_has_changed() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] =
        ["", "_2"].map(|n| folder.path().join(format!("dicescope-1d3-rolls{n}.csv")));
    let mut terminal = Terminal::run(command(BINARY).arg("d3").current_dir(&folder));
    terminal.sees("q quit").send("7e4\r").sees("saved in dicescope-1d3-rolls.csv");
    fs::write(&first, "sum,count\n1,9\n").unwrap();
    terminal.send("5\r").sees("The rolls go on in dicescope-1d3-rolls_2.csv");
    assert_eq!(fs::read_to_string(first).unwrap(), "sum,count\n1,9\n");
    assert!(fs::read_to_string(second).unwrap().starts_with("sum,count\n1,4\n2,5\n"));
}

#[test]
fn real_rolls_go_to_another_folder_if_this_one_cannot_be_written() {
    let (folder, home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut terminal = Terminal::run(command(BINARY).current_dir(&folder).env("HOME", home.path()));
    terminal.sees("q quit");
    folder.close().unwrap();
    terminal.send("7e4\r").sees("This folder can't be written");
    let saved = fs::read_to_string(home.path().join("dicescope-2d6-rolls.csv")).unwrap();
    assert!(saved.starts_with("sum,count\n2,4\n"), "{saved}");
}
