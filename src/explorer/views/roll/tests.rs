use crate::{
    explorer::{
        Options,
        app::Effect,
        event::AppEvent,
        save,
        tests::{Driver, OPTIONS, explore, screens},
    },
    language::{Language, Wording},
};

const CLASS: &str = "Sum\tRed\tBlue\tGreen\n2\t1\t0\t2\n3\t2\t1\t1\n4\t2\t5\t1\n5\t6\t2\t3\n\
    6\t3\t6\t4\n7\t4\t7\t6\n8\t6\t2\t5\n9\t1\t4\t3\n10\t3\t1\t4\n11\t1\t2\t0\n12\t1\t0\t1\n";

fn class() -> Driver {
    let mut driver = explore("2d6");
    driver.press("5").send(AppEvent::Paste(CLASS.into()));
    driver
}

/// The contents of the CSV files among `documents`.
fn tables(documents: &[save::Document]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let paths = save::write(documents, folder.path(), &Default::default(), &|_| {}).unwrap();
    let tables = paths.iter().filter(|path| path.extension().unwrap() == "csv");
    tables.map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn pictures() {
    let scenes = [
        ("2d6", "5"),
        ("2d6", "5 y / '5..9 Enter"),
        ("2d6", "5 v t"),
        ("3d6", "p ↓ 5 y"),
        ("4d6!", "5 r"),
        ("100d6", "5 y"),
        ("2d6", "5 e '7 Enter '11 Enter '1"),
        ("d6", "5 m y y"),
        ("d6", "5 m y y m"),
    ];
    let chinese = Options { wording: Wording::new(Language::Chinese, false), ..OPTIONS };
    let mut all =
        vec![screens(OPTIONS, (80, 24), &scenes), screens(chinese, (80, 24), &scenes[6..8])];
    all.extend(["", "←", "]", "%"].map(|keys| class().press(keys).screen()));
    all.push(class().sized(140, 42).press("Space").send(AppEvent::Tick).screen());
    insta::assert_snapshot!(all.join("\n\n"));
}

#[test]
fn real_rolls_outlive_other_dice_views_and_pages_and_never_mix() {
    let mut driver = explore("2d6");
    driver.press("5 y y ↑ ↓").shows("200 simulated rolls");
    driver.press("e '7 Enter '12 Enter + Esc").shows("3 real rolls");
    driver.press("↑").shows("0 real rolls").shows("3 real rolls of 2d6 kept");
    driver.press("↓ r").shows("201 simulated rolls");
    driver.press("1 L Enter PgDn PgDn Esc ↓ Enter Enter '2d6 Enter 5 e").shows("3 real rolls");
    assert!(tables(&driver.app.unsaved())[0].ends_with("7,1\n8,0\n9,0\n10,0\n11,0\n12,2\n"));
}

#[test]
fn every_change_can_be_undone() {
    let mut driver = class();
    driver.press("+ - - ; '5 Enter [ [ [ [").shows("90 real rolls, 4 groups");
    driver.press("Backspace*5").shows("90 real rolls, 3 groups");
    driver.press("Backspace").shows("0 real rolls").press("Backspace").shows("nothing to undo");
    assert!(driver.app.unsaved().is_empty());
}

#[test]
fn a_refused_roll_stays_in_sight() {
    explore("2d6")
        .press("5 e '13 Enter")
        .shows("2d6 cannot make 13")
        .press("'7 Enter")
        .shows("not counted: 13")
        .shows("1 real roll ");
    explore("d4-d4").press("5 e '-3 Enter").shows("1 real roll ").shows("P(sum = -3)");
}

#[test]
fn a_paste_that_comes_as_keys_is_read_the_same() {
    let mut driver = explore("2d6");
    driver.press("5 e");
    for c in format!("Class 8\n\n{CLASS}").chars() {
        let key = match c {
            '\t' => "Tab".into(),
            '\n' => "Enter".into(),
            ' ' => "Space".into(),
            c => c.to_string(),
        };
        driver.press(&key);
    }
    driver.shows("Enter reads it").press("Enter");
    assert_eq!(tables(&driver.app.unsaved()), tables(&class().app.unsaved()));
}

#[test]
fn a_doubtful_paste_is_asked_about_and_a_wrong_one_adds_nothing() {
    let mut driver = explore("2d6");
    driver.press("5").send(AppEvent::Paste("2\t3\n3\t4\n4\t6".into())).shows("What did you paste?");
    driver.press("↓ ↓ Enter").shows("3 real rolls");
    driver
        .send(AppEvent::Paste("7\n13".into()))
        .shows("line 2: 2d6 cannot make 13")
        .shows("3 real rolls");
    driver.send(AppEvent::Paste("3d6".into())).press("Enter").shows("3 six-sided dice");
}

#[test]
fn rolls_count_as_saved_only_once_they_are_written() {
    let mut driver = class();
    driver
        .press("c")
        .shows("not saved. Press s")
        .press("s")
        .send(AppEvent::Saved(Err("full".into())));
    assert_eq!(driver.app.unsaved().len(), 1);
    driver.press("s + ").send(AppEvent::Saved(Ok("done".into())));
    assert_eq!(driver.app.unsaved().len(), 1);
    assert!(driver.press("Backspace").app.unsaved().is_empty());
    let Some(Effect::Save(documents)) = driver.effects.pop() else { panic!("nothing was saved") };
    assert!(tables(&documents)[0].starts_with("sum,Red,Blue,Green,total\n2,1,0,2,3\n"));
    driver.press("c").shows("0 real rolls").press("Backspace").shows("90 real rolls");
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
fn no_view_gives_a_mystery_away() {
    let mut driver = explore("d{1..5,6:3}");
    driver.press("p 5 ! y y y").shows("Mystery die").shows("fewer than 1 class in");
    for view in ["1", "2", "3", "4", "w", "Esc", "5"] {
        driver.press(view).lacks("6:3").lacks("loaded").lacks("3/8");
    }
    driver.shows("300 mystery rolls").press("!").shows("It was loaded: 1d{1..5,6:3}");
}

#[test]
fn a_slip_of_the_keys_costs_no_later_roll() {
    for (slip, rolls) in [("u", 3), ("6,5", 3), ("8,", 4), ("7x", 3)] {
        let mut driver = explore("2d6");
        driver.press(&format!("5 e '7 Enter '{slip} Enter '6 Enter '9 Enter"));
        driver.shows(&format!("{rolls} real rolls"));
        assert_eq!(driver.screen().contains(&format!("not counted: {slip}")), rolls == 3);
    }
}

#[test]
fn lines_that_wait_to_be_read_are_not_lost() {
    let typed = "5 e 'sum,count Enter '7,4 Enter";
    assert_eq!(explore("2d6").press(typed).app.unsaved().len(), 1);
    for key in ["Esc", "↑", "PgDn"] {
        explore("2d6").press(typed).press(key).shows("4 real rolls");
    }
    explore("d3").press("5 e 'Count Enter '3 Enter '1 Enter '2 Enter Enter").shows("6 real rolls");
}

#[test]
fn the_field_leaves_a_lessons_pages_as_they_say() {
    let page = |lesson| format!("L ↓*{lesson} Enter PgDn PgDn");
    explore("2d6").press(&page(1)).press("'7 Enter PgDn PgUp '5 Enter").shows("2 real rolls");
    explore("2d6").press(&page(2)).press("e Esc").shows("20,000 real rolls");
}
