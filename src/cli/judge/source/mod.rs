//! Turns one source file into a program that can be judged, in a temporary folder.

mod definition;
mod errors;
mod project;
#[cfg(test)]
mod tests;
mod tokens;
mod tools;

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use self::{
    definition::{Definition, SeveralOwners},
    project::{ANSWER_FILE, Project},
    tokens::Tokens,
    tools::{Recipe, Tool},
};
use super::{
    process::{self, Ending, Launch},
    supervisor::Supervisor,
};
use crate::{
    cli::failure::excerpt,
    diagnosis::{ProblemFunction, read_text},
    language::{Message, msg},
    report::diagnosis::Breakdown,
};

const BUILD_TIME_LIMIT: Duration = Duration::from_secs(60);
const MAX_SOURCE_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceLanguage {
    Python,
    Java,
    Cpp,
    Go,
    JavaScript,
}

impl SourceLanguage {
    pub fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "py" => Self::Python,
            "java" => Self::Java,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "go" => Self::Go,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            _ => return None,
        })
    }

    fn extension(self) -> &'static str {
        match self {
            Self::Python => "py",
            Self::Java => "java",
            Self::Cpp => "cpp",
            Self::Go => "go",
            Self::JavaScript => "js",
        }
    }
}

/// A student's source file, with its driver, in a folder of its own.
pub struct Solution<'a> {
    /// What the driver calls. None if the file is run as a program.
    pub function: Option<ProblemFunction>,
    path: &'a Path,
    language: SourceLanguage,
    folder: PathBuf,
    recipe: Recipe,
    supervisor: &'a Supervisor,
}

impl<'a> Solution<'a> {
    /// Reads the file, finds its language's tools, and writes the files that are to be built.
    pub fn prepare(
        path: &'a Path,
        language: SourceLanguage,
        supervisor: &'a Supervisor,
    ) -> Result<Self, Message> {
        let source = read_source(path)?;
        let tokens = Tokens::of(&source, language);
        let definition =
            find_function(&tokens, language).map_err(|SeveralOwners { name, classes }| {
                msg!(
                    "judge-several-classes",
                    function = name,
                    classes = excerpt(classes.join(", "))
                )
            })?;
        let project = Project { source: &source, tokens: &tokens, function: definition.as_ref() };

        let no_folder = |cause: io::Error| msg!("judge-no-folder", cause = cause);
        let folder = supervisor.temporary_folder().map_err(no_folder)?;
        let recipe = Recipe::new(language, &folder, |tool| find_tool(tool, path, supervisor))?;
        for file in project.files(language) {
            let place = folder.join(file.name);
            fs::create_dir_all(place.parent().unwrap_or(&folder)).map_err(no_folder)?;
            fs::write(place, file.text).map_err(no_folder)?;
        }
        let function = definition.and_then(|it| ProblemFunction::named(it.name));
        Ok(Self { function, path, language, folder, recipe, supervisor })
    }

    /// Compiles the file, or only checks its syntax if it is a script.
    pub fn build(&self) -> io::Result<Result<(), Breakdown>> {
        let command = self.in_folder(&self.recipe.build);
        let launch = Launch { time_limit: BUILD_TIME_LIMIT, ..Launch::new(command) };
        Ok(match process::run(launch, self.supervisor)? {
            Ending::Finished(_) => Ok(()),
            Ending::Failed { error, .. } => Err(Breakdown::Compile { error: self.retold(&error) }),
            Ending::Timeout | Ending::EndlessOutput => {
                Err(Breakdown::EndlessBuild(BUILD_TIME_LIMIT))
            }
        })
    }

    /// Runs it for `n` dice. The text is what the function returned, or else what was printed.
    pub fn run(&self, n: u64) -> io::Result<Ending> {
        let answer_file = self.folder.join(ANSWER_FILE);
        fs::write(&answer_file, "")?;
        let mut command = self.in_folder(&self.recipe.run);
        command.arg(n.to_string());
        let launch =
            Launch { n: Some(n), keeps_output: self.function.is_none(), ..Launch::new(command) };
        Ok(match process::run(launch, self.supervisor)? {
            Ending::Finished(_) if self.function.is_some() => {
                read_text(File::open(answer_file)?)?.map_or(Ending::EndlessOutput, Ending::Finished)
            }
            Ending::Failed { status, error } => {
                Ending::Failed { status, error: self.retold(&error) }
            }
            other => other,
        })
    }

    /// Whatever the command writes, even a compiler's scratch files, goes into the folder.
    fn in_folder(&self, model: &Command) -> Command {
        let mut command = Command::new(model.get_program());
        command.args(model.get_args()).current_dir(&self.folder).env("TMPDIR", &self.folder);
        command
    }

    fn retold(&self, error: &str) -> String {
        errors::retold(
            error,
            &self.folder,
            &excerpt(self.path.display()),
            self.language.extension(),
        )
    }
}

fn read_source(path: &Path) -> Result<String, Message> {
    let name = excerpt(path.display());
    let text = File::open(path).and_then(read_text);
    let text = text.map_err(|cause| msg!("output-unreadable", path = name, cause = cause))?;
    text.filter(|text| text.len() <= MAX_SOURCE_BYTES)
        .ok_or_else(|| msg!("judge-long-source", path = name, limit = MAX_SOURCE_BYTES >> 20))
}

/// The first of the problem's functions that the file defines.
fn find_function(
    tokens: &Tokens,
    language: SourceLanguage,
) -> Result<Option<Definition>, SeveralOwners> {
    let each = ProblemFunction::ALL.iter().map(|it| Definition::find(it.name, tokens, language));
    each.filter_map(Result::transpose).next().transpose()
}

fn find_tool(tool: &Tool, path: &Path, supervisor: &Supervisor) -> Result<&'static str, Message> {
    let works = |name: &&str| {
        let mut command = Command::new(name);
        command.arg(tool.version_flag);
        // A tool that is merely slow to start is there all the same.
        matches!(
            process::run(Launch::new(command), supervisor),
            Ok(Ending::Finished(_) | Ending::Timeout)
        )
    };
    let missing = || msg!("judge-no-tool", path = excerpt(path.display()), tool = tool.names[0]);
    tool.names.iter().copied().find(works).ok_or_else(missing)
}
