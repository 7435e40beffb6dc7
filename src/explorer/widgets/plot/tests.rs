//! Paints figures, and reads the cells back as a viewer would: against the ticks beside them.

use proptest::{option, prelude::*, sample::select};
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::Color,
};

use super::{GUTTER, Plot, draw_legend};
use crate::{
    count::Stop,
    dice::testing::{pool, seeded},
    distribution::Distribution,
    explorer::{
        canvas::Canvas,
        theme::{ACCENT, Colours},
    },
    figure::{
        Chart, Figure, Point, Room, Shape, Tone, Unit,
        lenses::{Axis, Lenses, Mode},
        tests::any_lenses,
    },
    language::Wording,
    question::Question,
    report::blocks::GLYPHS,
};

/// A figure as it was painted, with its legend in the top row.
pub struct Painted {
    pub figure: Figure,
    buffer: Buffer,
    /// The row of the baseline.
    baseline: u16,
}

impl Painted {
    pub fn new((width, height): (u16, u16), figure: impl FnOnce(Room) -> Figure) -> Self {
        let plot = Plot::with_scale(Rect::new(0, 1, width, height));
        let (figure, mut buffer) =
            (figure(plot.room()), Buffer::empty(Rect::new(0, 0, 200, height + 1)));
        let canvas = &mut Canvas::new(&mut buffer, Wording::default(), Colours::Many);
        plot.draw(&figure, canvas);
        draw_legend(canvas, Rect::new(0, 0, 200, 1));
        let is_baseline = |y: &u16| (0..width).any(|x| buffer[(x, *y)].symbol() == "▔");
        Self { baseline: (0..=height).find(is_baseline).unwrap(), figure, buffer }
    }

    fn row(&self, y: u16) -> String {
        (0..self.buffer.area.width).map(|x| self.buffer[(x, y)].symbol()).collect()
    }

    /// The cells of a column of the plot, from its foot up.
    fn column(&self, column: usize) -> impl Iterator<Item = &Cell> {
        (1..self.baseline).rev().map(move |y| &self.buffer[((GUTTER + column) as u16, y)])
    }

    /// The colour of each eighth of a column, from its foot up.
    pub fn eighths(&self, column: usize) -> Vec<Color> {
        let eighths = |cell: &Cell| {
            let filled = GLYPHS.iter().position(|glyph| *glyph == cell.symbol());
            let filled = filled.unwrap_or(if cell.symbol() == "░" { 8 } else { 0 });
            std::array::from_fn::<_, 8, _>(|eighth| if eighth < filled { cell.fg } else { cell.bg })
        };
        self.column(column).flat_map(eighths).collect()
    }

    /// How many rows high the bar in a column is.
    pub fn top(&self, column: usize) -> f64 {
        let last = self.eighths(column).iter().rposition(|colour| *colour != Color::Reset);
        last.map_or(0.0, |last| (last + 1) as f64 / 8.0)
    }

    /// The row at which `value` belongs, going by the labels of the lowest two ticks.
    pub fn rows_for(&self, value: f64) -> Option<f64> {
        let is_log = self.figure.y.unit == Unit::Log;
        let tick = |(row, y): (usize, u16)| {
            let line = self.row(y);
            let label = line
                .split_whitespace()
                .next()
                .filter(|_| !line.starts_with(&" ".repeat(GUTTER)))?;
            let value = match (label.strip_suffix('%'), label.strip_prefix("1e")) {
                (Some(percent), _) => percent.parse::<f64>().ok()? / 100.0,
                (_, exponent) if is_log => exponent.unwrap_or("0").parse().ok()?,
                _ => label.parse().ok()?,
            };
            Some((row as f64, value))
        };
        let mut ticks = (1..self.baseline).rev().enumerate().filter_map(tick);
        let (low, high) = (ticks.next()?, ticks.next()?);
        Some(low.0 + (value - low.1) * (high.0 - low.0) / (high.1 - low.1))
    }

    /// Every colour in the plot that the legend lacks. The accent is named by the cursor's label.
    pub fn unexplained(&self) -> Vec<Color> {
        let named: Vec<Color> = (0..200).map(|x| self.buffer[(x, 0)].fg).collect();
        let colours = (0..self.figure.x.room.columns).flat_map(|column| self.eighths(column));
        colours.filter(|colour| !named.contains(colour) && Some(*colour) != ACCENT.fg).collect()
    }
}

