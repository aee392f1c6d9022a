//! From bytes to characters. All decoding in the workspace is done here.

use std::io::{self, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use utf8_chars::BufReadCharsExt;

use super::Cause;

pub(super) type Decoded<R> = BufReader<DecodeReaderBytes<R, Vec<u8>>>;

/// Wraps `source` so that it reads as UTF-8: a byte order mark is dropped, and UTF-16 that starts
/// with one is converted. Other bytes pass through unchecked.
pub fn decode<R: Read>(source: R) -> impl Read {
    decoder(source, true)
}

/// [`decode`] if `enabled`, and else the bytes as they are.
pub(super) fn decoder<R: Read>(source: R, enabled: bool) -> Decoded<R> {
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.bom_sniffing(enabled).strip_bom(enabled);
    BufReader::new(builder.utf8_passthru(true).build(source))
}

/// The first character of `source` that isn't blank, if its first megabyte has one.
#[doc(hidden)]
pub fn first_visible(source: impl Read) -> io::Result<Option<char>> {
    let mut source = decoder(source.take(1 << 20), true);
    loop {
        match read_char(&mut source) {
            Ok(Some(c)) if c.is_whitespace() || c == '\u{feff}' => {}
            Err(Cause::Io(error)) => return Err(error),
            found => return Ok(found.ok().flatten()),
        }
    }
}

/// Waits for a character, and gives `take` all that have arrived. Returns whether more may come.
pub(super) fn read_available(
    source: &mut Decoded<impl Read>,
    mut take: impl FnMut(char) -> Result<(), Cause>,
) -> Result<bool, Cause> {
    while let Some(c) = read_char(source)? {
        take(c)?;
        if source.buffer().is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn read_char(source: &mut Decoded<impl Read>) -> Result<Option<char>, Cause> {
    source
        .read_char_raw()
        .map_err(|error| match error.as_bytes() {
            [] => Cause::Io(error.into_io_error()),
            _ => Cause::NotText,
        })
}
