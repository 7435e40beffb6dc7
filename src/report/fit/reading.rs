//! How a file of rolls was read, or why it was not.

use itertools::Itertools;

use crate::{
    language::{Message, Wording, msg, t},
    tally::read::{ReadError, Reading, Tallied, Why, listed},
};

/// Roles for more columns than this are too long to print, if a layout will do.
const MOST_ROLES: usize = 12;

/// These faults are not mended on their line.
const SAY_WHAT_TO_DO: [&str; 2] = ["tally-uncalculated", "tally-bad-names"];

/// How a file was read, as one paragraph.
pub fn account(tallied: &Tallied, wording: Wording) -> String {
    let sentences: Vec<String> = tallied.account.iter().map(|part| wording.say(part)).collect();
    t!(wording, "read-as", account = sentences.join(" "))
}

/// What tells one reading from another: its layout, its rolls and what it leaves out.
pub fn choice(tallied: &Tallied, wording: Wording) -> String {
    let left_out = ["read-left-out", "read-rows-left-out", "read-no-further"];
    let telling = tallied.account.iter().filter(|part| left_out.contains(&part.id));
    let sentences = tallied.account.iter().take(1).chain(telling);
    sentences.map(|part| wording.say(part)).collect::<Vec<_>>().join(" ")
}

/// The flags that state a reading.
pub fn flags(reading: &Reading) -> String {
    let across = if reading.is_across { "--layout across " } else { "" };
    let end = reading.last_line.map(|line| format!(" --last-line {line}")).unwrap_or_default();
    format!("{across}--roles {}{end}", reading.roles.iter().join(","))
}

/// What is wrong with `source`, or what is unclear about it.
pub fn cause(error: &ReadError, source: &str, wording: Wording) -> String {
    let fault =
        |message: &Message| t!(wording, "tally-fault", file = source, cause = wording.say(message));
    match error {
        ReadError::Io(cause) => t!(wording, "tally-unreadable", file = source, cause = cause),
        ReadError::Wrong(Some(line), message) => {
            t!(wording, "tally-fault-at", file = source, line = line, cause = wording.say(message))
        }
        ReadError::Wrong(None, message) | ReadError::Unclear(Why::Doubt(message), _) => {
            fault(message)
        }
        ReadError::Sheets(names) => fault(&msg!("tally-which-sheet", names = listed(names))),
        ReadError::Unclear(Why::Several, _) => t!(wording, "tally-ambiguous", file = source),
        ReadError::Unclear(Why::Fault(fault), _) => cause(fault, source, wording),
    }
}

/// Why `source` was not read, and then the ways on.
pub fn refusal(error: &ReadError, source: &str, wording: Wording) -> Vec<String> {
    let ways_on = match error {
        ReadError::Unclear(why, choices) => offers(why, choices, wording),
        ReadError::Wrong(Some(_), message) if !SAY_WHAT_TO_DO.contains(&message.id) => {
            vec![t!(wording, "tally-mend")]
        }
        _ => Vec::new(),
    };
    [vec![cause(error, source, wording)], ways_on].concat()
}

fn offers(why: &Why, choices: &[Tallied], wording: Wording) -> Vec<String> {
    let are_equal = matches!(why, Why::Several);
    let mut lines = Vec::from_iter((!are_equal).then(|| t!(wording, "tally-or-skip")));
    for tallied in choices {
        let (reading, layout) = (&tallied.reading, tallied.reading.layout());
        let alike = choices.iter().filter(|other| other.reading.layout() == layout);
        lines.push(match are_equal && alike.count() == 1 {
            true if reading.roles.len() > MOST_ROLES => format!("--layout {layout}"),
            true => t!(wording, "tally-either-flag", roles = flags(reading), layout = layout),
            false => flags(reading),
        });
        lines.push(format!("    {}", choice(tallied, wording)));
    }
    lines
}
