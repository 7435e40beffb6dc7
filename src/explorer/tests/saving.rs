//! What `s` writes.

use super::{Driver, explore};
use crate::explorer::{
    event::{AppEvent, Effect},
    save::{self, Document},
};

fn documents(driver: &mut Driver) -> Vec<Document> {
    let Some(Effect::Save(documents)) = driver.effects.pop() else { panic!("{}", driver.screen()) };
    driver.send(AppEvent::Saved(Ok(String::new())));
    documents
}

fn chart(dice: &str, keys: &str) -> String {
    let (folder, documents) =
        (tempfile::tempdir().unwrap(), documents(explore(dice).press(keys).press("s")));
    let paths = save::write(&documents[..1], folder.path(), &|_| {}).unwrap();
    std::fs::read_to_string(&paths[0]).unwrap()
}

#[test]
fn saving_never_overwrites_and_a_failure_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("dicescope-2d6.csv"), "mine").unwrap();
    let documents = documents(explore("2d6").press("s"));
    let save = |progress: &dyn Fn(u64)| save::write(&documents, folder.path(), progress);
    assert!(save(&|_| {}).unwrap()[0].ends_with("dicescope-2d6_2.svg"));
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("dicescope-2d6.csv"), "mine");
    assert!(read("dicescope-2d6_2.csv").contains("\n7,6,0.16666666666666667,"));

    // Only the table has progress, so its draft and the chart's are there to be lost.
    let lose_a_draft = |_| {
        let paths = std::fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
        let mut drafts = paths.filter(|path| save::file_name(path).starts_with('.'));
        let is_chart = |path: &_| std::fs::read_to_string(path).unwrap().contains("<svg");
        drafts.find(is_chart).inspect(|chart| std::fs::remove_file(chart).unwrap());
    };
    assert!(save(&lose_a_draft).is_err());
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn what_is_saved_is_what_is_seen() {
    let shape = chart("3d6", "a*3 b p ↑ / 'even Enter");
    for part in ["standardised", "Density", "normal", "3d6", "4d6", "even", "50.00%"] {
        assert!(shape.contains(part), "{part}");
    }
    assert!(chart("2d6", "/ '7|any6 Enter 2").contains("2 of the 11 left"));
    let rolls = chart("3d6", "2");
    for part in ["6 different rolls make 10", "631 613 361 316 163 136", "= 27 ways"] {
        assert!(rolls.contains(part), "{part}");
    }
    assert!(chart("3d6", "3").contains("3d6 as copies of 2d6"));
    let rows = chart("3d6", "3 m ↓ Enter");
    assert!(rows.contains("3 + 4 + 5 + 6 + 5 + 4 = 27") && rows.contains("products"));
}

#[test]
fn a_large_table_is_saved_only_once_its_size_is_known() {
    let mut driver = explore("4000d6");
    assert!(driver.press("s").shows(" MB").press("Esc").effects.is_empty());
    assert_eq!(documents(driver.press("s Enter")).len(), 1);
    driver.press("s ↓ Enter").send(AppEvent::Saving(37)).shows("saving… 37%");
    assert_eq!(documents(&mut driver).len(), 2);
}
