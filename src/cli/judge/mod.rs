//! The `judge` command.

mod command;
mod process;
mod source;
mod supervisor;

use std::{env, ffi::OsString, io, path::Path, sync::Arc};

pub use self::command::is_source_file;
use self::{
    process::Ending,
    source::{Language, Solution},
};
use super::{
    failure::{Failure, excerpt, note},
    input::within,
    output::{Output, print},
    progress,
};
use crate::{
    diagnosis::{Case, Diagnosis, ProblemFunction, ReturnedWays},
    distribution::Distribution,
    language::{Message, Wording, t},
    report::{
        diagnosis::{Breakdown, Judgement, RunOutcome},
        style::Report,
    },
};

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
    /// The most dice to try: 11 unless given, or 30 for numRollsToTarget. 30 finds the overflows
    #[arg(long, value_name = "N", value_parser = within(1..=MAX_DICE, "judge-bad-to"))]
    to: Option<u64>,
    /// A .py, .java, .cpp, .go or .js file, which needs no main. Or any command, which gets n on
    /// standard input, and in place of n in curly brackets (quote them in PowerShell)
    #[arg(required = true, value_name = "FILE | COMMAND")]
    command: Vec<OsString>,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args, wording: Wording) -> Result<(), Failure> {
    let style = args.output.style(wording)?;
    let judgement = supervisor::supervised(|| judge(args, wording));
    let judgement = judgement.map_err(|cause| Failure::Other(cause.to_string()))??;
    print(|out| judgement.write(style, out))?;
    if judgement.is_right() { Ok(()) } else { Err(Failure::Wrong) }
}

fn judge(args: &Args, wording: Wording) -> Result<Judgement, Failure> {
    let path = Path::new(&args.command[0]);
    // clap drops the `--`, after which even a source file is a command.
    let is_file = args.command.len() == 1 && !env::args_os().any(|arg| arg == "--");
    let language = Language::of(path).filter(|_| is_file && is_source_file(path.as_ref()));
    let solution = language.map(|language| Solution::prepare(path, language)).transpose()?;
    let judge =
        Judge { program: excerpt(path.display()), solution, command: &args.command, wording };
    let batches = Case::batches(judge.function(), args.to);
    let Some(solution) = &judge.solution else { return judge.first_failure(&batches) };
    if let Some(line) = solution.first_odd_space {
        note(&t!(wording, "judge-odd-spaces", path = judge.program, line = line), wording);
    }
    if let Err(breakdown) = solution.build().map_err(|cause| judge.cannot_run(&cause))? {
        return judge.read(batches[0][0], Err(breakdown));
    }
    let judgement = judge.first_failure(&batches)?;
    let defined = &solution.project.defined;
    if !judgement.is_right() && judgement.function.is_none() && !defined.is_empty() {
        note(&judge.no_function(defined), wording);
    }
    Ok(judgement)
}

struct Judge<'a> {
    /// The file or the program, as it is named in messages.
    program: String,
    /// A file that is built, if that is what is judged, and not the command as it is.
    solution: Option<Solution<'a>>,
    command: &'a [OsString],
    wording: Wording,
}

