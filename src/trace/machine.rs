//! The memory of a running program, and what each step does to it.

use dashu_base::Abs;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::{
    Call, CallKind, Method, Mistake, Program, Step, TrueRows, Value, Variant, calls::CallTree,
};

/// A cell that has been written. The others hold 0.
#[derive(Clone, Debug, PartialEq)]
pub struct WrittenCell {
    pub value: Value,
    /// The number of dice whose row wrote the value.
    pub dice: usize,
}

/// Where a program keeps a value. Each is shown by its name in the pseudocode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Location {
    #[strum(to_string = "f({dice},{sum})")]
    Cell { dice: usize, sum: usize },
    #[strum(to_string = "total")]
    Total,
    #[strum(to_string = "answer[{0}]")]
    Answer(usize),
}

/// The first value of a run that is not what it should be.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongValue {
    pub place: Location,
    pub found: Value,
    pub expected: Value,
}

pub struct Machine {
    pub program: Program,
    /// The rows that the method keeps: all of them, two, or one. Each is indexed by sum.
    /// A recursion's results are noted here too, but only a memo reads them.
    pub rows: Vec<Vec<Option<WrittenCell>>>,
    pub tree: CallTree,
    /// The number of dice whose row is being filled.
    pub dice: usize,
    pub total: Option<IBig>,
    pub answer: Vec<Value>,
    pub last: Step,
    /// What the last addition found in the cell that it wrote.
    pub before: Value,
    pub fault: Option<WrongValue>,
    pub(super) truth: TrueRows,
}

impl Machine {
    pub(super) fn new(program: Program, truth: TrueRows) -> Self {
        let rows = match program.method {
            method if method.keeps_every_row() => program.dice + 1,
            method if method.swaps() => 2,
            _ => 1,
        };
        Self {
            program,
            rows: vec![vec![None; program.dice * program.sides + 1]; rows],
            tree: CallTree::default(),
            dice: 0,
            total: None,
            answer: Vec::new(),
            last: Step::Start,
            before: Value::Whole(IBig::ZERO),
            fault: None,
            truth,
        }
    }

    pub fn is_done(&self) -> bool {
        [Step::GiveUp, Step::Answer(self.program.dice * self.program.sides)].contains(&self.last)
    }

    /// The row that an addition reads.
    pub fn old_row(&self) -> usize {
        if self.program.method == Method::FullTable { self.dice.saturating_sub(1) } else { 0 }
    }

    /// The row that an addition writes.
    pub fn new_row(&self) -> usize {
        let method = self.program.method;
        if method.keeps_every_row() { self.dice } else { usize::from(method.swaps()) }
    }

    /// The row that holds the finished counts.
    pub fn final_row(&self) -> usize {
        if self.program.method.keeps_every_row() { self.program.dice } else { 0 }
    }

    /// The row that the answer is read from.
    pub fn answer_row(&self) -> usize {
        match (self.program.makes(Mistake::WrongRow), self.program.method) {
            (true, Method::FullTable) => self.program.dice - 1,
            (true, _) => 1,
            (false, _) => self.final_row(),
        }
    }

    pub fn value(&self, row: usize, sum: usize) -> Value {
        match (&self.rows[row][sum], self.program.method) {
            (Some(cell), _) => cell.value.clone(),
            (None, Method::Probabilities) => Value::Float(0.0),
            (None, _) => Value::Whole(IBig::ZERO),
        }
    }

    pub fn final_cells(&self) -> Vec<Value> {
        let sums = self.program.dice..=self.program.dice * self.program.sides;
        sums.map(|sum| self.value(self.final_row(), sum)).collect()
    }

    /// What the finished row adds up to.
    pub fn final_sum(&self) -> RBig {
        Value::sum(&self.final_cells()).unwrap_or_default()
    }

