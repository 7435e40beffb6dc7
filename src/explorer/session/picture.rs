//! The figure of the session's dice, which the Shape view draws and `s` saves.

use super::{Revealed, Session};
use crate::{
    distribution::Distribution,
    explorer::save::Document,
    figure::{Chart, Figure, FixedRange, Room, lenses::Axis},
    report::{
        chart::{PoolSheet, Sheet},
        heading,
    },
};

impl Session {
    pub(super) fn pools(&self) -> Vec<&Distribution> {
        [&*self.shown].into_iter().chain(self.pin.as_deref()).collect()
    }

    /// Sets the fixed axis when it is chosen, and again when the bulk of the sums has left it.
    pub fn fix_axis(&mut self) {
        let kept = self.fixed.take().filter(|fixed| fixed.holds(&self.shown));
        if self.lenses.axis == Axis::Fixed {
            self.fixed = kept.or_else(|| Some(FixedRange::around(&self.pools())));
        }
    }
}

impl Revealed<'_> {
    fn chart<'a>(&'a self, pools: &'a [&'a Distribution]) -> Chart<'a> {
        Chart {
            pinned: true,
            lenses: self.lenses,
            fixed: self.fixed.as_ref(),
            cursor: Some(self.sum()),
            ..Chart::of(pools, self.wording())
        }
    }

    /// The legend calls the dice and the pin by `names`.
    pub fn figure(&self, names: &[String], room: Room) -> Figure {
        Chart { names, answers: &Vec::from_iter(self.answer()), ..self.chart(&self.pools()) }
            .figure(room)
    }

    /// The same figure as a file, and the table.
    pub fn documents(&self) -> Vec<Document> {
        let pools = self.pools();
        let pins = self.pin.and_then(|pin| self.answer_for(pin)?.as_ref().ok());
        let question = self.question().filter(|_| self.answer().is_some());
        let answers: Vec<_> = self.answer().into_iter().chain(question.and(pins)).collect();
        let chart = Chart { answers: &answers, ..self.chart(&pools) };
        self.with_table("", PoolSheet { chart, question, panels: false, size: None }.sheet())
    }

    /// A view's picture of the dice, and their table.
    pub fn with_table(&self, kind: &str, mut sheet: Sheet) -> Vec<Document> {
        let pool = self.shown.pool();
        if sheet.subtitle.is_empty() {
            sheet.subtitle = heading(pool, self.wording);
        }
        vec![Document::text(pool, kind, "svg", sheet.svg()), Document::table(self.shown)]
    }
}
