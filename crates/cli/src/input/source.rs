//! A stream of bytes that knows which line it is on.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use twenty48_board::{CodeError, MAX_CODE_BYTES, Size, decode_text};

use crate::error::{Error, Problem};

pub struct Source<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    line: u64,
    /// A terminal would wait for more if it were read again after its end.
    ended: bool,
    /// The size of its boards, if that was given. If not, they are any square.
    pub(super) size: Option<Size>,
}

impl<'a> Source<'a> {
    pub fn new(reader: impl Read + 'a) -> Self {
        Self { reader: BufReader::new(Box::new(reader)), line: 1, ended: false, size: None }
    }

    /// Opens a file, or standard input for `-` or no path.
    pub fn open(path: Option<&Path>, size: Option<Size>) -> Result<Self, Error> {
        let mut utf8 = DecodeReaderBytesBuilder::new();
        let utf8 = utf8.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(open(path)?);
        Ok(Self { size, ..Self::new(utf8) })
    }

    /// The next byte, without taking it.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<u8>, Error> {
        while self.reader.buffer().is_empty() && !self.ended {
            match self.reader.fill_buf() {
                Ok(bytes) => self.ended = bytes.is_empty(),
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                Err(cause) => return Err(Error::Read(cause)),
            }
        }
        Ok(self.reader.buffer().first().copied())
    }

    /// Takes the next byte if it is `wanted`.
    #[inline]
    pub fn take_if(&mut self, wanted: impl FnOnce(u8) -> bool) -> Result<Option<u8>, Error> {
        let byte = self.peek()?.filter(|&byte| wanted(byte));
        if let Some(byte) = byte {
            self.line += u64::from(byte == b'\n');
            self.reader.consume(1);
        }
        Ok(byte)
    }

    /// Takes `text` if it comes next. The decoder hands over whole characters.
    pub fn take_text(&mut self, text: &str) -> Result<bool, Error> {
        self.peek()?;
        let is_next = self.reader.buffer().starts_with(text.as_bytes());
        self.reader.consume(if is_next { text.len() } else { 0 });
        Ok(is_next)
    }

    /// Whether reading on could mean waiting, so that results so far should be flushed.
    pub fn is_drained(&self) -> bool {
        self.reader.buffer().iter().all(|byte| byte.is_ascii_whitespace() || b",]".contains(byte))
    }

    /// The line that the next byte is on, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// An error on the current line.
    pub fn error(&self, problem: impl Into<Problem>) -> Error {
        Error::Input { line: self.line, problem: problem.into() }
    }

    /// An error for finding the next character instead of `expected`.
    pub fn unexpected(&mut self, expected: &'static str) -> Error {
        let found = match self.peek() {
            Ok(Some(0)) if self.line == 1 => return self.error(Problem::UnmarkedUtf16),
            Ok(Some(_)) => {
                let text = String::from_utf8_lossy(self.reader.buffer());
                format!("{:?}", text.chars().next().unwrap_or_default())
            }
            Ok(None) => "the end of the input".to_owned(),
            Err(error) => return error,
        };
        self.error(Problem::Syntax { expected, found })
    }
}

/// The text of a file that holds one game or board, or of standard input for `-`.
pub(super) fn read_whole(path: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    let mut file = open(Some(path))?.take(MAX_CODE_BYTES as u64 + 1);
    if file.read_to_end(&mut bytes).map_err(Error::Read)? > MAX_CODE_BYTES {
        return Err(CodeError::TooLong.into());
    }
    Ok(decode_text(bytes))
}

/// The text of an argument, which a shell may have taken from a file of any encoding.
pub(super) fn text_of(argument: &Path) -> String {
    decode_text(argument.as_os_str().as_encoded_bytes().to_vec())
}

/// Opens a file, or standard input for `-` or no path.
fn open(path: Option<&Path>) -> Result<Box<dyn Read>, Error> {
    let Some(path) = path.filter(|&path| path != "-") else {
        return Ok(Box::new(io::stdin().lock()));
    };
    let file =
        if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    Ok(Box::new(file.map_err(|cause| Error::Open { path: path.to_owned(), cause })?))
}
