//! Notices, and what went wrong.

use twenty48_board::CodeError;

use super::count;
use crate::{
    messages::Notice,
    persistence::{BackupError, Fault},
};

pub(crate) fn notice(notice: Notice) -> String {
    match notice {
        Notice::PutAway(_) => "Your last game is in History.",
        Notice::NoHelp => "No undo or hints on this difficulty.",
        Notice::Mended => "A damaged save was set aside. This is the last good state.",
        Notice::ReplaysEvicted => {
            "Space is short, so old replays were removed. Your records are safe."
        }
        Notice::NoReplay => "The moves of that game are no longer stored.",
        Notice::Unreadable(_) => "Your saves cannot be read just now. Nothing has changed.",
        Notice::Copied => "Copied.",
        Notice::BackupSaved => "The backup is saved.",
        Notice::Imported(games) => {
            return format!("Backup merged: {}.", count(games, "new game", "new games"));
        }
        Notice::BadCode(CodeError::TooLong) => "That code is over the limit of 32 MiB.",
        Notice::BadCode(CodeError::NotACode) => {
            "That is not a game code. Codes start with “2048-”."
        }
        Notice::BadCode(CodeError::Newer) => "That code needs a newer version of the game.",
        Notice::BadCode(_) => "That code is cut short or has been altered.",
        Notice::BadBackup(BackupError::TooLarge) => "That file is over the limit of 64 MiB.",
        Notice::BadBackup(BackupError::NotABackup) => "That is not a backup of this game.",
        Notice::BadBackup(BackupError::Newer) => "That backup needs a newer version of the game.",
        Notice::BadBackup(BackupError::Damaged) => "That backup is cut short or has been altered.",
        Notice::TransferFailed => "The clipboard or the file could not be used.",
    }
    .into()
}

pub(crate) fn save_fault(fault: Fault) -> &'static str {
    match fault {
        Fault::Busy => "Not saving: the game is open in another window.",
        Fault::Full => "Not saving: there is no space left.",
        Fault::Unavailable | Fault::Damaged => "Not saving: storage is unavailable.",
        Fault::Newer => "Not saving: your saves are from a newer version.",
    }
}

/// What the desktop program says in a terminal.
#[allow(dead_code, reason = "phones and browsers have no terminal")]
pub(crate) mod terminal {
    pub(crate) const NO_HOME: &str =
        "there is no home folder to keep saves in; name one with --data-dir";
    pub(crate) const NO_DISPLAY: &str = "cannot open a window: no display was found. Start the game from a desktop session (on Linux, DISPLAY or WAYLAND_DISPLAY must be set)";
    pub(crate) const NO_GPU: &str = "cannot draw: no GPU with a Vulkan, Metal or DirectX 12 driver was found. On Linux, mesa-vulkan-drivers includes one that needs no GPU";
    pub(crate) const NOTHING_STORED: &str =
        "no games are stored in that folder, so the backup is empty";
    pub(crate) const STOPPED: &str = "the game had to stop";
}
