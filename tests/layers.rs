//! Holds the code to the table in `docs/architecture.md`.

use std::{fs, path::Path};

/// From the top down, each with what it must not mention.
const LAYERS: [(&str, &[&str]); 14] = [
    ("cli", &["ratatui", "crossterm"]),
    ("explorer", &["clap"]),
    ("lesson", &["ratatui", "crossterm", "clap"]),
    ("report", &["ratatui", "crossterm", "clap"]),
    ("figure", &["ratatui", "crossterm", "clap", "tiny_skia"]),
    ("tally", &["ratatui", "crossterm", "clap"]),
    ("diagnosis", &["ratatui", "crossterm", "clap", "process::"]),
    ("number", &["ratatui", "crossterm", "clap", "io::", "fs::"]),
    ("question", &["io::", "fs::"]),
    ("distribution", &["language::", "io::", "fs::"]),
    ("trace", &["language::", "io::", "fs::"]),
    ("count", &["language::", "io::", "fs::"]),
    ("dice", &[]),
    ("language", &[]),
];

/// The code under `path`, without its comments and tests.
fn code(path: &Path) -> String {
    if path.file_stem().is_some_and(|name| name == "tests" || name == "snapshots") {
        return String::new();
    }
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let lines = source.split("mod tests {").next().unwrap().lines();
    lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .map(|line| format!("{line}\n"))
        .collect()
}

#[test]
fn imports_point_down() {
    for (depth, (layer, strangers)) in LAYERS.iter().enumerate() {
        let code = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        let words = code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
        let paths: Vec<&str> = words
            .map(|path| path.trim_start_matches("crate::").trim_start_matches("std::"))
            .collect();
        let above = LAYERS[..depth].iter().map(|(layer, _)| format!("{layer}::"));
        for banned in above.chain(strangers.iter().map(ToString::to_string)) {
            assert!(!paths.iter().any(|path| path.starts_with(&banned)), "{layer} uses {banned}");
        }
    }
}