fn is_dots(cell: &Cell) -> bool {
    cell.symbol().starts_with(|c| ('⠁'..='⣿').contains(&c))
}

fn counted(dice: &str) -> std::sync::Arc<Distribution> {
    Distribution::of(&pool(dice)).unwrap().into()
}

fn painted(dice: &[&str], lenses: Lenses, question: Option<&str>, size: (u16, u16)) -> Painted {
    let counted: Vec<_> = dice.iter().map(|dice| counted(dice)).collect();
    let pools: Vec<&Distribution> = counted.iter().map(AsRef::as_ref).collect();
    let answer =
        |typed: &str| typed.parse::<Question>().unwrap().answer(&counted[0], &Stop::default()).ok();
    let answer = question.and_then(answer);
    let chart = Chart {
        pinned: true,
        lenses,
        cursor: Some(pools[0].likeliest()),
        names: &["dice".into(), "pin".into()],
        answers: &Vec::from_iter(&answer),
        ..Chart::of(&pools, Wording::default())
    };
    Painted::new(size, |room| chart.figure(room))
}

const DICE: [&str; 14] = [
    "d2",
    "2d6",
    "3d6",
    "10d6",
    "11d6",
    "100d6",
    "d1000",
    "4d6kh3",
    "d6*d6",
    "d20*d20",
    "d4-d20",
    "12d{1:8,2:4,3..6}",
    "3d{100,200,400}",
    "60d{0:1000,1,2:1000}",
];

pub fn any_size() -> impl Strategy<Value = (u16, u16)> {
    (30..140u16, 9..45u16)
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn each_bar_is_at_its_value_and_a_likelier_one_is_never_shorter(
        dice in select(&DICE[..]), lenses in any_lenses(), size in any_size(),
    ) {
        // That axis shows densities, which another test holds against the closed form.
        prop_assume!(lenses.axis != Axis::Standardised || lenses.mode != Mode::Exactly);
        let (painted, dice) = (painted(&[dice], lenses, None, size), counted(dice));
        let zigzags = painted.row(0).contains("likeliest");
        let mut bars = Vec::new();
        for (sums, place) in painted.figure.x.ruler.as_ref().unwrap().slots() {
            let each = || dice.sums_in(sums.clone()).map(|sum| dice.probability(sum..=sum).to_f64());
            let chance = match lenses.mode {
                Mode::Exactly if zigzags => each().fold(0.0, f64::max),
                Mode::Exactly => each().sum::<f64>() / each().len().max(1) as f64,
                Mode::AtLeast => dice.probability(*sums.start()..).to_f64(),
                Mode::AtMost => dice.probability(..=*sums.end()).to_f64(),
            };
            let columns = place.start.round() as usize..place.end.round() as usize;
            bars.extend(columns.map(|column| (chance, painted.top(column))));
        }
        for &(chance, top) in &bars {
            let Some(rows) = painted.rows_for(if lenses.log { chance.log10() } else { chance }) else { continue };
            let allowed = if (lenses.bell || lenses.poisson) && rows > 1.0 { 0.5 } else { 0.125 };
            prop_assert!((top - rows.max(0.0)).abs() <= allowed + 1e-6, "{chance} is at {top}, not {rows}");
        }
        bars.sort_by(|a, b| a.0.total_cmp(&b.0));
        prop_assert!(bars.windows(2).all(|it| it[0].1 <= it[1].1 || it[1].0 < it[0].0 * (1.0 + 1e-9)));
    }

    #[test]
    fn every_tone_is_in_the_legend_and_the_cursor_and_cut_edges_are_marked(
        dice in select(&DICE[..]), pin in option::of(select(&DICE[..])), lenses in any_lenses(),
        question in option::of(select(&[">=7", "even", "odd given >5"][..])), size in any_size(),
    ) {
        let painted = painted(&Vec::from_iter([dice].into_iter().chain(pin)), lenses, question, size);
        prop_assert_eq!(painted.unexplained(), []);

        let (dice, ruler) = (counted(dice), painted.figure.x.ruler.as_ref().unwrap());
        let baseline: Vec<char> = painted.row(painted.baseline).trim().chars().collect();
        let cuts = [*ruler.sums().start() > dice.lowest(), *ruler.sums().end() < dice.highest()];
        for (end, is_cut) in [baseline[0], baseline[baseline.len() - 1]].into_iter().zip(cuts) {
            prop_assert!(!is_cut || "‹›▲".contains(end));
        }
        if let Some(mark) = baseline.iter().position(|mark| *mark == '▲') {
            let (_, place) = ruler.slots().find(|(sums, _)| sums.contains(&dice.likeliest())).unwrap();
            prop_assert!((place.start - 1.0..place.end).contains(&(mark as f64)));
        }
    }

    #[test]
    fn a_mark_and_a_level_are_at_their_values(across in 0.05..0.95f64, value in -40.0..90.0f64, size in any_size()) {
        for is_level in [false, true] {
            let painted = Painted::new(size, |room| {
                let mut figure = Figure::blank(room);
                (figure.y.unit, figure.y.holds) = (Unit::Plain, vec![-50.0, 100.0]);
                let mark = Shape::Marks(vec![Point { place: across * room.columns as f64, value }]);
                if is_level { figure.add_level(value, Tone::Lit, "".into()) } else { figure.add(mark, Tone::Ink, "") }
                figure
            });
            let column = if is_level { 2 } else { (across * painted.figure.x.room.columns as f64) as usize };
            let row = painted.column(column).position(is_dots).unwrap() as f64;
            prop_assert!((row - 0.01..row + 1.13).contains(&painted.rows_for(value).unwrap()));
        }
    }
}

