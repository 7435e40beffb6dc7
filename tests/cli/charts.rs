//! `dicescope plot`.

use std::fs;

use crate::{command, outcome, words};

/// The file that `plot` writes.
fn plot(line: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let (status, out, error) =
        outcome(command().current_dir(&folder).args(words(&format!("plot {line} -o {name}"))));
    assert_eq!((status, out), (0, format!("Saved {name}\n")), "{error}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    fs::read(folder.path().join(name)).unwrap()
}

fn svg(line: &str) -> String {
    let svg = String::from_utf8(plot(line, "chart.svg")).unwrap();
    resvg::usvg::roxmltree::Document::parse(&svg).unwrap();
    assert!(!svg.contains("NaN") && !svg.contains("inf"), "{line}");
    svg
}

#[test]
fn two_pools_side_by_side() {
    insta::assert_snapshot!(svg("2d4 d8"));
}

#[test]
fn any_dice_make_a_small_well_formed_file() {
    for dice in [
        "1000d6",
        "5d1",
        "d1000000",
        "10d{1,1000000} d2",
        "1 2 3 4 5 300",
        "2d6+999999999999999000",
        "d{-1000000000000000000} d{1000000000000000000}",
    ] {
        for options in ["", "--bell --log", "--bell --mode at-least"] {
            assert!(svg(&format!("{dice} {options}")).len() < 60_000, "{dice} {options}");
        }
    }
}

#[test]
fn a_title_stays_text() {
    assert!(
        svg("2d6 --title '<script>&amp;\u{1b}]]>'")
            .contains("&lt;script&gt;&amp;amp;\u{fffd}]]&gt;")
    );
}

#[test]
fn the_ending_chooses_png() {
    let png = plot("1000d6 --bell", "chart.PNG");
    assert!(png.starts_with(b"\x89PNG") && png.len() < 200_000);
}

#[test]
fn a_refused_or_failed_plot_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("chart.svg");
    fs::write(&path, "old").unwrap();
    let status = |line| outcome(command().current_dir(&folder).args(words(line))).0;
    assert_eq!((status("plot 2d -o chart.svg"), status("plot 2d6 -o missing/chart.svg")), (2, 1));
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(status("plot 2d6 -o chart.svg"), 1);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
}
