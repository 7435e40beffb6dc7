//! What the Tally view shows and saves: the spreadsheet or every group's ragged chart, beside what
//! they add up to.

use itertools::Itertools;
use ratatui::{
    layout::{Position, Rect},
    text::Span,
};

use super::{
    Focus, TallyView, group_name,
    typing::{Destination, Typing},
};
use crate::{
    explorer::{
        canvas::{Canvas, Target, span},
        layout::{TakeFromEdge, window},
        save::{Document, autosave::Kept, file_name},
        session::Session,
        theme::{ACCENT, BAD, LIT_TILE, MUTED, PLAIN, STRONG},
        widgets::{observed, plot::Plot, verdict},
    },
    figure::{Figure, Ruler},
    language::{t, text},
    number::grouped,
    report::{
        NAME_IN_A_STATUS,
        chart::{self, Body, MAX_PANELS, Panel},
        fit::{Observed, Thrower},
        heading, short_name,
    },
    tally::{Group, Tallies},
};

/// The columns of the field for a roll.
const FIELD: usize = 5;
/// The least columns and rows of a group's chart, with its name and the gap beside it.
const LEAST: (usize, usize) = (12, 4);

impl TallyView {
    /// "83 real rolls, 8 groups together".
    fn title(&self, session: &Session) -> String {
        let (wording, groups) = (session.wording(), self.groups(session));
        let (id, number) = match self.focus {
            Focus::Group(index) => ("title-group", index + 1),
            Focus::SideBySide { added } if added < groups.len() => ("title-adding", added),
            _ => ("title-together", 1),
        };
        let rolls = t!(wording, "title-real", rolls = grouped(self.shown.rolls()));
        let (name, count) = (group_name(groups, number - 1, wording), groups.len());
        if count < 2 {
            rolls
        } else {
            t!(wording, id, rolls = rolls, name = name, number = number, count = count)
        }
    }

    pub(super) fn draw_rolls(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let (wording, is_own) = (canvas.wording, self.lesson_rolls(session).is_none());
        let mut kept = self.records.iter().filter(|record| record.tallies.rolls() > 0);
        if let Some(record) = kept.rfind(|record| !is_own || record.pool != *session.pool()) {
            let dice = short_name(&record.pool, NAME_IN_A_STATUS, wording);
            let rolls = grouped(record.tallies.rolls());
            canvas.aside(t!(wording, "class-kept", rolls = rolls, dice = dice), MUTED);
        }
        let picture = observed::picture(session, &self.shown);
        if !picture.hidden {
            let rows = area.take_bottom(verdict::height(area.height));
            if let Some(test) = self.test(session) {
                verdict::draw(&test, Thrower::People, session, canvas, rows);
            } else if self.is_mid_column() {
                canvas.text(rows, t!(wording, "verdict-after-column"), MUTED);
            }
        }
        if is_own {
            let is_wanted = self.typing.is_some() || area.height > 8;
            self.draw_status(session, canvas, area.take_top(is_wanted.into()));
        }
        observed::draw_moments(picture, !self.is_mid_column(), canvas, &mut area);
        match self.focus {
            Focus::SideBySide { added } => {
                draw_gallery(self.groups(session), added, picture, canvas, &mut area)
            }
            _ => self.draw_spreadsheet(session, canvas, &mut area),
        }
        observed::draw(picture, &self.title(session), canvas, area);
    }

