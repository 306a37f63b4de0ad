//! Every lesson can be solved, and not by its tempting move.

use std::collections::BTreeSet;

use twenty48_board::{Direction, Game};
use twenty48_coach::{Lesson, Progress};

fn after(mut game: Game, moves: &[Direction]) -> Option<Game> {
    moves.iter().try_for_each(|&way| game.play(way).map(drop)).map(|()| game)
}

fn is_solved(lesson: &Lesson, game: Game) -> bool {
    after(game, lesson.solution).is_some_and(|game| lesson.progress(&game) == Progress::Reached)
}

/// Whether any moves at all reach the goal from here.
fn can_be_solved(lesson: &Lesson, game: &Game) -> bool {
    let mut sequels = Direction::ALL.into_iter().filter_map(|way| after(game.clone(), &[way]));
    match lesson.progress(game) {
        Progress::Open => sequels.any(|game| can_be_solved(lesson, &game)),
        outcome => outcome == Progress::Reached,
    }
}

#[test]
fn each_solution_reaches_the_goal_with_its_last_move() {
    for lesson in Lesson::ALL {
        let mut game = lesson.start();
        for &way in lesson.solution {
            assert_eq!(lesson.progress(&game), Progress::Open, "{}", lesson.name);
            game.play(way).expect(lesson.name);
        }
        assert_eq!(lesson.progress(&game), Progress::Reached, "{}", lesson.name);
    }
}

#[test]
fn nothing_mends_the_tempting_move() {
    for lesson in Lesson::ALL {
        assert!(can_be_solved(lesson, &lesson.start()), "{}", lesson.name);
        let tempted = after(lesson.start(), &[lesson.tempting]).expect(lesson.name);
        assert!(!can_be_solved(lesson, &tempted), "{}", lesson.name);
    }
}

#[test]
fn no_solution_needs_lucky_tiles() {
    for lesson in Lesson::ALL {
        let start = lesson.start();
        let games = (0..100).map(|seed| Game::from_position(start.rules(), seed, start.position()));
        let solved = games.filter(|game| is_solved(lesson, game.clone())).count();
        assert!(solved >= 75, "{}: {solved} of 100", lesson.name);
    }
}

#[test]
fn a_failure_names_its_cause_and_stands_until_it_is_undone() {
    for (name, cause) in [
        ("first-merge", Progress::OutOfMoves),
        ("hold-the-corner", Progress::LostCorner),
        ("last-way-out", Progress::Stuck),
    ] {
        let lesson = Lesson::named(name).unwrap();
        let mut game = after(lesson.start(), &[lesson.tempting]).unwrap();
        game.play(Direction::Left);
        assert_eq!(lesson.progress(&game), cause);
        assert!(cause.is_failed());
        game.seek(0);
        assert!(!lesson.progress(&game).is_failed());
    }
}

#[test]
fn names_are_distinct_and_in_kebab_case() {
    let names: BTreeSet<_> = Lesson::ALL.iter().map(|lesson| lesson.name).collect();
    assert_eq!(names.len(), Lesson::ALL.len());
    assert!(names.iter().flat_map(|name| name.chars()).all(|c| c == '-' || c.is_ascii_lowercase()));
    assert_eq!(Lesson::named("no-such-lesson"), None);
}
