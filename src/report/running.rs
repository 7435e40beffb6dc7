//! The law of large numbers as a figure: a running average against the number of rolls, on a
//! logarithmic axis, inside the funnel of ±2σ/√n around its exact value.

use dashu_int::UBig;
use dashu_ratio::Relaxed;

use super::question::formula;
use crate::{
    distribution::{Distribution, Probability},
    figure::{Figure, Mark, Point, Room, Shape, Tone, Unit},
    language::{Wording, t},
    number::{self, grouped},
    tally::running::{AnsweredQuestion, Checkpoint, RunningAverage},
};

/// The funnel reaches so many σ/√n each way.
const SIGMAS: f64 = 2.0;
/// The axis runs to a power of ten, and at least to this one.
const FEWEST_DECADES: u32 = 2;
/// The columns for a number of rolls on the axis.
const TICK_COLUMNS: usize = 7;

pub struct RunningChart<'a> {
    pub running: &'a RunningAverage,
    pub dice: &'a Distribution,
    /// What `running` follows, if not the sum.
    pub asked: Option<AnsweredQuestion<'a>>,
    /// Whether nothing may depend on the exact answer.
    pub hidden: bool,
    pub wording: Wording,
}

impl RunningChart<'_> {
    pub fn figure(&self, room: Room) -> Figure {
        let rolls = self.running.now().map_or(1, |now| now.rolls);
        let decades = (rolls - 1).checked_ilog10().map_or(0, |log| log + 1).max(FEWEST_DECADES);
        let per_decade = room.columns as f64 / f64::from(decades);
        let mut figure = Figure::blank(room);
        figure.x.ticks.extend((0..=decades).map(|decade| Mark {
            place: f64::from(decade) * per_decade,
            label: number::count(&UBig::from(10u8).pow(decade as usize), TICK_COLUMNS),
        }));
        let [path_name, exact_name] = self.name(&mut figure);

        // The mean and σ of what one roll adds, and what the average can be at all.
        let (mean, sd, [least, most]) = match self.asked.map(|it| it.answer.chance.to_f64()) {
            Some(chance) => (chance, (chance * (1.0 - chance)).sqrt(), [0.0, 1.0]),
            None => {
                let (summary, ends) =
                    (self.dice.summary(), [self.dice.lowest(), self.dice.highest()]);
                (float(&summary.moments.mean), float(&summary.sd), ends.map(|end| end as f64))
            }
        };
        figure.y.holds = match self.hidden {
            true => vec![least, most],
            false => vec![(mean - SIGMAS * sd).max(least), (mean + SIGMAS * sd).min(most)],
        };
        let edge = |sigmas: f64| {
            let point = |place: f64| Point {
                place,
                value: mean + sigmas * sd / 10f64.powf(place / per_decade).sqrt(),
            };
            (0..=room.columns).map(|column| point(column as f64)).collect()
        };
        if !self.hidden {
            let funnel = Shape::Band([edge(-SIGMAS), edge(SIGMAS)]);
            figure.add(funnel, Tone::Behind, t!(self.wording, "running-funnel"));
        }
        let point = |checkpoint: Checkpoint| Point {
            place: (checkpoint.rolls as f64).log10() * per_decade,
            value: float(&checkpoint.average()),
        };
        let path = self.running.checkpoints().map(point).collect();
        figure.add(Shape::line([path]), Tone::Subject, &path_name);
        let latest = self.running.now().map(point);
        figure.add(Shape::Marks(Vec::from_iter(latest)), Tone::Subject, "");
        // The path comes to lie on the exact value, which is dashed over it so that both are seen.
        if !self.hidden {
            figure.add_level(mean, Tone::Lit, exact_name);
        }
        figure
    }

    /// Titles the axes, and gives the names of the path and of the exact value.
    fn name(&self, figure: &mut Figure) -> [String; 2] {
        let (now, wording) = (self.running.now(), self.wording);
        let rolls = grouped(now.map_or(0, |now| now.rolls));
        figure.x.title = t!(wording, "running-rolls");
        let Some(AnsweredQuestion { question, answer }) = self.asked else {
            (figure.y.title, figure.y.unit) = (t!(wording, "running-average"), Unit::Plain);
            let average = now.map_or("?".into(), |now| number::brief(&now.average()));
            let mean = number::brief(&self.dice.summary().moments.mean);
            return [
                t!(wording, "running-average-now", rolls = rolls, average = average),
                t!(wording, "running-mean", mean = mean),
            ];
        };
        if answer.is_conditional() {
            figure.x.title = t!(wording, "running-rolls-given");
        }
        figure.y.title = t!(wording, "running-share", event = formula(question, wording));
        let hits = now.map_or(0, |now| now.total.unsigned_abs());
        let share = now.map_or("?".into(), |now| {
            Probability { ways: hits.into(), total: now.rolls.into() }.percent(number::PLACES)
        });
        [
            t!(wording, "running-share-now", hits = grouped(hits), rolls = rolls, share = share),
            t!(wording, "running-chance", chance = answer.chance.percent(number::PLACES)),
        ]
    }
}

fn float(number: &Relaxed) -> f64 {
    number.to_f64().value()
}
