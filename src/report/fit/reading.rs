//! How a file of rolls was read, or why it was not.

use crate::{
    language::{Wording, t},
    tally::read::{ReadError, Tallied, Unclear},
};

/// Roles for more columns than this are too long to print, if a layout will do.
const MOST_ROLES: usize = 12;

/// How a file was read, as one paragraph.
pub fn account(tallied: &Tallied, wording: Wording) -> String {
    let sentences: Vec<String> = tallied.account.iter().map(|part| wording.say(part)).collect();
    t!(wording, "read-as", account = sentences.join(" "))
}

/// What tells one reading from another: its layout, its rolls and what it leaves out.
pub fn choice(tallied: &Tallied, wording: Wording) -> String {
    let left_out = ["read-left-out", "read-rows-left-out"];
    let telling = tallied.account.iter().filter(|part| left_out.contains(&part.id));
    let sentences = tallied.account.iter().take(1).chain(telling);
    sentences.map(|part| wording.say(part)).collect::<Vec<_>>().join(" ")
}

/// Why `source` was not read: the cause, then each reading if there are several.
pub fn refusal(error: &ReadError, source: &str, wording: Wording) -> Vec<String> {
    vec![match error {
        ReadError::Unclear(unclear) => return choices(unclear, source, wording),
        ReadError::Io(cause) => t!(wording, "tally-unreadable", file = source, cause = cause),
        ReadError::Wrong { line: Some(line), message } => {
            t!(wording, "tally-fault-at", file = source, line = line, cause = wording.say(message))
        }
        ReadError::Wrong { line: None, message } => {
            t!(wording, "tally-fault", file = source, cause = wording.say(message))
        }
    }]
}

fn choices(unclear: &Unclear, source: &str, wording: Wording) -> Vec<String> {
    let mut lines = match (&unclear.cause, unclear.choices.len()) {
        (Some(cause), _) => {
            [refusal(cause, source, wording), vec![t!(wording, "tally-or-skip")]].concat()
        }
        (None, 1) => vec![t!(wording, "tally-confirm", file = source)],
        (None, _) => vec![t!(wording, "tally-ambiguous", file = source)],
    };
    for tallied in &unclear.choices {
        let (reading, layout) = (&tallied.reading, tallied.reading.layout());
        let alike = unclear.choices.iter().filter(|other| other.reading.layout() == layout);
        let is_only_one = !unclear.is_doubtful && alike.count() == 1;
        lines.push(match is_only_one {
            true if reading.roles.len() > MOST_ROLES => format!("--layout {layout}"),
            true => t!(wording, "tally-either-flag", roles = reading.flags(), layout = layout),
            false => reading.flags(),
        });
        lines.push(format!("    {}", choice(tallied, wording)));
    }
    lines.extend(unclear.has_bad_letters.then(|| t!(wording, "tally-bad-letters")));
    lines
}
