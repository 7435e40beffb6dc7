//! Reads the faces of a die.
//!
//! ```text
//! faces  := INT | "F" | "%" | "{" item ("," item)* "}"
//! item   := value [".." value] [":" weight]
//! weight := INT | [INT] "." INT | INT "/" INT
//! ```

use dashu_base::Gcd;
use dashu_int::UBig;
use dashu_ratio::RBig;

use super::{Die, DieKind, MAX_WEIGHT_DIGITS, Parsed, Run, die::weight_of, scan::Scanner};
use crate::language::{Message, msg};

struct ListedFaces {
    low: i64,
    high: i64,
    weight: RBig,
    spelling: String,
}

pub fn die(scanner: &mut Scanner) -> Parsed<Die> {
    match scanner.peek() {
        _ if scanner.eat("f") => Ok(Die::fair(DieKind::Die, "F", -1, 1)),
        _ if scanner.eat("%") => Ok(Die::plain(100)),
        Some('{') => in_brackets(scanner, DieKind::Die, ["{", "}"]),
        Some('[') => in_brackets(scanner, DieKind::Die, ["[", "]"]),
        Some('0'..='9') => match (scanner.start(), scanner.value(msg!("faces-missing"))?) {
            (start, 0) => Err(scanner.since(start, msg!("face-needed"))),
            (_, sides) => Ok(Die::plain(sides)),
        },
        Some('(') => Err(scanner.next_is_wrong(msg!("count-is-a-number"))),
        _ => Err(scanner.next_is_wrong(msg!("faces-missing"))),
    }
}

/// Reads a list of faces, whose opening bracket comes next.
pub fn in_brackets(scanner: &mut Scanner, kind: DieKind, [open, close]: [&str; 2]) -> Parsed<Die> {
    let start = scanner.start();
    scanner.eat(open);
    if scanner.eat(close) {
        return Err(scanner.since(start, msg!("face-needed")));
    }
    let mut items = vec![item(scanner)?];
    while scanner.eat(",") {
        items.push(item(scanner)?);
    }
    if !scanner.eat(close) {
        return Err(scanner.next_is_wrong(match scanner.peek() {
            None | Some('}' | ']' | '+') => msg!("not-closed", close = close),
            Some('%' | 'e') => msg!("weight-form"),
            Some(_) => msg!("comma-missing"),
        }));
    }
    listed(&items, kind).map_err(|message| scanner.since(start, message))
}

/// Scales the weights by the smallest number that makes them all whole.
fn listed(items: &[ListedFaces], kind: DieKind) -> Result<Die, Message> {
    let limit = UBig::from(10u8).pow(MAX_WEIGHT_DIGITS);
    let checked = |number: UBig| (number < limit).then_some(number).ok_or_else(too_heavy);
    let mut scale = UBig::ONE;
    for item in items {
        let denominator = item.weight.denominator();
        scale = checked(denominator / (&scale).gcd(denominator) * scale)?;
    }
    let mut runs = Vec::new();
    for item in items {
        let (_, numerator) = item.weight.numerator().clone().into_parts();
        let weight = checked(numerator * (&scale / item.weight.denominator()))?;
        runs.push(Run { low: item.low, high: item.high, weight });
    }
    let bracketed = |items: Vec<String>| match kind {
        DieKind::Spinner => format!("({})", items.join(",")),
        _ => format!("{{{}}}", items.join(",")),
    };
    // Weights that are all below 1 are chances, and must total 1.
    let is_by_chances = items.iter().all(|item| item.weight < RBig::ONE);
    let total = RBig::from_parts(weight_of(&runs).into(), scale);
    if total.is_zero() {
        return Err(msg!("weight-needed"));
    } else if is_by_chances && !total.is_one() {
        let whole = runs.iter().map(|run| spelled(run.low, run.high, &run.weight.to_string()));
        let weights = bracketed(whole.collect());
        return Err(msg!("chances-total", total = as_decimal(&total), weights = weights));
    }
    let spelling = bracketed(items.iter().map(|item| item.spelling.clone()).collect());
    let mut die = Die::listed(kind, &spelling, &runs);
    die.is_by_chances = is_by_chances;
    Ok(die)
}

/// `0.9`, or `5/6` for a number that no short decimal equals.
pub fn as_decimal(number: &RBig) -> String {
    let rounded = number.to_f64().value().to_string();
    let is_equal = RBig::from_str_decimal(&rounded).is_ok_and(|decimal| decimal == *number);
    if is_equal { rounded } else { number.to_string() }
}

/// An item in canonical notation, which leaves out a weight of 1.
pub fn spelled(low: i64, high: i64, weight: &str) -> String {
    let faces = if low == high { low.to_string() } else { format!("{low}..{high}") };
    if weight == "1" { faces } else { format!("{faces}:{weight}") }
}

fn too_heavy() -> Message {
    msg!("weight-too-long", limit = MAX_WEIGHT_DIGITS)
}

fn item(scanner: &mut Scanner) -> Parsed<ListedFaces> {
    let start = scanner.start();
    let low = scanner.value(msg!("face-missing"))?;
    let high = if scanner.eat("..") { scanner.value(msg!("face-missing"))? } else { low };
    if high < low {
        return Err(scanner.since(start, msg!("range-backwards", low = high, high = low)));
    }
    if scanner.peek() == Some('-') {
        return Err(scanner.next_is_wrong(msg!("range-dots")));
    }
    let (weight, written) = match scanner.eat(":") {
        true => weight(scanner)?,
        false => (RBig::ONE, "1".into()),
    };
    Ok(ListedFaces { low, high, weight, spelling: spelled(low, high, &written) })
}

/// A weight, and its tidy spelling.
pub fn weight(scanner: &mut Scanner) -> Parsed<(RBig, String)> {
    let start = scanner.start();
    if scanner.eat("-") {
        scanner.digits();
        return Err(scanner.since(start, msg!("weight-negative")));
    }
    let whole = scanner.digits();
    let decimals = scanner.touching(".").then(|| scanner.digits());
    let digits = format!("{whole}{}", decimals.unwrap_or(""));
    let numerator = number(scanner, start, &digits)?;
    if let Some(decimals) = decimals {
        let weight = RBig::from_parts(numerator.into(), UBig::from(10u8).pow(decimals.len()));
        let spelling = match decimals.trim_end_matches('0') {
            "" => weight.to_string(),
            decimals => format!("{}.{decimals}", weight.trunc()),
        };
        return Ok((weight, spelling));
    }
    let mut denominator = UBig::ONE;
    if scanner.eat("/") {
        scanner.start();
        let digits = scanner.digits();
        denominator = number(scanner, start, digits)?;
    }
    if denominator.is_zero() {
        return Err(scanner.since(start, msg!("weight-over-zero")));
    }
    let weight = RBig::from_parts(numerator.into(), denominator);
    let spelling = weight.to_string();
    Ok((weight, spelling))
}

fn number(scanner: &Scanner, start: usize, digits: &str) -> Parsed<UBig> {
    if digits.trim_start_matches('0').len() > MAX_WEIGHT_DIGITS {
        return Err(scanner.since(start, too_heavy()));
    }
    digits.parse().map_err(|_| scanner.next_is_wrong(msg!("weight-missing")))
}
