use std::sync::Arc;

use proptest::{option, prelude::*, sample::select};
use tiny_skia::{Path, PathSegment};

use super::{
    drawing::{Anchor, Drawing, Rect, Shape},
    palette::{GRIDLINE, PEERS},
    *,
};
use crate::{
    count::Stop,
    dice::testing::{pool, seeded},
    distribution::Distribution,
    figure::{
        Chart,
        lenses::{Axis, Lenses},
        tests::any_lenses,
    },
    language::{Language, Wording},
    named::Named,
    question::Question,
};

fn sheet(dice: &str, lenses: Lenses, panels: bool, size: Option<ChartSize>) -> Sheet {
    let counted: Vec<_> =
        dice.split(' ').map(|dice| Distribution::of(&pool(dice)).unwrap()).collect();
    let pools: Vec<_> = counted.iter().collect();
    let chart = Chart { lenses, ..Chart::of(&pools, Wording::default()) };
    PoolSheet { chart, question: None, panels, size }.sheet()
}

fn draw(sheet: &Sheet) -> Drawing {
    LaidOut::of(sheet).drawing
}

fn titled(title: &str) -> Sheet {
    Sheet { title: title.into(), ..sheet("2d6", Lenses::default(), false, None) }
}

/// Each level text, with its left, right and baseline.
fn texts(drawing: &Drawing) -> Vec<(&str, [f64; 3], f64)> {
    let placed = drawing.shapes.iter().filter_map(|shape| match shape {
        Shape::Text((x, y), text, style) if !style.turned => {
            let width = style.width(text);
            let left = match style.anchor {
                Anchor::Start => *x,
                Anchor::Middle => x - width / 2.0,
                Anchor::End => x - width,
            };
            Some((text.as_str(), [left, left + width, *y], style.size))
        }
        _ => None,
    });
    placed.collect()
}

#[track_caller]
fn assert_legible(drawing: &Drawing, case: &str) {
    let texts = texts(drawing);
    for (index, (text, [left, right, y], size)) in texts.iter().enumerate() {
        let is_inside =
            *left >= 0.0 && *right <= drawing.width && (*size..drawing.height).contains(y);
        assert!(is_inside, "{case}: {text} is off the sheet");
        for (other, [start, end, level], _) in &texts[..index] {
            let is_clear = right <= start || end <= left || (y - level).abs() >= 0.75 * size;
            assert!(is_clear, "{case}: {text} runs into {other}");
        }
    }
}

/// `size`, or the one that its refusal names.
fn accepted(size: ChartSize, sheet: impl Fn(Option<ChartSize>) -> Sheet) -> ChartSize {
    let is_enough = |size| sheet(Some(size)).is_legible();
    if is_enough(size) { size } else { size.first_larger(is_enough) }
}

const POOLS: [&str; 12] = [
    "d2",
    "2d6",
    "9d6",
    "60d6",
    "5d1",
    "d1000",
    "4d6kh3",
    "d6*d6",
    "d4-d20",
    "3d{100,200,400}",
    "d{0:999999999999,1}",
    "2d6+999999999999999000",
];

