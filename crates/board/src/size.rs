//! The shape of a board, and the places on it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::BoardError;

/// A place on a board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

/// The rows and columns of a board.
///
/// With serde it is one number: the side of a square, or else two digits, such as 34 for 3×4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Digits", into = "Digits")]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    /// Every square size, smallest first.
    pub const ALL: [Self; 6] = [
        Self::square(3),
        Self::square(4),
        Self::square(5),
        Self::square(6),
        Self::square(7),
        Self::square(8),
    ];

    const fn square(side: u8) -> Self {
        Self { rows: side, columns: side }
    }

    /// A size of any shape.
    ///
    /// # Errors
    ///
    /// [`BoardError::Shape`], unless both are from 2 to 8 and make at least 8 cells.
    pub fn new(rows: usize, columns: usize) -> Result<Self, BoardError> {
        let fits = [rows, columns].iter().all(|side| (2..=8).contains(side)) && rows * columns >= 8;
        fits.then_some(Self { rows: rows as u8, columns: columns as u8 }).ok_or(BoardError::Shape)
    }

    /// The number of cells along one side: the longer, if they differ.
    #[inline]
    pub const fn get(self) -> usize {
        (if self.rows > self.columns { self.rows } else { self.columns }) as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    /// Every cell, row by row from the top left.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |y| (0..self.columns).map(move |x| Cell { x, y }))
    }

    pub(crate) fn is_square(self) -> bool {
        self.rows == self.columns
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::square(4)
    }
}

/// The square of that side.
impl TryFrom<usize> for Size {
    type Error = BoardError;

    fn try_from(side: usize) -> Result<Self, BoardError> {
        Self::ALL.into_iter().find(|size| size.get() == side).ok_or(BoardError::Size(side))
    }
}

/// Reads a square's side, such as `4`, or rows by columns, such as `3x4` or `3 × 4`.
impl FromStr for Size {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let number = |text: &str| text.trim().parse().map_err(|_| BoardError::NotASize);
        match text.split_once(['x', 'X', '×', '*']) {
            Some((rows, columns)) => Self::new(number(rows)?, number(columns)?),
            None => Self::try_from(number(text)?),
        }
    }
}

/// Rows by columns, such as `3×4`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.columns)
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> Self {
        size.get()
    }
}

/// A size as it is stored.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Digits(pub(crate) usize);

impl From<Size> for Digits {
    fn from(size: Size) -> Self {
        Self(if size.is_square() { size.get() } else { (10 * size.rows + size.columns).into() })
    }
}

impl TryFrom<Digits> for Size {
    type Error = BoardError;

    fn try_from(Digits(digits): Digits) -> Result<Self, BoardError> {
        let oblong = Self::new(digits / 10, digits % 10).ok().filter(|size| !size.is_square());
        oblong.map_or_else(|| Self::try_from(digits), Ok)
    }
}
