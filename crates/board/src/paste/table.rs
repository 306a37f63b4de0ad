//! Boards whose empty cells may be left blank: drawn tables, and rows from a spreadsheet.

use super::{
    error::PasteError,
    tokens::{BARS, DELIMITERS, cell, is_blank, is_padding, is_ruler},
};
use crate::{Board, BoardError};

/// The board in a table, or `None` if the lines are not one.
pub(super) fn read(lines: &[&str]) -> Option<Result<Board, PasteError>> {
    let is_used = |delimiter: &&[char]| lines.iter().any(|line| line.contains(*delimiter));
    let delimiter = DELIMITERS.into_iter().find(is_used)?;
    let holds_cells = |line: &&str| line.contains(delimiter) || !line.chars().all(is_padding);
    let lines: Vec<_> = lines.iter().copied().filter(holds_cells).collect();
    let fields = |line: &&str| line.split(delimiter).map(field).collect::<Option<Vec<_>>>();
    let rows = lines.iter().filter(|line| !is_ruler(line)).map(fields);
    let mut rows = rows.collect::<Option<Vec<_>>>().filter(|rows| rows.len() > 1)?;
    if delimiter == BARS {
        remove_borders(&mut rows);
        remove_markdown_heading(&mut rows, &lines);
    } else if !has_columns(&rows) {
        return None;
    }
    Some(to_board(rows).map_err(PasteError::from))
}

/// A cell's value, which is `None` if it is blank.
type Field = Option<u64>;

fn field(text: &str) -> Option<Field> {
    match text.trim_matches(is_padding) {
        "" => Some(None),
        word => cell(word).ok().map(Some),
    }
}

/// Whether blank fields are cells, and not just left by a comma that trails or a tab that indents.
fn has_columns(rows: &[Vec<Field>]) -> bool {
    let first = &rows[0];
    let is_like_first =
        |row: &Vec<Field>| row.iter().zip(first).all(|(a, b)| a.is_some() == b.is_some());
    rows.iter().all(|row| row.len() == first.len())
        && (first.len() == rows.len() || !rows.iter().all(is_like_first))
}

/// Bars at both ends of every row leave blank fields outside them.
fn remove_borders(rows: &mut [Vec<Field>]) {
    if rows.iter().all(|row| matches!(row[..], [None, .., None])) {
        for row in rows {
            row.pop();
            row.remove(0);
        }
    }
}

/// Markdown wants a heading, which may be left blank, and a ruler, which may look like a row.
fn remove_markdown_heading(rows: &mut Vec<Vec<Field>>, lines: &[&str]) {
    let is_markup = |c| is_blank(c) || "|-:".contains(c);
    let Some(ruler) = lines.get(1).filter(|line| line.contains('-') && line.chars().all(is_markup))
    else {
        return;
    };
    let has_extra_row = |rows: &[Vec<Field>]| rows.len() > rows[0].len().max(1);
    if has_extra_row(rows) && !is_ruler(ruler) {
        rows.remove(1);
    }
    if has_extra_row(rows) && rows[0].iter().all(Option::is_none) {
        rows.remove(0);
    }
}

fn to_board(rows: Vec<Vec<Field>>) -> Result<Board, BoardError> {
    let values = |row: Vec<Field>| row.into_iter().map(Option::unwrap_or_default).collect();
    Board::from_values(&rows.into_iter().map(values).collect::<Vec<Vec<u64>>>())
}
