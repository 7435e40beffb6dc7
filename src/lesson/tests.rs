use proptest::prelude::*;

use super::{BUILT_IN, Lesson, decode::decode};
use crate::{
    dice::testing::seeded,
    language::{Language, Wording},
};

/// A file that uses every field and blank of format 1. It must open unchanged in every release.
const FORMAT_1: &str = include_str!("../../tests/data/format-1.toml");

fn texts(lesson: &Lesson, language: Language) -> String {
    let pages = lesson.pages.iter().map(|page| page.text.get(language));
    [lesson.title.get(language)].into_iter().chain(pages).collect::<Vec<_>>().join("\n")
}

#[test]
fn format_1_opens_whole() {
    let lesson = Lesson::parse(FORMAT_1).unwrap();
    let setups = lesson.pages.iter().map(|page| format!("{:?}", page.setup));
    let all = [texts(&lesson, Language::English), texts(&lesson, Language::Chinese)]
        .into_iter()
        .chain(setups);
    insta::assert_snapshot!(all.collect::<Vec<_>>().join("\n\n"));
}

#[test]
fn built_in_lessons_are_filled_in_and_translated() {
    let mut all = Vec::new();
    for built_in in BUILT_IN {
        let lesson = built_in.open().unwrap();
        for page in &lesson.pages {
            assert_ne!(page.text.get(Language::English), page.text.get(Language::Chinese));
        }
        let blanks = |text: &str| {
            let mut blanks: Vec<_> = text
                .split("{{")
                .skip(1)
                .map(|rest| rest.split("}}").next().unwrap().to_owned())
                .collect();
            blanks.sort();
            blanks
        };
        for page in built_in.source.split("[[page]]").skip(1) {
            let (english, chinese) = page.split_once("text.zh").unwrap();
            assert_eq!(blanks(english), blanks(chinese), "{}", built_in.name);
        }
        all.push(texts(&lesson, Language::English));
    }
    insta::assert_snapshot!(all.join("\n\n"));
}

#[test]
fn files_as_editors_save_them_read_the_same() {
    let windows = format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    for bytes in [
        windows.clone().into_bytes(),
        FORMAT_1.replace('\n', "\r").into_bytes(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        utf16(FORMAT_1, u16::to_le_bytes),
        utf16(FORMAT_1, u16::to_be_bytes),
    ] {
        assert_eq!(decode(&bytes).unwrap(), FORMAT_1);
    }
    let error = decode(b"format = 1\ntitle = \"W\xfcrfel\"").unwrap_err();
    assert!(
        error.describe("old.toml", Wording::default())[0]
            .starts_with("old.toml:2: the file is not UTF-8")
    );
}

#[test]
fn mistakes_name_the_line_and_the_fix() {
    let page = |lines: &str| format!("format = 1\ntitle = \"T\"\n\n[[page]]\n{lines}\n");
    let two_dice = |lines: &str| page(&format!("dice = \"2d6\"\n{lines}"));
    let text = |text: &str| two_dice(&format!("text = \"\"\"\nFirst line.\n{text}\"\"\""));
    let sources = [
        String::new(),
        "format = 2\nnew = true".into(),
        "format = 1\ntitle = \"T\"".into(),
        "format = 1\ntitle = “T”".into(),
        page("text = \"No dice.\""),
        page("dice = 2d6\ntext = \"T\""),
        page("dice = \"2d\"\ntext = \"T\""),
        page("dice = \"1000000d6\"\ntext = \"T\""),
        two_dice("txet = \"T\""),
        two_dice("text.fr = \"T\""),
        two_dice("text = \"\""),
        two_dice("text = \"\\u001b[2J\""),
        two_dice("text = \"T\"\nview = \"chart\""),
        two_dice("text = \"T\"\naxis = \"wide\""),
        two_dice("text = \"T\"\ncursor = 13"),
        two_dice("text = \"T\"\nquestion = \"9..5\""),
        two_dice("text = \"T\"\nrolls = 99999999"),
        two_dice("text = \"T\"\nmethod = \"two-rows\"\nmistake = \"stale\""),
        page("dice = \"4d6dl1\"\ntext = \"T\"\nview = \"algorithm\""),
        text("It is {{odds 7}}."),
        text("It is {{ways 7."),
        text("It is {{ways}}."),
        text("It is {{mean 3d6}}."),
        text("It is {{gap of 5d1}}."),
        text("It is {{steps of 4d6kh3}}."),
        text(&"long ".repeat(200)),
    ];
    let errors = sources.map(|source| {
        Lesson::parse(&source).unwrap_err().describe("my.toml", Wording::default()).join("\n")
    });
    insta::assert_snapshot!(errors.join("\n\n"));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_damage_to_a_file_panics(at in 0..FORMAT_1.len(), cut in 0..12usize, put in "[{}\"=0-9a-z \\[\\]\n中\u{1b}]{0,3}") {
        let mut bytes = FORMAT_1.as_bytes().to_vec();
        bytes.splice(at..(at + cut).min(FORMAT_1.len()), put.bytes());
        let said = match decode(&bytes).and_then(|source| Lesson::parse(&source)) {
            Ok(lesson) => texts(&lesson, Language::English),
            Err(error) => error.describe("file", Wording::default()).concat(),
        };
        prop_assert!(!said.contains('\u{1b}'), "{}", said);
    }
}
