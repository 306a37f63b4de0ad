//! Finds the part of a text that spells a board, and which way it is spelt.

use percent_encoding::percent_decode_str;

use super::{
    bad_cell,
    error::PasteError,
    large_tiles, list, original, table,
    tokens::{LINE_ENDS, has_digit, is_blank},
    verse,
};
use crate::{Board, BoardError, Size};

/// Far more than the roomiest drawing of an 8×8 board takes.
const LONGEST_TEXT: usize = 64 << 10;

impl Board {
    /// Reads a square board as people and other programs write it: as rows, a table, a flat list,
    /// 16 hexadecimal ranks, or a link with `?board=`, which may give any size in `&size=`.
    ///
    /// Lines of words around it, such as a title or a score, are passed over. Another app's game
    /// gives its last board.
    ///
    /// # Errors
    ///
    /// If the text holds no such board. The error names the cause.
    pub fn from_text(text: &str) -> Result<Self, PasteError> {
        find(text, None)
    }

    /// As [`from_text`](Self::from_text), for a board of any shape.
    ///
    /// # Errors
    ///
    /// If the text holds no board of this size. The error names the cause.
    pub fn from_text_of_size(text: &str, size: Size) -> Result<Self, PasteError> {
        Ok(Self::from_values_of_size(&find(text, Some(size))?.values(), size)?)
    }
}

/// Rows as a board of the size, if one is given, or else as a square.
pub(super) fn from_rows(
    rows: &[impl AsRef<[u64]>],
    size: Option<Size>,
) -> Result<Board, PasteError> {
    Ok(size.map_or_else(|| Board::from_values(rows), |it| Board::from_values_of_size(rows, it))?)
}

fn find(text: &str, size: Option<Size>) -> Result<Board, PasteError> {
    typed(text, size).or_else(|not_typed| {
        let replayed = || Some(verse::read(text)?.map(|game| game.position()));
        Ok(original::read(text).or_else(replayed).unwrap_or(Err(not_typed))?.board)
    })
}

/// The board that the text itself spells.
pub(super) fn typed(text: &str, size: Option<Size>) -> Result<Board, PasteError> {
    if text.chars().all(is_blank) {
        return Err(PasteError::Empty);
    }
    let linked = link_parameter(text, "board");
    if linked.unwrap_or(text).len() > LONGEST_TEXT {
        return Err(PasteError::Unrecognised);
    }
    let Some(linked) = linked else { return read(text, size) };
    let decoded =
        |value: &str| percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy().into_owned();
    let linked_size = link_parameter(text, "size").and_then(|size| decoded(size).parse().ok());
    read(&decoded(linked), size.or(linked_size.filter(|size: &Size| !size.is_square())))
}

fn link_parameter<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let (_, value) =
        ['?', '&'].iter().find_map(|mark| text.split_once(&format!("{mark}{name}=")))?;
    let value = value.split(|c: char| c.is_whitespace() || "&#>\"".contains(c)).next()?;
    // What follows a closing bracket belongs to the sentence around the link.
    let bare = value.trim_end_matches(['.', ',', '!', '?', ')']);
    let may_end_in_dot = name == "board" && !bare.ends_with(']') && !bare.ends_with("%5D");
    Some(if may_end_in_dot { value } else { bare })
}

fn read(text: &str, size: Option<Size>) -> Result<Board, PasteError> {
    if let Some(board) = from_hex_ranks(text.trim_matches(is_blank)) {
        return Ok(board);
    }
    let text = large_tiles::in_digits(text);
    let lines: Vec<_> = text.split(LINE_ENDS).filter_map(without_words).collect();
    let result = table::read(&lines, size).unwrap_or_else(|| list::read(&lines, size));
    // Dots and dashes alone are more likely punctuation than a board gone wrong.
    let has_numbers = lines.iter().any(|line| has_digit(line));
    result.map_err(|error| match if has_numbers { error } else { PasteError::Unrecognised } {
        error @ (PasteError::BadCell { .. } | PasteError::Board(BoardError::TooLarge)) => error,
        error => bad_cell::find(&text).unwrap_or(error),
    })
}

fn from_hex_ranks(text: &str) -> Option<Board> {
    let digits: [u8; 16] = text.strip_prefix("0x").unwrap_or(text).as_bytes().try_into().ok()?;
    let mut board = Board::empty(Size::default());
    for (index, digit) in digits.into_iter().enumerate() {
        board.ranks[index / 4][index % 4] = char::from(digit).to_digit(16)? as u8;
    }
    Some(board)
}

/// A line without its label, such as "Try this:", or `None` if it is a caption, such as "score 4".
///
/// What may be a mistyped row is kept, to be refused.
fn without_words(line: &str) -> Option<&str> {
    let Some((before, _)) = line.split_once(char::is_alphabetic) else {
        return Some(line);
    };
    let labelled = line.rsplit_once([':', '=']).map(|(_, rest)| rest);
    let cells = labelled.filter(|rest| list::could_start_board(rest));
    cells.or((has_digit(before) || list::is_row_but_for_first_word(line)).then_some(line))
}
