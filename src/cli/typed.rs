//! A first look at the arguments, before clap reads them. It stops at `--`.

use std::ffi::OsString;

use clap::Command;

use super::judge;
use crate::{
    dice::Pool,
    language::{Language, Wording},
};

/// The arguments, spelled so that clap takes neither `-d4` nor a flag's `-3..3` for a flag.
pub fn with_minuses(cli: &Command, args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let (mut args, mut command, mut spelled) = (args.peekable(), cli, Vec::new());
    while let Some(mut arg) = args.next_if(|arg| arg != "--") {
        let word = arg.to_str().unwrap_or_default().to_owned();
        if takes_value(command, &word) || takes_value(cli, &word) {
            if let Some(value) = args.next_if(|next| !is_long_flag(next) && next != "--") {
                arg.push("=");
                arg.push(value);
            }
        } else if let Some(subcommand) = command.find_subcommand(&word) {
            command = subcommand;
        } else if command.get_name() == "judge" {
            if !word.starts_with('-') && !judge::is_source_file(&arg) {
                // This is a program for `judge` to run, and whatever follows is that program's own.
                spelled.extend(["--".into(), arg]);
                break;
            }
        } else if let Some(term) = word.strip_prefix('-')
            && command.get_positionals().next().is_some()
            && word.parse::<Pool>().is_ok()
        {
            arg = format!("−{term}").into();
        }
        spelled.push(arg);
    }
    spelled.extend(args);
    spelled
}

fn takes_value(command: &Command, word: &str) -> bool {
    command.get_arguments().filter(|arg| arg.get_action().takes_values()).any(|arg| {
        arg.get_long().is_some_and(|long| word.strip_prefix("--") == Some(long))
            || arg.get_short().is_some_and(|short| word.chars().eq(['-', short]))
    })
}

/// A value that was forgotten must not swallow the next flag.
fn is_long_flag(arg: &OsString) -> bool {
    matches!(arg.as_encoded_bytes(), [b'-', b'-', b'a'..=b'z', ..])
}

/// The wording that [spelled](with_minuses) arguments ask for, even if clap refuses them.
pub fn wording(args: &[OsString]) -> Wording {
    let mut flags = args.iter().take_while(|arg| *arg != "--").filter_map(|arg| arg.to_str());
    let language = flags.clone().find_map(|flag| Language::from_tag(flag.strip_prefix("--lang=")?));
    super::environment::wording(language, flags.any(|flag| flag == "--ascii"))
}
