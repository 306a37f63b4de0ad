//! A cursor that walks a grid.

use crate::Direction;

/// Why a cursor cannot be made or walked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CursorError {
    /// The grid has no cells.
    #[error("a grid must be at least 1 wide and 1 high")]
    EmptyGrid,
    /// A step is not U, D, L or R.
    #[error("unknown step {0:?}: use U, D, L or R")]
    UnknownStep(char),
}

/// A place on a grid. It starts at the top left and ignores a step off the edge.
///
/// ```
/// let cursor = twenty48_board::Cursor::new(4, 2)?.walk("DRDRRRUL")?;
/// assert_eq!((cursor.x(), cursor.y()), (2, 0));
/// # Ok::<(), twenty48_board::CursorError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    x: usize,
    y: usize,
    width: usize,
    height: usize,
}

impl Cursor {
    /// A cursor at the top left of a grid.
    pub fn new(width: usize, height: usize) -> Result<Self, CursorError> {
        (width > 0 && height > 0)
            .then_some(Self { x: 0, y: 0, width, height })
            .ok_or(CursorError::EmptyGrid)
    }

    /// The column, from 0.
    pub fn x(self) -> usize {
        self.x
    }

    /// The row, from 0.
    pub fn y(self) -> usize {
        self.y
    }

    /// The cursor one step on, or where it is if that would leave the grid.
    #[must_use]
    pub fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self {
            x: self.x.saturating_add_signed(dx.into()).min(self.width - 1),
            y: self.y.saturating_add_signed(dy.into()).min(self.height - 1),
            ..self
        }
    }

    /// The cursor after steps written as U, D, L and R.
    pub fn walk(self, steps: &str) -> Result<Self, CursorError> {
        steps.chars().try_fold(self, |cursor, letter| {
            let direction = Direction::from_letter(letter);
            Ok(cursor.step(direction.ok_or(CursorError::UnknownStep(letter))?))
        })
    }
}
