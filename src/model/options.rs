//! What the command line or the page's address asks for.

use bevy::prelude::*;
use icu_locale_core::Locale;
use twenty48_board::{Board, PasteError, Size};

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
    NotALanguage,
    NoTiles,
    Board(PasteError),
}

/// Reads a board's side.
pub(crate) fn read_size(text: &str) -> Result<Size, OptionError> {
    let side: usize = text.trim().parse().map_err(|_| OptionError::NotASize)?;
    Size::try_from(side).map_err(|error| OptionError::Board(PasteError::Board(error)))
}

/// Reads a language tag, which may also be written as on Unix: `pt_BR.UTF-8`.
#[allow(dead_code, reason = "phones have no options")]
pub(crate) fn read_locale(text: &str) -> Result<String, OptionError> {
    let tag = text.trim().split('.').next().unwrap_or_default().replace('_', "-");
    let locale: Locale = tag.parse().map_err(|_| OptionError::NotALanguage)?;
    Ok(locale.id.to_string())
}

/// Reads a starting position, however it is written.
pub(crate) fn read_board(text: &str) -> Result<Board, OptionError> {
    let board = Board::from_text(text).map_err(OptionError::Board)?;
    board.tiles().next().map(|_| board).ok_or(OptionError::NoTiles)
}
