//! Enums whose variants have names that users type, in flags and in lesson files.

use strum::VariantArray;

/// Deriving strum's `VariantArray` and `IntoStaticStr` gives an enum this trait.
pub trait Named: VariantArray + Copy + Into<&'static str> {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }

    /// The variant with this name, in any letter case.
    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|variant| variant.name().eq_ignore_ascii_case(name))
    }
}

impl<T: VariantArray + Copy + Into<&'static str>> Named for T {}
