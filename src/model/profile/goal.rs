//! What a game is played for, and how it came out. `docs/formats.md` gives the stored form.

use std::cmp::Ordering;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use twenty48_board::{Challenge, Difficulty, Game, Rules};
use twenty48_coach::DailyPuzzle;

use super::{Entry, Kind};

/// The ranks that a sprint can race to: 128, 512 and 2048.
pub(crate) const SPRINTS: [u8; 3] = [7, 9, 11];

/// Something to reach, a limit, and a result to beat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Goal {
    pub(crate) purpose: Purpose,
    /// The rank of the tile that ends the game.
    rank: Option<u8>,
    most_moves: Option<usize>,
    pub(crate) to_beat: Option<Mark>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Purpose {
    Puzzle(NaiveDate),
    Sprint,
    Challenge,
    /// By its name.
    Lesson(String),
    /// A second try at a mistake.
    Mistake,
}

/// A result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mark {
    Score(u64),
    Moves(usize),
    Milliseconds(u64),
}

pub(crate) fn daily_puzzle(date: NaiveDate) -> DailyPuzzle {
    DailyPuzzle::on(date.to_epoch_days())
}

impl Goal {
    pub(super) fn of(purpose: Purpose) -> Self {
        Self { purpose, rank: None, most_moves: None, to_beat: None }
    }

    /// The goal of a date's puzzle, and its start.
    pub(crate) fn puzzle(date: NaiveDate) -> (Self, Game) {
        let puzzle = daily_puzzle(date);
        let rank = puzzle.goal.checked_ilog2().map(|rank| rank as u8);
        (Self { rank, ..Self::of(Purpose::Puzzle(date)) }, puzzle.start())
    }

    /// The goal of a sprint, and its start.
    pub(crate) fn sprint(rank: u8, seed: u64) -> (Self, Game) {
        let rules = Rules { difficulty: Difficulty::Hard, ..Rules::default() };
        (Self { rank: Some(rank), ..Self::of(Purpose::Sprint) }, Game::new(rules, seed))
    }

    /// The goal that a challenge sets, and its start.
    pub(crate) fn challenge(challenge: Challenge) -> Option<(Self, Game)> {
        let ((goal, game), to_beat) = match challenge {
            Challenge::Score { rules, seed, score } => {
                ((Self::of(Purpose::Challenge), Game::new(rules, seed)), Some(Mark::Score(score)))
            }
            Challenge::Sprint { seed, rank, milliseconds } => {
                (Self::sprint(rank, seed), milliseconds.map(Mark::Milliseconds))
            }
            Challenge::Puzzle { day, moves } => (
                Self::puzzle(NaiveDate::from_epoch_days(day)?),
                moves.map(|it| Mark::Moves(it.into())),
            ),
            _ => return None,
        };
        Some((Self { to_beat, ..goal }, game))
    }
}

impl Entry {
    pub(crate) fn purpose(&self) -> Option<&Purpose> {
        self.goal.as_ref().map(|goal| &goal.purpose)
    }

    pub(crate) fn is_sprint(&self) -> bool {
        self.purpose() == Some(&Purpose::Sprint)
    }

    /// The date that it is the puzzle of.
    pub(crate) fn puzzle_date(&self) -> Option<NaiveDate> {
        match self.purpose() {
            Some(&Purpose::Puzzle(date)) => Some(date),
            _ => None,
        }
    }

    /// The date that it is the full daily game or the puzzle of.
    pub(crate) fn day(&self) -> Option<NaiveDate> {
        match self.kind {
            Kind::Daily(date) => Some(date),
            _ => self.puzzle_date(),
        }
    }

    /// The rank of the tile that wins.
    pub(crate) fn goal_rank(&self) -> u8 {
        self.finish_line().unwrap_or(self.rules.goal_rank())
    }

    /// Whether no more moves can be made: none is left, or the tile that ends it is there.
    pub(crate) fn is_settled(&self) -> bool {
        self.position.board.is_over() || self.finish_line().is_some() && self.has_won()
    }

    /// Its result so far. A puzzle or a sprint has none until its tile is made.
    pub(crate) fn mark(&self) -> Option<Mark> {
        match self.purpose() {
            Some(Purpose::Puzzle(_)) => self.has_won().then_some(Mark::Moves(self.moves)),
            Some(Purpose::Sprint) => self.has_won().then_some(Mark::Milliseconds(self.play_time)),
            _ => Some(Mark::Score(self.position.score)),
        }
    }

    /// The result of whoever sent it as a challenge.
    pub(crate) fn to_beat(&self) -> Option<Mark> {
        self.goal.as_ref()?.to_beat
    }

    /// Whether it is better than the result to beat, if there is one.
    pub(crate) fn against_rival(&self) -> Option<Ordering> {
        Some(match (self.mark(), self.to_beat()?) {
            (Some(Mark::Score(ours)), Mark::Score(theirs)) => ours.cmp(&theirs),
            (Some(Mark::Moves(ours)), Mark::Moves(theirs)) => theirs.cmp(&ours),
            (Some(Mark::Milliseconds(ours)), Mark::Milliseconds(theirs)) => theirs.cmp(&ours),
            _ => Ordering::Less,
        })
    }

    /// Its start and its result, for a friend to beat. A practice game has no start to send.
    pub(crate) fn challenge(&self) -> Option<Challenge> {
        let Self { rules, seed, .. } = *self;
        Some(match self.purpose() {
            Some(Purpose::Puzzle(date)) => {
                let moves = self.moves.try_into().ok().filter(|_| self.has_won());
                Challenge::Puzzle { day: date.to_epoch_days(), moves }
            }
            Some(Purpose::Sprint) => {
                let milliseconds = self.has_won().then_some(self.play_time);
                Challenge::Sprint { seed, rank: self.goal_rank(), milliseconds }
            }
            None if !self.counts() => return None,
            _ => Challenge::Score { rules, seed, score: self.position.score },
        })
    }

    fn finish_line(&self) -> Option<u8> {
        self.goal.as_ref()?.rank
    }
}
