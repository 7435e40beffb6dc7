//! `--help` in Chinese. The English is the doc comments that clap reads.

use std::collections::BTreeMap;

use clap::{Arg, Command};

use crate::language::{Language, Wording, t, text};

const CHINESE: &str = include_str!("../../assets/languages/zh/help.toml");

/// clap breaks lines only at spaces. This much fits beside the flags, in 80 columns.
const COLUMNS: usize = 50;

/// For each command, its `about` and the help of each argument.
struct Translation(BTreeMap<String, BTreeMap<String, String>>);

impl Translation {
    fn chinese() -> Self {
        Self(toml::from_str(CHINESE).expect("the translation is tested"))
    }

    /// What several commands share is under `any`.
    fn get(&self, command: &str, key: &str) -> Option<&String> {
        [command, "any"].into_iter().find_map(|section| self.0.get(section)?.get(key))
    }

    fn command(&self, command: Command, wording: Wording) -> Command {
        let name = command.get_name().to_owned();
        let examples = self.get(&name, "examples").cloned().or_else(|| {
            let english = command.get_after_help()?.to_string();
            Some(format!("{}\n{}", t!(wording, "help-examples"), english.split_once('\n')?.1))
        });
        let about = self.get(&name, "about").cloned().unwrap_or_default();
        let usage = t!(wording, "help-usage");
        command
            .about(wrapped(&about, COLUMNS + 14))
            .long_about(None)
            .after_help(examples.unwrap_or_default())
            .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
            .subcommand_help_heading("命令")
            .mut_args(|arg| self.argument(&name, arg, wording))
            .mut_subcommands(|subcommand| self.command(subcommand, wording))
    }

    fn argument(&self, command: &str, arg: Arg, wording: Wording) -> Arg {
        let mut help = self.get(command, key(&arg)).cloned().unwrap_or_default();
        let takes_values = arg.get_action().takes_values();
        if let ([default], true) = (arg.get_default_values(), takes_values) {
            help += &format!(" {}", t!(wording, "help-default", value = default.display()));
        }
        let values = arg.get_possible_values();
        let names: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
        if !names.is_empty() {
            help += &format!(" {}", t!(wording, "usage-values", values = names.join(", ")));
        }
        let heading = match arg.get_help_heading() {
            _ if arg.is_positional() => "参数",
            Some("Display") => "显示",
            _ => "选项",
        };
        arg.help(wrapped(&help, COLUMNS))
            .long_help(None)
            .help_heading(heading)
            .hide_default_value(takes_values)
            .hide_possible_values(takes_values)
    }
}

/// An argument goes by its long flag, or else by its field's name.
fn key(arg: &Arg) -> &str {
    arg.get_long().unwrap_or(arg.get_id().as_str())
}

fn wrapped(help: &str, columns: usize) -> String {
    text::wrap(help, columns).join("\n")
}

pub fn worded(mut cli: Command, wording: Wording) -> Command {
    if wording.language == Language::English {
        return cli;
    }
    // Building adds clap's own `--help`, `--version` and `help`.
    cli.build();
    Translation::chinese().command(cli, wording)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_and_flag_has_chinese_help_and_none_is_left_over() {
        let (mut cli, chinese) = (crate::cli::args::Cli::command(), Translation::chinese());
        cli.build();
        let (mut used, mut missing) = (BTreeSet::new(), Vec::new());
        for command in cli.get_subcommands().chain([&cli]) {
            for key in command.get_arguments().map(key).chain(["about"]) {
                used.extend([(command.get_name(), key), ("any", key)]);
                if chinese.get(command.get_name(), key).is_none() {
                    missing.push((command.get_name(), key));
                }
            }
        }
        assert_eq!(missing, [], "add these to assets/languages/zh/help.toml");
        for (section, helps) in &chinese.0 {
            for key in helps.keys().filter(|key| *key != "examples") {
                assert!(used.contains(&(section, key)), "{section}.{key} is left over");
            }
        }
    }
}
