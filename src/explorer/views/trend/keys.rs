//! The Trend view's keys, and its choice of what to plot.

use super::{DiceInView, Plotted, TrendView};
use crate::{
    explorer::{
        keymap::Action,
        keys::{Binding, Rank},
        session::Session,
        views::{Act, Keys, View, ViewChoice, choice, on},
    },
    language::t,
    named::Named,
    question::sweep::Measure,
};

impl Keys for TrendView {
    fn table(&self, _: &Session) -> Vec<Binding<Act<Self>>> {
        vec![
            on::<Self>(Action::Left, "key-bar", "sweep-n", |view, session| {
                view.scroll(-1, session)
            })
            .rank(Rank::Rare),
            on(Action::Right, "key-bar", "sweep-n", |view, session| view.scroll(1, session)),
            on::<Self>(Action::First, "key-bar-ends", "hint-ends", |_, session| {
                session.edit_dice(|group| group.count = 0)
            })
            .rank(Rank::Rare),
            on(Action::Last, "key-bar-ends", "hint-ends", |_, session| {
                let last = DiceInView::of(session).last;
                session.edit_dice(|group| group.count = last)
            }),
        ]
    }

    fn choices(&self, session: &Session) -> Vec<ViewChoice<Self>> {
        // Without a question there is no chance to plot.
        let measures = Measure::ALL
            .iter()
            .filter(|&&measure| measure != Measure::Chance || session.question().is_some());
        let all =
            [Plotted::Ridges].into_iter().chain(measures.map(|&measure| Plotted::Measure(measure)));
        let entries = all.map(|plotted| {
            choice(t!(session.wording(), words(plotted)), move |view: &mut Self, session| {
                view.chosen = Some(plotted);
                view.asked = session.question().cloned();
            })
            .marked(plotted == self.plotted(session))
        });
        entries.collect()
    }
}

fn words(plotted: Plotted) -> &'static str {
    match plotted {
        Plotted::Ridges => "choice-ridges",
        Plotted::Measure(Measure::Chance) => "choice-chance",
        Plotted::Measure(Measure::Mean) => "choice-mean",
        Plotted::Measure(Measure::Sd) => "choice-sd",
        Plotted::Measure(Measure::Gap) => "choice-gap",
    }
}
