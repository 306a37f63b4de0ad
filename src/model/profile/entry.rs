//! What is remembered about one game, besides its turns.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use twenty48_board::{Game, Position, Rules};

/// The first tile whose move count is kept: 128.
const FIRST_MILESTONE: u8 = 7;

/// Tells one game from another, across devices too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(pub u64);

/// How a game came to be played, which decides what it counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// An ordinary game.
    Regular,
    /// The game of a calendar date.
    Daily(NaiveDate),
    /// Played from a given position. It sets no record.
    Practice,
    /// Played by the coach. It sets no record.
    Autoplay,
}

/// A way to play, with its own game in progress and its own records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mode {
    /// Ordinary games under one set of rules.
    Rules(Rules),
    /// Daily games.
    Daily,
}

impl Mode {
    /// A name that is the same in every language, such as `4-fours-normal`.
    pub(crate) fn id(self) -> String {
        match self {
            Self::Rules(Rules { size, tiles, difficulty }) => {
                format!("{}-{tiles:?}-{difficulty:?}", size.get()).to_lowercase()
            }
            Self::Daily => "daily".into(),
        }
    }
}

/// The high points of one game. Undo does not lower them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Peaks {
    /// The highest score.
    pub score: u64,
    /// The highest score before any undo or hint.
    pub unaided_score: u64,
    /// The rank of the highest tile.
    pub rank: u8,
    /// The fewest moves to each rank from 128 up.
    pub milestones: BTreeMap<u8, usize>,
    /// The highest score at which the game has been over.
    pub final_score: Option<u64>,
}

impl Peaks {
    /// Keeps the better of each.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.score = self.score.max(other.score);
        self.unaided_score = self.unaided_score.max(other.unaided_score);
        self.rank = self.rank.max(other.rank);
        self.final_score = self.final_score.max(other.final_score);
        other.milestones.iter().for_each(|(&rank, &moves)| self.pass_milestone(rank, moves));
    }

    fn pass_milestone(&mut self, rank: u8, moves: usize) {
        let fewest = self.milestones.entry(rank).or_insert(moves);
        *fewest = moves.min(*fewest);
    }
}

/// One game's line in the history. All records and statistics derive from these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// Its name in the history and in backups.
    pub id: GameId,
    /// What it counts for.
    pub kind: Kind,
    /// The size, tiles and difficulty that it is played with.
    pub rules: Rules,
    /// What its new tiles are drawn from.
    pub seed: u64,
    /// When it was last played, in milliseconds since 1970.
    pub played_at: i64,
    /// Where it stands.
    pub position: Position,
    /// How many turns are played.
    pub moves: usize,
    /// How often undo was used.
    pub undos: u64,
    /// How often the coach was asked.
    pub hints: u64,
    /// The best that it has been, which records come from.
    pub peaks: Peaks,
    /// Whether the player deleted it. Its turns are gone, but the records it set stand.
    pub deleted: bool,
}

impl Entry {
    /// The entry of a game that is being taken up.
    pub fn new(id: GameId, kind: Kind, game: &Game, played_at: i64) -> Self {
        let mut entry = Self {
            id,
            kind,
            rules: game.rules(),
            seed: game.seed(),
            played_at,
            position: game.position(),
            moves: 0,
            undos: 0,
            hints: 0,
            peaks: Peaks::default(),
            deleted: false,
        };
        entry.follow(game);
        entry
    }

    /// The way to play that it belongs with.
    pub fn mode(&self) -> Mode {
        match self.kind {
            Kind::Daily(_) => Mode::Daily,
            _ => Mode::Rules(self.rules),
        }
    }

    /// Whether it counts for records.
    pub fn counts(&self) -> bool {
        matches!(self.kind, Kind::Regular | Kind::Daily(_))
    }

    /// Whether the goal tile was ever made.
    pub fn has_won(&self) -> bool {
        self.peaks.rank >= self.rules.goal_rank()
    }

    /// Whether undo or the coach was used.
    pub fn was_helped(&self) -> bool {
        self.undos > 0 || self.hints > 0
    }

    /// Whether any move was ever made in it.
    pub fn is_under_way(&self) -> bool {
        self.moves > 0 || self.undos > 0 || self.position.score > 0
    }

    /// Catches up with its game.
    pub(super) fn follow(&mut self, game: &Game) {
        (self.position, self.moves) = (game.position(), game.played());
        let Position { board, score } = self.position;
        let rank = board.highest_rank();
        if !self.was_helped() {
            self.peaks.unaided_score = self.peaks.unaided_score.max(score);
        }
        self.peaks.score = self.peaks.score.max(score);
        self.peaks.rank = self.peaks.rank.max(rank);
        // A game that has lost its earlier turns cannot tell how many there were.
        if rank >= FIRST_MILESTONE && game.start().score == 0 {
            self.peaks.pass_milestone(rank, self.moves);
        }
        if board.is_over() {
            self.peaks.final_score = self.peaks.final_score.max(Some(score));
        }
    }

    /// The game as it stands, for when its turns are gone.
    pub(crate) fn without_turns(&self) -> Game {
        Game::from_position(self.rules, self.seed, self.position)
    }
}
