//! A lesson on paper: one HTML file with its blanks left to fill, and the key on its own sheet.

mod exhibit;
mod table;

use self::exhibit::{Exhibit, Exhibits};
use super::{Lesson, Page, words::Piece};
use crate::{
    language::{Language, Message, Wording, t, text},
    report::{chart::escape, heading},
};

/// How much of a page goes on the worksheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Paper {
    #[default]
    All,
    Text,
    None,
}

/// `seed` is for the simulated rolls of pages that have none of their own.
pub(crate) fn worksheet(lesson: &Lesson, seed: u64, language: Language) -> Result<String, Message> {
    let wording = Wording { language, ascii: false };
    let exhibits = Exhibits::within_limits(lesson, seed, wording)?;
    let (mut tasks, mut answers) = (String::new(), String::new());
    let pages = lesson.pages.iter().filter(|page| page.paper != Paper::None);
    for (number, page) in (1..).zip(pages) {
        let section = |body| format!("<section>\n<h2>{number}</h2>\n{body}</section>\n");
        let exhibit =
            if page.paper == Paper::Text { Exhibit::Nothing } else { exhibits.task(&page.setup) };
        let key = exhibit.is_to_fill().then(|| exhibits.key(&page.setup));
        let task = paragraph(page, language, gap);
        let asks = task.trim_end_matches("</p>\n").ends_with(['?', '？']);
        let lines = if asks { "<div class=\"lines\"></div>\n" } else { "" };
        tasks += &section(task + lines + &figure(page, &exhibit, wording));
        let key = key.map(|key| figure(page, &key, wording)).unwrap_or_default();
        answers += &section(paragraph(page, language, answer) + &key);
    }

    let title = lesson.title.get(language);
    let key_title = escape(&t!(wording, "worksheet-key", title = title));
    let [name, date] = ["worksheet-name", "worksheet-date"].map(|id| t!(wording, id));
    let tag = if language == Language::Chinese { "zh-Hans" } else { "en" };
    Ok(format!(
        r#"<!DOCTYPE html>
<html lang="{tag}">
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width"/>
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<main>
<h1>{title}</h1>
<p class="names"><span>{name}</span><span>{date}</span></p>
{tasks}</main>
<aside class="key">
<h1>{key_title}</h1>
{answers}</aside>
</body>
</html>
"#,
        title = escape(title),
        style = include_str!("style.css"),
    ))
}

/// The text of a page, with each blank as `blank` makes it from its letter and its value.
fn paragraph(page: &Page, language: Language, blank: fn(char, &str) -> String) -> String {
    let mut letters = ('a'..='z').cycle();
    let pieces = page.text.pieces(language).into_iter().map(|piece| match piece {
        Piece::Words(words) => words.split('\n').map(escape).collect::<Vec<_>>().join("<br/>"),
        Piece::OnScreen(_) => String::new(),
        Piece::Blank { shown, .. } => blank(letters.next().unwrap_or('a'), shown),
    });
    format!("<p>{}</p>\n", pieces.collect::<String>().trim())
}

/// Room for handwriting, in a few lengths, so that it doesn't tell how many digits are wanted.
fn gap(letter: char, value: &str) -> String {
    let millimetres = 20 * text::width(value).div_ceil(7).max(1);
    format!(r#"<span class="blank" style="width:{millimetres}mm">{letter}</span>"#)
}

fn answer(letter: char, value: &str) -> String {
    format!("<sup>{letter}</sup><b>{}</b>", escape(value))
}

fn figure(page: &Page, exhibit: &Exhibit, wording: Wording) -> String {
    let body = match exhibit {
        Exhibit::Nothing => return String::new(),
        Exhibit::Picture { sheet, .. } => sheet.svg(),
        Exhibit::Table(table) => table.html(),
    };
    let roll = &page.setup.roll;
    let caption = match &roll.mystery {
        None => heading(page.setup.dice.pool(), wording),
        Some(mystery) if roll.revealed => heading(mystery.pool(), wording),
        Some(_) => t!(wording, "worksheet-mystery"),
    };
    format!("<figure>\n<figcaption>{}</figcaption>\n{body}</figure>\n", escape(&caption))
}
