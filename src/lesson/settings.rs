//! Which view a page shows, and what it sets there. [`rolls`](super::rolls) has Roll and Tally.

use strum::{IntoStaticStr, VariantArray};

use super::{error::Result, fields::Fields};
use crate::{
    dice::Pool,
    figure::convolution::Picture,
    language::msg,
    named::Named,
    question::sweep::Measure,
    trace::{Method, Mistake, Program},
};

/// Which view. Its name is part of the file format, and is also its message in the catalogues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ViewId {
    #[default]
    Shape,
    Outcomes,
    Recurrence,
    Algorithm,
    Roll,
    Trend,
    Tally,
}

impl ViewId {
    /// The view that a page has `named`, which must agree with any that its rolls have `needed`.
    pub(super) fn chosen(named: Option<Self>, needed: Option<Self>, page: &Fields) -> Result<Self> {
        let Some(named) = named else { return Ok(needed.unwrap_or_default()) };
        page.format.allows(named.name(), page.span("view"))?;
        let view = needed.unwrap_or(named);
        // A Roll page may have real rolls; they open in Tally.
        page.require("view", named == view || named == Self::Roll, msg!("lesson-needs-roll"))?;
        Ok(view)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RecurrenceSettings {
    pub picture: Picture,
    /// Whether its numbers are chances, and not ways.
    pub chances: bool,
    /// Whether a worksheet has a table of the two rows in place of the picture.
    pub is_table_on_paper: bool,
}

impl RecurrenceSettings {
    pub(super) fn read(fields: &mut Fields) -> Result<Self> {
        let usual = fields.format.usual_recurrence();
        let picture = fields.choice("picture")?.unwrap_or(usual.picture);
        Ok(Self { picture, chances: fields.flag("chances")?, ..usual })
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct AlgorithmSettings {
    pub method: Method,
    pub mistake: Option<Mistake>,
    /// Whether the algorithm has run to its end.
    pub finished: bool,
}

impl AlgorithmSettings {
    pub(super) fn read(fields: &mut Fields) -> Result<Self> {
        let (method, mistake) = (fields.choice("method")?, fields.choice::<Mistake>("mistake")?);
        let agree = method.zip(mistake).is_none_or(|(method, it)| it.method(method) == method);
        fields.require("mistake", agree, msg!("lesson-mistake"))?;
        Ok(Self { method: method.unwrap_or_default(), mistake, finished: fields.flag("finished")? })
    }

    pub(super) fn program(self, pool: &Pool) -> Result<Program> {
        let program = Program::new(pool, self.method, self.mistake);
        Ok(program.filter(|program| program.ends()).ok_or(msg!("lesson-cannot-step"))?)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TrendSettings {
    pub measure: Measure,
    /// Whether the shapes are stacked, in place of the measure.
    pub ridges: bool,
}

impl TrendSettings {
    pub(super) fn read(fields: &mut Fields) -> Result<Self> {
        let measure = fields.choice("measure")?.unwrap_or_default();
        Ok(Self { measure, ridges: fields.flag("ridges")? })
    }
}
