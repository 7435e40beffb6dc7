//! Names the pin and the curve, and says how the dice on screen fare against the pinned ones.

use std::sync::Arc;

use crate::{
    explorer::{
        canvas::{Canvas, Spans, span},
        jobs::tasks::CompareDice,
        session::Revealed,
        theme::{MUTED, PLAIN},
        widgets::{answers::fact, plot::swatch},
    },
    figure::SeriesRole,
    language::t,
    number::{self, Readout},
    report::{refusal, short_name},
};

pub fn comparison(session: &Revealed) -> Option<CompareDice> {
    let dice = [session.shown, session.pin?];
    Some(CompareDice {
        readouts: dice.map(|dice| session.readout(dice)),
        dice: dice.map(Arc::clone),
    })
}

pub fn parts(session: &Revealed, canvas: &Canvas) -> Vec<Spans> {
    let (wording, mut parts) = (session.wording(), Vec::new());
    if let Some(compare) = comparison(session) {
        let wins = match compare.readouts[0] {
            Readout::Sum => "odds-wins",
            Readout::Average(_) => "odds-average-wins",
        };
        // The verdict and the swatches take some 56 columns more, and the names share the rest.
        let taken = 56 + wording.width(&t!(wording, wins));
        let room = usize::from(session.screen().width).saturating_sub(taken).max(12) / 2;
        let [shown, pin] =
            compare.dice.each_ref().map(|dice| short_name(dice.pool(), room, wording));
        parts.push(vec![
            swatch(SeriesRole::Subject, canvas),
            span(shown + "  ", PLAIN),
            swatch(SeriesRole::Behind, canvas),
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
                let facts = [wins, "odds-ties", "odds-loses"].into_iter().zip(odds);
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
