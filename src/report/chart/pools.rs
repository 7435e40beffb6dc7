//! The sheet of some pools: their chart, with a title, their statistics and a question's answers.

use super::{ChartSize, Panel, Sheet, room};
use crate::{
    distribution::Distribution,
    figure::{Chart, Figure},
    language::{Wording, t},
    number,
    question::{Answer, Question},
    report::{CutOff, question, short_name},
};

/// The columns that a pool's notation, and a count, may take.
const NAME: usize = 40;
const COUNT: usize = 15;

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
        let title = t!(wording, "chart-title", count = names.len(), dice = names.join(", "));
        let mut sheet = Sheet::of_panels(title, self.panels(&names), wording);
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
            if let Some((question, answers)) = self.asked
                && let Some(answer) = answers.get(index)
            {
                remark(index, answer_line(question, answer, wording));
            }
            if let Some(cut_off) = pool.summary().cut_off.clone().map(CutOff) {
                remark(index, cut_off.sentence(number::PLACES, wording));
            }
            if lenses.bell && pool.summary().bell.is_none() {
                remark(index, t!(wording, "no-bell"));
            }
        }
        if let Some((question, _)) = self.asked {
            sheet.asked = question::in_words(question, wording);
        }
        sheet
    }

    fn name(&self, index: usize) -> String {
        let notation = || short_name(self.chart.pools[index].pool(), NAME, self.chart.wording);
        self.labels.get(index).cloned().unwrap_or_else(notation)
    }

    fn panels(&self, names: &[String]) -> Vec<Panel> {
        let Chart { pools, wording, lenses, .. } = self.chart;
        let mut figures = match self.panels {
            true => self.chart.panels(room(self.size, pools.len())),
            false => vec![self.chart.figure(room(self.size, 1))],
        };
        let all = figures.iter_mut().flat_map(|figure| &mut figure.series);
        for (index, series) in all.enumerate() {
            series.name = legend(&names[index], pools[index], wording);
            if let Some(answer) = self.asked.and_then(|(_, answers)| answers.get(index)) {
                series.ask(pools[index], lenses.mode, answer);
            }
        }
        let panel = |figure: Figure| match self.panels && pools.len() > 1 {
            true => Panel::headed(figure.series[0].name.clone(), figure),
            false => figure.into(),
        };
        figures.into_iter().map(panel).collect()
    }
}

fn legend(name: &str, of: &Distribution, wording: Wording) -> String {
    let summary = of.summary();
    let (mean, sd) = (number::brief(&summary.moments.mean), number::brief(&summary.sd));
    t!(wording, "legend", dice = name, mean = mean, sd = sd)
}

/// `P(sum ≥ 10) = 6/36 = 1/6 = 16.67%`. A central interval is written as the range that it is.
fn answer_line(question: &Question, answer: &Answer, wording: Wording) -> String {
    let range = answer.range.map(Question::from);
    let formula = question::formula(range.as_ref().unwrap_or(question), wording);
    let (chance, percent) = (&answer.chance, answer.chance.percent(number::PLACES));
    let longest = number::workings(chance, COUNT, COUNT).swap_remove(0);
    // A chart's fractions are set tight, unless they are rounded.
    let workings = if longest.contains('≈') { longest } else { longest.replace(" / ", "/") };
    format!("P({formula}){workings}{percent}")
}
