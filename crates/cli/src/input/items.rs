//! Splits the input into cases and bare boards, never waiting for more than the next one.

use twenty48_board::{Board, BoardError, PasteError, Size};

use super::{
    Source,
    case::{LONGEST_BOARD, board_problem, parse, read_case},
};
use crate::error::{Error, Problem};

/// One thing to answer.
pub enum Item {
    /// An object is next in the source, for the caller to read.
    Case,
    /// A board stood by itself, and has been read.
    Board(Board),
}

impl Item {
    /// The item's board. A case's moves are ignored.
    pub fn board(self, source: &mut Source) -> Result<Board, Error> {
        match self {
            Self::Case => read_case(source, |_, _| Ok(false)),
            Self::Board(board) => Ok(board),
        }
    }
}

/// Calls `each` for every item. Cases may stand alone or in JSON lists.
pub fn read_items(
    source: &mut Source,
    mut each: impl FnMut(&mut Source, Item) -> Result<(), Error>,
) -> Result<(), Error> {
    // White space is kept, since tabs may stand for the first cells of a board.
    let mut text = Vec::new();
    loop {
        text.clear();
        source.skip_gap(&mut text)?;
        let bracket = source.take_if(|byte| byte == b'[')?;
        if let Some(bracket) = bracket {
            text.push(bracket);
            source.skip_gap(&mut text)?;
        }
        match (bracket, source.peek()?) {
            (None, None) => return Ok(()),
            (None, Some(b'{')) => each(source, Item::Case)?,
            (Some(_), Some(b'{' | b']')) => {
                source.items(b']', "',' or ']'", |source| each(source, Item::Case))?;
            }
            _ => {
                let board = read_bare_board(source, &mut text)?;
                each(source, Item::Board(board))?;
            }
        }
    }
}

/// Reads on from `text` to the end of a board.
///
/// A board on one line ends with it, and one in brackets with the last of those. Any other ends at
/// a blank line, an object or the end of the input, since its first rows may make a smaller board.
fn read_bare_board(source: &mut Source, text: &mut Vec<u8>) -> Result<Board, Error> {
    let (first_line, size) = (source.line(), source.size);
    let refuse = |problem| Error::Input { line: first_line, problem };
    let mut depth = usize::from(text.contains(&b'['));
    let follows_blank_row = text.contains(&b'\t') && text.contains(&b'\n');
    let mut nested = false;
    while let Some(byte) = source.take_if(|_| true)? {
        text.push(byte);
        depth = (depth + usize::from(byte == b'[')).saturating_sub(usize::from(byte == b']'));
        let may_end = match byte {
            0 => return Err(refuse(Problem::UnmarkedUtf16)),
            _ if text.len() > LONGEST_BOARD => return Err(refuse(Problem::NoBoard)),
            b']' => depth == 0 && (source.line() > first_line || opens_with_bracket(text)),
            b'\n' => source.line() == first_line + 1 && !follows_blank_row,
            _ => false,
        };
        nested |= depth > 1;
        match may_end.then(|| parse(text, size)) {
            Some(Ok(board)) => return Ok(board),
            Some(Err(error)) if !nested && lacks_rows(error) => {}
            // No more rows can mend this, and a bot would wait for ever to hear so.
            Some(Err(PasteError::Board(_) | PasteError::BadCell { .. }))
                if nested || byte == b'\n' =>
            {
                break;
            }
            _ => {}
        }
        if byte == b'\n' && (is_complete(text, size) || source.peek()? == Some(b'{')) {
            break;
        }
    }
    parse(text, size).map_err(|error| match error {
        // A stream is read as UTF-8, which a replay's file is not.
        PasteError::ReplayDamaged(_) | PasteError::ReplayWithoutStart => refuse(Problem::Replay),
        error => refuse(board_problem(error)),
    })
}

/// Whether the rows so far are the first of a board of the given size.
fn lacks_rows(error: PasteError) -> bool {
    matches!(error, PasteError::Board(BoardError::OtherSize { wanted, rows, cells })
        if rows < wanted.rows().into() && cells == usize::from(wanted.columns()))
}

/// A link has brackets too, but goes on after them.
fn opens_with_bracket(text: &[u8]) -> bool {
    text.trim_ascii_start().starts_with(b"[")
}

/// Whether the text ends with a blank line, other than one under a title or between rows.
fn is_complete(text: &[u8], size: Option<Size>) -> bool {
    let mut lines = text.rsplit(|&byte| byte == b'\n').skip(1);
    let is_blank = |line: &[u8]| line.iter().all(|byte| b" \r".contains(byte));
    if !lines.next().is_some_and(is_blank) || lines.next().is_none_or(is_blank) {
        return false;
    }
    match parse(text, size) {
        Err(error) if lacks_rows(error) => false,
        Err(PasteError::Count(..=8) | PasteError::Board(BoardError::Size(2))) => false,
        Err(PasteError::Board(BoardError::NotSquare { size, row: 1, cells })) => size > cells,
        Err(PasteError::Unrecognised) => text.iter().any(u8::is_ascii_digit),
        _ => true,
    }
}
