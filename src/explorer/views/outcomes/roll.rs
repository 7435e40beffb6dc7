//! One unordered roll: its dice, and why it has the orderings that it has.

use std::iter::repeat_n;

use itertools::Itertools;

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
    let tile = |(die, count)| [die::tile(die, wording), span(after(count), PLAIN)];
    let groups = drawn(roll, pool).take(MOST_GROUPS).map(|it| it.flat_map(tile).collect_vec());
    groups.collect_vec().join(&span("│ ", MUTED))
}

/// `6×2 1×1`.
pub fn tally(roll: &Combination) -> String {
    roll.0.iter().flatten().map(|alike| format!("{}×{}", alike.face, alike.times)).join(" ")
}

/// Why each roll has so many ways: its weight, its orderings themselves, or their formula. All are
/// told in the same way, so the orderings are spelled out only if those of every roll fit. Fair
/// dice of several kinds get no reason.
pub fn reasons(
    rolls: &[Combination],
    session: &Revealed,
    fits: impl Fn(&str) -> bool,
) -> Vec<String> {
    let pool = session.pool();
    let all = |reason: &dyn Fn(&[Alike]) -> String| {
        let of_one_kind =
            |roll: &Combination| roll.0.iter().exactly_one().ok().map(|it| reason(it));
        rolls.iter().map(|roll| of_one_kind(roll).unwrap_or_default()).collect_vec()
    };
    let reasons = if pool.is_weighted() || !pool.has_outcomes() {
        rolls.iter().map(|roll| weighing(roll, session)).collect()
    } else {
        let spelled = (pool.dice() <= SPELLED_OUT).then(|| all(&|it| spelled_out(it, session)));
        let spelled = spelled.filter(|reasons| reasons.iter().all(|reason| fits(reason)));
        spelled.unwrap_or_else(|| all(&|faces| formula(faces, pool.dice())))
    };
    reasons.into_iter().map(|reason| if fits(&reason) { reason } else { String::new() }).collect()
}

fn weighing(roll: &Combination, session: &Revealed) -> String {
    let orderings = number::count(&roll.orderings(), 11);
    let weight = amount(&roll.weight(), 11, session);
    if !session.pool().has_outcomes() {
        return format!("≈ {orderings} × {weight}");
    }
    t!(session.wording(), "orderings-times-weight", orderings = orderings, weight = weight)
}

/// `633 363 336`.
fn spelled_out(roll: &[Alike], session: &Revealed) -> String {
    let faces = roll.iter().flat_map(|it| repeat_n(it.face, it.times as usize)).collect_vec();
    let comma = if faces.iter().all(|face| (0..10).contains(face)) { "" } else { "," };
    let name = |face: &i64| session.pool().first().base().kind().face(*face, session.wording());
    let orderings = faces.iter().permutations(faces.len()).sorted().rev().dedup();
    orderings.map(|order| order.into_iter().map(name).join(comma)).join(" ")
}

/// `= 3! / 2!`.
fn formula(roll: &[Alike], dice: u64) -> String {
    let repeated = roll.iter().filter(|it| it.times > 1).map(|it| format!("{}!", it.times));
    match &repeated.collect_vec()[..] {
        [] => format!("= {dice}!"),
        [one] => format!("= {dice}! / {one}"),
        several => format!("= {dice}! / ({})", several.join("×")),
    }
}
