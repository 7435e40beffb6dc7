//! The average of the rolls so far, or the share of them that answer a question.
//!
//! It is noted after each of the first rolls and then ever more rarely, evenly on a logarithmic
//! axis. So however long the dice are rolled, it holds at most [`MOST_CHECKPOINTS`].

use dashu_ratio::Relaxed;

use crate::{
    distribution::roller::Roller,
    question::{Answer, Question, Verdict},
};

/// Each checkpoint comes one part in this many later than the one before.
const CHECKPOINT_SPACING: u64 = 50;
/// As many as there are up to the largest number of rolls that can be counted.
const MOST_CHECKPOINTS: usize = 2200;

/// What so many rolls add up to. For a share, a roll adds 1 if it is a hit and 0 if not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checkpoint {
    pub rolls: u64,
    pub total: i128,
}

impl Checkpoint {
    /// There is at least one roll.
    pub fn average(self) -> Relaxed {
        Relaxed::from_parts(self.total.into(), self.rolls.into())
    }
}

/// A question, and its answer for the dice that are rolled.
#[derive(Clone, Copy)]
pub struct AnsweredQuestion<'a> {
    pub question: &'a Question,
    pub answer: &'a Answer,
}

#[derive(Default)]
pub struct RunningAverage {
    /// Without one, the sums are averaged.
    question: Option<Question>,
    /// Whether a roll has to be judged by its faces.
    needs_faces: bool,
    /// Every roll that it has been told of, including those that a condition ruled out.
    seen: u64,
    now: Checkpoint,
    earlier: Vec<Checkpoint>,
}

impl RunningAverage {
    pub fn of(question: Option<&Question>) -> Self {
        let needs_faces = question.is_some_and(Question::looks_at_faces);
        Self { question: question.cloned(), needs_faces, ..Self::default() }
    }

    /// Whether it is about `question`, and has missed none of so many rolls.
    pub fn has_followed(&self, question: Option<&Question>, rolls: u64) -> bool {
        self.question.as_ref() == question && self.seen == rolls
    }

    /// Takes in the roll that `roller` has just made, which came to `sum`. A share needs the
    /// `answer` to its question.
    pub fn record(&mut self, sum: i64, roller: &Roller, answer: Option<&Answer>) {
        self.seen += 1;
        let Some(answer) = answer else { return self.add(sum) };
        let faces = if self.needs_faces { roller.faces() } else { Vec::new() };
        match answer.judge(&faces, sum) {
            Verdict::Hit => self.add(1),
            Verdict::Miss => self.add(0),
            Verdict::Excluded => {}
        }
    }

    fn add(&mut self, value: i64) {
        self.now.rolls += 1;
        self.now.total += i128::from(value);
        if self.earlier.last().is_none_or(|last| self.now.rolls >= next_checkpoint(last.rolls)) {
            self.earlier.push(self.now);
            debug_assert!(self.earlier.len() <= MOST_CHECKPOINTS);
        }
    }

    /// None until a roll has counted.
    pub fn now(&self) -> Option<Checkpoint> {
        (self.now.rolls > 0).then_some(self.now)
    }

    /// From the first roll to the latest.
    pub fn checkpoints(&self) -> impl Iterator<Item = Checkpoint> {
        self.earlier
            .iter()
            .copied()
            .chain(self.now().filter(|now| self.earlier.last() != Some(now)))
    }
}

fn next_checkpoint(rolls: u64) -> u64 {
    rolls.saturating_add(rolls / CHECKPOINT_SPACING + 1)
}

#[cfg(test)]
mod tests {
    use std::{iter, sync::Arc};

    use super::*;
    use crate::{count::Stop, dice::testing::pool, distribution::Distribution};

    fn run(notation: &str, question: Option<&str>, rolls: usize) -> RunningAverage {
        let dice = Arc::new(Distribution::of(&pool(notation)).unwrap());
        let question: Option<Question> = question.map(|typed| typed.parse().unwrap());
        let answer = question.as_ref().map(|it| it.answer(&dice, &Stop::default()).unwrap());
        let (mut running, mut roller) =
            (RunningAverage::of(question.as_ref()), Roller::new(dice.pool(), 1));
        for _ in 0..rolls {
            running.record(roller.roll(), &roller, answer.as_ref());
        }
        running
    }

    #[test]
    fn each_checkpoint_adds_up_the_rolls_before_it() {
        let mut roller = Roller::new(&pool("3d6-12"), 1);
        let sums: Vec<i128> = (0..3000).map(|_| roller.roll().into()).collect();
        let running = run("3d6-12", None, sums.len());
        for Checkpoint { rolls, total } in running.checkpoints() {
            assert_eq!(total, sums[..rolls as usize].iter().sum::<i128>());
        }
        assert_eq!(running.checkpoints().last().unwrap().rolls, 3000);
    }

    #[test]
    fn a_share_of_faces_settles_on_the_chance_among_the_rolls_that_count() {
        const ROLLS: usize = 10_000;
        for (dice, question, allowed, chance) in [
            ("2d6", "7 given any 6", 11.0 / 36.0, 2.0 / 11.0),
            ("2d6ro1", "any 1", 1.0, 1.0 - (35.0f64 / 36.0).powi(2)),
            ("4d6kh1", "any 1", 1.0, 671.0 / 1296.0),
            ("d1+d4", "first 1 and doubles", 1.0, 0.25),
        ] {
            let Checkpoint { rolls, total } = run(dice, Some(question), ROLLS).now().unwrap();
            let rolls = rolls as f64;
            let sd = f64::sqrt(chance * (1.0 - chance) / rolls);
            assert!((rolls / ROLLS as f64 - allowed).abs() < 0.02, "{question}");
            assert!((total as f64 / rolls - chance).abs() < 4.0 * sd, "{question}");
        }
    }

    #[test]
    fn memory_has_a_bound_that_no_number_of_rolls_passes() {
        let later = |&rolls: &u64| (rolls < u64::MAX).then(|| next_checkpoint(rolls));
        assert!(iter::successors(Some(1), later).count() <= MOST_CHECKPOINTS);
    }
}