#[test]
fn the_curve_is_unbroken_above_the_lowest_row_and_has_the_colour_of_text() {
    for dice in ["3d6", "5d6", "20d6", "5d{1:8,2:4,3..6}", "100d6"] {
        for size in [(53, 16), (115, 38)] {
            let painted = painted(&[dice], Lenses { bell: true, ..Lenses::default() }, None, size);
            let dots = |column| painted.column(column).skip(1).filter(|cell| is_dots(cell));
            let all = 0..painted.figure.x.room.columns;
            assert!(all.clone().flat_map(dots).all(|cell| cell.fg == Color::Reset));
            let columns: Vec<usize> = all.filter(|column| dots(*column).count() > 0).collect();
            assert!(columns.len() > 20, "{dice}");
            assert!(columns.windows(2).all(|pair| pair[1] - pair[0] == 1), "{dice} {size:?}");
        }
    }
}

#[test]
fn half_steps_are_named_and_the_bars_between_them_touch() {
    let lenses = Lenses { bell: true, ..Lenses::default() };
    let painted = painted(&["3d6"], lenses, Some("9..12"), (69, 20));
    let (top, low) = (painted.row(1), painted.row(painted.baseline - 1));
    // Each of the four bars has four columns.
    assert!(top.contains("8.5▕") && top.contains("▏12.5"), "{top}");
    assert_eq!(top.chars().skip_while(|c| *c != '▕').position(|c| c == '▏'), Some(17));
    assert!(low.contains(&"█".repeat(16)), "{low}");
}

#[test]
fn a_poisson_mark_lies_on_a_bar_of_the_same_value() {
    // These trials differ from their Poisson distribution by far less than a dot.
    let lenses = Lenses { poisson: true, ..Lenses::default() };
    for height in 10..24 {
        let painted = painted(&["B(2000,0.002)"], lenses, None, (53, height));
        for column in 0..painted.figure.x.room.columns {
            let top = painted.top(column);
            let mark = painted.column(column).nth(top as usize).map(Cell::symbol);
            assert!(top < 2.0 || mark == Some("⣀"), "{mark:?} at {column} of {height} rows");
        }
    }
}

#[test]
fn a_low_plot_has_a_tick_above_its_foot() {
    for dice in DICE.iter().chain(&["B(1000,0.002)"]) {
        for height in 4..12 {
            let painted = painted(&[dice], Lenses::default(), None, (53, height));
            assert!(painted.rows_for(0.0).is_some(), "{dice} in {height} rows");
        }
    }
}
