//! The object that `simulate` and `hint` read, and the board in it.

use twenty48_board::{Board, PasteError};

use super::{
    Source, challenge,
    items::{LONGEST_BOARD, board_problem},
};
use crate::error::{Error, Problem};

/// Up to this many rows or cells are read, so that a wrong size can be named.
const LONGEST_LINE: usize = 64;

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

/// Reads the value of a `--board` option.
pub fn board_from_text(text: &str) -> Result<Board, Error> {
    let refuse = |error| Error::Option { option: "--board", problem: board_problem(error) };
    match challenge::board_in(text) {
        // For what is meant as JSON, that reader can say which part is wrong.
        Err(PasteError::Unrecognised) if text.trim_start().starts_with('[') => {
            let source = &mut Source::new(text.as_bytes());
            let board = read_board(source)
                .and_then(|board| source.expect_end("the end of the board").map(|()| board));
            board.map_err(|error| error.in_option("--board"))
        }
        read => read.map_err(refuse),
    }
}

/// Reads a list of rows, a flat list, or a string that holds a board in any form.
fn read_board(source: &mut Source) -> Result<Board, Error> {
    const BOARD: &str = "a board: a list of rows";
    const ROW: &str = "a row, such as [0,2,4]";
    if source.peek_token()? == Some(b'"') {
        return read_quoted_board(source);
    }
    source.expect(b'[', BOARD)?;
    if source.peek_token()?.is_some_and(|byte| byte.is_ascii_digit()) {
        let values = read_elements(source, read_tile)?;
        return parse(source, &format!("{values:?}"));
    }
    let rows = read_elements(source, |source| {
        source.expect(b'[', ROW)?;
        read_elements(source, read_tile)
    })?;
    Board::from_values(&rows).map_err(|cause| source.error(cause))
}

fn read_quoted_board(source: &mut Source) -> Result<Board, Error> {
    let mut text = Vec::new();
    source.string("a board", |source, byte| {
        text.push(byte);
        if text.len() > LONGEST_BOARD { Err(source.error(Problem::HugeBoard)) } else { Ok(()) }
    })?;
    parse(source, &String::from_utf8_lossy(&text))
}

fn parse(source: &Source, text: &str) -> Result<Board, Error> {
    Board::from_text(text).map_err(|error| source.error(board_problem(error)))
}

/// Reads a list whose opening bracket has been taken.
fn read_elements<T>(
    source: &mut Source,
    read_item: impl Fn(&mut Source) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    source.items(b']', "',' or ']'", |source| {
        if items.len() == LONGEST_LINE {
            return Err(source.error(Problem::HugeBoard));
        }
        read_item(source).map(|item| items.push(item))
    })?;
    Ok(items)
}

fn read_tile(source: &mut Source) -> Result<u64, Error> {
    let text = source.scalar("a tile's value")?;
    // Numeric libraries write whole numbers as 2.0.
    let value = text.strip_suffix(".0").unwrap_or(&text).parse().ok();
    let tile = value.filter(|&value: &u64| value != 1 && value.count_ones() <= 1);
    tile.ok_or_else(|| source.error(Problem::NotATile(text)))
}
