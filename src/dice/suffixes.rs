//! Reads what follows the faces of a die.
//!
//! ```text
//! suffixes := change* [keep [keep]] ["cs" test]
//! change   := ("ro" test)+ ["then"] | ("rr" test)+ ["then"]
//!           | ("min" | "max") INT | ("!" | "!!") [test] ["depth" INT]
//! keep     := ("kh" | "kl" | "dh" | "dl") [INT]
//! test     := ["=" | "<=" | ">="] INT
//! ```

use super::{
    Change, DiceGroup, Die, End, FaceTest, MAX_NESTING, ParseError, Parsed, Trigger,
    change::Explosion, group::KeepRule, parse::NotationParser, scan::Scanner,
};
use crate::language::msg;

/// A term can keep or drop this many times, as `3d20dl1dh1` does.
const MAX_KEEPS: usize = 2;

pub fn group(parser: &mut NotationParser, count: u64, die: Die) -> Parsed<DiceGroup> {
    let NotationParser { scanner, allowance, .. } = parser;
    let mut group = DiceGroup::new(count, die);
    // The rolls of a `!` are dice of their own, so only some suffixes can follow it. This is where
    // the first one was typed, and how many changes there were with it.
    let mut first_single = None;
    while let (start, is_unequal, Some(change)) =
        (scanner.start(), scanner.sees("!="), change(scanner)?)
    {
        // `3d6!=10` is a question about the sum: as an explosion it would do nothing.
        if let Change::Explode(Explosion { test: Some(test), depth: None, .. }) = change
            && is_unequal
            && count > 1
            && group.stages.is_empty()
            && scanner.peek().is_none()
            && !group.die.has(test.face())
        {
            return Err(scanner.since(start, msg!("not-equal", face = test.face())));
        }
        if group.stages.len() == MAX_NESTING {
            return Err(scanner.since(start, msg!("too-nested", limit = MAX_NESTING)));
        }
        if matches!(change, Change::Explode(Explosion { compound: false, .. })) {
            first_single.get_or_insert((scanner.span(start), group.stages.len() + 1));
        }
        group.change(change, allowance).map_err(|message| scanner.since(start, message))?;
    }
    while let (start, Some(keep)) = (scanner.start(), keep(scanner, group.kept())?) {
        if let Some((span, _)) = first_single {
            return Err(ParseError::new(span, msg!("explode-and-keep")));
        }
        if group.keeps.len() == MAX_KEEPS {
            return Err(scanner.since(start, msg!("two-keeps")));
        }
        group.keeps.push(keep);
    }
    let start = scanner.start();
    if scanner.eat("cs") {
        if let Some((span, _)) = first_single.filter(|(_, changes)| *changes < group.stages.len()) {
            return Err(ParseError::new(span, msg!("explode-and-count")));
        }
        let test = needed_test(scanner)?;
        group.count_successes(test, allowance).map_err(|message| scanner.since(start, message))?;
        if scanner.peek() == Some('k') || scanner.sees("dl") || scanner.sees("dh") {
            return Err(scanner.next_is_wrong(msg!("suffix-misplaced")));
        }
    }
    Ok(group)
}

fn change(scanner: &mut Scanner) -> Parsed<Option<Change>> {
    Ok(Some(if scanner.sees("ro") {
        Change::RerollOnce(rerolls(scanner, "ro")?)
    } else if scanner.sees("rr") {
        Change::Reroll(rerolls(scanner, "rr")?)
    } else if scanner.peek() == Some('r') {
        return Err(scanner.next_is_wrong(msg!("bare-reroll")));
    } else if scanner.eat("min") {
        Change::Floor(scanner.value(msg!("bound-missing"))?)
    } else if scanner.eat("max") {
        Change::Ceiling(scanner.value(msg!("bound-missing"))?)
    } else if scanner.eat("!") {
        let (compound, test) = (scanner.eat("!"), test(scanner)?);
        let depth = scanner.eat("depth").then(|| depth(scanner)).transpose()?;
        Change::Explode(Explosion { compound, test, depth })
    } else if scanner.sees("depth") {
        return Err(scanner.next_is_wrong(msg!("depth-form")));
    } else {
        return Ok(None);
    }))
}

/// Rerolls of one kind that follow each other are one test, unless `then` parts them.
fn rerolls(scanner: &mut Scanner, kind: &str) -> Parsed<Trigger> {
    let (start, mut tests) = (scanner.start(), Vec::new());
    while scanner.eat(kind) {
        tests.push(needed_test(scanner)?);
        if tests.len() > MAX_NESTING {
            return Err(scanner.since(start, msg!("too-nested", limit = MAX_NESTING)));
        }
    }
    if scanner.eat("then") && scanner.peek() != Some('r') {
        return Err(scanner.next_is_wrong(msg!("then-form")));
    }
    Ok(Trigger(tests))
}

fn depth(scanner: &mut Scanner) -> Parsed<u64> {
    let start = scanner.start();
    let depth = scanner.count().ok_or_else(|| scanner.next_is_wrong(msg!("depth-form")))?;
    scanner.whole(start, msg!("depth-form")).map(|()| depth)
}

fn needed_test(scanner: &mut Scanner) -> Parsed<FaceTest> {
    test(scanner)?.ok_or_else(|| scanner.next_is_wrong(msg!("test-missing")))
}

pub fn test(scanner: &mut Scanner) -> Parsed<Option<FaceTest>> {
    let form = if scanner.eat("<=") || scanner.eat("≤") {
        FaceTest::AtMost
    } else if scanner.eat(">=") || scanner.eat("≥") {
        FaceTest::AtLeast
    } else if scanner.eat("=") || matches!(scanner.peek(), Some('0'..='9')) {
        FaceTest::Exactly
    } else if matches!(scanner.peek(), Some('<' | '>')) {
        return Err(scanner.next_is_wrong(msg!("bare-comparison")));
    } else {
        return Ok(None);
    };
    Ok(Some(form(scanner.value(msg!("test-missing"))?)))
}

/// A choice among `count` dice.
fn keep(scanner: &mut Scanner, count: u64) -> Parsed<Option<KeepRule>> {
    let start = scanner.start();
    let keeps = scanner.eat("k");
    if !keeps && !scanner.eat("d") {
        return Ok(None);
    }
    let ends = [("h", End::Highest), ("l", End::Lowest)];
    let end = ends.into_iter().find(|(letter, _)| scanner.eat(letter));
    let n = scanner.count().unwrap_or(1);
    scanner.whole(start, msg!("whole-count"))?;
    let fault = match (keeps, end) {
        (true, _) if n == 0 => msg!("keep-none"),
        (true, _) if n > count => msg!("keep-too-many", kept = n, count = count),
        (true, Some((_, end))) => return Ok(Some(KeepRule::Only(end, n))),
        (true, None) => msg!("keep-which"),
        (false, None) => msg!("drop-which"),
        (false, _) if n >= count => msg!("drop-too-many", dropped = n, count = count),
        (false, Some((_, end))) => return Ok(Some(KeepRule::AllBut(end, n))),
    };
    Err(scanner.since(start, fault))
}
