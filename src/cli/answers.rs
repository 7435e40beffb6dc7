//! The commands that work out one answer.

use dashu_int::UBig;

use super::{
    args::{self, Event, Notation, Output},
    failure::{Failure, excerpt},
    pool, print,
    progress::Progress,
};
use crate::{
    count::{Stop, first_where, reach::Reach},
    dice::{Pool, SumRange},
    distribution::{
        Distribution, LimitError, Probability,
        compare::Contest,
        sample::{Experiment, MAX_THROWS, effort},
    },
    language::{Wording, t},
    report::{
        answer::{self, Answer, Style},
        refusal,
    },
};

/// Checks how the answer is wanted, and only then works it out and prints it.
fn answer<A: Answer>(
    output: Output,
    wording: Wording,
    work: impl FnOnce() -> Result<A, Failure>,
) -> Result<(), Failure> {
    if output.format == Notation::Json && output.digits == Some(0) {
        return Err(Failure::input(t!(wording, "digits-zero")));
    }
    let (answer, style) = (work()?, Style { wording, digits: output.digits });
    print(|out| match output.format {
        Notation::Text => answer.text(style, out),
        Notation::Json => {
            serde_json::to_writer(&mut *out, &answer.json(style))?;
            writeln!(out)
        }
    })
}

pub fn prob(
    pool: Pool,
    event: &Event,
    modulus: Option<UBig>,
    output: Output,
    wording: Wording,
) -> Result<(), Failure> {
    let question = match (event.exactly, event.at_least, event.at_most) {
        (Some(sum), ..) => SumRange::Exactly(sum),
        (_, Some(low), Some(high)) if low > high => {
            return Err(Failure::input(t!(wording, "empty-range", low = low, high = high)));
        }
        (_, Some(low), Some(high)) => SumRange::spanning(low, high),
        (_, Some(low), None) => SumRange::AtLeast(low),
        (_, None, high) => SumRange::AtMost(high.unwrap_or(i64::MAX)),
    };
    answer(output, wording, || {
        let chance = Distribution::of(&pool)?.probability(question.sums());
        Ok(answer::Prob { pool, question, chance, modulus })
    })
}

pub fn stats(pool: &Pool, output: Output, wording: Wording) -> Result<(), Failure> {
    answer(output, wording, || Ok(answer::Stats(Distribution::of(pool)?)))
}

pub fn compare(pools: &[String], output: Output, wording: Wording) -> Result<(), Failure> {
    let [first, second] = pools else {
        return Err(Failure::input(t!(wording, "two-pools", count = pools.len())));
    };
    let (first, second) = (pool(&[first])?, pool(&[second])?);
    answer(output, wording, || {
        let comparison =
            Contest::new(&first, &second)?.run(&Stop::default()).map_err(LimitError::from)?;
        Ok(answer::Compare { first, second, comparison })
    })
}

pub fn reach(words: &[String], output: Output, wording: Wording) -> Result<(), Failure> {
    let refuse = |id| Failure::input(t!(wording, id));
    let (typed, die_words) = words
        .split_last()
        .filter(|(_, die)| !die.is_empty())
        .ok_or_else(|| refuse("reach-arguments"))?;
    let pool = pool(die_words)?;
    let die = pool.as_die().ok_or_else(|| refuse("reach-one-die"))?;
    if die.lowest() < 1 {
        return Err(refuse("reach-positive"));
    }
    let target: UBig = args::number(typed)
        .ok_or_else(|| Failure::input(t!(wording, "reach-target", target = excerpt(typed))))?;
    let target = u64::try_from(target).unwrap_or(u64::MAX);
    let reach = Reach::new(die, target).map_err(|halt| {
        let fits = first_where(1, target, |target| Reach::new(die, target).is_err()) - 1;
        Failure::input(t!(
            wording,
            "limit-reach",
            cause = refusal::cause(halt, wording),
            target = fits
        ))
    })?;
    answer(output, wording, || {
        let (ways, total) = reach.chance();
        Ok(answer::Reach {
            die: pool.clone(),
            target,
            ways: reach.ways(),
            chance: Probability { ways, total },
        })
    })
}

pub fn roll(
    pool: &Pool,
    times: u64,
    seed: u64,
    output: Output,
    wording: Wording,
) -> Result<(), Failure> {
    crate::distribution::plan(pool)?;
    let most = MAX_THROWS / effort(pool);
    if times > most {
        return Err(Failure::input(t!(wording, "limit-times", limit = MAX_THROWS, times = most)));
    }
    answer(output, wording, || {
        let distribution = Distribution::of(pool)?;
        let mut experiment = Experiment::new(&distribution, seed);
        let progress = Progress::new(t!(wording, "progress-rolls"), times, true);
        while experiment.rolls() < times {
            experiment.roll(&distribution, (times - experiment.rolls()).min(most / 10_000 + 1));
            progress.show(experiment.rolls());
        }
        Ok(answer::Roll { distribution, experiment, seed })
    })
}
