//! The views that a page can show. Their names are part of the file format.

use toml::Spanned;

use super::{
    error::{Fault, fault},
    fields::Format,
};
use crate::language::msg;

/// Which view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ViewId {
    #[default]
    Shape,
    Outcomes,
    Recurrence,
    Algorithm,
    Roll,
    Trend,
}

impl ViewId {
    pub const ALL: [Self; 6] =
        [Self::Shape, Self::Outcomes, Self::Recurrence, Self::Algorithm, Self::Roll, Self::Trend];

    /// Its name in lesson files and in the catalogues.
    pub fn name(self) -> &'static str {
        match self {
            Self::Shape => "shape",
            Self::Outcomes => "outcomes",
            Self::Recurrence => "recurrence",
            Self::Algorithm => "algorithm",
            Self::Roll => "roll",
            Self::Trend => "trend",
        }
    }

    /// The view that a page names. Real rolls or a mystery die imply Roll.
    pub(super) fn chosen(
        name: Option<Spanned<String>>,
        needs_roll: bool,
        format: Format,
    ) -> Result<Self, Fault> {
        let Some(name) = name else {
            return Ok(if needs_roll { Self::Roll } else { Self::default() });
        };
        let is_named = |view: &Self| view.name().eq_ignore_ascii_case(name.get_ref().trim());
        let why = match Self::ALL.into_iter().find(is_named) {
            None => msg!("lesson-view", views = Self::ALL.map(Self::name).join(", ")),
            Some(Self::Trend) if format == Format::One => msg!("lesson-needs-format-2"),
            Some(view) if view != Self::Roll && needs_roll => msg!("lesson-needs-roll"),
            Some(view) => return Ok(view),
        };
        Err(fault(name.span(), why))
    }
}
