//! Completes a student's file as an online judge does: with the usual imports, and with a driver
//! from `assets/drivers/` that calls the function. A whole program gets no import that could clash
//! with its own names. Every line of the file keeps its number.

use std::{
    collections::BTreeSet,
    fs,
    ops::Range,
    path::{Path, PathBuf},
};

use super::{
    Syntax,
    definition::{Definition, choose, definitions},
    read_source,
    tokens::Tokens,
};
use crate::{diagnosis::ProblemFunction, language::Message};

/// The name of the student's file in the temporary folder, before its extension.
pub const SOLUTION_STEM: &str = "dicescope_solution";
/// These go into a line of the file, since Java has no way to set line numbers.
pub const JAVA_IMPORTS: &str = "import java.util.*; import java.util.Map.*; \
    import java.util.function.*; import java.util.stream.*; import java.math.*; \
    import java.text.*; import java.io.*; ";
/// Opens a class around Java methods that are written without one.
pub const JAVA_CLASS: &str = "class DicescopeSolution { ";
/// Go refuses an unused import, so each of these is added only if the file uses it.
const GO_PACKAGES: [&str; 10] =
    ["bufio", "fmt", "maps", "math", "math/big", "os", "slices", "sort", "strconv", "strings"];

macro_rules! driver {
    ($name:literal) => {
        include_str!(concat!("../../../../assets/drivers/", $name))
    };
}

struct StudentFile<'a> {
    /// Its absolute path.
    place: &'a Path,
    tokens: &'a Tokens<'a>,
    definitions: &'a [Definition<'a>],
    called: Option<(ProblemFunction, &'a Definition<'a>)>,
    main: Option<&'a Definition<'a>>,
}

pub struct Project {
    /// What the driver calls. None if the file is run as a program.
    pub function: Option<ProblemFunction>,
    /// The names of the file's functions, other than its main.
    pub defined: Vec<String>,
    /// The name and the text of each file of the temporary folder. The student's comes first.
    pub files: Vec<(String, String)>,
    /// The files that a compiler is given: in that folder, unless the path is absolute.
    pub sources: Vec<PathBuf>,
    /// Where the file's own imports are looked for.
    pub home: PathBuf,
}

impl Project {
    /// `place` is the absolute path of the file that has this `source`.
    pub fn of(source: &str, place: &Path, syntax: Syntax) -> Result<Self, Message> {
        let tokens = &Tokens::of(source, syntax);
        let definitions = &definitions(tokens, syntax);
        let called = choose(definitions)?;
        let main = definitions.iter().find(|definition| definition.name == "main");
        let file = &StudentFile { place, tokens, definitions, called, main };
        let names = definitions.iter().map(|definition| definition.name.to_owned());
        let mut project = Self {
            function: called.map(|(function, _)| function),
            defined: names.filter(|name| name != "main").collect(),
            files: Vec::new(),
            sources: Vec::new(),
            home: place.parent().unwrap_or(place).to_owned(),
        };
        let (owners, name) =
            called.map_or((String::new(), ""), |(_, it)| (it.owners.join("."), it.name));
        match syntax {
            Syntax::Python => {
                project.add("dicescope_solution.py", source);
                project
                    .add("dicescope_driver.py", &with_names(driver!("driver.py"), &owners, name));
            }
            Syntax::JavaScript => {
                project.add("dicescope_solution.js", source);
                project
                    .add("dicescope_driver.cjs", &with_names(driver!("driver.js"), &owners, name));
            }
            Syntax::Java => java(file, &mut project),
            Syntax::Cpp => cpp(file, &mut project),
            Syntax::Go => go(file, &mut project),
        }
        Ok(project)
    }

    /// Adds a file that is also a source.
    fn add(&mut self, name: &str, text: &str) {
        self.files.push((name.into(), text.into()));
        self.sources.push(name.into());
    }
}

