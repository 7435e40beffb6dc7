//! `check`, `judge` and `code`. Nothing here needs a compiler: `.ci/solutions` runs the solutions.

use std::fs;

use serde_json::{Value, json};

use crate::{command, outcome, read, text, words};

const UNCLEARED: &str = "[2, 4, 7, 11, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1]";

/// The status, standard output and standard error of `check`, with `output` on standard input.
fn check(arguments: &str, output: impl AsRef<[u8]>) -> (i32, String, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, output).unwrap();
    outcome(command().arg("check").args(words(arguments)).stdin(file.reopen().unwrap()))
}

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

#[test]
fn what_real_programs_print_gets_its_status_and_its_mistake() {
    for case in parsed(&read("tests/data/outputs.json")).as_array().unwrap() {
        let [name, dice, output] =
            ["name", "dice", "output"].map(|key| case[key].as_str().unwrap());
        let (status, out, error) = check(&format!("{dice} --format json"), output);
        assert_eq!(status, case["status"], "{name}");
        if status == 2 {
            assert!(out.is_empty() && error.starts_with("error: "), "{name}");
        } else {
            assert_eq!(parsed(&out)["correct"], status == 0, "{name}");
            assert_eq!(parsed(&out)["mistake"], case["mistake"], "{name}");
        }
    }
}

#[test]
fn a_mistake_is_known_whatever_length_its_array_has() {
    for (dice, output, mistake) in [
        ("3", "1 2 3 4 5 6 5 4 3 2 1", "wrong-row"),
        ("2", "0.167 0.167 0.167 0.167 0.167 0.167", "wrong-row"),
        ("2", "0 0 1 2 3 4 5 6 5 4 3", "no-offset"),
        ("2", "2 3 4 5 6 6 5 4 3 2 1", "no-reset"),
    ] {
        assert_eq!(parsed(&check(&format!("{dice} --format json"), output).1)["mistake"], mistake);
    }
}

#[test]
fn the_first_wrong_entry_is_plain_data() {
    let first = |dice, output| {
        parsed(&check(&format!("{dice} --format json"), output).1)["first_wrong"].clone()
    };
    assert_eq!(first("3d6", UNCLEARED), json!({"sum": 3, "got": "2", "expected": "1"}));
    assert_eq!(first("2d2", "25% 40% 25%"), json!({"sum": 3, "got": 0.4, "expected": 0.5}));
    assert_eq!(first("2d2", "0.25 NaN 0.25"), json!({"sum": 3, "got": "NaN", "expected": 0.5}));
    assert_eq!(first("2d2", "0.25 0.5"), json!({"sum": 4, "got": null, "expected": 0.25}));
    assert_eq!(first("2d2", "1/4 1/2 1/4 1/8"), json!({"sum": 5, "got": "1/8", "expected": 0}));
}

#[test]
fn reports_in_both_languages() {
    let outputs = [
        ("3", UNCLEARED),
        ("1", "0.0 0.0 0.0 0.0 0.0 0.0"),
        ("1", "1: 0.167\n2: 0.167\n3: 0.167\n4: 0.167\n5: 0.167"),
        ("2d2", "0.25 0.5 0.25 0.0"),
        ("2d2kh1", "0.75 0.25"),
        ("3", "1 3 6 10 15 21 24 27 27 25 21 15 10 6 3 1"),
        ("2", "0.028 0.056 0.083 0.111 0.139 0.167 0.139 0.111"),
        ("2", "0.1667"),
        ("2d2", "1/4 1/2 1/4"),
        ("21", "[ 0.1, 0.2,\n  ... 6 more items ]"),
    ];
    let reports = ["en", "zh"].into_iter().flat_map(|language| {
        outputs.map(|(dice, output)| {
            let (status, out, error) = check(&format!("{dice} --lang {language}"), output);
            format!("$ check {dice}: {output:?}\n{out}{error}status {status}\n\n")
        })
    });
    insta::assert_snapshot!(reports.collect::<String>());
}

#[test]
fn a_file_from_powershell_reads_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let wide = format!("\u{feff}{UNCLEARED}\r\n");
    fs::write(
        folder.path().join("out.txt"),
        wide.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    assert_eq!(
        outcome(command().current_dir(&folder).args(["check", "3", "out.txt"])),
        check("3", UNCLEARED)
    );
}

