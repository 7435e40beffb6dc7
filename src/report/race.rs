//! A race of sums: as the answer of `roll --race`, and as a chart of who wins.

use std::io::{self, Write};

use super::{
    columns, heading,
    json::{Json, Object},
    style::{Report, Style},
};
use crate::{
    distribution::{Distribution, Probability},
    figure::{Bar, Figure, Mark, Room, Shape, Tone},
    language::{Wording, t},
    number::grouped,
    tally::{Tally, race::Race},
};

/// The most columns that a track takes in text.
const TRACK: u64 = 30;

/// "7 wins after 43 rolls", or who leads.
pub fn news(race: &Race, wording: Wording) -> String {
    let (rolls, leaders) = (grouped(race.steps.rolls()), Vec::from_iter(race.leaders()));
    let name = |sum: i64| t!(wording, "named-sum", sum = sum);
    match (race.winner, &leaders[..]) {
        (Some(winner), _) => t!(wording, "race-won", sum = name(winner), rolls = rolls),
        (None, []) => t!(wording, "race-ready", steps = race.finish),
        (None, [leader]) => t!(wording, "race-leads", sum = name(*leader), rolls = rolls),
        (None, [a, b]) => {
            t!(wording, "race-level", first = name(*a), second = name(*b), rolls = rolls)
        }
        (None, _) => t!(wording, "race-open", rolls = rolls),
    }
}

/// How often each sum has won, beside its chance if that is known.
pub fn figure(
    dice: &Distribution,
    winners: &Tally,
    chances: &[Probability],
    room: Room,
    wording: Wording,
) -> Figure {
    let (mut figure, width) = (Figure::blank(room), room.columns as f64 / dice.sum_count() as f64);
    let bar = |at: usize, from: f64, chance: &Probability| {
        let left = (at as f64 + from) * width;
        Bar { place: left..left + 0.4 * width, foot: 0.0, top: chance.to_f64() }
    };
    let ticks = dice.sums().enumerate().step_by(dice.sum_count().div_ceil(20));
    let tick =
        |(at, sum): (usize, i64)| Mark { place: (at as f64 + 0.5) * width, label: sum.to_string() };
    (figure.x.ticks, figure.x.title) = (ticks.map(tick).collect(), t!(wording, "sum"));
    (figure.y.title, figure.y.holds) = (t!(wording, "relative-frequency"), vec![0.0]);
    let exact = chances.iter().enumerate().map(|(at, chance)| bar(at, 0.1, chance));
    figure.add(Shape::Bars(exact.collect()), Tone::Behind, t!(wording, "race-chance"));
    let won =
        winners.counts().map(|(sum, won)| bar(dice.sums_below(sum), 0.5, &winners.share(won)));
    figure.add(Shape::Bars(won.collect()), Tone::Subject, t!(wording, "race-races-won"));
    figure
}

pub struct RaceReport {
    pub dice: Distribution,
    /// The last race that was run.
    pub race: Race,
    pub winners: Tally,
    pub chances: Vec<Probability>,
    pub seed: u64,
}

impl Report for RaceReport {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (Self { dice, race, winners, seed, .. }, wording) = (self, style.wording);
        let (count, is_one) = (grouped(winners.rolls()), winners.rolls() == 1);
        let title = t!(wording, "race-with-seed", count = count, steps = race.finish, seed = seed);
        writeln!(out, "{}\n{title}\n", heading(dice.pool(), wording))?;
        let own = if is_one {
            ["race-track", "race-steps"]
        } else {
            ["race-races-won", "relative-frequency"]
        };
        let titles = ["sum", own[0], own[1], "race-chance"].map(|id| t!(wording, id));
        let row = |(sum, chance): (i64, &Probability)| {
            let (steps, won) = (race.steps.count(sum), winners.count(sum));
            let [first, second] = match is_one {
                true => [wording.plain(&track(steps, race.finish)), steps.to_string()],
                false => [won.to_string(), style.percent(&winners.share(won))],
            };
            vec![sum.to_string(), first, second, style.percent(chance)]
        };
        let rows = dice.sums().zip(&self.chances).map(row);
        columns::table(out, &[titles.into()].into_iter().chain(rows).collect::<Vec<_>>(), 0)?;
        if is_one { writeln!(out, "\n{}", news(race, wording)) } else { Ok(()) }
    }

    fn json(&self, style: Style) -> Object<'_> {
        let row = move |(sum, chance): (i64, &Probability)| {
            Object::row(sum..=sum)
                .with("observed", self.race.steps.count(sum))
                .with("won", self.winners.count(sum))
                .with("wins", chance.reduced().to_string())
                .with("wins_probability", style.probability(chance))
        };
        Object::about(self.dice.pool())
            .with("seed", self.seed.to_string())
            .with("race", self.race.finish)
            .with("races", self.winners.rolls())
            .with("rolls", self.race.steps.rolls())
            .with("winner", self.race.winner)
            .with("rows", Json::list(self.dice.sums().zip(&self.chances).map(row)))
            .with_cut_off(self.dice.pool())
    }
}

/// A horse so far along its track. Only the winner reaches the line.
fn track(steps: u64, finish: u64) -> String {
    let length = if finish > TRACK { TRACK } else { TRACK / finish * finish };
    let done = (steps * length / finish) as usize;
    format!("{}▶{}│", "━".repeat(done), " ".repeat(length as usize - done))
}
