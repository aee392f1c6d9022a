//! One file, written whole.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use super::Stage;

/// Fails if [`write_file`] is sure to. It changes nothing at `path`.
pub fn check_writable(path: &Path) -> io::Result<()> {
    lock(path).map(drop)
}

/// Puts a file of these `bytes` at `path`. If that fails, any earlier file is still there, unless
/// its folder can't be written.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match lock(path)? {
        Some(stage) => stage.publish_file(bytes),
        None => fs::write(path, bytes),
    }
}

/// The stage of the file at `path`. A device, a pipe or an open stream has none, and neither has a
/// file in a folder that can't be written.
fn lock(path: &Path) -> io::Result<Option<Stage>> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => return Err(io::Error::other("it is a folder")),
        Ok(found) if !found.is_file() || is_stream(path) => return Ok(None),
        // A file that is read-only must stay.
        Ok(_) => drop(File::options().write(true).open(path)?),
        Err(_) => fs::metadata(super::parent(path)).map(drop)?,
    }
    let stage = match Stage::lock_unused(path) {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied && path.is_file() => {
            return Ok(None);
        }
        stage => stage?,
    };
    stage
        .map(Some)
        .map_err(|it| io::Error::other(format!("it {it}")))
}

/// Whether `path` names a stream of this process, which the shell may have sent to a file.
fn is_stream(path: &Path) -> bool {
    let names = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];
    names.iter().any(|name| path.starts_with(name))
}
