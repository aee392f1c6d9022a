//! The judges and languages, and their names.

use std::{fmt, str::FromStr};

/// An online judge, or a format that several import.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
}

impl Judge {
    /// Every judge.
    pub const ALL: &[Self] = &[
        Self::Luogu,
        Self::Lemon,
        Self::Hydro,
        Self::Kattis,
        Self::Domjudge,
        Self::Uoj,
        Self::Syzoj,
        Self::Dmoj,
        Self::Fps,
    ];

    /// The name used on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Luogu => "luogu",
            Self::Lemon => "lemon",
            Self::Hydro => "hydro",
            Self::Kattis => "kattis",
            Self::Domjudge => "domjudge",
            Self::Uoj => "uoj",
            Self::Syzoj => "syzoj",
            Self::Dmoj => "dmoj",
            Self::Fps => "fps",
        }
    }
}

/// The language of a statement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Chinese, in simplified characters.
    Chinese,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Chinese];

    /// The ISO 639-1 code.
    pub const fn name(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }
}

/// A word that names no [`Judge`], or no [`Language`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of {}; found {found:?}", expected.join(", "))]
pub struct UnknownName {
    expected: Vec<&'static str>,
    found: String,
}

macro_rules! print_and_parse_by_name {
    ($($type:ty),*) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl FromStr for $type {
            type Err = UnknownName;

            fn from_str(text: &str) -> Result<Self, UnknownName> {
                let all = Self::ALL.iter().copied();
                let found = all.clone().find(|one| one.name().eq_ignore_ascii_case(text));
                found.ok_or_else(|| UnknownName {
                    expected: all.map(Self::name).collect(),
                    found: text.to_owned(),
                })
            }
        }
    )*};
}

print_and_parse_by_name!(Judge, Language);
