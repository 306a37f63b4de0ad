//! What logic reports after it has changed a board.

use std::{cmp::Ordering, ops::Deref};

use bevy::prelude::*;
use twenty48_board::{Board, Cell, Direction, Motion, Position, Step};

use super::Profile;

/// What happened on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// A move was made.
    Moved(Step),
    /// No tile could go that way.
    Blocked(Direction),
    /// A move was taken back.
    Undone(Step),
    /// An undone move was made again.
    Redone(Step),
    /// It is another game now.
    Replaced,
}

/// What logic did to the game, and how the game stood right after.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// What happened.
    pub change: Change,
    /// The board and the score.
    pub position: Position,
    /// The best score on screen.
    pub best: u64,
    /// Whether the goal tile is on the board.
    pub won: bool,
    /// Whether no move is left.
    pub over: bool,
    /// What there is to celebrate.
    pub feats: Feats,
    pub(crate) motions: Motions,
    /// Whether the game ends at its tile, which by itself beats nobody.
    pub(crate) is_race: bool,
    pub(crate) is_behind_rival: bool,
    /// Whether this move has put one of a puzzle's stars out of reach.
    pub(crate) loses_star: bool,
}

impl Outcome {
    /// How the current game stands after a change.
    pub(crate) fn of(profile: &Profile, change: Change) -> Self {
        let game = profile.game();
        Self {
            change,
            position: game.position(),
            best: profile.best(),
            won: game.position().board.highest_rank() >= profile.entry().goal_rank(),
            over: game.is_over(),
            feats: Feats::default(),
            motions: Motions::of(change),
            is_race: profile.entry().is_race(),
            is_behind_rival: profile.entry().against_friend() == Some(Ordering::Less),
            loses_star: false,
        }
    }

    /// Whether this move made the goal, and did not lose a race in doing so.
    pub(crate) fn is_triumph(&self) -> bool {
        self.feats.win && !(self.is_race && self.is_behind_rival)
    }

    /// Whether this is the move that ended the game.
    pub fn ends_game(&self) -> bool {
        self.over && matches!(self.change, Change::Moved(_) | Change::Redone(_))
    }
}

/// The firsts that a move brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Feats {
    /// The goal was reached.
    pub win: bool,
    /// The score passed the best of all earlier games.
    pub new_best: bool,
    /// This game's highest tile so far was made, from 128 up.
    pub new_tile: bool,
    /// That tile is the player's first of its value.
    pub(crate) first_tile: bool,
}

/// Where each tile went in the turn that was played or undone. It is inline, to be `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Motions {
    motions: [Motion; 64],
    count: usize,
}

impl Motions {
    const NONE: Self = {
        let corner = Cell { x: 0, y: 0 };
        Self {
            motions: [Motion { from: corner, to: corner, rank: 0, merges: false }; 64],
            count: 0,
        }
    };

    pub(crate) fn of(change: Change) -> Self {
        match change {
            Change::Moved(step) | Change::Undone(step) | Change::Redone(step) => {
                Self::of_slide(&step.before.board, step.turn.direction)
            }
            Change::Blocked(_) | Change::Replaced => Self::NONE,
        }
    }

    pub(crate) fn of_slide(board: &Board, direction: Direction) -> Self {
        let motions = board.motions(direction);
        let mut all = Self { count: motions.len(), ..Self::NONE };
        all.motions[..all.count].copy_from_slice(&motions);
        all
    }

    /// The ranks of the tiles that merging made.
    pub(crate) fn made(&self) -> impl Iterator<Item = u8> {
        self.iter().filter(|motion| motion.merges).map(|motion| motion.rank + 1)
    }
}

impl Deref for Motions {
    type Target = [Motion];

    fn deref(&self) -> &[Motion] {
        &self.motions[..self.count]
    }
}

/// What happened on a board that is not the player's game, such as a replay's.
#[derive(Message, Clone, Copy, Debug, Deref)]
pub struct Replayed(pub Change);

/// What happened on the board on screen, whichever that is.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum TilesMoved {
    By(Change),
    /// This board, which is being set up, slid. No new tile came.
    Slid(Board, Direction),
}

impl TilesMoved {
    pub(crate) fn change(&self) -> Option<Change> {
        if let Self::By(change) = *self { Some(change) } else { None }
    }

    /// The way in which no tile could go.
    pub(crate) fn blocked(&self) -> Option<Direction> {
        if let Self::By(Change::Blocked(way)) = *self { Some(way) } else { None }
    }
}
