//! What the game tells the player in passing.

use bevy::prelude::*;
use twenty48_board::CodeError;

use super::{BackupError, Fault, GameId};

/// A line for the player. It stays until they move on.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The last game went to the history, and can be brought back.
    PutAway(GameId),
    /// The difficulty allows no undo or hints.
    NoHelp,
    /// The store was damaged, and the last good state is back.
    Mended,
    /// Old replays were removed to make room.
    ReplaysEvicted,
    /// That game's turns are no longer kept.
    NoReplay,
    /// The store could not be read.
    Unreadable(Fault),
    /// Text is on the clipboard.
    Copied,
    /// The backup was written.
    BackupSaved,
    /// A backup was merged, and brought so many games.
    Imported(usize),
    /// The pasted text is no game.
    BadCode(CodeError),
    /// The file is no backup.
    BadBackup(BackupError),
    /// The clipboard or the file could not be reached.
    TransferFailed,
}
