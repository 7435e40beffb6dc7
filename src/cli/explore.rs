//! Opens the explorer on some dice or on a lesson.

use std::{
    io::{self, Write},
    path::Path,
    sync::Arc,
};

use clap::CommandFactory;

use super::{
    args::Cli,
    environment,
    failure::{Failure, excerpt, note},
    pool, table,
};
use crate::{
    dice::Pool,
    distribution::{Distribution, plan},
    explorer::{self, Options, Start},
    language::{Wording, t, text},
    lesson::{BUILT_IN, Lesson},
    report::table::FORMATS,
};

pub fn dice(words: &[String], options: Options) -> Result<(), Failure> {
    let wording = options.wording;
    let pool = match words.first() {
        None => Pool::plain(2, 6),
        Some(_) => {
            pool(words).map_err(|failure| stray_command(words, wording).unwrap_or(failure))?
        }
    };
    if !environment::can_explore() {
        if environment::output_is_terminal() {
            note(&t!(wording, "dumb-terminal"), wording);
        }
        return table(&pool, FORMATS[0], None, wording);
    }
    if plan(&pool)?.cost().seconds() > 1.0 {
        note(&t!(wording, "counting"), wording);
    }
    open(Start::Dice(Arc::new(Distribution::of(&pool)?)), options)
}

/// Words that are not dice may hold a command that is misspelled, or in the wrong place.
fn stray_command(words: &[String], wording: Wording) -> Option<Failure> {
    let cli = Cli::command();
    let commands = || cli.get_subcommands().map(clap::Command::get_name);
    if let Some(at) =
        words.iter().position(|word| commands().any(|name| name == word)).filter(|&at| at > 0)
    {
        return Some(dice_before_command(&words[..at], wording));
    }
    let word = words.first().filter(|word| word.len() < 16)?;
    let command =
        commands().find(|name| strsim::jaro_winkler(&word.to_lowercase(), name) > 0.82)?;
    Some(Failure::input(t!(wording, "did-you-mean", word = word, command = command)))
}

pub fn dice_before_command(dice: &[String], wording: Wording) -> Failure {
    Failure::input(t!(wording, "dice-before-command", dice = excerpt(dice.join(" "))))
}

pub fn lesson(name: &Path, options: Options) -> Result<(), Failure> {
    let (wording, shown) = (options.wording, excerpt(name.display()));
    let is_bare_word = name.components().count() == 1 && name.extension().is_none();
    let lesson = match BUILT_IN.iter().find(|lesson| lesson.name.eq_ignore_ascii_case(&shown)) {
        Some(built_in) => built_in.open(),
        None if is_bare_word && !name.exists() => {
            let names: Vec<&str> = BUILT_IN.iter().map(|lesson| lesson.name).collect();
            return Err(Failure::input(t!(
                wording,
                "lesson-unknown",
                name = shown,
                names = names.join(", ")
            )));
        }
        None => Lesson::open(name),
    };
    let lesson = lesson.map_err(|error| Failure::Input(error.describe(&shown, wording)))?;
    if environment::can_explore() {
        return open(Start::Lesson(lesson), options);
    }
    super::print(|out| write_lesson(&lesson, wording, out))
}

fn open(start: Start, options: Options) -> Result<(), Failure> {
    explorer::run(start, options)
        .map_err(|cause| Failure::Other(t!(options.wording, "terminal-failed", cause = cause)))
}

/// A lesson without a screen: its text, filled in. This is also how a teacher proofreads one.
fn write_lesson(lesson: &Lesson, wording: Wording, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", wording.plain(lesson.title.get(wording.language)))?;
    for (number, page) in (1..).zip(&lesson.pages) {
        writeln!(out, "\n{number}. {} ({})", page.setup.dice.pool(), t!(wording, page.setup.view))?;
        text::wrap(&wording.plain(page.text.get(wording.language)), 76)
            .iter()
            .try_for_each(|line| writeln!(out, "   {line}"))?;
    }
    Ok(())
}

pub fn list_lessons(wording: Wording, out: &mut dyn Write) -> io::Result<()> {
    let width = BUILT_IN.iter().map(|lesson| lesson.name.len()).max().unwrap_or(0);
    for lesson in BUILT_IN {
        writeln!(
            out,
            "{:width$}  {}",
            lesson.name,
            wording.plain(lesson.title().get(wording.language))
        )?;
    }
    writeln!(out, "\n{}\n{}", t!(wording, "lessons-open-with"), t!(wording, "lessons-your-own"))
}
