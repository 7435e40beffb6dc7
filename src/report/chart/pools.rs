//! The sheet of some pools: their chart, with a title, their statistics and a question's answers.

use super::{ChartSize, Panel, Sheet, room};
use crate::{
    distribution::{Distribution, poisson::Poisson},
    figure::{Chart, Figure},
    language::t,
    question::{Answer, Question},
    report::{NAME_IN_A_SENTENCE, equation, question, short_name, yardsticks::Yardsticks},
};

#[derive(Clone, Copy)]
pub struct PoolSheet<'a> {
    pub chart: Chart<'a>,
    /// What the first pools are called, in place of their notation.
    pub labels: &'a [String],
    /// A question, and its answers for the first pools.
    pub asked: Option<(&'a Question, &'a [&'a Answer])>,
    /// Whether each pool has a small chart of its own.
    pub panels: bool,
    pub size: Option<ChartSize>,
}

impl<'a> PoolSheet<'a> {
    pub fn of(chart: Chart<'a>) -> Self {
        Self { chart, labels: &[], asked: None, panels: false, size: None }
    }

    pub fn sheet(&self) -> Sheet {
        let Chart { pools, wording, lenses, .. } = self.chart;
        let names: Vec<String> = (0..pools.len()).map(|index| self.name(index)).collect();
        let (count, dice) = (names.len(), names.join(", "));
        let title = t!(self.chart.axis_wording(), "chart-title", count = count, dice = dice);
        let mut sheet = Sheet::of_panels(title, self.panels(&names));
        sheet.size = self.size;
        if let [only] = pools {
            sheet.subtitle = only.pool().in_words(wording);
        }

        // With several pools, each remark says whose it is.
        let mut remark = |index: usize, text: String| {
            sheet.caption.push(match pools.len() {
                1 => text,
                _ => t!(wording, "chart-remark", dice = names[index], remark = text),
            });
        };
        for (index, pool) in pools.iter().enumerate() {
            // A panel has its answer under its heading.
            if let Some(line) = self.answer_lines(index).into_iter().next()
                && !self.has_panels()
            {
                remark(index, line);
            }
            if lenses.bell && pool.summary().bell.is_none() {
                remark(index, t!(wording, "no-bell"));
            }
            if lenses.poisson && Poisson::like(pool).is_none() {
                remark(index, t!(wording, "no-poisson", power = Poisson::MOST_MEAN_POWER));
            }
        }
        sheet.caption.extend(self.yardsticks());
        sheet
    }

    fn has_panels(&self) -> bool {
        self.panels && self.chart.pools.len() > 1
    }

    fn answer(&self, pool: usize) -> Option<&Answer> {
        self.asked?.1.get(pool).copied()
    }

    /// A pool's answer, spelled ever more briefly.
    fn answer_lines(&self, pool: usize) -> Vec<String> {
        let Some(((question, _), answer)) = self.asked.zip(self.answer(pool)) else {
            return Vec::new();
        };
        equation::spellings(question, answer, self.chart.wording).into()
    }

    /// What the curves over a single pool make of the question.
    fn yardsticks(&self) -> Option<String> {
        let Chart { pools: [only], lenses, wording, .. } = self.chart else { return None };
        let answer = self.answer(0)?;
        let facts = Yardsticks::seen_through(lenses, only, answer).beside(&answer.chance);
        facts.first()?;
        let facts = facts.into_iter().map(|(name, value)| format!("{} {value}", t!(wording, name)));
        Some(facts.collect::<Vec<_>>().join(&t!(wording, "yardstick-separator")))
    }

    fn name(&self, index: usize) -> String {
        let notation =
            || short_name(self.chart.pools[index].pool(), NAME_IN_A_SENTENCE, self.chart.wording);
        self.labels.get(index).cloned().unwrap_or_else(notation)
    }

    fn panels(&self, names: &[String]) -> Vec<Panel> {
        let Chart { pools, wording, .. } = self.chart;
        let name = |(name, of): (&String, &&Distribution)| legend(name, of, &self.chart);
        let names: Vec<String> = names.iter().zip(pools).map(name).collect();
        let (asked, answers) = self.asked.map_or_else(Default::default, |(question, answers)| {
            (question::echo(question, pools.iter().map(|dice| dice.pool()), wording), answers)
        });
        let chart = Chart { names: &names, answers, asked: &asked, ..self.chart };
        if !self.has_panels() {
            return vec![chart.figure(room(self.size, 1)).into()];
        }
        let panel = |(index, figure): (usize, Figure)| {
            let (heading, answer) = (names[index].clone(), self.answer_lines(index));
            Panel::Figure { heading, answer, figure: Box::new(figure) }
        };
        chart.panels(room(self.size, pools.len())).into_iter().enumerate().map(panel).collect()
    }
}

fn legend(name: &str, of: &Distribution, chart: &Chart) -> String {
    let (summary, readout) = (of.summary(), chart.readout(of));
    let (mean, sd) = (readout.statistic(&summary.moments.mean), readout.statistic(&summary.sd));
    t!(chart.wording, "legend", dice = name, mean = mean, sd = sd)
}
