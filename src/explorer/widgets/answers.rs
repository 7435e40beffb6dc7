//! The three lines under every view: the question's answer, the cursor's, and the statistics.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use crate::{
    dice::SumRange,
    distribution::{Exactness, Probability},
    explorer::{
        canvas::{Canvas, GAP, Spans, span},
        session::{Revealed, Session},
        theme::{ACCENT, BAD, MUTED, PLAIN, STRONG},
    },
    language::{t, text},
    number::{self, Readout},
    question::Question,
    report::{
        NAME_IN_A_STATUS,
        question::{echo, formula, refusal},
        short_name,
        yardsticks::Yardsticks,
    },
};

/// The columns for each count of a fraction that has to be rounded.
const ROUNDED_COLUMNS: usize = 11;

/// A label and its value.
pub fn fact(label: String, value: String) -> Spans {
    vec![span(label + " ", MUTED), span(value, PLAIN)]
}

/// The rows of the screen that the three lines have.
pub struct AnswerLines {
    pub question: Rect,
    pub cursor: Rect,
    pub statistics: Rect,
}

pub fn draw(session: &Session, canvas: &mut Canvas, lines: AnswerLines) {
    if let Some(session) = session.revealed() {
        draw_question(&session, canvas, lines.question);
        draw_cursor(&session, canvas, lines.cursor);
        return draw_statistics(&session, canvas, lines.statistics);
    }
    let (row, event) = match session.question() {
        Some(question) => (lines.question, formula(question, canvas.wording)),
        None => (lines.cursor, session.cursor_event()),
    };
    canvas.line(row, &[span(format!("P({event})"), ACCENT), span(" = ?", STRONG)]);
    let status = if canvas.is_typing { "hidden-headline" } else { "hidden-status" };
    canvas.text(lines.statistics, t!(canvas.wording, status), MUTED);
}

fn draw_question(session: &Revealed, canvas: &mut Canvas, area: Rect) {
    let (Some(question), wording) = (session.question(), canvas.wording) else { return };
    let named = |question: &Question| format!("P({})", formula(question, wording));
    let answer = match session.answer_for(session.shown) {
        None => {
            let waiting = span(format!(" {}", t!(wording, "counting")), MUTED);
            return canvas.line(area, &[span(named(question), ACCENT), waiting]);
        }
        Some(Err(why)) => {
            let why = span(refusal(why, wording), BAD);
            return canvas.parts(area, [vec![why], vec![span(named(question), ACCENT)]]);
        }
        Some(Ok(answer)) => answer,
    };
    let name = match (question.central(), answer.range) {
        (Some(_), Some(range)) => {
            format!("{}: {}", formula(question, wording), named(&range.into()))
        }
        _ => named(question),
    };

    let mut needed = Vec::new();
    // Two intervals leave no room for the normal curve's answers.
    let is_crowded = session.pin.is_some() && question.central().is_some();
    let mut yardsticks = Yardsticks::seen_through(session.lenses, session.shown, answer).facts();
    yardsticks.retain(|_| !is_crowded);
    // Beside several others, the correction is shown only if there is room to spare.
    let is_spare = yardsticks.len() > 2;
    let spare =
        yardsticks.extract_if(.., |(name, _)| is_spare && *name == "yardstick-corrected").next();
    let has_yardsticks = !yardsticks.is_empty();
    needed.extend(yardsticks.into_iter().map(|(name, value)| fact(t!(wording, name), value)));
    // Beside them, a small chance needs a figure more.
    let written = |chance: &Probability| match has_yardsticks {
        true => chance.close_percent(),
        false => chance.percent(number::PLACES),
    };
    if let Some(pin) = session.pin {
        let value = match session.answer_for(pin) {
            None => "…".into(),
            Some(Err(_)) => t!(wording, "no-answer"),
            Some(Ok(theirs)) => match (question.central(), theirs.range) {
                (Some(_), Some(range)) => range.formula(&t!(wording, "sum")),
                _ => written(&theirs.chance),
            },
        };
        needed.push(fact(format!("{}:", short_name(pin.pool(), NAME_IN_A_STATUS, wording)), value));
    }
    let kept = needed.iter().map(|aside| GAP.len() + canvas.width(aside)).sum();
    let sums = answer.range.map(SumRange::sums);
    let workings = workings(session, sums, &answer.chance, answer.exactness);
    let room = usize::from(area.width).saturating_sub(kept);
    needed.insert(0, fitted_equation(&name, &workings, written(&answer.chance), room, canvas));
    needed.extend(spare.map(|(name, value)| fact(t!(wording, name), value)));
    let otherwise = answer.chance.complement().percent(number::PLACES);
    let words = echo(question, [session.pool()], wording);
    needed.extend(session.pin.is_none().then(|| fact(t!(wording, "otherwise"), otherwise)));
    needed.extend((!name.contains(&words)).then(|| vec![span(words, MUTED)]));
    canvas.parts(area, needed);
}

