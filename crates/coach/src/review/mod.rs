//! A review of a game: how well it was played, and where it went wrong.

mod reason;
mod risk;
mod tally;

use twenty48_board::{Direction, Game};

pub use reason::Reason;
use tally::Tally;

use crate::{Coach, Effort, Thinker, deepening::Plan};

/// The coach's opinion of the played turns of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// From 0, for always the worst legal move, to 1, for always the best.
    pub accuracy: f32,
    /// For each turn, the health of the position that the player faced: 0 is lost, 1 is safe.
    pub health: Vec<f32>,
    /// Up to three mistakes, the costliest first.
    pub mistakes: Vec<Mistake>,
}

/// A move that was clearly worse than another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// How many turns were played before it.
    pub turn: usize,
    /// The player's move.
    pub played: Direction,
    /// The coach's move.
    pub better: Direction,
    /// Why the coach's move is better.
    pub reason: Reason,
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
    thinker: Option<Thinker>,
    tally: Tally,
    mistakes: Vec<Mistake>,
}

impl Reviewer {
    /// Prepares to review the played turns of `game`, without looking at any yet.
    pub fn new(game: &Game) -> Self {
        let (turns, coach) = (game.played(), Coach::new(game.rules()));
        let mut game = game.clone();
        game.seek(0);
        Self { game, turns, coach, thinker: None, tally: Tally::default(), mistakes: Vec::new() }
    }

    /// Does about a millisecond's work or less, and returns the review once it is ready.
    pub fn work(&mut self) -> Option<Review> {
        if self.game.played() < self.turns {
            self.judge_turn();
        } else if let Some(slip) = self.tally.costliest().get(self.mistakes.len()) {
            let (turn, played, better) = (slip.turn, slip.played, slip.better);
            let reason = Reason::of(self.game.rules(), slip);
            self.mistakes.push(Mistake { turn, played, better, reason });
        } else {
            let (health, mistakes) = (self.tally.health.clone(), self.mistakes.clone());
            return Some(Review { accuracy: self.tally.accuracy(), health, mistakes });
        }
        None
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
        let thinker = self.thinker.get_or_insert_with(|| {
            let mut plan = Plan::from(Effort::Fast);
            plan.played = Some(played);
            Thinker::with_plan(self.game.rules(), board, plan)
        });
        if let Some(advice) = thinker.think(&mut self.coach) {
            self.thinker = None;
            self.tally.add(board, played, &advice);
            self.game.redo();
        }
    }

    fn next_move(&self) -> Option<Direction> {
        let turn = self.game.next_turn()?;
        self.game.position().after(turn).map(|_| turn.direction)
    }
}
