//! Rolls in front of the exact chances, as Roll and Tally both show them. While the answer is
//! hidden, nothing here depends on the exact counts.

use ratatui::layout::Rect;

use super::plot::Plot;
use crate::{
    explorer::{
        canvas::{Canvas, Target, span},
        layout::TakeFromEdge,
        session::Session,
        theme::{MUTED, PLAIN},
    },
    report::fit::Observed,
    tally::Tally,
};

/// A narrower chart needs the room of the vertical axis to pair the eleven bars of two dice.
const LEAST_WITH_SCALE: u16 = 38;

pub fn picture<'a>(session: &'a Session, tally: &'a Tally) -> Observed<'a> {
    // A tally knows nothing of faces, so only a question about sums can be shaded.
    let is_about_sums = session
        .question()
        .is_some_and(|question| !question.looks_at_faces() && !question.is_conditional());
    Observed {
        hidden: session.revealed().is_none(),
        pin: session.revealed().and_then(|exact| exact.pin.map(|pin| &**pin)),
        cursor: Some(session.sum()),
        asked: session.answer_to_shade().filter(|_| is_about_sums),
        ..Observed::of(session.dice_to_roll(), tally, session.wording())
    }
}

/// The columns that the widest expected count takes.
pub fn expected_width(picture: Observed) -> usize {
    let sums = [picture.dice.lowest(), picture.dice.likeliest(), picture.dice.highest()];
    sums.map(|sum| picture.expected(sum).len()).into_iter().max().unwrap_or(0)
}

/// Takes a row off the foot of `area`, if there is one to spare, for the rolls' own mean and σ. It
/// stays blank unless the tally `is_whole`.
pub fn draw_moments(picture: Observed, is_whole: bool, canvas: &mut Canvas, area: &mut Rect) {
    // The table beside the chart comes first, up to the sums of two dice with a title and a total.
    let table_rows = picture.dice.sum_count().clamp(8, 11) + 2;
    let row = area.take_bottom((usize::from(area.height) > table_rows).into());
    if let Some([own, exact]) = picture.moments().filter(|_| is_whole) {
        canvas.parts(row, [vec![span(own, PLAIN)], vec![span(exact, MUTED)]]);
    }
}

/// The legend calls the rolls by `title`.
pub fn draw(picture: Observed, title: &str, canvas: &mut Canvas, mut area: Rect) {
    let picture = Observed { names: [Some(title), picture.names[1]], ..picture };
    let plot_in = if area.width < LEAST_WITH_SCALE { Plot::bare } else { Plot::with_scale };
    let figure = picture.figure(plot_in(area).room());
    if !figure.notes.is_empty() && area.height > 5 {
        canvas.right(area.take_top(1), &[span(figure.notes.join(" · "), MUTED)]);
    }
    plot_in(area).clickable(Target::Sum).draw(&figure, canvas);
}
