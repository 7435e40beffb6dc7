//! Rolls in front of the exact chances, as Roll and Tally both show them. While the answer is
//! hidden, nothing here depends on the exact counts.

use ratatui::layout::Rect;

use super::plot::{Plot, swatch};
use crate::{
    explorer::{
        canvas::{Canvas, Spans, Target, span},
        layout::TakeFromEdge,
        session::Session,
        theme::{ACCENT, MUTED, PLAIN},
    },
    figure::SeriesRole,
    language::t,
    number,
    report::{NAME_IN_A_LEGEND, fit::Picture, short_name},
    tally::Tally,
};

/// A narrower chart has no room for a vertical axis.
const LEAST_WITH_SCALE: u16 = 34;

pub fn picture<'a>(session: &'a Session, tally: &'a Tally) -> Picture<'a> {
    // A tally knows nothing of faces, so only a question about sums can be shaded.
    let is_about_sums = session
        .question()
        .is_some_and(|question| !question.looks_at_faces() && !question.is_conditional());
    Picture {
        hidden: session.revealed().is_none(),
        pin: session.revealed().and_then(|exact| exact.pin.map(|pin| &**pin)),
        cursor: Some(session.sum()),
        asked: session.answer_to_shade().filter(|_| is_about_sums),
        ..Picture::of(session.dice_to_roll(), tally, session.wording())
    }
}

/// Names the bars by `title`, and then whatever else is drawn.
pub fn legend(picture: Picture, title: String, canvas: &Canvas) -> Vec<Spans> {
    let (wording, tally) = (picture.wording, picture.tally);
    let mut parts = vec![vec![swatch(SeriesRole::Subject, canvas), span(title, PLAIN)]];
    if let Some(answer) = picture.asked.filter(|_| !tally.is_empty()) {
        let asked = tally.counts().filter(|(sum, _)| !answer.hits(*sum..=*sum).is_zero());
        let hits: u64 = asked.map(|(_, count)| count).sum();
        let share = tally.share(hits).percent(number::PLACES);
        let (hits, rolls) = (number::grouped(hits), number::grouped(tally.rolls()));
        let words = t!(wording, "rolled-asked", hits = hits, rolls = rolls, share = share);
        parts.push(vec![span(words, ACCENT)]);
    }
    if !picture.hidden {
        parts.push(vec![swatch(SeriesRole::Behind, canvas), span(t!(wording, "expected"), PLAIN)]);
        let pin = picture.pin.map(|pin| short_name(pin.pool(), NAME_IN_A_LEGEND, wording));
        parts.extend(pin.map(|name| vec![span("···· ", PLAIN), span(name, PLAIN)]));
    }
    parts
}

/// How often the dice make `sum` on average, in as many rolls.
pub fn expected(picture: Picture, sum: i64) -> String {
    match picture.hidden {
        true => "?".into(),
        false => number::expected(&picture.tally.expected(picture.dice, sum..=sum)),
    }
}

/// The columns that the widest of those takes.
pub fn expected_width(picture: Picture) -> usize {
    let sums = [picture.dice.lowest(), picture.dice.likeliest(), picture.dice.highest()];
    sums.map(|sum| expected(picture, sum).len()).into_iter().max().unwrap_or(0)
}

pub fn draw(picture: Picture, canvas: &mut Canvas, mut area: Rect) {
    let plot_in = if area.width < LEAST_WITH_SCALE { Plot::bare } else { Plot::with_scale };
    let figure = picture.figure(plot_in(area).room());
    if !figure.notes.is_empty() && area.height > 5 {
        canvas.right(area.take_top(1), &[span(figure.notes.join(" · "), MUTED)]);
    }
    plot_in(area).clickable(Target::Sum).draw(&figure, canvas);
}