    /// The largest relative error in a finished row of floats.
    pub fn float_error(&self, row: usize) -> f64 {
        let errors = self.rows[row].iter().enumerate().filter_map(|(sum, cell)| {
            let cell = cell.as_ref().filter(|cell| cell.dice > 0)?;
            let exact = self.true_chance(cell.dice, sum).exact()?;
            Some(((cell.value.exact()? - &exact) / exact).abs().to_f64().value())
        });
        errors.fold(0.0, f64::max)
    }

    /// An array holds all of its cells from the start; a map only those that were written.
    pub fn cells_in_memory(&self) -> usize {
        let cells = self.rows.iter().flatten();
        match self.program.method {
            Method::Recursion => 0,
            Method::Memo | Method::Probabilities => cells.flatten().count(),
            _ => cells.count(),
        }
    }

    /// Where the answer for `sum` goes.
    pub fn answer_index(&self, sum: usize) -> usize {
        if self.program.makes(Mistake::NoOffset) { sum } else { sum - self.program.dice }
    }

    /// The true ways to `sum` with so many dice. The sum must be a possible one.
    fn true_ways(&self, dice: usize, sum: usize) -> IBig {
        dice.checked_sub(1).map_or(IBig::ONE, |row| self.truth[row].ways(sum - dice).into())
    }

    /// The true chance of `sum` with so many dice.
    pub fn true_chance(&self, dice: usize, sum: usize) -> Value {
        let total = UBig::from(self.program.sides).pow(dice);
        Value::Ratio(self.true_ways(dice, sum), total.into())
    }

    /// What the cell of `sum` should hold for so many dice.
    pub fn true_value(&self, dice: usize, sum: usize) -> Value {
        match self.program.method {
            Method::Probabilities => self.true_chance(dice, sum),
            _ => Value::Whole(self.true_ways(dice, sum)),
        }
    }

    /// Whether a cell has been given all of its additions, and holds the wrong number.
    pub fn is_wrong(&self, row: usize, sum: usize) -> bool {
        let Some(cell) = self.rows[row][sum].as_ref().filter(|cell| cell.dice > 0) else {
            return false;
        };
        let is_filling = |at| row == self.new_row() && (at == sum || self.program.method.pushes());
        let unfinished = self.last.cell().is_some_and(is_filling);
        !unfinished && !cell.value.agrees_with(&self.true_value(cell.dice, sum))
    }

    /// Whether an entry of the answer is not the chance that belongs there.
    pub fn is_wrong_entry(&self, index: usize) -> bool {
        let Program { dice, sides, .. } = self.program;
        dice + index > dice * sides
            || !self.answer[index].agrees_with(&self.true_chance(dice, dice + index))
    }

    pub(super) fn execute(&mut self, step: Step) {
        if self.program.mistake.is_some() && self.fault.is_none() {
            self.check_finished_cells(step);
        }
        let (old, new) = (self.old_row(), self.new_row());
        // A program that reads the wrong row clears each row just before filling it. If it
        // cleared the row after the swap, it would only ever find zeros there.
        let clears_first = self.program.makes(Mistake::WrongRow);
        match step {
            Step::Start => self.start(),
            Step::NextDie(dice) => {
                self.dice = dice;
                if clears_first && self.program.method == Method::TwoRows {
                    self.rows[1].fill(None);
                }
            }
            Step::Clear(sum) => self.write(new, sum, Value::Whole(IBig::ZERO)),
            Step::Add { sum, face } => {
                self.before = self.value(new, sum);
                let value = match (&self.before, self.value(old, sum - face)) {
                    (Value::Whole(a), Value::Whole(b)) => {
                        Value::Whole(wrapped(a + b, self.program.count_bits()))
                    }
                    (Value::Float(a), Value::Float(b)) => {
                        Value::Float(a + b / self.program.sides as f64)
                    }
                    _ => unreachable!("a method's cells are all of one kind"),
                };
                self.write(new, sum, value);
            }
            Step::Swap => {
                self.rows.swap(0, 1);
                if !clears_first && !self.program.makes(Mistake::Uncleared) {
                    self.rows[1].fill(None);
                }
            }
            Step::Total => self.find_total(),
            Step::Answer(sum) => self.write_answer(sum),
            Step::Call { dice, sum, kind } => {
                let value = match kind {
                    CallKind::OutOfReach => Some(IBig::ZERO),
                    CallKind::NoDice => Some(IBig::ONE),
                    CallKind::Remembered => {
                        self.value(dice, sum as usize).exact().map(|it| it.trunc())
                    }
                    CallKind::First | CallKind::Repeated => None,
                };
                self.tree.enter(Call { dice, sum, kind, value, children: Vec::new() });
            }
            Step::Return { dice, sum } => {
                let count = self.tree.leave().map(Value::Whole);
                self.rows[dice][sum] = count.map(|value| WrittenCell { value, dice });
            }
            Step::GiveUp => {}
        }
        self.last = step;
    }

