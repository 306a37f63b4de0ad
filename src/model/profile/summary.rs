//! What is kept of a game's review.

use serde::{Deserialize, Serialize};
use twenty48_board::{Board, Direction};
use twenty48_coach::Review;

use super::{Entry, GameId, Profile, entry::is_default};

/// A grade from fewer moves says little about the player.
const FEWEST_GRADED_MOVES: usize = 30;
/// So many of the latest grades make up the usual one.
const USUAL_GAMES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summary {
    /// How many turns were reviewed.
    pub(super) moves: usize,
    pub(super) grade: u8,
    /// The costliest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) mistakes: Vec<Slip>,
}

/// One mistake of a review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Slip {
    /// How many turns were played before it.
    turn: usize,
    board: Board,
    played: Direction,
    /// The [kind](twenty48_coach::Flaw::kind) of what was wrong.
    flaw: String,
    /// The chance that it lost, in percentage points.
    cost: u8,
}

impl Summary {
    /// `None` if the game is not one that says how well the player plays.
    pub(crate) fn of(game: &Entry, review: &Review) -> Option<Self> {
        let slips = review.mistakes.iter().map(|it| Slip {
            turn: it.turn,
            board: it.board,
            played: it.played,
            flaw: it.flaw.kind().into(),
            cost: ((it.before - it.after) * 100.0).round() as u8,
        });
        let summary = Self { moves: game.moves, grade: review.grade, mistakes: slips.collect() };
        (game.counts() && game.moves >= FEWEST_GRADED_MOVES).then_some(summary)
    }
}

impl Profile {
    /// The mean grade of the latest other games that were reviewed, under one game's rules.
    pub(crate) fn usual_grade(&self, id: GameId) -> Option<u8> {
        let rules = self.find(id)?.rules;
        let others = self.history().into_iter().filter(|it| it.id != id && it.rules == rules);
        let grades = others.filter_map(|it| Some(usize::from(it.review.as_ref()?.grade)));
        let grades = Vec::from_iter(grades.take(USUAL_GAMES));
        (grades.iter().sum::<usize>() + grades.len() / 2).checked_div(grades.len())?.try_into().ok()
    }
}
