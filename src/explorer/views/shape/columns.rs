//! What Shape's table has beside each sum, and under them all.

use crate::{
    distribution::{Exactness, decimal},
    explorer::{
        session::Revealed,
        widgets::table::{TableColumn, chance_width},
    },
    figure::lenses::Mode,
    language::t,
    number::{self, Readout},
};

/// The columns for each part of a fraction: at least, at most, and under the table.
const SHORTEST_PART: usize = 5;
const LONGEST_PART: usize = 12;
const PART_OF_A_MOMENT: usize = 7;

/// E(X) and Var(X), if the table has fractions and is about the sums of all the rolls.
pub fn moments(session: &Revealed) -> Vec<String> {
    let is_plain = session.condition().is_none() && session.readout(session.shown) == Readout::Sum;
    let moments = &session.shown.summary().moments;
    match session.lenses.fractions && is_plain {
        true => {
            number::expectation_and_variance(moments, PART_OF_A_MOMENT, session.wording()).into()
        }
        false => Vec::new(),
    }
}

/// In each row, the ways and the chance beside them are those of one event.
pub fn columns<'a>(session: &'a Revealed) -> Vec<TableColumn<'a>> {
    let (shown, wording, mode) = (session.shown, session.wording(), session.lenses.mode);
    let chance = move |mode: Mode, sum: i64| session.chance(session.row_sums(mode, sum));
    let (.., likeliest) = session.statistics();
    let (least, most) = number::widths(&match mode {
        Mode::Exactly => chance(mode, likeliest.lowest()).ways,
        Mode::AtLeast | Mode::AtMost => session.chance(shown.range()).ways,
    })
    .into_inner();
    let ways = TableColumn::new(t!(wording, "ways"), least, move |sum, room| {
        number::count(&chance(mode, sum).ways, room)
    });
    let chances = |id, mode: Mode| {
        // Just short of certain is one column wider than any percentage.
        let least = if mode == Mode::Exactly { 0 } else { ">99.99%".len() };
        TableColumn::new(t!(wording, id), chance_width(session).max(least), move |sum, _| {
            chance(mode, sum).percent(number::PLACES)
        })
    };
    let fraction = move |sum, room: usize| {
        let sums = session.row_sums(mode, sum);
        match session.exactness(sums.clone()) {
            Exactness::Digits => wording.plain("–"),
            _ => number::reduced(&session.chance(sums), (room - 1) / 2, wording),
        }
    };
    let width = |part: usize| 2 * part.min(decimal::digits(shown.total())) + 1;
    let fractions = TableColumn::new(t!(wording, "fraction"), width(SHORTEST_PART), fraction);
    let mut columns = match session.lenses.fractions {
        true => vec![fractions.growing_to(width(LONGEST_PART))],
        false => Vec::from_iter(shown.pool().has_outcomes().then(|| ways.growing_to(most))),
    };
    match mode {
        Mode::Exactly => columns.extend([
            chances("chance", Mode::Exactly),
            chances("at-least", Mode::AtLeast).optional(),
            chances("at-most", Mode::AtMost).optional(),
        ]),
        Mode::AtLeast => columns.push(chances("at-least", mode)),
        Mode::AtMost => columns.push(chances("at-most", mode)),
    }
    columns
}
