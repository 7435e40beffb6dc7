//! The figure of the session's dice, which the Shape view draws and `s` saves.

use super::Session;
use crate::{
    distribution::{Distribution, lenses::Axis},
    explorer::save::Document,
    figure::{Chart, Figure, FixedRange, Room},
};

impl Session {
    fn pools(&self) -> Vec<&Distribution> {
        [&*self.shown].into_iter().chain(self.pin.as_deref()).collect()
    }

    /// Sets the fixed axis when it is chosen, and again when the hill has left it.
    pub fn fix_axis(&mut self) {
        let kept = self.fixed.take().filter(|fixed| fixed.holds(&self.shown));
        if self.lenses.axis == Axis::Fixed {
            self.fixed = kept.or_else(|| Some(FixedRange::around(&self.pools())));
        }
    }

    pub fn figure(&self, room: Room) -> Figure {
        let chart = Chart {
            pools: &self.pools(),
            pinned: true,
            lenses: self.lenses,
            fixed: self.fixed.as_ref(),
            cursor: Some(self.sum()),
            wording: self.wording,
        };
        let mut figure = chart.figure(room);
        if let Some(answer) = self.answer() {
            figure.series[0].ask(&self.shown, self.lenses.mode, answer);
        }
        figure
    }

    /// The chart and the table.
    pub fn documents(&self) -> Vec<Document> {
        let crate::distribution::lenses::Lenses { mode, log, bell, .. } = self.lenses;
        let question = self.answer().and_then(|answer| answer.range);
        let chart = crate::report::chart::Chart {
            series: &self.pools(),
            title: None,
            mode,
            log,
            bell,
            question,
            wording: self.wording,
        };
        vec![
            Document::text(self.shown.pool(), "", "svg", chart.svg()),
            Document::table(&self.shown),
        ]
    }
}
