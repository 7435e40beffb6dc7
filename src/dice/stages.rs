//! Works out the faces of a changed die. It is then a loaded die like any other.
//!
//! With W for the die's total weight, and P and S for the faces that pass a test and those that
//! stand, as polynomials:
//!
//! ```text
//! reroll once         W·S + weight(P)·(S + P)
//! reroll until        S
//! explode to depth d  Σ over i ≤ d of W^(d−i)·Pⁱ·S, and P^(d+1) for the rolls that are cut off
//! ```

use dashu_base::{BitTest, EstimatedLog2};
use dashu_int::UBig;

use super::{
    Change, Die, FaceTest, MAX_SUM, MAX_WEIGHT_DIGITS, Run,
    die::{merged, weight_of},
};
use crate::language::{Message, msg};

/// How many runs of faces may be worked out for one pool. They take a fraction of a second.
const MAX_RUNS: u64 = 500_000;

/// A run counts once more for every so many bits of its weight.
const BITS_PER_RUN: u64 = 256;

/// What is left of [`MAX_RUNS`] while a pool is read.
pub(super) struct WorkAllowance(u64);

impl Default for WorkAllowance {
    fn default() -> Self {
        Self(MAX_RUNS)
    }
}

impl WorkAllowance {
    /// Charges for `runs` runs with weights up to `weight`. It is called before they are made.
    fn spend(&mut self, runs: u64, weight: &UBig) -> Result<(), Message> {
        let price = runs.saturating_mul(1 + weight.bit_len() as u64 / BITS_PER_RUN);
        self.0 = self.0.checked_sub(price).ok_or(msg!("changes-too-large"))?;
        Ok(())
    }
}

/// One change, and the die that it makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub change: Change,
    pub die: Die,
}

/// The weights of a die after a change. The runs may overlap.
struct Applied {
    /// The rolls that end by themselves.
    ended: Vec<Run>,
    /// The explosions that were stopped by their depth.
    cut_off: Vec<Run>,
}

impl Applied {
    fn all(self) -> Vec<Run> {
        [self.ended, self.cut_off].concat()
    }
}

/// A die as it was typed, and what each change made of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stages {
    pub base: Die,
    pub list: Vec<Stage>,
    /// The share of the last die's weights in which no explosion was cut off, if any explodes.
    pub uncut: Option<Vec<Run>>,
}

impl Stages {
    pub fn new(base: Die) -> Self {
        Self { base, list: Vec::new(), uncut: None }
    }

    /// The die after so many changes.
    fn after(&self, changes: usize) -> &Die {
        self.list[..changes].last().map_or(&self.base, |stage| &stage.die)
    }

    pub fn die(&self) -> &Die {
        self.after(self.list.len())
    }

    pub fn changes(&self) -> impl DoubleEndedIterator<Item = Change> {
        self.list.iter().map(|stage| stage.change)
    }

    pub fn push(&mut self, change: Change, allowance: &mut WorkAllowance) -> Result<(), Message> {
        let die = self.die().clone();
        check(change, &die)?;
        let applied = apply(change, &die, die.runs(), allowance)?;
        if self.uncut.is_some() || change.explodes() {
            let uncut = self.uncut.as_deref().unwrap_or(die.runs());
            self.uncut = Some(merged(&apply(change, &die, uncut, allowance)?.ended));
        }
        self.list.push(Stage { change, die: die.suffixed(change, &applied.all()) });
        Ok(())
    }

    /// The die that shows how many successes this one scores. Each roll of a `!` scores singly.
    pub fn successes(&self, test: FaceTest, allowance: &mut WorkAllowance) -> Result<Die, Message> {
        let scored = |runs: &[Run]| {
            let (hits, misses) = split(runs, test);
            merged(&[Run::single(0, weight_of(&misses)), Run::single(1, weight_of(&hits))])
        };
        let runs = match self.changes().next_back() {
            Some(Change::Explode(explosion)) if !explosion.compound => {
                let die = self.after(self.list.len() - 1);
                let (again, stand) = split(die.runs(), explosion.test(die));
                let (again, stand) = (scored(&again), scored(&stand));
                explode(&again, &stand, die, explosion.depth(), allowance)?.all()
            }
            _ => scored(self.die().runs()),
        };
        Ok(self.die().suffixed(format_args!("cs{test:#}"), &runs))
    }
}

