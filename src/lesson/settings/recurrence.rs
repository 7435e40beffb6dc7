//! What a page sets in the Recurrence view.

use crate::{
    figure::convolution::Picture,
    lesson::{
        error::LessonFault,
        fields::{Fields, bare},
    },
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RecurrenceSettings {
    pub picture: Picture,
    /// Whether its numbers are chances, and not ways.
    pub chances: bool,
}

impl RecurrenceSettings {
    pub(in crate::lesson) fn read(fields: &mut Fields) -> Result<Self, LessonFault> {
        let picture = bare(fields.choice("picture")?).unwrap_or(fields.format.usual_picture());
        Ok(Self { picture, chances: fields.flag("chances")? })
    }
}
