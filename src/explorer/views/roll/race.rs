//! The race: the sums run to a finish line, and the winners are tallied. Each has a lane with its
//! horse, its chance and the races that it has won.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::{picture::draw_last_roll, trial::rolls_per_frame};
use crate::{
    count::{Halt, Stop},
    dice::Pool,
    distribution::{Distribution, Probability, roller::Roller},
    explorer::{
        canvas::{Canvas, span},
        jobs::{Counter, Task},
        layout::{TakeFromEdge, centred_window},
        save::Document,
        session::Session,
        theme::{ACCENT, BAR, LIT_TILE, MUTED, PALE_ACCENT, PALE_BAR, PLAIN, STRONG, TILE},
    },
    language::{Message, t, text},
    number::{self, grouped},
    report::{
        self,
        chart::{Sheet, room},
    },
    tally::{
        Tally,
        race::{self, Race},
    },
};

/// Less work than this is done at once, so that the chances don't lag a frame behind the track.
const QUICK: f64 = 3e6;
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

pub struct RaceChances {
    dice: Arc<Distribution>,
    finish: u64,
}

impl PartialEq for RaceChances {
    fn eq(&self, other: &Self) -> bool {
        self.dice.pool() == other.dice.pool() && self.finish == other.finish
    }
}

impl Task for RaceChances {
    type Output = Result<Vec<Probability>, Halt>;

    fn run(&self, _: &mut Counter, stop: &Stop) -> Self::Output {
        race::chances(&self.dice, self.finish, stop)
    }

    fn at_once(&self) -> Option<Self::Output> {
        let cost = race::cost(self.dice.pool(), self.dice.sum_count(), self.finish).ok()?;
        (cost.work < QUICK).then(|| race::chances(&self.dice, self.finish, &Stop::default()))
    }
}

/// The races of one pool to one finish line, from one seed.
pub struct RaceDay {
    pool: Pool,
    seed: u64,
    roller: Roller,
    race: Race,
    winners: Tally,
    /// Why these races can't be run.
    refusal: Option<Message>,
}

impl RaceDay {
    pub fn new(dice: &Distribution, finish: u64, seed: u64) -> Self {
        Self {
            pool: dice.pool().clone(),
            seed,
            roller: Roller::new(dice.pool(), seed),
            race: Race::new(finish),
            winners: Tally::default(),
            refusal: race::check_counted(dice, finish).err(),
        }
    }

    pub fn is_of(&self, pool: &Pool, finish: u64, seed: u64) -> bool {
        (&self.pool, self.race.finish, self.seed) == (pool, finish, seed)
    }

    /// Makes one frame's rolls, and tells whether there are more to come. A race that is watched
    /// has one roll a frame, until it is won.
    pub fn run(&mut self, to_go: &mut Option<u64>, session: &mut Session) -> bool {
        if self.refusal.is_some() {
            return false;
        }
        let (mut left, rolls) = to_go.map_or((1, 1), |races| (races, rolls_per_frame(&self.pool)));
        for _ in 0..rolls {
            if self.race.winner.is_some() {
                self.race = Race::new(self.race.finish);
            }
            self.race.advance(self.roller.roll());
            self.winners.extend(self.race.winner.map(|winner| (winner, 1)));
            left -= u64::from(self.race.winner.is_some());
            if left == 0 {
                break;
            }
        }
        // Where the lanes don't all fit, those around the cursor are shown.
        let nearest = self.race.leaders().min_by_key(|leader| leader.abs_diff(session.sum()));
        nearest.into_iter().for_each(|leader| session.point_at(leader));
        *to_go = to_go.and(Some(left));
        left > 0
    }

    /// None while the answer is hidden.
    pub fn task(&self, session: &Session) -> Option<RaceChances> {
        let dice = session.revealed().filter(|_| self.refusal.is_none())?.shown.clone();
        Some(RaceChances { dice, finish: self.race.finish })
    }