fn any_size() -> impl Strategy<Value = ChartSize> {
    let side = || prop_oneof![4 => 200..1100u32, 1 => 200..=4096u32];
    (side(), side()).prop_map(|(width, height)| ChartSize { width, height })
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_chart_is_legible_at_its_size_or_at_the_one_that_is_offered(
        mut dice in prop::collection::vec(select(&POOLS[..]), 1..=MAX_PANELS),
        panels: bool,
        lenses in any_lenses(),
        size in option::weighted(0.9, any_size()),
        question in option::of(select(&[">=7", "5..9", "even", "central 95%"][..])),
        language in select(&[Language::English, Language::Chinese][..]),
    ) {
        if !panels {
            dice.truncate(1 + dice.len() % MAX_SERIES);
        }
        let counted: Vec<_> =
            dice.iter().map(|dice| Arc::new(Distribution::of(&pool(dice)).unwrap())).collect();
        let question: Option<Question> = question.map(|typed| typed.parse().unwrap());
        let answer = |dice| Some(question.as_ref()?.answer(dice, &Stop::default()).unwrap());
        let answers: Vec<_> = counted.iter().filter_map(answer).collect();
        let answers: Vec<_> = answers.iter().collect();
        let pools: Vec<_> = counted.iter().map(Arc::as_ref).collect();
        let chart = Chart { lenses, ..Chart::of(&pools, Wording { language, ..Wording::default() }) };
        let (chart, question) = (Chart { answers: &answers, ..chart }, question.as_ref());
        let sheet = |size| PoolSheet { chart, question, panels, size }.sheet();

        let size = size.map(|size| accepted(size, sheet));
        let laid_out = LaidOut::of(&sheet(size));
        prop_assert!(size.is_none() || laid_out.is_legible);
        assert_legible(&laid_out.drawing, "a random chart");
        let svg = svg::write(&laid_out.drawing);
        prop_assert!(!svg.contains("NaN") && !svg.contains("inf"));
        if let Some(ChartSize { width, height }) = size {
            let attributes = format!(r#"width="{width}" height="{height}""#);
            prop_assert!(svg.contains(&attributes));
        }
    }
}

#[test]
fn no_text_leaves_the_sheet_or_runs_into_other_text() {
    let sizes = [None, "200x200".parse().ok(), "1920x1080".parse().ok(), "600x1500".parse().ok()];
    for dice in ["d2", "3d6", "100d6", "2d6+999999999999999000", "1 2 3 4 5 300", "d6 5d1 d1000"] {
        for (axis, size) in
            Axis::ALL.iter().copied().flat_map(|axis| sizes.map(|size| (axis, size)))
        {
            for (lens, panels) in [(false, false), (true, false), (true, true)] {
                let lenses = Lenses { axis, bell: lens, log: lens && !panels, ..Lenses::default() };
                let sheet = |size| sheet(dice, lenses, panels, size);
                let drawing = draw(&sheet(size.map(|size| accepted(size, sheet))));
                assert_legible(&drawing, &format!("{dice} {lenses:?} {panels} {size:?}"));
            }
        }
    }
}

#[test]
fn a_long_title_in_capitals_is_whole() {
    let title = "WHY MANY WOMEN AND MEN WAGER MORE MONEY ON SEVEN WHEN TWO WOODEN DICE ARE THROWN \
                 AT A WEDDING, AND WHAT MATHEMATICS MAKES OF IT";
    let drawing = draw(&titled(title));
    assert_legible(&drawing, title);
    let written: Vec<&str> = texts(&drawing).iter().map(|(text, ..)| *text).collect();
    assert!(written.join(" ").starts_with(title));
    assert_legible(&draw(&titled(&"W".repeat(5000))), "one endless word");
}

#[test]
fn bars_stand_at_their_chances_on_the_axis() {
    let drawing = draw(&sheet("d{1:1,2:3}", Lenses::default(), false, None));
    let level = |label: &str| {
        let (_, [.., y], size) = texts(&drawing).into_iter().find(|text| text.0 == label).unwrap();
        y - 0.36 * size
    };
    let percent = |y: f64| (40.0 * (level("0%") - y) / (level("0%") - level("40%"))).round();
    let Some(Shape::Fill(bars, _)) = drawing.shapes.iter().find(|s| matches!(s, Shape::Fill(..)))
    else {
        panic!("no bars")
    };
    let tops = bars.segments().filter_map(|step| match step {
        PathSegment::MoveTo(to) => Some(percent(to.y.into())),
        _ => None,
    });
    assert!(tops.eq([25.0, 75.0]));
}

#[test]
fn no_curve_is_cut_flat_by_the_top_of_the_plot() {
    // These bells are taller than any of their bars.
    for dice in ["d6", "d{0:99,1}", "d2 d20", "30d6 d4"] {
        let drawing = draw(&sheet(dice, Lenses { bell: true, ..Lenses::default() }, false, None));
        let mut curves = 0;
        for shape in &drawing.shapes {
            let Shape::Stroke(path, pen) = shape else { continue };
            let ys = path.segments().filter_map(|step| match step {
                PathSegment::LineTo(to) if pen.width > palette::AXIS.width => Some(to.y),
                _ => None,
            });
            let crest = ys.clone().fold(f32::MAX, f32::min);
            assert!(ys.clone().filter(|y| *y == crest).count() <= 2, "{dice}");
            // The sample in a legend is a single line.
            curves += usize::from(ys.count() > 10);
        }
        assert!(curves >= dice.split(' ').count(), "{dice}: a curve is missing");
    }
}

#[test]
fn no_bar_or_curve_is_above_the_last_gridline() {
    for (dice, bell) in [("2d6", false), ("100d6", false), ("d6", true), ("3d6 d20", true)] {
        let drawing = draw(&sheet(dice, Lenses { bell, ..Lenses::default() }, false, None));
        let top = |wanted: fn(&Shape) -> Option<&Path>| {
            let paths = drawing.shapes.iter().filter_map(wanted);
            paths.map(|path| path.bounds().top()).fold(f32::MAX, f32::min)
        };
        let gridline = top(|shape| match shape {
            Shape::Stroke(path, pen) if pen.colour == GRIDLINE.colour => Some(path),
            _ => None,
        });
        let anything = top(|shape| match shape {
            Shape::Stroke(path, _) | Shape::Fill(path, _) => Some(path),
            _ => None,
        });
        assert!(anything > gridline - 0.01, "{dice}");
    }
}

#[test]
fn lines_differ_without_colour() {
    for (index, ink) in PEERS.iter().enumerate() {
        assert!(PEERS[..index].iter().all(|other| other.marker != ink.marker));
    }
}

#[test]
fn two_bells_differ_without_colour() {
    let drawing = draw(&sheet("2d6 d12", Lenses { bell: true, ..Lenses::default() }, false, None));
    let dashes = |ink: usize| {
        drawing.shapes.iter().find_map(|shape| match shape {
            Shape::Stroke(_, pen) if pen.colour == PEERS[ink].line && !pen.dashes.is_empty() => {
                Some(pen.dashes)
            }
            _ => None,
        })
    };
    assert_ne!(dashes(0).unwrap(), dashes(1).unwrap());
}

#[test]
fn three_pools_are_lines_with_a_marker_at_each_possible_sum_and_at_no_other() {
    let drawing = draw(&sheet("d6 d{1,2,4,5} d4", Lenses::default(), false, None));
    let starts =
        |path: &Path| path.segments().filter(|step| matches!(step, PathSegment::MoveTo(_))).count();
    let markers = drawing.shapes.iter().find_map(|shape| match shape {
        Shape::Fill(path, colour) if *colour == drawing::Colour::new(PEERS[1].fill.rgb) => {
            Some(starts(path))
        }
        _ => None,
    });
    let stretches = drawing.shapes.iter().find_map(|shape| match shape {
        Shape::Stroke(path, pen) if pen.colour == PEERS[1].line => Some(starts(path)),
        _ => None,
    });
    assert_eq!((markers, stretches), (Some(4), Some(2)));
}

#[test]
fn hatching_stays_inside_its_bars() {
    let bars = [Rect::new(10.0, 50.0, 20.0, 50.0), Rect::new(40.0, 20.0, 20.0, 80.0)];
    let steps: Vec<_> = layers::hatching(&bars).0.finish().unwrap().segments().collect();
    assert!(steps.len() > 20);
    for line in steps.chunks(2) {
        let [PathSegment::MoveTo(from), PathSegment::LineTo(to)] = *line else {
            panic!("not a line")
        };
        let [from, to] = [from, to].map(|point| (point.x.into(), point.y.into()));
        let holds = |bar: &Rect, (x, y): (f64, f64)| {
            (bar.left..=bar.right()).contains(&x) && (bar.top..=bar.bottom()).contains(&y)
        };
        assert!(bars.iter().any(|bar| holds(bar, from) && holds(bar, to)));
    }
}

#[test]
fn a_variable_cff2_font_is_drawn_at_the_weight_of_plain_text() {
    // Its one glyph is a stroke that is a tenth as thick as the weight, which is 100 by default.
    let face = font::regular_face(include_bytes!("../../../tests/data/variable-cff2.otf"), 0);
    let outline = font::Glyph::of(&face.unwrap(), '一').unwrap().outline.unwrap();
    assert!((outline.bounds().height() - 0.040).abs() < 1e-3);
}

#[test]
fn a_grid_has_pips_and_its_sums_unless_it_is_empty() {
    let written = |empty| {
        let grid = Grid::asked(&pool("d2+d3"), None, None, Wording::default()).unwrap();
        let drawing = draw(&Sheet::of("".into(), Body::Grid { grid, empty }));
        texts(&drawing).iter().map(|(text, ..)| *text).collect::<String>()
    };
    assert_eq!((written(false).as_str(), written(true).as_str()), ("234345", ""));
}

#[test]
fn a_character_that_no_font_has_spoils_only_itself() {
    let size = "400x300".parse().ok();
    let paint = |title| Sheet { size, ..titled(title) }.png().unwrap();
    let (usual, embedded) = ("Würfel & <dice> χ² ≈ √n", font::regular_face(font::FILE, 0).unwrap());
    assert!(usual.chars().all(|c| font::Glyph::of(&embedded, c).is_some()));
    assert_eq!(paint(usual).flaws, []);
    // These are for private use, so no installed font has them.
    let (spoiled, other) = (paint("Two \u{10fffd}\u{fe0f} dice"), paint("Two \u{10fffc} dice"));
    let said: Vec<_> = spoiled.flaws.iter().map(|flaw| Wording::default().say(flaw)).collect();
    assert!(
        matches!(&said[..], [only] if only.contains("draw \u{10fffd} (U+10FFFD), so")),
        "{said:?}"
    );
    assert!(spoiled.bytes == other.bytes && spoiled.bytes != paint("Two \u{10fffd} dies").bytes);
}

#[test]
fn the_licence_file_has_the_whole_notice_of_the_font() {
    let font = ttf_parser::Face::parse(font::FILE, 0).unwrap();
    let mut notices =
        font.names().into_iter().filter(|name| name.name_id == ttf_parser::name_id::LICENSE);
    let words = |text: &str| text.split_whitespace().collect::<String>();
    let notice = words(&notices.find_map(|name| name.to_string()).unwrap());
    assert!(
        notice.contains("Arev")
            && words(include_str!("../../../assets/fonts/LICENSE")).contains(&notice)
    );
}
