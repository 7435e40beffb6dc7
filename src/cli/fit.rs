//! The `fit` command, and the reading of rolls that it shares with `--tally`.

use std::{
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    destination::Overwriting,
    failure::{Failure, excerpt, note},
    input::{good_to, number, one_of, pool},
    output::Output,
    progress,
};
use crate::{
    count::Stop,
    distribution::Distribution,
    explorer::Loaded,
    language::{Wording, t, text::narrow},
    report::{
        MACHINE_DIGITS,
        fit::{Tested, reading},
        refusal,
        style::Format,
    },
    tally::{
        Tallies, Tally,
        fit::Fit,
        read::{Layout, ReadError, Role, Source, Wishes},
    },
};

/// Test whether real rolls fit the dice
#[derive(clap::Args)]
#[command(
    override_usage = "dicescope fit [OPTIONS] <DICE> <FILE>\n       \
        dicescope fit [OPTIONS] <DICE> --counts <N,N,...>",
    after_help = "Example:\n  dicescope fit d6 --counts 3246,3449,2897,2841,3635,3932"
)]
pub struct Args {
    /// The dice, then a file of rolls: CSV, TSV, text, xlsx or ods, or - for standard input
    #[arg(required = true, value_name = "DICE FILE", allow_negative_numbers = true)]
    words: Vec<OsString>,
    /// In place of a file, a count for each possible sum, from the lowest up
    #[arg(long, value_name = "N,N,...", conflicts_with_all = ["roles", "layout", "column", "last_line", "sheet"])]
    counts: Option<String>,
    #[command(flatten)]
    how: HowToRead,
    #[command(flatten)]
    output: Output,
    /// Also draw observed beside expected, in an .svg or .png file
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    chart: Option<PathBuf>,
    #[command(flatten)]
    overwriting: Overwriting,
}

#[derive(clap::Args, Clone, Default, PartialEq)]
pub struct HowToRead {
    /// What each column of the file holds, from the left, such as skip,sum,count
    #[arg(long, value_parser = one_of::<Role>(), ignore_case = true, value_delimiter = ',', value_name = "ROLE,...")]
    roles: Option<Vec<Role>>,
    /// What the file holds: a count for each sum, a list of sums, a column for each die, or a
    /// table that runs across, whose rows then take the roles
    #[arg(long, value_parser = one_of::<Layout>(), ignore_case = true)]
    layout: Option<Layout>,
    /// Read only this column or group, by its heading or its number
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// Read no further than this line
    #[arg(long, value_name = "N")]
    last_line: Option<u64>,
    /// The sheet to read, in a workbook with numbers on several
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

impl HowToRead {
    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    /// Reads the file. If it has several readings, that is an error unless the user `can_choose`.
    pub fn load(
        &self,
        path: &Path,
        dice: &Arc<Distribution>,
        can_choose: bool,
        wording: Wording,
    ) -> Result<Loaded, Failure> {
        let Self { roles, layout, column, last_line, sheet } = self.clone();
        let (wishes, sheet) = (Wishes { roles, layout, column, last_line }, sheet.as_deref());
        let (source, name) = match path == Path::new("-") {
            true => (Source::load(io::stdin().lock(), sheet), t!(wording, "tally-standard-input")),
            false => (Source::open(path, sheet), excerpt(path.display())),
        };
        let refuse = |error: &ReadError| Failure::Input(reading::refusal(error, &name, wording));
        let loaded =
            Loaded::new(source.map_err(|error| refuse(&error))?, Some(path), dice, &wishes);
        match &loaded.result {
            Err(ReadError::Unclear(..)) if can_choose => Ok(loaded),
            Err(error) => Err(refuse(error)),
            Ok(_) => Ok(loaded),
        }
    }

    /// Reads the file, and tests its rolls.
    pub fn test(
        &self,
        path: &Path,
        dice: Distribution,
        wording: Wording,
    ) -> Result<Tested, Failure> {
        let (wording, dice) = (wording.about(dice.pool()), Arc::new(dice));
        let tallied = self.load(path, &dice, false, wording)?.result.expect("errors were refused");
        tested(dice, tallied.tallies.together(), reading::account(&tallied, wording), wording)
    }
}

pub fn run(args: &Args, wording: Wording) -> Result<(), Failure> {
    args.output.answer(wording, |_| {
        let tested = test(args, wording)?;
        if let Some(path) = &args.chart {
            let sheet = |on_paper| Ok(tested.sheet(on_paper));
            note(&args.overwriting.save_chart(path, wording, sheet)?, wording);
        }
        if args.output.format == Format::Json && args.counts.is_none() {
            note(&tested.account, wording);
        }
        Ok(tested)
    })
}

fn test(args: &Args, wording: Wording) -> Result<Tested, Failure> {
    // One tally has one p, so endless dice are followed equally far for text and for JSON.
    let digits = args.output.style(wording)?.significant().max(MACHINE_DIGITS);
    let count = |words: &[OsString]| {
        let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
        let pool = good_to(digits, &pool(&words)?)?;
        Ok::<_, Failure>(progress::counting(wording, || Distribution::of(&pool))?)
    };
    match (&args.counts, &args.words[..]) {
        (None, [words @ .., file]) if !words.is_empty() => {
            args.how.test(file.as_ref(), count(words)?, wording)
        }
        (Some(counts), words @ [rest @ .., last])
            if rest.is_empty() || !(last == "-" || Path::new(last).is_file()) =>
        {
            let dice = count(words)?;
            let wording = wording.about(dice.pool());
            let tally = given(counts, &dice, wording)?.together();
            let sentence = t!(wording, "read-in-order", rolls = tally.rolls());
            tested(dice.into(), tally, t!(wording, "read-as", account = sentence), wording)
        }
        _ => Err(Failure::input(t!(wording, "fit-arguments"))),
    }
}

fn tested(
    dice: Arc<Distribution>,
    tally: Tally,
    account: String,
    wording: Wording,
) -> Result<Tested, Failure> {
    let fit = progress::counting(wording, || Fit::test(&dice, &tally, &Stop::default()));
    let fit = fit.map_err(|halt| {
        let wording = wording.about(dice.pool());
        Failure::input(t!(wording, "fit-too-costly", cause = refusal::cause(halt, wording)))
    })?;
    Ok(Tested { dice, tally, fit, account })
}

fn given(counts: &str, dice: &Distribution, wording: Wording) -> Result<Tallies, Failure> {
    let refuse = |cause: String| {
        Failure::input(t!(wording, "tally-fault", file = "--counts", cause = cause))
    };
    let typed: String = counts.chars().map(narrow).collect();
    let typed = typed.trim().trim_start_matches('[').trim_end_matches([']', ',']);
    let parts: Vec<&str> = match typed.contains([',', ';']) {
        true => typed.split([',', ';']).collect(),
        false => typed.split_whitespace().collect(),
    };
    let counts = parts.into_iter().map(|part| {
        number::<u64>(part)
            .ok_or_else(|| refuse(t!(wording, "fit-bad-count", count = excerpt(part.trim()))))
    });
    Tallies::from_counts(dice, &counts.collect::<Result<Vec<u64>, _>>()?)
        .map_err(|message| refuse(wording.say(&message)))
}
