use std::{fmt::Debug, sync::Arc};

use proptest::prelude::*;

use super::{
    BUILT_IN, Lesson, Page, RollSettings, Setup, ViewId,
    decode::decode,
    words::Piece,
    worksheet::{Paper, worksheet},
};
use crate::{
    dice::testing::seeded,
    distribution::Distribution,
    language::{Language, Wording},
    named::Named,
};

// Files that use every field and blank of a format. They must open unchanged in every release.
const FORMAT_1: &str = include_str!("../../tests/data/format-1.toml");
const FORMAT_2: &str = include_str!("../../tests/data/format-2.toml");

fn texts(lesson: &Lesson, language: Language) -> String {
    let pages = lesson.pages.iter().map(|page| page.text.get(language));
    [lesson.title.get(language)].into_iter().chain(pages).collect::<Vec<_>>().join("\n")
}

/// What a page sets, in the words of the file, so that no change to the types alters it.
fn settings(setup: &Setup) -> String {
    let name = |dice: &Option<Arc<Distribution>>| dice.as_ref().map(|dice| dice.pool().to_string());
    let Setup { lenses, algorithm, roll, trend, .. } = setup;
    let shown = |value: &dyn Debug| Some(format!("{value:?}"));
    let flag = |is_set: bool| is_set.then(|| "true".to_owned());
    let fields = [
        ("dice", (!setup.text_only).then(|| setup.dice.pool().to_string())),
        ("view", Some(setup.view.name().to_owned())),
        ("cursor", setup.cursor.map(|sum| sum.to_string())),
        ("question", setup.question.as_ref().map(ToString::to_string)),
        ("pin", name(&setup.pin)),
        ("mode", shown(&lenses.mode)),
        ("axis", shown(&lenses.axis)),
        ("log", flag(lenses.log)),
        ("bell", flag(lenses.bell)),
        ("poisson", flag(lenses.poisson)),
        ("hidden", flag(setup.hidden)),
        ("method", shown(&algorithm.method)),
        ("mistake", algorithm.mistake.and_then(|mistake| shown(&mistake))),
        ("finished", flag(algorithm.finished)),
        ("rolls", (roll.rolls > 0).then(|| roll.rolls.to_string())),
        ("seed", roll.seed.map(|seed| seed.to_string())),
        ("groups", roll.tallies.as_ref().map(|tallies| tallies.groups.len().to_string())),
        ("class", flag(roll.class)),
        ("mystery", name(&roll.mystery)),
        ("revealed", flag(roll.revealed)),
        ("measure", (setup.view == ViewId::Trend).then(|| trend.measure.name().to_owned())),
        ("ridges", flag(trend.ridges)),
    ];
    let set = fields.into_iter().filter_map(|(name, value)| Some(format!("{name}={}", value?)));
    set.collect::<Vec<_>>().join(" ")
}

fn whole(source: &str) -> String {
    let lesson = Lesson::parse(source).unwrap();
    let texts = [Language::English, Language::Chinese].map(|language| texts(&lesson, language));
    let pages: Vec<String> = lesson.pages.iter().map(|page| settings(&page.setup)).collect();
    format!("{}\n\n{}", texts.join("\n\n"), pages.join("\n"))
}

fn mistake(source: &str) -> String {
    Lesson::parse(source).unwrap_err().describe("my.toml", Wording::default()).join("\n")
}

#[test]
fn every_question_on_a_built_in_worksheet_has_an_answer() {
    for built_in in BUILT_IN {
        let lesson = built_in.open().unwrap();
        for page in lesson.pages.iter().filter(|page| page.paper != Paper::None) {
            let pieces = page.text.pieces(Language::English);
            let last_words = pieces.iter().rev().find_map(|piece| match piece {
                Piece::Words(words) if !words.trim().is_empty() => Some(words.trim()),
                _ => None,
            });
            let asks = last_words.is_some_and(|words| words.ends_with('?'));
            assert!(!asks || page.answer.is_some(), "{}: {last_words:?}", built_in.name);
            if let Some(answer) = &page.answer {
                assert_ne!(answer.get(Language::English), answer.get(Language::Chinese));
            }
        }
    }
}

#[test]
fn format_1_opens_whole() {
    insta::assert_snapshot!(whole(FORMAT_1));
}

#[test]
fn format_2_opens_whole() {
    insta::assert_snapshot!(whole(FORMAT_2));
}

#[test]
fn only_format_2_keeps_line_breaks_and_groups_its_counts() {
    let text = |format| {
        let page = "[[page]]\ndice = '11d6'\ntext = '''\n{{total}}\n\n{{total of 100d6}}\n'''";
        Lesson::parse(&format!("format = {format}\ntitle = 'T'\n{page}"))
            .unwrap()
            .pages
            .remove(0)
            .text
    };
    let long = "65331862…41477376 (78 digits)";
    assert_eq!(text(1).get(Language::English), format!("362797056 {long}"));
    assert_eq!(text(2).get(Language::English), "362,797,056\n\n6.533e77");
    assert_eq!(text(2).plain(Language::English), format!("362797056\n\n{long}"));
}

#[test]
fn names_may_have_any_letter_case() {
    for source in [FORMAT_1, FORMAT_2] {
        // TOML itself wants its escapes and `true` in small letters.
        let shouted = source.to_uppercase().replace("TRUE", "true").replace("\\N", "\\n");
        assert_eq!(whole(&shouted).to_uppercase(), whole(source).to_uppercase());
    }
}

