//! Text, however it was saved.

use std::io::{self, Read};

use eolify::{IoExt, LF};
use mayan_engine::text::decode;

/// The most bytes that are read at once.
pub(super) const BUFFER: usize = 1 << 16;
/// The end-of-file mark that DOS editors leave.
pub(crate) const CTRL_Z: u8 = 0x1a;

/// `source` as UTF-8 with LF line ends.
pub(crate) fn normalized(source: impl Read) -> impl Read {
    LF::wrap_reader_with_buffer_size(decode(source), BUFFER)
}

/// The first `limit` bytes of the [`normalized`] text. Bytes that aren't UTF-8 become U+FFFD.
pub(crate) fn read(source: impl Read, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    normalized(source).take(limit).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
