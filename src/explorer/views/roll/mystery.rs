//! A mystery die, which the class rolls and tests before it is revealed.

use super::trial::Trial;
use crate::{
    dice::{Die, Pool},
    distribution::{Distribution, Probability, roller::Roller},
    explorer::jobs::tasks::Count,
    language::{Wording, t},
    report::{NAME_IN_A_SENTENCE, short_name},
};

/// With more sums than this, a class would roll too long to find a mystery out.
const MYSTERY_SUMS: usize = 40;

/// Dice that only this view knows of. The session's are the fair ones that they are tested
/// against, so no other view can give them away.
pub struct Mystery {
    pub trial: Trial,
    pub fair: Pool,
    pub revealed: bool,
}

impl Mystery {
    pub fn new(secret: &Pool, fair: &Pool, seed: u64) -> Self {
        Self { trial: Trial::new(secret, seed), fair: fair.clone(), revealed: false }
    }

    /// The count of dice that have turned out to be loaded.
    pub fn count(&self) -> Option<Count> {
        (self.revealed && self.trial.pool != self.fair).then(|| Count(self.trial.pool.clone()))
    }

    /// What is being tested, or once it is revealed, what it was.
    pub fn heading(&self, wording: Wording) -> String {
        let (secret, dice) =
            (&self.trial.pool, short_name(&self.fair, NAME_IN_A_SENTENCE, wording));
        if !self.revealed {
            return t!(wording, "mystery-heading", dice = dice, count = self.fair.dice());
        } else if *secret == self.fair {
            return t!(wording, "mystery-was-fair", dice = dice);
        }
        match self.oddest_face() {
            Some(face) => {
                let [loaded, fair] = [secret, &self.fair].map(|pool| chance(pool, face).reduced());
                t!(wording, "mystery-was-loaded", face = face, chance = loaded, fair = fair)
            }
            None => t!(wording, "mystery-was", dice = secret.in_words(wording)),
        }
    }

    /// The face whose chance is furthest from fair, if the dice differ in nothing but such chances.
    fn oddest_face(&self) -> Option<i64> {
        let (secret, fair) = (&self.trial.pool, self.fair.first().base());
        if secret.edited(0, |group| group.die = fair.clone())? != self.fair
            || fair.face_count() > MYSTERY_SUMS as u64
        {
            return None;
        }
        let gap = |face: &i64| {
            (chance(secret, *face).to_f64() - chance(&self.fair, *face).to_f64()).abs()
        };
        let faces = fair.faces().map(|(face, _)| face).filter(|face| gap(face) > 0.0);
        faces.max_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// Loaded dice become the mystery. For fair dice one is made up, and one in four is fair too.
    pub fn like(dice: &Distribution, seed: u64) -> Option<Self> {
        let (pool, sides) = (dice.pool(), dice.pool().first().base().highest());
        let fair = pool.edited(0, |group| group.die = Die::plain(sides.max(1)))?;
        let is_small =
            dice.sum_count() <= MYSTERY_SUMS && (2..=MYSTERY_SUMS as i64).contains(&sides);
        if fair.as_plain().is_none() || pool.first().base().lowest() < 1 || !is_small {
            return None;
        }
        if pool.as_plain().is_none() {
            return Some(Self::new(pool, &fair, seed));
        }
        // A seed of its own keeps the choice apart from the first roll.
        let drawn = Roller::new(&Pool::plain(1, 4 * sides), !seed).roll() - 1;
        let (odd, others) = [(1u8, 1u8), (2, 1), (3, 2), (1, 2)][(drawn % 4) as usize];
        let weight = |face| if face == drawn / 4 + 1 { odd } else { others };
        let faces: Vec<_> = (1..=sides).map(|face| (face, weight(face).into())).collect();
        let die = Die::weighted(&faces)?;
        Some(Self::new(&fair.edited(0, |group| group.die = die)?, &fair, seed))
    }
}

/// The chance that the pool's first die shows `face`.
fn chance(pool: &Pool, face: i64) -> Probability {
    let die = pool.first().base();
    let run = die.runs().iter().find(|run| (run.low..=run.high).contains(&face));
    Probability { ways: run.map(|run| run.weight.clone()).unwrap_or_default(), total: die.total() }
}
