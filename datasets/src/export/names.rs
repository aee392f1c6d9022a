//! The judges, and their names.

use mayan_solver::impl_names;
use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::language::UnknownName;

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
