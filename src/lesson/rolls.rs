//! What a page sets in the Roll and Tally views: simulated rolls, real ones, or a mystery die.

use std::sync::Arc;

use super::{ViewId, error::Result, fields::Fields};
use crate::{
    count::cost::Cost,
    dice::Pool,
    distribution::{
        Distribution,
        roller::{Roller, THROW_WORK, effort},
    },
    language::msg,
    tally::{
        Tallies, Tally,
        race::MAX_STEPS,
        read::{ReadError, Source, Why, Wishes},
    },
};

const MAX_ROLLS: u64 = 1_000_000;
const MAX_RACES: u64 = 10_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct RollSettings {
    /// How many simulated rolls the page starts with.
    pub rolls: u64,
    /// Makes them the same every time, whatever seed the explorer has.
    pub seed: Option<u64>,
    /// Real rolls that the lesson brings with it.
    pub tallies: Option<Arc<Tallies>>,
    /// Whether the page is for the class's own rolls.
    pub class: bool,
    /// What is really rolled. The page's dice are what it is tested against.
    pub mystery: Option<Arc<Distribution>>,
    pub revealed: bool,
    /// Whether the picture is the running average, in place of the bars.
    pub running: bool,
    /// The steps of a race, if that is the picture.
    pub race: Option<u64>,
    /// How many races the page starts with.
    pub races: u64,
}

impl RollSettings {
    /// The settings, and the view without which the page would leave out what it is about.
    /// The `tallies` and the `mystery` are left for when the dice are counted.
    pub(super) fn read(fields: &mut Fields) -> Result<(Self, Option<ViewId>)> {
        let (rolls, seed) = (fields.number("rolls")?.unwrap_or(0), fields.number("seed")?);
        fields.require("rolls", rolls <= MAX_ROLLS, msg!("lesson-rolls", limit = MAX_ROLLS))?;
        let (revealed, running) = (fields.flag("revealed")?, fields.flag("running")?);
        let has_mystery = fields.value("mystery")?.is_some();
        fields.require("mystery", has_mystery || !revealed, msg!("lesson-nothing-to-reveal"))?;

        let is_real = fields.value("tallies")?.is_some();
        let is_simulated = rolls > 0 || running || has_mystery;
        fields.require("tallies", !is_real || !is_simulated, msg!("lesson-real-or-simulated"))?;
        let table = fields.text("tallies").unwrap_or_default();
        let class = table.is_some_and(|text| text.trim().eq_ignore_ascii_case("class"));

        let (race, races) = (fields.number("race")?, fields.number("races")?);
        if let Some(steps) = &race {
            let bad_steps = msg!("race-bad-steps", limit = MAX_STEPS);
            fields.require("race", (1..=MAX_STEPS).contains(steps), bad_steps)?;
            fields.require("race", !is_real && !is_simulated, msg!("lesson-race-alone"))?;
        }
        let can_race = races.is_none_or(|races| race.is_some() && races <= MAX_RACES);
        fields.require("races", can_race, msg!("lesson-races", limit = MAX_RACES))?;

        let needs_roll = has_mystery || running || race.is_some();
        let view = if is_real { Some(ViewId::Tally) } else { needs_roll.then_some(ViewId::Roll) };
        let (tallies, mystery, races) = (None, None, races.unwrap_or(0));
        Ok((Self { rolls, seed, tallies, class, mystery, revealed, running, race, races }, view))
    }

    pub(super) fn rolling_cost(&self, thrown: &Pool) -> Cost {
        Cost::work(self.rolls as f64 * effort(thrown) as f64 * THROW_WORK)
    }

    /// What is really rolled on a page about `dice`.
    pub(super) fn thrown<'a>(&'a self, dice: &'a Distribution) -> &'a Pool {
        self.mystery.as_deref().unwrap_or(dice).pool()
    }

    /// What the page shows as observed, if it has real rolls or simulates some with `seed`.
    pub(super) fn tally(&self, dice: &Distribution, seed: u64) -> Option<Tally> {
        if let Some(tallies) = &self.tallies {
            return Some(tallies.together());
        }
        let mut roller = Roller::new(self.thrown(dice), seed);
        (self.rolls > 0).then(|| Tally::of_rolls(dice, (0..self.rolls).map(|_| roller.roll())))
    }
}

/// The field `tallies`, as a list of counts or as a table.
pub fn tallies(fields: &mut Fields, dice: &Distribution) -> Result<Tallies> {
    let Ok(Some(table)) = fields.text("tallies") else {
        let counts: Vec<u64> = fields.read("tallies", "lesson-tallies")?.unwrap_or_default();
        return Ok(Tallies::from_counts(dice, &counts)?);
    };
    let error = match Source::Text(table).read(dice, &Wishes::default()) {
        Ok(tallied) => return Ok(tallied.tallies),
        Err(ReadError::Unclear(Why::Doubt(doubt), mut choices)) => {
            let is_taken = fields.format.reads_tables_as_they_stand();
            return if is_taken { Ok(choices.remove(0).tallies) } else { Err(doubt.into()) };
        }
        Err(ReadError::Unclear(Why::Fault(fault), _)) => *fault,
        Err(error) => error,
    };
    match error {
        ReadError::Wrong(_, message) => Err(message.into()),
        _ => Err(msg!("lesson-tallies-unclear").into()),
    }
}
