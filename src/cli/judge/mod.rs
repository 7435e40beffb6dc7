//! The `judge` command.

mod process;
mod supervisor;

use std::ffi::OsString;

use self::process::Runner;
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
    report::diagnosis::{Judgement, RunOutcome},
};

const MAX_DICE: u64 = 1000;
/// The lines of an unreadable output that are shown.
const LINES_SHOWN: usize = 5;

/// Run a program for 1 die, 2 dice and so on, and check each answer
#[derive(clap::Args)]
#[command(override_usage = "dicescope judge [OPTIONS] -- <COMMAND>...")]
#[command(after_help = "Example:\n  dicescope judge --to 30 -- python3 dice.py")]
pub struct Args {
    /// The most dice to try. 30 finds the overflows
    #[arg(long, value_name = "N", default_value_t = 11, value_parser = most_dice)]
    to: u64,
    /// The program and its arguments. It gets n on standard input, and for any n in curly brackets
    #[arg(required = true, trailing_var_arg = true, value_name = "COMMAND")]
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
    let runner = Runner::new(&args.command).map_err(|cause| cannot_run(args, &cause, wording))?;
    let progress = Progress::new(t!(wording, "judging"), args.to, true);
    let trial = |n| trial(n, &runner, args, wording);
    let (mut n, mut ahead, mut before) = (1, None, None);
    loop {
        let mut judgement = ahead.take().unwrap_or_else(|| trial(n))?;
        if let RunOutcome::Answered(diagnosis) = &mut judgement.outcome
            && let Some(Judgement { outcome: RunOutcome::Answered(right), truth, .. }) = &before
        {
            diagnosis.compare_with_previous(right, truth);
        }
        if let RunOutcome::Answered(diagnosis) = &mut judgement.outcome
            && diagnosis.is_in_doubt()
            && let Ok(Judgement { outcome: RunOutcome::Answered(next), .. }) =
                ahead.insert(trial(n + 1))
        {
            diagnosis.compare_with_next(next, &judgement.truth);
        }
        if n == args.to || !judgement.is_right() {
            return Ok(judgement);
        }
        progress.show(n);
        (n, before) = (n + 1, Some(judgement));
    }
}

fn trial(n: u64, runner: &Runner, args: &Args, wording: Wording) -> Result<Judgement, Failure> {
    let truth = Distribution::of(&Pool::plain(n, 6))?;
    let outcome = match runner.run(n).map_err(|cause| cannot_run(args, &cause, wording))? {
        Err(breakdown) => RunOutcome::Broke(breakdown),
        Ok(text) => RunOutcome::Answered(Diagnosis::of(&text, &truth).map_err(|why| {
            let cause = t!(wording, "judge-unreadable", n = n, cause = wording.say(&why));
            Failure::Input(
                [cause].into_iter().chain(text.lines().take(LINES_SHOWN).map(excerpt)).collect(),
            )
        })?),
    };
    Ok(Judgement { n, truth, outcome })
}

fn cannot_run(args: &Args, cause: &std::io::Error, wording: Wording) -> Failure {
    let program = excerpt(args.command[0].display());
    Failure::input(t!(wording, "judge-cannot-run", program = program, cause = cause))
}