impl Judge<'_> {
    /// The function that is called. None if the answer is printed.
    fn function(&self) -> Option<ProblemFunction> {
        self.solution.as_ref()?.project.function
    }

    /// The first case that fails, or else the last of those with the most dice.
    fn first_failure(&self, batches: &[Vec<Case>]) -> Result<Judgement, Failure> {
        let progress = progress::bar(t!(self.wording, "judging"), batches.len() as u64);
        let mut largest: Option<Judgement> = None;
        let mut passed = 0;
        for batch in progress.wrap_iter(batches.iter()) {
            for (at, ending) in self.run(batch)?.into_iter().enumerate() {
                let mut judgement = self.read(batch[at], ending)?;
                if !judgement.is_right() && at > 0 {
                    let alone = self.trial(batch[at])?;
                    if alone.is_right() {
                        return Ok(Judgement { spoilt_after: Some(batch[at - 1]), ..judgement });
                    }
                    judgement = alone;
                }
                self.compare_with_neighbours(&mut judgement, largest.as_ref());
                judgement.passed = passed;
                if !judgement.is_right() {
                    return Ok(judgement);
                }
                passed += 1;
                largest = largest.filter(|it| it.case.dice > batch[at].dice).or(Some(judgement));
            }
        }
        Ok(largest.expect("there is a case for one die"))
    }

    /// A mistake is named only if it also fits the answers for one die fewer and one die more.
    fn compare_with_neighbours(&self, judgement: &mut Judgement, previous: Option<&Judgement>) {
        let RunOutcome::Answered(diagnosis) = &mut judgement.outcome else { return };
        if let Some(Judgement { outcome: RunOutcome::Answered(right), .. }) = previous {
            diagnosis.compare_with_previous(right);
        }
        // What a function returns is known to be counts or chances, so a right answer stays right.
        let is_settled = judgement.function.is_some() && diagnosis.is_right();
        if !is_settled
            && diagnosis.is_in_doubt()
            && let Ok(Judgement { outcome: RunOutcome::Answered(later), .. }) =
                self.trial(Case::of_dice(judgement.case.dice + 1))
        {
            diagnosis.compare_with_next(&later);
        }
    }

    /// Runs one case, in a process of its own.
    fn trial(&self, case: Case) -> Result<Judgement, Failure> {
        self.read(case, self.run(&[case])?.swap_remove(0))
    }

    /// How each case of a `batch` ended, as far as the process got. There is at least one ending.
    /// Only a function can be given several cases.
    fn run(&self, batch: &[Case]) -> Result<Vec<Ending>, Failure> {
        let endings = match &self.solution {
            Some(solution) => solution.run(batch),
            None => command::run(self.command, &batch[0].arguments()).map(|ending| vec![ending]),
        };
        endings.map_err(|cause| self.cannot_run(&cause))
    }

    fn read(&self, case: Case, ending: Ending) -> Result<Judgement, Failure> {
        let (truth, function) = (Arc::new(Distribution::of(&case.pool())?), self.function());
        let answered = |diagnosis| RunOutcome::Answered(Box::new(diagnosis));
        let outcome = match (ending, function) {
            (Err(breakdown), _) => RunOutcome::Broke(breakdown),
            (Ok(printed), None) => Diagnosis::of(&printed, &truth)
                .map(answered)
                .map_err(|why| self.unreadable(case.dice, &printed, &why))?,
            (Ok(returned), Some(function)) => {
                let outcome = match case.target {
                    Some(sum) => ReturnedWays::of(&returned, sum, &truth).map(RunOutcome::Counted),
                    None => {
                        Diagnosis::of_returned(&returned, function.asks_for, &truth).map(answered)
                    }
                };
                outcome.unwrap_or(RunOutcome::Broke(Breakdown::ReturnValue(function, returned)))
            }
        };
        Ok(Judgement { case, function, outcome, passed: 0, spoilt_after: None })
    }

    fn unreadable(&self, n: u64, text: &str, why: &Message) -> Failure {
        let wording = self.wording;
        let mut lines = vec![t!(wording, "judge-unreadable", n = n, cause = wording.say(why))];
        lines.extend(text.lines().take(LINES_SHOWN).map(excerpt));
        if let Some(solution) = &self.solution {
            // A file that prints nothing was never meant as a program.
            if text.trim().is_empty() {
                lines.clear();
            }
            lines.push(self.no_function(&solution.project.defined));
        }
        Failure::Input(lines)
    }

    /// Says which functions can be judged, and which the file has `defined`.
    fn no_function(&self, defined: &[String]) -> String {
        let id = if defined.is_empty() { "judge-no-function" } else { "judge-other-functions" };
        let known = ProblemFunction::ALL.map(ProblemFunction::signature).join(", ");
        let defined = excerpt(defined.join(", "));
        t!(self.wording, id, path = self.program, known = known, defined = defined)
    }

    fn cannot_run(&self, cause: &io::Error) -> Failure {
        let (wording, program) = (self.wording, &self.program);
        // The file is there, so what is missing is the interpreter that its first line names.
        let is_missing = cause.kind() == io::ErrorKind::NotFound;
        let path = Path::new(&self.command[0]);
        let is_unknown = !is_missing && path.is_file() && Language::of(path).is_none();
        let cause = match path.extension().filter(|_| is_unknown) {
            Some(ending) => t!(wording, "judge-unknown-ending", ending = excerpt(ending.display())),
            None => cause.to_string(),
        };
        Failure::input(t!(wording, "judge-cannot-run", program = program, cause = cause))
    }
}
