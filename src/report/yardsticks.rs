//! What the normal curve, Chebyshev's inequality and the Poisson distribution make of a question.

use crate::{
    distribution::{
        Distribution, Probability,
        normal::{Area, Bell},
        poisson::Poisson,
    },
    figure::lenses::Lenses,
    number,
    question::{Answer, Chebyshev, Region},
};

/// Each is None unless it was asked for and applies.
#[derive(Default)]
pub struct Yardsticks {
    pub normal: Option<Area>,
    pub chebyshev: Option<Chebyshev>,
    pub poisson: Option<Area>,
    /// The normal approximation with continuity correction.
    pub corrected: Option<Area>,
}

impl Yardsticks {
    pub fn new(region: &Region, bell: Option<&Bell>, poisson: Option<Poisson>) -> Self {
        Self {
            normal: bell.map(|bell| region.normal(bell)),
            chebyshev: bell.and(region.chebyshev.clone()),
            poisson: poisson.map(|poisson| region.poisson(poisson)),
            corrected: bell.map(|bell| region.corrected(bell)),
        }
    }

    /// Those that are drawn over `dice`.
    pub fn seen_through(lenses: Lenses, dice: &Distribution, answer: &Answer) -> Self {
        let bell = lenses.bell.then(|| dice.summary().bell.as_ref()).flatten();
        let poisson = lenses.poisson.then(|| Poisson::like(dice)).flatten();
        answer.region().map(|region| Self::new(region, bell, poisson)).unwrap_or_default()
    }

    /// The message that names each, and its value.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let bound = self.chebyshev.as_ref().map(|bound| match bound {
            Chebyshev::AtMost(chance) => format!("≤ {}", bound_percent(chance)),
            Chebyshev::AtLeast(chance) => format!("≥ {}", bound_percent(chance)),
        });
        let facts = [
            ("yardstick-normal", self.normal.map(number::area_percent)),
            ("yardstick-corrected", self.corrected.map(number::area_percent)),
            ("yardstick-chebyshev", bound),
            ("yardstick-poisson", self.poisson.map(number::area_percent)),
        ];
        facts.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    /// The same after the `exact` chance, if there are any.
    pub fn beside(&self, exact: &Probability) -> Vec<(&'static str, String)> {
        let mut facts = self.facts();
        if !facts.is_empty() {
            facts.insert(0, ("yardstick-exact", exact.close_percent()));
        }
        facts
    }
}

/// `25%`: a bound is usually a round number.
pub fn bound_percent(bound: &Probability) -> String {
    bound.close_percent().replace(".00%", "%")
}
