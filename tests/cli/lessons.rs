//! `dicescope lesson --worksheet`.

use std::fs;

use roxmltree::{Document, Node, ParsingOptions};

use crate::{command, outcome, text, words};

/// The worksheet of a built-in lesson, or of `my.toml` with these contents.
fn worksheet(line: &str, file: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my.toml"), file).unwrap();
    let line = format!("lesson {line} --worksheet sheet.html");
    let (status, _, error) = outcome(command().current_dir(&folder).args(words(&line)));
    assert_eq!((status, error.as_str()), (0, ""), "{line}");
    fs::read_to_string(folder.path().join("sheet.html")).unwrap()
}

/// A worksheet is written as well-formed XML, which lets a strict parser check it.
fn parse(html: &str) -> Document<'_> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(html, options).unwrap()
}

fn all<'a>(within: Node<'a, 'a>, tag: &str) -> Vec<Node<'a, 'a>> {
    within.descendants().filter(|node| node.tag_name().name() == tag).collect()
}

fn said(node: Node) -> String {
    node.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect()
}

/// The sections of the tasks, and those of the key.
fn sections<'a>(page: &'a Document) -> [Vec<Node<'a, 'a>>; 2] {
    ["main", "aside"].map(|part| all(all(page.root(), part)[0], "section"))
}

#[test]
fn every_lesson_makes_one_self_contained_page_with_an_answer_for_each_blank() {
    let list = text("lesson");
    let names = list.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    assert!(list.starts_with("For school") && names.clone().count() >= 18);
    for (name, language) in names.flat_map(|name| [(name, "en"), (name, "zh")]) {
        let html = worksheet(&format!("{name} --lang {language}"), "");
        assert!(
            ["src=", "href=", "@import", "NaN"].iter().all(|not| !html.contains(not)),
            "{name}"
        );
        let page = parse(&html);
        let [tasks, key] = sections(&page);
        assert!(tasks.len() >= 4 && tasks.len() == key.len(), "{name}");
        for (task, answers) in tasks.into_iter().zip(key) {
            assert_eq!(all(task, "span").len(), all(answers, "b").len(), "{name}");
        }
    }
}

#[test]
fn only_the_key_has_the_answers() {
    let file = "format = 2\ntitle = 'T'\n[[page]]\ndice = '3d6'\nquestion = '>=15'\n\
                text = 'Mean {{mean}},\tchance {{chance}}.'";
    let html = worksheet("my.toml", file);
    let page = parse(&html);
    let [task, key] = sections(&page).map(|sections| said(sections[0]));
    for answer in ["10.5", "9.26%"] {
        assert!(!task.contains(answer) && key.contains(answer), "{task}\n{key}");
    }
}

#[test]
fn a_hidden_page_is_left_empty_and_the_key_fills_it_in() {
    let page =
        |view| format!("[[page]]\ndice = '2d6'\nview = '{view}'\nhidden = true\ntext = 'T'\n");
    let pages = ["shape", "outcomes", "roll"].map(page).concat();
    let html = worksheet("my.toml", &format!("format = 1\ntitle = 'T'\n{pages}"));
    let page = parse(&html);
    let [tasks, key] = sections(&page);
    let has_bars =
        |section| all(section, "path").iter().any(|path| path.attribute("fill") == Some("#0087af"));
    assert!(said(tasks[0]).contains("10%") && !has_bars(tasks[0]) && has_bars(key[0]));
    assert_eq!([tasks[1], key[1]].map(|section| all(section, "text").len()), [0, 36]);
    let cells: Vec<String> = all(tasks[2], "td").into_iter().map(said).collect();
    assert_eq!((cells.len(), cells.concat().as_str()), (33, "23456789101112"));
    assert!(has_bars(key[2]));
}

#[test]
fn a_mystery_die_is_not_named_until_it_is_revealed() {
    let file = "format = 2\ntitle = 'T'\n[[page]]\ndice = 'd6'\nmystery = 'd{1..5,6:2}'\n\
                rolls = 60\ntext = 'T'\n";
    assert!(!worksheet("my.toml", file).contains("6:2"));
    assert!(worksheet("my.toml", &format!("{file}revealed = true")).contains("6:2"));
}

#[test]
fn a_teachers_words_stay_text() {
    let words = "</title><script>a && b</script>";
    let file = format!("format = 2\ntitle = '{words}'\n[[page]]\ntext = \"{words}\\nnext\"");
    let html = worksheet("my.toml", &file);
    let page = parse(&html);
    assert!(all(page.root(), "script").is_empty());
    assert_eq!(said(all(page.root(), "h1")[0]), words);
    assert_eq!(all(sections(&page)[0][0], "br").len(), 1);
}

#[test]
fn a_worksheet_never_replaces_the_lesson() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my.toml"), "kept").unwrap();
    let line = words("lesson seven --worksheet my.toml");
    let (status, _, error) = outcome(command().current_dir(&folder).args(line));
    assert!(status == 2 && error.contains(".html"), "{error}");
    assert_eq!(fs::read_to_string(folder.path().join("my.toml")).unwrap(), "kept");
}

#[test]
fn the_key_answers_a_pages_question_and_prints_its_answer() {
    let file = "format = 2\ntitle = 'T'\n[[page]]\ndice = 'd{1..5,6:3}'\nquestion = 'even'\n\
                hidden = true\ntext = 'Even?'\nanswer = 'A <six> has {{fraction 6}}.'";
    let html = worksheet("my.toml", file);
    let page = parse(&html);
    let [task, key] = sections(&page).map(|sections| said(sections[0]));
    // The weights in the caption would give the chance away.
    for answer in ["= 5/8 = 62.50%", "A <six> has 3/8.", "6:3"] {
        assert!(!task.contains(answer) && key.contains(answer), "{task}\n{key}");
    }
}

#[test]
fn a_built_in_lessons_source_is_the_same_lesson() {
    let source = text("lesson galileo --source");
    assert_eq!(worksheet("my.toml --seed 1", &source), worksheet("galileo --seed 1", ""));
    let (status, _, error) = outcome(command().args(["lesson", "mine.toml", "--source"]));
    assert!(status == 2 && error.contains("galileo"), "{error}");
}
