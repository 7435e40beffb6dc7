//! What is judged: a source file, which is built first, or a command, which is run as it is.

use std::{
    env,
    ffi::{OsStr, OsString},
    io,
    path::{Path, PathBuf},
    process::Command,
};

use super::{
    process::{self, Ending, Limits},
    source::{Language, Solution},
};
use crate::{
    diagnosis::{Case, ProblemFunction},
    language::Message,
};

pub enum Submission<'a> {
    File(Box<Solution<'a>>),
    /// The program, and then its arguments.
    Command(&'a [OsString]),
}

impl<'a> Submission<'a> {
    pub fn new(words: &'a [OsString]) -> Result<Self, Message> {
        match (words, source_language(&words[0])) {
            ([file], Some(language)) if !has_double_dash() => {
                Ok(Self::File(Box::new(Solution::prepare(file.as_ref(), language)?)))
            }
            _ => Ok(Self::Command(words)),
        }
    }

    /// The function that is called. None if the answer is printed.
    pub fn function(&self) -> Option<ProblemFunction> {
        match self {
            Self::File(solution) => solution.project.function,
            Self::Command(_) => None,
        }
    }

    /// How each case of a `batch` ended, as far as the process got. There is at least one ending.
    /// Only a function can be given several cases.
    pub fn run(&self, batch: &[Case]) -> io::Result<Vec<Ending>> {
        let words = match self {
            Self::File(solution) => return solution.run(batch),
            Self::Command(words) => words,
        };
        let input = batch[0].arguments();
        let with_n = |word: &OsString| {
            word.to_str().map_or(word.clone(), |word| word.replace("{n}", &input).into())
        };
        let mut command = Command::new(program_path(words[0].as_ref()));
        command.args(words[1..].iter().map(with_n));
        Ok(vec![process::run(command, &input, None, Limits::RUN)?])
    }

    /// The ending of a file that was given as the program, and is in none of the languages.
    pub fn unknown_ending(&self) -> Option<&str> {
        let Self::Command([word, ..]) = self else { return None };
        let path = Path::new(word);
        path.extension().filter(|_| path.is_file() && Language::of(path).is_none())?.to_str()
    }
}

/// Moves the FILE of `judge FILE --to 30` to the end, where clap expects it. Any flags after a
/// command stay where they are, since they are the command's own.
pub fn move_file_last(args: &mut [OsString]) {
    let is_flag = |arg: &OsString| arg.as_encoded_bytes().starts_with(b"-") && arg != "--";
    let words: Vec<usize> = (1..args.len()).filter(|&at| !is_flag(&args[at])).collect();
    if let [subcommand, file] = words[..]
        && args[subcommand] == "judge"
        && is_source_file(&args[file])
    {
        args[file..].rotate_left(1);
    }
}

/// Whether `word` names a file that has to be built, and not a program.
pub fn is_source_file(word: &OsStr) -> bool {
    source_language(word).is_some()
}

/// clap drops the `--`, after which even a source file is a command.
fn has_double_dash() -> bool {
    env::args_os().any(|arg| arg == "--")
}

/// The language of a file that has to be built. None for a script that runs by itself.
fn source_language(word: &OsStr) -> Option<&'static Language> {
    let path = Path::new(word);
    let is_script = if path.exists() {
        is_executable_script(path)
    } else {
        on_path(path).any(|found| is_executable_script(&found))
    };
    Language::of(path).filter(|_| !is_script)
}

/// On a USB stick every file is marked as executable, so the first line has to say so too.
#[cfg(unix)]
fn is_executable_script(path: &Path) -> bool {
    use std::{fs::File, io::Read, os::unix::fs::PermissionsExt};

    const ANY_EXECUTE_BIT: u32 = 0o111;
    let mut start = [0; 2];
    path.metadata().is_ok_and(|it| it.is_file() && it.permissions().mode() & ANY_EXECUTE_BIT != 0)
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"#!"
}

#[cfg(not(unix))]
fn is_executable_script(_: &Path) -> bool {
    false
}

/// Where `name` would be in each folder of the path.
fn on_path(name: &Path) -> impl Iterator<Item = PathBuf> {
    let folders: Vec<PathBuf> =
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    folders.into_iter().map(move |folder| folder.join(name))
}

/// Rust looks for a bare name only on the path. But on Windows a program in the current folder
/// comes first, and anywhere `judge a.out` means the file that is here.
fn program_path(name: &Path) -> PathBuf {
    let here = Path::new(".").join(name);
    let is_here = if cfg!(windows) {
        let is_program = here.extension().is_some() && here.is_file();
        is_program || here.extension().is_none() && here.with_extension("exe").is_file()
    } else {
        here.is_file() && !on_path(name).any(|it| it.is_file())
    };
    let is_bare_name = name.components().count() == 1;
    if is_bare_name && is_here { here } else { name.to_owned() }
}
