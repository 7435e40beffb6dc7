//! One die: its faces, and how heavily each is weighted.

use std::{collections::BTreeMap, fmt, sync::Arc};

use dashu_int::{IBig, UBig};

use super::{DieKind, Trigger, faces};

/// Consecutive faces of equal weight. A fair die is one run, however many faces it has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Run {
    pub low: i64,
    pub high: i64,
    pub weight: UBig,
}

impl Run {
    pub fn single(face: i64, weight: UBig) -> Self {
        Self { low: face, high: face, weight }
    }

    pub fn len(&self) -> u64 {
        self.high.abs_diff(self.low) + 1
    }
}

/// Adds up runs that may overlap. It holds by how much the weight changes at each face.
#[derive(Default)]
pub(super) struct Merger(BTreeMap<i64, IBig>);

impl Merger {
    pub fn add(&mut self, run: &Run) {
        *self.0.entry(run.low).or_default() += &run.weight;
        *self.0.entry(run.high + 1).or_default() -= &run.weight;
    }

    /// Ascending and disjoint runs. A face is left out if it weighs nothing.
    pub fn finish(self) -> Vec<Run> {
        let mut changes = self.0;
        changes.retain(|_, change| !change.is_zero());
        let mut weight = IBig::ZERO;
        let mut runs = Vec::new();
        for ((&low, change), &next) in changes.iter().zip(changes.keys().skip(1)) {
            weight += change;
            if let Some(weight) = weight.as_ubig().filter(|weight| !weight.is_zero()) {
                runs.push(Run { low, high: next - 1, weight: weight.clone() });
            }
        }
        runs
    }
}

/// Runs that may overlap, as ascending and disjoint ones.
pub(super) fn merged(items: &[Run]) -> Vec<Run> {
    let mut merger = Merger::default();
    items.iter().for_each(|item| merger.add(item));
    merger.finish()
}

pub(super) fn weight_of(runs: &[Run]) -> UBig {
    runs.iter().map(|run| &run.weight * run.len()).sum()
}

/// The faces that set off a change, and the others.
pub(super) fn split(runs: &[Run], trigger: &Trigger) -> (Vec<Run>, Vec<Run>) {
    let within = |runs: &[Run], low: i64, high: i64| -> Vec<Run> {
        let cut =
            |run: &Run| Run { low: run.low.max(low), high: run.high.min(high), ..run.clone() };
        runs.iter().map(cut).filter(|run| run.low <= run.high).collect()
    };
    let (mut passing, mut others) = (Vec::new(), runs.to_vec());
    for test in &trigger.0 {
        let (low, high) = test.faces().into_inner();
        passing.extend(within(&others, low, high));
        let below = within(&others, i64::MIN, low.saturating_sub(1));
        others = [below, within(&others, high.saturating_add(1), i64::MAX)].concat();
    }
    (passing, others)
}

/// A die with at least one face that can come up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Die {
    kind: DieKind,
    /// Whether it was written with a chance for each face, so that its outcomes mean nothing.
    pub(super) is_by_chances: bool,
    /// What follows the `d` or the `spinner` in canonical notation, or the chance of a trial.
    spelling: Arc<str>,
    /// Ascending and disjoint, with positive weights. Touching runs differ in weight.
    runs: Arc<[Run]>,
}

impl Die {
    /// The fair die with the faces 1 to `sides`, which is at least 1.
    pub fn plain(sides: i64) -> Self {
        Self::fair(DieKind::Die, &sides.to_string(), 1, sides)
    }

    pub(super) fn fair(kind: DieKind, spelling: &str, low: i64, high: i64) -> Self {
        Self::listed(kind, spelling, &[Run { low, high, weight: UBig::ONE }])
    }

    /// The die whose faces weigh the sum of the items that cover them. Some item weighs something.
    pub(super) fn listed(kind: DieKind, spelling: &str, items: &[Run]) -> Self {
        Self { kind, is_by_chances: false, spelling: spelling.into(), runs: merged(items).into() }
    }

    /// The die that `suffix` makes of this one. Some item weighs something.
    pub(super) fn suffixed(&self, suffix: impl fmt::Display, items: &[Run]) -> Self {
        let spelling = format!("{}{suffix}", self.spelling).into();
        Self { spelling, runs: merged(items).into(), ..*self }
    }

    pub fn kind(&self) -> DieKind {
        self.kind
    }

    pub(super) fn spelling(&self) -> &str {
        &self.spelling
    }

    /// The die with these ascending faces, spelled as briefly as their weights allow.
    pub fn weighted(faces: &[(i64, UBig)]) -> Option<Self> {
        let items: Vec<Run> =
            (faces.iter()).map(|(face, weight)| Run::single(*face, weight.clone())).collect();
        let runs = merged(&items);
        let spelled = runs.iter().flat_map(|run| {
            let item = |low, high| faces::spelled(low, high, &run.weight.to_string());
            match run.len() {
                2 => vec![item(run.low, run.low), item(run.high, run.high)],
                _ => vec![item(run.low, run.high)],
            }
        });
        let spelling = format!("{{{}}}", spelled.collect::<Vec<_>>().join(","));
        let die = (!runs.is_empty()).then(|| Self::listed(DieKind::Die, &spelling, &runs))?;
        Some(die.sides().map_or(die, Self::plain))
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// Each face that can come up, ascending, with its weight.
    pub fn faces(&self) -> impl DoubleEndedIterator<Item = (i64, &UBig)> {
        (self.runs.iter()).flat_map(|run| (run.low..=run.high).map(|face| (face, &run.weight)))
    }

    /// Whether `face` can come up.
    pub fn has(&self, face: i64) -> bool {
        let run = self.runs.get(self.runs.partition_point(|run| run.high < face));
        run.is_some_and(|run| run.low <= face)
    }

    pub fn face_count(&self) -> u64 {
        self.runs.iter().map(Run::len).sum()
    }

    pub fn lowest(&self) -> i64 {
        self.runs[0].low
    }

    pub fn highest(&self) -> i64 {
        self.runs[self.runs.len() - 1].high
    }

    /// How far from 0 a face can be.
    pub fn size(&self) -> i64 {
        self.lowest().abs().max(self.highest().abs())
    }

    /// The sum of the weights: the outcomes of one throw.
    pub fn total(&self) -> UBig {
        weight_of(&self.runs)
    }

    /// The weight of the faces that pass a test.
    pub fn weight_where(&self, trigger: impl Into<Trigger>) -> UBig {
        weight_of(&split(&self.runs, &trigger.into()).0)
    }

    /// Whether every face counts once.
    pub fn is_unweighted(&self) -> bool {
        self.runs.iter().all(|run| run.weight.is_one())
    }

    /// `k`, if the faces are 1 to `k` and each counts once.
    pub fn sides(&self) -> Option<i64> {
        (self.runs.len() == 1 && self.lowest() == 1 && self.is_unweighted()).then(|| self.highest())
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            DieKind::Die => write!(f, "d{}", self.spelling),
            DieKind::Coin => f.write_str("coin"),
            DieKind::Trial => write!(f, "B(1,{})", self.spelling),
            DieKind::Spinner => write!(f, "spinner{}", self.spelling),
        }
    }
}
