//! The views that a page can show. Their names are part of the file format.

use strum::{IntoStaticStr, VariantArray};
use toml::Spanned;

use super::{
    error::{LessonFault, fault},
    fields::FormatVersion,
};
use crate::{language::msg, named::Named};

/// Which view. Its name is also its message in the catalogues.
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
}

impl ViewId {
    /// The view that a page names. Real rolls or a mystery die imply Roll.
    pub(super) fn chosen(
        name: Option<Spanned<String>>,
        needs_roll: bool,
        format: FormatVersion,
    ) -> Result<Self, LessonFault> {
        let Some(name) = name else {
            return Ok(if needs_roll { Self::Roll } else { Self::default() });
        };
        let why = match Self::named(name.get_ref().trim()) {
            None => {
                let names: Vec<&str> = Self::ALL.iter().map(|view| view.name()).collect();
                msg!("lesson-view", views = names.join(", "))
            }
            Some(Self::Trend) if format == FormatVersion::One => msg!("lesson-needs-format-2"),
            Some(view) if view != Self::Roll && needs_roll => msg!("lesson-needs-roll"),
            Some(view) => return Ok(view),
        };
        Err(fault(name.span(), why))
    }
}
