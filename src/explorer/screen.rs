//! The frame around the views: header, tabs, lesson text, notices and footer.

use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    app::{App, Tour},
    canvas::{Canvas, Drawn, Target, span},
    cut::Cut,
    keys::{self, Key},
    theme::{MUTED, PLAIN, STRONG},
    widgets::{answers, footer},
};
use crate::{
    language::{t, text},
    report::{number, short_name},
};

/// From this width a lesson's text stands beside the view, and not above it.
const LESSON_BESIDE: u16 = 130;

pub fn draw(app: &App, buffer: &mut Buffer) -> Drawn {
    let whole = buffer.area;
    let canvas = &mut Canvas::new(buffer, app.session.wording, app.theme);
    let mut area = whole.inset(usize::from(whole.width >= 40), 0);
    let roomy = usize::from(whole.height >= 30);

    header(app, canvas, area.take_top(1));
    tabs(app, canvas, area.take_top(usize::from(whole.height >= 12)));
    let footer_rows = match whole.height {
        ..8 => 0,
        8..18 => 1,
        _ => 2,
    };
    let footer_area = area.take_bottom(footer_rows);
    area.take_bottom(roomy);
    let above_footer = area;
    let has_slack = whole.height >= 24 && (app.tour.is_none() || roomy > 0);
    answers::draw(&app.session, canvas, &mut area, has_slack);
    area.take_top(usize::from(whole.height >= 22 && (app.tour.is_none() || roomy > 0)));
    let above_answers = Rect { height: area.height + u16::from(has_slack), ..area };

    if let Some(tour) = &app.tour {
        lesson(tour, canvas, &mut area);
        area.take_top(usize::from(area.height > 15 && area.width == above_answers.width));
    }

    if app.is_covered() {
        canvas.explain(
            area,
            &t!(canvas.wording, "hidden-headline"),
            &t!(canvas.wording, "hidden-advice"),
        );
    } else {
        app.view().draw(&app.session, canvas, area);
    }
    match &app.overlay {
        Some(overlay) => {
            canvas.cover();
            overlay.draw(
                &app.session,
                canvas,
                if overlay.is_selectable() {
                    Rect { height: footer_area.y, ..whole }
                } else {
                    above_footer
                },
            );
            footer::draw(canvas, footer_area, &[], &overlay.keys());
        }
        None => {
            footer::draw(canvas, footer_area, &app.view_keys(), &keys::described(app.shared_keys()))
        }
    }
    notice(app, canvas, if app.overlay.is_some() { above_footer } else { above_answers });
    std::mem::take(&mut canvas.drawn)
}

fn header(app: &App, canvas: &mut Canvas, area: Rect) {
    let (shown, wording, width) = (&app.session.shown, canvas.wording, usize::from(area.width));
    let name = match &app.tour {
        Some(tour) => text::cut(tour.lesson.title.get(wording.language), width / 2, "…"),
        None => "dicescope".into(),
    };
    let mut left =
        vec![span(short_name(shown.pool(), (width / 2).max(12).min(width), wording), STRONG)];
    if width >= 40 {
        left.insert(0, span(format!("{name}  "), canvas.theme.key));
    }
    let words = span(format!("  {}", shown.pool().in_words(wording)), PLAIN);
    let room =
        width.saturating_sub(canvas.width(&left) + canvas.width(std::slice::from_ref(&words)) + 12);
    let total = number::count(shown.total(), room.clamp(20, 40), wording);
    if room > 0 || app.tour.is_none() {
        left.push(words);
    }
    canvas.both_ends(area, &left, &[span(t!(wording, "outcome-count", count = total), MUTED)]);
}

fn tabs(app: &App, canvas: &mut Canvas, area: Rect) {
    let (session, wording) = (&app.session, canvas.wording);
    let status = if session.is_counting() {
        Some(t!(wording, "counting-dice", dice = short_name(session.wanted(), 12, wording)))
    } else {
        app.tour.as_ref().map(|tour| {
            t!(wording, "page-of", page = tour.page + 1, pages = tour.lesson.pages.len())
        })
    };
    let mut area = canvas.right(area, &Vec::from_iter(status.map(|status| span(status, STRONG))));

    let labels: Vec<String> = (app.views.iter().zip(1..))
        .map(|(view, number)| format!(" {number} {} ", t!(wording, view.id().name())))
        .collect();
    let all_fit = labels.iter().map(|label| text::width(label)).sum::<usize>() <= area.width.into();
    for ((index, label), digit) in labels.into_iter().enumerate().zip('1'..='9') {
        let active = index == app.active;
        let label = if active || all_fit { label } else { format!(" {digit} ") };
        let tab = area.take_left(text::width(&label));
        canvas.line(tab, &[span(label, if active { canvas.theme.key.reversed() } else { PLAIN })]);
        canvas.clickable(tab, Target::Key(Key::Char(digit)));
    }
}

/// Takes room for the page's text off `area`.
fn lesson(tour: &Tour, canvas: &mut Canvas, area: &mut Rect) {
    let words = tour.lesson.pages[tour.page].text.get(canvas.wording.language);
    let beside = area.width >= LESSON_BESIDE;
    let width = if beside { area.width / 4 } else { area.width };
    let lines = canvas.wrap(words, width.saturating_sub(2));
    let mut panel =
        if beside { area.take_left(usize::from(width) + 3) } else { area.take_top(lines.len()) };
    for line in lines {
        canvas.line(panel.take_top(1), &[span("▌ ", canvas.theme.key), span(line, PLAIN)]);
    }
}

fn notice(app: &App, canvas: &mut Canvas, mut area: Rect) {
    let Some(notice) = &app.session.notice else { return };
    let style = if notice.trouble { canvas.theme.bad } else { canvas.theme.key };
    let mut area = area.take_bottom(canvas.wrap(&notice.text, area.width).len());
    canvas.clear(area);
    canvas.paragraph(&mut area, &notice.text, style);
}
