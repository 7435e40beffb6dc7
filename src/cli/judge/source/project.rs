//! Completes a student's file as an online judge does: with the usual imports, and with a driver
//! from `assets/drivers/` that calls the function. Every line of the file keeps its number.

use std::ops::Range;

use super::{SourceLanguage, definition::Definition, tokens::Tokens};

/// The name of the student's file in the temporary folder, before its extension.
pub const SOLUTION_STEM: &str = "dicescope_solution";
/// The file to which a driver writes what the function returned.
pub const ANSWER_FILE: &str = "answer.txt";
/// These go in front of the first line, since Java has no way to set line numbers.
pub const JAVA_IMPORTS: &str = "import java.util.*; import java.util.Map.*; \
    import java.util.function.*; import java.util.stream.*; import java.math.*; \
    import java.text.*; import java.io.*; ";
/// Opens a class around a Java method that was published without one.
pub const JAVA_CLASS: &str = "class DicescopeSolution { ";
/// Go refuses an unused import, so each of these is added only if the file uses it.
const GO_PACKAGES: [&str; 10] =
    ["bufio", "fmt", "maps", "math", "math/big", "os", "slices", "sort", "strconv", "strings"];

pub struct ProjectFile {
    pub name: &'static str,
    pub text: String,
}

impl ProjectFile {
    fn new(name: &'static str, text: impl Into<String>) -> Self {
        Self { name, text: text.into() }
    }
}

/// A student's file, and the function in it that is to be called, if there is one.
pub struct Project<'a> {
    pub source: &'a str,
    pub tokens: &'a Tokens<'a>,
    pub function: Option<&'a Definition>,
}

