//! The recursion `ways(i, s)`, with or without a memo, and the tree of the calls that it makes.

use std::{collections::HashSet, iter::successors};

use dashu_int::{IBig, UBig};

use super::{Method, Program, Step};

/// A plain recursion is given up after this many steps, which is enough for five d6.
const MOST_STEPS: usize = 100_000;

/// What a call finds, and so what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallKind {
    /// The dice can't make the sum, so it returns 0.
    OutOfReach,
    /// No dice are left and nothing is left to make, so it returns 1.
    NoDice,
    /// It makes a call for each face.
    First,
    /// It makes them all again, as an earlier call with the same arguments did.
    Repeated,
    /// It returns what the memo holds.
    Remembered,
}

pub struct Call {
    pub dice: usize,
    pub sum: i64,
    pub kind: CallKind,
    /// None until it has returned.
    pub value: Option<IBig>,
    pub children: Vec<Call>,
}

/// The calls for the sum that is being answered.
#[derive(Default)]
pub struct CallTree {
    pub root: Option<Call>,
    /// The number of calls so far, for all sums.
    pub made: usize,
}

impl CallTree {
    /// The call that has just been made, or has just returned.
    pub fn present(&self) -> Option<&Call> {
        let mut path = successors(self.root.as_ref(), |call| call.children.last());
        path.find(|call| call.value.is_some() || call.children.is_empty())
    }

    /// The deepest call that has not returned.
    fn running(&mut self) -> Option<&mut Call> {
        let mut call = self.root.as_mut().filter(|root| root.value.is_none())?;
        while call.children.last().is_some_and(|child| child.value.is_none()) {
            call = call.children.last_mut()?;
        }
        Some(call)
    }

    pub(super) fn enter(&mut self, call: Call) {
        self.made += 1;
        match self.running() {
            Some(caller) => caller.children.push(call),
            None => self.root = Some(call),
        }
    }

    /// Makes the running call return what its own calls add up to.
    pub(super) fn leave(&mut self) -> Option<IBig> {
        let call = self.running()?;
        call.value = call.children.iter().map(|child| child.value.as_ref()).sum();
        call.value.clone()
    }
}

impl Program {
    /// The number of calls in a whole run, even in one that is too long to step through.
    ///
    /// The main loop makes one for each sum. Each call for i dice and a sum that they can make then
    /// makes k more: once with a memo, and otherwise once for each roll of the other n − i dice.
    pub fn calls(self) -> UBig {
        let (n, k) = (self.dice, self.sides);
        let sums = |i: usize| UBig::from((k - 1) * i + 1);
        let times =
            |i: usize| UBig::from(if self.method == Method::Memo { 1 } else { k }).pow(n - i);
        sums(n) + (1..=n).map(|i| sums(i) * times(i) * k).sum::<UBig>()
    }

    /// Whether its run can be stepped to the answer.
    pub fn ends(self) -> bool {
        self.method != Method::Recursion || self.recursive_steps().last() != Some(&Step::GiveUp)
    }

    pub(super) fn recursive_steps(self) -> Vec<Step> {
        let (mut steps, mut seen) = (vec![Step::Start, Step::Total], HashSet::new());
        for sum in self.dice..=self.dice * self.sides {
            let returned = self.call(self.dice, sum as i64, &mut seen, &mut steps);
            steps.push(returned.map_or(Step::GiveUp, |()| Step::Answer(sum)));
            if returned.is_none() {
                break;
            }
        }
        steps
    }

    /// Adds the steps of `ways(dice, sum)`. None if the run is given up before it returns.
    fn call(
        self,
        dice: usize,
        sum: i64,
        seen: &mut HashSet<(usize, i64)>,
        steps: &mut Vec<Step>,
    ) -> Option<()> {
        let kind = match self.method {
            Method::Recursion if steps.len() >= MOST_STEPS => return None,
            _ if sum < dice as i64 || sum > (dice * self.sides) as i64 => CallKind::OutOfReach,
            _ if dice == 0 => CallKind::NoDice,
            _ if seen.insert((dice, sum)) => CallKind::First,
            Method::Memo => CallKind::Remembered,
            _ => CallKind::Repeated,
        };
        steps.push(Step::Call { dice, sum, kind });
        if matches!(kind, CallKind::First | CallKind::Repeated) {
            for face in 1..=self.sides as i64 {
                self.call(dice - 1, sum - face, seen, steps)?;
            }
            steps.push(Step::Return { dice, sum: sum as usize });
        }
        Some(())
    }
}
