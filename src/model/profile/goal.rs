//! What a game is played for, as it is stored. `docs/formats.md` gives the meaning of each part.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

/// Something to reach, a limit, and a result to beat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Goal {
    pub(super) purpose: Purpose,
    /// The rank of the tile to make.
    rank: Option<u8>,
    most_moves: Option<usize>,
    to_beat: Option<Mark>,
}

impl Goal {
    pub(super) fn of(purpose: Purpose) -> Self {
        Self { purpose, rank: None, most_moves: None, to_beat: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Purpose {
    Puzzle(NaiveDate),
    Sprint,
    Challenge,
    /// By its name.
    Lesson(String),
    /// A second try at a mistake.
    Mistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Mark {
    Score(u64),
    Moves(usize),
    Milliseconds(u64),
}
