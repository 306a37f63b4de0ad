//! A board that the player puts together, or keeps in step with a game in another app.

use bevy::prelude::*;
use twenty48_board::{Board, Cell, Game, Size, Tile};

use super::{Exercise, StudyContext};
use crate::{
    logic::Ratings,
    model::{Change, Study, TilesMoved},
    text::{Words, msg},
};

/// The board as it was left, so that a stray Back does not cost it.
#[derive(Resource, Default)]
pub(super) struct LastBoard(Option<Board>);

pub(crate) struct Editor {
    /// The rank that a tap puts on a cell; 0 erases.
    pub(crate) brush: u8,
    /// Whether the tiles have slid, and the new one is not placed yet.
    awaits_tile: bool,
    earlier: Vec<(Board, bool)>,
}

impl Editor {
    pub(crate) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn wants_advice(&self, board: Board) -> bool {
        !self.awaits_tile && board.legal_moves().next().is_some()
    }

    pub(super) fn remark(&self, board: Board, ratings: &Ratings, words: &Words) -> Option<String> {
        Some(match board.tiles().next() {
            None => words.get(msg::SET_UP_NOTE),
            _ if self.awaits_tile => words.get(msg::SET_UP_NEW_TILE),
            _ if board.is_over() => words.get(msg::NO_MOVES_LEFT),
            _ => words.merit(ratings.of(board)?),
        })
    }

    pub(super) fn take(&mut self, step: Study, game: &mut Game, context: &mut StudyContext) {
        let now @ (board, _) = (game.position().board, self.awaits_tile);
        let changed = match step {
            Study::Pick(rank) => return self.brush = rank,
            Study::PlayOn => return context.play_on(game.clone()),
            Study::Back => self.earlier.pop(),
            Study::Load(other) => Some((other, false)),
            Study::Place(cell) => self.painted(board, cell).map(|board| (board, false)),
            Study::Slide(direction) if let Some(slide) = board.slide(direction) => {
                context.games.moved.write(TilesMoved::Slid(board, direction));
                self.brush = 1;
                Some((slide.board, true))
            }
            Study::Slide(direction) => {
                context.games.moved.write(TilesMoved::By(Change::Blocked(direction)));
                None
            }
            _ => None,
        };
        if let Some((board, awaits_tile)) = changed.filter(|&changed| changed != now) {
            self.earlier.extend((step != Study::Back).then_some(now));
            (*game, self.awaits_tile, context.last_board.0) = (at(board), awaits_tile, Some(board));
        }
    }

    /// A second tap doubles the tile, so that a new 4 needs no other brush.
    fn painted(&self, board: Board, cell: Cell) -> Option<Board> {
        let rank = self.brush.saturating_add((board.rank(cell) == self.brush).into());
        let others = board.tiles().filter(|tile| tile.cell != cell);
        let mut tiles = others.chain((self.brush > 0).then_some(Tile { cell, rank }));
        tiles.try_fold(Board::empty(board.size()), Board::with_tile)
    }
}

fn at(board: Board) -> Game {
    Game::from_position(default(), 0, board.into())
}

impl StudyContext<'_, '_> {
    pub(super) fn open_set_up(&mut self) {
        let board = self.last_board.0.unwrap_or(Board::empty(Size::default()));
        self.open(
            at(board),
            Exercise::SetUp(Editor { brush: 1, awaits_tile: false, earlier: Vec::new() }),
        );
    }
}
