//! Finds the cell that keeps rows from being a board.

use super::{
    error::PasteError,
    list::{ends_row, words},
    tokens::{BARS, LINE_ENDS, cell, has_digit, is_padding, is_ruler},
};

/// The first cell that is no number, in a row that is as long as those without one.
pub(super) fn find(text: &str) -> Option<PasteError> {
    let lines = text.split(LINE_ENDS).filter(|line| !is_ruler(line));
    let unlabelled = lines.filter_map(|line| line.rsplit([':', '=']).next());
    let rows = unlabelled.flat_map(|line| line.split(ends_row)).map(fields);
    let rows: Vec<_> = rows.filter(|row| row.len() > 1).collect();
    let bad_place = |row: &[&str]| row.iter().position(|field| cell(field).is_err());
    let is_sound =
        |row: &&Vec<&str>| bad_place(row).is_none() && row.iter().any(|it| has_digit(it));
    let width = rows.iter().find(is_sound)?.len();
    let is_row =
        |row: &&Vec<&str>| bad_place(row).is_none() || row.len() == width && !is_prose(row);
    rows.iter()
        .filter(is_row)
        .enumerate()
        .find_map(|(y, row)| Some(PasteError::BadCell { row: y + 1, column: bad_place(row)? + 1 }))
}

/// A table's blank fields are cells too.
fn fields(row: &str) -> Vec<&str> {
    if !row.contains(BARS) && !row.contains('\t') {
        return words(row).collect();
    }
    let inner = row.trim().strip_prefix(BARS).and_then(|rest| rest.strip_suffix(BARS));
    let fields = inner.unwrap_or(row).split(|c| c == '\t' || BARS.contains(&c));
    fields.map(|field| field.trim_matches(is_padding)).collect()
}

/// Whether half of it or more is words, as in `score 4, moved 1`.
fn is_prose(row: &[&str]) -> bool {
    let is_word = |field: &&&str| field.chars().filter(|c| c.is_alphabetic()).count() >= 3;
    2 * row.iter().filter(is_word).count() >= row.len()
}
