//! Axes with round ticks, for the terminal and for charts.

/// The smallest of 1, 2, 5, 10, 20, 50… (or 0.5, 0.2…) that is at least `least`.
pub fn round_step(least: f64) -> f64 {
    let power = 10f64.powi(least.log10().floor() as i32);
    let steps = [1.0, 2.0, 5.0].map(|factor| factor * power);
    steps.into_iter().find(|&step| step >= least * (1.0 - 1e-9)).unwrap_or(10.0 * power)
}

/// The multiples, from `low` to `high`, of a round whole number that is at least `least`.
pub fn whole_ticks(low: i128, high: i128, least: f64) -> impl Iterator<Item = i128> {
    let step = round_step(least.max(1.0)) as i128;
    ((low - 1).div_euclid(step) + 1..=high.div_euclid(step)).map(move |tick| tick * step)
}

/// The same for any round number, each with its label.
pub fn ticks(low: f64, high: f64, least: f64) -> impl Iterator<Item = (f64, String)> {
    let step = round_step(least);
    let ticks = (low / step - 1e-9).ceil() as i64..=(high / step + 1e-9).floor() as i64;
    ticks.map(move |tick| (tick as f64 * step, label(tick as f64 * step, step)))
}

/// `value`, with the places that multiples of `step` need.
fn label(value: f64, step: f64) -> String {
    let places = (-(step.log10() + 1e-9).floor()).max(0.0) as usize;
    let is_tiny = places > 6 && value.abs() < 1e-4;
    // Only the crest of a very narrow bell needs steps that are larger than any sum.
    let is_huge = step > i64::MAX as f64;
    match (is_tiny || is_huge) && value != 0.0 {
        true => format!("{value:.1e}"),
        false => format!("{value:.places$}"),
    }
}

/// The steps of a vertical axis. Beside each is the share of the height that may be left empty
/// for the sake of its being round.
const STEPS: [(f64, f64); 5] = [(1.0, 0.08), (2.0, 0.08), (3.0, -0.04), (4.0, 0.0), (5.0, 0.08)];

/// What the heights of a picture are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Percent,
    Plain,
}

/// The vertical axis. It takes heights as base-10 logarithms, which never underflow, and gives
/// them in `length` units: rows or pixels. Ticks fall on whole units.
pub struct Scale {
    log: bool,
    /// The value, or on a log scale the exponent, at the foot of the axis.
    bottom: f64,
    units_per_value: f64,
    pub ticks: Vec<(usize, String)>,
    /// The next tick above the plot, for a painter that wants to end on one.
    pub beyond: (usize, String),
}

impl Scale {
    /// A scale that holds all of `heights`, with ticks at least `gap` units apart. A `level`
    /// is one of the ticks, so that it is ruled at its true height.
    pub fn new(
        heights: impl Iterator<Item = f64>,
        level: Option<f64>,
        log: bool,
        unit: Unit,
        length: usize,
        gap: usize,
    ) -> Self {
        let finite = heights.filter(|height| height.is_finite());
        let (lowest, highest) =
            finite.fold((f64::MAX, f64::MIN), |(low, high), h| (low.min(h), high.max(h)));
        let (lowest, highest) = if lowest > highest { (-1.0, -1.0) } else { (lowest, highest) };
        let (floor, top) =
            if log { (lowest - 0.2, highest) } else { (0.0, 10f64.powf(highest).max(1e-30)) };

        // Of the round steps near that gap, take the one with which the picture fills most room.
        let (length, gap) = (length.max(1) as f64, gap.max(1));
        let least = (top - floor) * (gap as f64 / length).min(1.0) * 0.7;
        let decade = 10f64.powi(least.max(if log { 1.0 } else { 0.0 }).log10().floor() as i32);
        let steps = [decade, 10.0 * decade]
            .into_iter()
            .flat_map(|decade| STEPS.map(|(step, roundness)| (step * decade, roundness)));
        let steps: Vec<(f64, f64)> = match level.filter(|_| !log) {
            Some(level) => {
                [1.0, 2.0, 5.0, 10.0].map(|parts| (10f64.powf(level) / parts, 0.0)).into()
            }
            None => steps.collect(),
        };
        let fitted = steps.into_iter().map(|(step, roundness)| {
            let bottom = (floor / step).floor() * step;
            let units = length * step / (top - bottom) + 1e-9;
            let units = if units >= 1.0 { units.floor() } else { units };
            let filled = units / step * (top - floor) / length;
            let crowded = if units < gap as f64 { 0.25 * (gap as f64 / units) } else { 0.0 };
            // Three ticks, counting the one at the foot, are the fewest that show a scale.
            let sparse = if length < 2.0 * units { 0.6 } else { 0.1 * units / length };
            (filled + roundness - crowded - sparse, step, bottom, units)
        });
        let (_, step, bottom, units) =
            fitted.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, 1.0, 0.0, 1.0));

        let tick = |tick: usize| {
            let value = bottom + tick as f64 * step;
            let label = match (log, unit) {
                (true, _) if value == 0.0 => "1".into(),
                (true, _) => format!("1e{value}"),
                (false, Unit::Percent) if tick == 0 => "0%".into(),
                (false, Unit::Percent) => format!("{}%", label(value * 100.0, step * 100.0)),
                (false, Unit::Plain) => label(value, step),
            };
            (tick * units as usize, label)
        };
        let last = if units >= 1.0 { (length / units) as usize } else { 0 };
        let (ticks, beyond) = ((0..=last).map(tick).collect(), tick(last + 1));
        Self { log, bottom, units_per_value: units / step, ticks, beyond }
    }

    /// How many units high `height` stands. Only what is impossible stands at 0.
    pub fn place(&self, height: f64) -> f64 {
        let value = if self.log { height } else { 10f64.powf(height) };
        let least = if height.is_finite() { f64::MIN_POSITIVE } else { 0.0 };
        ((value - self.bottom) * self.units_per_value).max(least)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_numbers() {
        assert!(whole_ticks(-7, 23, 6.0).eq([0, 10, 20]));
        assert!(ticks(0.9, 2.0, 0.3).map(|(_, label)| label).eq(["1.0", "1.5", "2.0"]));
    }

    #[test]
    fn a_plot_with_no_room_still_has_a_scale() {
        for (length, gap) in [(0, 0), (3, 0), (0, 3)] {
            let scale = Scale::new([-1.0].into_iter(), None, false, Unit::Percent, length, gap);
            assert_eq!(scale.ticks[0], (0, "0%".to_owned()));
            assert!(scale.place(-1.0).is_finite());
        }
    }

    #[test]
    fn the_tallest_bar_fits_and_ticks_tell_the_truth() {
        for length in 1..60 {
            for chance in [1.0, 0.5, 1.0 / 6.0, 0.125, 0.0234, 1e-6] {
                let scale = Scale::new(
                    [f64::log10(chance)].into_iter(),
                    None,
                    false,
                    Unit::Percent,
                    length,
                    3,
                );
                let place = scale.place(chance.log10());
                assert!(
                    place <= length as f64 + 1e-6 && (length < 10 || place > 0.7 * length as f64),
                    "{length} {chance}"
                );
                for (units, label) in &scale.ticks {
                    let percent: f64 = label.trim_end_matches('%').parse().unwrap();
                    assert!((scale.place((percent / 100.0).log10()) - *units as f64).abs() < 1e-6);
                }
            }
        }
    }
}
