//! What stands under the text of a page, in place of its view.
//!
//! No picture has the mean, σ or answer in its legend: those are what the blanks ask for.

use std::ops::RangeInclusive;

use super::table;
use crate::{
    count::{Stop, cost::Cost},
    distribution::{Distribution, plan, roller::Roller},
    figure::{Chart, Figure, Tone, convolution::OneMoreDie, grid::Grid},
    language::{Wording, t},
    lesson::{Setup, ViewId},
    question::{
        Answer,
        sweep::{Point, Sweep},
    },
    report::{
        chart::{Body, ChartSize, Sheet, room},
        fit::Observed,
        question::echo,
        running::RunningChart,
        sweep::Trend,
    },
    tally::running::{AnsweredQuestion, RunningAverage},
};

/// Across an A4 page, their labels come out at about 8 points.
const CHART: ChartSize = ChartSize { width: 840, height: 340 };
const CHART_WITH_STRIP: ChartSize = ChartSize { height: 440, ..CHART };
const GRID: ChartSize = ChartSize { width: 480, height: 290 };
/// A larger grid has no room for handwriting.
const MOST_FACES: usize = 12;
/// A trend runs so many dice past the page's own, and is never shorter than this.
const TREND_BEYOND: u64 = 4;
const SHORTEST_TREND: u64 = 12;

pub struct Exhibit {
    pub html: String,
    /// Whether the class is to fill it in, so that the key must have it whole.
    pub is_to_fill: bool,
}

/// Makes the exhibits of one page.
pub struct Exhibits<'a> {
    setup: &'a Setup,
    /// For simulated rolls.
    seed: u64,
    wording: Wording,
}

impl<'a> Exhibits<'a> {
    pub fn of(setup: &'a Setup, seed: u64, wording: Wording) -> Self {
        let wording = wording.about_all(shown_dice(setup).map(Distribution::pool));
        Self { setup, seed: setup.roll.seed.unwrap_or(seed), wording }
    }

    pub fn task(&self) -> Exhibit {
        let setup = self.setup;
        match setup.view {
            ViewId::Roll if setup.roll.running => self.running(),
            ViewId::Roll | ViewId::Tally => self.rolls(),
            // Any table of fractions is the task, so it is left to fill in.
            ViewId::Shape => self.exact(true).unwrap_or_else(|| self.chart(setup.hidden)),
            _ => self.exact(setup.hidden).unwrap_or_else(|| self.chart(setup.hidden)),
        }
    }

    /// The exact answer to a task that was left to fill in.
    pub fn key(&self) -> Exhibit {
        self.exact(false).unwrap_or_else(|| self.chart(false))
    }

    /// None if the page has no exhibit of its own, and gets the usual chart.
    fn exact(&self, empty: bool) -> Option<Exhibit> {
        let Self { setup, wording, .. } = *self;
        let dice = &*setup.dice;
        match setup.view {
            ViewId::Shape if setup.lenses.fractions => table::fractions(dice, !empty, wording),
            ViewId::Shape | ViewId::Roll | ViewId::Tally => None,
            ViewId::Outcomes => {
                let grid = Grid::asked(dice.pool(), answer(setup).as_ref(), setup.cursor, wording)?;
                let has_room = grid.faces.iter().all(|faces| faces.len() <= MOST_FACES);
                has_room.then(|| untitled(Body::Grid { grid, empty }, GRID, empty))
            }
            ViewId::Trend => self.trend(empty),
            ViewId::Algorithm if setup.algorithm.finished && !empty => {
                table::answer(setup.algorithm.program(dice.pool()).ok()?, wording)
            }
            ViewId::Recurrence if !setup.recurrence.is_table_on_paper && !empty => {
                let (before, group) = dice.pool().peel()?;
                let before = Distribution::of(&before).ok()?;
                let step = OneMoreDie::new(&before, group, dice, wording)
                    .at(setup.cursor.unwrap_or(dice.likeliest()), setup.recurrence.chances);
                let figure =
                    step.on_paper(setup.recurrence.picture, room(Some(CHART_WITH_STRIP), 1));
                Some(untitled(figure.into(), CHART_WITH_STRIP, empty))
            }
            ViewId::Recurrence | ViewId::Algorithm => {
                let before = dice.pool().peel().filter(|(before, _)| before.dice() > 0);
                let before = before.and_then(|(before, _)| Distribution::of(&before).ok());
                table::ways(before.as_ref(), dice, !empty, wording)
            }
        }
    }