    fn start(&mut self) {
        match self.program.method {
            _ if self.program.starts_with_a_die() => {
                self.dice = 1;
                (1..=self.program.last_face_of_first_die())
                    .for_each(|face| self.write(0, face, Value::Whole(IBig::ONE)));
            }
            method if method.is_recursive() => self.dice = self.program.dice,
            Method::Probabilities => self.write(0, 0, Value::Float(1.0)),
            _ => self.write(0, 0, Value::Whole(IBig::ONE)),
        }
    }

    fn write(&mut self, row: usize, sum: usize, value: Value) {
        self.rows[row][sum] = Some(WrittenCell { value, dice: self.dice });
    }

    fn find_total(&mut self) {
        let Program { dice, sides, .. } = self.program;
        let factors = dice - usize::from(self.program.makes(Mistake::WrongTotal));
        let mut total = wrapped(IBig::from(sides).pow(factors), self.program.total_bits());
        if self.program.makes(Mistake::SaturatedTotal) && total > i32::MAX.into() {
            total =
                if self.program.variant == Variant::Lowest { i32::MIN } else { i32::MAX }.into();
        }
        let right = Value::Whole(IBig::from(sides).pow(dice));
        self.check(Location::Total, Value::Whole(total.clone()), right);
        self.total = Some(total);
    }

    fn write_answer(&mut self, sum: usize) {
        let Program { dice, sides, mistake, .. } = self.program;
        let entry = match (self.value(self.answer_row(), sum), &self.total, mistake) {
            (_, _, Some(Mistake::Flat)) => Value::Ratio(IBig::ONE, (dice * (sides - 1) + 1).into()),
            (Value::Whole(count), Some(total), Some(Mistake::IntegerDivision)) => {
                Value::Whole(count / total)
            }
            (Value::Whole(count), Some(total), _) => Value::Ratio(count, total.clone()),
            (probability, ..) => probability,
        };
        self.answer.resize(self.answer_index(sum), Value::Whole(IBig::ZERO));
        self.answer.push(entry);
        let found = self.answer[sum - dice].clone();
        self.check(Location::Answer(sum - dice), found, self.true_chance(dice, sum));
    }

    /// Compares each cell that is finished before the `next` step with the true count.
    fn check_finished_cells(&mut self, next: Step) {
        let (dice, row) = (self.dice, self.new_row());
        let sums = match (self.program.method.pushes(), self.last.cell()) {
            (true, _) if next == Step::Swap => dice..=dice * self.program.sides,
            (false, Some(sum)) if next.cell() != Some(sum) => sum..=sum,
            _ => return,
        };
        for sum in sums {
            let place = Location::Cell { dice, sum };
            self.check(place, self.value(row, sum), self.true_value(dice, sum));
        }
    }

    fn check(&mut self, place: Location, found: Value, expected: Value) {
        if self.fault.is_none() && !found.agrees_with(&expected) {
            self.fault = Some(WrongValue { place, found, expected });
        }
    }
}

/// What is left of `number` in two's complement, if it has only so many `bits`.
fn wrapped(number: IBig, bits: Option<u32>) -> IBig {
    let Some(bits) = bits else { return number };
    let half = IBig::ONE << (bits as usize - 1);
    ((number + &half) & ((&half << 1) - 1u8)) - half
}
