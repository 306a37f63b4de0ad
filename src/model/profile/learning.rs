//! What the player has learned: grades, lessons done, and mistakes to try again.
//!
//! A lesson or a mistake is kept as a practice game that is off the history and has no turns. So it
//! is saved, backed up and merged as games are, and counts for no record.

use twenty48_board::{Board, Game, Rules};
use twenty48_coach::{Lesson, Mistake};

use super::{
    Entry, GameId, Kind, Profile,
    goal::{Goal, Purpose},
};

/// A grade from fewer moves says little about the player.
const FEWEST_GRADED_MOVES: usize = 30;
/// So many of the latest grades make up the usual one.
const USUAL_GAMES: usize = 10;

/// A board on which the player once went wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Puzzle {
    pub(crate) id: GameId,
    pub(crate) rules: Rules,
    pub(crate) board: Board,
    /// Which move of its game it was, counted from 1.
    pub(crate) number: usize,
    /// When it was last answered wrongly, in milliseconds since 1970.
    pub(crate) missed_at: Option<i64>,
}

impl Puzzle {
    pub(crate) fn of(game: &Entry, mistake: &Mistake) -> Self {
        let Mistake { turn, board, .. } = *mistake;
        // Undo can bring another board to the same turn.
        let cells = board.size().cells().map(|cell| board.rank(cell));
        let id = name(game.family().0.to_le_bytes().into_iter().chain(cells));
        Self { id, rules: game.rules, board, number: turn + 1, missed_at: None }
    }

    pub(crate) fn start(&self) -> Game {
        Game::from_position(self.rules, self.id.0, self.board.into())
    }
}

impl Profile {
    /// Whether a review's grade is news, and worth keeping.
    pub(crate) fn wants_grade(&self, id: GameId, grade: u8) -> bool {
        let is_worthy = |game: &Entry| game.counts() && game.moves >= FEWEST_GRADED_MOVES;
        self.find(id).is_some_and(|game| is_worthy(game) && game.grade != Some(grade))
    }

    pub(crate) fn keep_grade(&mut self, id: GameId, grade: u8) {
        if let Some(game) = self.find_mut(id) {
            game.grade = Some(grade);
        }
    }

    /// The mean grade of the latest other games that were reviewed, under one game's rules.
    pub(crate) fn usual_grade(&self, id: GameId) -> Option<u8> {
        let rules = self.find(id)?.rules;
        let others = self.history().into_iter().filter(|it| it.id != id && it.rules == rules);
        let grades: Vec<_> = others.filter_map(|it| it.grade).take(USUAL_GAMES).collect();
        let total: usize = grades.iter().copied().map(usize::from).sum();
        (total + grades.len() / 2).checked_div(grades.len())?.try_into().ok()
    }

    pub(crate) fn has_learned(&self, lesson: &Lesson) -> bool {
        self.find(name(lesson.name.bytes())).is_some_and(|note| note.done_at.is_some())
    }

    /// The first lesson that is still to do, and how many are done.
    pub(crate) fn course(&self) -> (Option<Lesson>, usize) {
        let (done, open): (Vec<_>, Vec<_>) =
            Lesson::ALL.iter().copied().partition(|lesson| self.has_learned(lesson));
        (open.first().copied(), done.len())
    }

    pub(crate) fn learn(&mut self, lesson: &Lesson, now: i64) {
        let purpose = Purpose::Lesson(lesson.name.into());
        let note = note(name(lesson.name.bytes()), purpose, &lesson.start(), now);
        self.shelve(Entry { done_at: Some(now), ..note }, None);
    }

    /// Whether the game on the board is the first that the player has lost, with no lesson done.
    pub(crate) fn could_use_lessons(&self) -> bool {
        let is_lost = |game: &Entry| game.peaks.final_score.is_some() && !game.has_won();
        self.entry.counts()
            && is_lost(&self.entry)
            && !self.others().any(|game| game.counts() && is_lost(game))
            && self.course().1 == 0
    }

    /// The puzzles that are not solved yet, oldest first.
    pub(crate) fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        let is_mistake = |goal: &Goal| goal.purpose == Purpose::Mistake;
        let notes = self.others().filter(move |note| note.goal.as_ref().is_some_and(is_mistake));
        notes.filter(|note| note.done_at.is_none()).map(|note| Puzzle {
            id: note.id,
            rules: note.rules,
            board: note.position.board,
            number: note.moves,
            missed_at: note.retry.then_some(note.played_at),
        })
    }

    /// Adds a puzzle, unless it is known.
    pub(crate) fn keep_puzzle(&mut self, puzzle: &Puzzle, now: i64) {
        if self.find(puzzle.id).is_none() {
            let note = note(puzzle.id, Purpose::Mistake, &puzzle.start(), now);
            self.shelve(Entry { moves: puzzle.number, ..note }, None);
        }
    }

    pub(crate) fn mark_puzzle(&mut self, id: GameId, is_right: bool, now: i64) {
        if let Some(note) = self.find_mut(id) {
            (note.played_at, note.retry) = (now, note.retry || !is_right);
            note.done_at = note.done_at.or(is_right.then_some(now));
        }
    }
}

fn note(id: GameId, purpose: Purpose, start: &Game, now: i64) -> Entry {
    let entry = Entry::new(id, Kind::Practice, start, now);
    Entry { goal: Some(Goal::of(purpose)), moves: 1, deleted: true, ..entry }
}

/// FNV-1a. Every device must give the same thing the same name, in every release.
fn name(bytes: impl IntoIterator<Item = u8>) -> GameId {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    GameId(bytes.into_iter().fold(0xCBF2_9CE4_8422_2325, mix))
}