/// Refuses a change that never ends, or that makes faces or weights too large.
fn check(change: Change, die: &Die) -> Result<(), Message> {
    let (test, endless, rolls) = match change {
        Change::Floor(_) | Change::Ceiling(_) => return Ok(()),
        Change::RerollOnce(test) => (test, msg!("always-rerolled"), 2),
        Change::Reroll(test) => (test, msg!("rerolled-for-ever"), 1),
        Change::Explode(explosion) => {
            (explosion.test(die), msg!("explodes-for-ever"), explosion.depth().saturating_add(1))
        }
    };
    if test.passes(die.lowest()) && test.passes(die.highest()) {
        return Err(endless);
    }
    let digits = f64::from(die.total().log2_est()) * 2f64.log10();
    if rolls > 1 && digits * rolls as f64 > MAX_WEIGHT_DIGITS as f64 {
        return Err(msg!("changes-too-deep", limit = MAX_WEIGHT_DIGITS));
    }
    if change.explodes() && die.size() > MAX_SUM / rolls as i64 {
        return Err(msg!("out-of-range", power = MAX_SUM.ilog10()));
    }
    Ok(())
}

/// What `change` makes of `runs`, which are the weights of `die` or a share of them.
fn apply(
    change: Change,
    die: &Die,
    runs: &[Run],
    allowance: &mut WorkAllowance,
) -> Result<Applied, Message> {
    let total = die.total();
    allowance.spend(2 * runs.len() as u64, &total)?;
    let test = change.test(die);
    let (passing, stand) = split(runs, test);
    let ended = match change {
        Change::Floor(face) | Change::Ceiling(face) => {
            [stand, vec![Run::single(face, weight_of(&passing))]].concat()
        }
        Change::Reroll(_) => stand,
        Change::RerollOnce(_) => {
            moved(&stand, 0, &total).chain(moved(runs, 0, &die.weight_where(test))).collect()
        }
        Change::Explode(explosion) => {
            return explode(&passing, &stand, die, explosion.depth(), allowance);
        }
    };
    Ok(Applied { ended, cut_off: Vec::new() })
}

/// The sums of rolls that go on while they show a face of `again`: those that end with a face of
/// `stand`, and those that are cut off.
fn explode(
    again: &[Run],
    stand: &[Run],
    die: &Die,
    depth: u64,
    allowance: &mut WorkAllowance,
) -> Result<Applied, Message> {
    let total = die.total();
    let heaviest = total.pow(depth as usize + 1);
    let mut ended = Vec::new();
    let mut going = vec![Run::single(0, UBig::ONE)];
    for unused in (0..=depth).rev() {
        let sums: u64 = going.iter().map(Run::len).sum();
        allowance.spend(sums.saturating_mul((again.len() + stand.len()) as u64), &heaviest)?;
        let (mut further, unused_rolls) = (Vec::new(), total.pow(unused as usize));
        for Run { low, high, weight } in &going {
            for sum in *low..=*high {
                ended.extend(moved(stand, sum, &(weight * &unused_rolls)));
                further.extend(moved(again, sum, weight));
            }
        }
        going = merged(&further);
    }
    Ok(Applied { ended, cut_off: going })
}

/// `runs` with `by` added to each face, and each weight multiplied by `factor`.
fn moved(runs: &[Run], by: i64, factor: &UBig) -> impl Iterator<Item = Run> {
    (runs.iter()).map(move |run| Run {
        low: run.low + by,
        high: run.high + by,
        weight: &run.weight * factor,
    })
}

/// The faces that pass a test, and the others.
fn split(runs: &[Run], test: FaceTest) -> (Vec<Run>, Vec<Run>) {
    let (low, high) = test.faces().into_inner();
    let within = |low: i64, high: i64| {
        let cut = runs.iter().map(move |run| (run.low.max(low), run.high.min(high), &run.weight));
        cut.filter(|(low, high, _)| low <= high).map(|(low, high, weight)| Run {
            low,
            high,
            weight: weight.clone(),
        })
    };
    let others = within(i64::MIN, low.saturating_sub(1));
    (within(low, high).collect(), others.chain(within(high.saturating_add(1), i64::MAX)).collect())
}

impl Die {
    /// The weight of the faces that pass a test.
    pub fn weight_where(&self, test: FaceTest) -> UBig {
        weight_of(&split(self.runs(), test).0)
    }
}
