//! One unordered roll: its dice, and why it has the orderings that it has.

use std::{collections::BTreeSet, iter::repeat_n};

use super::amount;
use crate::{
    count::rolls::{Alike, Combination},
    dice::Pool,
    distribution::roller::Landed,
    explorer::{
        canvas::{Spans, span},
        session::Revealed,
        theme::{MUTED, PLAIN},
        widgets::die,
    },
    language::{Wording, t},
    number,
};

/// Up to so many dice are drawn one by one. More are tallied by face.
pub const ONE_BY_ONE: u64 = 8;
/// Up to so many dice have their orderings written out.
const SPELLED_OUT: u64 = 4;
/// The tiles of more groups than this fit no screen.
const MOST_GROUPS: usize = 60;

/// The dice to draw for each group of a roll, and how many each stands for.
pub fn drawn<'a>(
    roll: &'a Combination,
    pool: &'a Pool,
) -> impl Iterator<Item = impl Iterator<Item = (Landed, u64)>> {
    let one_by_one = pool.dice() <= ONE_BY_ONE;
    roll.0.iter().zip(pool.groups()).map(move |(faces, group)| {
        let kinds = faces.iter().flat_map(|&Alike { face, times, kept, .. }| {
            [(true, kept), (false, times - kept)]
                .map(|(kept, count)| (Landed { kept, ..Landed::of(group, face) }, count))
        });
        kinds.flat_map(move |(die, count)| match one_by_one {
            true => repeat_n((die, 1), count as usize),
            false => repeat_n((die, count), usize::from(count > 0)),
        })
    })
}

pub fn tiles(roll: &Combination, pool: &Pool, wording: Wording) -> Spans {
    let dice = pool.dice();
    let after = |count: u64| match dice <= ONE_BY_ONE {
        true => " ".to_owned(),
        false => format!("×{count:<0$} ", dice.ilog10() as usize),
    };
    let groups = drawn(roll, pool).take(MOST_GROUPS).map(|group| {
        group
            .flat_map(|(die, count)| [die::tile(die, wording), span(after(count), PLAIN)])
            .collect::<Spans>()
    });
    groups.collect::<Vec<_>>().join(&span("│ ", MUTED))
}

/// `6×2 1×1`.
pub fn tally(roll: &Combination) -> String {
    let alike = roll.0.iter().flatten().map(|alike| format!("{}×{}", alike.face, alike.times));
    alike.collect::<Vec<_>>().join(" ")
}

/// Why each roll has so many ways: its weight, its orderings themselves, or their formula. All are
/// told in the same way, so the orderings are spelled out only if those of every roll fit.
pub fn reasons(
    rolls: &[Combination],
    session: &Revealed,
    fits: impl Fn(&str) -> bool,
) -> Vec<String> {
    let (pool, wording) = (session.pool(), session.wording());
    let is_weighted = pool.is_weighted() || !pool.has_outcomes();
    if !is_weighted && pool.dice() <= SPELLED_OUT {
        let name = |face| pool.first().base().kind().face(face, wording);
        let spelled: Vec<String> = rolls.iter().map(|roll| spelled_out(roll, name)).collect();
        if spelled.iter().all(|reason| fits(reason)) {
            return spelled;
        }
    }
    let reason = |roll: &Combination| match is_weighted {
        true => weighing(roll, session),
        false => formula(roll, pool.dice()),
    };
    rolls
        .iter()
        .map(reason)
        .map(|reason| if fits(&reason) { reason } else { String::new() })
        .collect()
}

fn weighing(roll: &Combination, session: &Revealed) -> String {
    let (orderings, weight) =
        (number::count(&roll.orderings(), 11), amount(&roll.weight(), 11, session));
    match session.pool().has_outcomes() {
        true => {
            t!(session.wording(), "orderings-times-weight", orderings = orderings, weight = weight)
        }
        false => format!("≈ {orderings} × {weight}"),
    }
}

/// `633 363 336`, or nothing for a roll of several kinds of dice.
fn spelled_out(roll: &Combination, name: impl Fn(i64) -> String) -> String {
    let [group] = &roll.0[..] else { return String::new() };
    let faces: Vec<i64> =
        group.iter().flat_map(|alike| vec![alike.face; alike.times as usize]).collect();
    let comma = if faces.iter().all(|face| (0..10).contains(face)) { "" } else { "," };
    let spelled =
        |order: &Vec<i64>| order.iter().copied().map(&name).collect::<Vec<_>>().join(comma);
    orderings(&faces).iter().rev().map(spelled).collect::<Vec<_>>().join(" ")
}

/// `= 3! / 2!`, or nothing for a roll of several kinds of dice.
fn formula(roll: &Combination, dice: u64) -> String {
    let [group] = &roll.0[..] else { return String::new() };
    let repeated = group.iter().filter(|alike| alike.times > 1);
    let repeated: Vec<String> = repeated.map(|alike| format!("{}!", alike.times)).collect();
    match repeated.len() {
        0 => format!("= {dice}!"),
        1 => format!("= {dice}! / {}", repeated[0]),
        _ => format!("= {dice}! / ({})", repeated.join("×")),
    }
}

fn orderings(faces: &[i64]) -> BTreeSet<Vec<i64>> {
    faces.iter().fold(BTreeSet::from([Vec::new()]), |shorter, &face| {
        let inserted = |order: &Vec<i64>, at| [&order[..at], &[face], &order[at..]].concat();
        shorter
            .iter()
            .flat_map(|order| (0..=order.len()).map(move |at| inserted(order, at)))
            .collect()
    })
}
