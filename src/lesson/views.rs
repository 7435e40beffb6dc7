//! The views that a page can show. Their names are part of the file format.

/// Which view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ViewId {
    #[default]
    Shape,
    Outcomes,
    Recurrence,
    Algorithm,
    Roll,
}

impl ViewId {
    pub const ALL: [Self; 5] =
        [Self::Shape, Self::Outcomes, Self::Recurrence, Self::Algorithm, Self::Roll];

    /// Its name in lesson files and in the catalogues.
    pub fn name(self) -> &'static str {
        match self {
            Self::Shape => "shape",
            Self::Outcomes => "outcomes",
            Self::Recurrence => "recurrence",
            Self::Algorithm => "algorithm",
            Self::Roll => "roll",
        }
    }
}