impl Project<'_> {
    pub fn files(&self, language: SourceLanguage) -> Vec<ProjectFile> {
        match language {
            SourceLanguage::Python => {
                let driver = include_str!("../../../../assets/drivers/driver.py");
                vec![
                    ProjectFile::new("dicescope_solution.py", self.source),
                    ProjectFile::new("dicescope_driver.py", with_names(driver, self.function)),
                ]
            }
            SourceLanguage::JavaScript => {
                let driver = include_str!("../../../../assets/drivers/driver.js");
                vec![
                    ProjectFile::new("dicescope_solution.js", self.source),
                    ProjectFile::new("dicescope_driver.cjs", with_names(driver, self.function)),
                ]
            }
            SourceLanguage::Java => self.java(),
            SourceLanguage::Cpp => self.cpp(),
            SourceLanguage::Go => self.go(),
        }
    }

    fn java(&self) -> Vec<ProjectFile> {
        let (tokens, mut source) = (self.tokens, self.source.to_owned());
        let main = || match Definition::find("main", tokens, SourceLanguage::Java) {
            Ok(main) => main,
            Err(several) => {
                Some(Definition { name: "main", owners: several.classes[..1].to_vec() })
            }
        };
        let mut entry = self.function.cloned().or_else(main);
        let is_bare_method = entry.as_ref().is_some_and(|method| method.owners.is_empty());
        let mut end_of_imports = 0;
        for at in tokens.top_level() {
            let statement = || {
                let length = tokens.words[at..].iter().position(|&word| word == ";").unwrap_or(0);
                tokens.span(at).start..tokens.span(at + length).end
            };
            match tokens.words[at] {
                "package" => blank(&mut source, statement()),
                "import" => end_of_imports = statement().end,
                // A public class would have to be in a file of its own name.
                "public" if !is_bare_method => blank(&mut source, tokens.span(at)),
                _ => {}
            }
        }
        if let Some(method) = entry.as_mut().filter(|_| is_bare_method) {
            method.owners.push("DicescopeSolution".into());
            source += "\n}";
            source.insert_str(end_of_imports, JAVA_CLASS);
        }
        let driver = include_str!("../../../../assets/drivers/DicescopeDriver.java");
        vec![
            ProjectFile::new("dicescope_solution.java", format!("{JAVA_IMPORTS}{source}")),
            ProjectFile::new("DicescopeDriver.java", with_names(driver, entry.as_ref())),
        ]
    }

    fn cpp(&self) -> Vec<ProjectFile> {
        let tokens = self.tokens;
        // A file that has its own headers and writes `std::vector` may use std's names for its own.
        let has_bare_vector =
            tokens.words.windows(3).any(|words| words[0] != ":" && words[1..] == ["vector", "<"]);
        let needs_std = has_bare_vector || tokens.find(&["#", "include"]).is_none();
        let using = if needs_std { "using namespace std;\n" } else { "" };
        // The call comes after the file, so it would get the blame for a missing brace.
        let driver = match self.function.filter(|_| tokens.has_balanced_braces()) {
            Some(Definition { name, owners }) => {
                let is_method = |class: &String| tokens.find(&["namespace", class]).is_none();
                let function = match owners.last() {
                    Some(class) if is_method(class) => {
                        format!("(new {}())->{name}", owners.join("::"))
                    }
                    _ => format!("{}::{name}", owners.join("::")),
                };
                include_str!("../../../../assets/drivers/driver.cpp")
                    .replace("FUNCTION_NAME", &function)
            }
            None if tokens.find(&["main", "("]).is_some() => {
                "#include \"dicescope_solution.cpp\"".into()
            }
            None => "int main() {}\n#include \"dicescope_solution.cpp\"".into(),
        };
        let imports = include_str!("../../../../assets/drivers/imports.h");
        vec![
            ProjectFile::new("dicescope_solution.cpp", self.source),
            ProjectFile::new("dicescope_driver.cpp", format!("{imports}{using}{driver}\n")),
            ProjectFile::new("bits/stdc++.h", imports),
        ]
    }

    fn go(&self) -> Vec<ProjectFile> {
        let (tokens, mut source) = (self.tokens, self.source.to_owned());
        if let ["package", _, ..] = tokens.words[..] {
            blank(&mut source, tokens.span(0).start..tokens.span(1).end);
        }
        let own_main = tokens.find(&["func", "main", "("]);
        let driver = match self.function {
            Some(Definition { name, owners }) => {
                if let Some(at) = own_main {
                    // A function named _ is compiled, but never called.
                    source.replace_range(tokens.span(at + 1), "_   ");
                }
                let receiver =
                    owners.last().map(|class| format!("new({class}).")).unwrap_or_default();
                include_str!("../../../../assets/drivers/driver.go")
                    .replace("FUNCTION_NAME", &(receiver + name))
            }
            None if own_main.is_some() => "package main".into(),
            None => "package main\nfunc main() {}".into(),
        };
        let is_missing = |path: &&str| {
            let name = path.rsplit('/').next().unwrap_or(path);
            tokens.find(&[name, "."]).is_some() && tokens.find(&[&format!("\"{path}\"")]).is_none()
        };
        let mut heading = String::from("package main\n");
        for path in GO_PACKAGES.into_iter().filter(is_missing) {
            heading += &format!("import \"{path}\"\n");
        }
        heading += "//line dicescope_solution.go:1:1\n";
        vec![
            ProjectFile::new("dicescope_solution.go", heading + &source),
            ProjectFile::new("dicescope_driver.go", driver),
        ]
    }
}

/// Fills in the two names that a driver has blanks for. `$` is how Java names a nested class.
fn with_names(driver: &str, function: Option<&Definition>) -> String {
    let owner = function.map(|function| function.owners.join("$")).unwrap_or_default();
    // Only names go into the driver's string, whatever a broken file has after `class`.
    let owner = owner.replace(|c: char| !c.is_alphanumeric() && !"_$".contains(c), "");
    driver.replace("FUNCTION_NAME", function.map_or("", |it| it.name)).replace("OWNER_NAME", &owner)
}

/// Overwrites some bytes with spaces, so that everything else stays in its place.
fn blank(source: &mut String, span: Range<usize>) {
    let spaces: String =
        source[span.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    source.replace_range(span, &spaces);
}
