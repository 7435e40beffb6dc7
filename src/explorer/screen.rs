//! The places on the screen, and what stands around the view: header, tabs, lesson and notices.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::*, Layout, Margin, Rect},
};

use super::{
    app::App,
    canvas::{Canvas, Drawn, Target, span},
    keys::Key,
    layout::{TakeFromEdge, middle},
    theme::{BAD, BAR, KEY, MUTED, PLAIN, STRONG},
    tour::Tour,
    widgets::{
        answers::{self, AnswerLines},
        footer,
    },
};
use crate::{
    language::{t, text},
    named::Named,
    number,
    report::short_name,
};

/// From this width a lesson's text stands beside the view, and not above it.
const LESSON_BESIDE: u16 = 130;

/// The height of the screen from which each row appears.
mod least_height {
    pub const HEADER: u16 = 1;
    pub const CURSOR: u16 = 3;
    pub const QUESTION: u16 = 6;
    pub const HINTS: u16 = 8;
    pub const TABS: u16 = 12;
    pub const STATISTICS: u16 = 16;
    pub const BLANK_ROW: u16 = 30;
}

/// Where each line is. That depends only on the size of the screen, so nothing jumps.
struct ScreenLayout {
    header: Rect,
    tabs: Rect,
    body: Rect,
    question: Rect,
    cursor: Rect,
    statistics: Rect,
    hints: Rect,
}

impl ScreenLayout {
    fn on(screen: Rect) -> Self {
        let row_from = |least_height| Length(u16::from(screen.height >= least_height));
        let rows = [
            row_from(least_height::HEADER),
            row_from(least_height::TABS),
            Fill(1),
            row_from(least_height::BLANK_ROW),
            row_from(least_height::QUESTION),
            row_from(least_height::CURSOR),
            row_from(least_height::STATISTICS),
            row_from(least_height::BLANK_ROW),
            row_from(least_height::HINTS),
        ];
        let [header, tabs, body, _, question, cursor, statistics, _, hints] = screen
            .inner(Margin::new(u16::from(screen.width >= 40), 0))
            .layout(&Layout::vertical(rows));
        Self { header, tabs, body, question, cursor, statistics, hints }
    }
}

pub fn draw(app: &App, buffer: &mut Buffer) -> Drawn {
    let (screen, session) = (buffer.area, &app.session);
    let places = ScreenLayout::on(screen);
    let canvas = &mut Canvas::new(buffer, session.wording(), app.colours);

    header(app, canvas, places.header);
    tabs(app, canvas, places.tabs);
    if let Some(tour) = app.slide() {
        slide(tour, canvas, places.body.union(places.statistics));
    } else {
        body(app, canvas, places.body);
        let lines = AnswerLines {
            question: places.question,
            cursor: places.cursor,
            statistics: places.statistics,
        };
        answers::draw(session, canvas, lines);
    }

    let below_header = Rect { y: places.header.bottom(), ..places.body };
    let down_to = |row: u16| Rect { height: row.saturating_sub(below_header.y), ..below_header };
    // A long notice covers the answer lines first, and only then the foot of the view.
    let lines = session.notice().map_or(0, |it| canvas.wrap(&it.text, below_header.width).len());
    let end = usize::from(places.question.y) + lines;
    let mut for_notice = down_to(end.min(places.statistics.bottom().into()) as u16);
    if let Some(overlay) = &app.overlay {
        canvas.cover();
        for_notice = down_to(places.hints.y);
        let edge_to_edge = Rect { x: screen.x, width: screen.width, ..for_notice };
        overlay.draw(
            session,
            canvas,
            if overlay.is_selectable() { edge_to_edge } else { for_notice },
        );
    }
    footer::draw(canvas, places.hints, &app.live_keys());
    notice(app, canvas, for_notice);
    std::mem::take(&mut canvas.drawn)
}

