//! A temporary folder, and tools that have been seen to build and run a program in it.

use std::{
    ffi::OsString,
    fs::{self, File},
    io,
    path::{self, Path, PathBuf},
    process::Command,
};

use super::{
    Language, Syntax, definitions, errors, no_folder,
    project::{Project, StudentFile},
    tokens::Tokens,
};
use crate::{
    cli::{
        failure::excerpt,
        judge::{
            process::{self, Ending, Launch, Limits},
            supervisor::Supervisor,
        },
    },
    diagnosis::Case,
    language::{Message, msg},
};

/// A leak is no fault in a solution, and a vector's failed check should name the student's line.
/// Freed memory is held back to catch a later use, and counts against the limit.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:handle_abort=1:quarantine_size_mb=16";

pub struct Workshop<'a> {
    pub folder: PathBuf,
    language: &'static Language,
    tool: &'static str,
    checks: &'static str,
    project: Project,
    supervisor: &'a Supervisor,
}

impl<'a> Workshop<'a> {
    /// Tries each of the language's tools on its probe. Whatever fails after that is the fault of
    /// the student's file at `path`, and not of the tools.
    pub fn find(
        language: &'static Language,
        path: &Path,
        supervisor: &'a Supervisor,
    ) -> Result<Self, Message> {
        let folder = supervisor.temporary_folder().map_err(no_folder)?;
        let (tokens, place) = (Tokens::of(language.probe, language.syntax), folder.join("probe"));
        let definitions = &definitions(&tokens, language.syntax);
        let probe = StudentFile { place: &place, tokens: &tokens, definitions, called: None };
        let project = Project::default();
        let mut workshop = Self { folder, language, tool: "", checks: "", project, supervisor };
        workshop.lay_out((language.complete)(&probe)).map_err(no_folder)?;

        let (path, needs) = (excerpt(path.display()), language.oldest);
        let mut refusals = Vec::new();
        for &tool in language.tools {
            let mut error = None;
            for &checks in language.checks {
                (workshop.tool, workshop.checks) = (tool, checks);
                let ending = match workshop.build() {
                    Err(_) => continue,
                    Ok(Ending::Finished(_)) => workshop.run(&[Case::of_dice(1)], None),
                    failed => failed,
                };
                error = Some(match ending {
                    Ok(Ending::Failed { error, .. }) => excerpt(errors::cause(&error)),
                    // A tool that is merely slow works all the same.
                    Ok(_) => return Ok(workshop),
                    Err(cause) => {
                        format!(
                            "{}: {cause}",
                            workshop.command(language.run).get_program().display()
                        )
                    }
                });
            }
            refusals.extend(error.map(|error| {
                msg!("judge-old-tool", path = path, needs = needs, tool = tool, error = error)
            }));
        }
        let missing = msg!("judge-no-tool", path = path, tool = language.tools[0]);
        Err(refusals.into_iter().next().unwrap_or(missing))
    }

    pub fn lay_out(&mut self, project: Project) -> io::Result<()> {
        for (name, text) in &project.files {
            let place = self.folder.join(name);
            fs::create_dir_all(place.parent().unwrap_or(&self.folder))?;
            fs::write(place, text)?;
        }
        self.project = project;
        Ok(())
    }

    pub fn build(&self) -> io::Result<Ending> {
        let mut command = self.command(self.language.build);
        command.args(self.checks.split_whitespace());
        // Go finds a module's packages from the current folder.
        if self.language.syntax == Syntax::Go {
            command.current_dir(&self.project.home);
        }
        let launch = Launch { command, input: String::new(), answers: None, limits: Limits::BUILD };
        process::run(launch, self.supervisor)
    }

    pub fn run(&self, batch: &[Case], answers: Option<&File>) -> io::Result<Ending> {
        let mut command = self.command(self.language.run);
        command.args(batch.iter().map(|case| case.arguments()));
        let launch = Launch { command, input: batch[0].arguments(), answers, limits: Limits::RUN };
        process::run(launch, self.supervisor)
    }

    /// `error` as it would be if the file at `path` had been built where it is.
    pub fn retold(&self, error: &str, path: &Path) -> String {
        let shown = excerpt(path.display());
        let place = path::absolute(path).unwrap_or(path.into()).display().to_string();
        errors::retold(
            &error.replace(&place, &shown),
            &self.folder,
            &shown,
            self.language.endings[0],
        )
    }

    /// Whatever the command writes, even a compiler's scratch files, goes into the folder.
    fn command(&self, template: &str) -> Command {
        let Project { home, sources, .. } = &self.project;
        let fill_in = |word: &str| -> Vec<OsString> {
            match (word, word.strip_prefix("{work}/")) {
                (_, Some(name)) => vec![self.folder.join(name).into()],
                ("{sources}", _) => sources.iter().map(|it| self.folder.join(it).into()).collect(),
                ("{home}", _) => vec![home.into()],
                ("{tool}", _) => vec![self.tool.into()],
                _ => vec![word.into()],
            }
        };
        let words: Vec<OsString> = template.split(' ').flat_map(fill_in).collect();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(&self.folder).env("TMPDIR", &self.folder);
        command.env("DICESCOPE_HOME", home).env("ASAN_OPTIONS", SANITIZER_OPTIONS);
        command
    }
}
