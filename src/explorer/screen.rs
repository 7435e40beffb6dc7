//! The places on the screen, and what stands around the view: header, tabs, lesson and notices.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
};

use super::{
    app::{App, Tour},
    canvas::{Canvas, Drawn, Target, span},
    keys::Key,
    layout::{TakeFromEdge, middle},
    theme::{BAD, BAR, KEY, MUTED, PLAIN, STRONG},
    widgets::{
        answers::{self, AnswerLines},
        footer, plot,
    },
};
use crate::{
    language::{t, text},
    lesson::ViewId,
    named::Named,
    number,
    report::{NAME_IN_A_STATUS, short_name},
};

/// From this width a lesson's text stands beside the view, and not above it.
const LESSON_BESIDE: u16 = 130;

/// A view of so many rows gives one up, to stand clear of the lesson's text above it.
const LEAST_WITH_GAP: u16 = 12;

/// From this width the screen has a blank column at either side.
const MARGINS_FROM: u16 = 40;

/// The height of the screen from which each row appears.
mod least_height {
    pub const CURSOR: u16 = 3;
    pub const QUESTION: u16 = 6;
    pub const HINTS: u16 = 8;
    pub const TABS: u16 = 12;
    pub const STATISTICS: u16 = 16;
    pub const BLANK_ROW: u16 = 30;
}

pub fn draw(app: &App, buffer: &mut Buffer) -> Drawn {
    let (screen, session) = (buffer.area, &app.session);
    let canvas = &mut Canvas::new(buffer, session.wording(), app.colours);
    canvas.is_typing = app.is_typing();
    let mut area = screen.inner(Margin::new(u16::from(screen.width >= MARGINS_FROM), 0));
    header(app, canvas, area.take_top(1));
    let hints = area.take_bottom(usize::from(screen.height >= least_height::HINTS));
    let between = area;
    tabs(app, canvas, area.take_top(usize::from(screen.height >= least_height::TABS)));
    let (lines, notice_rows) = take_foot(app, canvas, screen.height, &mut area);
    if let Some(tour) = app.slide() {
        slide(tour, canvas, area.union(lines.statistics));
    } else {
        body(app, canvas, area);
        answers::draw(session, canvas, without_distractions(app, lines));
    }

    if let Some(overlay) = &app.overlay {
        // What it covers can't be clicked.
        canvas.drawn = Drawn::default();
        let edge_to_edge = Rect { x: screen.x, width: screen.width, ..between };
        overlay.draw(session, canvas, if overlay.is_selectable() { edge_to_edge } else { between });
    }
    notice(app, canvas, if app.overlay.is_some() { between } else { notice_rows });
    canvas.wording = session.cursor_wording();
    footer::draw(canvas, hints, &app.live_keys());
    std::mem::take(&mut canvas.drawn)
}

/// Takes the rows for the answers and for a notice off `area`. Within a view they depend only on
/// the screen's `height`, so nothing jumps, unless a notice needs more rows than it may cover.
fn take_foot(app: &App, canvas: &Canvas, height: u16, area: &mut Rect) -> (AnswerLines, Rect) {
    let (session, is_asked) = (&app.session, app.session.question().is_some());
    let row = |is_wanted: bool, least_height| usize::from(is_wanted && height >= least_height);
    let field = app.overlay.as_ref().map_or(0, |overlay| overlay.rows_of_its_own(session));
    let has_cursor = app.is_covered() || app.view().uses_cursor(session);
    let question = row(has_cursor || is_asked || field > 0, least_height::QUESTION);
    let cursor = row(has_cursor && field == 0, least_height::CURSOR);
    let has_statistics = has_cursor || session.revealed().is_none();
    let statistics = row(has_statistics && field == 0, least_height::STATISTICS);

    // A notice may cover the cursor's lines, but neither the view nor the question's answer.
    let notice = session.notice.as_ref().map_or(0, |it| canvas.wrap(&it.text, area.width).len());
    let answer = if is_asked { question } else { 0 };
    let blank = row(true, least_height::BLANK_ROW);
    area.take_bottom(field.max(blank));
    let mut foot = area.take_bottom((question + cursor + statistics).max(answer + notice));
    area.take_bottom(blank);
    let notice = foot.part(0, answer, usize::MAX, notice);
    let (statistics, cursor) = (foot.take_bottom(statistics), foot.take_bottom(cursor));
    (AnswerLines { question: foot.take_top(question), cursor, statistics }, notice)
}

/// While a lesson asks its own question, the cursor's lines would answer another one. They come
/// back when the cursor is moved.
fn without_distractions(app: &App, mut lines: AnswerLines) -> AnswerLines {
    let session = &app.session;
    let Some(tour) = app.tour.as_ref().filter(|tour| !tour.was_cursor_moved) else { return lines };
    let setup = &tour.page().setup;
    let has_own_question =
        setup.question.is_some() && session.question() == setup.question.as_ref();
    if has_own_question || setup.hidden && session.revealed().is_none() {
        lines.cursor = Rect::ZERO;
        if session.revealed().is_some() {
            lines.statistics = Rect::ZERO;
        }
    }
    lines
}

