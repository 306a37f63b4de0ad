//! A board that the player puts together, or keeps in step with a game in another app.

use bevy::prelude::*;
use twenty48_board::{Board, Cell, Game, Size, Tile};

use super::{Exercise, StudyContext};
use crate::{
    logic::{Games, Ratings},
    model::{Change, Options, SetUp, Study, TilesMoved, offered_sizes},
    text::{Words, msg},
};

pub(crate) struct Editor {
    /// The rank that a tap puts on a cell; 0 erases.
    pub(crate) brush: u8,
    now: SetUp,
    earlier: Vec<SetUp>,
}

impl Editor {
    pub(crate) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// The same tiles on the next size that has all their cells. After the largest comes the smallest.
    pub(crate) fn resized(&self) -> Board {
        let board = self.now.board;
        let sizes = offered_sizes();
        let larger = sizes.iter().copied().filter(|size| size.area() > board.size().area());
        let with_tiles = |size| board.tiles().try_fold(Board::empty(size), Board::with_tile);
        larger.chain(sizes.clone()).find_map(with_tiles).unwrap_or(board)
    }

    pub(super) fn awaits_tile(&self) -> bool {
        self.now.awaits_tile
    }

    pub(super) fn wants_advice(&self) -> bool {
        !self.now.awaits_tile && self.now.board.legal_moves().next().is_some()
    }

    pub(super) fn remark(&self, ratings: &Ratings, words: &Words) -> Option<String> {
        let SetUp { board, awaits_tile, .. } = self.now;
        Some(match board.tiles().next() {
            None => words.get(msg::SET_UP_NOTE),
            _ if awaits_tile => words.get(msg::SET_UP_NEW_TILE),
            _ if board.is_over() => words.get(msg::NO_MOVES_LEFT),
            _ => words.hint(ratings.of(board)?),
        })
    }

    pub(super) fn take(&mut self, step: Study, game: &mut Game, context: &mut StudyContext) {
        let now @ SetUp { board, awaits_tile, .. } = self.now;
        let changed = match step {
            Study::Pick(rank) => return self.brush = rank,
            Study::PlayOn => return context.play_on(game.clone()),
            Study::Back => self.earlier.pop(),
            Study::Load(other) => Some(whole(other)),
            Study::Place(cell) if awaits_tile && board.rank(cell) != 0 => None,
            Study::Place(cell) => self.painted(cell).filter(|&it| it != board).map(whole),
            Study::Slide(way) if let Some(slide) = board.slide(way).filter(|_| !awaits_tile) => {
                context.games.moved.write(TilesMoved::Slid(board, way));
                self.brush = 1;
                Some(SetUp { awaits_tile: true, ..whole(slide.board) })
            }
            Study::Slide(way) => {
                context.games.moved.write(TilesMoved::By(Change::Blocked(way)));
                None
            }
            _ => None,
        };
        if let Some(changed) = changed.filter(|&changed| changed != now) {
            self.earlier.extend((step != Study::Back).then_some(now));
            (*game, self.now) = (at(changed.board), changed);
            context.games.profile.waiting.set_up = Some(changed);
        }
    }

    /// A second tap doubles the tile, so that a new 4 needs no other brush.
    fn painted(&self, cell: Cell) -> Option<Board> {
        let board = self.now.board;
        let rank = self.brush.saturating_add((board.rank(cell) == self.brush).into());
        let others = board.tiles().filter(|tile| tile.cell != cell);
        let mut tiles = others.chain((self.brush > 0).then_some(Tile { cell, rank }));
        tiles.try_fold(Board::empty(board.size()), Board::with_tile)
    }
}

fn whole(board: Board) -> SetUp {
    SetUp { board, awaits_tile: false, is_open: true }
}

fn at(board: Board) -> Game {
    Game::from_position(default(), 0, board.into())
}

impl StudyContext<'_, '_> {
    pub(super) fn open_set_up(&mut self) {
        let kept = self.games.profile.waiting.set_up.map(|it| SetUp { is_open: true, ..it });
        let now = kept.unwrap_or(whole(Board::empty(Size::default())));
        self.open(at(now.board), Exercise::SetUp(Editor { brush: 1, now, earlier: Vec::new() }));
    }
}

pub(super) fn note_whether_open(is_open: bool, games: &mut Games) {
    if let Some(kept) = games.profile.waiting.set_up.filter(|it| it.is_open != is_open) {
        games.profile.waiting.set_up = Some(SetUp { is_open, ..kept });
    }
}

/// A launch returns to the board that was being set up, unless it asks for a game.
pub(in super::super) fn reopen(options: Res<Options>, mut context: StudyContext) {
    match context.games.profile.waiting.set_up {
        Some(SetUp { is_open: true, .. }) if !options.asks_for_game() => context.open_set_up(),
        _ => note_whether_open(false, &mut context.games),
    }
}
