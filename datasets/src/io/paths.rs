use std::{
    ffi::OsStr,
    fs::File,
    io::{self, Read},
    path::Path,
};

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_stdio(path: impl AsRef<Path>) -> bool {
    path.as_ref() == "-"
}

/// Opens the file at `path`, or standard input for `-`.
pub fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    if is_stdio(path) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path)?))
}

/// Whether `path` ends in `extension`, in any case.
pub fn has_extension(path: impl AsRef<Path>, extension: &str) -> bool {
    let found = path.as_ref().extension();
    found.is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Whether `name` starts with a dot, as the files of git and of file managers do.
pub fn is_hidden(name: impl AsRef<OsStr>) -> bool {
    name.as_ref().as_encoded_bytes().starts_with(b".")
}
