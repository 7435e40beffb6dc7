//! The `completions` command.

use clap::builder::PossibleValuesParser;

use super::{failure::Failure, output::print};
use crate::lesson::BUILT_IN;

/// Print a shell's completion script
#[derive(clap::Args)]
pub struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

pub fn run(args: &Args, cli: &clap::Command) -> Result<(), Failure> {
    // With the optional dice before it, zsh would look for the subcommand one word too late.
    let flags = cli.get_arguments().filter(|arg| !arg.is_positional());
    let mut cli = clap::Command::new("dicescope")
        .version(env!("CARGO_PKG_VERSION"))
        .args(flags)
        .subcommands(cli.get_subcommands())
        .mut_subcommand("lesson", |lesson| {
            let names = BUILT_IN.iter().map(|lesson| lesson.name);
            lesson.mut_arg("lesson", |arg| arg.value_parser(PossibleValuesParser::new(names)))
        });
    // clap_complete panics if its writer fails, so it gets one that can't.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli, "dicescope", &mut script);
    // After an argument that is declared with `*::`, as the dice are, zsh offers no more flags.
    let script = String::from_utf8_lossy(&script).replace("\n'*::", "\n'*:");
    print(|out| out.write_all(script.as_bytes()))
}
