//! Runs the examples in the manual.

use std::fs;

use crate::{command, outcome, read, words};

/// The contents of each fenced block in `language`.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let fence = format!("```{language}\n");
    page.split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

#[test]
fn every_console_example_prints_what_it_shows() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("coins.toml"), &blocks(&read("docs/lessons.md"), "toml")[0])
        .unwrap();
    let pages = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for block in pages.chain(["README.md".into()]).flat_map(|page| blocks(&read(page), "console")) {
        for example in block.split("$ dicescope ").skip(1) {
            let (line, shown) = example.split_once('\n').unwrap();
            let (_, out, error) = outcome(command().current_dir(&folder).args(words(line)));
            assert_eq!((out + &error).trim_end(), shown.trim_end(), "{line}");
            examples += 1;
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
