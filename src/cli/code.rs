//! The `code` command.

use std::{collections::BTreeMap, path::PathBuf};

use clap::ValueEnum;

use super::{destination::Overwriting, failure::Failure, output::print};
use crate::language::{Language, Wording};

/// Each comment of the solutions, and its translation.
const CHINESE_COMMENTS: &str = include_str!("../../assets/languages/zh/solutions.toml");

/// Print a solution to the n-dice problem
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope code python --method memo -o dice.py")]
pub struct Args {
    /// The programming language
    #[arg(value_enum, value_name = "LANGUAGE", ignore_case = true)]
    language: CodeLanguage,
    /// How the solution counts
    #[arg(long, value_enum, value_name = "M", default_value_t, ignore_case = true)]
    method: CodeMethod,
    /// Write to this file, in UTF-8
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwriting: Overwriting,
}

#[derive(Clone, Copy, ValueEnum)]
enum CodeLanguage {
    #[value(aliases = ["py", "python3"])]
    Python,
    Java,
    #[value(alias = "c++")]
    Cpp,
    #[value(alias = "golang")]
    Go,
}

/// The methods that the explorer steps through.
#[derive(Clone, Copy, Default, ValueEnum)]
enum CodeMethod {
    Recursion,
    Memo,
    #[default]
    FullTable,
    TwoRows,
    OneRow,
    Push,
    Probabilities,
}

pub fn run(args: &Args, wording: Wording) -> Result<(), Failure> {
    let english = solution(args.language, args.method);
    let source = match wording.language {
        Language::English => english.to_owned(),
        Language::Chinese => with_chinese_comments(english),
    };
    let Some(path) = &args.output else { return print(|out| out.write_all(source.as_bytes())) };
    let destination = args.overwriting.new_file(path, wording)?;
    destination.write(source.as_bytes())?;
    destination.print_saved()
}

fn solution(language: CodeLanguage, method: CodeMethod) -> &'static str {
    macro_rules! solution {
        ($extension:literal) => {
            match method {
                CodeMethod::Recursion => solution!("recursion", $extension),
                CodeMethod::Memo => solution!("memo", $extension),
                CodeMethod::FullTable => solution!("full_table", $extension),
                CodeMethod::TwoRows => solution!("two_rows", $extension),
                CodeMethod::OneRow => solution!("one_row", $extension),
                CodeMethod::Push => solution!("push", $extension),
                CodeMethod::Probabilities => solution!("probabilities", $extension),
            }
        };
        ($method:literal, $extension:literal) => {
            include_str!(concat!("../../assets/solutions/", $method, ".", $extension))
        };
    }
    match language {
        CodeLanguage::Python => solution!("py"),
        CodeLanguage::Java => solution!("java"),
        CodeLanguage::Cpp => solution!("cpp"),
        CodeLanguage::Go => solution!("go"),
    }
}

fn with_chinese_comments(source: &str) -> String {
    let comments: BTreeMap<String, String> =
        toml::from_str(CHINESE_COMMENTS).expect("the translation is tested");
    comments
        .iter()
        .fold(source.to_owned(), |source, (english, chinese)| source.replace(english, chinese))
}
