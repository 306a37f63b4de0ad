//! What the parts of the game say to each other.

use std::sync::Arc;

use bevy::prelude::*;
use twenty48_board::{Board, CodeError, Direction, Game, Position, Step};

use crate::{
    navigation::Screen,
    persistence::{BackupError, Fault},
    platform::DeviceEvent,
    profile::{Backup, GameId, Mode, Settings},
    replay::Playback,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_message::<Outcome>()
        .add_message::<Notice>()
        .add_message::<DeviceEvent>();
}

/// Something that is asked for. Swipes, keys, buttons and the coach all write these.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Intent {
    /// Slide the tiles.
    Move(Direction),
    /// Take back a move or, at the start of a new game, the restart.
    Undo,
    /// Make an undone move again.
    Redo,
    /// Put this game in the history and start another like it.
    Restart,
    /// Close the win panel.
    KeepGoing,
    /// Go to the game in progress of a mode, or start one.
    Play(Mode),
    /// Take up a game from the history.
    Resume(GameId),
    /// Take a game off the history.
    Delete(GameId),
    /// Play this unplayed game, for the record.
    Begin(Game),
    /// Play on from where this game stands, with new luck and for no record.
    Practise(Game),
    /// Change the settings.
    Configure(Settings),
    /// Merge a backup that the player chose.
    Import(Arc<Backup>),
    /// Merge games that turned up in the store after launch.
    CatchUp(Arc<Backup>),
    /// Show the best move.
    Hint,
    /// Let the coach play on from here, in a copy of the game.
    Autoplay,
    /// Stop the coach playing.
    StopAutoplay,
    /// The coach's move for this board. It is ignored on any other.
    CoachMove(Board, Direction),
    /// Review a game.
    Review(GameId),
    /// Open a game's replay after so many turns.
    Watch(GameId, usize),
    /// Open the replay of a game from elsewhere.
    WatchShared(Game),
    /// Control the open replay.
    Playback(Playback),
    /// Show a screen.
    Open(Screen),
    /// Close the screen in front.
    Back,
    /// Start or stop reading the board cell by cell.
    ToggleReading,
    /// Move the reading cursor.
    Read(Direction),
    /// Move games in or out.
    Transfer(Transfer),
}

/// A way for games to leave or enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Transfer {
    /// Share the code of a whole game.
    ShareGame(GameId),
    /// Share the short code of a game's seed.
    ShareSeed(GameId),
    /// Share the result of a daily game.
    ShareResult(GameId),
    /// Read a code or a backup from the clipboard.
    Paste,
    /// Write a backup to a file.
    SaveBackup,
    /// Read a backup from a file.
    OpenBackup,
}

/// What happened on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// A move was made.
    Moved(Step),
    /// No tile could go that way.
    Blocked(Direction),
    /// A move was taken back.
    Undone(Step),
    /// An undone move was made again.
    Redone(Step),
    /// It is another game now.
    Replaced,
}

/// What logic did to the game, and how the game stood right after.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// What happened.
    pub change: Change,
    /// The board and the score.
    pub position: Position,
    /// The best score on screen.
    pub best: u64,
    /// Whether the goal tile is on the board.
    pub won: bool,
    /// Whether no move is left.
    pub over: bool,
    /// What there is to celebrate.
    pub feats: Feats,
}

impl Outcome {
    /// Whether this is the move that ended the game.
    pub fn ends_game(&self) -> bool {
        self.over && matches!(self.change, Change::Moved(_) | Change::Redone(_))
    }
}

/// The firsts that a move brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Feats {
    /// The goal was reached.
    pub win: bool,
    /// The score passed the best of all earlier games.
    pub new_best: bool,
    /// This game's highest tile so far was made, from 128 up.
    pub new_tile: bool,
}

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