    fn rolls(&self) -> Exhibit {
        let Self { setup, seed, wording } = *self;
        let Some(tally) = setup.roll.tally(&setup.dice, seed) else {
            return table::tally(&setup.dice, wording).unwrap_or_else(|| self.chart(true));
        };
        let observed = Observed {
            hidden: setup.hidden,
            pin: setup.pin.as_deref(),
            ..Observed::of(&setup.dice, &tally, wording)
        };
        picture(observed.figure(room(Some(CHART), 1)), false)
    }

    fn running(&self) -> Exhibit {
        let Self { setup: Setup { dice, question, roll, hidden, .. }, seed, wording } = *self;
        let answer = answer(self.setup);
        let mut roller = Roller::new(roll.thrown(dice), seed);
        let mut running = RunningAverage::of(question.as_ref());
        for _ in 0..roll.rolls {
            running.record(roller.roll(), &roller, answer.as_ref());
        }
        let asked = question.as_ref().zip(answer.as_ref());
        let asked = asked.map(|(question, answer)| AnsweredQuestion { question, answer });
        let chart = RunningChart { running: &running, dice, asked, hidden: *hidden, wording };
        let mut figure = chart.figure(room(Some(CHART), 1));
        // The legend must not give the answer away.
        let exact = figure.layers.iter_mut().filter(|layer| layer.tone == Tone::Lit);
        exact.for_each(|layer| layer.name = t!(wording, "running-exact"));
        picture(figure, false)
    }

    fn trend(&self, empty: bool) -> Option<Exhibit> {
        let (sweep, ns) = sweep(self.setup);
        let points = sweep.points(ns, &Stop::default()).collect::<Result<Vec<Point>, _>>();
        let points = points.ok()?;
        let present = Some(self.setup.dice.pool().first().count);
        let trend =
            Trend { present, ..Trend::of(&sweep, self.setup.trend.measure, &points, self.wording) };
        Some(picture(trend.figure(room(Some(CHART), 1)), empty))
    }

    fn chart(&self, empty: bool) -> Exhibit {
        let Self { setup, wording, .. } = *self;
        let (pools, answer) = (Vec::from_iter(shown_dice(setup)), answer(setup));
        let names = pools.iter().map(|of| of.pool().to_string()).filter(|_| setup.pin.is_some());
        let asked = setup.question.as_ref().map(|it| echo(it, [setup.dice.pool()], wording));
        let chart = Chart {
            pinned: true,
            lenses: setup.lenses,
            cursor: setup.cursor,
            names: &names.collect::<Vec<_>>(),
            answers: &Vec::from_iter(&answer),
            asked: &asked.unwrap_or_default(),
            ..Chart::of(&pools, wording)
        };
        picture(chart.figure(room(Some(CHART), 1)), empty)
    }
}

/// The work of making a page's exhibits.
pub fn work(setup: &Setup) -> f64 {
    let plans = shown_dice(setup).filter_map(|dice| plan(dice.pool()).ok());
    let asking = setup.question.as_ref().and_then(|asked| asked.check(setup.dice.pool()).ok());
    let trend = (setup.view == ViewId::Trend).then(|| sweep(setup));
    let trend = trend.map(|(sweep, ns)| sweep.cost(ns).unwrap_or(Cost::work(f64::INFINITY)));
    let rolling = setup.roll.rolling_cost(setup.roll.thrown(&setup.dice));
    let counting = plans.map(|plan| plan.cost() + plan.summary_cost());
    counting.chain(asking).chain(trend).fold(rolling, Cost::then).work
}

/// The page's dice, and then any that are pinned.
fn shown_dice(setup: &Setup) -> impl Iterator<Item = &Distribution> {
    [&*setup.dice].into_iter().chain(setup.pin.as_deref())
}

fn picture(mut figure: Figure, empty: bool) -> Exhibit {
    if empty {
        figure.erase();
    }
    let size = if figure.strip.is_some() { CHART_WITH_STRIP } else { CHART };
    untitled(figure.into(), size, empty)
}

/// The page's heading stands above the picture, so the picture needs none.
fn untitled(body: Body, size: ChartSize, is_to_fill: bool) -> Exhibit {
    let sheet = Sheet { size: Some(size), ..Sheet::of(String::new(), body) };
    Exhibit { html: sheet.svg(), is_to_fill }
}

/// The lesson was refused if its question had none.
fn answer(setup: &Setup) -> Option<Answer> {
    setup.question.as_ref()?.answer(&setup.dice, &Stop::default()).ok()
}

fn sweep(setup: &Setup) -> (Sweep, RangeInclusive<u64>) {
    let sweep = Sweep::new(setup.dice.pool(), setup.question.clone());
    let ns = sweep.fewest()..=(setup.dice.pool().first().count + TREND_BEYOND).max(SHORTEST_TREND);
    (sweep, ns)
}
