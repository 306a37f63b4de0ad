//! The object that `simulate` and `hint` read, and the board in it.

use twenty48_board::Board;

use super::Source;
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
    let source = &mut Source::new(text.as_bytes());
    let board = read_board(source).and_then(|board| match source.peek_token()? {
        Some(_) => Err(source.unexpected("the end of the board")),
        None => Ok(board),
    });
    board.map_err(|error| error.in_option("--board"))
}

fn read_board(source: &mut Source) -> Result<Board, Error> {
    let read_row = |source: &mut Source| read_list(source, "a row, such as [0,2,4]", read_tile);
    let rows = read_list(source, "a board: a list of rows", read_row)?;
    Board::from_values(&rows).map_err(|cause| source.error(cause))
}

fn read_list<T>(
    source: &mut Source,
    expected: &'static str,
    read_item: impl Fn(&mut Source) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    source.list(expected, |source| {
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
