//! Whether a disk can hold a set.

use std::{io, path::Path};

use crate::set::Layout;

/// Fails if the disk of `folder` has less than the least that so many puzzles take.
#[cfg(unix)]
pub(super) fn check(folder: &Path, layout: &Layout, puzzles: u64) -> io::Result<()> {
    // Disks that can't say report an error, or a size of zero.
    let Ok(disk) = rustix::fs::statvfs(folder) else {
        return Ok(());
    };
    let (bytes, files) = if layout.has_rows() {
        (puzzles.saturating_mul(200), 3)
    } else {
        (puzzles.saturating_mul(2 * 512), puzzles.saturating_mul(2))
    };
    let free = disk.f_bavail.saturating_mul(disk.f_frsize);
    let message = if disk.f_blocks > 0 && free < bytes {
        let (bytes, free) = (bytes.div_ceil(1000), free / 1000);
        format!("not enough space: the set needs at least {bytes} kB, and {free} kB are free")
    } else if disk.f_files > 0 && disk.f_favail < files {
        let free = disk.f_favail;
        format!("not enough space: the set has {files} files, and the disk takes {free} more")
    } else {
        return Ok(());
    };
    Err(io::Error::new(io::ErrorKind::StorageFull, message))
}

/// A full disk is found by the first write that fails.
#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "as on other systems")]
pub(super) fn check(_folder: &Path, _layout: &Layout, _puzzles: u64) -> io::Result<()> {
    Ok(())
}