#[test]
fn every_table_that_we_print_is_right() {
    for format in ["text", "csv", "markdown", "array", "pairs"] {
        for dice in ["2d6", "4d6", "30d6", "4d6dl1"] {
            let (status, out, error) =
                check(dice, text(&format!("table {dice} --format {format}")));
            assert_eq!(status, 0, "{dice} as {format}: {out}{error}");
        }
    }
}

#[test]
fn each_language_has_its_own_solution_for_each_method() {
    for (language, extension) in [("python", "py"), ("java", "java"), ("cpp", "cpp"), ("go", "go")]
    {
        for method in
            ["recursion", "memo", "full-table", "two-rows", "one-row", "push", "probabilities"]
        {
            let file = format!("assets/solutions/{}.{extension}", method.replace('-', "_"));
            assert_eq!(text(&format!("code {language} --method {method}")), read(&file));
            let chinese = text(&format!("code {language} --method {method} --lang zh"));
            let mark = if language == "python" { "# " } else { "// " };
            for (line, english) in chinese.lines().zip(read(file).lines()) {
                assert_eq!(line.split(mark).next(), english.split(mark).next());
                assert_eq!(line.contains(mark), !line.is_ascii(), "{line}");
            }
        }
    }
}

#[test]
fn a_right_program_passes_with_n_as_an_argument() {
    let program = env!("CARGO_BIN_EXE_dicescope");
    let judged =
        outcome(command().args(["judge", "--", program, "table", "{n}d6", "--format", "array"]));
    let (status, out, error) = judged;
    assert_eq!((status, error.as_str()), (0, ""));
    assert_eq!(
        out,
        "✓ Right for n = 1 to 11.\nIt prints chances, which are right to 5 decimal places.\n"
    );
}

#[test]
fn a_program_that_is_not_there_is_bad_input() {
    let (status, _, error) = outcome(command().args(["judge", "--", "no such program"]));
    assert!(status == 2 && error.contains("can't run no such program"), "{error}");
}

#[test]
fn an_unknown_ending_is_named() {
    let arguments = ["judge", "tests/data/solutions/unknown.rs", "--to", "3"];
    let (status, _, error) = outcome(command().args(arguments));
    assert!(status == 2 && error.contains("doesn't build .rs files"), "{error}");
}

#[test]
fn a_solution_can_be_written_to_a_file() {
    let folder = tempfile::tempdir().unwrap();
    outcome(command().current_dir(&folder).args(words("code java --lang zh -o Dice.java")));
    assert_eq!(read(folder.path().join("Dice.java")), text("code java --lang zh"));
}

#[test]
fn the_right_value_is_printed_one_way() {
    let (_, out, _) = check("2", "0.027777777777777776 0.05555555555555555");
    assert!(out.contains("not 0.027777777777777778") && !out.contains("776"), "{out}");
}

#[test]
fn a_verdict_describes_what_was_printed() {
    let (_, out, _) = check("2d2", "0.25 0.5 0.0");
    assert!(out.contains("nothing was filled in") && !out.contains("stops;"), "{out}");
    let (_, out, _) = check("2", "0.028 0.056 0.083 0.111 0.139 0.2 0.139 0.111 0.083 0.056 0.028");
    assert!(out.contains("0.028 and 0.028") && !out.contains("0.0278"), "{out}");
}

#[test]
fn chances_from_prefix_sums_of_doubles_are_right() {
    let mut row = vec![1.0];
    for dice in 1..=30 {
        let below = |end: usize| row.iter().take(end).sum::<f64>();
        row = (0..row.len() + 5)
            .map(|at| (below(at + 1) - below(at.saturating_sub(5))) / 6.0)
            .collect();
        assert_eq!(check(&dice.to_string(), format!("{row:?}")).0, 0, "{dice} dice");
    }
    // An error that is a thousand times theirs is not rounding.
    row[75] += 1e-11;
    assert_eq!(check("30", format!("{row:?}")).0, 1);
}

#[test]
fn the_commands_at_the_end_of_the_lesson_answer_their_problems() {
    let lesson = read("assets/lessons/recurrence.toml");
    for (line, answer) in [
        ("prob 30d30 --exactly 500 --mod 1e9+7", "222616187"),
        ("prob 'd{0:.6,1:.4}+d{0:.5,1:.5}' --exactly 1", "50.00%"),
        ("reach 'd{1,2,3}' 4", " 7"),
    ] {
        assert!(lesson.contains(line) && text(line).replace(',', "").contains(answer), "{line}");
    }
}

