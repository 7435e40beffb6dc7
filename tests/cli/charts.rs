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
    roxmltree::Document::parse(&svg).unwrap();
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
        "d100000",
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

/// The width and height in a PNG's header.
fn pixels(png: &[u8]) -> [u32; 2] {
    [16, 20].map(|at| u32::from_be_bytes(png[at..at + 4].try_into().unwrap()))
}

#[test]
fn a_size_is_in_pixels_in_both_formats() {
    assert_eq!(pixels(&plot("2d6 --size 1281X719", "chart.png")), [1281, 719]);
    assert!(svg("2d6 --size 320×240").contains(r#"width="320" height="240""#));
}

#[test]
fn panels_with_a_question_fit_on_a_slide() {
    for (pools, size) in [
        ("1 2 3 4 5 6", "900x500"),
        ("1 2 3 4 5 6 7 8 9", "1920x1080"),
        ("1 2 3 4 5 6 7 8 9 10 11 12", "1280x720"),
    ] {
        let chart = svg(&format!("{pools} --panels --question '>=7' --size {size}"));
        assert_eq!(chart.matches("P(sum ≥ 7) ").count(), pools.split(' ').count());
        assert!(chart.contains("= 58.33%") && !chart.contains("= &gt;"));
    }
}

#[test]
fn a_size_that_is_too_small_is_refused_with_one_that_fits() {
    let folder = tempfile::tempdir().unwrap();
    let chart = "1 2 3 4 5 6 7 8 9 --panels --question '>=7'";
    let line = format!("plot {chart} --size 640x360 -o chart.png");
    let (status, _, error) = outcome(command().current_dir(&folder).args(words(&line)));
    assert!(status == 2 && error.contains("640x360 is too small"), "{error}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    let offered = error.split_whitespace().skip_while(|word| *word != "--size").nth(1).unwrap();
    assert!(svg(&format!("{chart} --size {offered}")).contains("58.33%"));
}

#[test]
fn the_bell_and_a_range_show_the_continuity_correction() {
    let chart = svg("3d6 --bell --question 9..12");
    assert!(chart.contains(">8.5<") && chart.contains(">12.5<"));
    // The areas within 2 and within 1.5 of the mean, where σ is √8.75.
    assert!(chart.contains("exact 48.15%, normal 38.79%, corrected 50.10%"));
    assert!(!svg("3d6 --question 9..12").contains(">8.5<"));
}

#[test]
fn a_chart_has_no_pattern_or_id_for_a_page_or_an_office_program_to_lose() {
    let chart = svg("2d6 d12 --question '>=7'");
    assert!(!chart.contains("<pattern") && !chart.contains(" id="));
}

#[test]
fn a_question_is_answered_for_each_pool_by_its_label() {
    let chart = svg("2d6 2d4 --question '7 given any 4' --label Cubes --label '-<b>'");
    assert!(chart.contains("Cubes: P(sum = 7 | any 4) = 2/11 = 18.18%"), "{chart}");
    assert!(chart.contains("-&lt;b&gt;: P(sum = 7 | any 4) = 2/7 = 28.57%"));
}

#[test]
fn panels_share_the_axis_that_was_asked_for() {
    let chart = svg("1d6 2d6 5d6 30d6 --panels --axis average");
    // Each panel's own sums would end at 6, 12, 30 and 180.
    let ticks = |label| {
        chart.lines().filter(|it| it.contains(r#"font-size="14.0""#) && it.contains(label)).count()
    };
    assert_eq!((ticks(">6<"), ticks(">12<")), (4, 0));
    assert!(chart.contains("30d6: mean 3.5, σ 0.312"));
}

#[test]
fn a_character_that_no_font_has_is_named_in_a_note() {
    let folder = tempfile::tempdir().unwrap();
    let line = "plot 2d6 --title 'Dice \u{10fffd}' -o chart.png";
    let (status, _, error) = outcome(command().current_dir(&folder).args(words(line)));
    assert!(status == 0 && error.contains("U+10FFFD") && error.lines().count() == 1, "{error}");
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    for (line, cause) in [
        ("2d6 d12 --label A", "once for each pool"),
        ("2d6 --size 800", "as in 1920x1080"),
        ("2d6 --size 99999x600", "from 200 to 4096"),
        ("2d6 --question '7 given 13'", "condition"),
        ("1 2 3 4 5 6 7", "at most 6"),
        ("1 2 3 4 5 6 7 8 9 10 11 12 13 --panels", "at most 12"),
    ] {
        let line = format!("plot {line} -o chart.svg");
        let (status, _, error) = outcome(command().current_dir(&folder).args(words(&line)));
        assert!(status == 2 && error.contains(cause), "{line}: {error}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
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
    assert_eq!(status("plot 2d6 --force -o chart.svg"), 1);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
}
