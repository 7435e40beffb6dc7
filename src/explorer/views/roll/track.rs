//! Draws the race: a lane for each sum, with its horse, its chance and the races that it has won.

use ratatui::{layout::Rect, style::Style};

use super::{faces, race::RaceDay};
use crate::{
    distribution::Probability,
    explorer::{
        canvas::{Canvas, span},
        layout::{TakeFromEdge, centred_window},
        session::Session,
        theme::{ACCENT, BAR, LIT_TILE, MUTED, PALE_ACCENT, PALE_BAR, PLAIN, STRONG, TILE},
    },
    language::{t, text},
    number::{self, grouped},
    report::race::news,
};

/// For lanes of one, two and three rows, a horse with its legs stretched and with them gathered.
const HORSES: [[&[&str]; 2]; 3] = [
    [&[" ♞ "], &[" ♞ "]],
    [&["▗▄▄▄▄▟▀▙", "▘▞▀▀▀▚  "], &["▗▄▄▄▄▟▀▙", "▘▝▛▀▀▛  "]],
    [
        &["        ▄█▄▖", "▗▞▜██████▘▝▀", " ▗▞▘    ▝▚▖ "],
        &["        ▄█▄▖", "▀▀▜██████▘▝▀", "   ▚▖  ▗▞   "],
    ],
];
/// The columns for a chance, and for the bar of the races won.
const CHANCE: usize = 10;
const BAR_OF_WINS: usize = 8;

/// The columns of the picture, each with a row for its title.
struct Course {
    numbers: Rect,
    track: Rect,
    chances: Rect,
    wins: Rect,
    /// The rows of each lane.
    height: usize,
}

pub fn draw(
    day: &RaceDay,
    chances: &[Probability],
    session: &Session,
    canvas: &mut Canvas,
    mut area: Rect,
) {
    let (dice, wording) = (session.dice_to_roll(), canvas.wording);
    if let Some(refusal) = &day.refusal {
        return canvas.explain(area, &t!(wording, "race-refused"), &wording.say(refusal));
    }
    let rows = usize::from(area.height).saturating_sub(2);
    let height = (rows / dice.sum_count()).clamp(1, HORSES.len());
    let spare = rows.saturating_sub(height * dice.sum_count());
    let banner = area.take_top(1 + [4, 2].into_iter().find(|rows| *rows <= spare).unwrap_or(0));
    draw_banner(day, session, canvas, banner);

    let room = usize::from(area.height).saturating_sub(1);
    let room = if dice.sum_count() > room { room.saturating_sub(1) } else { room };
    let lanes = centred_window(dice.sum_count(), room, dice.sums_below(session.sum()));
    let digits = [dice.lowest(), dice.highest()].map(|sum| sum.to_string().len());
    let won = grouped(day.winners.rolls()).len();
    let wins = if area.width >= 60 { won.max(3) + BAR_OF_WINS + 3 } else { 0 };
    let course = Course {
        numbers: area.take_left(digits[0].max(digits[1]) + 2),
        wins: area.take_right(wins),
        chances: area.take_right(CHANCE.max(text::width(&t!(wording, "race-chance")) + 1)),
        track: area,
        height,
    };
    course.draw_titles(day, canvas);
    for (lane, at) in lanes.clone().enumerate() {
        let sum = dice.step(dice.lowest(), at as isize);
        let chance = match chances.get(at) {
            Some(chance) => chance.percent(number::PLACES),
            None => if session.revealed().is_some() { "…" } else { "?" }.to_owned(),
        };
        course.draw_lane(day, sum, &chance, 1 + lane * height, canvas);
    }
    if lanes.len() < dice.sum_count() {
        let more = t!(wording, "race-more", count = dice.sum_count() - lanes.len());
        canvas.put(course.track, 1, 1 + lanes.len(), &more, MUTED);
    }
}

