//! The problems that online judges pose, and the cases that a solution is tried on.

use crate::dice::Pool;

/// LeetCode 1155 asks for its count modulo this prime.
pub const MODULUS: u32 = 1_000_000_007;
const USUAL_SIDES: i64 = 6;
/// The most dice in LeetCode's tests of the n-dice problem.
const USUAL_MOST_DICE: u64 = 11;
/// The numbers of dice that are tried in one process. They go up and then down again, because what
/// a call leaves behind may harm only a larger or only a smaller one.
const DICE_IN_ONE_PROCESS: [u64; 7] = [1, 2, 3, 4, 5, 2, 1];

/// Every target of these dice is tried, and the first one that they can't reach.
const SMALL_DICE: [u64; 3] = [1, 2, 3];
const SMALL_SIDES: [i64; 4] = [1, 2, 3, 6];
/// Then come n, k and the target at the edges of LeetCode 1155's ranges.
const EDGE_CASES: [(u64, i64, i64); 19] = [
    // The target is the lowest or the highest sum, or is out of reach.
    (1, 30, 30),
    (1, 30, 31),
    (1, 1, 1000),
    (2, 30, 60),
    (4, 6, 3),
    // The count grows, until it is past the modulus, 32 bits, the 53 of a double, and 64.
    (4, 6, 14),
    (5, 12, 32),
    (13, 6, 45),
    (14, 6, 49),
    (15, 20, 157),
    (20, 20, 210),
    // The most dice.
    (30, 1, 30),
    (30, 6, 105),
    (30, 30, 29),
    (30, 30, 30),
    (30, 30, 900),
    (30, 30, 901),
    (30, 30, 1000),
    (30, 30, 500),
];

/// A function by whose name an online judge poses a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProblemFunction {
    pub name: &'static str,
    pub asks_for: ReturnForm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReturnForm {
    /// The chance of each sum, from the lowest up.
    Chances,
    /// The ways to each sum, from the lowest up.
    Counts,
    /// Each sum with its chance.
    Pairs,
    /// The ways to one sum, modulo [`MODULUS`].
    WaysToTarget,
}

/// What a solution is run with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    pub dice: u64,
    pub sides: i64,
    /// None if every sum is asked for.
    pub target: Option<i64>,
}

impl ProblemFunction {
    /// If a file has several of these, the first is called.
    pub const ALL: [Self; 8] = [
        // LeetCode: 剑指 Offer 60, the same renumbered as LCR 185, and its first name there.
        Self { name: "dicesProbability", asks_for: ReturnForm::Chances },
        Self { name: "statisticsProbability", asks_for: ReturnForm::Chances },
        Self { name: "twoSum", asks_for: ReturnForm::Chances },
        // AcWing 80.
        Self { name: "numberOfDice", asks_for: ReturnForm::Counts },
        // LintCode 20, and the same in the styles of Python and Go.
        Self { name: "dicesSum", asks_for: ReturnForm::Pairs },
        Self { name: "dices_sum", asks_for: ReturnForm::Pairs },
        Self { name: "DicesSum", asks_for: ReturnForm::Pairs },
        // LeetCode 1155.
        Self { name: "numRollsToTarget", asks_for: ReturnForm::WaysToTarget },
    ];

    pub fn parameters(self) -> &'static [&'static str] {
        match self.asks_for {
            ReturnForm::WaysToTarget => &["n", "k", "target"],
            _ => &["n"],
        }
    }

    /// `twoSum(n)`
    pub fn signature(self) -> String {
        format!("{}({})", self.name, self.parameters().join(", "))
    }
}

impl Case {
    pub fn of_dice(dice: u64) -> Self {
        Self { dice, sides: USUAL_SIDES, target: None }
    }

    /// The cases for a `function`, or for a program if there is none, from the smallest up.
    /// Those of each inner list are run in one process, as an online judge runs them.
    pub fn batches(function: Option<ProblemFunction>, most_dice: Option<u64>) -> Vec<Vec<Self>> {
        let last = most_dice.unwrap_or(USUAL_MOST_DICE);
        let every_n = (1..=last).map(Self::of_dice);
        let (mut together, alone): (Vec<Self>, Vec<Self>) = match function.map(|it| it.asks_for) {
            None => (Vec::new(), every_n.collect()),
            Some(ReturnForm::WaysToTarget) => {
                (Self::small_targets().collect(), EDGE_CASES.map(Self::of_target).into())
            }
            Some(_) => (
                DICE_IN_ONE_PROCESS.map(Self::of_dice).into(),
                every_n.filter(|case| !DICE_IN_ONE_PROCESS.contains(&case.dice)).collect(),
            ),
        };
        let is_wanted = |case: &Self| most_dice.is_none_or(|most| case.dice <= most);
        together.retain(is_wanted);
        let alone = alone.into_iter().filter(is_wanted).map(|case| vec![case]);
        [together].into_iter().filter(|batch| !batch.is_empty()).chain(alone).collect()
    }

    fn of_target((dice, sides, target): (u64, i64, i64)) -> Self {
        Self { dice, sides, target: Some(target) }
    }

    fn small_targets() -> impl Iterator<Item = Self> {
        let pools = SMALL_DICE.into_iter().flat_map(|dice| SMALL_SIDES.map(|sides| (dice, sides)));
        pools.flat_map(|(dice, sides)| {
            (1..=dice as i64 * sides + 1).map(move |target| Self::of_target((dice, sides, target)))
        })
    }

    pub fn pool(self) -> Pool {
        Pool::plain(self.dice, self.sides)
    }

    /// The values of a function's [parameters](ProblemFunction::parameters), as `2 6 7`.
    pub fn arguments(self) -> String {
        match self.target {
            Some(target) => format!("{} {} {target}", self.dice, self.sides),
            None => self.dice.to_string(),
        }
    }
}
