use mayan_solver::impl_names;
use strum::{Display, EnumString, VariantArray, VariantNames};

/// The language of a statement or a prompt. Its name is its ISO 639-1 code.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new::<Self>)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[strum(to_string = "en")]
    English,
    /// Chinese, in simplified characters.
    #[strum(to_string = "zh")]
    Chinese,
}

impl_names!(Language);

/// A word that names no [`Judge`](crate::export::Judge), or no [`Language`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of {}; found {found:?}", expected.join(", "))]
pub struct UnknownName {
    expected: &'static [&'static str],
    found: String,
}

impl UnknownName {
    pub(crate) fn new<T: VariantNames>(found: &str) -> Self {
        Self {
            expected: T::VARIANTS,
            found: found.to_owned(),
        }
    }
}