    /// Empty while they are hidden, or being counted.
    fn chances<'a>(&self, session: &'a Session) -> &'a [Probability] {
        let chances = self.task(session).and_then(|task| session.result(&task));
        chances.and_then(|chances| chances.as_deref().ok()).unwrap_or_default()
    }

    /// A chart of who has won, unless it would be blank.
    pub fn document(&self, session: &Session) -> Option<Document> {
        let (dice, chances, wording) =
            (session.dice_to_roll(), self.chances(session), session.wording());
        let figure = report::race::figure(dice, &self.winners, chances, room(None, 1), wording);
        let (count, steps) = (grouped(self.winners.rolls()), self.race.finish);
        let title = t!(wording, "race-with-seed", count = count, steps = steps, seed = self.seed);
        let (is_blank, subtitle) = (figure.layers.is_empty(), report::heading(&self.pool, wording));
        let sheet = Sheet { subtitle, ..Sheet::of(title, figure) };
        (!is_blank).then(|| Document::text(&self.pool, "race", "svg", sheet.svg()))
    }

    pub fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let (dice, wording) = (session.dice_to_roll(), canvas.wording);
        canvas.aside(t!(wording, "race-rule"), PLAIN);
        canvas.aside(t!(wording, "seed", seed = self.seed), MUTED);
        if let Some(refusal) = &self.refusal {
            return canvas.explain(area, &t!(wording, "race-refused"), &wording.say(refusal));
        }
        let (horses, rows) = (dice.sum_count(), usize::from(area.height).saturating_sub(2));
        let height = (rows / horses).clamp(1, HORSES.len());
        let spare = rows.saturating_sub(height * horses);
        let banner = 1 + [4, 2].into_iter().find(|rows| *rows <= spare).unwrap_or(0);
        self.draw_banner(canvas, area.take_top(banner));
        let room = usize::from(area.height).saturating_sub(1);
        let room = if horses > room { room.saturating_sub(1) } else { room };
        let lanes = centred_window(horses, room, dice.sums_below(session.sum()));

        // The titles and every lane have the same four columns.
        let digits = dice.lowest().to_string().len().max(dice.highest().to_string().len()) + 1;
        let races = grouped(self.winners.rolls());
        let title = |id| t!(wording, id, steps = self.race.finish, races = races);
        let won_digits = races.len().max(3);
        let wins_width = if area.width >= 60 { won_digits + BAR_OF_WINS + 3 } else { 0 };
        let columns = |mut row: Rect| {
            let (number, mut wins) = (row.take_left(digits + 1), row.take_right(wins_width));
            wins.take_left(2);
            let chance = row.take_right(CHANCE.max(text::width(&title("race-chance")) + 1));
            [number, row, chance, wins]
        };
        let [_, mut track, chance, wins] = columns(area.take_top(1));
        let (horse, length) = self.measure(height, track);
        canvas.right(track.take_left(horse + length + 1), &[span(title("race-finish"), PLAIN)]);
        canvas.right(chance, &[span(title("race-chance"), MUTED)]);
        canvas.text(wins, title("race-won-of"), MUTED);

        let most = self.winners.counts().map(|(_, won)| won).max().unwrap_or(0);
        let unknown = if session.revealed().is_some() { "…" } else { "?" };
        for at in lanes.clone() {
            let (sum, lane) = (dice.step(dice.lowest(), at as isize), area.take_top(height));
            let [number, _, chance, wins] = columns(lane.part(0, height / 2, usize::MAX, 1));
            let has_moved = self.roller.last().is_some_and(|(last, _)| last == sum);
            let tile = if has_moved { LIT_TILE } else { TILE };
            canvas.put(number, 0, 0, &format!("{sum:>digits$} "), tile.bold());
            self.draw_track(sum, has_moved, canvas, columns(lane)[1]);
            let style = if self.race.winner == Some(sum) { STRONG } else { PLAIN };
            let percent = self.chances(session).get(at).map(|it| it.percent(number::PLACES));
            canvas.right(chance, &[span(percent.unwrap_or(unknown.into()), style)]);
            if let won @ 1.. = self.winners.count(sum) {
                let bar = (won as f64 * (BAR_OF_WINS as f64 / most as f64).min(1.0)).round();
                let won = span(format!("{:>won_digits$} ", grouped(won)), style);
                canvas.line(wins, &[won, span("■".repeat(bar as usize), BAR)]);
            }
        }
        if lanes.len() < horses {
            let more = t!(wording, "race-more", count = horses - lanes.len());
            canvas.put(columns(area)[1], 1, 0, &more, MUTED);
        }
    }

    /// The last roll, and how the race stands.
    fn draw_banner(&self, canvas: &mut Canvas, mut area: Rect) {
        let words = report::race::news(&self.race, canvas.wording);
        let words = match self.race.winner {
            Some(_) => span(format!(" ◆ {words} ◆ "), LIT_TILE.bold()),
            None => span(words, STRONG),
        };
        if self.roller.last().is_some() {
            let dice = area.take_left(usize::from(area.width) * 2 / 5);
            draw_last_roll(&self.roller, &self.pool, canvas, dice);
        }
        canvas.centred(area.part(0, usize::from(area.height) / 2, usize::MAX, 1), &[words]);
    }

    /// The columns of a horse of this `height`, and those that it runs from the start to the finish.
    fn measure(&self, height: usize, track: Rect) -> (usize, usize) {
        let (horse, finish) = (HORSES[height - 1][0][0].chars().count(), self.race.finish as usize);
        let length = usize::from(track.width).saturating_sub(horse + 3);
        (horse, if finish <= length { length / finish * finish } else { length })
    }

    fn draw_track(&self, sum: i64, has_moved: bool, canvas: &mut Canvas, track: Rect) {
        let (finish, steps) = (self.race.finish as usize, self.race.steps.count(sum) as usize);
        let [tile, coat, trail] =
            if has_moved { [LIT_TILE, ACCENT, PALE_ACCENT] } else { [TILE, BAR, PALE_BAR] };
        let height = usize::from(track.height).max(1);
        let (middle, (horse, length)) = (height / 2, self.measure(height, track));
        // A horse's nose stands at its step, so the winner's touches the line.
        let tail = |steps: usize| 1 + steps * length / finish;
        for step in (steps + 1..finish).filter(|_| 2 * finish <= length) {
            canvas.put(track, tail(step) + horse - 1, middle, "·", MUTED);
        }
        canvas.put(track, 1, middle, &"━".repeat(tail(steps) - 1), trail);
        let (coat, arrow) = (if height == 1 { tile } else { coat }, format!("{:=>horse$}", ">"));
        for (row, line) in HORSES[height - 1][steps % 2].iter().enumerate() {
            let in_ascii = if row == middle { &arrow[..] } else { "" };
            canvas.put(
                track,
                tail(steps),
                row,
                if canvas.wording.ascii { in_ascii } else { line },
                coat,
            );
            canvas.put(track, tail(finish) + horse, row, "▀▄", PLAIN);
        }
    }
}
