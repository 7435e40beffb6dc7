//! What the Tally view shows and saves.

use ratatui::{
    layout::{Position, Rect},
    text::Span,
};

use super::{
    Focus, TallyView,
    entry::{Destination, Typing},
    gallery, group_name,
};
use crate::{
    explorer::{
        canvas::{Canvas, Spans, span},
        layout::TakeFromEdge,
        save::{Document, autosave::Kept},
        session::Session,
        theme::{BAD, LIT_TILE, MUTED, PLAIN, STRONG},
        widgets::{observed, verdict},
    },
    language::{t, text},
    number::grouped,
    report::{NAME_IN_A_STATUS, fit::Thrower, heading, short_name},
    tally::Tallies,
};

/// The columns of the field for a roll.
const FIELD: usize = 5;

impl TallyView {
    /// "83 real rolls, 8 groups together".
    fn title(&self, session: &Session) -> String {
        let (wording, groups) = (session.wording(), self.groups(session));
        let (rolls, count) =
            (t!(wording, "title-real", rolls = grouped(self.shown.rolls())), groups.len());
        match self.focus {
            _ if count < 2 => rolls,
            Focus::Group(index) => {
                let (name, number) = (group_name(groups, index, wording), index + 1);
                t!(
                    wording,
                    "title-group",
                    rolls = rolls,
                    name = name,
                    number = number,
                    count = count
                )
            }
            Focus::SideBySide { added } if added < count => {
                t!(wording, "title-adding", rolls = rolls, added = added, count = count)
            }
            _ => t!(wording, "title-together", rolls = rolls, count = count),
        }
    }

    pub(super) fn legend_parts(&self, session: &Session) -> Vec<Spans> {
        let wording = session.wording();
        let mut parts = Vec::new();
        let is_in_view = |pool: &_| pool == session.pool() && self.lesson_rolls(session).is_none();
        let mut kept = self.records.iter().rev().filter(|record| record.tallies.rolls() > 0);
        if let Some(record) = kept.find(|record| !is_in_view(&record.pool)) {
            let (rolls, dice) = (
                grouped(record.tallies.rolls()),
                short_name(&record.pool, NAME_IN_A_STATUS, wording),
            );
            parts.push(vec![span(t!(wording, "class-kept", rolls = rolls, dice = dice), MUTED)]);
        }
        parts
    }

    pub(super) fn paint(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let picture = observed::picture(session, &self.shown);
        if !picture.hidden {
            let rows = area.take_bottom(verdict::height(area.height));
            if let Some(test) = self.test(session) {
                verdict::draw(&test, Thrower::People, session, canvas, rows);
            } else if self.is_mid_column() {
                canvas.line(rows, &[span(t!(canvas.wording, "verdict-after-column"), MUTED)]);
            }
        }
        if self.lesson_rolls(session).is_none() {
            let is_wanted = self.typing.is_some() || area.height > 8;
            self.draw_status(session, canvas, area.take_top(is_wanted.into()));
        }
        observed::draw_moments(picture, !self.is_mid_column(), canvas, &mut area);
        match self.focus {
            Focus::SideBySide { added } => {
                gallery::draw(self.groups(session), added, picture, canvas, &mut area)
            }
            _ => self.draw_spreadsheet(session, canvas, &mut area),
        }
        observed::draw(picture, &self.title(session), canvas, area);
    }

