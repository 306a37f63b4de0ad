//! The object that `simulate` and `hint` read, and the board in it.

use twenty48_board::{Board, BoardError, PasteError, Size};

use super::Source;
use crate::error::{Error, Problem};

/// The most text that one board may take, with the lines around it.
pub(super) const LONGEST_BOARD: usize = 16 << 10;

/// Reads one object and returns its board.
///
/// For a `"moves"` key, `moves` is called with the board if that came first. It returns whether
/// it has read the value, which is skipped if not.
pub fn read_case(
    source: &mut Source,
    mut moves: impl FnMut(&mut Source, Option<Board>) -> Result<bool, Error>,
) -> Result<Board, Error> {
    let mut board = None;
    source.object(|source, key| match key {
        b"board" if board.is_some() => Err(source.error(Problem::Repeated("board"))),
        b"board" => read_board(source).map(|read| board = Some(read)),
        b"moves" if moves(source, board)? => Ok(()),
        _ => source.skip_value(1),
    })?;
    board.ok_or_else(|| source.error(Problem::Missing("board")))
}

/// Gathers the text of a list or a string, and has the board crate read it.
fn read_board(source: &mut Source) -> Result<Board, Error> {
    let mut text = Vec::new();
    let mut keep = |source: &Source, byte| {
        text.push(byte);
        if text.len() > LONGEST_BOARD { Err(source.error(Problem::HugeBoard)) } else { Ok(()) }
    };
    match source.peek_token()? {
        Some(b'"') => source.string("a board", keep)?,
        Some(b'[') => source.brackets(&mut keep)?,
        _ => return Err(source.unexpected("a board: a list of rows")),
    }
    parse(&text, source.size).map_err(|error| source.error(board_problem(error)))
}

pub(super) fn parse(text: &[u8], size: Option<Size>) -> Result<Board, PasteError> {
    let text = String::from_utf8_lossy(text);
    size.map_or_else(|| Board::from_text(&text), |size| Board::from_text_of_size(&text, size))
}

/// The reader's own words would offer codes and backups, which are of no use here.
pub(super) fn board_problem(error: PasteError) -> Problem {
    match error {
        PasteError::Empty | PasteError::Unrecognised => Problem::NoBoard,
        PasteError::Board(BoardError::NotSquare { row: 1, .. } | BoardError::Size(2)) => {
            Problem::NotSquare(error)
        }
        error => Problem::Paste(error),
    }
}
