//! The last roll, as dice.

use ratatui::layout::Rect;

use crate::{
    dice::Pool,
    distribution::roller::{Fate, Roller, Throw},
    explorer::{
        canvas::{Canvas, span},
        layout::{TakeFromEdge, middle},
        theme::{ACCENT, MUTED, PLAIN, STRONG},
        widgets::die::{self, DieSize},
    },
    language::{t, text},
};

/// The columns that are kept for `= 12`.
const RESULT: usize = 8;

/// The size of the dice, and the columns that the roll takes, if it can be drawn in `rows` of `area`.
fn large(pool: &Pool, rows: usize, area: Rect) -> Option<(DieSize, usize)> {
    let size = DieSize::of(pool, rows);
    let width = (pool.dice() as usize).saturating_mul(size.width).saturating_add(RESULT);
    // What befalls a die is written beside it, which takes a line of text.
    let is_plain = pool.groups().all(|group| group.stages().is_empty() && group.is_summed());
    (is_plain && size.height > 1 && width <= area.width.into()).then_some((size, width))
}

/// Takes its rows off the top of `area`.
pub fn draw(roller: &Roller, pool: &Pool, canvas: &mut Canvas, area: &mut Rect) {
    let large = large(pool, if area.height >= 22 { die::HEIGHT } else { 3 }, *area);
    let rows = large.filter(|_| area.height >= 14).map(|(size, _)| size.height);
    draw_in(roller, pool, canvas, area.take_top(rows.unwrap_or((area.height > 6).into())));
}

pub fn draw_in(roller: &Roller, pool: &Pool, canvas: &mut Canvas, area: Rect) {
    let Some((sum, throws)) = roller.last() else {
        if canvas.is_typing {
            return;
        }
        let invitation = span(t!(canvas.wording, "roll-invitation"), PLAIN);
        return canvas.centred(middle(area, area.width.into(), 1), &[invitation]);
    };
    let result = match pool.is_flat().then(|| pool.constant()) {
        None => span(format!("› {sum}"), STRONG),
        Some(0) => span(format!("= {sum}"), STRONG),
        Some(constant) => span(format!("{constant:+} = {sum}"), STRONG),
    };
    if let Some((size, width)) = large(pool, area.height.into(), area) {
        let mut area = area.part((usize::from(area.width) - width) / 2, 0, usize::MAX, size.height);
        throws.for_each(|throw| size.draw(throw.die, canvas, &mut area));
        return canvas.line(area.part(1, size.height / 2, usize::MAX, 1), &[result]);
    }

    let mut room = usize::from(area.width).saturating_sub(text::width(&result.content) + 3);
    let mut line = Vec::new();
    for throw in throws {
        let parts =
            [die::tile(throw.die, canvas.wording), span(fate(throw), ACCENT), span(" ", PLAIN)];
        let Some(left) = room.checked_sub(canvas.width(&parts)) else {
            line.push(span("… ", MUTED));
            break;
        };
        room = left;
        line.extend(parts);
    }
    line.push(result);
    canvas.centred(middle(area, area.width.into(), 1), &line);
}

fn fate(throw: Throw) -> String {
    let mark = match throw.mark {
        None => String::new(),
        Some(Fate::Rerolled) => "›".into(),
        Some(Fate::Exploded) => "!".into(),
        Some(Fate::CutOff) => "!…".into(),
        Some(Fate::CountsAs(face)) => format!("›{face}"),
    };
    mark + if throw.success == Some(true) { "✓" } else { "" }
}
