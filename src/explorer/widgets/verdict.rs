//! The test of fit: in words, and as a small picture of how far fair classes stray.

use std::sync::Arc;

use ratatui::layout::Rect;

use crate::{
    count::{Halt, Stop},
    distribution::Distribution,
    explorer::{
        canvas::Canvas,
        jobs::{Counter, Task},
        layout::TakeFromEdge,
        session::Session,
        theme::{MUTED, PLAIN, STRONG},
        widgets::plot::Plot,
    },
    figure::{Bar, Figure, Mark, Room, Shape, Tone, scale},
    language::t,
    report::{
        fit::{self, Thrower},
        refusal,
    },
    tally::{Tally, fit::Fit},
};

/// The columns that the longest sentence takes.
const WORDS: usize = 60;

/// The columns and rows that the hill needs for a scale under it.
const HILL: (usize, u16) = (28, 4);

/// Under this share of its crest, the hill is not drawn.
const THIN_TAIL: f64 = 0.03;

/// With so few sums the χ² curve takes microseconds.
const FEW_SUMS: usize = 200;

pub struct FitTest {
    dice: Arc<Distribution>,
    tally: Arc<Tally>,
}

impl FitTest {
    /// None before the first roll, and while the answer is hidden.
    pub fn of(session: &Session, tally: &Arc<Tally>) -> Option<Self> {
        (session.revealed().is_some() && !tally.is_empty())
            .then(|| Self { dice: session.dice_to_roll().clone(), tally: tally.clone() })
    }
}

impl PartialEq for FitTest {
    fn eq(&self, other: &Self) -> bool {
        self.dice.pool() == other.dice.pool() && self.tally == other.tally
    }
}

impl Task for FitTest {
    type Output = Result<Fit, Halt>;

    fn run(&self, _: &mut Counter, stop: &Stop) -> Self::Output {
        Fit::test(&self.dice, &self.tally, stop)
    }

    fn at_once(&self) -> Option<Self::Output> {
        let is_quick = self.dice.sum_count() <= FEW_SUMS;
        is_quick.then(|| Fit::by_curve(&self.dice, &self.tally))?.map(Ok)
    }
}

/// The lines under a saved chart. There are none until the test is done.
pub fn caption(test: Option<FitTest>, session: &Session) -> Vec<String> {
    let fit = test.and_then(|test| session.result(&test)?.as_ref().ok());
    let (pool, wording) = (session.pool(), session.wording());
    fit.map_or_else(Vec::new, |fit| {
        vec![fit::verdict(fit, pool, wording), fit::statistics(fit, wording)]
    })
}

/// The rows that it takes of a view so many high.
pub fn height(rows: u16) -> usize {
    match rows {
        ..6 => 0,
        6..9 => 1,
        9..15 => 2,
        15..20 => 3,
        _ => 5,
    }
}

pub fn draw(
    test: &FitTest,
    thrower: Thrower,
    session: &Session,
    canvas: &mut Canvas,
    mut area: Rect,
) {
    let wording = canvas.wording;
    area.take_top(usize::from(area.height > 3));
    let fit = match session.result(test) {
        None => return canvas.text(area, t!(wording, "verdict-waiting"), MUTED),
        Some(Err(halt)) => {
            let why = t!(wording, "fit-too-costly", cause = refusal::cause(*halt, wording));
            return canvas.paragraph(&mut area, &why, MUTED);
        }
        Some(Ok(fit)) => fit,
    };
    let spare = usize::from(area.width).saturating_sub(WORDS + 2);
    if spare >= HILL.0 && area.height >= HILL.1 {
        let plot = Plot::bare(area.take_right(spare).take_left(2 * HILL.0));
        plot.draw(&hill(fit, plot.room(), t!(wording, "stray-you")), canvas);
        area.take_right(2);
    }
    area.take_top(usize::from(area.height > 3));
    if area.height > 1 {
        canvas.text(area.take_bottom(1), fit::statistics(fit, wording), MUTED);
    }
    let verdict = fit::verdict(fit, session.pool(), wording);
    match area.height {
        1 => canvas.text(area.take_top(1), verdict, STRONG),
        _ => canvas.paragraph(&mut area, &verdict, STRONG),
    }
    canvas.text(area, fit::advice(fit, thrower, wording), PLAIN);
}

/// How far fair classes stray, on a scale of χ². Those that stray as far as this one are lit.
fn hill(fit: &Fit, room: Room, name: String) -> Figure {
    let spread = fit.spread(room.columns);
    let (low, high) = (spread.roots.start, spread.roots.end);
    let place = |chi_square: f64| (chi_square.sqrt() - low) / (high - low) * room.columns as f64;
    let here = place(fit.chi_square.to_f64().value());
    let mut figure = Figure::blank(room);
    let ticks = scale::ticks(low * low, high * high, (high * high - low * low) / 8.0);
    figure.x.ticks = ticks.map(|(value, label)| Mark { place: place(value), label }).collect();
    figure.x.cursor = Some(Mark { place: here, label: name });
    let bars = spread.heights.iter().zip((0..).map(f64::from));
    let bars = bars.map(|(&top, left)| Bar { place: left..left + 1.0, foot: 0.0, top });
    let (near, far) = bars.filter(|bar| bar.top > THIN_TAIL).partition(|bar| bar.place.end <= here);
    figure.add(Shape::Bars(near), Tone::Behind, "");
    figure.add(Shape::Bars(far), Tone::Lit, "");
    figure
}
