//! The `lesson` command.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use itertools::Itertools;

use super::{
    destination::{Overwriting, save},
    environment,
    explore::open,
    failure::{Failure, excerpt, require},
    fit::HowToRead,
    output::{print, print_line},
    progress,
};
use crate::{
    explorer::{Opening, Options, Start},
    language::{Message, Wording, msg, t, text},
    lesson::{BUILT_IN, BuiltIn, Lesson, Page, worksheet},
    named::Named,
    report::signature::signed,
};

/// Open a guided lesson, or list them
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  dicescope lesson galileo\n  dicescope lesson seven --worksheet seven.html"
)]
pub struct Args {
    /// A built-in lesson, or a lesson file
    #[arg(value_name = "NAME or FILE", value_hint = clap::ValueHint::FilePath)]
    lesson: Option<PathBuf>,
    /// Write a worksheet to print instead: a name that ends in .html
    #[arg(long, value_name = "FILE", requires = "lesson")]
    worksheet: Option<PathBuf>,
    /// Print a built-in lesson's file instead, to copy and change
    #[arg(long, requires = "lesson", conflicts_with = "worksheet")]
    source: bool,
    /// Start with the class's real rolls from a file, such as the one saved last time
    #[arg(long, value_name = "FILE", requires = "lesson", conflicts_with_all = ["worksheet", "source"])]
    tally: Option<PathBuf>,
    #[command(flatten)]
    how: HowToRead,
    #[command(flatten)]
    overwriting: Overwriting,
}

pub fn run(args: &Args, options: Options) -> Result<(), Failure> {
    let wording = options.wording;
    require(args.tally.is_some() || !args.how.is_given(), msg!("tally-flag-alone"))?;
    let Some(name) = &args.lesson else { return print(|out| list_lessons(wording, out)) };
    if args.source {
        let lesson = built_in(name).ok_or(unknown("lesson-no-source", name))?;
        return print(|out| out.write_all(lesson.source.as_bytes()));
    }
    if let Some(path) = &args.worksheet {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let is_page = ending == "html" || ending == "htm";
        require(is_page, msg!("worksheet-ending", path = excerpt(path.display())))?;
        args.overwriting.check_ours(path)?;
        let lesson = find(name, wording)?;
        let html =
            progress::counting(wording, || worksheet(&lesson, options.seed, wording.language))?;
        return print_line(&save(path, &signed(html.as_bytes()), wording)?);
    }
    let lesson = find(name, wording)?;
    let rolls = args.tally.as_ref().map(|path| class_rolls(&lesson, path, &args.how, wording));
    match rolls.transpose()? {
        _ if !environment::can_explore() => print(|out| write_lesson(&lesson, wording, out)),
        Some(rolls) => open(Start::LessonWith(lesson, rolls), options),
        None => open(Start::Lesson(lesson), options),
    }
}

/// Reads rolls of the dice that the lesson has the class throw, or else of its first dice.
fn class_rolls(
    lesson: &Lesson,
    path: &Path,
    how: &HowToRead,
    wording: Wording,
) -> Result<Opening, Failure> {
    let setups = || lesson.pages.iter().map(|page| &page.setup);
    let setup = setups().find(|setup| setup.roll.class).or(setups().find(|setup| !setup.text_only));
    let dice = &setup.unwrap_or(&lesson.pages[0].setup).dice;
    Ok(Opening::tallies(how.load(path, dice, false, wording)?, wording))
}

fn built_in(name: &Path) -> Option<&'static BuiltIn> {
    BUILT_IN.iter().find(|lesson| name.as_os_str().eq_ignore_ascii_case(lesson.name))
}

/// Says with `message` that `name` is not a lesson, and lists the built-in ones.
fn unknown(message: &'static str, name: &Path) -> Message {
    let names = BUILT_IN.iter().map(|lesson| lesson.name).join(", ");
    msg!(message, name = excerpt(name.display()), names = names)
}

fn find(name: &Path, wording: Wording) -> Result<Lesson, Failure> {
    let is_bare_word = name.components().count() == 1 && name.extension().is_none();
    let lesson = match built_in(name) {
        Some(built_in) => built_in.open(),
        None if is_bare_word && !name.exists() => {
            return Err(unknown("lesson-unknown", name).into());
        }
        None => progress::counting(wording, || Lesson::open(name)),
    };
    lesson.map_err(|error| Failure::Input(error.describe(&excerpt(name.display()), wording)))
}

/// A lesson without a screen: its text, filled in. This is also how a teacher proofreads one.
fn write_lesson(lesson: &Lesson, wording: Wording, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", wording.plain(lesson.title.get(wording.language)))?;
    for (number, Page { text, answer, setup, .. }) in (1..).zip(&lesson.pages) {
        match setup.text_only {
            true => writeln!(out, "\n{number}.")?,
            false => {
                let view = t!(wording, setup.view.name());
                writeln!(out, "\n{number}. {} ({view})", setup.dice.pool())?;
            }
        }
        let mut text = text.plain(wording.language);
        if let Some(answer) = answer {
            text +=
                &format!("\n{}{}", t!(wording, "lesson-answer"), answer.plain(wording.language));
        }
        for line in text.lines().flat_map(|line| text::wrap(&wording.plain(line), 76)) {
            writeln!(out, "{}", format!("   {line}").trim_end())?;
        }
    }
    Ok(())
}

fn list_lessons(wording: Wording, out: &mut dyn Write) -> io::Result<()> {
    let width = BUILT_IN.iter().map(|lesson| lesson.name.len()).max().unwrap_or(0);
    for lessons in BUILT_IN.chunk_by(|a, b| a.audience == b.audience) {
        writeln!(out, "{}", t!(wording, lessons[0].audience))?;
        for lesson in lessons {
            let title = wording.plain(lesson.title().get(wording.language));
            writeln!(out, "  {:width$}  {title}", lesson.name)?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{}\n{}", t!(wording, "lessons-open-with"), t!(wording, "lessons-your-own"))
}