    /// One row: how to go on, and the file that the rolls are in.
    fn draw_status(&self, session: &Session, canvas: &mut Canvas, mut row: Rect) {
        let wording = canvas.wording;
        if let Some(Typing { into: Destination::Calls { .. }, text, .. }) = &self.typing {
            self.draw_field(text, session, canvas, &mut row);
        }
        let saved_in = |path: String| t!(wording, "class-saved-in", path = path);
        let file = match self.record(session).and_then(|record| record.kept.as_ref()) {
            None => span("", PLAIN),
            Some(Kept::Here(path)) => span(saved_in(file_name(path)), MUTED),
            Some(Kept::Elsewhere { path, .. }) => {
                let path = path.display().to_string();
                span(saved_in(text::cut_start(&path, usize::from(row.width) / 2, "…")), BAD)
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
        let not_counted = |lines: String| span(t!(wording, "entry-refused", lines = lines), BAD);
        match self.typing.as_ref().map(|typing| &typing.into) {
            None if canvas.is_typing || !self.shown.is_empty() => span("", PLAIN),
            None => span(t!(wording, "class-invitation"), PLAIN),
            Some(Destination::Block(block)) => {
                span(t!(wording, "entry-block", count = block.lines().count()), PLAIN)
            }
            Some(Destination::Cell(cell)) if cell.typos.is_empty() => {
                let sum = t!(wording, "named-sum", sum = session.sum());
                span(t!(wording, "cells-invitation", sum = sum), PLAIN)
            }
            Some(Destination::Cell(cell)) => not_counted(cell.typos.values().join(", ")),
            // A refused line stays in sight, however fast the next ones come.
            Some(Destination::Calls { recent, refused }) => match (&refused[..], &recent[..]) {
                ([], []) => span(t!(wording, "entry-invitation"), MUTED),
                ([], recent) => span(t!(wording, "entry-recent", sums = recent.join("  ")), MUTED),
                (refused, _) => not_counted(refused.join(", ")),
            },
        }
    }

    /// Takes the field for a roll off the left of `row`.
    fn draw_field(&self, typed: &str, session: &Session, canvas: &mut Canvas, row: &mut Rect) {
        let (wording, groups) = (canvas.wording, self.groups(session));
        let id = if groups.len() > 1 { "entry-prompt-for" } else { "entry-prompt" };
        let prompt = t!(wording, id, name = group_name(groups, self.receiver(session), wording));
        canvas.text(row.take_left(text::width(&prompt) + 3), format!(" {prompt} "), LIT_TILE);
        let typed = text::cut_start(&wording.plain(typed), usize::from(row.width) / 4, "");
        let field = row.take_left(FIELD.max(text::width(&typed) + 1));
        canvas.text(field, text::pad_right(&typed, field.width.into()), STRONG.underlined());
        let caret = Position::new(field.x + text::width(&typed) as u16, field.y);
        canvas.drawn.caret = Some(caret).filter(|caret| field.contains(*caret));
        row.take_left(2);
    }

    /// The chart as it is seen, and every group's counts.
    pub(super) fn files(&self, session: &Session) -> Vec<Document> {
        let (pool, groups) = (session.pool(), self.groups(session));
        let picture = observed::picture(session, &self.shown);
        let mut sheet =
            picture.sheet(self.title(session), verdict::caption(self.test(session), session));
        sheet.subtitle = heading(pool, session.wording());
        if let Focus::SideBySide { .. } = self.focus {
            sheet.body = Body::Panels(panels(groups, picture));
        }
        let kind = if self.lesson_rolls(session).is_some() { "lesson" } else { "rolls" };
        let csv = Tallies { groups: groups.to_vec() }.to_csv(session.dice_to_roll());
        vec![Document::text(pool, kind, "svg", sheet.svg()), Document::text(pool, kind, "csv", csv)]
    }
}

/// Takes the groups' charts off the left of `area`. The first `added` are in `together`.
fn draw_gallery(
    groups: &[Group],
    added: usize,
    together: Observed,
    canvas: &mut Canvas,
    area: &mut Rect,
) {
    let wall = area.take_left(usize::from(area.width) * 5 / 8);
    // The lowest chart of each column gets one more row, for the sums.
    let (width, height) = (usize::from(wall.width), usize::from(wall.height).saturating_sub(1));
    let (most_across, most_down) = ((width / LEAST.0).max(1), (height / LEAST.1).max(1));
    let rows_for = |across: usize| groups.len().div_ceil(across).min(most_down);
    // A chart looks best about three times as many columns wide as it is rows high.
    let size = |across: &usize| {
        let shown = groups.len().min(across * rows_for(*across));
        (shown, (width / across).min(3 * height / rows_for(*across)))
    };
    let across = (1..=most_across).max_by_key(size).unwrap_or(1);
    let (columns, rows) = (width / across, height / rows_for(across));
    let room = across * rows_for(across);
    let newest = (added < groups.len()).then(|| added - 1);
    let shown = window(groups.len(), room, newest.unwrap_or(0), room - 1);

    // The axis is that of all the groups, so that it stands still as they are added.
    let all = Tallies { groups: groups[shown.clone()].to_vec() }.together();
    let extent = Observed { tally: &all, pin: None, ..together }.extent();
    let ruler =
        Ruler::over(&extent, None, Plot::bare(wall.part(1, 0, columns.max(1) - 1, 1)).room());
    let figure = |group: &Group| {
        let picture = Observed { tally: &group.tally, hidden: true, cursor: None, ..together };
        picture.figure_on(ruler.clone())
    };
    let mut figures: Vec<Figure> = groups[shown.clone()].iter().map(figure).collect();
    Figure::share_scale(&mut figures);
    let count = figures.len();
    for (place, (index, mut figure)) in shown.zip(figures).enumerate() {
        let has_axis = place + across >= count;
        figure.x.ticks.retain(|_| has_axis);
        // The chart of all the groups has the legend.
        figure.layers.iter_mut().for_each(|layer| layer.name.clear());
        let height = rows + usize::from(has_axis);
        let mut cell =
            wall.part(place % across * columns, place / across * rows, columns.max(1) - 1, height);
        canvas.clickable(cell, Target::Group(index));
        let (mark, style) = match index + 1 {
            _ if Some(index) == newest => ("+ ", ACCENT.bold()),
            number if number > added => ("", MUTED),
            _ => ("", PLAIN),
        };
        let rolls = format!(" ({})", grouped(groups[index].tally.rolls()));
        let name = format!("{mark}{}", group_name(groups, index, canvas.wording));
        let mut label = vec![span(text::cut(&name, cell.width.into(), "…"), style)];
        if canvas.width(&label) + rolls.len() <= cell.width.into() {
            label.push(span(rolls, MUTED));
        }
        canvas.line(cell.take_top(1), &label);
        Plot::bare(cell).draw(&figure, canvas);
    }
}

/// A panel for each of the first groups, and one for all of them together.
fn panels(groups: &[Group], together: Observed) -> Vec<Panel> {
    let (groups, wording) = (&groups[..groups.len().min(MAX_PANELS - 1)], together.wording);
    let ruler = Ruler::over(&together.extent(), None, chart::room(None, groups.len() + 1));
    let tallies = groups.iter().map(|group| &group.tally).chain([together.tally]);
    let figure =
        |tally| Observed { tally, cursor: None, asked: None, ..together }.figure_on(ruler.clone());
    let mut figures = tallies.clone().map(figure).collect_vec();
    Figure::share_scale(&mut figures);
    let names = (0..groups.len()).map(|index| group_name(groups, index, wording));
    let headings = names.chain([t!(wording, "all-groups")]).zip(tallies);
    let headings = headings.map(|(name, tally)| format!("{name} ({})", grouped(tally.rolls())));
    headings.zip(figures).map(|(heading, figure)| Panel::headed(heading, figure)).collect()
}
