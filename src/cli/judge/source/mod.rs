//! Turns one source file into a program that can be judged, in a temporary folder.

mod definition;
mod errors;
mod languages;
mod project;
#[cfg(test)]
mod tests;
mod tokens;
mod workshop;

use std::{
    fs::{self, File},
    io,
    path::{self, Path},
};

pub use self::languages::Language;
use self::{
    definition::{SeveralOwners, choose, definitions},
    languages::Syntax,
    project::StudentFile,
    tokens::Tokens,
    workshop::Workshop,
};
use super::{
    process::{Ending, Limits, text_of},
    supervisor::Supervisor,
};
use crate::{
    cli::failure::excerpt,
    diagnosis::{Case, ProblemFunction, read_text},
    language::{Message, msg},
    report::diagnosis::Breakdown,
};

const MAX_SOURCE_BYTES: usize = 1 << 20;
/// A driver adds each value that the function returns to this file, with a NUL after it.
const ANSWER_FILE: &str = "answer.txt";
/// These are invisible, and come along when code is copied from a web page.
const ZERO_WIDTH_SPACES: [char; 2] = ['\u{200b}', '\u{feff}'];

/// A student's source file, with its driver, in a folder of its own.
pub struct Solution<'a> {
    /// What the driver calls. None if the file is run as a program.
    pub function: Option<ProblemFunction>,
    /// The names of the file's functions, other than its main.
    pub defined: Vec<String>,
    /// The first line with a space that compilers don't know, such as a no-break space.
    pub first_odd_space: Option<usize>,
    path: &'a Path,
    workshop: Workshop<'a>,
}

impl<'a> Solution<'a> {
    /// Reads the file, finds its language's tools, and writes the files that are to be built.
    pub fn prepare(
        path: &'a Path,
        language: &'static Language,
        supervisor: &'a Supervisor,
    ) -> Result<Self, Message> {
        let as_saved = read_source(path)?;
        let source = with_plain_spaces(&as_saved);
        let first_odd_space =
            (1..).zip(as_saved.lines()).find(|(_, line)| with_plain_spaces(line) != *line);
        let tokens = Tokens::of(&source, language.syntax);
        let definitions = definitions(&tokens, language.syntax);
        let called = choose(&definitions).map_err(|SeveralOwners { name, classes }| {
            msg!("judge-several-classes", function = name, classes = excerpt(classes.join(", ")))
        })?;

        let mut workshop = Workshop::find(language, path, supervisor)?;
        let place = path::absolute(path).map_err(no_folder)?;
        let file =
            StudentFile { place: &place, tokens: &tokens, definitions: &definitions, called };
        workshop.lay_out((language.complete)(&file)).map_err(no_folder)?;

        let names = definitions.iter().map(|it| it.name.to_owned());
        Ok(Self {
            function: called.map(|(function, _)| function),
            defined: names.filter(|name| name != "main").collect(),
            first_odd_space: first_odd_space.map(|(line, _)| line),
            path,
            workshop,
        })
    }

    pub fn build(&self) -> io::Result<Result<(), Breakdown>> {
        Ok(match self.workshop.build()? {
            Ending::Finished(_) => Ok(()),
            Ending::Failed { error, .. } => {
                Err(Breakdown::Compile { error: self.workshop.retold(&error, self.path) })
            }
            _ => Err(Breakdown::EndlessBuild(Limits::BUILD.time)),
        })
    }

    /// Runs the cases in one process. The text of each is what the function returned, or else what
    /// was printed. A case that gets no answer ends the list.
    pub fn run(&self, batch: &[Case]) -> io::Result<Vec<Ending>> {
        let place = self.workshop.folder.join(ANSWER_FILE);
        fs::write(&place, "")?;
        let file = File::open(place)?;
        let ending = match self.workshop.run(batch, self.function.and(Some(&file)))? {
            Ending::Failed { status, error } => {
                Ending::Failed { status, error: self.workshop.retold(&error, self.path) }
            }
            other => other,
        };
        let written = text_of(&file)?;
        let answers = written.split_inclusive('\0').filter_map(|it| it.strip_suffix('\0'));
        let answers = answers.map(|answer| Ending::Finished(answer.to_owned()));
        Ok(answers.chain([ending]).take(batch.len()).collect())
    }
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
