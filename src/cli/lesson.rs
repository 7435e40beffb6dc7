//! The `lesson` command.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{
    environment,
    failure::{Failure, excerpt},
    output::print,
    screen::open,
};
use crate::{
    explorer::{Options, Start},
    language::{Wording, t, text},
    lesson::{BUILT_IN, Lesson},
};

/// Open a guided lesson, or list them
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope lesson galileo")]
pub struct Args {
    /// A built-in lesson, or a lesson file
    #[arg(value_name = "NAME or FILE", value_hint = clap::ValueHint::FilePath)]
    lesson: Option<PathBuf>,
}

pub fn run(args: &Args, options: Options) -> Result<(), Failure> {
    let Some(name) = &args.lesson else {
        return print(|out| list_lessons(options.wording, out));
    };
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
    print(|out| write_lesson(&lesson, wording, out))
}

/// A lesson without a screen: its text, filled in. This is also how a teacher proofreads one.
fn write_lesson(lesson: &Lesson, wording: Wording, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", wording.plain(lesson.title.get(wording.language)))?;
    for (number, page) in (1..).zip(&lesson.pages) {
        writeln!(
            out,
            "\n{number}. {} ({})",
            page.setup.dice.pool(),
            t!(wording, page.setup.view.name())
        )?;
        text::wrap(&wording.plain(page.text.get(wording.language)), 76)
            .iter()
            .try_for_each(|line| writeln!(out, "   {line}"))?;
    }
    Ok(())
}

fn list_lessons(wording: Wording, out: &mut dyn Write) -> io::Result<()> {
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
