//! Makes the error text of a compiler or a crash speak of the student's own file.

use std::path::{MAIN_SEPARATOR, Path};

use super::project::{JAVA_CLASS, JAVA_IMPORTS, SOLUTION_STEM};

/// A line with any of these is about the driver, or about how the driver calls the function.
const DRIVER_SIGNS: [&str; 12] = [
    "dicescope_driver.cjs",
    "dicescope_driver.go",
    "from dicescope_driver.cpp",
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

/// `error` as it would be if the file at `shown_path` had been built where it is.
pub fn retold(error: &str, folder: &Path, shown_path: &str, extension: &str) -> String {
    let copy = format!("{SOLUTION_STEM}.{extension}");
    let mut lines = Vec::new();
    // javac quotes a line and then points into it, so the pointer moves as far as the line does.
    let mut removed = 0;
    for line in error.lines() {
        let line = line.strip_prefix(&" ".repeat(removed)).unwrap_or(line);
        let own = line.replace(JAVA_IMPORTS, "").replace(JAVA_CLASS, "");
        removed = line.len() - own.len();
        if !DRIVER_SIGNS.iter().any(|sign| line.contains(sign)) {
            lines.push(own);
        }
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
