//! What is written for people names what the dice count. What is written for programs says `sum`.

use std::fs;

use crate::{command, outcome, text, words};

/// The words of the SVG that a command writes.
fn drawn(line: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let (status, _, error) =
        outcome(command().current_dir(&folder).args(words(&format!("{line} -o chart.svg"))));
    assert_eq!(status, 0, "{error}");
    let svg = fs::read_to_string(folder.path().join("chart.svg")).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    document.descendants().filter_map(|node| node.text()).collect::<Vec<_>>().join("\n")
}

#[test]
fn no_command_calls_a_product_a_sum() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("wrong.txt"), "1 2 3").unwrap();
    for (language, sum, product) in [("en", "sum", "product"), ("zh", "点数和", "乘积")] {
        let printed = [
            "table d6*d6",
            "table d6*d6 --format markdown",
            "prob d6*d6 --question 'result odd'",
            "compare d6*d6 d4*d8 --question 90%",
            "sweep d6*d6 --to 2 --question odd",
            "roll d6*d6 --times 50 --seed 1",
            "fit d2*d2 --counts 5,9,6",
        ];
        let charts =
            ["plot d6*d6 --question odd --mode at-least", "plot d6*d6 d4*d8", "sweep d6*d6 --to 2"];
        let printed = printed.map(|line| text(&format!("--lang {language} {line}")));
        let charts = charts.map(|line| drawn(&format!("--lang {language} {line}")));
        let faults = ["check d6*d6 wrong.txt", "fit d6*d6 --counts 1,2"].map(|line| {
            let line = words(&format!("--lang {language} {line}"));
            let (_, out, error) = outcome(command().current_dir(&folder).args(line));
            out + &error
        });
        for words in
            printed.into_iter().chain(charts).chain(faults).map(|words| words.to_lowercase())
        {
            assert!(words.contains(product) && !words.contains(sum), "{words}");
        }
    }
}

#[test]
fn a_sweep_is_named_for_its_most_dice() {
    assert!(text("sweep d20kh1 --to 3 --question 20").contains("the highest roll is exactly 20"));
    assert!(text("sweep 2d6dl1 --to 4 --question 6").contains("the sum is exactly 6"));
}

#[test]
fn machine_formats_keep_the_name_sum() {
    assert!(text("table d6*d6 --format csv").starts_with("sum,ways,"));
    assert!(text("table d6*d6 --format json").contains(r#""sum":36,"#));
}

#[test]
fn a_chart_of_averages_has_their_statistics() {
    let words = drawn("plot 1 4 16 64 --axis average");
    assert!(words.contains("Averages compared") && words.contains("64d6: mean 3.5, σ 0.213"));
    assert!(!words.contains("sum"), "{words}");
}
