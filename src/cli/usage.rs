//! Words clap's refusals in the user's language.

use std::{error::Error, fmt};

use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::failure::{Failure, excerpt};
use crate::language::{Message, Wording, t};

/// A value parser fails with a message, which travels through clap to be worded here.
impl Error for Message {}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Wording::default().say(self))
    }
}

pub fn failure(error: &clap::Error, wording: Wording) -> Failure {
    let mut lines = vec![cause(error, wording)];
    match (error.kind(), error.get(ContextKind::InvalidArg), fact(error, ContextKind::ValidValue)) {
        (ErrorKind::MissingRequiredArgument, Some(ContextValue::Strings(missing)), _) => {
            lines.extend(missing.iter().map(|arg| format!("  {arg}")));
        }
        (.., Some(values)) => {
            lines.push(format!("  {}", t!(wording, "usage-values", values = values)));
        }
        _ => {}
    }
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedValue, ContextKind::SuggestedSubcommand];
    if let Some(similar) = similar.into_iter().find_map(|kind| fact(error, kind)) {
        lines.push(format!("\n  {}", t!(wording, "usage-similar", similar = similar)));
    }
    if let Some(usage) = error.get(ContextKind::Usage).map(ToString::to_string) {
        let forms = usage.trim_start_matches("Usage: ");
        lines.push(format!("\n{} {forms}", t!(wording, "help-usage")));
    }
    lines.push(format!("\n{}", t!(wording, "usage-more")));
    Failure::input(lines.join("\n"))
}

fn cause(error: &clap::Error, wording: Wording) -> String {
    let [arg, value, other, command] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::PriorArg,
        ContextKind::InvalidSubcommand,
    ]
    .map(|kind| fact(error, kind).unwrap_or_default());
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => t!(wording, "usage-no-value", arg = arg),
        ErrorKind::InvalidValue | ErrorKind::TooManyValues => {
            t!(wording, "usage-invalid", value = value, arg = arg)
        }
        ErrorKind::ValueValidation => {
            let said = |why: &(dyn Error + 'static)| why.downcast_ref().map(|it| wording.say(it));
            let why = error.source().map_or(String::new(), |it| said(it).unwrap_or(it.to_string()));
            t!(wording, "usage-invalid-for", value = value, arg = arg, why = why)
        }
        ErrorKind::UnknownArgument => t!(wording, "usage-unexpected", arg = arg),
        ErrorKind::InvalidSubcommand => t!(wording, "usage-unexpected", arg = command),
        ErrorKind::ArgumentConflict if arg == other => t!(wording, "usage-twice", arg = arg),
        ErrorKind::ArgumentConflict => t!(wording, "usage-conflict", arg = arg, other = other),
        ErrorKind::MissingRequiredArgument => t!(wording, "usage-missing"),
        ErrorKind::InvalidUtf8 => t!(wording, "usage-not-utf-8"),
        _ => t!(wording, "usage-other"),
    }
}

/// One thing that clap knows of the error. It quotes arguments as they came, at any length.
fn fact(error: &clap::Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(excerpt).filter(|fact| !fact.is_empty())
}
