//! `export` and `import`, which open no window.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use rand::RngExt;

use super::{Failure, complain};
use crate::game::{
    host::Luck,
    model::{Backup, Fault, Notice, Profile},
    persistence::{MAX_BACKUP_BYTES, Vault},
    platform::Disk,
    text::{Words, msg},
};

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Other(Words::default().fault_in_terminal(fault))
    }
}

pub(super) fn export(disk: Disk) -> Result<(), Failure> {
    let mut vault = Vault::new(Box::new(disk));
    let backup = vault.load()?.map(|profile| profile.backup(&mut vault)).transpose()?;
    mention_damage(&mut vault);
    if backup.is_none() {
        complain(&Words::default().get(msg::TERMINAL_NOTHING_STORED));
    }
    match writeln!(io::stdout(), "{}", backup.unwrap_or_default().to_json()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Other(error.to_string()))
        }
        _ => Ok(()),
    }
}

pub(super) fn import(disk: Disk, file: &Path) -> Result<(), Failure> {
    let refuse = |cause: String| Failure::BadInput(format!("{}: {cause}", file.display()));
    let text = read_text(file, MAX_BACKUP_BYTES).map_err(|error| refuse(error.to_string()))?;
    let backup = Backup::from_json(&text)
        .map_err(|error| refuse(Words::default().notice(Notice::BadBackup(error))))?;

    let mut vault = Vault::new(Box::new(disk));
    let profile = vault.load()?.unwrap_or_else(|| Profile::first(Luck::default().0.random()));
    let merged = profile.merged(&backup, &mut vault)?;
    vault.save(&merged)?;
    mention_damage(&mut vault);
    complain(&Words::default().notice(Notice::Imported(merged.games_beyond(&profile))));
    Ok(())
}

/// Reads a text file, but no more than it takes to see that it is over `max_bytes`.
///
/// Windows PowerShell writes `twenty48 export > file` as UTF-16, so that is read too.
pub(super) fn read_text(path: &Path, max_bytes: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(2 * max_bytes as u64 + 4).read_to_end(&mut bytes)?;
    let unit = match bytes[..] {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return Ok(String::from_utf8_lossy(&bytes).into_owned()),
    };
    let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    Ok(String::from_utf16_lossy(&units))
}

fn mention_damage(vault: &mut Vault) {
    if vault.take_damage() {
        complain(&Words::default().notice(Notice::Mended));
    }
}