fn header(app: &App, canvas: &mut Canvas, area: Rect) {
    let (shown, wording, width) =
        (&app.session.dice_to_roll(), canvas.wording, usize::from(area.width));
    let lesson = app.tour.as_ref().map(|tour| tour.lesson.title.get(wording.language));
    let room = if app.slide().is_some() { width.saturating_sub(2) } else { width / 2 };
    let lesson = lesson.map(|title| span(text::cut(title, room, "…") + "  ", BAR));
    let mut left = Vec::from_iter(lesson);
    if let Some(heading) =
        app.slide().map(|_| String::new()).or_else(|| app.view().heading(&app.session))
    {
        left.push(span(heading, STRONG));
        return canvas.line(area, &left);
    }
    left.push(span(short_name(shown.pool(), (width / 2).max(12).min(width), wording), STRONG));
    left.push(span(format!("  {}", shown.pool().in_words(wording)), PLAIN));
    let total = [span(t!(wording, "outcome-count", count = number::total(shown)), MUTED)];
    if app.tour.is_some() && canvas.width(&left) + 2 + canvas.width(&total) > width {
        left.pop();
    }
    canvas.both_ends(area, &left, &total);
}

fn tabs(app: &App, canvas: &mut Canvas, area: Rect) {
    let (session, wording) = (&app.session, canvas.wording);
    let status = match (app.saving, &app.tour) {
        _ if session.is_counting() => {
            t!(wording, "counting-dice", dice = short_name(session.wanted(), 12, wording))
        }
        (Some(percent), _) => t!(wording, "saving", percent = percent),
        (_, Some(tour)) => format!("{}/{}", tour.page + 1, tour.lesson.pages.len()),
        _ => String::new(),
    };
    let mut area = canvas.right(area, &[span(status, PLAIN)]);

    let names = app
        .views
        .iter()
        .zip(1..)
        .map(|(view, digit)| format!("{digit} {}", t!(wording, view.id().name())));
    let names: Vec<String> = names.collect();
    let spare = usize::from(area.width).checked_sub(text::width(&names.concat()) + names.len() - 1);
    for ((index, name), digit) in names.iter().enumerate().zip('1'..='9') {
        let active = index == app.active && app.slide().is_none();
        let label = if active || spare.is_some() { name.clone() } else { digit.into() };
        let tab = area.take_left(text::width(&label));
        canvas.line(tab, &[span(label, if active { KEY.underlined() } else { MUTED })]);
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
    // The legend's row is blank while it has nothing to say, unless rows are scarce.
    let (view, revealed) = (app.view(), session.revealed());
    let legend = match &revealed {
        Some(session) => view.legend(session, canvas),
        None => view.legend_while_hidden(session, canvas),
    };
    let row = area.take_top(usize::from(area.height >= if legend.is_empty() { 16 } else { 8 }));
    let mut parts = legend.into_iter();
    answers::draw_line(canvas, row, parts.next().unwrap_or_default(), parts.collect());
    match &revealed {
        Some(session) => view.draw(session, canvas, area),
        None => view.draw_while_hidden(session, canvas, area),
    }
}

/// A page that has only text, in the middle of the screen.
fn slide(tour: &Tour, canvas: &mut Canvas, area: Rect) {
    let wrapped =
        |width: u16| canvas.wrap(tour.text(canvas.wording.language), width.min(area.width));
    let lines = Some(wrapped(64))
        .filter(|lines| lines.len() <= area.height.into())
        .unwrap_or_else(|| wrapped(100));
    let width = lines.iter().map(|line| text::width(line)).max().unwrap_or(0);
    let mut area = middle(area, width, lines.len());
    lines.into_iter().for_each(|line| canvas.line(area.take_top(1), &[span(line, PLAIN)]));
}

/// Takes room for the page's text off `area`.
fn lesson(tour: &Tour, canvas: &mut Canvas, area: &mut Rect) {
    let words = tour.text(canvas.wording.language);
    let beside = area.width >= LESSON_BESIDE;
    let width = if beside { area.width / 4 } else { area.width };
    let lines = canvas.wrap(words, width.saturating_sub(2));
    let mut panel =
        if beside { area.take_left(usize::from(width) + 3) } else { area.take_top(lines.len()) };
    for line in lines {
        canvas.line(panel.take_top(1), &[span("▌ ", BAR), span(line, PLAIN)]);
    }
}

fn notice(app: &App, canvas: &mut Canvas, mut area: Rect) {
    let Some(notice) = app.session.notice() else { return };
    let mut area = area.take_bottom(canvas.wrap(&notice.text, area.width).len());
    canvas.clear(area);
    canvas.paragraph(&mut area, &notice.text, if notice.is_warning { BAD.bold() } else { KEY });
}
