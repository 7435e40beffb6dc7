//! The sheet of some pools: their chart, with a title, their statistics and a question's answers.

use itertools::Itertools;

use super::{Body, ChartSize, Panel, Sheet, room};
use crate::{
    distribution::poisson::Poisson,
    figure::Chart,
    language::t,
    question::Question,
    report::{NAME_IN_A_SENTENCE, equation, question, short_name, yardsticks::Yardsticks},
};

pub struct PoolSheet<'a> {
    /// The pools that it has no name for are called by their notation.
    pub chart: Chart<'a>,
    /// What the chart's answers are to.
    pub question: Option<&'a Question>,
    /// Whether each pool has a small chart of its own.
    pub panels: bool,
    pub size: Option<ChartSize>,
}

impl PoolSheet<'_> {
    pub fn sheet(&self) -> Sheet {
        let Chart { pools, wording, lenses, names, answers, .. } = self.chart;
        let notation = pools.iter().map(|of| short_name(of.pool(), NAME_IN_A_SENTENCE, wording));
        let names = names.iter().cloned().chain(notation.skip(names.len())).collect_vec();
        let (count, dice) = (names.len(), names.join(", "));
        let title = t!(self.chart.axis_wording(), "chart-title", count = count, dice = dice);
        let mut sheet = Sheet { size: self.size, ..Sheet::of(title, self.body(&names)) };
        if let [only] = pools {
            sheet.subtitle = only.pool().in_words(wording);
        }

        for (index, pool) in pools.iter().enumerate() {
            let remarks = [
                // A panel has its answer under its heading.
                self.answer_lines(index).into_iter().next().filter(|_| !self.has_panels()),
                (lenses.bell && pool.summary().bell.is_none()).then(|| t!(wording, "no-bell")),
                (lenses.poisson && Poisson::like(pool).is_none())
                    .then(|| t!(wording, "no-poisson", power = Poisson::MOST_MEAN_POWER)),
            ];
            // With several pools, each remark says whose it is.
            sheet.caption.extend(remarks.into_iter().flatten().map(|remark| match count {
                1 => remark,
                _ => t!(wording, "chart-remark", dice = names[index], remark = remark),
            }));
        }
        // What the curves over a single pool make of the question. An empty line takes no room.
        if let ([only], [answer]) = (pools, answers) {
            let facts = Yardsticks::seen_through(lenses, only, answer).beside(&answer.chance);
            let mut facts =
                facts.iter().map(|(name, value)| format!("{} {value}", t!(wording, name)));
            sheet.caption.push(facts.join(&t!(wording, "yardstick-separator")));
        }
        sheet
    }

    fn has_panels(&self) -> bool {
        self.panels && self.chart.pools.len() > 1
    }

    /// A pool's answer, spelled ever more briefly.
    fn answer_lines(&self, pool: usize) -> Vec<String> {
        let Chart { answers, wording, .. } = self.chart;
        let asked = self.question.into_iter().zip(answers.get(pool));
        asked
            .flat_map(|(question, answer)| equation::spellings(question, answer, wording))
            .collect()
    }

    fn body(&self, names: &[String]) -> Body {
        let Chart { pools, wording, .. } = self.chart;
        let names = names.iter().zip(pools).map(|(name, of)| {
            let (summary, readout) = (of.summary(), self.chart.readout(of));
            let [mean, sd] = [&summary.moments.mean, &summary.sd].map(|it| readout.statistic(it));
            t!(wording, "legend", dice = name, mean = mean, sd = sd)
        });
        let names = names.collect_vec();
        let echo = |asked| question::echo(asked, pools.iter().map(|dice| dice.pool()), wording);
        let asked = self.question.map(echo).unwrap_or_default();
        let chart = Chart { names: &names, asked: &asked, ..self.chart };
        if !self.has_panels() {
            return chart.figure(room(self.size, 1)).into();
        }
        let figures = chart.panels(room(self.size, pools.len())).into_iter().enumerate();
        let panel = |(index, figure)| Panel {
            answer: self.answer_lines(index),
            heading: names[index].clone(),
            figure,
        };
        Body::Panels(figures.map(panel).collect())
    }
}
