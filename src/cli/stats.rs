//! The `stats` command.

use dashu_int::UBig;
use dashu_ratio::RBig;

use super::{
    failure::Failure,
    input::DiceArgs,
    output::{Output, answer},
    progress,
};
use crate::{
    distribution::stream::Stream,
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
    answer(args.output, wording.about(&pool), || {
        progress::counting(wording, || Ok(StatsReport::new(Stream::new(&pool)?, &args.quantile)))
    })
}

/// `0.025`, `2.5%` or `1/40`, exactly.
fn chance(typed: &str) -> Result<RBig, Message> {
    let typed: String = typed.chars().map(narrow).collect();
    let (top, bottom) = match typed.trim().strip_suffix('%') {
        Some(percent) => (percent, "100"),
        None => typed.split_once('/').unwrap_or((&typed, "1")),
    };
    let chance = match (decimal(top), decimal(bottom)) {
        (Some(top), Some(bottom)) if !bottom.is_zero() => Some(top / bottom),
        _ => None,
    };
    chance.filter(|chance| *chance <= RBig::ONE).ok_or_else(|| msg!("bad-quantile"))
}

fn decimal(typed: &str) -> Option<RBig> {
    let (whole, fraction) = typed.trim().split_once('.').unwrap_or((typed.trim(), ""));
    let digits = [whole, fraction].concat();
    let units: UBig = digits.parse().ok().filter(|_| digits.bytes().all(|b| b.is_ascii_digit()))?;
    Some(RBig::from_parts(units.into(), UBig::from(10u8).pow(fraction.len())))
}
