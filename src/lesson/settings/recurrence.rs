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
    /// Whether a worksheet has a table of the two rows in place of the picture.
    pub is_table_on_paper: bool,
}

impl RecurrenceSettings {
    pub(in crate::lesson) fn read(fields: &mut Fields) -> Result<Self, LessonFault> {
        let usual = fields.format.usual_recurrence();
        let picture = bare(fields.choice("picture")?).unwrap_or(usual.picture);
        Ok(Self { picture, chances: fields.flag("chances")?, ..usual })
    }
}
