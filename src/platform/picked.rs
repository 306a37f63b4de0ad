//! Reads a file that the player picked, dropped or named.

use std::{
    fs::File,
    io::{self, Read},
};

use twenty48_board::{MAX_CODE_BYTES, decode_text};

use crate::game::host::DeviceEvent;

/// The text of a file, or `None` if it is longer than `max_bytes`.
///
/// Windows PowerShell writes `twenty48 export > file` as UTF-16, so that is read too.
pub(super) fn read_text(file: File, max_bytes: usize) -> io::Result<Option<String>> {
    const HEAD_BYTES: u64 = 4_096;
    let mut bytes = Vec::new();
    (&file).take(HEAD_BYTES).read_to_end(&mut bytes)?;
    let is_utf16 = matches!(bytes[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    let limit = (max_bytes as u64).saturating_mul(1 + u64::from(is_utf16)).saturating_add(2);
    // A pipe has no length, and is read until it is seen to be too long.
    let length = file.metadata().map_or(0, |it| it.len());
    if length > limit {
        return Ok(None);
    }
    // Only a backup is this long, so the start of anything else is enough to refuse it by.
    let head = decode_text(bytes.clone());
    if length > 2 * MAX_CODE_BYTES as u64
        && !head.trim_start_matches('\u{feff}').trim_start().starts_with('{')
    {
        return Ok(Some(head));
    }
    bytes.try_reserve(length as usize).map_err(io::Error::other)?;
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(Some(decode_text(bytes)).filter(|text| text.len() <= max_bytes))
}

/// What to tell the game about a file. What is not text goes on to be refused with a reason.
pub(super) fn read_picked(file: io::Result<File>, max_bytes: usize) -> DeviceEvent {
    match file.and_then(|file| read_text(file, max_bytes)) {
        Ok(Some(text)) => DeviceEvent::Text(text),
        Ok(None) => DeviceEvent::TooLarge,
        Err(_) => DeviceEvent::Failed,
    }
}
