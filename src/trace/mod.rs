//! The teaching methods and the classic mistakes, really executed, one step at a time.
//!
//! A [`Program`] yields its steps lazily, a [`Machine`] executes them, and a [`Stepper`] moves
//! through the run in both directions. Nothing here looks up what a mistake should produce.

mod checks;
mod machine;
mod mistake;
mod program;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub(crate) use checks::Check;
pub(crate) use machine::{Machine, Place, Value};
pub(crate) use mistake::{Mistake, Variant};
pub(crate) use program::{Method, Program, Step};

use crate::{
    count::{Row, Spare, Stop},
    dice::Pool,
    named::Named,
};

/// The engine's rows for 1 die, 2 dice and so on, to hold a run against.
type Truth = Rc<[Row]>;

fn truth(dice: usize, sides: usize) -> Option<Truth> {
    let row = |dice| {
        let plan = crate::count::Plan::new(&Pool::plain(dice as u64, sides as i64));
        plan.and_then(|plan| plan.count(&Stop::default(), Spare::default())).ok()
    };
    (1..=dice).map(row).collect()
}

/// The highest sum of the dice for which every mistake is run. The steps grow with its square.
pub(crate) const HIGHEST_SUM: usize = 600;

/// Each form of each mistake, run to its end. None unless `pool` is fair dice, and small enough.
pub(crate) fn mistaken_runs(pool: &Pool) -> Option<impl Iterator<Item = Machine>> {
    let (dice, sides) = pool.as_plain().map(|(dice, sides)| (dice as usize, sides as usize))?;
    let truth = (dice.checked_mul(sides)? <= HIGHEST_SUM).then(|| truth(dice, sides))??;
    let programs = Mistake::ALL.iter().copied().flat_map(move |mistake| {
        let forms = mistake.forms().into_iter();
        forms.map(move |(method, variant)| Program {
            method,
            mistake: Some(mistake),
            variant,
            dice,
            sides,
        })
    });
    Some(programs.map(move |program| {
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
    /// The step counts at which a row is whole, from the first step to the last.
    stops: Vec<usize>,
}

impl Stepper {
    /// The run, with its first step taken.
    pub fn new(program: Program) -> Option<Self> {
        let truth = truth(program.dice, program.sides)?;
        let mut stops = Vec::new();
        let mut steps = 0;
        for step in program.steps() {
            if matches!(step, Step::NextDie(_) | Step::Total) {
                stops.push(steps);
            }
            steps += 1;
        }
        stops.push(steps);
        let machine = Machine::new(program, truth);
        let mut stepper = Self { machine, rest: Box::new(program.steps()), taken: 0, stops };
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
        self.stops[self.stops.len() - 1]
    }

    pub fn is_done(&self) -> bool {
        self.taken == self.len()
    }

    /// Moves to just after step number `step`. Going back runs the program again from its start.
    pub fn go_to(&mut self, step: usize) {
        let step = step.clamp(1, self.len());
        if step < self.taken {
            self.machine = self.machine.restarted();
            self.rest = Box::new(self.machine.program.steps());
            self.taken = 0;
        }
        self.rest.by_ref().take(step - self.taken).for_each(|step| self.machine.execute(step));
        self.taken = step;
    }

    pub fn next_row(&mut self) {
        self.go_to(
            self.stops.iter().copied().find(|&stop| stop > self.taken).unwrap_or(self.taken),
        );
    }

    pub fn previous_row(&mut self) {
        self.go_to(self.stops.iter().copied().rfind(|&stop| stop < self.taken).unwrap_or(1));
    }
}
