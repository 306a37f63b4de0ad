//! `export` and `import`, which open no window.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use rand::RngExt;
use twenty48_board::{PasteError, Pasted};

use super::{Failure, complain};
use crate::{
    host::Luck,
    model::{Backup, BackupError, Fault, Notice, Profile},
    persistence::{MAX_BACKUP_BYTES, Vault},
    platform::{Disk, picked::read_text},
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
    drop(vault);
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
    let backup = read_backup(file)
        .map_err(|cause| Failure::BadInput(format!("{}: {cause}", file.display())))?;
    let mut vault = Vault::new(Box::new(disk));
    let profile = vault.load()?.unwrap_or_else(|| Profile::first(Luck::default().0.random()));
    let merged = profile.merged(&backup, &mut vault)?;
    drop(backup);
    vault.save(&merged)?;
    mention_damage(&mut vault);
    complain(&Words::default().notice(Notice::Imported(merged.gains_over(&profile).listed())));
    Ok(())
}

fn read_backup(file: &Path) -> Result<Backup, String> {
    let say = |notice| Words::default().notice(notice);
    let text = File::open(file).and_then(|file| read_text(file, MAX_BACKUP_BYTES));
    let text = text
        .map_err(|error| error.to_string())?
        .ok_or_else(|| say(Notice::BadBackup(BackupError::TooLarge)))?;
    match Pasted::read(&text) {
        Ok(Pasted::Backup(json)) => {
            Backup::from_json(json).map_err(|error| say(Notice::BadBackup(error)))
        }
        Err(PasteError::Empty) => Err(say(Notice::BadPaste(PasteError::Empty))),
        _ => Err(say(Notice::BadBackup(BackupError::NotABackup))),
    }
}

fn mention_damage(vault: &mut Vault) {
    if let Some(notice) = vault.take_notice() {
        complain(&Words::default().notice(notice));
    }
}
