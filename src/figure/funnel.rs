//! The law of large numbers as a picture: a running average against the number of rolls, on a
//! logarithmic axis, inside the funnel of ±2σ/√n around its exact value.

use std::ops::RangeInclusive;

use dashu_int::UBig;
use dashu_ratio::Relaxed;

use super::{
    Mark,
    scale::{self, round_step},
};
use crate::{
    distribution::Distribution,
    number,
    question::Answer,
    tally::running::{Checkpoint, RunningAverage},
};

/// The funnel reaches so many σ/√n each way.
const SIGMAS: f64 = 2.0;
/// The axis runs to a power of ten, and at least to this one.
const FEWEST_DECADES: u32 = 2;
/// The straight pieces that each edge of the funnel is drawn in.
const EDGE_PIECES: u32 = 120;
/// The columns for a number of rolls on the axis.
const TICK_COLUMNS: usize = 7;
/// So small an error in a float must not cost a whole unit.
const ROUNDING: f64 = 1e-9;

/// A place in the plot.
#[derive(Clone, Copy, Debug)]
pub struct PlotPoint {
    /// From 0 at the left to 1 at the right.
    pub across: f64,
    /// In the painter's units, from the foot.
    pub up: f64,
}

/// What is drawn of the exact answer.
pub struct ExactValue {
    pub up: f64,
    /// The lower and the upper edge of the funnel. At the left they may lie outside the plot.
    pub edges: [Vec<PlotPoint>; 2],
}

pub struct Funnel {
    pub path: Vec<PlotPoint>,
    /// None while the answer is hidden.
    pub exact: Option<ExactValue>,
    /// Their places are as in [`PlotPoint`], and those of the vertical axis are whole units.
    pub x_ticks: Vec<Mark>,
    pub y_ticks: Vec<Mark>,
}

/// The mean and σ of what one roll adds.
#[derive(Clone, Copy)]
struct OneRoll {
    mean: f64,
    sd: f64,
}

/// A running average, ready to be drawn at any size.
pub struct RunningPicture {
    checkpoints: Vec<Checkpoint>,
    /// What the average can be at all.
    possible: RangeInclusive<f64>,
    one_roll: Option<OneRoll>,
    is_share: bool,
}

impl RunningPicture {
    /// `asked` answers the question that `running` follows. If the answer is `hidden`, nothing
    /// depends on it.
    pub fn new(
        running: &RunningAverage,
        dice: &Distribution,
        asked: Option<&Answer>,
        hidden: bool,
    ) -> Self {
        let (possible, one_roll) = match asked {
            Some(asked) => {
                let chance = asked.chance.to_f64();
                (0.0..=1.0, OneRoll { mean: chance, sd: (chance * (1.0 - chance)).sqrt() })
            }
            None => {
                let summary = dice.summary();
                let one_roll =
                    OneRoll { mean: float(&summary.moments.mean), sd: float(&summary.sd) };
                (dice.lowest() as f64..=dice.highest() as f64, one_roll)
            }
        };
        Self {
            checkpoints: running.checkpoints().collect(),
            possible,
            one_roll: (!hidden).then_some(one_roll),
            is_share: asked.is_some(),
        }
    }

    /// For a plot that is `length` units high, with ticks at least `gap` units apart.
    pub fn funnel(&self, length: usize, gap: usize) -> Funnel {
        let rolls = self.checkpoints.last().map_or(1, |last| last.rolls);
        let decades = (rolls - 1).checked_ilog10().map_or(0, |log| log + 1).max(FEWEST_DECADES);
        let axis = ValueAxis::new(self.values(), length, gap);
        let point = |checkpoint: &Checkpoint| PlotPoint {
            across: (checkpoint.rolls as f64).log10() / f64::from(decades),
            up: axis.place(float(&checkpoint.average())),
        };
        let exact = self.one_roll.map(|OneRoll { mean, sd }| {
            let edge = |sigmas: f64| {
                let points = (0..=EDGE_PIECES).map(|piece| {
                    let across = f64::from(piece) / f64::from(EDGE_PIECES);
                    let rolls = 10f64.powf(across * f64::from(decades));
                    PlotPoint { across, up: axis.place(mean + sigmas * sd / rolls.sqrt()) }
                });
                points.collect()
            };
            ExactValue { up: axis.place(mean), edges: [edge(-SIGMAS), edge(SIGMAS)] }
        });
        let x_ticks = (0..=decades).map(|decade| Mark {
            place: f64::from(decade) / f64::from(decades),
            label: number::count(&UBig::from(10u8).pow(decade as usize), TICK_COLUMNS),
        });
        Funnel {
            path: self.checkpoints.iter().map(point).collect(),
            exact,
            x_ticks: x_ticks.collect(),
            y_ticks: axis.ticks(self.is_share),
        }
    }

    /// What the vertical axis must hold: the path, and as much of the funnel as is possible.
    fn values(&self) -> RangeInclusive<f64> {
        let Some(OneRoll { mean, sd }) = self.one_roll else { return self.possible.clone() };
        let (least, most) = self.possible.clone().into_inner();
        let (low, high) = ((mean - SIGMAS * sd).max(least), (mean + SIGMAS * sd).min(most));
        let path = || self.checkpoints.iter().map(|checkpoint| float(&checkpoint.average()));
        path().fold(low, f64::min)..=path().fold(high, f64::max)
    }
}

