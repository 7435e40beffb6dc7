use crate::{
    explorer::{
        Options,
        event::{AppEvent, Effect},
        save::{
            self,
            autosave::{Change, Kept},
            open::OpenRequest,
        },
        tests::{Driver, OPTIONS, explore, screens},
    },
    language::{Language, Wording},
};

const CLASS: &str = "Sum\tRed\tBlue\tGreen\n2\t1\t0\t2\n3\t2\t1\t1\n4\t2\t5\t1\n5\t6\t2\t3\n\
    6\t3\t6\t4\n7\t4\t7\t6\n8\t6\t2\t5\n9\t1\t4\t3\n10\t3\t1\t4\n11\t1\t2\t0\n12\t1\t0\t1\n";
const ONE_GROUP: &str = "2\n3\n4\n5\n6\n7\n5\n4\n3\n2\n1\n";

fn class() -> Driver {
    let mut driver = explore("2d6");
    driver.press("7").send(AppEvent::Paste(CLASS.into()));
    driver
}

/// Sends `text` as a terminal without bracketed paste does.
fn typed<'a>(driver: &'a mut Driver, text: &str) -> &'a mut Driver {
    driver.quickly(|driver| {
        for c in text.chars() {
            match c {
                '\t' => driver.press("Tab"),
                '\n' => driver.press("Enter"),
                ' ' => driver.press("Space"),
                c => driver.press(&c.to_string()),
            };
        }
    })
}

/// The latest change of each file, since this was last called.
fn changes(driver: &mut Driver) -> Vec<Change> {
    let changes = driver.effects.drain(..).filter_map(|effect| match effect {
        Effect::Autosave(change) => Some((change.file, change)),
        _ => None,
    });
    std::collections::BTreeMap::from_iter(changes).into_values().collect()
}

/// The one file that is waiting to be written.
fn autosaved(driver: &mut Driver) -> String {
    let documents: Vec<_> = changes(driver).into_iter().map(|it| it.document).collect();
    let folder = tempfile::tempdir().unwrap();
    let paths = save::write(&documents, folder.path(), &|_| {}).unwrap();
    assert_eq!(paths.len(), 1);
    std::fs::read_to_string(&paths[0]).unwrap()
}

fn without_header(csv: &str) -> &str {
    csv.split_once('\n').unwrap().1
}

#[test]
fn pictures() {
    let scenes = [
        ("2d6", "7"),
        ("100d6", "7 r '340 Enter '361 Enter"),
        ("2d6", "7 r '7 Enter '11 Enter '1"),
        ("2d6", "7 e '2 Enter '3x Enter '4 Enter '12"),
    ];
    let chinese = Options { wording: Wording::new(Language::Chinese, false), ..OPTIONS };
    let mut all =
        vec![screens(OPTIONS, (80, 24), &scenes), screens(chinese, (80, 24), &scenes[2..])];
    all.extend(["", "←", "]", "%", "v"].map(|keys| class().press(keys).screen()));
    let paste = || AppEvent::Paste(CLASS.into());
    all.push(class().send(paste()).send(paste()).press("e").screen());
    all.push(
        explore("2d6")
            .press("7")
            .send(AppEvent::Paste("Red\tBlue\n2\t3\n3\t4\n4\t6".into()))
            .screen(),
    );
    all.push(class().sized(140, 42).press("Space").send(AppEvent::Tick).screen());
    insta::assert_snapshot!(all.join("\n\n"));
}

#[test]
fn counts_fill_a_group_from_the_lowest_sum_and_then_the_next() {
    let mut driver = explore("2d6");
    typed(driver.press("7 e"), ONE_GROUP).shows("42 real rolls");
    typed(driver.shows("Fair dice stray"), "Blue\n1\n\n2\n")
        .shows("45 real rolls, 2 groups")
        .lacks("Fair dice");
    assert!(
        autosaved(&mut driver).starts_with("sum,Group 1,Blue,total\n2,2,1,3\n3,3,0,3\n4,4,2,6\n")
    );
    driver.press("Esc e '9 Enter").shows("54 real rolls, 3 groups");
}

#[test]
fn a_typo_affects_one_cell() {
    let mut driver = explore("2d6");
    typed(driver.press("7 e"), &ONE_GROUP.replace('6', "6y")).shows("36 real rolls");
    driver.shows("not counted: 6y").press("← ↓*4 '6 Enter").shows("42 real rolls").lacks("6y");
    assert!(autosaved(&mut driver).contains("\n5,5\n6,6\n7,7\n"));
}

#[test]
fn pressing_e_again_for_the_second_group_spoils_one_cell_and_shifts_nothing() {
    let mut driver = explore("2d6");
    typed(driver.press("7"), &format!("e{ONE_GROUP}e{ONE_GROUP}")).press("Esc");
    let saved = autosaved(&mut driver);
    assert!(saved.starts_with("sum,Group 1,Group 2,total\n2,2,0,2\n3,3,3,6\n"), "{saved}");
    assert!(saved.ends_with("\n12,1,1,2\n"), "{saved}");
}

