//! Names the pin and the curve, and says how the dice on screen fare against the pinned ones.

use crate::{
    explorer::{
        canvas::{Canvas, Spans, span},
        jobs::tasks::CompareDice,
        session::Revealed,
        theme::{MUTED, PLAIN},
        widgets::{answers::fact, plot::swatch},
    },
    figure::Role,
    language::t,
    number,
    report::{refusal, short_name},
};

pub fn comparison(session: &Revealed) -> Option<CompareDice> {
    Some(CompareDice([session.shown.clone(), session.pin?.clone()]))
}

pub fn parts(session: &Revealed, canvas: &Canvas) -> Vec<Spans> {
    let (wording, mut parts) = (session.wording(), Vec::new());
    if let Some(compare) = comparison(session) {
        // The verdict takes some 56 columns, and the names share the rest.
        let room = usize::from(session.screen().width).saturating_sub(60).max(12) / 2;
        let [shown, pin] = compare.0.each_ref().map(|dice| short_name(dice.pool(), room, wording));
        parts.push(vec![
            swatch(Role::Subject, canvas),
            span(shown + "  ", PLAIN),
            swatch(Role::Behind, canvas),
            span(t!(wording, "pinned", dice = pin), PLAIN),
        ]);
        parts.push(match session.result(&compare) {
            None => vec![span(t!(wording, "comparing"), MUTED)],
            Some(Err(halt)) => {
                vec![span(
                    t!(wording, "cannot-compare", cause = refusal::cause(*halt, wording)),
                    PLAIN,
                )]
            }
            Some(Ok(odds)) => {
                let facts = ["odds-wins", "odds-ties", "odds-loses"].into_iter().zip(odds);
                let facts = facts.map(|(id, chance)| fact(t!(wording, id), chance.to_string()));
                facts.collect::<Vec<_>>().join(&span("  ", PLAIN))
            }
        });
    }
    if let Some(bell) = session.shown.summary().bell.as_ref().filter(|_| session.lenses().bell) {
        parts.push(vec![span("⠒⠒ ", PLAIN.bold()), span(t!(wording, "normal-name"), PLAIN)]);
        parts.push(fact(t!(wording, "largest-gap"), number::gap(bell)));
    }
    parts
}
