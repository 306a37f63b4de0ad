//! The value of a `--board` option.

use std::path::Path;

use twenty48_board::{Board, PasteError, Pasted, Size};

use super::{
    case::{board_problem, parse},
    challenge,
    source::{read_whole, text_of},
};
use crate::Error;

/// Reads a board, or a file that holds one.
pub fn board_option(value: &Path, size: Option<Size>) -> Result<Board, Error> {
    let text = if value.is_file() { read_whole(value)? } else { text_of(value) };
    let refuse = |error| Error::Option { option: "--board", problem: board_problem(error) };
    board_in(&text, size).map_err(refuse)
}

/// The board that a text spells, or else the first board of a challenge in it.
fn board_in(text: &str, size: Option<Size>) -> Result<Board, PasteError> {
    parse(text.as_bytes(), size).or_else(|not_a_board| match Pasted::read(text) {
        Ok(Pasted::Challenge(challenge)) => {
            let board = challenge::start(challenge)?.position().board;
            Ok(Board::from_values_of_size(&board.values(), size.unwrap_or(board.size()))?)
        }
        Err(PasteError::Code(error)) => Err(error.into()),
        _ => Err(not_a_board),
    })
}
