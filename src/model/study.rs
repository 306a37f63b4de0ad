//! What can be asked of a board that is there to learn from.

use twenty48_board::{Board, Cell, Direction};
use twenty48_coach::Lesson;

/// A step in a lesson, a drill or a board being set up. None touches the player's own game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Study {
    /// Open a lesson.
    Lesson(Lesson),
    /// Make drills of the open review's mistakes or, given its turn, of one of them.
    FromReview(Option<usize>),
    /// Open the drills that are due.
    Drills,
    /// Open a board to set up.
    SetUp,
    /// Slide the tiles.
    Slide(Direction),
    /// Start the lesson or the drill again, or take back the last change to the board.
    Back,
    /// Play the lesson's solution.
    ShowMe,
    /// Go on to the next lesson or drill, or leave after the last.
    Next,
    /// Play on from the board, as a practice game.
    PlayOn,
    /// Choose the rank that a tap puts on a cell; 0 erases.
    Pick(u8),
    /// Put the chosen rank on a cell.
    Place(Cell),
    /// Replace the whole board being set up.
    Load(Board),
}
