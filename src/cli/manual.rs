//! The manual page: one page, with a section for each command.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

const ENDING: &str = r#".SH ENVIRONMENT
LC_ALL, LC_MESSAGES, LANG and LANGUAGE choose English or Chinese, by gettext's rules.
A locale that is not UTF\-8 implies \-\-ascii. NO_COLOR turns colour off.
.SH "EXIT STATUS"
0 for success, 2 for bad input, and 1 for a wrong answer in check or judge, or any other failure.
"#;

pub fn write(cli: Command, out: &mut dyn Write) -> io::Result<()> {
    let cli = cli.disable_help_subcommand(true);
    let page = Man::new(cli.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    examples(&cli, out)?;
    for command in cli.get_subcommands() {
        let name = format!("dicescope {}", command.get_name());
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        writeln!(out, ".SH \"{}\"\n{about}.\n.PP", name.to_uppercase())?;
        let (page, mut sections) =
            (Man::new(command.clone().bin_name(name).disable_help_flag(true)), Vec::new());
        page.render_synopsis_section(&mut sections)?;
        page.render_options_section(&mut sections)?;
        String::from_utf8_lossy(&sections)
            .lines()
            .filter(|line| !line.starts_with(".SH"))
            .try_for_each(|line| writeln!(out, "{line}"))?;
        examples(command, out)?;
    }
    out.write_all(ENDING.as_bytes())
}

/// Hyphens and quotes are escaped, so that an example still runs once it is copied.
fn examples(command: &Command, out: &mut dyn Write) -> io::Result<()> {
    command.get_after_help().map_or(Ok(()), |examples| {
        let examples = examples.to_string().replace('-', r"\-").replace('\'', r"\(aq");
        writeln!(out, ".PP\n.nf\n{examples}\n.fi")
    })
}
