//! One file against its hash.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

use mayan_engine::text::decode;
use sha2::{Digest, Sha256};

use super::Set;
use crate::{
    io::{has_extension, text::normalized},
    manifest::Listed,
};

/// How a file differs from what its manifest lists.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Damage {
    #[error("the file is missing")]
    Missing,
    #[error(
        "this is not a file inside the set: it is a folder, a device, or a link that leads out"
    )]
    NotAFile,
    #[error("the file can't be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("the file was changed: its SHA-256 is not the one in the manifest")]
    Changed,
    #[error(
        "its line ends were changed from LF to CRLF or CR, as git and Windows do; the text is \
         intact (`* -text` in a .gitattributes file stops git from doing so)"
    )]
    LineEnds,
    #[error("it was saved again with a byte order mark (BOM) or as UTF-16; the text is intact")]
    Encoding,
}

impl Damage {
    /// Whether lenient reading still gives what was written.
    pub(crate) fn is_harmless(&self) -> bool {
        matches!(self, Self::LineEnds | Self::Encoding)
    }
}

impl Set {
    /// Where the listed file `name` is. An answer may have been renamed from `.out` to `.ans`.
    pub(crate) fn locate(&self, name: &str) -> Result<PathBuf, Damage> {
        let mut path = self.path().join(name);
        if has_extension(name, "out") && path.symlink_metadata().is_err() {
            path.set_extension("ans");
        }
        let found = match path.symlink_metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(Damage::Missing),
            found => found?,
        };
        let is_plain = found.is_file() && !name.contains('/');
        let root = || self.path().canonicalize();
        if is_plain || path.is_file() && path.canonicalize()?.starts_with(root()?) {
            Ok(path)
        } else {
            Err(Damage::NotAFile)
        }
    }

    /// How `file` differs from the one listed. A file that is the user's never does.
    pub(crate) fn inspect(&self, file: &Listed) -> Option<Damage> {
        if self.manifest().format.leaves_to_user(&file.path) {
            return None;
        }
        let path = self.locate(&file.path);
        path.and_then(|path| compare(&path, &file.sha256)).err()
    }
}

pub(super) fn compare(path: &Path, sha256: &str) -> Result<(), Damage> {
    if has_hash(File::open(path)?, sha256)? {
        Ok(())
    } else if has_hash(decode(File::open(path)?), sha256)? {
        Err(Damage::Encoding)
    } else if has_hash(normalized(File::open(path)?), sha256)? {
        Err(Damage::LineEnds)
    } else {
        Err(Damage::Changed)
    }
}

fn has_hash(source: impl Read, sha256: &str) -> io::Result<bool> {
    let (mut source, mut hasher) = (BufReader::new(source), Sha256::new());
    while let bytes @ [_, ..] = source.fill_buf()? {
        hasher.update(bytes);
        let read = bytes.len();
        source.consume(read);
    }
    Ok(hex::encode(hasher.finalize()).eq_ignore_ascii_case(sha256))
}
