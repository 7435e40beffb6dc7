//! Axes with round ticks, for the terminal and for charts.

use std::ops::RangeInclusive;

use super::Mark;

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

/// What the values of a vertical axis are.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Unit {
    #[default]
    Percent,
    Plain,
    /// Base-10 logarithms, so that no tail underflows.
    Log,
    /// From 0 to exactly this, with no ticks.
    UpTo(f64),
    /// Exactly so far up and down from 0, with these labels above and below it.
    Signed {
        reach: f64,
        signs: [&'static str; 2],
    },
}

impl Unit {
    /// The value for a base-10 logarithm. What is impossible stays minus infinity, and what is
    /// possible stays above 0.
    pub fn of_log(&self, log: f64) -> f64 {
        let is_kept = *self == Self::Log || log == f64::NEG_INFINITY;
        if is_kept { log } else { 10f64.powf(log).max(LEAST_VALUE) }
    }

    fn label(&self, value: f64, step: f64) -> String {
        match self {
            Self::Log if value == 0.0 => "1".into(),
            Self::Log => format!("1e{value}"),
            Self::Percent if value == 0.0 => "0%".into(),
            Self::Percent => format!("{}%", label(value * 100.0, step * 100.0)),
            _ => label(value, step),
        }
    }
}

/// Small enough never to be seen, and large enough to be divided.
const LEAST_VALUE: f64 = 1e-250;
/// So small an error in a float must not cost a whole unit.
const ROUNDING: f64 = 1e-9;

/// The vertical axis, which turns values into a painter's units: rows or pixels.
pub struct Scale {
    /// The value at the foot of the axis.
    bottom: f64,
    units_per_value: f64,
    /// Their places are in units from the foot.
    pub ticks: Vec<Mark>,
}

impl Scale {
    /// Exactly `values`, with no ticks.
    pub fn exact(values: RangeInclusive<f64>, length: f64) -> Self {
        let units_per_value = length / (values.end() - values.start());
        Self { bottom: *values.start(), units_per_value, ticks: Vec::new() }
    }

    /// A scale that holds `values`, with ticks about `gap` units apart. On a grid they fall on
    /// whole units; otherwise the last is at the top.
    pub fn new(values: &[f64], unit: &Unit, length: f64, gap: f64, is_grid: bool) -> Self {
        let (length, gap) = (length.max(1.0), gap.max(1.0));
        let (low, high) = match *unit {
            Unit::UpTo(top) => return Self::exact(0.0..=top, length),
            Unit::Signed { reach, .. } => return Self::exact(-reach..=reach, length),
            _ => ends(values, unit),
        };
        // The ticks of a log scale count down from just above the peak. Counted from 1, a coarse
        // scale would draw a peak of 0.02 at the tick for certainty.
        let (origin, finest) = if *unit == Unit::Log { (high.ceil(), 1.0) } else { (0.0, 0.0) };
        let (low, high) = (low - origin, high - origin);
        let least = ((high - low) * (gap / length).min(1.0) * 0.7).max(finest);
        let first = |step: f64| (low / step + ROUNDING).floor();
        let last = |step: f64| (high / step - ROUNDING).ceil().max(first(step) + 1.0);

        let (step, units) = if is_grid {
            // Of the round steps near that gap, take the one with which the picture fills most room.
            let decade = 10f64.powi(least.log10().floor() as i32);
            let steps = [decade, 10.0 * decade]
                .into_iter()
                .flat_map(|decade| STEPS.map(|(step, roundness)| (step * decade, roundness)));
            let fitted = steps.map(|(step, roundness)| {
                let units = length / (high / step - first(step)) + ROUNDING;
                let units = if units >= 1.0 { units.floor() } else { units };
                let filled = units / step * (high - low) / length;
                let crowded = if units < gap { 0.25 * gap / units } else { 0.0 };
                // Three ticks, counting the one at the foot, are the fewest that show a scale.
                let sparse = if length < 2.0 * units { 0.6 } else { 0.1 * units / length };
                let lone_tick = if (1.0..length).contains(&units) { 0.0 } else { 2.0 };
                (filled + roundness - crowded - sparse - lone_tick, (step, units))
            });
            fitted.max_by(|a, b| a.0.total_cmp(&b.0)).map_or((1.0, 1.0), |(_, best)| best)
        } else {
            let step = round_step(least);
            (step, length / (last(step) - first(step)))
        };
        let fitting = if units >= 1.0 { (length / units + ROUNDING).floor() } else { 0.0 };
        let tick = |tick: usize| Mark {
            place: tick as f64 * units,
            label: unit.label(origin + (first(step) + tick as f64) * step, step),
        };
        let ticks = (0..=fitting.min(last(step) - first(step)) as usize).map(tick).collect();
        Self { bottom: origin + first(step) * step, units_per_value: units / step, ticks }
    }

    /// How many units above the foot `value` stands. It may be outside the plot.
    pub fn place(&self, value: f64) -> f64 {
        (value - self.bottom) * self.units_per_value
    }
}

/// The least and the greatest of `values`, moved apart if they are too close to label.
fn ends(values: &[f64], unit: &Unit) -> (f64, f64) {
    let low = values.iter().copied().reduce(f64::min).unwrap_or(0.0);
    let high = values.iter().copied().fold(low, f64::max);
    let least_span = ROUNDING * low.abs().max(high.abs());
    match unit {
        // The lowest bar of a log scale needs some height.
        Unit::Log => (low - 0.2, high),
        _ if low == 0.0 => (0.0, if high == 0.0 { 0.1 } else { high.max(1e-30) }),
        _ if high - low <= least_span => (low - least_span.max(1.0), high + least_span.max(1.0)),
        _ => (low, high),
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
        for (length, gap) in [(0.0, 0.0), (3.0, 0.0), (0.0, 3.0)] {
            let scale = Scale::new(&[0.0, 0.1], &Unit::Percent, length, gap, true);
            assert_eq!(scale.ticks[0].label, "0%");
            assert!(scale.place(0.1).is_finite());
        }
    }

    #[test]
    fn the_tallest_bar_fits_and_ticks_tell_the_truth() {
        for length in (1..60).map(f64::from) {
            for chance in [1.0, 0.5, 1.0 / 6.0, 0.125, 0.0234, 1e-6] {
                let scale = Scale::new(&[0.0, chance], &Unit::Percent, length, 3.0, true);
                let place = scale.place(chance);
                assert!(place <= length + 1e-6 && (length < 10.0 || place > 0.7 * length));
                for Mark { place, label } in &scale.ticks {
                    let percent: f64 = label.trim_end_matches('%').parse().unwrap();
                    assert!((scale.place(percent / 100.0) - place).abs() < 1e-6);
                }
            }
        }
    }

    #[test]
    fn a_coarse_log_scale_has_no_tick_far_above_the_peak() {
        for length in (3..60).map(f64::from) {
            let scale = Scale::new(&[-77.8, -1.63], &Unit::Log, length, 3.0, true);
            assert!(scale.ticks.iter().all(|tick| tick.label.parse::<f64>().unwrap() <= 0.1));
        }
    }
}
