//! Reads a file that the player picked on a phone.

use std::io::{self, Read};

use crate::game::host::DeviceEvent;

/// The text of a file, without ever reading much more than `max_bytes` of it.
pub fn read_text(file: io::Result<impl Read>, max_bytes: usize) -> DeviceEvent {
    let mut bytes = Vec::new();
    let limit = (max_bytes as u64).saturating_add(1);
    match file.and_then(|file| file.take(limit).read_to_end(&mut bytes)) {
        Ok(length) if length > max_bytes => DeviceEvent::TooLarge,
        // What is not text goes on to be refused as a backup, which tells the player more.
        Ok(_) => DeviceEvent::Text(String::from_utf8_lossy(&bytes).into_owned()),
        Err(_) => DeviceEvent::Failed,
    }
}