#[test]
fn a_typo_is_still_named_when_the_typing_ends() {
    explore("2d6").press("7 e '2 Enter '3x Enter Esc").shows("not counted: 3x");
}

#[test]
fn a_total_under_a_column_is_left_out_unless_it_is_typed_again() {
    let mut driver = explore("2d6");
    typed(driver.press("7 v e"), ONE_GROUP).press("'42 Enter").shows("only had the totals");
    driver.shows(" 42 real rolls").press("'42 Enter").shows("84 real rolls");
    // A second group of the same size is no total.
    let mut driver = explore("2d6");
    typed(driver.press("7 v e"), &ONE_GROUP.repeat(2)).press("Esc").shows("84 real rolls");
}

#[test]
fn a_block_lands_the_same_however_it_is_pasted() {
    let expected = autosaved(&mut class());
    let with_sums = without_header(CLASS);
    let bare: String =
        with_sums.lines().map(|row| format!("{}\n", row.split_once('\t').unwrap().1)).collect();
    let with_total = |row: &str| {
        let total: u64 = row.split('\t').map(|count| count.parse::<u64>().unwrap()).sum();
        format!("{row}\t{total}\n")
    };
    let with_totals: String = bare.lines().map(with_total).collect();
    let blocks = [
        &bare,
        &with_totals,
        with_sums,
        CLASS,
        &format!("Class 8\n\n{CLASS}"),
        &format!("{bare}30\t30\t30\n"),
        &format!("{with_totals}30\t30\t30\t90\n"),
        &format!("{with_sums}Total\t30\t30\t30\n"),
        "2\t3\t4\t5\t6\t7\t8\t9\t10\t11\t12\n1\t2\t2\t6\t3\t4\t6\t1\t3\t1\t1\n\
         0\t1\t5\t2\t6\t7\t2\t4\t1\t2\t0\n2\t1\t1\t3\t4\t6\t5\t3\t4\t0\t1\n",
        &format!("{with_sums}\t30\t30\t30\n"),
    ];
    for block in blocks {
        let (mut as_keys, mut whole) = (explore("2d6"), explore("2d6"));
        typed(as_keys.press("7 v e"), block).press("Enter");
        whole.press("7 v e").send(AppEvent::Paste(block.into()));
        let mut without_e = explore("2d6");
        without_e.press("7 v").send(AppEvent::Paste(block.into()));
        assert_eq!(whole.screen(), without_e.screen());
        if whole.screen().contains("could be counts") {
            whole.press("Enter");
        }
        for driver in [&mut as_keys, &mut whole] {
            assert_eq!(without_header(&autosaved(driver)), without_header(&expected), "{block}");
        }
    }
    assert_eq!(
        autosaved(typed(explore("2d6").press("7 r"), CLASS).shows("Enter reads it").press("Enter")),
        expected
    );
}

#[test]
fn real_rolls_outlive_other_dice_views_and_pages_and_never_mix() {
    let mut driver = explore("2d6");
    driver.press("5 y y ↑ ↓").shows("200 simulated rolls");
    typed(driver.press("7 r"), "7\n12\n12\n").press("Esc").shows("3 real rolls");
    driver.press("↑").shows("0 real rolls").shows("3 real rolls of 2d6 kept");
    driver.press("↓ 5 r").shows("201 simulated rolls");
    driver.press("1 L Enter PgDn PgDn Enter '2d6 Enter 7").shows("3 real rolls");
    assert!(autosaved(&mut driver).ends_with("7,1\n8,0\n9,0\n10,0\n11,0\n12,2\n"));
}

#[test]
fn every_change_can_be_undone() {
    let mut driver = class();
    driver.press("; '5 Enter '6 Enter").shows("101 real rolls, 4 groups");
    driver.press("Backspace '7 Enter").shows("102 real rolls").press("Esc r '5 Enter Esc");
    driver.press("Backspace*3").shows("90 real rolls, 3 groups");
    driver.press("Backspace").shows("0 real rolls").press("Backspace").shows("nothing to undo");
}

#[test]
fn a_refused_roll_stays_in_sight() {
    let mut driver = explore("2d6");
    driver.press("7 r '13 Enter").shows("2d6 cannot make 13");
    driver.press("'7 Enter").shows("not counted: 13").shows("1 real roll ");
    explore("d4-d4").press("7 r '-3 Enter").shows("1 real roll ").shows("last: -3");
}

#[test]
fn a_slip_of_the_keys_costs_no_later_roll() {
    for (slip, rolls) in [("u", 3), ("6,5", 3), ("8,", 4), ("7x", 3)] {
        let mut driver = explore("2d6");
        typed(driver.press("7 r"), &format!("7\n{slip}\n6\n9\n"));
        driver.shows(&format!("{rolls} real rolls"));
        assert_eq!(driver.screen().contains(&format!("not counted: {slip}")), rolls == 3);
    }
}

#[test]
fn lines_that_wait_to_be_read_are_not_lost() {
    for key in ["Esc", "↑", "PgDn"] {
        explore("2d6").press("7 e 'sum,count Enter '7,4 Enter").press(key).shows("4 real rolls");
    }
    typed(explore("d3").press("7 r"), "Count\n3\n1\n2\n").shows("6 real rolls");
}

