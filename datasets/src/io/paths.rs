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

/// Whether `name` is hidden, or is something that Windows or macOS leaves among people's files.
pub fn is_clutter(name: impl AsRef<OsStr>) -> bool {
    const NAMES: [&str; 5] = [
        "Thumbs.db",
        "ehthumbs.db",
        "desktop.ini",
        "__MACOSX",
        "Icon\r",
    ];
    let name = name.as_ref();
    name.as_encoded_bytes().starts_with(b".")
        || NAMES.iter().any(|it| name.eq_ignore_ascii_case(it))
}

/// File names as text. Use this, and not `Path::display`, which makes different names look alike.
pub trait Shown: AsRef<OsStr> {
    /// The name, with each byte that isn't UTF-8 as `\xNN`.
    fn shown(&self) -> String {
        let mut text = String::new();
        for chunk in self.as_ref().as_encoded_bytes().utf8_chunks() {
            text += chunk.valid();
            text.extend(chunk.invalid().escape_ascii().map(char::from));
        }
        text
    }
}

impl<T: AsRef<OsStr> + ?Sized> Shown for T {}

/// The folder that holds `path`.
pub(crate) fn parent(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != "");
    parent.unwrap_or(Path::new("."))
}
