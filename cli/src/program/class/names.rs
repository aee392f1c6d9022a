//! What the names of files and folders say, in any case of letters.

use std::{ffi::OsStr, path::Path};

use encoding_rs::GB18030;
use mayan_datasets::io::Shown;

/// What to do with a name that isn't UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameEncoding {
    /// Spell its bytes out, as in `\xb2`.
    Escaped,
    /// Read it as GBK if it can be, as when an archive from Chinese Windows has been unpacked.
    Gbk,
}

impl NameEncoding {
    /// `path` as text, with `/` between its parts.
    pub(super) fn show(self, path: &Path) -> String {
        let part = |name: &OsStr| {
            let is_gbk = self == Self::Gbk && name.to_str().is_none();
            let decode = || {
                GB18030.decode_without_bom_handling_and_without_replacement(name.as_encoded_bytes())
            };
            is_gbk
                .then(decode)
                .flatten()
                .map_or_else(|| name.shown(), Into::into)
        };
        path.iter().map(part).collect::<Vec<_>>().join("/")
    }
}

/// The name of a folder, or that of a file without its extension, in lower case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(String);

impl Name {
    pub fn new(name: &OsStr) -> Self {
        Self(NameEncoding::Gbk.show(name.as_ref()).trim().to_lowercase())
    }

    pub fn of_file(path: &Path) -> Self {
        Self::new(path.file_stem().unwrap_or_default())
    }

    pub fn of_folder(path: &Path) -> Self {
        Self::new(path.file_name().unwrap_or_default())
    }

    pub fn is_mayan(&self) -> bool {
        self.0 == "mayan"
    }

    /// Whether it has the problem's name in it, or its number on Luogu.
    pub fn mentions_mayan(&self) -> bool {
        self.0 == "1312"
            || ["mayan", "玛雅", "p1312"]
                .iter()
                .any(|it| self.0.contains(it))
    }

    /// What comes before the problem's name, or else after it, if it could be a student's name or
    /// number.
    pub fn author(&self) -> Option<Self> {
        let is_separator = |c: char| !c.is_alphanumeric();
        let (before, after) = self.0.split_once("mayan")?;
        let author = match before.trim_end_matches(is_separator) {
            // `mayan2` and `mayan (2)` are versions, and `mayank` is a name of its own.
            "" if after.starts_with(is_separator) => after.trim_matches(is_separator),
            before => before,
        };
        let is_version = before.is_empty() && author.len() < 3;
        let author = Self(author.to_owned());
        let is_other = author.0.is_empty() || author.is_part_of_work() || author.is_test_tool();
        (!is_version && !is_other).then_some(author)
    }

    /// Whether it marks a copy that was put aside, as `old` and `mayan - 副本` do.
    pub fn is_backup(&self) -> bool {
        self.has_word(&["backup", "backups", "bak", "old", "copy", "tmp", "temp"])
            || ["备份", "副本", "旧"].iter().any(|it| self.0.contains(it))
    }

    /// Whether it marks a program that only helps to test the solution.
    pub fn is_test_tool(&self) -> bool {
        self.has_word(&[
            "brute", "bf", "baoli", "gen", "data", "rand", "check", "checker", "duipai", "test",
        ])
    }

    /// Whether it is a usual name for a solution to any problem.
    pub fn is_main(&self) -> bool {
        ["main", "sol", "solution"].contains(&&*self.0)
    }

    /// Whether it is a usual name for a folder within one student's work, such as `src` or `day1`.
    pub fn is_part_of_work(&self) -> bool {
        let parts = [
            "src", "source", "code", "d", "day", "v", "ver", "version", "new", "final", "try",
            "代码",
        ];
        let letters = self.0.trim_end_matches(|c: char| !c.is_alphabetic());
        // With three digits, as in `V001`, it is a contestant's number.
        let is_number = self.0.chars().filter(char::is_ascii_digit).count() >= 3;
        let is_day = self.0.starts_with('第') && self.0.ends_with(['天', '试']);
        self.is_backup() || is_day || parts.contains(&letters) && !is_number
    }

    fn has_word(&self, words: &[&str]) -> bool {
        (self.0.split(|c: char| !c.is_ascii_alphabetic())).any(|word| words.contains(&word))
    }
}
