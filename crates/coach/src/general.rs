//! The model for any board: the board crate's own moves, and an evaluation by rule of thumb.

use twenty48_board::{Board, Cell, Difficulty, Direction, Rules, Tile};

use crate::model::{Model, SAFETY_UNIT};

/// Safety gained for each free cell.
const FREE_CELL: i32 = SAFETY_UNIT / 3;
/// Safety lost for each rank by which a line turns back on itself.
const DISORDER: i32 = SAFETY_UNIT / 8;
/// Safety lost for each rank between neighbouring tiles.
const STEP: i32 = SAFETY_UNIT / 24;
/// Safety for each cell of the board, which offsets the steps that any full board has.
const CELL: i32 = SAFETY_UNIT / 6;

/// Plays by `rules` on boards of their size.
pub(crate) struct General(pub(crate) Rules);

impl Model for General {
    type Grid = Board;

    fn slides(&self, board: Board) -> [Option<Board>; 4] {
        Direction::ALL.map(|direction| Some(board.slide(direction)?.board))
    }

    fn spawns(&self, board: Board, rank: u8) -> impl ExactSizeIterator<Item = Board> {
        let cells = match self.0.difficulty {
            Difficulty::Brutal => board.cruellest_cells(rank),
            _ => board.empty_cells().collect(),
        };
        cells.into_iter().map(move |cell| board.with_tile(Tile { cell, rank }).unwrap_or(board))
    }

    fn safety(&self, board: Board) -> i32 {
        let side = board.size().get() as u8;
        let lines = (0..side).map(|line| {
            let row = (0..side).map(|x| board.rank(Cell { x, y: line }));
            let column = (0..side).map(|y| board.rank(Cell { x: line, y }));
            line_safety(row) + line_safety(column)
        });
        lines.sum()
    }

    fn cost(&self) -> u32 {
        self.0.size.get().pow(2) as u32
    }
}

/// A line is safe when it has room, runs one way, and climbs in small steps.
fn line_safety(ranks: impl Iterator<Item = u8>) -> i32 {
    let (mut safety, mut rise, mut fall, mut previous) = (0, 0, 0, None);
    for rank in ranks.map(i32::from) {
        let step = rank - previous.unwrap_or(rank);
        rise += step.max(0);
        fall -= step.min(0);
        previous = Some(rank);
        // Each cell is met twice, in its row and in its column.
        safety += (CELL + if rank == 0 { FREE_CELL } else { 0 }) / 2;
    }
    safety - DISORDER * rise.min(fall) - STEP * (rise + fall)
}
