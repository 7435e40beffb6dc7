//! The last roll, as dice.

use ratatui::layout::Rect;

use crate::{
    distribution::sample::{Experiment, Landed},
    explorer::{
        canvas::{Canvas, Spans, span},
        cut::Cut,
        session::Session,
        theme::{MUTED, PLAIN, STRONG},
    },
    language::{t, text},
};

/// The three rows of pips on each face of a six-sided die.
const PIPS: [[&str; 3]; 6] = [
    ["     ", "  ●  ", "     "],
    ["●    ", "     ", "    ●"],
    ["●    ", "  ●  ", "    ●"],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];

/// Takes its rows off the top of `area`.
pub fn draw(experiment: &Experiment, session: &Session, canvas: &mut Canvas, area: &mut Rect) {
    let (pool, wording) = (session.shown.pool(), canvas.wording);
    let widest = pool.groups().flat_map(|group| [group.die.lowest(), group.die.highest()]).map(|face| face.to_string().len());
    let inside = widest.fold(5, usize::max);
    let large = area.height >= 15 && pool.dice() * (inside as u64 + 5) + 8 <= area.width.into();
    let area = area.take_top(if large { 5 } else { usize::from(area.height > 6) * 2 });
    let Some((sum, dice)) = experiment.last() else {
        return canvas.centred(area.middle(area.width.into(), 1), &[span(t!(wording, "roll-invitation"), PLAIN)]);
    };
    let constant = if pool.constant() == 0 { String::new() } else { format!("{:+} ", pool.constant()) };
    let result = span(format!("{constant}= {sum}"), STRONG);
    if large {
        let pips = pool.groups().all(|group| group.die.lowest() >= 1 && group.die.highest() <= 6);
        let mut area = area.middle(pool.dice() as usize * (inside + 5) + 8, 5);
        dice.for_each(|die| draw_die(die, pips, canvas, area.take_left(inside + 5)));
        canvas.line(area.part(0, 2, usize::MAX, 1), &[result]);
    } else {
        let room = usize::from(area.width).saturating_sub(text::width(&result.content) + 3);
        let mut line = tiles(dice, room, canvas);
        line.push(result);
        canvas.centred(area, &line);
    }
}

fn draw_die(die: Landed, pips: bool, canvas: &mut Canvas, mut area: Rect) {
    let (sign, area) = (area.take_left(1), area);
    let style = if die.kept { STRONG } else { MUTED };
    canvas.put(sign, 0, 2, if die.negative { "−" } else { "" }, STRONG);
    let inside = canvas.frame(area, "", if die.kept { PLAIN } else { MUTED });
    match PIPS.get((die.face - 1) as usize).filter(|_| pips) {
        Some(rows) => rows.iter().enumerate().for_each(|(row, pips)| canvas.put(inside, 0, row, pips, style)),
        None => canvas.centred(inside.part(0, 1, usize::MAX, 1), &[span(die.face.to_string(), style)]),
    }
    if !die.kept {
        canvas.centred(area.part(0, 4, usize::MAX, 1), &[span(t!(canvas.wording, "dropped"), MUTED)]);
    }
}

/// As many dice as fit in `room`, with dropped ones in brackets.
fn tiles(dice: impl Iterator<Item = Landed>, mut room: usize, canvas: &Canvas) -> Spans {
    let mut line = Vec::new();
    for die in dice {
        let sign = if die.negative { "−" } else { "" };
        let tile = match die.kept {
            true => span(format!(" {sign}{} ", die.face), canvas.theme.bar.reversed()),
            false => span(format!("({sign}{})", die.face), MUTED),
        };
        let Some(left) = room.checked_sub(text::width(&tile.content) + 1) else {
            line.push(span("… ", PLAIN));
            break;
        };
        room = left;
        line.extend([tile, span(" ", PLAIN)]);
    }
    line
}
