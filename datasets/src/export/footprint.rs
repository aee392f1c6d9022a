//! Which files in a folder are an earlier package of ours.
//!
//! A package has no list of its files, since some judges refuse an extra one. But each has a
//! configuration that tells which tests it came with.

use std::{collections::HashSet, fs::File, path::Path, time::Duration};

use super::{Task, programs};
use crate::{
    io::{has_extension, text},
    manifest::test_files,
};

/// Far more than the configuration of the largest task has.
const READ_LIMIT: u64 = 64 << 20;

/// A package is written within this time. A file that is so much newer than the oldest is a user's.
const WRITING_TIME: Duration = Duration::from_mins(1);

/// How to recognize one judge's package, from any release.
pub(super) struct Footprint {
    /// The configuration, and a piece of text that ours always has.
    pub(super) config: (&'static str, &'static str),
    /// The other files that it always has, the tests aside.
    pub(super) fixed: &'static [&'static str],
    /// Where our solution goes, if it is included.
    pub(super) solution: Option<&'static str>,
    /// The files of the tests, given the package's folder and its configuration.
    pub(super) tests: fn(&Path, &str) -> Vec<String>,
}

impl Footprint {
    /// The files of this judge's package in `root`, if there is one, but for those that a user has
    /// added or changed. Not all need exist.
    pub(super) fn files(&self, root: &Path) -> Vec<String> {
        let (name, mark) = self.config;
        let Some(config) = read(&root.join(name)).filter(|config| config.contains(mark)) else {
            return Vec::new();
        };
        let tests = (self.tests)(root, &config);
        if tests.is_empty() || !self.fixed.iter().all(|file| root.join(file).is_file()) {
            return Vec::new();
        }
        let named = [name].into_iter().chain(self.fixed.iter().copied());
        let named = named.chain(self.solution).map(String::from);
        let mut files: Vec<_> = named.chain(tests).collect();

        let modified = |file: &String| root.join(file).metadata().and_then(|it| it.modified()).ok();
        let written = files.iter().filter_map(modified).min();
        let is_later = |file: &String| modified(file) > written.map(|time| time + WRITING_TIME);
        let is_users_program = |file: &String| {
            has_extension(file, "cpp")
                && !read(&root.join(file)).is_some_and(|source| programs::is_ours(&source))
        };
        files.retain(|file| !is_later(file) && !is_users_program(file));
        files
    }
}

/// The text of the plain file at `path`, with LF line ends.
pub(super) fn read(path: &Path) -> Option<String> {
    let file = path.is_file().then(|| File::open(path))?;
    text::read(file.ok()?, READ_LIMIT).ok()
}

/// The files of the tests that `config` names, which lie after `prefix`. Ours are numbered from 1
/// with no gap.
pub(super) fn named_tests(prefix: &str, config: &str) -> Vec<String> {
    let words = config.split(|c: char| !c.is_ascii_alphanumeric() && c != '.');
    let names: HashSet<_> = words.collect();
    let numbers = (1..).take_while(|number| names.contains(&*format!("mayan{number}.in")));
    numbered_tests(prefix, numbers.count())
}

/// The files of so many tests, after `prefix`.
pub(super) fn numbered_tests(prefix: &str, count: usize) -> Vec<String> {
    let files = (1..=count.min(Task::MAX_TESTS) as u64).flat_map(test_files);
    files.map(|name| format!("{prefix}{name}")).collect()
}
