//! The page for a student's own output: its bars against the true ones, and the verdict.

use std::collections::BTreeMap;

use ratatui::layout::Rect;

use super::{bars, commentary::mark};
use crate::{
    diagnosis::{Diagnosis, EntryKind},
    dice::Pool,
    explorer::{
        canvas::{Canvas, span},
        layout::TakeFromEdge,
        overlays::digits::NamedNumber,
        session::Revealed,
        theme::{MUTED, PLAIN},
        widgets::{
            plot::Plot,
            table::{self, TableColumn},
        },
    },
    figure::{Figure, Room, Ruler, Series, bins::Extent},
    language::{Wording, t},
    number,
    report::diagnosis::CheckFinding,
};

pub struct Checked {
    diagnosis: Diagnosis,
    checks: Vec<CheckFinding>,
    /// Each entry as a chance.
    chances: BTreeMap<i64, f64>,
    /// Where the cursor is still to be put.
    pub first_look: Option<i64>,
}

impl Checked {
    pub fn new(diagnosis: Diagnosis) -> Self {
        let total = match diagnosis.output.kind {
            EntryKind::Counts => diagnosis.truth.total().clone(),
            EntryKind::Chances => 1u8.into(),
        };
        let chances = diagnosis.output.entries.iter().map(|(&sum, entry)| {
            (sum, entry.exact().map_or(f64::NAN, |exact| (exact / &total).to_f64().value()))
        });
        // Only their names are shown, so the wording of their details doesn't matter.
        let checks = CheckFinding::of_output(&diagnosis, Wording::default());
        let first_look = diagnosis.wrong.first().copied();
        Self { chances: chances.collect(), checks, first_look, diagnosis }
    }

    pub fn pool(&self) -> &Pool {
        self.diagnosis.truth.pool()
    }

    pub fn numbers(&self, session: &Revealed) -> Vec<NamedNumber> {
        let entry = self.diagnosis.output.entries.get(&session.sum());
        let name = t!(session.wording(), "entry-printed");
        Vec::from_iter(entry.map(|entry| NamedNumber::new(name, &entry.text)))
    }

    pub fn figure(&self, session: &Revealed, room: Room) -> Figure {
        let (truth, wording) = (&self.diagnosis.truth, session.wording());
        // Entries past the possible sums are shown too, unless they would crowd those out.
        let mut extent = Extent::of(truth, []);
        let spread = 2 * truth.highest().abs_diff(truth.lowest());
        let last = self.chances.keys().rfind(|sum| sum.abs_diff(truth.likeliest()) <= spread);
        if let Some(&last) = last.filter(|&&last| last > truth.highest()) {
            extent.all = truth.lowest()..=last;
            extent.wanted = extent.all.clone();
        }
        let ruler = Ruler::over(&extent, Some(session.sum()), room);
        let right = Series::means(truth, &ruler).named(t!(wording, "entry-right"));
        let printed = bars::series(t!(wording, "entry-printed"), &ruler, &self.chances);
        let mut figure = bars::axes(&ruler, &self.chances, wording);
        figure.point_at(session.sum(), session.sum());
        figure.add_bars(printed, Some(right), wording);
        figure
    }

    pub fn draw(&self, session: &Revealed, canvas: &mut Canvas, mut area: Rect) {
        let (verdict, wording) = (&self.diagnosis, canvas.wording);
        if !self.diagnosis.is_right() {
            let advice = verdict.advice(wording).join("\n");
            let rows = canvas.wrap(&advice, area.width).len().min(usize::from(area.height) / 3);
            canvas.paragraph(&mut area.take_bottom(rows), &advice, PLAIN);
        }
        let findings = self.checks.iter();
        let checks = findings.map(|it| vec![mark(it.passed), span(it.check.name(wording), MUTED)]);
        canvas.parts(area.take_bottom(usize::from(area.height >= 8)), checks);
        area.take_bottom(usize::from(area.height >= 20));

        table::draw(session, self.columns(wording), canvas, &mut area);
        area.take_right(1);
        bars::draw(canvas, area, Plot::with_scale, |room| self.figure(session, room));
        let summary = span(verdict.summary(wording), mark(self.diagnosis.is_right()).style);
        canvas.asides.push(vec![span(t!(wording, "your-output") + "  ", PLAIN), summary]);
    }

    fn columns(&self, wording: Wording) -> Vec<TableColumn<'_>> {
        let (output, truth) = (&self.diagnosis.output, &self.diagnosis.truth);
        let printed = move |sum, room: usize| {
            let mark = if self.diagnosis.wrong.binary_search(&sum).is_ok() { "✗" } else { "" };
            let entry = output.entries.get(&sum);
            let spelled = match (entry.and_then(|entry| entry.exact()), output.kind) {
                (Some(count), EntryKind::Counts) => number::integer(&count.trunc(), room - 1),
                (Some(chance), _) if entry.is_some_and(|entry| entry.text.len() >= room) => {
                    number::significant(&chance, room.saturating_sub(7).max(3))
                }
                _ => self.diagnosis.printed(sum, room - 1, wording),
            };
            format!("{mark}{spelled}")
        };
        let right = move |sum, room: usize| match output.kind {
            EntryKind::Counts => number::count(&truth.ways_to(sum), room),
            EntryKind::Chances => {
                let figures = self.diagnosis.figures().unwrap_or(usize::MAX);
                truth.probability(sum..=sum).machine(figures.min(room.saturating_sub(6)).max(3))
            }
        };
        vec![
            TableColumn::new(t!(wording, "entry-printed"), 11, printed).growing_to(15),
            TableColumn::new(t!(wording, "entry-right"), 10, right).growing_to(14),
        ]
    }
}
