//! The manual page: one page, with a section for each command.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;

use super::args::Cli;

pub fn write(out: &mut dyn Write) -> io::Result<()> {
    let cli = Cli::command().disable_help_subcommand(true);
    let page = Man::new(cli.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for command in cli.get_subcommands() {
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        writeln!(out, ".SH \"DICESCOPE {}\"\n{about}.", command.get_name().to_uppercase())?;
        let mut options = Vec::new();
        Man::new(command.clone().disable_help_flag(true)).render_options_section(&mut options)?;
        String::from_utf8_lossy(&options)
            .lines()
            .filter(|line| !line.starts_with(".SH"))
            .try_for_each(|line| writeln!(out, "{line}"))?;
    }
    let examples = cli.get_after_help().map(ToString::to_string).unwrap_or_default();
    writeln!(
        out,
        ".SH EXAMPLES\n.nf\n{}\n.fi",
        examples.trim_start_matches("Examples:\n").replace('-', "\\-")
    )?;
    writeln!(
        out,
        ".SH \"EXIT STATUS\"\n0 for success, 2 for bad input, and 1 for any other failure."
    )
}
