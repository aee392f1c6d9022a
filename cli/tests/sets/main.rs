//! The commands for sets, driven as a user drives them.

#[path = "../common/mod.rs"]
mod common;

#[cfg(unix)]
mod faults;
mod format2;
mod generate;
mod merge;
mod replies;
mod score;
mod select;
mod verify;
mod writing;

use std::{collections::BTreeMap, fs};

use common::Sandbox;
use sha2::{Digest, Sha256};

impl Sandbox {
    /// Every file in `folder`, hidden ones too, by name.
    fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let entries = fs::read_dir(self.path(folder)).unwrap().map(Result::unwrap);
        let read = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().unwrap();
            (name, fs::read(entry.path()).unwrap_or_default())
        };
        entries.map(read).collect()
    }

    fn edit(&self, name: &str, change: impl FnOnce(&str) -> String) {
        let old = self.read(name);
        let new = change(&old);
        assert_ne!(new, old, "the edit changes nothing in {name}");
        self.write(name, new);
    }

    /// Edits a file of `set`, and gives it a fresh hash in the manifest.
    fn forge(&self, set: &str, name: &str, change: impl FnOnce(&str) -> String) {
        let path = format!("{set}/{name}");
        let hash = || hex::encode(Sha256::digest(self.read(&path)));
        let old = hash();
        self.edit(&path, change);
        self.edit(&format!("{set}/manifest.json"), |text| {
            text.replace(&old, &hash())
        });
    }
}