#[test]
fn a_costly_lesson_is_refused_before_anything_is_counted() {
    // The first page's cursor is a mistake that only counting can find.
    let first = "[[page]]\ndice = '2d6'\ncursor = 1\ntext = 'T'\n";
    let page = |more| format!("[[page]]\ndice = '{}d1000'\ntext = 'T'\n", 400 + more);
    let pages: String = (0..99).map(page).collect();
    assert!(mistake(&format!("format = 1\ntitle = 'T'\n{first}{pages}")).contains("take too long"));
}

#[test]
fn pages_share_their_dice() {
    let page = "[[page]]\ndice = '12000d6kh3'\ntext = '{{sd}}'\n".repeat(100);
    let lesson = Lesson::parse(&format!("format = 2\ntitle = 'T'\n{page}")).unwrap();
    assert!(
        lesson.pages.iter().all(|page| Arc::ptr_eq(&page.setup.dice, &lesson.pages[0].setup.dice))
    );
}

fn built_in(name: &str) -> Lesson {
    BUILT_IN.iter().find(|lesson| lesson.name == name).unwrap().open().unwrap()
}

#[test]
fn no_page_talks_about_rolls_that_may_come_out_otherwise() {
    for lesson in BUILT_IN {
        for Page { setup, .. } in lesson.open().unwrap().pages {
            assert!(setup.roll.rolls == 0 || setup.roll.seed.is_some(), "{}", lesson.name);
        }
    }
    let Setup { roll, dice, .. } = &built_in("seven").pages[1].setup;
    let tally = roll.tally(dice, roll.seed.unwrap()).unwrap();
    assert!(tally.counts().all(|(sum, count)| sum == 7 || count < tally.count(7)));

    // Luck hides the difference, until 10,000 more rolls show it.
    let Setup { roll, dice, .. } = &built_in("galileo").pages[3].setup;
    let ten_leads = |rolls| {
        let tally = RollSettings { rolls, ..roll.clone() }.tally(dice, roll.seed.unwrap()).unwrap();
        tally.count(10) > tally.count(9)
    };
    assert!(!ten_leads(roll.rolls) && ten_leads(roll.rolls + 10_000));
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
                .filter(|blank| !blank.starts_with("screen "))
                .collect();
            blanks.sort();
            blanks
        };
        for page in built_in.source.split("[[page]]").skip(1) {
            for field in page.split("answer.en") {
                let (english, chinese) = field.split_once(".zh = ").unwrap();
                assert_eq!(blanks(english), blanks(chinese), "{}", built_in.name);
            }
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
    let newer = |source: String| source.replace("format = 1", "format = 2");
    let sources = [
        String::new(),
        "format = 4\nnew = true".into(),
        "format = \"1\"".into(),
        "format = 2.0".into(),
        "format = 2\n[[page]]\ntext = 'T'".into(),
        "format = 2\ntitle = 'T'\n[page]\ntext = 'T'".into(),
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
        text("It is {{normal even}}."),
        text("It is {{rolls 7 of 2d6!}}."),
        two_dice("text = 'T'\nText = 'U'"),
        two_dice("text = 'T'\nbell = 'yes'"),
        two_dice("text = 'T'\nrolls = -1"),
        two_dice("text = 'T'\nquestion = '7 given 13'"),
        two_dice("text = 'T'\nseed = 1"),
        two_dice("text = 'T'\nview = 'trend'"),
        newer(page("text = 'T'\nbell = true")),
        newer(page("text = '{{mean}}'")),
        newer(text(&"short\n".repeat(8))),
        newer(text("It came {{observed 7}} times.")),
        newer(two_dice("text = 'T'\ntallies = [1, 2]")),
        newer(two_dice("text = 'T'\ntallies = [1.5]")),
        newer(two_dice("text = 'T'\ntallies = \"sum,count\\n13,1\"")),
        newer(two_dice("text = 'T'\ntallies = 'class'\nrolls = 5")),
        newer(two_dice("text = 'T'\ntallies = 'class'\nview = 'shape'")),
        newer(two_dice("text = 'T'\nmystery = 'd12'")),
        newer(two_dice("text = 'T'\nrevealed = true")),
    ];
    let errors = sources.map(|source| mistake(&source));
    insta::assert_snapshot!(errors.join("\n\n"));
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn no_damage_to_a_file_panics(
        file in prop::sample::select(&[FORMAT_1, FORMAT_2][..]),
        at in any::<prop::sample::Index>(),
        cut in 0..12usize,
        put in "[{}\"=0-9a-z \\[\\]\n中\u{1b}]{0,3}",
    ) {
        let (mut bytes, at) = (file.as_bytes().to_vec(), at.index(file.len()));
        bytes.splice(at..(at + cut).min(file.len()), put.bytes());
        let said = match decode(&bytes).and_then(|source| Lesson::parse(&source)) {
            Ok(lesson) => worksheet(&lesson, 0, Language::English).unwrap_or_default(),
            Err(error) => error.describe("file", Wording::default()).concat(),
        };
        prop_assert!(!said.contains('\u{1b}'), "{}", said);
    }
}

#[test]
fn a_worksheet_leaves_out_what_is_for_the_screen() {
    let html = |lesson: &Lesson| worksheet(lesson, 1, Language::English).unwrap();
    let sheet = html(&Lesson::parse(FORMAT_2).unwrap());
    assert!(sheet.contains("<p>Both.</p>\n</section>") && !sheet.contains("Only on screen"));
    for lesson in BUILT_IN {
        assert!(
            !html(&lesson.open().unwrap()).to_lowercase().contains("press "),
            "{}",
            lesson.name
        );
    }
}
