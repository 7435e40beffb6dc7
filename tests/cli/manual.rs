//! Runs the examples in the manual.

use std::{fs, path::Path};

use crate::{command, outcome, read, words};

/// The contents of each fenced block in `language`.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let fence = format!("```{language}\n");
    page.split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

/// Acts out one line of a shell session in `folder`, and gives what it prints.
///
/// `cat NAME` shows a file to the reader, so it makes that file for the examples that follow.
fn act(line: &str, shown: &str, folder: &Path) -> String {
    let words = words(line);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let (input, args) = match &words[..] {
        ["cat", name] => {
            fs::write(folder.join(name), shown).unwrap();
            return shown.to_owned();
        }
        ["echo", input, "|", "dicescope", args @ ..] => (*input, args),
        ["dicescope", args @ ..] => ("", args),
        _ => panic!("no test can run `{line}`"),
    };
    let piped = folder.join("piped");
    fs::write(&piped, format!("{input}\n")).unwrap();
    let stdin = fs::File::open(piped).unwrap();
    let (_, out, error) = outcome(command().current_dir(folder).args(args).stdin(stdin));
    out + &error
}

#[test]
fn every_console_example_prints_what_it_shows() {
    let docs = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap();
    let pages = docs.map(|entry| entry.unwrap().path()).chain(["README.md".into()]);
    let mut examples = 0;
    for page in pages.filter(|page| page.extension().is_some_and(|ending| ending == "md")) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("coins.toml"), &blocks(&read("docs/lessons.md"), "toml")[0])
            .unwrap();
        for block in blocks(&read(&page), "console") {
            for example in format!("\n{block}").split("\n$ ").skip(1) {
                let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
                let printed = act(line, shown, folder.path());
                assert_eq!(printed.trim_end(), shown.trim_end(), "{}: {line}", page.display());
                examples += 1;
            }
        }
    }
    assert!(examples >= 15);
}

#[test]
fn the_notation_table_means_what_it_says() {
    let page = read("docs/notation.md");
    let rows = page.split("\n## ").nth(1).unwrap().lines().filter(|line| line.starts_with("| `"));
    for row in rows {
        let cells: Vec<&str> = row.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
        let heading = outcome(command().args(["stats", "--", cells[1]])).1;
        assert_eq!(heading.lines().next(), Some(format!("{}: {}", cells[2], cells[3]).as_str()));
    }
}
