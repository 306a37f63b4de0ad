//! Every public item of release 1.0.0, as a program written against it would use it.
//!
//! Never edit this file. If it stops compiling or passing, the change breaks such programs.
#![allow(deprecated)]

use std::{fmt::Debug, hash::Hash};

use twenty48_board::{Board, Direction, Game, Rules};
use twenty48_coach::{Advice, Coach, Effort, Mistake, Reason, Review, Reviewer, Thinker};

/// Each type meets the bounds, and can be sent and shared between threads.
macro_rules! implements {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: Send + Sync + Unpin + 'static + $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

/// The struct or variant can be built from exactly these fields.
macro_rules! literal {
    ($type:ident $(::$variant:ident)? { $($field:ident: $of:ty),+ $(,)? }) => {
        const _: fn($($of),+) -> $type = |$($field),+| $type $(::$variant)? { $($field),+ };
    };
}

/// The struct has at least these fields.
macro_rules! fields {
    ($type:ty { $($field:ident: $of:ty),+ $(,)? }) => {
        $(const _: fn(&mut $type) -> &mut $of = |value| &mut value.$field;)+
    };
}

implements!(Effort: Copy + Debug + Eq + Hash);
implements!(Advice, Mistake, Reason: Copy + Debug + PartialEq);
implements!(Review: Clone + Debug + PartialEq);
implements!(Coach, Thinker, Reviewer: Debug);

fields!(Review { accuracy: f32, health: Vec<f32>, mistakes: Vec<Mistake> });
fields!(Mistake { turn: usize, played: Direction, better: Direction, reason: Reason });
literal!(Reason::Risk { played: f32, better: f32 });
literal!(Reason::Corner { tile: u64 });
literal!(Reason::Room { played: u8, better: u8 });
literal!(Reason::Health { played: f32, better: f32 });

// Closed enums can be matched without a catch-all.
const _: fn(Effort) = |(Effort::Fast | Effort::Hint)| ();
const _: fn(Reason) = |reason| match reason {
    Reason::Risk { .. } | Reason::Corner { .. } | Reason::Room { .. } | Reason::Health { .. } => {}
};

const _: fn(&Advice) -> Option<Direction> = Advice::best;
const _: fn(&Advice, Direction) -> Option<f32> = Advice::value;
const _: fn(Rules) -> Coach = Coach::new;
const _: fn(&mut Coach, &Board, Effort) -> Advice = Coach::advise;
const _: fn(Rules, Board, Effort) -> Thinker = Thinker::new;
const _: fn(&Thinker) -> Board = Thinker::board;
const _: fn(&mut Thinker, &mut Coach) -> Option<Advice> = Thinker::think;
const _: fn(&Game) -> Reviewer = Reviewer::new;
const _: fn(&mut Reviewer) -> Option<Review> = Reviewer::work;
const _: fn(Reviewer) -> Review = Reviewer::finish;
const _: fn(&Reviewer) -> f32 = Reviewer::progress;

/// Up loses at once, and Right is the only other move.
const BRINK: [[u64; 4]; 4] = [[2, 8, 2, 0], [8, 4, 8, 32], [128, 16, 2, 16], [4, 2, 32, 512]];

#[test]
fn the_coach_avoids_a_loss_at_once_or_in_slices() {
    let (rules, board) = (Rules::default(), Board::from_values(&BRINK).unwrap());
    let mut coach = Coach::new(rules);
    for effort in [Effort::Fast, Effort::Hint] {
        let advice = coach.advise(&board, effort);
        assert_eq!(advice.best(), Some(Direction::Right));
        assert_eq!((advice.value(Direction::Up), advice.value(Direction::Left)), (Some(0.0), None));

        let mut thinker = Thinker::new(rules, board, effort);
        assert_eq!((0..1_000_000).find_map(|_| thinker.think(&mut coach)), Some(advice));
    }
}

#[test]
fn a_review_finds_the_losing_move() {
    let board = Board::from_values(&BRINK).unwrap();
    let mut game = Game::from_position(Rules::default(), 1, board.into());
    game.play(Direction::Up).unwrap();
    let review = Reviewer::new(&game).finish();
    assert_eq!((review.health.len(), review.mistakes.len()), (1, 1));
    let Mistake { turn, played, better, reason, .. } = review.mistakes[0];
    assert_eq!((turn, played, better), (0, Direction::Up, Direction::Right));
    assert!(matches!(reason, Reason::Risk { played, better } if played > better), "{reason:?}");
}
