//! A review of a game: how well it was played, and where it went wrong.

mod reason;
mod tally;
mod turning_points;
mod verdict;

use twenty48_board::{Direction, Game};

pub use reason::Reason;
use tally::Tally;
pub use turning_points::Mistake;
use turning_points::turning_points;
use verdict::Story;
pub use verdict::Verdict;

use crate::{Coach, Effort, Rater};

/// The coach's opinion of the played turns of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// From 0, for always the worst legal move, to 1, for always the best.
    pub accuracy: f32,
    /// For each turn, the health of the position that the player faced: 0 is lost, 1 is safe.
    pub health: Vec<f32>,
    /// Up to three mistakes, at least ten turns apart, the costliest first.
    pub mistakes: Vec<Mistake>,
    /// For each turn, the [chance](crate::Analysis::chance) on the board that the player faced.
    pub chance: Vec<f32>,
    /// The goals that those chances refer to, in order. Empty only if there are no turns.
    pub stages: Vec<Stage>,
    /// From about 0, for random moves, to 100, for the coach's.
    pub grade: u8,
    /// How many moves were blunders, whether or not they are among the `mistakes`.
    pub blunders: usize,
    /// The game in one sentence.
    pub verdict: Verdict,
}

/// The turns that were played towards one goal. It lasts until the next stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// How many turns were played before it.
    pub turn: usize,
    /// The value of the goal tile.
    pub goal: u64,
    /// As [`Analysis::calibrated`](crate::Analysis::calibrated).
    pub calibrated: bool,
}

/// Reviews a game in slices. Drop it to cancel.
///
/// ```
/// use twenty48_board::{Direction, Game, Rules};
/// use twenty48_coach::Reviewer;
///
/// let mut game = Game::new(Rules::default(), 7);
/// while Direction::ALL.into_iter().any(|direction| game.play(direction).is_some()) {}
/// let review = Reviewer::new(&game).finish();
/// assert_eq!(review.health.len(), game.played());
/// ```
#[derive(Debug)]
pub struct Reviewer {
    /// Stands at the turn under review, once work has begun.
    game: Game,
    turns: usize,
    coach: Coach,
    rater: Option<Rater>,
    tally: Tally,
    story: Story,
    mistakes: Vec<Mistake>,
}

impl Reviewer {
    /// Prepares to review the played turns of `game`, without looking at any yet.
    pub fn new(game: &Game) -> Self {
        let (turns, coach) = (game.played(), Coach::new(game.rules()));
        let mut game = game.clone();
        game.seek(0);
        let (tally, story) = Default::default();
        Self { game, turns, coach, rater: None, tally, story, mistakes: Vec::new() }
    }

    /// Does about a millisecond's work or less, and returns the review once it is ready.
    pub fn work(&mut self) -> Option<Review> {
        if self.game.played() < self.turns {
            self.judge_turn();
            return None;
        }
        let (tally, is_over) = (&self.tally, self.game.is_over());
        let mistakes =
            turning_points(&self.mistakes, self.turns.checked_sub(1).filter(|_| is_over));
        Some(Review {
            accuracy: tally.accuracy(),
            health: tally.health.clone(),
            chance: tally.chance.clone(),
            stages: tally.stages.clone(),
            grade: tally.grade(),
            blunders: tally.blunders,
            verdict: self.story.verdict(is_over, mistakes.first()),
            mistakes,
        })
    }

    /// Does all the remaining work at once.
    pub fn finish(mut self) -> Review {
        loop {
            if let Some(review) = self.work() {
                return review;
            }
        }
    }

    /// The share of the turns that is reviewed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.turns == 0 { 1.0 } else { self.game.played() as f32 / self.turns as f32 }
    }

    fn judge_turn(&mut self) {
        let (turn, board) = (self.game.played(), self.game.position().board);
        let Some(played) = self.next_move() else {
            // A damaged record is reviewed as far as it replays.
            self.turns = turn;
            return;
        };
        let rules = self.game.rules();
        let rater = self.rater.get_or_insert_with(|| Rater::new(rules, board, Effort::Fast));
        let Some(analysis) = rater.work(&mut self.coach) else { return };
        self.rater = None;
        self.game.redo();
        let mistake = Mistake::of(turn, &analysis, played);
        self.tally.add(&analysis, played, mistake.map(|mistake| mistake.label));
        self.story.add(&analysis, &self.game.position().board);
        self.mistakes.extend(mistake);
    }

    fn next_move(&self) -> Option<Direction> {
        let turn = self.game.next_turn()?;
        self.game.position().after(turn).map(|_| turn.direction)
    }
}
