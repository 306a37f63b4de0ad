//! JSON syntax, read in constant memory.

use super::Source;
use crate::error::{Error, Problem};

/// The deepest that an ignored value may nest.
pub const MAX_NESTING: usize = 128;

/// Keys are cut to this length, which none of interest reaches.
const LONGEST_TOKEN: usize = 40;

/// More white space than the blank rows at the top of a board have.
const LONGEST_GAP: usize = 256;

impl Source<'_> {
    /// Skips white space, and returns the byte after it without taking that.
    #[inline]
    pub(super) fn peek_token(&mut self) -> Result<Option<u8>, Error> {
        while self.take_if(|byte| byte.is_ascii_whitespace())?.is_some() {}
        self.peek()
    }

    /// Reads `[…]`, calling `item` at the start of each element.
    pub(super) fn list(
        &mut self,
        expected: &'static str,
        item: impl FnMut(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.expect(b'[', expected)?;
        self.items(b']', "',' or ']'", item)
    }

    /// Reads `{…}`, calling `entry` with each key, at the start of its value.
    pub(super) fn object(
        &mut self,
        mut entry: impl FnMut(&mut Self, &[u8]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.expect(b'{', "an object, such as {\"board\":…}")?;
        self.items(b'}', "',' or '}'", |source| {
            let mut key = Vec::new();
            source.string("a key in double quotes", |_, byte| {
                key.extend((key.len() < LONGEST_TOKEN).then_some(byte));
                Ok(())
            })?;
            source.expect(b':', "':'")?;
            entry(source, &key)
        })
    }

    /// Reads a string, calling `each` with every byte of its UTF-8 text.
    #[inline]
    pub(super) fn string(
        &mut self,
        expected: &'static str,
        mut each: impl FnMut(&Self, u8) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.expect(b'"', expected)?;
        loop {
            match self.take_if(|byte| byte >= b' ' || byte == b'\t')? {
                Some(b'"') => return Ok(()),
                Some(b'\\') => {
                    let escaped = self.escape()?;
                    escaped
                        .encode_utf8(&mut [0; 4])
                        .bytes()
                        .try_for_each(|byte| each(self, byte))?;
                }
                Some(byte) => each(self, byte)?,
                None => return Err(self.unexpected("a closing '\"'")),
            }
        }
    }

    /// Reads from an opening bracket to its partner, as one line with single spaces.
    pub(super) fn brackets(
        &mut self,
        mut each: impl FnMut(&Self, u8) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut depth = 0_usize;
        while let Some(byte) = self.take_if(|byte| byte != b'}')? {
            if byte.is_ascii_whitespace() {
                self.peek_token()?;
            }
            each(self, if byte.is_ascii_whitespace() { b' ' } else { byte })?;
            depth = depth + usize::from(byte == b'[') - usize::from(byte == b']');
            if depth == 0 {
                return Ok(());
            }
        }
        Err(self.unexpected("']'"))
    }

    /// Reads past a number or a bare word, without judging it.
    fn skip_scalar(&mut self, expected: &'static str) -> Result<(), Error> {
        let is_part = |byte: u8| byte.is_ascii_alphanumeric() || b"+-.".contains(&byte);
        self.take_if(is_part)?.ok_or_else(|| self.unexpected(expected))?;
        while self.take_if(is_part)?.is_some() {}
        Ok(())
    }

    /// Reads past any value, which lies inside `depth` others.
    pub(super) fn skip_value(&mut self, depth: usize) -> Result<(), Error> {
        const EXPECTED: &str = "a value";
        match self.peek_token()? {
            _ if depth > MAX_NESTING => Err(self.error(Problem::TooDeep)),
            Some(b'{') => self.object(|source, _| source.skip_value(depth + 1)),
            Some(b'[') => self.list(EXPECTED, |source| source.skip_value(depth + 1)),
            Some(b'"') => self.string(EXPECTED, |_, _| Ok(())),
            _ => self.skip_scalar(EXPECTED),
        }
    }

    /// Skips to the next value, adding the first of the white space before it to `gap`.
    ///
    /// Files that are joined with `cat` keep their byte-order marks, which are then characters
    /// like any other, and count as white space.
    pub(super) fn skip_gap(&mut self, gap: &mut Vec<u8>) -> Result<(), Error> {
        loop {
            match self.take_if(|byte| byte.is_ascii_whitespace())? {
                Some(byte) => gap.extend((gap.len() < LONGEST_GAP).then_some(byte)),
                None if self.take_text("\u{FEFF}")? => {}
                None => return Ok(()),
            }
        }
    }

    /// Refuses anything further but white space.
    pub fn expect_end(&mut self, expected: &'static str) -> Result<(), Error> {
        self.skip_gap(&mut Vec::new())?;
        self.peek()?.map_or(Ok(()), |_| Err(self.unexpected(expected)))
    }

    /// Reads the rest of a list or an object, whose opening bracket has been taken.
    pub(super) fn items(
        &mut self,
        close: u8,
        expected: &'static str,
        mut item: impl FnMut(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if self.accept(close)? {
            return Ok(());
        }
        loop {
            item(self)?;
            if !self.accept(b',')? {
                return self.expect(close, expected);
            }
        }
    }

    /// The character that follows a backslash.
    fn escape(&mut self) -> Result<char, Error> {
        Ok(match self.take_if(|byte| b"\"\\/bfnrtu".contains(&byte))? {
            Some(b'b') => '\u{8}',
            Some(b'f') => '\u{C}',
            Some(b'n') => '\n',
            Some(b'r') => '\r',
            Some(b't') => '\t',
            Some(b'u') => {
                let code = (0..4).try_fold(0, |code, _| self.hex_digit().map(|d| code * 16 + d))?;
                // Half of a surrogate pair is part of no key or move, so it need not be exact.
                char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
            }
            Some(itself) => itself.into(),
            None => return Err(self.unexpected("an escape, such as \\n")),
        })
    }

    fn hex_digit(&mut self) -> Result<u32, Error> {
        let byte = self.take_if(|byte| byte.is_ascii_hexdigit())?;
        let digit = byte.and_then(|byte| char::from(byte).to_digit(16));
        digit.ok_or_else(|| self.unexpected("a hexadecimal digit"))
    }

    #[inline]
    fn accept(&mut self, wanted: u8) -> Result<bool, Error> {
        self.peek_token()?;
        Ok(self.take_if(|byte| byte == wanted)?.is_some())
    }

    #[inline]
    pub(super) fn expect(&mut self, wanted: u8, expected: &'static str) -> Result<(), Error> {
        if self.accept(wanted)? { Ok(()) } else { Err(self.unexpected(expected)) }
    }
}