/// The last roll, and how the race stands.
fn draw_banner(day: &RaceDay, session: &Session, canvas: &mut Canvas, mut area: Rect) {
    let words = news(&day.race, canvas.wording);
    let words = match day.race.winner {
        Some(_) => span(format!(" ◆ {words} ◆ "), LIT_TILE.bold()),
        None => span(words, STRONG),
    };
    let rows = usize::from(area.height);
    if day.roller.last().is_some() {
        let dice = area.take_left(usize::from(area.width) * 2 / 5);
        faces::draw_in(&day.roller, session.pool(), canvas, dice);
    }
    canvas.centred(area.part(0, rows / 2, usize::MAX, 1), &[words]);
}

impl Course {
    /// The columns of a horse, and those that it runs from the start to the finish.
    fn measure(&self, finish: usize) -> (usize, usize) {
        let horse = HORSES[self.height - 1][0][0].chars().count();
        let length = usize::from(self.track.width).saturating_sub(horse + 3);
        (horse, if finish <= length { length / finish * finish } else { length })
    }

    fn draw_titles(&self, day: &RaceDay, canvas: &mut Canvas) {
        let (wording, finish) = (canvas.wording, day.race.finish);
        let (horse, length) = self.measure(finish as usize);
        let title = |id| t!(wording, id, steps = finish, races = grouped(day.winners.rolls()));
        canvas.right(
            self.track.part(0, 0, horse + length + 1, 1),
            &[span(title("race-finish"), PLAIN)],
        );
        canvas.right(self.chances.part(0, 0, usize::MAX, 1), &[span(title("race-chance"), MUTED)]);
        canvas.line(self.wins.part(2, 0, usize::MAX, 1), &[span(title("race-won-of"), MUTED)]);
    }

    fn draw_lane(&self, day: &RaceDay, sum: i64, chance: &str, top: usize, canvas: &mut Canvas) {
        let (finish, steps) = (day.race.finish as usize, day.race.steps.count(sum) as usize);
        let has_moved = day.roller.last().is_some_and(|(last, _)| last == sum);
        let [tile, coat, trail] =
            if has_moved { [LIT_TILE, ACCENT, PALE_ACCENT] } else { [TILE, BAR, PALE_BAR] };
        let (row, (horse, length)) = (top + self.height / 2, self.measure(finish));
        let number = format!("{sum:>0$} ", usize::from(self.numbers.width).saturating_sub(1));
        canvas.put(self.numbers, 0, row, &number, tile.bold());

        // A horse's nose stands at its step, so the winner's touches the line.
        let tail = |steps: usize| 1 + steps * length / finish;
        for step in (steps + 1..finish).filter(|_| 2 * finish <= length) {
            canvas.put(self.track, tail(step) + horse - 1, row, "·", MUTED);
        }
        canvas.put(self.track, 1, row, &"━".repeat(tail(steps) - 1), trail);
        let coat = if self.height == 1 { tile } else { coat };
        self.draw_horse(steps, (tail(steps), top), coat, canvas);
        for row in top..top + self.height {
            canvas.put(self.track, tail(finish) + horse, row, "▀▄", PLAIN);
        }

        let style = if day.race.winner == Some(sum) { STRONG } else { PLAIN };
        canvas.right(self.chances.part(0, row, usize::MAX, 1), &[span(chance, style)]);
        let (won, most) = (day.winners.count(sum), day.winners.counts().map(|it| it.1).max());
        if let Some(most) = most.filter(|_| won > 0) {
            let digits = grouped(day.winners.rolls()).len().max(3);
            let bar =
                "■".repeat(
                    (won as f64 * (BAR_OF_WINS as f64 / most as f64).min(1.0)).round() as usize
                );
            let parts = [span(format!("{:>digits$} ", grouped(won)), style), span(bar, BAR)];
            canvas.line(self.wins.part(2, row, usize::MAX, 1), &parts);
        }
    }

    fn draw_horse(
        &self,
        steps: usize,
        (left, top): (usize, usize),
        coat: Style,
        canvas: &mut Canvas,
    ) {
        let horse = HORSES[self.height - 1][steps % 2];
        if canvas.wording.ascii {
            let arrow = format!("{:=>1$}", ">", horse[0].chars().count());
            return canvas.put(self.track, left, top + self.height / 2, &arrow, coat);
        }
        horse
            .iter()
            .zip(top..)
            .for_each(|(line, row)| canvas.put(self.track, left, row, line, coat));
    }
}