#[test]
fn a_doubtful_paste_is_asked_about_and_a_wrong_one_adds_nothing() {
    let mut driver = explore("2d6");
    driver.press("7").send(AppEvent::Paste("2\t3\n3\t4\n4\t6".into())).shows("several ways");
    driver
        .shows("13 rolls")
        .press("↓")
        .shows("needs 11 counts")
        .press("Enter ↓ → ↓")
        .shows("each die: 3 rolls");
    driver.press("Tab").shows("6 rolls").press("Tab Enter").shows("3 real rolls");
    driver.send(AppEvent::Paste("7\n13".into())).shows("line 2: 2d6 cannot make 13");
    driver.shows("3 real rolls").shows("Fair dice stray");
    driver.send(AppEvent::Paste("3d6".into())).press("Enter").shows("3 six-sided dice");
}

#[test]
fn the_next_class_gets_its_own_file_and_unsaved_rolls_are_not_cleared() {
    let mut driver = class();
    let file = changes(&mut driver)[0].file;
    driver.send(AppEvent::Autosaved(file, Kept::Nowhere { cause: "full".into() }));
    driver.shows("can't be saved").press("c").shows("90 real rolls").shows("not saved");
    driver.send(AppEvent::Autosaved(file, Kept::Here("a/rolls.csv".into())));
    driver.shows("saved in rolls.csv").press("c").shows(" 0 real rolls");
    assert!(changes(&mut driver).is_empty());
    driver.press("Backspace").shows("90 real rolls");
    assert_ne!(changes(&mut driver)[0].file, file);
}

#[test]
fn the_groups_add_up_one_by_one() {
    let mut driver = class();
    driver.press("Space").shows("30 real rolls, 1 of 3 groups");
    driver.send(AppEvent::Tick).shows("60 real rolls").send(AppEvent::Tick).shows("90 real rolls");
    assert!(driver.app.pace().is_none());
    driver.click("Blue").shows("Blue (2/3): 30 real rolls");
}

#[test]
fn a_lessons_pages_work_as_they_say() {
    let page = |lesson: &str| {
        let mut driver = explore("2d6");
        driver.press("L").click(lesson).press("PgDn PgDn");
        driver
    };
    page("two-dice").press("'7 Enter PgDn PgUp '5 Enter").shows("2 real rolls");
    typed(page("two-dice").press("e"), &ONE_GROUP.repeat(2)).press("PgDn ]").shows("(1/2): 42");
    page("fair").press("e Esc").shows("20,000 real rolls");
}

#[test]
fn the_menu_opens_a_file_and_only_a_saved_one_is_gone_on_in() {
    let folder = tempfile::tempdir().unwrap();
    let saved = autosaved(&mut class());
    for (age, name, text) in [(2, "a.tsv", CLASS), (1, "b.csv", &saved), (0, "c.png", "")] {
        std::fs::write(folder.path().join(name), text).unwrap();
        let file = std::fs::File::options().write(true).open(folder.path().join(name)).unwrap();
        file.set_modified(std::time::SystemTime::now() - std::time::Duration::from_secs(age))
            .unwrap();
    }
    for (keys, origin) in [("Enter", Some(folder.path().join("b.csv"))), ("↓ Enter", None)] {
        let mut driver = explore("2d6");
        driver.press("7 m").click("Open a file");
        assert!(matches!(driver.effects.pop(), Some(Effect::Open(OpenRequest::Folder(_)))));
        driver.send(AppEvent::Opened(OpenRequest::Folder(folder.path().into()).serve()));
        driver.shows(" Open a file ");
        let Some(Effect::Open(request)) = driver.lacks("c.png").press(keys).effects.pop() else {
            panic!("no file was asked for")
        };
        driver.send(AppEvent::Opened(request.serve())).shows("90 real rolls, 3 groups");
        assert!(changes(&mut driver).is_empty());
        let change = changes(driver.press("r '7 Enter")).remove(0);
        assert_eq!(change.origin.map(|(path, _)| path), origin);
    }
}

#[test]
fn a_click_opens_a_cell() {
    let mut driver = explore("d3");
    typed(driver.press("7 e"), "11\n\n33\n").press("Esc").click("·").press("'5 Enter");
    assert_eq!(without_header(&autosaved(&mut driver)), "1,11\n2,5\n3,33\n");
}

#[test]
fn trying_the_choices_leaves_the_group_in_view() {
    let mut driver = class();
    let before = driver.press("] ]").shows("Blue (2/3)").screen();
    assert_eq!(driver.press("m End ↑*3 Esc").screen(), before);
}

#[test]
fn a_count_is_kept_when_the_page_turns_with_its_cell_open() {
    let mut driver = explore("2d6");
    driver.press("L").click("two-dice").press("PgDn PgDn e '5 PgDn");
    assert!(autosaved(&mut driver).starts_with("sum,count\n2,5\n"));
}
