//! Makes the error text of a compiler or a crash speak of the student's own file.

use std::path::{self, MAIN_SEPARATOR, Path};

use super::{
    Language,
    project::{JAVA_CLASS, JAVA_IMPORTS, SOLUTION_STEM},
};
use crate::cli::failure::excerpt;

/// The address sanitizer writes a screenful about each fault, under a line with this in it.
const SANITIZER_HEADING: &str = "ERROR: AddressSanitizer";

/// `error` as it would be if the file at `path` had been built where it is, and not in `folder`.
pub fn retold(error: &str, folder: &Path, path: &Path, language: &Language) -> String {
    let copy = format!("{SOLUTION_STEM}.{}", language.endings[0]);
    let mut lines = Vec::new();
    // javac quotes a line and then points into it, so the pointer moves as far as the line does.
    let mut removed = 0;
    let (error, sanitizer) = error.split_once(SANITIZER_HEADING).unwrap_or((error, ""));
    for line in error.lines() {
        let line = line.strip_prefix(&" ".repeat(removed)).unwrap_or(line);
        let own = line.replace(JAVA_IMPORTS, "").replace(JAVA_CLASS, "");
        removed = line.len() - own.len();
        if !language.noise.iter().any(|sign| line.contains(sign)) {
            lines.push(own);
        }
    }
    // Of the sanitizer's report, only the kind of fault and the student's own line are kept.
    if let Some(fault) = sanitizer.split_whitespace().nth(1) {
        lines.retain(|line| !line.starts_with("==") && !line.contains("DEADLYSIGNAL"));
        let place = sanitizer.lines().find_map(|line| line.find(&copy).map(|at| &line[at..]));
        lines.push(format!("{}: AddressSanitizer: {fault}", place.unwrap_or(&copy)));
    }
    let mut text = lines.join("\n");
    for place in
        [&folder.display().to_string(), &folder.display().to_string().replace('\\', "/"), "."]
    {
        for separator in ['/', MAIN_SEPARATOR] {
            text = text.replace(&format!("{place}{separator}{copy}"), &copy);
        }
    }
    let absolute = path::absolute(path).unwrap_or(path.into()).display().to_string();
    let shown = excerpt(path.display());
    text.replace(&absolute, &shown).replace(&copy, &shown).trim_matches('\n').to_owned()
}
