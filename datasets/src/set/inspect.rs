//! One file against its hash.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use mayan_engine::text;
use sha2::{Digest, Sha256};

use super::{Set, listing::Listed};
use crate::input::has_extension;

/// How a file differs from what its manifest lists.
#[derive(Debug, thiserror::Error)]
pub(super) enum Flaw {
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

impl Flaw {
    /// Whether lenient reading still gives what was written.
    pub(super) fn is_harmless(&self) -> bool {
        matches!(self, Self::LineEnds | Self::Encoding)
    }
}

impl Set {
    /// Where the listed file `name` is. An answer may have been renamed from `.out` to `.ans`.
    pub(super) fn locate(&self, name: &str) -> Result<PathBuf, Flaw> {
        let mut path = self.path().join(name);
        if has_extension(name, "out") && path.symlink_metadata().is_err() {
            path.set_extension("ans");
        }
        let found = match path.symlink_metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(Flaw::Missing),
            found => found?,
        };
        let direct = found.is_file() && !name.contains('/');
        if direct
            || path.is_file()
                && path
                    .canonicalize()?
                    .starts_with(self.path().canonicalize()?)
        {
            Ok(path)
        } else {
            Err(Flaw::NotAFile)
        }
    }

    pub(super) fn inspect(&self, file: &Listed) -> Option<Flaw> {
        let path = self.locate(&file.path);
        path.and_then(|path| compare(&path, &file.sha256)).err()
    }
}

fn compare(path: &Path, sha256: &str) -> Result<(), Flaw> {
    let is_listed = |hash: &str| hash.eq_ignore_ascii_case(sha256);
    if is_listed(&hash(File::open(path)?, false)?.0) {
        return Ok(());
    }
    Err(match hash(text::decode(File::open(path)?), true)? {
        (hash, _) if !is_listed(&hash) => Flaw::Changed,
        (_, true) => Flaw::LineEnds,
        (_, false) => Flaw::Encoding,
    })
}

/// The SHA-256 of `source`. With `mend`, line ends count as LF, and it says whether any were not.
fn hash(mut source: impl Read, mend: bool) -> io::Result<(String, bool)> {
    let mut hasher = Sha256::new();
    let mut buffer = [0; 1 << 14];
    let (mut after_cr, mut mended) = (false, false);
    loop {
        let bytes = match source.read(&mut buffer) {
            Ok(0) => return Ok((hex::encode(hasher.finalize()), mended)),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            read => &buffer[..read?],
        };
        if !mend {
            hasher.update(bytes);
            continue;
        }
        for piece in bytes.split_inclusive(|&byte| byte == b'\r') {
            let rest = piece.strip_prefix(b"\n").filter(|_| after_cr);
            let piece = rest.unwrap_or(piece);
            let line = piece.strip_suffix(b"\r");
            hasher.update(line.unwrap_or(piece));
            after_cr = line.is_some();
            if after_cr {
                hasher.update(b"\n");
                mended = true;
            }
        }
    }
}
