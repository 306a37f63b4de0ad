//! What is remembered about one game, besides its turns.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use twenty48_board::{Game, Position, Rules};

use super::{GameId, Kind, Mode, Peaks, goal::Goal};

/// The first tile whose move count and date are kept: 128.
pub(crate) const FIRST_MILESTONE: u8 = 7;
/// The first tile at which a sprint is timed: 16.
const FIRST_SPLIT: u8 = 4;
/// A longer pause between two moves, in milliseconds, is a break and not play.
const LONGEST_THOUGHT: i64 = 60_000;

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
    /// The game that it split from, if one game went more than one way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) origin: Option<GameId>,
    /// Whether it went its own way with no undo, and so counts as a game of its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) apart: bool,
    /// See [`order`](Self::order).
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) order: i64,
    /// How long it was played for, in milliseconds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) play_time: u64,
    /// When each rank from 128 up was first made, in milliseconds since 1970.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) made_at: BTreeMap<u8, i64>,
    /// When it was first won or played to its end, in milliseconds since 1970.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) done_at: Option<i64>,
    /// What it is played for, if that is not the rules' own goal.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) goal: Option<Goal>,
    /// Whether the same daily game or goal had been tried before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) retry: bool,
    /// Whether it is a daily game or puzzle that was not done by the end of the next day.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) late: bool,
    /// What a sprint's clock read when each rank from 16 up was first made.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) splits: BTreeMap<u8, u64>,
    /// The grade that its latest review gave it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) grade: Option<u8>,
    /// Whether the player starred it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) starred: bool,
    /// The moves that the player starred, as numbers of turns played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) starred_moves: BTreeSet<usize>,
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
            origin: None,
            apart: false,
            order: 0,
            play_time: 0,
            made_at: BTreeMap::new(),
            done_at: None,
            goal: None,
            retry: false,
            late: false,
            splits: BTreeMap::new(),
            grade: None,
            starred: false,
            starred_moves: BTreeSet::new(),
        };
        entry.follow(game);
        entry
    }

    /// The entry of a game that has lost its own. It may have had help, so it sets no unaided record.
    pub(crate) fn rebuilt(id: GameId, kind: Kind, game: &Game, played_at: i64) -> Self {
        let mut entry = Self::new(id, kind, game, played_at);
        if game.rules().difficulty.allows_help() {
            entry.peaks.unaided_score = 0;
        }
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
        self.peaks.rank >= self.goal_rank()
    }

    /// Whether it was ever won or played to its end.
    pub(crate) fn is_done(&self) -> bool {
        self.has_won() || self.peaks.final_score.is_some()
    }

    /// Whether undo or the coach was used.
    pub fn was_helped(&self) -> bool {
        self.undos > 0 || self.hints > 0
    }

    /// Whether any move was ever made in it.
    pub fn is_under_way(&self) -> bool {
        self.moves > 0 || self.undos > 0 || self.position.score > 0
    }

    /// Whether the history lists it.
    pub(crate) fn is_listed(&self) -> bool {
        !self.deleted && self.is_under_way()
    }

    /// What all copies and branches of one game have in common, on every device.
    pub(super) fn family(&self) -> GameId {
        self.origin.unwrap_or(self.id)
    }

    /// Sorts games as they were played. It follows the clock, but never goes back with it.
    pub(crate) fn order(&self) -> i64 {
        self.order.max(self.played_at)
    }

    /// When a tile from 128 up was first made, if it was.
    pub(crate) fn made_at(&self, rank: u8) -> Option<i64> {
        (self.peaks.rank >= rank)
            .then(|| self.made_at.get(&rank).copied().unwrap_or(self.played_at))
    }

    /// Whether the player starred it, or any move of it.
    pub(crate) fn has_star(&self) -> bool {
        self.starred || !self.starred_moves.is_empty()
    }

    /// Takes in what another copy of the same game knows.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.peaks.absorb(&other.peaks);
        self.undos = self.undos.max(other.undos);
        self.hints = self.hints.max(other.hints);
        self.order = self.order.max(other.order);
        self.play_time = self.play_time.max(other.play_time);
        self.done_at = self.done_at.into_iter().chain(other.done_at).min();
        self.retry |= other.retry;
        if other.is_settled() && !self.is_settled() && self.moves == other.moves {
            self.give_up();
        }
        self.late &= other.late || !other.is_done();
        self.grade = self.grade.max(other.grade);
        self.starred |= other.starred;
        self.starred_moves.extend(&other.starred_moves);
        for (&rank, &time) in &other.made_at {
            self.made_at.entry(rank).and_modify(|first| *first = time.min(*first)).or_insert(time);
        }
    }

    /// Notes that the game was played just now, and stands like this.
    pub(super) fn play(&mut self, now: i64, game: &Game) {
        // Version 1 kept no dates for tiles. The game's own is the nearest that is known.
        self.date_feats();
        let pause = now.saturating_sub(self.played_at);
        // A sprint has a clock of its own.
        if self.moves > 0 && !self.is_sprint() && (0..=LONGEST_THOUGHT).contains(&pause) {
            self.play_time = self.play_time.saturating_add(pause.unsigned_abs());
        }
        (self.order, self.played_at) = (self.order().max(now), now);
        self.follow(game);
        self.date_feats();
    }

    fn date_feats(&mut self) {
        for rank in FIRST_MILESTONE..=self.peaks.rank {
            self.made_at.entry(rank).or_insert(self.played_at);
        }
        if self.is_sprint() {
            for rank in FIRST_SPLIT..=self.peaks.rank {
                self.splits.entry(rank).or_insert(self.play_time);
            }
        }
        if self.is_done() {
            self.done_at.get_or_insert(self.played_at);
        }
    }

    /// Catches up with its game.
    pub(crate) fn follow(&mut self, game: &Game) {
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

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
