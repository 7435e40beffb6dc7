use super::{
    drawing::{Anchor, Drawing, Segment, Shape},
    palette::{GRIDLINE, INKS},
    *,
};
use crate::{
    dice::testing::pool,
    distribution::Distribution,
    figure::{
        Chart,
        grid::Shade,
        lenses::{Axis, Lenses, Mode},
    },
    named::Named,
};

fn sheet(dice: &str, lenses: Lenses, panels: bool, size: Option<ChartSize>) -> Sheet {
    let counted: Vec<_> =
        dice.split(' ').map(|dice| Distribution::of(&pool(dice)).unwrap()).collect();
    let pools: Vec<_> = counted.iter().collect();
    let chart = Chart { lenses, ..Chart::of(&pools, Wording::default()) };
    PoolSheet { panels, size, ..PoolSheet::of(chart) }.sheet()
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

#[test]
fn no_text_leaves_the_sheet_or_runs_into_other_text() {
    let sizes = [None, "200x200".parse().ok(), "1920x1080".parse().ok(), "600x1500".parse().ok()];
    for dice in ["d2", "3d6", "100d6", "2d6+999999999999999000", "1 2 3 4 5 300", "d6 5d1 d1000"] {
        for (axis, size) in
            Axis::ALL.iter().copied().flat_map(|axis| sizes.map(|size| (axis, size)))
        {
            for (lens, panels) in [(false, false), (true, false), (true, true)] {
                let lenses = Lenses { axis, bell: lens, log: lens && !panels, mode: Mode::Exactly };
                let drawing = layout::draw(&sheet(dice, lenses, panels, size));
                assert_legible(&drawing, &format!("{dice} {lenses:?} {panels} {size:?}"));
            }
        }
    }
}

#[test]
fn a_long_title_in_capitals_is_whole() {
    let title = "WHY MANY WOMEN AND MEN WAGER MORE MONEY ON SEVEN WHEN TWO WOODEN DICE ARE THROWN \
                 AT A WEDDING, AND WHAT MATHEMATICS MAKES OF IT";
    let drawing = layout::draw(&titled(title));
    assert_legible(&drawing, title);
    let written: Vec<&str> = texts(&drawing).iter().map(|(text, ..)| *text).collect();
    assert!(written.join(" ").starts_with(title));
    assert_legible(&layout::draw(&titled(&"W".repeat(5000))), "one endless word");
}

#[test]
fn bars_stand_at_their_chances_on_the_axis() {
    let drawing = layout::draw(&sheet("d{1:1,2:3}", Lenses::default(), false, None));
    let level = |label: &str| {
        let (_, [.., y], size) = texts(&drawing).into_iter().find(|text| text.0 == label).unwrap();
        y - 0.36 * size
    };
    let percent = |y: f64| (40.0 * (level("0%") - y) / (level("0%") - level("40%"))).round();
    let Some(Shape::Fill(bars, _)) = drawing.shapes.iter().find(|s| matches!(s, Shape::Fill(..)))
    else {
        panic!("no bars")
    };
    let tops = bars.0.iter().filter_map(|step| match step {
        Segment::Move((_, y)) => Some(percent(*y)),
        _ => None,
    });
    assert!(tops.eq([25.0, 75.0]));
}

#[test]
fn no_curve_is_cut_flat_by_the_top_of_the_plot() {
    // These bells are taller than any of their bars.
    for dice in ["d6", "d{0:99,1}", "d2 d20", "30d6 d4"] {
        let drawing =
            layout::draw(&sheet(dice, Lenses { bell: true, ..Lenses::default() }, false, None));
        let mut curves = 0;
        for shape in &drawing.shapes {
            let Shape::Stroke(path, pen) = shape else { continue };
            let ys = path.0.iter().filter_map(|step| match step {
                Segment::Line((_, y)) if pen.width > 2.0 * GRIDLINE.width => Some(*y),
                _ => None,
            });
            let crest = ys.clone().fold(f64::MAX, f64::min);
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
        let drawing = layout::draw(&sheet(dice, Lenses { bell, ..Lenses::default() }, false, None));
        let top = |wanted: fn(&Shape) -> Option<&drawing::Path>| {
            let steps = drawing.shapes.iter().filter_map(wanted).flat_map(|path| &path.0);
            let ys = steps.filter_map(|step| match step {
                Segment::Move((_, y)) | Segment::Line((_, y)) => Some(*y),
                _ => None,
            });
            ys.fold(f64::MAX, f64::min)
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
fn series_and_their_bells_differ_without_colour() {
    for (index, ink) in INKS.iter().enumerate() {
        for other in &INKS[..index] {
            assert_ne!(ink.hatch.map(|hatch| hatch.name), other.hatch.map(|hatch| hatch.name));
            assert_ne!(ink.dashes, other.dashes);
        }
    }
}

#[test]
fn a_grid_has_pips_and_its_sums_unless_it_is_empty() {
    let written = |empty| {
        let grid = Grid::of(&pool("d2+d3"), |_, _| Shade::Plain).unwrap();
        let drawing =
            layout::draw(&Sheet::of("".into(), Panel::Grid { grid, empty }, Wording::default()));
        texts(&drawing).iter().map(|(text, ..)| *text).collect::<String>()
    };
    assert_eq!((written(false).as_str(), written(true).as_str()), ("234345", ""));
}

#[test]
fn a_character_that_no_font_has_spoils_only_itself() {
    let paint = |title| titled(title).png(&mut Fonts::embedded_only()).unwrap();
    assert_eq!(paint("Würfel & <dice> χ² ≈ √n").flaws, []);
    let (spoiled, other) = (paint("Two 🎲\u{fe0f} dice"), paint("Two 骰 dice"));
    let said: Vec<_> = spoiled.flaws.iter().map(|flaw| Wording::default().say(flaw)).collect();
    assert!(matches!(&said[..], [only] if only.contains("draw 🎲 (U+1F3B2), so")), "{said:?}");
    assert!(spoiled.bytes == other.bytes && spoiled.bytes != paint("Two 🎲 dies").bytes);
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
