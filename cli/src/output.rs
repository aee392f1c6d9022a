//! Results on standard output; notes and errors on standard error.

use std::{
    fmt::{self, Display},
    io::{self, BufWriter, Write},
    sync::LazyLock,
};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
pub use mayan_datasets::io::{counted, printable, printable_lines};

use crate::progress;

/// Headings.
pub const BOLD: Style = Style::new().bold();
/// What passed.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// What failed.
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// Buffered standard output that keeps clear of the progress bar.
///
/// Flush it at the end: dropping it writes the rest too, but can't report a failure.
pub type Output = BufWriter<Stdout>;

/// Opens standard output.
pub fn stdout() -> Output {
    BufWriter::with_capacity(1 << 16, Stdout)
}

/// Writes `text` to standard output at once.
pub fn print(text: impl Display) -> io::Result<()> {
    let mut out = stdout();
    write!(out, "{text}")?;
    out.flush()
}

/// The unbuffered end of an [`Output`].
pub struct Stdout;

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        progress::suspend(|| io::stdout().write_all(bytes)).map_err(StdoutError::wrap)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush().map_err(StdoutError::wrap)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("cannot write to standard output: {0}")]
struct StdoutError(io::Error);

impl StdoutError {
    fn wrap(error: io::Error) -> io::Error {
        io::Error::new(error.kind(), Self(error))
    }
}

/// Whether `error` says that standard output, and not some other pipe, has lost its reader.
pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
        && matches!(error.get_ref(), Some(inner) if inner.is::<StdoutError>())
}

/// Whether standard output takes color, by the terminal and `NO_COLOR`.
pub fn has_color() -> bool {
    static COLOR: LazyLock<bool> = LazyLock::new(|| {
        // Opening the stream also turns on escape codes in a Windows console.
        AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi
    });
    *COLOR
}

/// `text` in `style`, if standard output takes color.
pub fn paint(style: Style, text: impl Display) -> impl Display {
    let style = if has_color() { style } else { Style::new() };
    fmt::from_fn(move |f| write!(f, "{style}{text}{style:#}"))
}

/// Prints a line on standard error.
pub fn note(message: impl Display) {
    tell("", &message);
}

/// Prints a warning on standard error.
pub fn warning(message: impl Display) {
    let style = AnsiColor::Yellow.on_default().bold();
    tell(&format!("{style}warning:{style:#} "), &message);
}

/// Prints an error on standard error.
pub fn error(message: impl Display) {
    tell(&format!("{BAD}error:{BAD:#} "), &message);
}

fn tell(label: &str, message: &dyn Display) {
    let text = format!("{label}{}\n", printable_lines(&message.to_string()));
    // There is nowhere left to report that standard error has failed.
    let _ = progress::suspend(|| anstream::stderr().write_all(text.as_bytes()));
}
