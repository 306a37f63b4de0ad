//! What the command line or the page's address asks for.

use bevy::prelude::*;
use twenty48_board::{Board, Size};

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

/// Reads a board's side.
pub fn parse_size(text: &str) -> Result<Size, String> {
    let side: usize = text.trim().parse().map_err(|_| "the size must be a number from 3 to 8")?;
    Size::try_from(side).map_err(|error| error.to_string())
}

/// Reads a starting position, written as a JSON array of rows.
pub fn parse_board(text: &str) -> Result<Board, String> {
    let board: Board = serde_json::from_str(text).map_err(|error| error.to_string())?;
    if board.tiles().next().is_none() {
        return Err("the board needs at least one tile".into());
    }
    Ok(board)
}
