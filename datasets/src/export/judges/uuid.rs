//! The UUID of a package for Kattis or `DOMjudge`: a hash of its tests, so that one set is always
//! one problem.

use std::{collections::BTreeMap, path::Path};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::Task;
use crate::{
    export::{footprint::read, test::Test},
    io::Shown,
};

pub(super) fn of(task: &Task) -> String {
    let inputs = task.tests.iter().map(Test::input);
    format(inputs.fold(Sha256::new(), Digest::chain_update))
}

/// The hash as a version 8 UUID.
fn format(inputs: Sha256) -> String {
    let mut hash = inputs.finalize();
    hash[6] = hash[6] & 0x0f | 0x80;
    hash[8] = hash[8] & 0x3f | 0x80;
    let fields = [0..4, 4..6, 6..8, 8..10, 10..16];
    fields.map(|bytes| hex::encode(&hash[bytes])).join("-")
}

/// The files under `folder` of the tests whose hash is the UUID in `config`, with the settings of
/// their groups.
pub(super) fn tests(root: &Path, folder: &str, config: &str) -> Vec<String> {
    // Our numbers have one width, and run from 1. A user's tests may come before or after them.
    let mut inputs = BTreeMap::new();
    for entry in WalkDir::new(root.join(folder)).into_iter().flatten() {
        let name = entry.file_name().shown();
        if let Some(digits) = name
            .strip_prefix("mayan")
            .and_then(|it| it.strip_suffix(".in"))
            && let Ok(number) = digits.parse::<usize>()
        {
            inputs.insert((digits.len(), number), entry.into_path());
        }
    }
    for width in 1..=Task::MAX_TESTS.to_string().len() {
        let (mut hash, mut files) = (Sha256::new(), Vec::new());
        for input in (1..).map_while(|number| inputs.get(&(width, number))) {
            hash.update(read(input).unwrap_or_default());
            let input = input.strip_prefix(root).unwrap_or(input);
            files.extend([input.shown(), input.with_extension("ans").shown()]);
            if input.parent() != Some(Path::new(folder)) {
                files.push(input.with_file_name("testdata.yaml").shown());
            }
            if config.contains(&format(hash.clone())) {
                return files;
            }
        }
    }
    Vec::new()
}
