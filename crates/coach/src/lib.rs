//! Hints, autoplay and game reviews for 2048, with no engine, clock, threads or entropy.
//!
//! A [`Coach`] sees a board and the rules, never the seed:
//!
//! ```
//! use twenty48_board::{Game, Rules};
//! use twenty48_coach::{Coach, Effort};
//!
//! let mut game = Game::new(Rules::default(), 7);
//! let advice = Coach::new(game.rules()).advise(&game.position().board, Effort::Fast);
//! let best = advice.best().expect("a new game has a move");
//! assert!(game.play(best).is_some());
//! ```
//!
//! A [`Thinker`] and a [`Reviewer`] work in slices of a millisecond or less, so that a caller
//! with no threads can stop when its frame is spent:
//!
//! ```
//! use twenty48_board::{Game, Rules};
//! use twenty48_coach::{Coach, Effort, Thinker};
//!
//! let rules = Rules::default();
//! let board = Game::new(rules, 7).position().board;
//! let (mut coach, mut thinker) = (Coach::new(rules), Thinker::new(rules, board, Effort::Hint));
//! let advice = loop {
//!     if let Some(advice) = thinker.think(&mut coach) {
//!         break advice;
//!     }
//! };
//! assert_eq!(advice, coach.advise(&board, Effort::Hint));
//! ```

mod advice;
mod coach;
mod danger;
mod deepening;
mod expectimax;
mod general;
mod model;
mod packed;
mod review;

pub use advice::{Advice, Effort};
pub use coach::{Coach, Thinker};
pub use review::{Mistake, Reason, Review, Reviewer};
