//! Reads a file that the player picked, dropped or named.

use std::{
    fs::File,
    io::{self, Read},
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use twenty48_board::{MAX_CODE_BYTES, Pasted, decode_text};

use crate::host::DeviceEvent;

/// The text of a file, or `None` if it is longer than `max_bytes`.
pub(super) fn read_text(mut file: File, max_bytes: usize) -> io::Result<Option<String>> {
    const HEAD_BYTES: u64 = 4_096;
    // In UTF-16 a file is twice as long as its text. A pipe has no length, and is read to the limit.
    let length = file.metadata().map_or(0, |it| it.len() / 2);
    if length > max_bytes as u64 + 1 {
        return Ok(None);
    }
    let mut start = Vec::new();
    if file.by_ref().take(MAX_CODE_BYTES as u64 + 1).read_to_end(&mut start)? <= MAX_CODE_BYTES {
        return Ok(Some(decode_text(start)).filter(|text| text.len() <= max_bytes));
    }
    // A long backup is decoded as it is read, so as to be in memory only once.
    let mut utf8 = DecodeReaderBytesBuilder::new();
    let utf8 = utf8.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(start.chain(file));
    let (mut utf8, mut text) = (utf8.take(max_bytes as u64 + 1), Vec::new());
    utf8.by_ref().take(HEAD_BYTES).read_to_end(&mut text)?;
    // Only a backup is this long, so the start of anything else is enough to refuse it by.
    let head = String::from_utf8_lossy(&text);
    if length > MAX_CODE_BYTES as u64 && !matches!(Pasted::read(&head), Ok(Pasted::Backup(_))) {
        return Ok(Some(head.into()));
    }
    utf8.read_to_end(&mut text)?;
    Ok(String::from_utf8(text).ok().filter(|text| text.len() <= max_bytes))
}

/// What to tell the game about a file. What is not text goes on to be refused with a reason.
pub(super) fn read_picked(file: io::Result<File>, max_bytes: usize) -> DeviceEvent {
    match file.and_then(|file| read_text(file, max_bytes)) {
        Ok(Some(text)) => DeviceEvent::Text(text),
        Ok(None) => DeviceEvent::TooLarge,
        Err(_) => DeviceEvent::Failed,
    }
}
