//! Whether a disk can hold a set.

use std::{io, path::Path};

/// Fails if the disk of `folder` has no room for so many `bytes` or so many `files`. Where the
/// system can't tell, the first write that fails finds a full disk.
#[cfg_attr(not(unix), expect(unused_variables, clippy::unnecessary_wraps))]
pub(crate) fn check(folder: &Path, bytes: u64, files: u64) -> io::Result<()> {
    // Disks that can't say report an error, or a size of zero.
    #[cfg(unix)]
    if let Ok(disk) = rustix::fs::statvfs(folder) {
        let (free, free_files) = (disk.f_bavail.saturating_mul(disk.f_frsize), disk.f_favail);
        let lack = if disk.f_blocks > 0 && free < bytes {
            let (bytes, free) = (bytes.div_ceil(1000), free / 1000);
            format!("the set needs at least {bytes} kB, and {free} kB are free")
        } else if disk.f_files > 0 && free_files < files {
            format!("the set has {files} files, and the disk takes {free_files} more")
        } else {
            return Ok(());
        };
        let message = format!("not enough space: {lack}");
        return Err(io::Error::new(io::ErrorKind::StorageFull, message));
    }
    Ok(())
}
