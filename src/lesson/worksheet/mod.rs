//! A lesson on paper: one HTML file with its blanks left to fill, and the key on its own sheet.

mod exhibit;
mod table;

use self::exhibit::{Exhibit, Exhibits};
use super::{Lesson, Page, Text, words::Piece};
use crate::{
    count::{Stop, cost::Cost},
    language::{Language, Message, Wording, msg, t, text},
    report::{chart::escape, equation::spellings, heading},
};

/// How much of a page goes on the worksheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Paper {
    #[default]
    All,
    Text,
    None,
}

/// `seed` is for the simulated rolls of pages that have none of their own.
pub(crate) fn worksheet(lesson: &Lesson, seed: u64, language: Language) -> Result<String, Message> {
    let wording = Wording::new(language, false);
    // The explorer works a page out when it is turned to. A worksheet has them all at once.
    let work = lesson.pages.iter().map(|page| exhibit::work(&page.setup)).sum();
    Cost::work(work).check().map_err(|_| msg!("worksheet-too-costly"))?;
    let (mut tasks, mut answers) = (String::new(), String::new());
    let pages = lesson.pages.iter().filter(|page| page.paper != Paper::None);
    for (number, page) in (1..).zip(pages) {
        let section = |body| format!("<section>\n<h2>{number}</h2>\n{body}</section>\n");
        let (setup, exhibits) = (&page.setup, Exhibits::of(&page.setup, seed, wording));
        let exhibit = (page.paper == Paper::All && !setup.text_only).then(|| exhibits.task());
        let is_to_fill = exhibit.as_ref().is_some_and(|exhibit| exhibit.is_to_fill);
        let key = (is_to_fill && setup.roll.mystery.is_none()).then(|| exhibits.key());
        let task = paragraph(&page.text, language, gap);
        let asks = page.answer.is_some() || task.trim_end_matches("</p>\n").ends_with(['?', '？']);
        let lines = if asks { "<div class=\"lines\"></div>\n" } else { "" };
        // The dice of a hidden page may be just what the class is to work out.
        let task_caption = (!setup.hidden).then(|| caption(page, wording));
        tasks += &section(task + lines + &figure(exhibit, task_caption));
        let key = figure(key, Some(caption(page, wording)));
        let filled = paragraph(&page.text, language, answer);
        answers += &section(filled + &solution(page, wording) + &key);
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

/// Some words, with each blank as `blank` makes it from its letter and its value.
fn paragraph(text: &Text, language: Language, blank: fn(char, &str) -> String) -> String {
    let mut letters = ('a'..='z').cycle();
    let pieces = text.pieces(language).iter().map(|piece| match piece {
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

/// The exact answer to the page's question, and then its own `answer`.
fn solution(page: &Page, wording: Wording) -> String {
    let wording = wording.about(page.setup.dice.pool());
    let exact = page.setup.question.as_ref().and_then(|question| {
        let answer = question.answer(&page.setup.dice, &Stop::default()).ok()?;
        Some(format!("<p>{}</p>\n", escape(&spellings(question, &answer, wording)[0])))
    });
    let written = page.answer.iter().map(|it| paragraph(it, wording.language, |_, it| escape(it)));
    let paragraphs: String = exact.into_iter().chain(written).collect();
    match paragraphs.is_empty() {
        true => paragraphs,
        false => format!("<div class=\"solution\">\n{paragraphs}</div>\n"),
    }
}

/// Names the dice, unless they are a mystery.
fn caption(page: &Page, wording: Wording) -> String {
    let roll = &page.setup.roll;
    match &roll.mystery {
        None => heading(page.setup.dice.pool(), wording),
        Some(mystery) if roll.revealed => heading(mystery.pool(), wording),
        Some(_) => t!(wording, "worksheet-mystery"),
    }
}

fn figure(exhibit: Option<Exhibit>, caption: Option<String>) -> String {
    let Some(Exhibit { html, .. }) = exhibit else { return String::new() };
    let caption = caption.map(|words| format!("<figcaption>{}</figcaption>\n", escape(&words)));
    format!("<figure>\n{}{html}</figure>\n", caption.unwrap_or_default())
}
