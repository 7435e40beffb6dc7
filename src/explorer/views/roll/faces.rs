//! The last roll, as dice.

use ratatui::layout::Rect;

use crate::{
    distribution::sample::Experiment,
    explorer::{
        canvas::{Canvas, span},
        layout::TakeFromEdge,
        session::Session,
        theme::{PLAIN, STRONG},
        widgets::die::{self, DieSize},
    },
    language::{t, text},
};

/// The columns that are kept for `= 12`.
const RESULT: usize = 8;

/// Takes its rows off the top of `area`.
pub fn draw(experiment: &Experiment, session: &Session, canvas: &mut Canvas, area: &mut Rect) {
    let (pool, wording) = (session.shown.pool(), canvas.wording);
    let large = DieSize::of(pool, die::HEIGHT);
    let width = (pool.dice() as usize).saturating_mul(large.width).saturating_add(RESULT);
    let is_large = area.height >= 15 && width <= area.width.into();
    let area = area.take_top(if is_large { die::HEIGHT } else { usize::from(area.height > 6) * 2 });
    let Some((sum, dice)) = experiment.last() else {
        return canvas.centred(
            crate::explorer::layout::middle(area, area.width.into(), 1),
            &[span(t!(wording, "roll-invitation"), PLAIN)],
        );
    };
    let constant =
        if pool.constant() == 0 { String::new() } else { format!("{:+} ", pool.constant()) };
    let result = span(format!("{constant}= {sum}"), STRONG);
    if is_large {
        let mut area = area.part((usize::from(area.width) - width) / 2, 0, usize::MAX, die::HEIGHT);
        dice.for_each(|die| large.draw(die, canvas, &mut area));
        return canvas.line(area.part(1, 2, usize::MAX, 1), &[result]);
    }

    let mut room = usize::from(area.width).saturating_sub(text::width(&result.content) + 3);
    let mut line = Vec::new();
    for tile in dice.map(die::tile) {
        let Some(left) = room.checked_sub(text::width(&tile.content) + 1) else {
            line.push(span("… ", PLAIN));
            break;
        };
        room = left;
        line.extend([tile, span(" ", PLAIN)]);
    }
    line.push(result);
    canvas.centred(area, &line);
}
