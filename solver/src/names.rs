//! What enums with named variants need beyond `strum`'s derives.

use strum::VariantNames;

/// A word that names none of the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of {}; found {found:?}", expected.join(", "))]
pub struct NameError {
    expected: &'static [&'static str],
    found: String,
}

impl NameError {
    pub(crate) fn new<T: VariantNames>(found: &str) -> Self {
        Self {
            expected: T::VARIANTS,
            found: found.to_owned(),
        }
    }
}

/// Gives an enum its list and its names as inherent items, so that users need no `strum`.
#[doc(hidden)]
#[macro_export]
macro_rules! impl_names {
    ($type:ty) => {
        impl $type {
            /// Every variant, in order.
            pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

            /// The name used in text, files and the command line.
            pub const fn name(self) -> &'static str {
                <Self as strum::VariantNames>::VARIANTS[self as usize]
            }
        }
    };
}
