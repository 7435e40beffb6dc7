//! The `code` command.

use clap::ValueEnum;

use super::{failure::Failure, input::one_of, output::print};
use crate::trace::Method;

/// Print a solution to the n-dice problem
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope code python --method one-row")]
pub struct Args {
    /// The programming language
    #[arg(value_enum, value_name = "LANGUAGE", ignore_case = true)]
    language: ProgrammingLanguage,
    /// How the solution counts
    #[arg(long, value_parser = one_of::<Method>(), value_name = "M", default_value_t, ignore_case = true)]
    method: Method,
}

#[derive(Clone, Copy, ValueEnum)]
enum ProgrammingLanguage {
    #[value(aliases = ["py", "python3"])]
    Python,
    Java,
    #[value(alias = "c++")]
    Cpp,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    macro_rules! solution {
        ($extension:literal) => {
            match args.method {
                Method::FullTable => solution!("full_table", $extension),
                Method::TwoRows => solution!("two_rows", $extension),
                Method::OneRow => solution!("one_row", $extension),
                Method::Probabilities => solution!("probabilities", $extension),
            }
        };
        ($method:literal, $extension:literal) => {
            include_str!(concat!("../../assets/solutions/", $method, ".", $extension))
        };
    }
    let source = match args.language {
        ProgrammingLanguage::Python => solution!("py"),
        ProgrammingLanguage::Java => solution!("java"),
        ProgrammingLanguage::Cpp => solution!("cpp"),
    };
    print(|out| out.write_all(source.as_bytes()))
}
