//! What stands under the text of a page, in place of its view.
//!
//! No picture has the mean, σ or answer in its legend: those are what the blanks ask for.

use std::ops::RangeInclusive;

use super::table::SheetTable;
use crate::{
    count::{Stop, cost::Cost},
    distribution::{Distribution, plan},
    figure::{Chart, Figure, Tone, convolution::OneMoreDie, grid::Grid},
    language::{Message, Wording, msg, t},
    lesson::{Lesson, RollSettings, Setup, ViewId},
    question::{
        Answer,
        sweep::{Point, Sweep},
    },
    report::{
        chart::{ChartSize, Panel, Sheet, room},
        convolution::on_paper,
        fit::Picture,
        question::echo,
        running::RunningChart,
        sweep::Trend,
    },
    tally::running::AnsweredQuestion,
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

pub enum Exhibit {
    Nothing,
    Picture { sheet: Sheet, empty: bool },
    Table(SheetTable),
}

impl Exhibit {
    pub fn is_to_fill(&self) -> bool {
        match self {
            Self::Nothing => false,
            Self::Picture { empty, .. } => *empty,
            Self::Table(table) => table.is_to_fill(),
        }
    }
}

pub struct Exhibits {
    seed: u64,
    wording: Wording,
}

impl Exhibits {
    /// The explorer works a page out when it is turned to. A worksheet has them all at once.
    pub fn within_limits(lesson: &Lesson, seed: u64, wording: Wording) -> Result<Self, Message> {
        let costs = lesson.pages.iter().map(|page| &page.setup).map(|setup| {
            let counting = |of: &Distribution| {
                plan(of.pool()).map_or(Cost::default(), |plan| plan.cost() + plan.summary_cost())
            };
            let trend = || {
                let (sweep, ns) = sweep(setup);
                sweep.cost(ns).unwrap_or(Cost::work(f64::INFINITY))
            };
            let asking =
                setup.question.as_ref().and_then(|asked| asked.check(setup.dice.pool()).ok());
            (setup.pin.iter().chain([&setup.dice]).map(|of| counting(of)))
                .chain(asking)
                .chain((setup.view == ViewId::Trend).then(trend))
                .fold(setup.roll.rolling_cost(setup.dice.pool()), Cost::then)
        });
        let total = Cost::work(costs.map(|cost| cost.work).sum());
        total.check().map_err(|_| msg!("worksheet-too-costly"))?;
        Ok(Self { seed, wording })
    }

    /// With the word for what the page's dice count.
    fn about(&self, setup: &Setup) -> Self {
        let pools = setup.pin.iter().chain([&setup.dice]).map(|dice| dice.pool());
        Self { wording: self.wording.about_all(pools), ..*self }
    }

    pub fn task(&self, setup: &Setup) -> Exhibit {
        let page = self.about(setup);
        let exhibit = match setup.view {
            _ if setup.text_only => Some(Exhibit::Nothing),
            ViewId::Roll if setup.roll.running => Some(page.running(setup)),
            ViewId::Roll | ViewId::Tally => page.rolls(setup),
            // The table of fractions is the task, so it is left to fill in.
            ViewId::Shape if setup.lenses.fractions => page.exact(setup, true),
            _ => page.exact(setup, setup.hidden),
        };
        exhibit.unwrap_or_else(|| page.chart(setup, setup.hidden))
    }

    /// The exact answer to a task that was left to fill in.
    pub fn key(&self, setup: &Setup) -> Exhibit {
        if setup.roll.mystery.is_some() {
            return Exhibit::Nothing;
        }
        let page = self.about(setup);
        page.exact(setup, false).unwrap_or_else(|| page.chart(setup, false))
    }

    /// None if the page has no exhibit of its own, and gets the usual chart.
    fn exact(&self, setup: &Setup, empty: bool) -> Option<Exhibit> {
        let (dice, wording) = (&*setup.dice, self.wording);
        match setup.view {
            ViewId::Shape if setup.lenses.fractions => {
                SheetTable::fractions(dice, !empty, wording).map(Exhibit::Table)
            }
            ViewId::Shape | ViewId::Roll | ViewId::Tally => None,
            ViewId::Outcomes => self.grid(setup, empty),
            ViewId::Trend => self.trend(setup, empty),
            ViewId::Algorithm if setup.algorithm.finished && !empty => {
                SheetTable::answer(setup.algorithm.program(dice.pool()).ok()?, wording)
                    .map(Exhibit::Table)
            }
            ViewId::Recurrence if !setup.recurrence.is_table_on_paper && !empty => {
                let (before, group) = dice.pool().peel()?;
                let before = Distribution::of(&before).ok()?;
                let step = OneMoreDie::new(&before, group, dice, wording)
                    .at(setup.cursor.unwrap_or(dice.likeliest()), setup.recurrence.chances);
                let figure =
                    on_paper(&step, setup.recurrence.picture, room(Some(CHART_WITH_STRIP), 1));
                Some(Exhibit::Picture {
                    sheet: self.untitled(figure.into(), CHART_WITH_STRIP),
                    empty,
                })
            }
            ViewId::Recurrence | ViewId::Algorithm => {
                let before = dice.pool().peel().filter(|(before, _)| before.dice() > 0);
                let before = before.and_then(|(before, _)| Distribution::of(&before).ok());
                SheetTable::ways(before.as_ref(), dice, !empty, wording).map(Exhibit::Table)
            }
        }
    }

    fn rolls(&self, setup: &Setup) -> Option<Exhibit> {
        let seed = setup.roll.seed.or(Some(self.seed));
        let Some(tally) = RollSettings { seed, ..setup.roll.clone() }.tally(&setup.dice) else {
            let table = SheetTable::tally(&setup.dice, self.wording).map(Exhibit::Table);
            return table.or_else(|| Some(self.chart(setup, true)));
        };
        let picture = Picture {
            hidden: setup.hidden,
            pin: setup.pin.as_deref(),
            ..Picture::of(&setup.dice, &tally, self.wording)
        };
        Some(self.picture(picture.figure(room(Some(CHART), 1)), false))
    }

    fn running(&self, setup: &Setup) -> Exhibit {
        let (answer, wording) = (answer(setup), self.wording);
        let asked = setup.question.as_ref().zip(answer.as_ref());
        let asked = asked.map(|(question, answer)| AnsweredQuestion { question, answer });
        let seed = setup.roll.seed.unwrap_or(self.seed);
        let running = setup.roll.running_average(&setup.dice, asked, seed);
        let chart = RunningChart {
            running: &running,
            dice: &setup.dice,
            asked,
            hidden: setup.hidden,
            wording,
        };
        let mut figure = chart.figure(room(Some(CHART), 1));
        // The legend must not give the answer away.
        let exact = figure.layers.iter_mut().filter(|layer| layer.tone == Tone::Lit);
        exact.for_each(|layer| layer.name = t!(wording, "running-exact"));
        self.picture(figure, false)
    }

    fn grid(&self, setup: &Setup, empty: bool) -> Option<Exhibit> {
        let grid =
            Grid::asked(setup.dice.pool(), answer(setup).as_ref(), setup.cursor, self.wording)?;
        grid.faces.iter().all(|faces| faces.len() <= MOST_FACES).then(|| Exhibit::Picture {
            sheet: self.untitled(Panel::Grid { grid, empty }, GRID),
            empty,
        })
    }

    fn trend(&self, setup: &Setup, empty: bool) -> Option<Exhibit> {
        let (sweep, ns) = sweep(setup);
        let points = sweep.points(ns.clone(), &Stop::default()).collect::<Result<Vec<Point>, _>>();
        let points = points.ok()?;
        let trend = Trend {
            sweep: &sweep,
            measure: setup.trend.measure,
            points: points.iter().collect(),
            ns,
            stride: 1,
            present: Some(setup.dice.pool().first().count),
            wording: self.wording,
        };
        Some(self.picture(trend.figure(room(Some(CHART), 1)), empty))
    }

    fn chart(&self, setup: &Setup, empty: bool) -> Exhibit {
        let pools: Vec<&Distribution> =
            [&setup.dice].into_iter().chain(&setup.pin).map(|dice| &**dice).collect();
        let names = pools.iter().map(|of| of.pool().to_string()).filter(|_| setup.pin.is_some());
        let answer = answer(setup);
        let asked =
            setup.question.as_ref().map(|asked| echo(asked, [setup.dice.pool()], self.wording));
        let chart = Chart {
            pinned: true,
            lenses: setup.lenses,
            cursor: setup.cursor,
            names: &names.collect::<Vec<_>>(),
            answers: &Vec::from_iter(&answer),
            asked: &asked.unwrap_or_default(),
            ..Chart::of(&pools, self.wording)
        };
        self.picture(chart.figure(room(Some(CHART), 1)), empty)
    }

    fn picture(&self, mut figure: Figure, empty: bool) -> Exhibit {
        if empty {
            figure.erase();
        }
        let size = if figure.strip.is_some() { CHART_WITH_STRIP } else { CHART };
        Exhibit::Picture { sheet: self.untitled(figure.into(), size), empty }
    }

    /// The page's heading stands above the picture, so the picture needs none.
    fn untitled(&self, panel: Panel, size: ChartSize) -> Sheet {
        let sheet = Sheet::of(String::new(), panel);
        Sheet { size: Some(size), ..sheet }
    }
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
