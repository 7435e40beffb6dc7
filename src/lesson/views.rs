//! The views that a page can show. Their names are part of the file format.

use strum::{IntoStaticStr, VariantArray};
use toml::Spanned;

use super::{
    error::{LessonFault, fault},
    migrate::FormatVersion,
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
    Tally,
}

impl ViewId {
    /// The view that a page names. Real rolls need Tally, and a mystery die needs Roll.
    pub(super) fn chosen(
        name: Option<Spanned<String>>,
        needed: Option<Self>,
        format: FormatVersion,
    ) -> Result<Self, LessonFault> {
        let Some(name) = name else {
            return Ok(needed.unwrap_or_default());
        };
        format.allows(name.get_ref(), name.span())?;
        let why = match Self::named(name.get_ref().trim()) {
            None => {
                let names: Vec<&str> = Self::ALL.iter().map(|view| view.name()).collect();
                msg!("lesson-view", views = names.join(", "))
            }
            // A Roll page may have real rolls; they open in Tally.
            Some(Self::Roll) => return Ok(needed.unwrap_or(Self::Roll)),
            Some(view) if needed.is_none_or(|needed| needed == view) => return Ok(view),
            Some(_) => msg!("lesson-needs-roll"),
        };
        Err(fault(name.span(), why))
    }
}
