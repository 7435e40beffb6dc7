use ratatui::{buffer::Buffer, layout::Rect, style::Color};

use super::Plot;
use crate::{
    dice::{SumRange, testing::pool},
    distribution::Distribution,
    explorer::{canvas::Canvas, theme::Colours},
    figure::{Chart, lenses::Lenses},
    language::Wording,
};

fn with_bell(dice: &str, range: Option<SumRange>, area: Rect) -> Buffer {
    let dice = Distribution::of(&pool(dice)).unwrap();
    let (pools, lenses) = ([&dice], Lenses { bell: true, ..Lenses::default() });
    let (plot, wording) = (Plot::bare(area), Wording::default());
    let mut figure = Chart { lenses, ..Chart::of(&pools, wording) }.figure(plot.room());
    if let Some(range) = range {
        figure.mark_half_steps(&pools, range, lenses);
    }
    let mut buffer = Buffer::empty(area);
    plot.draw(&figure, &mut Canvas::new(&mut buffer, wording, Colours::Many));
    buffer
}

#[test]
fn the_curve_is_unbroken_above_the_lowest_row_and_has_the_colour_of_text() {
    for dice in ["3d6", "5d6", "20d6", "5d{1:8,2:4,3..6}", "100d6"] {
        for area in [Rect::new(0, 0, 48, 16), Rect::new(0, 0, 110, 38)] {
            let buffer = with_bell(dice, None, area);
            let baseline = (0..area.height).find(|&y| buffer[(area.width / 2, y)].symbol() == "▔");
            let lowest_row = baseline.unwrap() - 1;
            let is_dots = |x, y| buffer[(x, y)].symbol().starts_with(|c| ('⠁'..='⣿').contains(&c));
            let cells = area.positions().filter(|at| at.y < lowest_row && is_dots(at.x, at.y));
            let mut columns = Vec::new();
            for at in cells {
                assert_eq!(buffer[at].fg, Color::Reset);
                columns.push(at.x);
            }
            columns.sort();
            assert!(columns.len() > 20, "{dice}");
            assert!(columns.windows(2).all(|pair| pair[1] - pair[0] <= 1), "{dice} {area}");
        }
    }
}

#[test]
fn half_steps_are_named_and_the_bars_between_them_touch() {
    let area = Rect::new(0, 0, 64, 20);
    let buffer = with_bell("3d6", Some(SumRange::Between(9, 12)), area);
    let row = |y: u16| (0..area.width).map(|x| buffer[(x, y)].symbol()).collect::<String>();
    // Each of the four bars has four columns.
    assert!(row(0).contains("8.5▕") && row(0).contains("▏12.5"), "{}", row(0));
    assert_eq!(row(0).chars().skip_while(|c| *c != '▕').position(|c| c == '▏'), Some(17));
    assert!(row(8).contains(&"█".repeat(16)), "{}", row(8));
}
