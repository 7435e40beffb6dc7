//! Names the pin, and says how the dice on screen fare against the pinned ones.

use std::sync::Arc;

use crate::{
    explorer::{
        canvas::{Canvas, span},
        jobs::tasks::CompareDice,
        session::Revealed,
        theme::{MUTED, PLAIN},
        widgets::answers::fact,
    },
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

/// What the legend calls the dice and the pin. Without a pin, the bars need no name.
pub fn names(session: &Revealed) -> Vec<String> {
    /// The columns that the odds and the rest of the legend take. The names share what is left.
    const TAKEN: usize = 66;
    let (Some(pin), wording) = (session.pin, session.wording()) else { return Vec::new() };
    let room = usize::from(session.screen.width).saturating_sub(TAKEN).max(12) / 2;
    let [shown, pin] = [session.shown, pin].map(|dice| short_name(dice.pool(), room, wording));
    vec![shown, t!(wording, "pinned", dice = pin)]
}

/// Adds the odds, and the gap from the normal curve, to the legend.
pub fn add_asides(session: &Revealed, canvas: &mut Canvas) {
    let wording = canvas.wording;
    if let Some(compare) = comparison(session) {
        let wins = match compare.readouts[0] {
            Readout::Sum => "odds-wins",
            Readout::Average(_) => "odds-average-wins",
        };
        match session.result(&compare) {
            None => canvas.aside(t!(wording, "comparing"), MUTED),
            Some(Err(halt)) => {
                let cause = refusal::cause(*halt, wording);
                canvas.aside(t!(wording, "cannot-compare", cause = cause), PLAIN);
            }
            Some(Ok(odds)) => {
                let facts = [wins, "odds-ties", "odds-loses"].into_iter().zip(odds);
                let facts = facts.map(|(id, chance)| fact(t!(wording, id), chance.to_string()));
                canvas.asides.push(facts.collect::<Vec<_>>().join(&span("  ", PLAIN)));
            }
        }
    }
    if let Some(bell) = session.shown.summary().bell.as_ref().filter(|_| session.lenses.bell) {
        canvas.asides.push(fact(t!(wording, "largest-gap"), number::gap(bell)));
    }
}
