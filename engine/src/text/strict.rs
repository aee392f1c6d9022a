//! The byte-exact format: ASCII digits, single spaces, and LF after every line.

/// A departure from the byte-exact format that lenient reading forgives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum Blemish {
    #[error("the text is UTF-16; the format is ASCII")]
    Utf16,
    #[error("a byte order mark (BOM); the format is plain ASCII")]
    ByteOrderMark,
    #[error("a carriage return (CR or CRLF line end); lines end with LF alone")]
    CarriageReturn,
    #[error("a tab; numbers are separated by one space")]
    Tab,
    #[error("an end-of-file mark (Ctrl-Z)")]
    EndMark,
    #[error("{0:?} (U+{code:04X}); the format has only ASCII digits, spaces and LF", code = u32::from(*.0))]
    Character(char),
    #[error("a leading space")]
    LeadingSpace,
    #[error("a trailing space")]
    TrailingSpace,
    #[error("two spaces in a row")]
    DoubleSpace,
    #[error("a blank line")]
    BlankLine,
    #[error("a number with a leading zero")]
    LeadingZero,
    #[error("more than the number of moves on a puzzle's first line")]
    SharedLine,
    #[error("no final newline")]
    NoFinalNewline,
}

/// What the previous character was.
#[derive(Clone, Copy, Default)]
pub(super) enum Style {
    #[default]
    Start,
    LineStart,
    Space,
    /// A 0 that starts a number.
    Zero,
    Digit,
}

impl Style {
    /// Checks the first bytes of the text, before any is read as a character.
    pub(super) fn start(&mut self, bytes: &[u8]) -> Result<(), Blemish> {
        *self = Self::LineStart;
        match bytes {
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Err(Blemish::Utf16),
            _ => Ok(()),
        }
    }

    pub(super) fn push(&mut self, c: char) -> Result<(), Blemish> {
        *self = match (*self, c) {
            (Self::Zero, '0'..='9') => return Err(Blemish::LeadingZero),
            (Self::LineStart | Self::Space, '0') => Self::Zero,
            (_, '0'..='9') => Self::Digit,
            (Self::LineStart, ' ') => return Err(Blemish::LeadingSpace),
            (Self::Space, ' ') => return Err(Blemish::DoubleSpace),
            (_, ' ') => Self::Space,
            (Self::LineStart, '\n') => return Err(Blemish::BlankLine),
            (Self::Space, '\n') => return Err(Blemish::TrailingSpace),
            (_, '\n') => Self::LineStart,
            (_, '\r') => return Err(Blemish::CarriageReturn),
            (_, '\t') => return Err(Blemish::Tab),
            (_, '\u{1a}') => return Err(Blemish::EndMark),
            (_, '\u{feff}') => return Err(Blemish::ByteOrderMark),
            _ => return Err(Blemish::Character(c)),
        };
        Ok(())
    }

    pub(super) fn finish(self) -> Result<(), Blemish> {
        match self {
            Self::LineStart => Ok(()),
            _ => Err(Blemish::NoFinalNewline),
        }
    }
}
