use std::{io, path::Path};

use crate::io::{Cause, InputError, MANIFEST};

#[derive(Debug, thiserror::Error)]
pub(crate) enum ManifestError {
    #[error("there is no such file, so this is not a finished set")]
    Missing,
    #[error("this is not the manifest of a set: it has no `format_version` from 1 up")]
    Foreign,
    #[error("the set has format version {0}, which this release lacks; it needs a newer mayan")]
    Newer(u64),
    #[error("the manifest is over the limit of {} MB", .0 >> 20)]
    TooLarge(u64),
    #[error("the manifest is damaged, or from a newer release: {0}")]
    Damaged(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl ManifestError {
    /// This error, of the manifest in `folder`.
    pub(crate) fn at(self, folder: &Path) -> InputError {
        InputError::new(folder.join(MANIFEST), Cause::Unusable(self.to_string()))
    }
}
