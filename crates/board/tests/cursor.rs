//! The grid cursor.

use twenty48_board::{Cursor, CursorError};

#[test]
fn steps_off_the_grid_are_ignored() {
    for (width, height, steps, end) in
        [(4, 2, "DRDRRRUL", (2, 0)), (3, 1, "RRRL", (1, 0)), (1, 1, "UDLR", (0, 0))]
    {
        let cursor = Cursor::new(width, height).unwrap().walk(steps).unwrap();
        assert_eq!((cursor.x(), cursor.y()), end, "{steps}");
    }
}

#[test]
fn a_zero_size_or_an_unknown_letter_is_an_error() {
    assert_eq!(Cursor::new(0, 3), Err(CursorError::EmptyGrid));
    assert_eq!(Cursor::new(3, 0), Err(CursorError::EmptyGrid));
    assert_eq!(Cursor::new(3, 3).unwrap().walk("RX"), Err(CursorError::UnknownStep('X')));
}
