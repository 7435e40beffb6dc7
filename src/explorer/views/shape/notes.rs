//! The numbers that come with the bell and the pin.

use ratatui::layout::Rect;

use crate::{
    distribution::{
        compare::Comparison,
        lenses::Lenses,
        normal::{self, Bell},
    },
    explorer::{
        canvas::{Canvas, Spans, span},
        cut::Cut,
        jobs::tasks::Compare,
        session::Session,
        theme::{MUTED, PLAIN, STRONG},
        widgets::answers::fact,
    },
    language::t,
    report::{number, refusal, short_name},
};

/// Takes a row for each note off the bottom of `area`.
pub fn draw(lenses: Lenses, session: &Session, canvas: &mut Canvas, area: &mut Rect) {
    let mut notes = Vec::new();
    if lenses.bell {
        let mark = span("• ", canvas.theme.curve.bold());
        match &session.shown.summary().bell {
            None => notes.push(vec![mark, span(t!(canvas.wording, "no-bell"), PLAIN)]),
            Some(bell) => notes.extend(
                bell_notes(bell, session)
                    .into_iter()
                    .map(|note| [vec![mark.clone()], note].concat()),
            ),
        }
    }
    notes.extend(pin_note(session, canvas, area.width.into()));
    let mut rows = area.take_bottom(notes.len().min(usize::from(area.height) / 2));
    notes.iter().for_each(|note| canvas.line(rows.take_top(1), note));
}

fn joined<const N: usize>(parts: [Spans; N]) -> Spans {
    parts.join(&span("  ", PLAIN))
}

fn bell_notes(bell: &Bell, session: &Session) -> Vec<Spans> {
    let (shown, wording) = (&session.shown, session.wording);
    let within = |sigmas| {
        let chance = shown.probability(normal::within(&shown.summary().moments, sigmas));
        fact(t!(wording, "within-sigmas", sigmas = sigmas), chance.percent(number::PLACES))
    };
    let name = vec![span(t!(wording, "normal-name"), STRONG)];
    let mut notes = vec![joined([
        name,
        within(1),
        within(2),
        fact(t!(wording, "largest-gap"), number::gap(bell)),
    ])];
    notes.extend(session.question.map(|question| {
        joined([
            fact(t!(wording, "answer-exact"), shown.probability(question.sums()).figures(5)),
            fact(t!(wording, "answer-normal"), bell.plain(question).figures()),
            fact(t!(wording, "answer-corrected"), bell.corrected(question).figures()),
        ])
    }));
    notes
}

pub fn comparison(session: &Session) -> Option<Compare> {
    Some(Compare(session.shown.pool().clone(), session.pin.as_ref()?.pool().clone()))
}

fn pin_note(session: &Session, canvas: &Canvas, width: usize) -> Option<Spans> {
    let wording = session.wording;
    let dice = short_name(session.pin.as_ref()?.pool(), width.saturating_sub(68).max(10), wording);
    let name = vec![
        span("─ ", canvas.theme.outline.bold()),
        span(t!(wording, "pinned", dice = dice), STRONG),
    ];
    let verdict = match session.results.get(&comparison(session)?) {
        None => vec![span(t!(wording, "comparing"), MUTED)],
        Some(Err(halt)) => {
            vec![span(t!(wording, "cannot-compare", cause = refusal::cause(*halt, wording)), PLAIN)]
        }
        Some(Ok(Comparison { greater, equal, less })) => {
            let facts = [("bars-greater", greater), ("equal", equal), ("less", less)];
            joined(facts.map(|(id, chance)| fact(t!(wording, id), chance.percent(number::PLACES))))
        }
    };
    Some(joined([name, verdict]))
}
