//! The lines under every view: the chance at the cursor, and the answer to the question.

use ratatui::{layout::Rect, style::Style};

use crate::{
    dice::SumRange,
    distribution::decimal,
    explorer::{
        canvas::{Canvas, Spans, span},
        cut::Cut,
        session::Session,
        theme::{MUTED, PLAIN, STRONG},
    },
    language::{t, text},
    report::number,
};

/// Takes their rows off the bottom of `area`. With `slack` it takes one more, which is blank
/// until the counts are so long that the statistics move up into it.
pub fn draw(session: &Session, canvas: &mut Canvas, area: &mut Rect, slack: bool) {
    let (wording, theme) = (canvas.wording, canvas.theme);
    if let Some(question) = session.question {
        let otherwise =
            session.shown.probability(question.sums()).complement().percent(number::PLACES);
        let aside = fact(t!(wording, "otherwise"), otherwise);
        answer(session, canvas, area.take_bottom(1), question, ("━ ", theme.asked), &[aside]);
    }
    let moments = &session.shown.summary().moments;
    let facts = [
        fact(t!(wording, "mean"), number::brief(moments.mean.as_relaxed())),
        fact("σ".into(), number::brief(&moments.sd())),
        fact(t!(wording, "peak"), number::modes(&session.shown, wording)),
    ];

    let (line, above) = (area.take_bottom(1), area.take_bottom(slack.into()));
    let all = facts.join(&span("  ", PLAIN));
    // The four counts and the rest of `▲ P(sum = 10) = 27/216 = 1/8 = 12.50%`.
    let needed = 4 * decimal::digits(session.shown.total()) + 32 + canvas.width(&all);
    let moved_up = slack && needed > line.width.into() && !session.is_hidden();
    if moved_up {
        canvas.right(above, &all);
    }
    let (cursor, aside) =
        (SumRange::Exactly(session.sum()), if moved_up { &[][..] } else { &facts });
    answer(session, canvas, line, cursor, ("▲ ", theme.cursor), aside);
}

/// A label and its value.
pub fn fact(label: String, value: String) -> Spans {
    vec![span(label + " ", MUTED), span(value, PLAIN)]
}

fn answer(
    session: &Session,
    canvas: &mut Canvas,
    area: Rect,
    question: SumRange,
    (mark, style): (&str, Style),
    aside: &[Spans],
) {
    let wording = canvas.wording;
    let asked = format!("P({}) = ", question.formula(&t!(wording, "sum")));
    let mut line = vec![span(mark, style), span(asked, PLAIN)];
    if session.is_hidden() {
        line.push(span("?", STRONG));
        return canvas.both_ends(area, &line, &[span(t!(wording, "hidden-status"), MUTED)]);
    }
    let chance = session.shown.probability(question.sums());
    let room = usize::from(area.width).saturating_sub(canvas.width(&line));
    // The counts matter more than the aside, which gives way from its end.
    let with = |facts: usize| {
        let aside = aside[..facts].join(&span("  ", PLAIN));
        let beside = room.saturating_sub(canvas.width(&aside) + 2 * facts.min(1));
        (number::equation(&chance, beside, wording), aside)
    };
    let mut tries = (1..=aside.len()).rev().map(with);
    let (equation, aside) =
        tries.find(|(equation, _)| equation.contains('/')).unwrap_or_else(|| with(0));
    // Half a number would be a wrong number.
    if text::width(&equation) > room {
        line.truncate(1);
    }
    line.push(span(equation, STRONG));
    canvas.both_ends(area, &line, &aside);
}
