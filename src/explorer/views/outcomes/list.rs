//! The unordered rolls that make the cursor's sum, each with its orderings.

use std::collections::BTreeSet;

use dashu_int::UBig;
use ratatui::layout::Rect;

use crate::{
    count::rolls::{Alike, Roll, Rolls},
    distribution::decimal,
    explorer::{
        canvas::{Canvas, Spans, span},
        cut::Cut,
        session::Session,
        theme::{MUTED, PLAIN, STRONG, Theme},
    },
    language::{t, text},
    report::number,
};

/// Up to so many dice are drawn one by one. More are tallied by face.
const ONE_BY_ONE: u64 = 8;
/// Up to so many dice have their orderings written out.
const SPELLED_OUT: u64 = 4;

pub fn draw(skipped: usize, session: &Session, canvas: &mut Canvas, mut area: Rect) {
    let (pool, wording, theme) = (session.shown.pool(), canvas.wording, canvas.theme);
    let title = area.take_top(1);
    let caption = area.take_top(usize::from(area.height > 8));
    let titles = area.take_top(1 + usize::from(area.height > 12)).take_bottom(1);
    let room = usize::from(area.height).saturating_sub(1);
    let mut search = Rolls::new(pool, session.sum());
    let mut rolls: Vec<Roll> = search.by_ref().skip(skipped).take(room + 1).collect();
    let goes_on = rolls.len() > room || search.gave_up();
    rolls.truncate(room);

    let heading = match goes_on {
        true => t!(wording, "title-rolls-many", sum = session.sum()),
        false => t!(wording, "title-rolls", count = skipped + rolls.len(), sum = session.sum()),
    };
    canvas.line(title, &[span(heading, STRONG)]);
    let weighted = pool.groups().any(|group| !group.die.is_unweighted());
    canvas.line(caption, &[span(t!(wording, if weighted { "rolls-weighted" } else { "rolls-caption" }), MUTED)]);

    let ways: Vec<UBig> = rolls.iter().map(|roll| roll.orderings() * roll.weight()).collect();
    let pictures: Vec<Spans> = rolls.iter().map(|roll| picture(roll, pool.dice(), theme)).collect();
    let width = usize::from(area.width);
    let [roll_title, count_title] = [t!(wording, "roll-column"), t!(wording, if weighted { "ways" } else { "orderings" })];
    let counts = ways.iter().map(decimal::digits).fold(text::width(&count_title), usize::max).min(24).min(width / 3);
    let faces = pictures.iter().map(|spans| canvas.width(spans)).fold(text::width(&roll_title), usize::max).min(width.saturating_sub(counts + 2));
    canvas.line(titles, &[span(text::pad_right(&roll_title, faces + 2) + &text::pad_left(&count_title, counts), MUTED)]);

    // Tiles on neighbouring rows would run together, so they are spread out where there is room.
    let spacing = usize::from(2 * rolls.len() <= room + 1);
    for ((roll, picture), ways) in rolls.iter().zip(&pictures).zip(&ways) {
        let mut row = area.take_top(1 + spacing).take_top(1);
        canvas.line(row.take_left(faces), picture);
        let count = text::pad_left(&number::count(ways, counts, wording), counts + 2);
        let why = if weighted {
            let [orderings, weight] = [roll.orderings(), roll.weight()].map(|factor| number::elided(&factor, 12, wording));
            t!(wording, "orderings-times-weight", orderings = orderings, weight = weight)
        } else {
            reason(roll, pool.dice(), usize::from(row.width).saturating_sub(counts + 5))
        };
        canvas.line(row, &[span(count, STRONG), span(format!("   {why}"), MUTED)]);
    }

    let total = number::count(&session.shown.row().ways(session.index()), 24, wording);
    let added: Vec<String> = ways.iter().map(|ways| number::elided(ways, 24, wording)).collect();
    let written = t!(wording, "rolls-added", terms = added.join(" + "), ways = total);
    let last = match (goes_on, skipped) {
        (true, _) if search.gave_up() => t!(wording, "rolls-gave-up", ways = total),
        (true, _) => t!(wording, "rolls-go-on", first = skipped + 1, last = skipped + rolls.len(), ways = total),
        (false, 0) if rolls.len() > 1 && text::width(&written) <= width => written,
        (false, _) => t!(wording, "rolls-end", ways = total),
    };
    canvas.line(area.take_top(1), &[span(last, theme.cursor.bold())]);
}

/// The faces as tiles, with dropped dice in brackets.
fn picture(roll: &Roll, dice: u64, theme: Theme) -> Spans {
    let mut spans = Vec::new();
    for (index, group) in roll.0.iter().enumerate().take(60) {
        if index > 0 {
            spans.push(span("│ ", MUTED));
        }
        for &Alike { face, times, kept, .. } in group {
            let kinds = [(kept, span(format!(" {face} "), theme.bar.reversed())), (times - kept, span(format!("({face})"), MUTED))];
            for (count, tile) in kinds.into_iter().filter(|(count, _)| *count > 0) {
                match dice <= ONE_BY_ONE {
                    true => (0..count).for_each(|_| spans.extend([tile.clone(), span(" ", PLAIN)])),
                    false => spans.extend([tile, span(format!("×{count:<width$} ", width = dice.ilog10() as usize), PLAIN)]),
                }
            }
        }
    }
    spans
}

/// `6×2 1×1`.
pub fn tally(roll: &Roll) -> String {
    let alike = roll.0.iter().flatten().map(|alike| format!("{}×{}", alike.face, alike.times));
    alike.collect::<Vec<_>>().join(" ")
}

/// Why a roll has so many orderings: the orderings themselves, or their formula, if one fits.
fn reason(roll: &Roll, dice: u64, room: usize) -> String {
    let [group] = &roll.0[..] else { return String::new() };
    let listed = (dice <= SPELLED_OUT).then(|| {
        let faces: Vec<i64> = group.iter().flat_map(|alike| vec![alike.face; alike.times as usize]).collect();
        let comma = if faces.iter().all(|face| (0..10).contains(face)) { "" } else { "," };
        let spelled = |order: &Vec<i64>| order.iter().map(i64::to_string).collect::<Vec<_>>().join(comma);
        orderings(&faces).iter().rev().map(spelled).collect::<Vec<_>>().join(" ")
    });
    let repeated: Vec<String> = group.iter().filter(|alike| alike.times > 1).map(|alike| format!("{}!", alike.times)).collect();
    let formula = match repeated.len() {
        0 => format!("= {dice}!"),
        1 => format!("= {dice}! / {}", repeated[0]),
        _ => format!("= {dice}! / ({})", repeated.join(" ")),
    };
    listed.into_iter().chain([formula]).find(|reason| reason.len() <= room).unwrap_or_default()
}

fn orderings(faces: &[i64]) -> BTreeSet<Vec<i64>> {
    faces.iter().fold(BTreeSet::from([Vec::new()]), |shorter, &face| {
        let inserted = |order: &Vec<i64>, at| [&order[..at], &[face], &order[at..]].concat();
        shorter.iter().flat_map(|order| (0..=order.len()).map(move |at| inserted(order, at))).collect()
    })
}