fn java(file: &StudentFile, project: &mut Project) {
    let (tokens, mut source) = (file.tokens, file.tokens.source.to_owned());
    let has_bare_method = file.definitions.iter().any(|method| method.owners.is_empty());
    let (mut package, mut end_of_package, mut end_of_imports) = (Vec::new(), 0, 0);
    for at in tokens.top_level() {
        let length = || tokens.words[at..].iter().position(|&word| word == ";").unwrap_or(0);
        match tokens.words[at] {
            "package" if at == 0 => {
                package = tokens.words[..length()].iter().copied().skip(1).step_by(2).collect();
                end_of_package = tokens.span(length()).end;
                end_of_imports = end_of_package;
            }
            "import" => end_of_imports = tokens.span(at + length()).end,
            // A public class would have to be in a file of its own name.
            "public" if !has_bare_method => blank(&mut source, tokens.span(at)),
            _ => {}
        }
    }
    let entry = file.called.map(|(_, method)| method).or(file.main);
    let mut classes = entry.map(|method| method.owners.clone()).unwrap_or_default();
    if has_bare_method {
        classes.insert(0, "DicescopeSolution");
        source += "\n}";
        source.insert_str(end_of_imports, JAVA_CLASS);
    }
    if has_bare_method || file.called.is_some() || file.main.is_none() {
        source.insert_str(end_of_package, JAVA_IMPORTS);
    }
    // `$` is how Java names a nested class.
    let owner = [package.as_slice(), &[&classes.join("$")]].concat().join(".");
    let method = entry.map_or("", |it| it.name);
    project.add("dicescope_solution.java", &source);
    project
        .add("DicescopeDriver.java", &with_names(driver!("DicescopeDriver.java"), &owner, method));
    if project.home.ends_with(package.iter().collect::<PathBuf>()) {
        project.home = project.home.ancestors().nth(package.len()).unwrap_or(&project.home).into();
    }
}

fn cpp(file: &StudentFile, project: &mut Project) {
    let tokens = file.tokens;
    let has_main = tokens.find(&["main", "("]).is_some();
    let has_headers = tokens.find(&["#", "include"]).is_some();
    // A file that has its own headers and writes `std::vector` may use std's names for its own.
    let has_bare_vector =
        tokens.words.windows(3).any(|words| words[0] != ":" && words[1..] == ["vector", "<"]);
    let imports = match (has_headers, has_main) {
        (true, true) => "",
        (true, false) if !has_bare_vector => driver!("imports.h"),
        _ => concat!(driver!("imports.h"), "using namespace std;\n"),
    };
    // The call comes after the file, so it would get the blame for a missing brace.
    let driver = match file.called.filter(|_| tokens.has_balanced_braces()) {
        Some((function, Definition { name, owners, .. })) => {
            let is_class = |owner: &&str| tokens.find(&["namespace", owner]).is_none();
            let callee = match owners.last().is_some_and(is_class) {
                true => format!("(new {}())->{name}", owners.join("::")),
                false => format!("{}::{name}", owners.join("::")),
            };
            let arguments =
                ["given[0]", "given[1]", "given[2]"][..function.parameters().len()].join(", ");
            driver!("driver.cpp").replace("THE_CALL", &format!("{callee}({arguments})"))
        }
        None if has_main => "#include \"dicescope_solution.cpp\"".into(),
        None => "int main() {}\n#include \"dicescope_solution.cpp\"".into(),
    };
    // What a local header declares is defined in the source file of the same name.
    let beside_header = |words: &[&str]| {
        let header = words[1].strip_prefix('"')?.strip_suffix(".h\"")?;
        let source = project.home.join(format!("{header}.cpp"));
        (words[0] == "include" && source.is_file() && source != file.place).then_some(source)
    };
    project.sources = tokens.words.windows(2).filter_map(beside_header).collect();
    project.files.push(("dicescope_solution.cpp".into(), tokens.source.into()));
    project.add("dicescope_driver.cpp", &format!("{imports}{driver}\n"));
    project.files.push(("bits/stdc++.h".into(), driver!("imports.h").into()));
}

