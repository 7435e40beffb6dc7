//! Coins, trials and spinners: dice under the names that a textbook gives them.
//!
//! ```text
//! named := [INT] "coin" | [INT] "spinner(" item ("," item)* ")" | "B(" INT "," weight ")"
//! ```

use dashu_int::UBig;
use dashu_ratio::RBig;

use super::{
    DiceGroup, Die, Parsed, Pool, Run, Term, faces, parse::NotationParser, scan::Scanner, suffixes,
};
use crate::language::{Wording, msg, t};

/// Of two words that start alike, the longer is first.
const COINS: [&str; 5] = ["coins", "coin", "枚硬币", "个硬币", "硬币"];
const SPINNERS: [&str; 4] = ["spinners", "spinner", "个转盘", "转盘"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DieKind {
    Die,
    /// Heads counts 1, and tails 0.
    Coin,
    /// A success counts 1, and a failure 0.
    Trial,
    Spinner,
}

impl DieKind {
    /// What is written on a face.
    pub fn face(self, face: i64, wording: Wording) -> String {
        match (self, face) {
            (Self::Coin, 0) => t!(wording, "face-tails"),
            (Self::Coin, _) => t!(wording, "face-heads"),
            _ => face.to_string(),
        }
    }
}

/// Reads so many coins or spinners, or `B(n,p)`, if that is what comes next.
pub(super) fn group(parser: &mut NotationParser, count: Option<u64>) -> Parsed<Option<DiceGroup>> {
    let scanner = &mut parser.scanner;
    let (count, die) = if scanner.eat_any(&COINS).is_some() {
        (count.unwrap_or(1), Die::fair(DieKind::Coin, "", 0, 1))
    } else if scanner.eat_any(&SPINNERS).is_some() {
        if !scanner.sees("(") {
            return Err(scanner.next_is_wrong(msg!("spinner-form")));
        }
        let spinner = faces::in_brackets(scanner, DieKind::Spinner, ["(", ")"])?;
        return suffixes::group(parser, count.unwrap_or(1), spinner).map(Some);
    } else if count.is_none() && (scanner.eat("b(") || scanner.eat("b (")) {
        trials(scanner)?
    } else {
        return Ok(None);
    };
    if ["!", "r", "k", "m", "cs", "dl", "dh"].iter().any(|suffix| scanner.sees(suffix)) {
        return Err(scanner.next_is_wrong(msg!("coins-unchanged")));
    }
    Ok(Some(DiceGroup::new(count, die)))
}

/// What follows the `B(` of `B(10,0.3)`: the number of trials, and the die for one.
fn trials(scanner: &mut Scanner) -> Parsed<(u64, Die)> {
    let misspelled = |scanner: &Scanner| scanner.next_is_wrong(msg!("binomial-form"));
    let count = scanner.count().filter(|count| (1..u64::MAX).contains(count) && scanner.eat(","));
    let count = count.ok_or_else(|| misspelled(scanner))?;
    let start = scanner.start();
    let is_negative = scanner.eat("-");
    let (mut chance, mut spelling) = faces::weight(scanner).map_err(|_| misspelled(scanner))?;
    if scanner.eat("%") {
        chance /= RBig::from(100);
        spelling = faces::as_decimal(&chance);
    }
    if is_negative || chance > RBig::ONE {
        return Err(scanner.since(start, msg!("binomial-chance")));
    }
    let (success, total) = chance.into_parts();
    let success = UBig::try_from(success).unwrap_or_default();
    let runs = [Run::single(0, total - &success), Run::single(1, success)];
    if !scanner.eat(")") {
        return Err(misspelled(scanner));
    }
    let mut die = Die::listed(DieKind::Trial, &spelling, &runs);
    die.is_by_chances = true;
    Ok((count, die))
}

impl Die {
    /// The chance of so much weight, written as the die's own chances are: `0.7` or `5/6`.
    pub fn chance_of(&self, weight: &UBig) -> String {
        let chance = RBig::from_parts(weight.clone().into(), self.total());
        if self.spelling().contains('/') { chance.to_string() } else { faces::as_decimal(&chance) }
    }
}

impl Pool {
    /// `C(10,3) × 0.3³ × 0.7⁷`, if the pool is some trials that can have so many successes.
    pub(crate) fn binomial_term(&self, successes: i64, wording: Wording) -> Option<String> {
        let [Term::Dice(DiceGroup { die, count, negative: false, .. })] = &self.terms[..] else {
            return None;
        };
        let [(_, failure), (_, success)] = die.faces().take(3).collect::<Vec<_>>()[..] else {
            return None;
        };
        let successes = u64::try_from(successes).ok().filter(|_| die.kind() == DieKind::Trial)?;
        let failures = count.checked_sub(successes)?;
        let [success, failure] = [(success, successes), (failure, failures)]
            .map(|(weight, times)| power(&die.chance_of(weight), times, wording));
        Some(format!("C({count},{successes}) × {success} × {failure}"))
    }
}

/// `0.3³` or `(1/6)³`, or `0.3^3` in ASCII.
fn power(base: &str, exponent: u64, wording: Wording) -> String {
    let base = if base.contains('/') { format!("({base})") } else { base.to_owned() };
    if wording.ascii {
        return format!("{base}^{exponent}");
    }
    let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
    base + &exponent.to_string().bytes().filter_map(raised).collect::<String>()
}
