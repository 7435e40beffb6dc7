//! The teaching methods and the classic mistakes, really executed, one step at a time.
//!
//! A [`Program`] yields its steps lazily, a [`Machine`] executes them, and a [`Stepper`] moves
//! through the run in both directions. Nothing here looks up what a mistake should produce.

mod calls;
mod machine;
mod method;
mod program;
#[cfg(test)]
mod tests;
mod value;

use std::rc::Rc;

pub(crate) use calls::{Call, CallKind};
pub(crate) use machine::{Machine, WrongValue};
pub(crate) use method::{Method, Mistake, Variant};
pub(crate) use program::{Program, Step};
pub(crate) use value::Value;

use crate::{
    count::{Row, Spare, Stop},
    dice::Pool,
    named::Named,
};

/// The true counts for 1 die, 2 dice and so on, which a run is compared with.
type TrueRows = Rc<[Row]>;

fn true_rows(dice: usize, sides: usize) -> Option<TrueRows> {
    let row = |dice| {
        let plan = crate::count::FlatPlan::new(&Pool::plain(dice as u64, sides as i64));
        plan.and_then(|plan| plan.count(&Stop::default(), Spare::default())).ok()
    };
    (1..=dice).map(row).collect()
}

/// The highest sum of the dice for which every mistake is run. The steps grow with its square.
pub(crate) const HIGHEST_SUM: usize = 600;

/// Each form of each mistake, run to its end. None unless `pool` is fair dice, and small enough.
pub(crate) fn mistaken_runs(pool: &Pool) -> Option<impl Iterator<Item = Machine>> {
    let (dice, sides) = pool.as_plain().map(|(dice, sides)| (dice as usize, sides as usize))?;
    let truth = (dice.checked_mul(sides)? <= HIGHEST_SUM).then(|| true_rows(dice, sides))??;
    let forms = Mistake::ALL.iter().flat_map(|mistake| mistake.forms());
    Some(forms.map(move |(mistake, method, variant)| {
        let program = Program { method, mistake: Some(mistake), variant, dice, sides };
        let mut machine = Machine::new(program, truth.clone());
        program.steps().for_each(|step| machine.execute(step));
        machine
    }))
}

/// A run of a program, stopped after some step.
pub(crate) struct Stepper {
    machine: Machine,
    rest: Box<dyn Iterator<Item = Step>>,
    taken: usize,
    /// The number of steps taken when each row, or each sum of a recursion, is finished. The last
    /// is the length of the run.
    row_ends: Vec<usize>,
}

impl Stepper {
    /// The run, with its first step taken.
    pub fn new(program: Program) -> Option<Self> {
        let starts_row = |step: &Step| match *step {
            Step::Call { dice, .. } => dice == program.dice,
            step => matches!(step, Step::NextDie(_) | Step::Total),
        };
        let starts = program.steps().enumerate().filter(|(_, step)| starts_row(step));
        let row_ends = starts.map(|(at, _)| at).chain([program.steps().count()]).collect();
        let machine = Machine::new(program, true_rows(program.dice, program.sides)?);
        let mut stepper = Self { machine, rest: program.steps(), taken: 0, row_ends };
        stepper.go_to(1);
        Some(stepper)
    }

    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    pub fn taken(&self) -> usize {
        self.taken
    }

    pub fn len(&self) -> usize {
        self.row_ends[self.row_ends.len() - 1]
    }

    /// Moves to just after step number `step`. Going back runs the program again from its start.
    pub fn go_to(&mut self, step: usize) {
        let step = step.clamp(1, self.len());
        if step < self.taken {
            self.machine = Machine::new(self.machine.program, self.machine.truth.clone());
            self.rest = self.machine.program.steps();
            self.taken = 0;
        }
        self.rest.by_ref().take(step - self.taken).for_each(|step| self.machine.execute(step));
        self.taken = step;
    }

    pub fn next_row(&mut self) {
        self.go_to(
            self.row_ends.iter().copied().find(|&end| end > self.taken).unwrap_or(self.len()),
        );
    }

    pub fn previous_row(&mut self) {
        self.go_to(self.row_ends.iter().copied().rfind(|&stop| stop < self.taken).unwrap_or(1));
    }
}
