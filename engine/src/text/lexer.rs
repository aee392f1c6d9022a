//! From characters to numbers and line ends.

use super::{Cause, TextError};

/// The longest number read; it fits an `i64`.
pub(super) const MAX_DIGITS: u32 = 18;
/// The longest stretch of spacing read, so that an endless blank stream is refused.
pub(super) const MAX_GAP: u32 = 1 << 20;

const CTRL_Z: char = '\u{1a}';
const BYTE_ORDER_MARK: char = '\u{feff}';

/// What the numbers are fed to.
pub(super) trait Grammar {
    fn number(&mut self, number: i64, line: u64) -> Result<(), Cause>;
    /// Ends a line that holds a number.
    fn line_end(&mut self) -> Result<(), Cause>;
}

#[derive(Default)]
struct Number {
    sign: Option<char>,
    digits: u32,
    magnitude: i64,
}

#[derive(Default)]
pub(super) struct Lexer {
    lines_ended: u64,
    number: Option<Number>,
    line_has_number: bool,
    after_cr: bool,
    after_ctrl_z: bool,
    gap: u32,
}

impl Lexer {
    /// Places `cause` on the current line.
    pub(super) fn error(&self, cause: Cause) -> TextError {
        TextError::new(self.line(), cause)
    }

    fn line(&self) -> u64 {
        self.lines_ended + 1
    }

    pub(super) fn push(&mut self, c: char, grammar: &mut impl Grammar) -> Result<(), Cause> {
        let after_cr = std::mem::replace(&mut self.after_cr, c == '\r');
        match to_ascii(c) {
            digit @ '0'..='9' => self.digit(digit as u8 - b'0'),
            sign @ ('-' | '+') if self.number.is_none() => {
                self.number.get_or_insert_default().sign = Some(sign);
                Ok(())
            }
            '\n' if after_cr => Ok(()),
            '\n' | '\r' => {
                self.blank(grammar)?;
                self.finish(grammar)?;
                self.lines_ended += 1;
                Ok(())
            }
            CTRL_Z => {
                self.after_ctrl_z = true;
                self.blank(grammar)
            }
            // Files joined end to end keep their marks.
            BYTE_ORDER_MARK if self.number.is_none() => self.blank(grammar),
            c if c.is_whitespace() => self.blank(grammar),
            c if c.is_control() => Err(Cause::NotText),
            _ => Err(Cause::Character(c)),
        }
    }

    /// Ends the current line.
    pub(super) fn finish(&mut self, grammar: &mut impl Grammar) -> Result<(), Cause> {
        self.end_number(grammar)?;
        if std::mem::take(&mut self.line_has_number) {
            grammar.line_end()?;
        }
        Ok(())
    }

    fn digit(&mut self, digit: u8) -> Result<(), Cause> {
        if self.after_ctrl_z {
            return Err(Cause::AfterEnd);
        }
        let number = self.number.get_or_insert_default();
        if number.digits == MAX_DIGITS {
            return Err(Cause::HugeNumber);
        }
        number.digits += 1;
        number.magnitude = 10 * number.magnitude + i64::from(digit);
        self.gap = 0;
        Ok(())
    }

    fn blank(&mut self, grammar: &mut impl Grammar) -> Result<(), Cause> {
        self.gap += 1;
        if self.gap > MAX_GAP {
            return Err(Cause::HugeGap);
        }
        self.end_number(grammar)
    }

    fn end_number(&mut self, grammar: &mut impl Grammar) -> Result<(), Cause> {
        let Some(number) = self.number.take() else {
            return Ok(());
        };
        self.line_has_number = true;
        match number.sign {
            Some(sign) if number.digits == 0 => Err(Cause::Character(sign)),
            Some('-') => grammar.number(-number.magnitude, self.line()),
            _ => grammar.number(number.magnitude, self.line()),
        }
    }
}

/// The ASCII form of a full-width character or a typographic minus.
fn to_ascii(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        '−' => '-',
        _ => c,
    }
}
