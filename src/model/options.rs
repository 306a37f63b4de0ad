//! What the command line or the page's address asks for.

use bevy::prelude::*;
use twenty48_board::{Board, BoardError, Size};

/// How to start. The default resumes the last game.
#[derive(Resource, Clone, Debug, Default)]
pub struct Options {
    /// Switch to the game of this size.
    pub size: Option<Size>,
    /// Start a new game from this seed.
    pub seed: Option<u64>,
    /// Start a practice game from this position.
    pub board: Option<Board>,
    /// Report each event as a line of JSON.
    pub trace: bool,
    /// With `trace`, also report where the controls are, whenever that changes.
    pub controls: bool,
}

/// Why the value of an option cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OptionError {
    NotASize,
    NotRows,
    NoTiles,
    Board(BoardError),
}

/// Reads a board's side.
pub(crate) fn read_size(text: &str) -> Result<Size, OptionError> {
    let side: usize = text.trim().parse().map_err(|_| OptionError::NotASize)?;
    Size::try_from(side).map_err(OptionError::Board)
}

/// Reads a starting position, written as a JSON array of rows.
pub(crate) fn read_board(text: &str) -> Result<Board, OptionError> {
    let rows: Vec<Vec<u64>> = serde_json::from_str(text).map_err(|_| OptionError::NotRows)?;
    let board = Board::from_values(&rows).map_err(OptionError::Board)?;
    board.tiles().next().map(|_| board).ok_or(OptionError::NoTiles)
}
