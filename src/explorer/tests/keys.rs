//! The key tables: no clashes, and the same in the manual.

use std::collections::HashSet;

use super::{OPTIONS, explore};
use crate::{
    explorer::{
        keymap,
        keys::{self, Binding},
    },
    language::t,
    lesson::ViewId,
    named::Named,
};

fn shared(in_lesson: bool) -> Vec<Binding<()>> {
    keys::described(keymap::table(ViewId::ALL, in_lesson))
}

fn own(keys: &str) -> Vec<Binding<()>> {
    explore("3d6").press(keys).app.view_keys()
}

fn views() -> impl Iterator<Item = Vec<Binding<()>>> {
    (1..=ViewId::ALL.len()).map(|digit| own(&digit.to_string()))
}

#[test]
fn no_key_is_bound_twice() {
    for table in [shared(false), shared(true), own("e")].into_iter().chain(views()) {
        let mut seen = HashSet::new();
        for key in table.iter().flat_map(|binding| &binding.keys) {
            assert!(seen.insert(key), "{key:?}");
        }
    }
}

#[test]
fn no_view_takes_the_way_out_or_the_way_to_another() {
    let needed: Vec<_> = shared(true)
        .into_iter()
        .filter(|binding| {
            matches!(binding.group, Some("group-lesson" | "group-views" | "group-program"))
        })
        .flat_map(|binding| binding.keys)
        .collect();
    for binding in views().flatten() {
        assert!(!binding.keys.iter().any(|key| needed.contains(key)), "{}", binding.help);
    }
}

#[test]
#[cfg(unix)]
fn the_manual_lists_exactly_the_keys_of_the_tables() {
    let lesson = shared(true).into_iter().filter(|binding| binding.group == Some("group-lesson"));
    let editor = own("e").into_iter().filter(|binding| binding.group == Some("group-editor"));
    let all: Vec<_> =
        shared(false).into_iter().chain(lesson).chain(views().flatten()).chain(editor).collect();
    let mut expected = String::from("| | Key | Does |\n|---|---|---|\n");
    for group in all.chunk_by(|a, b| a.group == b.group) {
        let mut title = format!("**{}** ", t!(OPTIONS.wording, group[0].group.unwrap()));
        for binding in group {
            let labels: Vec<_> =
                binding.keys.iter().map(|key| format!("`{}`", key.label())).collect();
            let (title, does) = (std::mem::take(&mut title), t!(OPTIONS.wording, binding.help));
            expected += &format!("| {title}| {} | {does} |\n", labels.join(" "));
        }
    }
    let manual = include_str!("../../../docs/explorer.md");
    assert!(manual.ends_with(&expected), "docs/explorer.md should end with:\n{expected}");
}