#[test]
fn a_missing_tool_is_named_and_nothing_is_left_behind() {
    let folder = tempfile::tempdir().unwrap();
    let tools = [("py", "python"), ("java", "javac"), ("cpp", "g++"), ("go", "go"), ("js", "node")];
    for (extension, tool) in tools {
        let file = folder.path().join(format!("dice.{extension}"));
        fs::write(&file, "").unwrap();
        let mut judge = command();
        judge.env("PATH", folder.path()).env("TMPDIR", folder.path());
        let (status, _, error) = outcome(judge.arg("judge").arg(file).args(["--to", "3"]));
        assert!(status == 2 && error.contains(&format!("needs {tool}")), "{error}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), tools.len());
}

#[cfg(unix)]
mod with_a_shell {
    use std::{
        os::unix::process::ExitStatusExt,
        path::Path,
        process::Command,
        thread,
        time::{Duration, Instant},
    };

    use rustix::process::{Pid, Signal, kill_process, test_kill_process};

    use super::*;

    /// How long a script may take to start, even on a busy machine.
    const PATIENCE: Duration = Duration::from_secs(30);

    /// Judges a script, in which `right` prints the right answer for `$n` dice.
    fn judging(script: &str, format: &str) -> Command {
        let script = format!("read n; right() {{ \"$0\" table \"$n\" --format array; }}; {script}");
        let mut command = command();
        command.args(["judge", "--to", "4", "--format", format, "--", "sh", "-c", &script]);
        command.arg(env!("CARGO_BIN_EXE_dicescope"));
        command
    }

    fn judged(script: &str) -> (i32, Value) {
        let (status, out, _) = outcome(&mut judging(script, "json"));
        (status, parsed(&out))
    }

    #[test]
    fn a_commands_flags_reach_it_as_they_were_typed() {
        let script = "echo \"<$*>\" >&2; exit 3";
        let args = ["judge", "sh", "-c", script, "sh", "--to", "3", "--lang", "zh"];
        let (_, out, _) = outcome(command().args(args));
        assert!(out.contains("<--to 3 --lang zh>") && out.contains("Fails at n = 1"), "{out}");
    }

    /// The process whose id the script writes to `pid`.
    fn started(folder: &Path) -> Pid {
        let deadline = Instant::now() + PATIENCE;
        loop {
            assert!(Instant::now() < deadline, "the script never wrote its process id");
            let written = fs::read_to_string(folder.join("pid")).unwrap_or_default();
            match written.strip_suffix('\n') {
                Some(id) => return Pid::from_raw(id.parse().unwrap()).unwrap(),
                None => thread::sleep(Duration::from_millis(5)),
            }
        }
    }

    /// Only on Linux do we collect the orphans ourselves, so that they are gone at once.
    fn assert_gone(process: Pid) {
        assert!(test_kill_process(process).is_err() || !cfg!(target_os = "linux"));
    }

    #[test]
    fn a_mistake_is_named_only_if_it_fits_the_runs_on_either_side() {
        // Integer division would have printed zeros for one die too.
        let zeros =
            "if [ $n = 1 ]; then right; else echo 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0; fi";
        // Only the printing stops short here, and not the loop over the faces.
        let short = "if [ $n = 1 ]; then echo 1 1 1 1 1; else echo 1 2 3 4 5 6 5 4 3 2; fi";
        for script in [zeros, short] {
            let (status, json) = judged(script);
            assert_eq!((status, &json["mistake"]), (1, &Value::Null), "{script}");
        }
    }

    #[test]
    fn it_stops_at_the_smallest_failing_n() {
        let (status, json) =
            judged(&format!("if [ $n -lt 3 ]; then right; else echo '{UNCLEARED}'; fi"));
        assert_eq!((status, &json["n"], &json["mistake"]), (1, &json!(3), &json!("uncleared")));
        assert_eq!(json["first_wrong"], json!({"sum": 3, "got": "2", "expected": "1"}));
    }

    #[test]
    fn two_dice_tell_apart_mistakes_that_one_cannot() {
        let script = "[ $n = 1 ] && echo 0 0 0 0 0 0 || echo 1/36 1/36 1/36 1/36 1/36 0 0 0 0 0 0";
        let json = judged(script).1;
        assert_eq!((&json["n"], &json["mistake"]), (&json!(1), &json!("wrong-row")));
    }

    #[test]
    fn a_crash_shows_its_error_text_without_its_control_characters() {
        let (status, out, _) =
            outcome(&mut judging(r"right; printf 'Oops\033[2J\n' >&2; exit 3", "text"));
        assert!(
            status == 1 && out.contains("Oops\u{fffd}[2J") && out.contains("status: 3"),
            "{out}"
        );
    }

    #[test]
    fn endless_output_is_stopped_on_either_stream() {
        for script in ["yes", "yes >&2"] {
            assert_eq!(judged(script).1["failure"], "endless-output");
        }
    }

    #[test]
    fn a_hang_is_stopped_with_all_that_it_started() {
        let folder = tempfile::tempdir().unwrap();
        let (status, out, _) =
            outcome(judging("sleep 60 & echo $! > pid; wait", "text").current_dir(&folder));
        assert!(status == 1 && out.contains("stopped after 5 s"), "{out}");
        assert_gone(started(folder.path()));
    }

    #[test]
    fn what_a_finished_program_leaves_running_is_ended_and_not_waited_for() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(
            outcome(judging("sleep 60 & echo $! > pid; right", "text").current_dir(&folder)).0,
            0
        );
        assert_gone(started(folder.path()));
    }

    #[test]
    fn a_program_with_n_fixed_is_not_taken_for_one_that_reads_the_wrong_row() {
        for (fixed, failing) in [(1, 2), (2, 1), (3, 1)] {
            let json = judged(&format!("n={fixed}; right")).1;
            let found = [&json["n"], &json["mistake"], &json["pattern"]];
            assert_eq!(found, [&json!(failing), &Value::Null, &json!("other-n")]);
        }
    }

    #[test]
    fn an_executable_script_runs_as_it_is_with_its_own_arguments() {
        let folder = tempfile::tempdir().unwrap();
        // Another process writes it, since a file that this one has open for writing can't be run.
        let write =
            r#"printf '#!/bin/sh\n"$2" table "$3" --format array' > dice.py; chmod +x dice.py"#;
        outcome(Command::new("sh").args(["-c", write]).current_dir(&folder));
        for name in ["./dice.py", "dice.py"] {
            let arguments = ["judge", name, "--to=2", env!("CARGO_BIN_EXE_dicescope"), "{n}"];
            let (status, out, error) = outcome(command().current_dir(&folder).args(arguments));
            assert!(status == 0 && out.contains("n = 1 to 11"), "{out}{error}");
        }
    }

    #[test]
    fn a_tool_that_fails_on_an_empty_program_is_blamed_and_not_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let write =
            r#"printf '#!/bin/sh\necho "error: no such -std" >&2; exit 1' > g++; chmod +x g++"#;
        outcome(Command::new("sh").args(["-c", write]).current_dir(&folder));
        fs::write(folder.path().join("dice.cpp"), "int main() {}").unwrap();
        let mut judge = command();
        judge.env("PATH", folder.path()).current_dir(&folder).args(["judge", "dice.cpp"]);
        let (status, _, error) = outcome(&mut judge);
        assert!(status == 2 && error.contains("the g++ on the path"), "{error}");
        assert!(error.contains("no such -std"), "{error}");
    }

    #[test]
    fn under_nohup_a_hangup_is_ignored() {
        let judge = judging("kill -HUP $PPID; right", "text");
        let mut nohup = Command::new("nohup");
        assert_eq!(outcome(nohup.arg(judge.get_program()).args(judge.get_args())).0, 0);
    }

    #[test]
    fn an_interrupted_judge_takes_the_program_with_it() {
        // A handler, unlike an ignored signal, is not inherited, so this holds under nohup too.
        signal_hook::flag::register(Signal::HUP.as_raw(), Default::default()).unwrap();
        for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
            let folder = tempfile::tempdir().unwrap();
            let mut judge = judging("sleep 60 & echo $! > pid; wait", "text")
                .current_dir(&folder)
                .spawn()
                .unwrap();
            let sleeper = started(folder.path());
            kill_process(Pid::from_child(&judge), signal).unwrap();
            assert_eq!(judge.wait().unwrap().signal(), Some(signal.as_raw()));
            assert_gone(sleeper);
        }
    }
}