    /// One row: how to go on, and the file that the rolls are in.
    fn draw_status(&self, session: &Session, canvas: &mut Canvas, mut row: Rect) {
        let wording = canvas.wording;
        if let Some(typing @ Typing { into: Destination::Calls(_), .. }) = &self.typing {
            self.draw_field(typing, session, canvas, &mut row);
        }
        let file = match self.record(session).and_then(|record| record.kept.as_ref()) {
            None => span("", PLAIN),
            Some(Kept::Here(path)) => span(
                t!(
                    wording,
                    "class-saved-in",
                    path = path.file_name().unwrap_or_default().display()
                ),
                MUTED,
            ),
            Some(Kept::Elsewhere { path, .. }) => {
                let path =
                    text::cut_start(&path.display().to_string(), usize::from(row.width) / 2, "…");
                span(t!(wording, "class-saved-in", path = path), BAD)
            }
            Some(Kept::Nowhere { .. }) => span(t!(wording, "class-unsaved"), BAD.bold()),
        };
        let advice = self.advice(session, canvas);
        if advice.style == BAD {
            return canvas.both_ends(row, &[advice], &[file]);
        }
        let row = canvas.right(row, &[file]);
        canvas.line(row, &[advice]);
    }

    /// What to type next, or what went wrong.
    fn advice(&self, session: &Session, canvas: &Canvas) -> Span<'static> {
        let wording = canvas.wording;
        match self.typing.as_ref().map(|typing| &typing.into) {
            None if canvas.is_typing || !self.shown.is_empty() => span("", PLAIN),
            None => span(t!(wording, "class-invitation"), PLAIN),
            Some(Destination::Block(block)) => {
                span(t!(wording, "entry-block", count = block.lines().count()), PLAIN)
            }
            Some(Destination::Cell(cell)) => match cell.listed_typos() {
                None => span(
                    t!(
                        wording,
                        "cells-invitation",
                        sum = t!(wording, "named-sum", sum = session.sum())
                    ),
                    PLAIN,
                ),
                Some(typos) => span(t!(wording, "entry-refused", lines = typos), BAD),
            },
            Some(Destination::Calls(calls)) => match (&calls.refused[..], &calls.recent[..]) {
                ([], []) => span(t!(wording, "entry-invitation"), MUTED),
                ([], recent) => span(t!(wording, "entry-recent", sums = recent.join("  ")), MUTED),
                (refused, _) => span(t!(wording, "entry-refused", lines = refused.join(", ")), BAD),
            },
        }
    }

    /// Takes the field for a roll off the left of `row`.
    fn draw_field(&self, typing: &Typing, session: &Session, canvas: &mut Canvas, row: &mut Rect) {
        let (wording, groups) = (canvas.wording, self.groups(session));
        let prompt = match groups.len() {
            0 | 1 => t!(wording, "entry-prompt"),
            _ => t!(
                wording,
                "entry-prompt-for",
                name = group_name(groups, self.receiver(session), wording)
            ),
        };
        let prompt = [span(format!(" {prompt} "), LIT_TILE)];
        canvas.line(row.take_left(canvas.width(&prompt)), &prompt);
        row.take_left(1);
        let typed = text::cut_start(&wording.plain(&typing.text), usize::from(row.width) / 4, "");
        let field = row.take_left(FIELD.max(text::width(&typed) + 1));
        canvas
            .line(field, &[span(text::pad_right(&typed, field.width.into()), STRONG.underlined())]);
        let caret = Position::new(field.x + text::width(&typed) as u16, field.y);
        canvas.drawn.caret = Some(caret).filter(|caret| field.contains(*caret));
        row.take_left(2);
    }

    /// The chart as it is seen, and every group's counts.
    pub(super) fn files(&self, session: &Session) -> Vec<Document> {
        let (pool, groups) = (session.pool(), self.groups(session));
        if self.shown.is_empty() {
            return Vec::new();
        }
        let picture = observed::picture(session, &self.shown);
        let mut sheet =
            picture.sheet(self.title(session), verdict::caption(self.test(session), session));
        sheet.subtitle = heading(pool, session.wording());
        if let Focus::SideBySide { .. } = self.focus {
            sheet.panels = gallery::panels(groups, picture);
        }
        let kind = if self.lesson_rolls(session).is_some() { "lesson" } else { "rolls" };
        let csv = Tallies { groups: groups.to_vec() }.to_csv(session.dice_to_roll());
        vec![Document::text(pool, kind, "svg", sheet.svg()), Document::text(pool, kind, "csv", csv)]
    }
}
