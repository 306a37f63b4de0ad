//! A stream of UTF-8 from one that may be UTF-16, as Windows PowerShell writes it.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use twenty48_board::decode_text;

/// Looks for a byte-order mark, waiting for no more input than that takes.
pub fn as_utf8(reader: impl Read + 'static) -> io::Result<Box<dyn Read>> {
    let mut reader = BufReader::new(reader);
    let mut mark = Vec::new();
    match reader.fill_buf()? {
        // A terminal would wait for more if it were read again after its end.
        [] => return Ok(Box::new(io::empty())),
        [0xFE | 0xFF, ..] => reader.by_ref().take(2).read_to_end(&mut mark)?,
        _ => return Ok(Box::new(reader)),
    };
    Ok(match mark[..] {
        [0xFF, 0xFE] | [0xFE, 0xFF] => Box::new(Utf16 { reader, mark, decoded: Cursor::default() }),
        _ => Box::new(Cursor::new(mark).chain(reader)),
    })
}

/// Decodes what has arrived so far. That may split an emoji, but no board or move has one.
struct Utf16<R> {
    reader: BufReader<R>,
    mark: Vec<u8>,
    decoded: Cursor<String>,
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.decoded.fill_buf()?.is_empty() {
            let whole_units = self.reader.fill_buf()?.len().next_multiple_of(2);
            let mut bytes = self.mark.clone();
            self.reader.by_ref().take(whole_units as u64).read_to_end(&mut bytes)?;
            self.decoded = Cursor::new(decode_text(bytes));
        }
        self.decoded.read(buffer)
    }
}
