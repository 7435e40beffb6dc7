//! The row that is being filled, as bars. A mistake shows in its shape.

use ratatui::layout::Rect;

use crate::{
    count::log2,
    distribution::bins::Extent,
    explorer::{canvas::Canvas, widgets::plot::Plot},
    figure::{Figure, Ruler, Series},
    trace::{Machine, Method, Step, Value},
};

pub fn draw(machine: &Machine, canvas: &mut Canvas, area: Rect) {
    let filling = matches!(machine.last, Step::NextDie(_) | Step::Clear(_) | Step::Add { .. });
    let row = &machine.rows[if filling || machine.program.method == Method::FullTable {
        machine.working_rows().1
    } else {
        0
    }];
    let height = |sum: i64| {
        let exact = usize::try_from(sum).ok().and_then(|sum| row.get(sum)?.as_ref()?.value.exact());
        let positive = exact
            .as_ref()
            .and_then(|exact| Some((exact.numerator().as_ubig()?, exact.denominator())));
        positive.map_or(0.0, |(top, bottom)| (log2(top) - log2(bottom)).exp2())
    };
    let sums = 0..=row.len() as i64 - 1;
    let extent = Extent { all: sums.clone(), wanted: sums, step: 1 };
    let ruler = Ruler::over(&extent, None, Plot::bare(area).room());
    let mean = |sums: std::ops::RangeInclusive<i64>| {
        sums.map(height).sum::<f64>() / ruler.bins.size as f64
    };
    let series = Series::new(String::new(), &ruler, |sums| mean(sums).log10());
    let mut figure = Figure::new(ruler, series, canvas.wording);
    // The axis is that of the finished row, so that the bars grow into it.
    let (dice, sides) = (machine.dice, machine.program.sides);
    if let Some(Value::Ratio(ways, total)) =
        (dice > 0).then(|| machine.true_chance(dice, dice * (sides + 1) / 2))
    {
        let divisor =
            if machine.program.method == Method::Probabilities { total } else { 1.into() };
        figure.also_holds.push((ways.to_f64().value() / divisor.to_f64().value()).log10());
    }
    if let Step::Add { sum, .. } | Step::Clear(sum) = machine.last {
        figure.point_at(sum as i64);
    }
    Plot::bare(area).draw(&figure, canvas);
}
