//! The judges and languages, and their names.

use mayan_solver::impl_names;
use strum::{Display, EnumString, VariantArray, VariantNames};

/// An online judge, or a format that several import.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new::<Self>)]
#[non_exhaustive]
pub enum Judge {
    /// Luogu.
    Luogu,
    /// `LemonLime`, the desktop judge.
    Lemon,
    /// Hydro.
    Hydro,
    /// Kattis, and other tools that read the legacy problem package format.
    Kattis,
    /// `DOMjudge`.
    Domjudge,
    /// UOJ, the community edition.
    Uoj,
    /// SYZOJ and `LibreOJ`.
    Syzoj,
    /// DMOJ.
    Dmoj,
    /// Free Problem Set, for HUSTOJ and QDUOJ.
    Fps,
    /// `BAPCtools`, and other tools that read the 2025-09 problem package format.
    #[strum(to_string = "kattis-2025")]
    Kattis2025,
    /// Whatever imports a package from Codeforces Polygon.
    Polygon,
}

impl_names!(Judge);

/// The language of a statement. Its name is its ISO 639-1 code.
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

/// A word that names no [`Judge`], or no [`Language`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of {}; found {found:?}", expected.join(", "))]
pub struct UnknownName {
    expected: &'static [&'static str],
    found: String,
}

impl UnknownName {
    fn new<T: VariantNames>(found: &str) -> Self {
        Self {
            expected: T::VARIANTS,
            found: found.to_owned(),
        }
    }
}