fn header(app: &App, canvas: &mut Canvas, area: Rect) {
    let (shown, wording, width) =
        (&app.session.dice_to_roll(), canvas.wording, usize::from(area.width));
    let lesson = app.tour.as_ref().map(|tour| tour.lesson.title.get(wording.language));
    let room = if app.slide().is_some() { width.saturating_sub(2) } else { width / 2 };
    let lesson = lesson.map(|title| span(text::cut(title, room, "…") + "  ", BAR));
    let mut left = Vec::from_iter(lesson);
    if app.slide().is_some() {
        return canvas.line(area, &left);
    }
    if let Some(heading) = app.view().heading(&app.session) {
        left.push(span(heading, STRONG));
        return canvas.line(area, &left);
    }
    let name_columns = (width / 2).max(NAME_IN_A_STATUS).min(width);
    left.push(span(short_name(shown.pool(), name_columns, wording), STRONG));
    left.push(span(format!("  {}", shown.pool().in_words(wording)), PLAIN));
    let outcomes = || span(t!(wording, "outcome-count", count = number::total(shown)), MUTED);
    let total = Vec::from_iter(shown.pool().has_outcomes().then(outcomes));
    if app.tour.is_some() && canvas.width(&left) + 2 + canvas.width(&total) > width {
        left.pop();
    }
    canvas.both_ends(area, &left, &total);
}

fn tabs(app: &App, canvas: &mut Canvas, area: Rect) {
    let (session, wording) = (&app.session, canvas.wording);
    let wanted = || short_name(session.wanted(), NAME_IN_A_STATUS, wording);
    let status = match (app.saving, &app.tour) {
        _ if session.is_counting() => t!(wording, "counting-dice", dice = wanted()),
        (Some(percent), _) => t!(wording, "saving", percent = percent),
        (_, Some(tour)) => format!("{}/{}", tour.index + 1, tour.lesson.pages.len()),
        _ => String::new(),
    };
    let mut area = canvas.right(area, &[span(status, PLAIN)]);

    let names = ViewId::ALL.iter().zip(1..);
    let names = names.map(|(view, digit)| format!("{digit} {}", t!(wording, view.name())));
    let names: Vec<String> = names.collect();
    let spare = usize::from(area.width).checked_sub(text::width(&names.concat()) + names.len() - 1);
    for ((index, name), digit) in names.iter().enumerate().zip('1'..='9') {
        let active = ViewId::ALL[index] == app.active && app.slide().is_none();
        let mut label = if active || spare.is_some() { name.clone() } else { digit.into() };
        if canvas.is_typing {
            label.replace_range(..1, " ");
        }
        let tab = area.take_left(text::width(&label));
        let lit = if canvas.is_typing { KEY } else { KEY.underlined() };
        canvas.text(tab, label, if active { lit } else { MUTED });
        canvas.clickable(tab, Target::Key(Key::Char(digit)));
        area.take_left(spare.map_or(2, |spare| (1 + spare / names.len()).min(2)));
    }
}

fn body(app: &App, canvas: &mut Canvas, mut area: Rect) {
    let (session, is_roomy) = (&app.session, area.height >= 22);
    area.take_top(is_roomy.into());
    if let Some(tour) = &app.tour {
        lesson(tour, canvas, &mut area);
    }
    if app.is_covered() {
        let [headline, advice] =
            ["hidden-headline", "hidden-advice"].map(|id| t!(canvas.wording, id));
        return canvas.explain(area, &headline, &advice);
    }
    // The legend's row is blank while it has nothing to say, so that the picture stands still.
    let row = area.take_top(usize::from(area.height >= 8));
    app.view().draw(session, canvas, area);
    plot::draw_legend(canvas, row);
}

/// A page that has only text, in the middle of the screen.
fn slide(tour: &Tour, canvas: &mut Canvas, area: Rect) {
    let words = tour.page().text.get(canvas.wording.language);
    let mut lines = canvas.wrap(words, area.width.min(64));
    if lines.len() > area.height.into() {
        lines = canvas.wrap(words, area.width.min(100));
    }
    let width = lines.iter().map(|line| text::width(line)).max().unwrap_or(0);
    let mut area = middle(area, width, lines.len());
    lines.into_iter().for_each(|line| canvas.text(area.take_top(1), line, PLAIN));
}

/// Takes room for the page's text off `area`.
fn lesson(tour: &Tour, canvas: &mut Canvas, area: &mut Rect) {
    let words = tour.page().text.get(canvas.wording.language);
    let beside = area.width >= LESSON_BESIDE;
    let width = if beside { area.width / 4 } else { area.width };
    let lines = canvas.wrap(words, width.saturating_sub(2));
    let mut panel =
        if beside { area.take_left(usize::from(width) + 3) } else { area.take_top(lines.len()) };
    area.take_top(usize::from(!beside && area.height >= LEAST_WITH_GAP));
    for line in lines {
        canvas.line(panel.take_top(1), &[span("▌ ", BAR), span(line, PLAIN)]);
    }
}

fn notice(app: &App, canvas: &mut Canvas, mut area: Rect) {
    let Some(notice) = app.session.notice.as_ref() else { return };
    let mut area = area.take_bottom(canvas.wrap(&notice.text, area.width).len());
    canvas.clear(area);
    canvas.paragraph(&mut area, &notice.text, if notice.is_warning { BAD.bold() } else { KEY });
}
