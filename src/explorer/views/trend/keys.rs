//! The Trend view's keys, and its choice of what to plot.

use super::{DiceInView, Plotted, TrendView};
use crate::{
    explorer::{
        keymap::Action,
        keys::Rank,
        session::Session,
        views::{Control, Controls, View, choice, on},
    },
    figure::lenses::Axis,
    language::t,
    named::Named,
    question::sweep::Measure,
};

impl Controls for TrendView {
    fn controls(&self, session: &Session) -> Vec<Control> {
        let step = |action, by| {
            on(action, "key-bar", "sweep-n", move |view: &mut Self, it| view.scroll(by, it))
        };
        let keys = [
            step(Action::Left, -1),
            step(Action::Right, 1),
            on(Action::First, "key-bar-ends", "hint-ends", |_: &mut Self, session| {
                session.edit_dice(|group| group.count = 0)
            }),
            on(Action::Last, "key-bar-ends", "hint-ends", |_: &mut Self, session| {
                let last = DiceInView::of(session).last;
                session.edit_dice(|group| group.count = last)
            }),
        ];
        // Without a question there is no chance to plot.
        let measures = Measure::ALL
            .iter()
            .filter(|&&measure| measure != Measure::Chance || session.question().is_some());
        let [on_one_scale, standardised] = [Axis::Fitted, Axis::Standardised].map(Plotted::Ridges);
        let measures = measures.map(|&measure| Plotted::Measure(measure));
        let all = [on_one_scale].into_iter().chain(measures).chain([standardised]);
        let entries = all.map(|plotted| {
            choice(t!(session.wording(), words(plotted)), move |view: &mut Self, session| {
                view.chosen = Some(plotted);
                view.asked = session.question().cloned();
            })
            .alternative(plotted == self.plotted(session))
        });
        entries.chain(keys.map(|key| key.rank(Rank::Rare))).collect()
    }
}

fn words(plotted: Plotted) -> &'static str {
    match plotted {
        Plotted::Ridges(Axis::Fitted) => "choice-ridges",
        Plotted::Ridges(_) => "choice-settling",
        Plotted::Measure(Measure::Chance) => "choice-chance",
        Plotted::Measure(Measure::Mean) => "choice-mean",
        Plotted::Measure(Measure::Sd) => "choice-sd",
        Plotted::Measure(Measure::Gap) => "choice-gap",
        Plotted::Measure(Measure::Skewness) => "choice-skewness",
        Plotted::Measure(Measure::Kurtosis) => "choice-kurtosis",
    }
}
