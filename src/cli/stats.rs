//! The `stats` command.

use std::mem;

use dashu_ratio::RBig;

use super::{
    failure::{Failure, require},
    input::{DiceArgs, good_to},
    output::Output,
    progress,
};
use crate::{
    dice::{Pool, Span},
    distribution::{decimal::digits, moments::Moments, stream::Stream},
    language::{Message, Wording, msg, text::narrow},
    report::answer::StatsReport,
};

/// Print the range, mean, spread, shape, median and modes
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope stats 4d6dl1 --quantile 90%")]
pub struct Args {
    #[command(flatten)]
    dice: DiceArgs,
    /// Also give the smallest sum with P(at most) >= P, such as 0.025 or 2.5%. Can be repeated
    #[arg(long, value_name = "P", value_parser = chance)]
    quantile: Vec<RBig>,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args, wording: Wording) -> Result<(), Failure> {
    let pool = args.dice.pool()?;
    let wording = wording.about(&pool);
    args.output.answer(wording, |style| {
        progress::counting(wording, || {
            let dice = counts(&pool, style.significant(), &args.quantile)?;
            let [low, high] = dice.ends();
            let has_no_sum =
                |it: &RBig| it.is_zero() && low.is_none() || it.is_one() && high.is_none();
            require(!args.quantile.iter().any(has_no_sum), msg!("no-last-sum"))?;
            Ok(StatsReport::new(dice, &args.quantile))
        })
    })
}

/// The counts, with any endless explosion followed as far as the statistics need.
fn counts(pool: &Pool, significant: usize, quantiles: &[RBig]) -> Result<Stream, Failure> {
    let for_moments = if Moments::are_exact_for(pool) { 0 } else { significant };
    let for_quantiles = quantiles.iter().map(|chance| digits(chance.denominator()));
    let mut dice = Stream::new(&good_to(for_quantiles.fold(for_moments, usize::max), pool)?)?;
    // The sums of `min(d6!,1000)` have an end, but further out than dice are usually followed.
    let stops_short = |dice: &Stream| {
        let ([low, high], doubt) = (dice.ends(), dice.pool().doubt());
        doubt.map(Span::ends).is_some_and(|[lowest, highest]| lowest < low || highest > high)
    };
    while stops_short(&dice) {
        let deeper = dice.pool().deeper().ok_or(msg!("too-far-out"))?;
        let before = mem::replace(&mut dice, Stream::new(&deeper)?);
        if before.ends() == dice.ends() {
            break;
        }
    }
    Ok(dice)
}

/// `0.025`, `2.5%` or `1/40`, exactly.
fn chance(typed: &str) -> Result<RBig, Message> {
    let typed: String = typed.chars().map(narrow).collect();
    let (top, bottom) = match typed.trim().strip_suffix('%') {
        Some(percent) => (percent, "100"),
        None => typed.split_once('/').unwrap_or((&typed, "1")),
    };
    match (decimal(top), decimal(bottom)) {
        (Some(top), Some(bottom)) if !bottom.is_zero() && top <= bottom => Ok(top / bottom),
        _ => Err(msg!("bad-quantile")),
    }
}

/// Only digits and a point: an exponent could ask for a number of any size.
fn decimal(typed: &str) -> Option<RBig> {
    let is_plain = typed.trim().bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    is_plain.then(|| RBig::from_str_decimal(typed.trim()).ok())?
}
