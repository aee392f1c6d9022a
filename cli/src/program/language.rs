//! The languages that sources may be in, and their usual tools.

use std::path::Path;

use strum::VariantArray;

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// If a student has a source in several, the first is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Language {
    Cpp,
    C,
    Pascal,
    Rust,
    Go,
    Java,
    Python,
}

impl Language {
    /// The language of the file at `path`, by its extension.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        if extension == "C" {
            return Some(Self::Cpp);
        }
        let fits = |known: &&str| extension.eq_ignore_ascii_case(known);
        let mut all = Self::VARIANTS.iter().copied();
        all.find(|language| language.extensions().iter().any(fits))
    }

    /// The usual one is first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Cpp => &["cpp", "cc", "cxx", "c++"],
            Self::C => &["c"],
            Self::Pascal => &["pas"],
            Self::Rust => &["rs"],
            Self::Go => &["go"],
            Self::Java => &["java"],
            Self::Python => &["py"],
        }
    }

    /// The programs that it needs, each with an argument that only prints its version.
    pub fn tools(self) -> &'static [[&'static str; 2]] {
        match self {
            Self::Cpp => &[["g++", "--version"]],
            Self::C => &[["gcc", "--version"]],
            Self::Pascal => &[["fpc", "-iV"]],
            Self::Rust => &[["rustc", "--version"]],
            Self::Go => &[["go", "version"]],
            Self::Java => &[["javac", "-version"], ["java", "-version"]],
            Self::Python => &[[PYTHON, "--version"]],
        }
    }

    /// The command that builds an executable, if the language has those.
    pub fn compile_command(self) -> Option<&'static str> {
        match self {
            Self::Cpp => Some("g++ -O2 {src} -o {exe}"),
            Self::C => Some("gcc -O2 {src} -o {exe} -lm"),
            Self::Pascal => Some("fpc -O2 {src} -o{exe}"),
            Self::Rust => Some("rustc -O --edition 2021 {src} -o {exe}"),
            Self::Go => Some("go build -o {exe} {src}"),
            Self::Java | Self::Python => None,
        }
    }

    /// The flags for the standards to try, in turn, on a source that the compiler's default rejects.
    pub fn other_standards(self) -> &'static [&'static str] {
        match self {
            Self::Cpp => &["-std=gnu++14", "-std=c++14", "-std=gnu++17", "-std=gnu++20"],
            Self::C => &["-std=gnu11"],
            _ => &[],
        }
    }

    /// The compiler's flag that defines `ONLINE_JUDGE`.
    pub fn online_judge_flag(self) -> Option<&'static str> {
        match self {
            Self::Cpp | Self::C => Some("-DONLINE_JUDGE"),
            Self::Pascal => Some("-dONLINE_JUDGE"),
            Self::Rust => Some("--cfg=ONLINE_JUDGE"),
            Self::Go | Self::Java | Self::Python => None,
        }
    }
}
