//! Makes the error text of a compiler or a crash speak of the student's own file.

use std::path::{MAIN_SEPARATOR, Path};

use super::project::{JAVA_CLASS, JAVA_IMPORTS, SOLUTION_STEM};

/// A line with any of these is about the driver, or about how the driver calls the function.
const DRIVER_SIGNS: [&str; 12] = [
    "dicescope_driver.cjs",
    "dicescope_driver.go",
    "dicescope_driver.cpp",
    "DicescopeDriver",
    ".reflect.",
    "reflect.Value.",
    "/reflect/value.go",
    "# command-line-arguments",
    "(node:",
    "at node:",
    "Node.js v",
    "main.main()",
];

/// The address sanitizer writes a screenful about each fault, under a line with this in it.
const SANITIZER_HEADING: &str = "ERROR: AddressSanitizer";

/// The line of a tool's `error` that is likeliest to say what went wrong.
pub fn cause(error: &str) -> String {
    let mut lines = error.lines().map(str::trim).filter(|line| !line.is_empty());
    let named = lines.clone().find(|line| line.to_lowercase().contains("error"));
    named.or(lines.next_back()).unwrap_or_default().to_owned()
}

/// `error` as it would be if the file at `shown_path` had been built where it is.
pub fn retold(error: &str, folder: &Path, shown_path: &str, extension: &str) -> String {
    let copy = format!("{SOLUTION_STEM}.{extension}");
    let mut lines = Vec::new();
    // javac quotes a line and then points into it, so the pointer moves as far as the line does.
    let mut removed = 0;
    let (error, sanitizer) = error.split_once(SANITIZER_HEADING).unwrap_or((error, ""));
    for line in error.lines() {
        let line = line.strip_prefix(&" ".repeat(removed)).unwrap_or(line);
        let own = line.replace(JAVA_IMPORTS, "").replace(JAVA_CLASS, "");
        removed = line.len() - own.len();
        if !DRIVER_SIGNS.iter().any(|sign| line.contains(sign)) {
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
    text.replace(&copy, shown_path).trim_matches('\n').to_owned()
}
