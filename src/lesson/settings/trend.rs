//! What a page sets in the Trend view.

use crate::{
    lesson::{
        error::LessonFault,
        fields::{Fields, bare},
    },
    question::sweep::Measure,
};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TrendSettings {
    pub measure: Measure,
    /// Whether the shapes are stacked, in place of the measure.
    pub ridges: bool,
}

impl TrendSettings {
    pub(in crate::lesson) fn read(fields: &mut Fields) -> Result<Self, LessonFault> {
        let measure = bare(fields.choice("measure")?).unwrap_or_default();
        Ok(Self { measure, ridges: fields.flag("ridges")? })
    }
}
