//! What a page sets in the Roll and Tally views: simulated rolls, real ones, or a mystery die.

use std::{cell::OnceCell, iter, rc::Rc, sync::Arc};

use toml::Spanned;

use crate::{
    count::{Halt, Stop, cost::Cost},
    dice::Pool,
    distribution::{
        Distribution, LimitError,
        roller::{Roller, THROW_WORK, effort},
    },
    language::{Message, msg},
    lesson::{
        ViewId,
        budget::{Budget, BudgetedDice},
        error::{Cause, LessonFault, fault},
        fields::{self, Fields, bare},
        migrate::FormatVersion,
    },
    tally::{
        Tallies, Tally,
        fit::{Fit, SAMPLES},
        race::{self, MAX_STEPS},
        read::{ReadError, Source, Unclear, Why, Wishes},
        running::{AnsweredQuestion, RunningAverage},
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
    pub(in crate::lesson) fn rolling_cost(&self, dice: &Pool) -> Cost {
        let thrown = self.mystery.as_ref().map_or(dice, |mystery| mystery.pool());
        Cost::work(self.rolls as f64 * effort(thrown) as f64 * THROW_WORK)
    }

    /// What the page shows as observed, if that is the same every time.
    pub(in crate::lesson) fn tally(&self, dice: &Distribution) -> Option<Tally> {
        if let Some(tallies) = &self.tallies {
            return Some(tallies.together());
        }
        let thrown = self.mystery.as_deref().unwrap_or(dice);
        let mut roller = Roller::new(thrown.pool(), self.seed.filter(|_| self.rolls > 0)?);
        Some(Tally::of_rolls(dice, iter::repeat_with(|| roller.roll()).take(self.rolls as usize)))
    }

    /// The running average of the page's simulated rolls, or the running share of what is `asked`.
    pub(in crate::lesson) fn running_average(
        &self,
        dice: &Distribution,
        asked: Option<AnsweredQuestion>,
        seed: u64,
    ) -> RunningAverage {
        let mut roller = Roller::new(self.mystery.as_deref().unwrap_or(dice).pool(), seed);
        let mut running = RunningAverage::of(asked.map(|asked| asked.question));
        for _ in 0..self.rolls {
            running.record(roller.roll(), &roller, asked.map(|asked| asked.answer));
        }
        running
    }
}

enum Written {
    Counts(Vec<u64>),
    Table(String),
}

/// The settings before any dice are counted.
pub struct RollDraft {
    settings: RollSettings,
    tallies: Option<Spanned<Written>>,
    mystery: Option<Spanned<Rc<BudgetedDice>>>,
    race: Option<Spanned<u64>>,
    format: FormatVersion,
}

impl RollDraft {
    pub fn read(fields: &mut Fields, budget: &mut Budget) -> Result<Self, LessonFault> {
        let rolls = fields.number::<u64>("rolls")?;
        if let Some(rolls) = rolls.as_ref().filter(|rolls| *rolls.get_ref() > MAX_ROLLS) {
            return Err(fault(rolls.span(), msg!("lesson-rolls", limit = MAX_ROLLS)));
        }
        let mut settings = RollSettings {
            rolls: bare(rolls).unwrap_or(0),
            seed: bare(fields.number("seed")?),
            revealed: fields.flag("revealed")?,
            running: fields.flag("running")?,
            ..RollSettings::default()
        };
        let mystery = fields.notation("mystery")?.map(|typed| budget.written_dice(&typed));
        let mystery = mystery.transpose()?;
        if settings.revealed && mystery.is_none() {
            return Err(fault(fields.span.clone(), msg!("lesson-nothing-to-reveal")));
        }

        let mut tallies = None;
        if let Some(value) = fields.value("tallies")? {
            let span = value.span();
            if settings.rolls > 0 || settings.running || mystery.is_some() {
                return Err(fault(span, msg!("lesson-real-or-simulated")));
            }
            let written = match value.get_ref().as_str() {
                Some(text) if text.trim().eq_ignore_ascii_case("class") => None,
                Some(text) => Some(Written::Table(text.to_owned())),
                None => {
                    let wrong = |_| fault(span.clone(), msg!("lesson-tallies"));
                    Some(Written::Counts(fields::read(value).map_err(wrong)?))
                }
            };
            settings.class = written.is_none();
            tallies = written.map(|written| Spanned::new(span, written));
        }
        let has_other_rolls = settings.rolls > 0
            || settings.running
            || settings.class
            || tallies.is_some()
            || mystery.is_some();
        let race = read_race(fields, &mut settings, has_other_rolls)?;
        Ok(Self { settings, tallies, mystery, race, format: fields.format })
    }

    /// The steps of the page's race.
    pub fn race(&self) -> Option<u64> {
        self.settings.race
    }

    /// The view without which the page would leave out what it is about.
    pub fn needs_its_view(&self) -> Option<ViewId> {
        match self.settings.class || self.tallies.is_some() {
            true => Some(ViewId::Tally),
            false => (self.mystery.is_some() || self.settings.running || self.race.is_some())
                .then_some(ViewId::Roll),
        }
    }

    /// What finding the page's tally and testing it may cost. None if it has no fixed tally.
    pub fn tally_cost(&self, dice: &BudgetedDice) -> Option<Cost> {
        let RollSettings { rolls, seed, .. } = self.settings;
        let thrown = self.mystery.as_ref().map_or(dice, |mystery| mystery.get_ref());
        let draws = if rolls > 0 { dice.sums.min(rolls as f64) } else { dice.sums };
        let testing = Cost::work(SAMPLES as f64 * draws * 2.0 * THROW_WORK);
        let cost = self.settings.rolling_cost(&thrown.pool) + testing;
        (self.tallies.is_some() || (seed.is_some() && rolls > 0)).then_some(cost)
    }

    pub fn settings(&self, dice: &Distribution) -> Result<RollSettings, LessonFault> {
        if let Some(steps) = &self.race {
            race::check_counted(dice, *steps.get_ref()).map_err(|why| fault(steps.span(), why))?;
        }
        let tallies = self.tallies.as_ref().map(|written| {
            tallies(written.get_ref(), dice, self.format)
                .map(Arc::new)
                .map_err(|why| fault(written.span(), why))
        });
        let mystery = self.mystery.as_ref().map(|written| {
            let mystery = written.get_ref().counted().map_err(|cause| cause.at(written.span()))?;
            match mystery.sums().find(|&sum| !dice.is_possible(sum)) {
                Some(sum) => Err(fault(written.span(), msg!("lesson-mystery", sum = sum))),
                None => Ok(mystery.clone()),
            }
        });
        let (tallies, mystery) = (tallies.transpose()?, mystery.transpose()?);
        Ok(RollSettings { tallies, mystery, ..self.settings.clone() })
    }
}

fn read_race(
    fields: &mut Fields,
    settings: &mut RollSettings,
    has_other_rolls: bool,
) -> Result<Option<Spanned<u64>>, LessonFault> {
    let (steps, races) = (fields.number::<u64>("race")?, fields.number::<u64>("races")?);
    (settings.race, settings.races) = (bare(steps.clone()), bare(races.clone()).unwrap_or(0));
    match (&steps, races) {
        (Some(steps), _) if !(1..=MAX_STEPS).contains(steps.get_ref()) => {
            Err(fault(steps.span(), msg!("race-bad-steps", limit = MAX_STEPS)))
        }
        (Some(steps), _) if has_other_rolls => Err(fault(steps.span(), msg!("lesson-race-alone"))),
        (_, Some(races)) if steps.is_none() || settings.races > MAX_RACES => {
            Err(fault(races.span(), msg!("lesson-races", limit = MAX_RACES)))
        }
        _ => Ok(steps),
    }
}

fn tallies(
    written: &Written,
    dice: &Distribution,
    format: FormatVersion,
) -> Result<Tallies, Message> {
    let text = match written {
        Written::Counts(counts) => return Tallies::from_counts(dice, counts),
        Written::Table(text) => Source::Text(text.clone()),
    };
    let error = match text.read(dice, &Wishes::default()) {
        Ok(tallied) => return Ok(tallied.tallies),
        Err(ReadError::Unclear(Unclear { why, mut choices })) => match why {
            Why::Doubt(_) if format.reads_tables_as_they_stand() => {
                return Ok(choices.remove(0).tallies);
            }
            Why::Doubt(doubt) => return Err(doubt),
            Why::Several => return Err(msg!("lesson-tallies-unclear")),
            Why::Fault(fault) => *fault,
        },
        Err(error) => error,
    };
    Err(if let ReadError::Wrong { message, .. } = error {
        message
    } else {
        msg!("lesson-tallies-unclear")
    })
}

/// A page's tally and its test, each worked out when a blank first needs it.
pub struct PageRolls<'a> {
    settings: &'a RollSettings,
    dice: &'a Distribution,
    tally: OnceCell<Tally>,
    fit: OnceCell<Result<Fit, Halt>>,
}

impl<'a> PageRolls<'a> {
    pub fn new(settings: &'a RollSettings, dice: &'a Distribution) -> Self {
        Self { settings, dice, tally: OnceCell::new(), fit: OnceCell::new() }
    }

    pub fn tally(&self) -> &Tally {
        self.tally.get_or_init(|| self.settings.tally(self.dice).unwrap_or_default())
    }

    pub fn fit(&self) -> Result<&Fit, Cause> {
        let fit = self.fit.get_or_init(|| Fit::test(self.dice, self.tally(), &Stop::default()));
        fit.as_ref().map_err(|halt| LimitError::from(*halt).into())
    }
}
