//! From bytes to characters.

use std::{
    io::{self, Read},
    mem,
};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Blemish, Cause};

/// Wraps `source` so that it reads as UTF-8: a byte order mark is dropped, and UTF-16 that starts
/// with one is converted. Other bytes pass through unchecked.
pub fn decode<R: Read>(source: R) -> impl Read {
    decoder(source, true)
}

type Decoder<R> = encoding_rs_io::DecodeReaderBytes<R, Vec<u8>>;

fn decoder<R: Read>(source: R, enabled: bool) -> Decoder<R> {
    DecodeReaderBytesBuilder::new()
        .bom_sniffing(enabled)
        .strip_bom(enabled)
        .utf8_passthru(true)
        .build(source)
}

/// The characters of a stream, handed over one read at a time, so that nothing that has arrived
/// waits for more.
pub(super) struct Characters<R> {
    source: Decoder<R>,
    buffer: Box<[u8]>,
    /// How many bytes at the start of the buffer are a character that the last read cut short.
    carried: usize,
    /// Whether the next read may start with a UTF-16 byte order mark that nobody has looked for.
    mark_ahead: bool,
}

impl<R: Read> Characters<R> {
    /// Without `decoding`, a byte order mark is kept and UTF-16 is an error.
    pub(super) fn new(source: R, decoding: bool) -> Self {
        Self {
            source: decoder(source, decoding),
            buffer: vec![0; 8192].into(),
            carried: 0,
            mark_ahead: !decoding,
        }
    }

    /// Reads once, and gives each character to `take`. Returns whether the stream goes on.
    pub(super) fn pump(
        &mut self,
        mut take: impl FnMut(char) -> Result<(), Cause>,
    ) -> Result<bool, Cause> {
        let read = match self.source.read(&mut self.buffer[self.carried..]) {
            Ok(0) if self.carried > 0 => return Err(Cause::NotText),
            Ok(0) => return Ok(false),
            Ok(read) => read,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            Err(error) => return Err(Cause::Io(error)),
        };
        let bytes = &self.buffer[..self.carried + read];
        if mem::take(&mut self.mark_ahead) && matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
            return Err(Blemish::Utf16.into());
        }
        let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        text.chars().try_for_each(&mut take)?;

        let rest = text.len()..bytes.len();
        match str::from_utf8(&bytes[rest.clone()]) {
            Err(error) if error.error_len().is_some() => Err(Cause::NotText),
            _ => {
                self.carried = rest.len();
                self.buffer.copy_within(rest, 0);
                Ok(true)
            }
        }
    }
}