fn go(file: &StudentFile, project: &mut Project) {
    let driver = match file.called {
        Some((_, Definition { name, owners, .. })) => {
            let receiver = owners.last().map(|class| format!("new({class}).")).unwrap_or_default();
            driver!("driver.go").replace("FUNCTION_NAME", &(receiver + name))
        }
        None if file.main.is_some() => "package main".into(),
        None => "package main\nfunc main() {}".into(),
    };
    let own = in_package_main(file.tokens, file.place, file.called.is_none());
    project.add("dicescope_solution.go", &own);
    project.add("dicescope_driver.go", &driver);
    for (index, text) in go_siblings(file, &project.home).iter().enumerate() {
        project.add(&format!("dicescope_sibling{index}.go"), text);
    }
}

/// The files beside a Go file that declare a name which it uses. A student's folder also holds
/// other attempts and other problems, so the whole of it can't be built as one package.
fn go_siblings(file: &StudentFile, folder: &Path) -> Vec<String> {
    let declared_in = |tokens: &Tokens| -> BTreeSet<String> {
        let names = tokens.top_level().filter_map(|at| match tokens.words[at..] {
            ["func" | "type" | "var" | "const", name, ..] => Some(name.to_owned()),
            _ => None,
        });
        names.filter(|name| !["(", "main", "init"].contains(&name.as_str())).collect()
    };
    let mut declared = declared_in(file.tokens);
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path());
    let paths: BTreeSet<_> = paths.filter(|path| path.extension() == Some("go".as_ref())).collect();
    let if_needed = |path: PathBuf| {
        let source = read_source(&path).ok()?;
        let tokens = Tokens::of(&source, Syntax::Go);
        let names = declared_in(&tokens);
        let is_used = names.iter().any(|name| file.tokens.find(&[name]).is_some());
        (is_used && names.is_disjoint(&declared)).then(|| {
            declared.extend(names);
            in_package_main(&tokens, &path, false)
        })
    };
    paths.into_iter().filter(|path| path.is_file()).filter_map(if_needed).collect()
}

/// A Go file with the imports that it lacks, whose errors still name its own `place`.
fn in_package_main(tokens: &Tokens, place: &Path, keeps_main: bool) -> String {
    let mut source = tokens.source.to_owned();
    let has_package = matches!(tokens.words[..], ["package", _, ..]);
    let own_main = tokens.find(&["func", "main", "("]);
    if let Some(at) = own_main.filter(|_| !keeps_main) {
        // A function named _ is compiled, but never called.
        source.replace_range(tokens.span(at + 1), "_   ");
    }
    if has_package {
        blank(&mut source, tokens.span(0).start..tokens.span(1).end);
    }
    let is_whole_program = has_package && own_main.is_some() && keeps_main;
    let is_missing = |path: &&str| {
        let name = path.rsplit('/').next().unwrap_or(path);
        tokens.find(&[name, "."]).is_some() && tokens.find(&[&format!("\"{path}\"")]).is_none()
    };
    let missing = GO_PACKAGES.into_iter().filter(|path| !is_whole_program && is_missing(path));
    let imports: String = missing.map(|path| format!("import \"{path}\"\n")).collect();
    let place = place.display().to_string().replace('\n', " ");
    format!("package main\n{imports}//line {place}:1:1\n{source}")
}

/// Fills in the two names that a driver has blanks for.
fn with_names(driver: &str, owner: &str, function: &str) -> String {
    // Only names go into the driver's string, whatever a broken file has after `class`.
    let owner = owner.replace(|c: char| !c.is_alphanumeric() && !"_$.".contains(c), "");
    driver.replace("FUNCTION_NAME", function).replace("OWNER_NAME", &owner)
}

/// Overwrites some bytes with spaces, so that everything else stays in its place.
fn blank(source: &mut String, span: Range<usize>) {
    let spaces: String =
        source[span.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    source.replace_range(span, &spaces);
}
