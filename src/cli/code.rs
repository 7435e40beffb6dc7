//! The `code` command.

use std::{collections::BTreeMap, path::PathBuf};

use clap::ValueEnum;

use super::{
    destination::{Overwriting, save},
    failure::Failure,
    input::one_of,
    output::{print, print_line},
};
use crate::{
    language::{Language, Wording},
    trace::Method,
};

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
    #[arg(long, value_parser = one_of::<Method>(), value_name = "M", default_value_t, ignore_case = true)]
    method: Method,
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

pub fn run(args: &Args, wording: Wording) -> Result<(), Failure> {
    let english = solution(args.language, args.method);
    let source = match wording.language {
        Language::English => english.to_owned(),
        Language::Chinese => with_chinese_comments(english),
    };
    let Some(path) = &args.output else { return print(|out| out.write_all(source.as_bytes())) };
    args.overwriting.check_new(path)?;
    print_line(&save(path, source.as_bytes(), wording)?)
}

fn solution(language: CodeLanguage, method: Method) -> &'static str {
    macro_rules! solution {
        ($extension:literal) => {
            match method {
                Method::Recursion => solution!("recursion", $extension),
                Method::Memo => solution!("memo", $extension),
                Method::FullTable => solution!("full_table", $extension),
                Method::TwoRows => solution!("two_rows", $extension),
                Method::OneRow => solution!("one_row", $extension),
                Method::Push => solution!("push", $extension),
                Method::Probabilities => solution!("probabilities", $extension),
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
