//! Turns one source file into a program that can be judged, in a temporary folder.

mod definition;
mod errors;
mod languages;
mod project;
#[cfg(test)]
mod tests;
mod tokens;

use std::{
    ffi::OsString,
    fs::{self, File},
    io,
    path::{self, Path, PathBuf},
    process::Command,
};

pub use self::languages::Language;
use self::{languages::Syntax, project::Project};
use super::{
    process::{self, Ending, Limits, text_of},
    supervisor,
};
use crate::{
    cli::failure::excerpt,
    diagnosis::{Case, read_text},
    language::{Message, msg},
    report::diagnosis::Breakdown,
};

const MAX_SOURCE_BYTES: usize = 1 << 20;
/// A driver adds each value that the function returns to this file, with a NUL after it.
const ANSWER_FILE: &str = "answer.txt";
/// These are invisible, and come along when code is copied from a web page.
const ZERO_WIDTH_SPACES: [char; 2] = ['\u{200b}', '\u{feff}'];
/// A leak is no fault in a solution, and a vector's failed check should name the student's line.
/// Freed memory is held back to catch a later use, and counts against the limit.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:handle_abort=1:quarantine_size_mb=16";

/// A student's source file, with its driver, in a folder of its own.
pub struct Solution<'a> {
    pub project: Project,
    /// The first line with a space that compilers don't know, such as a no-break space.
    pub first_odd_space: Option<usize>,
    path: &'a Path,
    folder: PathBuf,
    language: &'static Language,
    tool: &'static str,
    checks: &'static str,
}

impl<'a> Solution<'a> {
    /// Reads the file, finds its language's tools, and writes the files that are to be built.
    pub fn prepare(path: &'a Path, language: &'static Language) -> Result<Self, Message> {
        let source = read_source(path)?;
        let first_odd_space = source.lines().position(|line| with_plain_spaces(line) != line);
        let folder = supervisor::leftovers().temporary_folder().map_err(no_folder)?;
        let mut solution = Self {
            project: lay_out(&language.probe, &folder.join("probe"), language, &folder)?,
            first_odd_space: first_odd_space.map(|index| index + 1),
            path,
            folder,
            language,
            tool: "",
            checks: "",
        };
        solution.find_tool()?;
        solution.project = lay_out(&source, path, language, &solution.folder)?;
        Ok(solution)
    }

    /// Tries each tool on the language's probe. Whatever fails after that is the student's file.
    fn find_tool(&mut self) -> Result<(), Message> {
        let (language, path) = (self.language, excerpt(self.path.display()));
        let mut first_refusal = None;
        for tool in &language.tools {
            let mut error = None;
            for checks in language.checks.iter().map(String::as_str).chain([""]) {
                (self.tool, self.checks) = (tool, checks);
                let Ok(built) = self.build() else { break };
                let ending = match built {
                    Ok(_) => self.run(&[Case::of_dice(1)]).map(|mut endings| endings.remove(0)),
                    failed => Ok(failed),
                };
                error = Some(match ending {
                    Ok(Ok(_)) => return Ok(()),
                    Ok(Err(breakdown)) => excerpt(breakdown.cause()),
                    Err(cause) => format!("{}: {cause}", self.words(&language.run)[0].display()),
                });
            }
            let needs = &language.oldest;
            first_refusal = first_refusal.or(error.map(|error| {
                msg!("judge-old-tool", path = path, needs = needs, tool = tool, error = error)
            }));
        }
        Err(first_refusal.unwrap_or(msg!("judge-no-tool", path = path, tool = language.tools[0])))
    }

    pub fn build(&self) -> io::Result<Ending> {
        let mut command = self.command(&format!("{} {}", self.language.build, self.checks));
        // Go finds a module's packages from the current folder.
        if self.language.syntax == Syntax::Go {
            command.current_dir(&self.project.home);
        }
        Ok(process::run(command, "", None, Limits::BUILD)?.map_err(|breakdown| match breakdown {
            Breakdown::Crash(_, error) => Breakdown::Compile(self.retold(&error)),
            _ => Breakdown::EndlessBuild(Limits::BUILD.time),
        }))
    }

    /// Runs the cases in one process. The text of each is what the function returned, or else what
    /// was printed. A case that gets no answer ends the list.
    pub fn run(&self, batch: &[Case]) -> io::Result<Vec<Ending>> {
        let place = self.folder.join(ANSWER_FILE);
        fs::write(&place, "")?;
        let file = File::open(place)?;
        let mut command = self.command(&self.language.run);
        command.args(batch.iter().map(|case| case.arguments()));
        let answers = self.project.function.and(Some(&file));
        let mut ending = process::run(command, &batch[0].arguments(), answers, Limits::RUN)?;
        if let Err(Breakdown::Crash(_, error)) = &mut ending {
            *error = self.retold(error);
        }
        let written = text_of(&file)?;
        let answers = written.split_inclusive('\0').filter_map(|it| it.strip_suffix('\0'));
        Ok(answers.map(|it| Ok(it.to_owned())).chain([ending]).take(batch.len()).collect())
    }

    fn retold(&self, error: &str) -> String {
        errors::retold(error, &self.folder, self.path, self.language)
    }

    /// The words of one of the language's commands, with its blanks filled in.
    fn words(&self, template: &str) -> Vec<OsString> {
        let Project { home, sources, .. } = &self.project;
        let fill_in = |word| match word {
            "{tool}" => vec![self.tool.into()],
            "{program}" => vec![self.folder.join("dicescope.exe").into()],
            "{home}" => vec![home.into()],
            "{sources}" => sources.iter().map(|name| self.folder.join(name).into()).collect(),
            _ => vec![word.into()],
        };
        template.split_whitespace().flat_map(fill_in).collect()
    }

    /// Whatever the command writes, even a compiler's scratch files, goes into the folder.
    fn command(&self, template: &str) -> Command {
        let words = self.words(template);
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(&self.folder).env("TMPDIR", &self.folder);
        command.env("DICESCOPE_HOME", &self.project.home).env("ASAN_OPTIONS", SANITIZER_OPTIONS);
        command
    }
}

/// Completes the `source` of the file at `path`, and writes it and its driver to `folder`.
fn lay_out(
    source: &str,
    path: &Path,
    language: &Language,
    folder: &Path,
) -> Result<Project, Message> {
    let place = path::absolute(path).map_err(no_folder)?;
    let project = Project::of(&with_plain_spaces(source), &place, language.syntax)?;
    for (name, text) in &project.files {
        let file = folder.join(name);
        fs::create_dir_all(file.parent().unwrap_or(folder)).map_err(no_folder)?;
        fs::write(file, text).map_err(no_folder)?;
    }
    Ok(project)
}

fn no_folder(cause: io::Error) -> Message {
    msg!("judge-no-folder", cause = cause)
}

fn read_source(path: &Path) -> Result<String, Message> {
    let name = excerpt(path.display());
    let text = File::open(path).and_then(read_text);
    let text = text.map_err(|cause| msg!("output-unreadable", path = name, cause = cause))?;
    text.filter(|text| text.len() <= MAX_SOURCE_BYTES)
        .ok_or_else(|| msg!("judge-long-source", path = name, limit = MAX_SOURCE_BYTES >> 20))
}

fn with_plain_spaces(text: &str) -> String {
    text.replace(ZERO_WIDTH_SPACES, "").replace(|c: char| c.is_whitespace() && !c.is_ascii(), " ")
}
