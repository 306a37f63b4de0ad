//! A game in one sentence.

use twenty48_board::Board;

use super::Mistake;
use crate::Analysis;

/// A player is on course with this chance, once the board holds an eighth of the goal.
/// Before that, even random moves have done little harm.
const ON_COURSE: f32 = 0.4;

/// A win from below this chance is a comeback.
const NEARLY_LOST: f32 = 0.2;

/// How a game went. A `turn` counts the turns played before the move in question.
///
/// Only a calibrated chance puts a player on or off course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The player made the goal, and perhaps later ones.
    #[non_exhaustive]
    Won {
        /// The last goal that was made.
        goal: u64,
        /// The move that made it.
        turn: usize,
    },
    /// The player made one goal, after its chance had fallen below 20%.
    #[non_exhaustive]
    Comeback {
        /// That goal.
        goal: u64,
        /// Where the chance was lowest.
        turn: usize,
    },
    /// The game is not over, and the player is on course.
    #[non_exhaustive]
    OnCourse {
        /// For this tile.
        goal: u64,
    },
    /// The player was on course, and after one move never again.
    #[non_exhaustive]
    OnCourseUntil {
        /// For this tile.
        goal: u64,
        /// That move.
        turn: usize,
    },
    /// The game is lost, and the player was never on course.
    #[non_exhaustive]
    NeverOnCourse {
        /// For this tile.
        goal: u64,
    },
    /// The game is lost, its chances are not calibrated, and one mistake stands out.
    #[non_exhaustive]
    TurnedAt {
        /// That of the first of the review's mistakes.
        turn: usize,
    },
    /// The game is lost, its chances are not calibrated, and no move stands out.
    RanOutOfRoom,
    /// The game is not over, and there is nothing to say yet.
    TooEarly,
}

/// What a verdict needs to remember of the turns.
#[derive(Debug, Default)]
pub(super) struct Story {
    /// The first goal, if its chance is calibrated.
    goal: Option<u64>,
    /// The lowest chance so far, and its turn.
    lowest: Option<(f32, usize)>,
    last_on_course: Option<usize>,
    turns: usize,
    win: Option<Verdict>,
}

impl Story {
    /// Counts the next turn, which left the board `after`.
    pub(super) fn add(&mut self, analysis: &Analysis, after: &Board) {
        let (turn, goal) = (self.turns, analysis.goal);
        self.turns += 1;
        if analysis.calibrated && self.win.is_none() {
            self.goal = Some(goal);
            if self.lowest.is_none_or(|(lowest, _)| analysis.chance < lowest) {
                self.lowest = Some((analysis.chance, turn));
            }
            if analysis.chance >= ON_COURSE && 1 << analysis.board.highest_rank() >= goal / 8 {
                self.last_on_course = Some(turn);
            }
        }
        let holds_goal = |board: &Board| 1 << board.highest_rank() >= goal;
        if holds_goal(after) && !holds_goal(&analysis.board) {
            self.win = Some(match self.lowest.take() {
                // A game that began nearly lost has made no comeback.
                Some((..NEARLY_LOST, turn @ 1..)) => Verdict::Comeback { goal, turn },
                _ => Verdict::Won { goal, turn },
            });
        }
    }

    pub(super) fn verdict(&self, is_over: bool, gravest: Option<&Mistake>) -> Verdict {
        self.win.unwrap_or(match (self.goal, self.last_on_course, gravest) {
            (Some(goal), Some(turn), _) if !is_over && turn + 1 == self.turns => {
                Verdict::OnCourse { goal }
            }
            (Some(goal), Some(turn), _) => Verdict::OnCourseUntil { goal, turn },
            _ if !is_over => Verdict::TooEarly,
            (Some(goal), None, _) => Verdict::NeverOnCourse { goal },
            (None, _, Some(mistake)) => Verdict::TurnedAt { turn: mistake.turn },
            (None, _, None) => Verdict::RanOutOfRoom,
        })
    }
}