fn float(number: &Relaxed) -> f64 {
    number.to_f64().value()
}

/// A vertical axis that need not start at 0, whose round ticks fall on whole units.
struct ValueAxis {
    values: RangeInclusive<f64>,
    bottom: f64,
    units_per_value: f64,
    step: f64,
}

impl ValueAxis {
    fn new(values: RangeInclusive<f64>, length: usize, gap: usize) -> Self {
        /// Values that differ by a smaller share than this are too close to label.
        const LEAST_SPAN: f64 = 1e-9;
        /// Ticks are set further apart if that lets the picture grow by this factor.
        const WORTHWHILE_GROWTH: f64 = 1.15;
        let (mut low, mut high) = values.into_inner();
        let size = low.abs().max(high.abs()).max(1.0);
        if high - low < LEAST_SPAN * size {
            let margin = (LEAST_SPAN * size).max(1.0);
            (low, high) = (low - margin, high + margin);
        }
        let length = length.max(2) as f64;
        let finest = length / (high - low);
        let [close, wide] = [1.0, 2.0].map(|factor| {
            let step = round_step(factor * round_step(gap as f64 / finest));
            Self::with_step(low..=high, step, length)
        });
        if wide.units_per_value > WORTHWHILE_GROWTH * close.units_per_value { wide } else { close }
    }

    /// As large as fits in `length`, and in the middle of it.
    fn with_step(values: RangeInclusive<f64>, step: f64, length: f64) -> Self {
        let (low, high) = (*values.start(), *values.end());
        let spare_with = |units_per_step: f64| {
            let scale = units_per_step / step;
            length - ((high * scale - ROUNDING).ceil() - (low * scale + ROUNDING).floor())
        };
        let mut units_per_step = (step * length / (high - low) + ROUNDING).floor().max(1.0);
        while units_per_step > 1.0 && spare_with(units_per_step) < 0.0 {
            units_per_step -= 1.0;
        }
        let units_per_value = units_per_step / step;
        let margin = (spare_with(units_per_step).max(0.0) / 2.0).floor();
        let bottom = ((low * units_per_value + ROUNDING).floor() - margin) / units_per_value;
        // The ticks may reach the whole units just outside the values.
        let ends = [
            (low * units_per_value + ROUNDING).floor(),
            (high * units_per_value - ROUNDING).ceil(),
        ];
        Self {
            values: ends[0] / units_per_value..=ends[1] / units_per_value,
            bottom,
            units_per_value,
            step,
        }
    }

    fn place(&self, value: f64) -> f64 {
        (value - self.bottom) * self.units_per_value
    }

    fn ticks(&self, as_percentages: bool) -> Vec<Mark> {
        let (factor, unit) = if as_percentages { (100.0, "%") } else { (1.0, "") };
        let mut ends = [*self.values.start(), *self.values.end()];
        if as_percentages {
            ends = ends.map(|end| end.clamp(0.0, 1.0));
        }
        let ticks = scale::ticks(ends[0] * factor, ends[1] * factor, self.step * factor);
        let mark = |(value, label): (f64, String)| Mark {
            place: self.place(value / factor).round(),
            label: label + unit,
        };
        ticks.map(mark).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::testing::pool, distribution::roller::Roller};

    fn picture(notation: &str, rolls: usize) -> RunningPicture {
        let dice = Distribution::of(&pool(notation)).unwrap();
        let (mut running, mut roller) = (RunningAverage::of(None), Roller::new(dice.pool(), 1));
        (0..rolls).for_each(|_| running.record(roller.roll(), &roller, None));
        RunningPicture::new(&running, &dice, None, false)
    }

    #[test]
    fn read_against_its_ticks_the_funnel_is_two_sigma_over_root_n() {
        let Funnel { exact, y_ticks, x_ticks, .. } = picture("2d6", 10_000).funnel(300, 40);
        let [first, second] = [0, 1].map(|at| y_ticks[at].label.parse::<f64>().unwrap());
        let per_unit = (second - first) / (y_ticks[1].place - y_ticks[0].place);
        let value = |up: f64| first + (up - y_ticks[0].place) * per_unit;
        let ExactValue { up, edges } = exact.unwrap();
        assert!((value(up) - 7.0).abs() < 1e-9);
        // Halfway along the axis n is 100, and σ of two dice is √(35/6).
        assert_eq!((x_ticks[2].place, x_ticks[2].label.as_str()), (0.5, "100"));
        let halfway = edges[1][EDGE_PIECES as usize / 2];
        assert!((value(halfway.up) - 7.0 - 2.0 * f64::sqrt(35.0 / 6.0) / 10.0).abs() < 1e-9);
    }

    #[test]
    fn the_path_stays_in_the_plot_at_any_size() {
        for notation in ["2d6", "d1", "d6-d6", "d{0:999,1000}", "d6+100000000000000000"] {
            for rolls in [0, 1, 101] {
                let picture = picture(notation, rolls);
                for length in 2..40 {
                    for PlotPoint { across, up } in picture.funnel(length, 3).path {
                        assert!((0.0..=1.0).contains(&across), "{notation}");
                        assert!(
                            (-0.01..=length as f64 + 0.01).contains(&up),
                            "{notation} {length}"
                        );
                    }
                }
            }
        }
    }
}