fn draw_cursor(session: &Revealed, canvas: &mut Canvas, area: Rect) {
    let (wording, event, sums) = (canvas.wording, session.cursor_event(), session.cursor_sums());
    let (chance, exactness) = (session.chance(sums.clone()), session.exactness(sums.clone()));
    let percent = chance.percent(number::PLACES);
    if let Some(question) = session.question() {
        // The question has the answer, so this is only an aside, unless it would say the same.
        if formula(question, wording) != event {
            let aside = t!(wording, "cursor-aside", event = event, chance = percent);
            canvas.text(area, aside, MUTED);
        }
        return;
    }
    let workings = workings(session, Some(sums), &chance, exactness);
    let line =
        fitted_equation(&format!("P({event})"), &workings, percent, area.width.into(), canvas);
    let is_rounded = exactness == Exactness::Outcomes
        && !number::is_whole(&chance.total, usize::from(area.width) / 3);
    let hint =
        (is_rounded && !canvas.is_typing).then(|| vec![span(t!(wording, "every-digit"), MUTED)]);
    canvas.parts(area, [line].into_iter().chain(hint));
}

/// What can stand between `P(…)` and the chance of `sums`, from the longest to the shortest.
fn workings(
    session: &Session,
    sums: Option<RangeInclusive<i64>>,
    chance: &Probability,
    exactness: Exactness,
) -> Vec<String> {
    let one_sum = sums.filter(|sums| sums.start() == sums.end()).map(|sums| *sums.start());
    match one_sum.and_then(|sum| session.pool().binomial_term(sum, session.wording())) {
        Some(term) => vec![format!(" = {term} = ")],
        None => number::workings(chance, exactness, usize::MAX, ROUNDED_COLUMNS),
    }
}

/// `P(…) = 27/216 = 1/8 = 12.50%`, with as much of its middle as fits in `room`.
fn fitted_equation(
    name: &str,
    middles: &[String],
    result: String,
    room: usize,
    canvas: &Canvas,
) -> Spans {
    let with = |name: &str, middle: &str| {
        vec![
            span(name, ACCENT),
            span(number::leading_to(middle, &result), PLAIN),
            span(&result, STRONG),
        ]
    };
    let fitting =
        middles.iter().map(|middle| with(name, middle)).find(|line| canvas.width(line) <= room);
    fitting.unwrap_or_else(|| {
        let room = room.max(24).saturating_sub(result.len() + 3);
        with(&text::cut(name, room, "…"), " = ")
    })
}

fn draw_statistics(session: &Revealed, canvas: &mut Canvas, area: Rect) {
    let (shown, wording, condition) = (session.shown, canvas.wording, session.condition());
    let (summary, readout) = (shown.summary(), session.readout(shown));
    let mut label = t!(wording, "mean");
    if readout != Readout::Sum {
        label = t!(session.cursor_wording(), "statistics-of", first = label);
    }
    if let Some(condition) = &condition {
        let condition = text::cut(condition, usize::from(area.width) / 3, "…");
        label = t!(wording, "statistics-given", condition = condition, first = label);
    }
    let (mean, sd, modes) = session.statistics();
    let quiet = |label: String, value: String| vec![span(format!("{label} {value}"), MUTED)];
    let mut facts = vec![
        quiet(label, readout.statistic(mean)),
        quiet("σ".into(), readout.statistic(sd)),
        quiet(t!(wording, "peak"), readout.modes(modes, wording)),
    ];
    match &summary.bell {
        // The bell is that of all the rolls, so its figures have no place beside a condition's.
        _ if !session.lenses.bell || condition.is_some() => {}
        None => facts.push(vec![span(t!(wording, "no-bell"), PLAIN)]),
        Some(_) => {
            let [one, two] =
                summary.within.clone().map(|sums| shown.probability(sums).percent(number::PLACES));
            facts
                .push([fact(t!(wording, "within-sigma"), one), fact("  ±2σ".into(), two)].concat());
        }
    }
    canvas.parts(area, facts);
}
