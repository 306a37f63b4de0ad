//! Finds the part of a text that spells a board, and which way it is spelt.

use percent_encoding::percent_decode_str;

use super::{
    error::PasteError,
    list, table,
    tokens::{has_digit, is_blank},
};
use crate::{Board, Size};

/// Far more than the roomiest drawing of an 8×8 board takes.
const LONGEST_TEXT: usize = 64 << 10;

impl Board {
    /// Reads a board as people and other programs write it: as rows, a table, a flat list,
    /// 16 hexadecimal ranks, or a link with `?board=`.
    ///
    /// Lines of words around it, such as a title or a score, are passed over.
    pub fn from_text(text: &str) -> Result<Self, PasteError> {
        if text.chars().all(is_blank) {
            return Err(PasteError::Empty);
        }
        let linked = link_parameter(text);
        if linked.unwrap_or(text).len() > LONGEST_TEXT {
            return Err(PasteError::Unrecognised);
        }
        match linked {
            Some(value) => read(&percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy()),
            None => read(text),
        }
    }
}

fn link_parameter(text: &str) -> Option<&str> {
    let (_, value) = text.split_once("?board=").or_else(|| text.split_once("&board="))?;
    let value = value.split(|c: char| c.is_whitespace() || "&#>\"".contains(c)).next()?;
    // What follows a closing bracket belongs to the sentence around the link.
    let bare = value.trim_end_matches(['.', ',', '!', '?', ')']);
    Some(if bare.ends_with(']') || bare.ends_with("%5D") { bare } else { value })
}

fn read(text: &str) -> Result<Board, PasteError> {
    if let Some(board) = from_hex_ranks(text.trim_matches(is_blank)) {
        return Ok(board);
    }
    let lines: Vec<_> = text.split(['\n', '\r']).filter_map(without_words).collect();
    match table::read(&lines).unwrap_or_else(|| list::read(&lines)) {
        // Dots and dashes alone are more likely punctuation than a board gone wrong.
        Err(_) if !lines.iter().any(|line| has_digit(line)) => Err(PasteError::Unrecognised),
        result => result,
    }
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
