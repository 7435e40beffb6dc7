//! The `judge` command.

mod process;
mod source;
mod submission;
mod supervisor;

use std::{ffi::OsString, io};

pub use self::submission::{is_source_file, move_file_last};
use self::{
    process::{Ending, TIME_LIMIT},
    submission::Submission,
    supervisor::Supervisor,
};
use super::{
    check::status,
    failure::{Failure, excerpt},
    input,
    output::{Output, answer},
    progress::Progress,
};
use crate::{
    diagnosis::Diagnosis,
    dice::Pool,
    distribution::Distribution,
    language::{Message, Wording, msg, t},
    report::diagnosis::{Breakdown, Judgement, RunOutcome},
};

const SIDES: i64 = 6;
const MAX_DICE: u64 = 1000;
/// The lines of an unreadable output that are shown.
const LINES_SHOWN: usize = 5;

/// Run your solution for 1 die, 2 dice and so on, and check each answer
#[derive(clap::Args)]
#[command(override_usage = "dicescope judge [OPTIONS] <FILE>\n       \
    dicescope judge [OPTIONS] -- <COMMAND>...")]
#[command(after_help = "Examples:\n  dicescope judge solution.py\n  \
    dicescope judge Solution.java --to 30\n  dicescope judge -- ruby dice.rb")]
pub struct Args {
    /// The most dice to try. 30 finds the overflows
    #[arg(long, value_name = "N", default_value_t = 11, value_parser = most_dice)]
    to: u64,
    /// A .py, .java, .cpp, .go or .js file, which needs no main. Or any command, which gets n on
    /// standard input, and in place of n in curly brackets (quote them in PowerShell)
    #[arg(required = true, trailing_var_arg = true, value_name = "FILE | COMMAND")]
    command: Vec<OsString>,
    #[command(flatten)]
    output: Output,
}

fn most_dice(typed: &str) -> Result<u64, Message> {
    let dice = input::number(typed).filter(|dice| (1..=MAX_DICE).contains(dice));
    dice.ok_or_else(|| msg!("judge-bad-to", limit = MAX_DICE))
}

pub fn run(args: &Args, wording: Wording) -> Result<(), Failure> {
    let mut right = false;
    let printed = answer(args.output, wording, || {
        judge(args, wording).inspect(|judgement| right = judgement.is_right())
    });
    status(printed, right)
}

fn judge(args: &Args, wording: Wording) -> Result<Judgement, Failure> {
    let program = excerpt(args.command[0].display());
    let supervisor = Supervisor::new().map_err(|cause| cannot_run(&program, &cause, wording))?;
    let submission = Submission::new(&args.command, &supervisor);
    let submission = submission.map_err(|why| Failure::input(wording.say(&why)))?;
    let judge = Judge { program, submission, supervisor: &supervisor, wording };
    if let Submission::File(solution) = &judge.submission
        && let Err(breakdown) = solution.build().map_err(|cause| judge.cannot_run(&cause))?
    {
        let truth = Distribution::of(&Pool::plain(1, SIDES))?;
        let outcome = RunOutcome::Broke(breakdown);
        return Ok(Judgement { n: 1, truth, function: solution.function, outcome });
    }
    judge.first_failure(args.to)
}

struct Judge<'a> {
    /// The file or the program, as it is named in messages.
    program: String,
    submission: Submission<'a>,
    supervisor: &'a Supervisor,
    wording: Wording,
}

impl Judge<'_> {
    /// The run for the smallest n that fails, or for `last` if none does.
    fn first_failure(&self, last: u64) -> Result<Judgement, Failure> {
        let progress = Progress::new(t!(self.wording, "judging"), last, true);
        let (mut previous, mut next): (Option<Judgement>, _) = (None, None);
        let mut n = 1;
        loop {
            let mut judgement = next.take().unwrap_or_else(|| self.trial(n))?;
            if let RunOutcome::Answered(diagnosis) = &mut judgement.outcome {
                if let Some(Judgement { outcome: RunOutcome::Answered(right), truth, .. }) =
                    &previous
                {
                    diagnosis.compare_with_previous(right, truth);
                }
                if diagnosis.is_in_doubt(&judgement.truth)
                    && let Ok(Judgement { outcome: RunOutcome::Answered(later), .. }) =
                        next.insert(self.trial(n + 1))
                {
                    diagnosis.compare_with_next(later, &judgement.truth);
                }
            }
            if n == last || !judgement.is_right() {
                return Ok(judgement);
            }
            progress.show(n);
            previous = Some(judgement);
            n += 1;
        }
    }

    fn trial(&self, n: u64) -> Result<Judgement, Failure> {
        let truth = Distribution::of(&Pool::plain(n, SIDES))?;
        let function = match &self.submission {
            Submission::File(solution) => solution.function,
            Submission::Command(_) => None,
        };
        let ending =
            self.submission.run(n, self.supervisor).map_err(|cause| self.cannot_run(&cause))?;
        let outcome = match (ending, function) {
            (Ending::Finished(returned), Some(function)) => {
                match Diagnosis::of_returned(&returned, function.asks_for, &truth) {
                    Some(diagnosis) => RunOutcome::Answered(Box::new(diagnosis)),
                    None => RunOutcome::Broke(Breakdown::WrongReturn { function, returned }),
                }
            }
            (Ending::Finished(text), None) => {
                let diagnosis = Diagnosis::of(&text, &truth);
                RunOutcome::Answered(Box::new(
                    diagnosis.map_err(|why| self.unreadable(n, &text, &why))?,
                ))
            }
            (Ending::Failed { status, error }, _) => {
                RunOutcome::Broke(Breakdown::Crash { status: status.to_string(), error })
            }
            (Ending::Timeout, _) => RunOutcome::Broke(Breakdown::Timeout(TIME_LIMIT)),
            (Ending::EndlessOutput, _) => RunOutcome::Broke(Breakdown::EndlessOutput),
        };
        Ok(Judgement { n, truth, function, outcome })
    }

    fn unreadable(&self, n: u64, text: &str, why: &Message) -> Failure {
        let wording = self.wording;
        let mut lines = vec![t!(wording, "judge-unreadable", n = n, cause = wording.say(why))];
        lines.extend(text.lines().take(LINES_SHOWN).map(excerpt));
        if matches!(self.submission, Submission::File(_)) {
            lines.push(t!(wording, "judge-no-function", path = self.program));
        }
        Failure::Input(lines)
    }

    fn cannot_run(&self, cause: &io::Error) -> Failure {
        cannot_run(&self.program, cause, self.wording)
    }
}

fn cannot_run(program: &str, cause: &io::Error, wording: Wording) -> Failure {
    Failure::input(t!(wording, "judge-cannot-run", program = program, cause = cause))
}
