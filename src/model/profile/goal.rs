//! What a game is played for, and how it came out. `docs/formats.md` gives the stored form.

use std::cmp::Ordering;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use twenty48_board::{Challenge, Difficulty, Game, Rules};
use twenty48_coach::DailyPuzzle;

use super::{Entry, Kind, Profile};

/// The ranks that a sprint can race to: 128, 512 and 2048.
pub(crate) const SPRINTS: [u8; 3] = [7, 9, 11];

/// Something to reach, a limit, and a result to beat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Goal {
    pub(crate) purpose: Purpose,
    /// The rank of the tile that ends the game.
    rank: Option<u8>,
    /// Only an attempt that was given up has one: the moves that it had.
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

/// On the web there is none until the puzzles have been downloaded.
pub(crate) fn daily_puzzle(date: NaiveDate) -> Option<DailyPuzzle> {
    DailyPuzzle::try_on(date.to_epoch_days())
}

pub(crate) fn puzzles_have_come() -> bool {
    daily_puzzle(NaiveDate::default()).is_some()
}

impl Goal {
    pub(super) fn of(purpose: Purpose) -> Self {
        Self { purpose, rank: None, most_moves: None, to_beat: None }
    }

    /// The goal of a date's puzzle, and its start.
    pub(crate) fn puzzle(date: NaiveDate) -> Option<(Self, Game)> {
        let puzzle = daily_puzzle(date)?;
        let rank = puzzle.goal.checked_ilog2().map(|rank| rank as u8);
        Some((Self { rank, ..Self::of(Purpose::Puzzle(date)) }, puzzle.start()))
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
                Self::puzzle(NaiveDate::from_epoch_days(day)?)?,
                moves.map(|it| Mark::Moves(it.into())),
            ),
            _ => return None,
        };
        Some((Self { to_beat, ..goal }, game))
    }
}

impl Profile {
    /// Sets the result that the game on the board is held against.
    pub(crate) fn set_rival(&mut self, to_beat: Option<Mark>) {
        if let Some(goal) = &mut self.entry.goal {
            goal.to_beat = to_beat;
        }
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

    /// Whether no more moves can be made: none is left or allowed, or the tile that ends it is there.
    pub(crate) fn is_settled(&self) -> bool {
        let is_used_up = self
            .goal
            .as_ref()
            .and_then(|goal| goal.most_moves)
            .is_some_and(|most| self.moves >= most);
        self.position.board.is_over() || is_used_up || self.is_race() && self.has_won()
    }

    /// Whether it ends at a tile. The coach plays to last, so it has nothing to say of such a game.
    pub(crate) fn is_race(&self) -> bool {
        self.finish_line().is_some()
    }

    /// Whether a game from this start would bring the same tiles.
    pub(crate) fn has_luck_of(&self, game: &Game) -> bool {
        (self.seed, self.rules) == (game.seed(), game.rules())
    }

    /// Whether it is played for this goal, whoever there is to beat.
    pub(crate) fn is_for(&self, goal: &Goal) -> bool {
        self.goal.as_ref().is_some_and(|own| (&own.purpose, own.rank) == (&goal.purpose, goal.rank))
    }

    /// Allows it no more moves.
    pub(super) fn give_up(&mut self) {
        if let Some(goal) = &mut self.goal {
            goal.most_moves = Some(self.moves);
        }
    }

    /// Its result so far. A puzzle or a sprint has none until its tile is made.
    pub(crate) fn mark(&self) -> Option<Mark> {
        match self.purpose() {
            // Unlike the count of moves, this outlasts the turns.
            Some(Purpose::Puzzle(_)) => self.moves_to_goal().map(Mark::Moves),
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
            // Times are shown in tenths of a second.
            (Some(Mark::Milliseconds(ours)), Mark::Milliseconds(theirs)) => {
                (theirs / 100).cmp(&(ours / 100))
            }
            _ => Ordering::Less,
        })
    }

    /// Its start and its result, for a friend to beat. A practice game has no start to send, and
    /// a race no result until it is settled.
    pub(crate) fn challenge(&self) -> Option<Challenge> {
        let Self { rules, seed, .. } = *self;
        Some(match self.purpose() {
            _ if self.is_race() && !self.is_settled() => return None,
            Some(Purpose::Puzzle(date)) => {
                let moves = self.moves_to_goal().and_then(|moves| moves.try_into().ok());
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

    pub(crate) fn moves_to_goal(&self) -> Option<usize> {
        self.peaks.milestones.get(&self.goal_rank()).copied()
    }

    fn finish_line(&self) -> Option<u8> {
        self.goal.as_ref()?.rank
    }
}
