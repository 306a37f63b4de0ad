//! Every public item that release 1.1.0 added, as a program written against it would use it.
//!
//! Never edit this file. If it stops compiling or passing, the change breaks such programs.
#![allow(deprecated)]

use std::{error::Error, fmt::Debug, fs, hash::Hash, path::Path};

use twenty48_board::{Board, Cell, Difficulty, Direction, Game, Rules, Tile};
use twenty48_coach::{
    Coach, DATA_FILES, DailyPuzzle, Effort, Flaw, Hint, Judgement, Label, Lesson, Merit, Mistake,
    Player, Progress, Prospect, Rater, Rating, Review, Reviewer, Sequel, Stage, SupplyError, Task,
    Verdict, supply,
};

/// Each type meets the bounds, and can be sent and shared between threads.
macro_rules! implements {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: Send + Sync + Unpin + 'static + $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

/// The struct has at least these fields.
macro_rules! fields {
    ($type:ty { $($field:ident: $of:ty),+ $(,)? }) => {
        $(const _: fn(&mut $type) -> &mut $of = |value| &mut value.$field;)+
    };
}

/// The variant has at least these fields.
macro_rules! variant {
    ($type:ident::$variant:ident { $($field:ident: $of:ty),+ $(,)? }) => {
        const _: fn($type) -> Option<($($of,)+)> = |value| match value {
            $type::$variant { $($field,)+ .. } => Some(($($field,)+)),
            _ => None,
        };
    };
}

implements!(Rater, Sequel: Debug);
const _: fn(Rules, Board, Effort) -> Rater = Rater::new;
const _: fn(Rater, u64) -> Rater = Rater::with_goal;
const _: fn(&Rater) -> Board = Rater::board;
const _: fn(&mut Rater, &mut Coach) -> Option<Hint> = Rater::work;
const _: fn(Rater, &mut Coach) -> Hint = Rater::finish;
const _: fn(&Game, Direction, usize) -> Sequel = Sequel::new;
const _: fn(&mut Sequel, &mut Coach) -> Option<Game> = Sequel::work;

implements!(Hint, Prospect, Judgement, Flaw: Copy + Debug + PartialEq);
fields!(Hint { board: Board, goal: u64, calibrated: bool, chance: f32 });
fields!(Hint { best: Option<(Direction, Merit)> });
fields!(Prospect { rating: Rating, chance: f32, risk: f32 });
fields!(Judgement { best: Direction, before: f32, after: f32, fault: Option<(Label, Flaw)> });
const _: fn(&Hint, Direction) -> Prospect = Hint::prospect;
const _: fn(&Hint, Direction) -> Option<Judgement> = Hint::judge;

implements!(Rating, Label, Progress, Player: Copy + Debug + Eq + Hash);
implements!(Label: Ord);
const _: [Rating; 5] = [Rating::Best, Rating::Good, Rating::Risky, Rating::Fatal, Rating::Blocked];
const _: [Label; 3] = [Label::Inaccuracy, Label::Mistake, Label::Blunder];

implements!(Merit, Stage, Verdict, Lesson, Task, DailyPuzzle: Copy + Debug + Eq);
const _: [Merit; 3] = [Merit::OnlyMove, Merit::OnlySafeMove, Merit::BestOutlook];
variant!(Merit::TakesCorner { tile: Tile, corner: Cell });
variant!(Merit::Joins { pair: [Tile; 2], keeps_full: Option<Direction> });
variant!(Merit::LinesUp { pair: [Tile; 2] });
variant!(Merit::KeepsFull { edge: Direction });
variant!(Merit::KeepsCorner { tile: Tile });

const _: Flaw = Flaw::WorseOutlook;
variant!(Flaw::DeadEnd { risk: f32, free: u8, gap: Cell, beside: Tile });
variant!(Flaw::CornerGivenUp { tile: Tile, to: Cell });
variant!(Flaw::CornerAtRisk { tile: Tile, gap: Cell });
variant!(Flaw::CornerMissed { tile: Tile, corner: Cell });
variant!(Flaw::BrokenRow { edge: Direction, tile: Tile });
variant!(Flaw::Trapped { small: Tile, big: Tile });
variant!(Flaw::MissedMerge { pair: [Tile; 2] });
variant!(Flaw::MissedPair { pair: [Tile; 2] });
variant!(Flaw::MissedLink { small: Tile, big: Tile });
variant!(Flaw::Dragged { tile: Tile, to: Cell });
variant!(Flaw::EarlyMerge { pair: [Tile; 2] });

fields!(Review { chance: Vec<f32>, stages: Vec<Stage>, grade: u8, blunders: usize });
fields!(Review { verdict: Verdict });
fields!(Stage { turn: usize, goal: u64, calibrated: bool });
fields!(Mistake { board: Board, label: Label, flaw: Flaw, goal: u64, calibrated: bool });
fields!(Mistake { before: f32, after: f32 });
const _: [Verdict; 2] = [Verdict::RanOutOfRoom, Verdict::TooEarly];
variant!(Verdict::Won { goal: u64, turn: usize });
variant!(Verdict::Comeback { goal: u64, turn: usize });
variant!(Verdict::OnCourse { goal: u64 });
variant!(Verdict::OnCourseUntil { goal: u64, turn: usize });
variant!(Verdict::NeverOnCourse { goal: u64 });
variant!(Verdict::TurnedAt { turn: usize });

fields!(Lesson { name: &'static str, task: Task, held_corner: Option<Cell>, moves: usize });
fields!(Lesson { solution: &'static [Direction], tempting: Direction });
const _: &[Lesson] = Lesson::ALL;
const _: fn(&str) -> Option<Lesson> = Lesson::named;
const _: fn(&Lesson) -> Game = Lesson::start;
const _: fn(&Lesson, &Game) -> Progress = Lesson::progress;
const _: fn(u64) -> Task = Task::Make;
const _: fn(Cell) -> Task = Task::TakeCorner;
const _: fn(Direction) -> Task = Task::Fill;
const _: Task = Task::Survive;
const _: fn(Progress) -> bool = Progress::is_failed;

fields!(DailyPuzzle { goal: u64, par: usize });
const _: fn(i32) -> DailyPuzzle = DailyPuzzle::on;
const _: fn(i32) -> Option<DailyPuzzle> = DailyPuzzle::try_on;
const _: [fn(&DailyPuzzle) -> Game; 2] = [DailyPuzzle::start, DailyPuzzle::solution];

const _: fn(Player, &Game, &mut Coach) -> Option<Direction> = Player::choose;

implements!(SupplyError: Copy + Eq + Error);
const _: &[&str] = DATA_FILES;
const _: fn(&str, &[u8]) -> Result<(), SupplyError> = supply;

/// Up loses at once, and Right is the only other move.
const BRINK: [[u64; 4]; 4] = [[2, 8, 2, 0], [8, 4, 8, 32], [128, 16, 2, 16], [4, 2, 32, 512]];

fn on_the_brink() -> Game {
    Game::from_position(Rules::default(), 1, Board::from_values(&BRINK).expect("a board").into())
}

#[test]
fn a_hint_rates_and_judges_every_move_at_once_or_in_slices() {
    let (rules, board) = (Rules::default(), on_the_brink().position().board);
    let mut coach = Coach::new(rules);
    let hint = Rater::new(rules, board, Effort::Fast).finish(&mut coach);
    assert_eq!((hint.board, hint.goal, hint.calibrated), (board, 2048, true));
    assert_eq!(hint.best.map(|(best, _)| best), Some(Direction::Right));
    assert!((0.0..=1.0).contains(&hint.chance));
    let ratings = Direction::ALL.map(|direction| hint.prospect(direction).rating);
    assert_eq!(ratings, [Rating::Blocked, Rating::Fatal, Rating::Best, Rating::Blocked]);
    let up = hint.prospect(Direction::Up);
    assert_eq!((up.chance, up.risk), (0.0, 1.0));

    let Judgement { best, before, after, fault, .. } = hint.judge(Direction::Up).unwrap();
    assert_eq!((best, fault.map(|(label, _)| label)), (Direction::Right, Some(Label::Blunder)));
    assert_eq!((before, after), (hint.prospect(best).chance, 0.0));
    assert_eq!((hint.judge(best).unwrap().fault, hint.judge(Direction::Left)), (None, None));
    assert!(Label::Inaccuracy < Label::Mistake && Label::Mistake < Label::Blunder);

    let mut rater = Rater::new(rules, board, Effort::Fast);
    assert_eq!((0..1_000_000).find_map(|_| rater.work(&mut coach)), Some(hint));
    assert_eq!(
        Rater::new(rules, board, Effort::Fast).with_goal(1_000).finish(&mut coach).goal,
        1024
    );
}

#[test]
fn a_sequel_plays_the_move_and_then_the_replies() {
    let game = Game::new(Rules::default(), 7);
    let (mut coach, mut sequel) =
        (Coach::new(game.rules()), Sequel::new(&game, Direction::Left, 2));
    let played = (0..1_000_000).find_map(|_| sequel.work(&mut coach)).unwrap();
    assert_eq!((played.start(), played.played()), (game.position(), 3));
    assert_eq!(played.turns().next().map(|turn| turn.direction), Some(Direction::Left));
}

#[test]
fn a_review_calls_the_losing_move_a_blunder() {
    let mut game = on_the_brink();
    assert_eq!(Reviewer::new(&game).finish().verdict, Verdict::TooEarly);
    game.play(Direction::Up).unwrap();
    let review = Reviewer::new(&game).finish();
    assert_eq!((review.chance.len(), review.blunders), (1, 1));
    assert!(review.grade <= 100);
    assert!(matches!(review.stages[..], [Stage { turn: 0, goal: 2048, calibrated: true, .. }]));
    let Mistake { board, label, goal, calibrated, before, after, .. } = review.mistakes[0];
    assert_eq!((board, label, goal, calibrated), (game.start().board, Label::Blunder, 2048, true));
    assert!(before > after);
}

#[test]
fn a_review_names_the_winning_move() {
    let board = Board::from_values(&[[1024, 1024, 0, 0], [0; 4], [0; 4], [0; 4]]).unwrap();
    let mut game = Game::from_position(Rules::default(), 1, board.into());
    game.play(Direction::Left).unwrap();
    let verdict = Reviewer::new(&game).finish().verdict;
    assert!(matches!(verdict, Verdict::Won { goal: 2048, turn: 0, .. }), "{verdict:?}");
}

#[test]
fn each_player_makes_legal_moves_for_as_long_as_there_are_any() {
    let mut coach = Coach::new(Rules::default());
    let mut lost = on_the_brink();
    lost.play(Direction::Up).unwrap();
    for player in [Player::Steady, Player::Random] {
        let mut game = Game::new(Rules::default(), 7);
        for _ in 0..10 {
            let chosen = player.choose(&game, &mut coach).unwrap();
            assert_eq!(player.choose(&game, &mut coach), Some(chosen));
            game.play(chosen).unwrap();
        }
        assert_eq!(player.choose(&lost, &mut coach), None);
    }
}

#[test]
fn each_lesson_keeps_its_name_and_is_done_by_its_solution() {
    for name in [
        "first-merge",
        "two-steps",
        "take-the-corner",
        "hold-the-corner",
        "fill-the-row",
        "use-the-full-row",
        "loose-row",
        "build-the-chain",
        "turn-the-chain",
        "keep-a-spare-move",
        "feed-the-small-tile",
        "last-way-out",
        "rescue-the-corner",
    ] {
        let lesson = Lesson::named(name).unwrap();
        assert!(lesson.name == name && Lesson::ALL.contains(&lesson));
        let mut game = lesson.start();
        assert_eq!(lesson.progress(&game), Progress::Open);
        lesson.solution.iter().for_each(|&direction| _ = game.play(direction).unwrap());
        assert_eq!(lesson.progress(&game), Progress::Reached, "{name}");
        assert!(game.played() <= lesson.moves);
    }
    assert_eq!(Lesson::named(""), None);

    use Progress::*;
    let failed = [Open, Reached, LostCorner, OutOfMoves, Stuck].map(Progress::is_failed);
    assert_eq!(failed, [false, false, true, true, true]);
}

#[test]
fn every_date_keeps_its_puzzle() {
    // The years 2026 to 2033, which hold the whole table, and the first and last of all days.
    let days = (20_454..=23_375).chain([-719_162, 2_932_896]);
    let mut fnv = 0xCBF2_9CE4_8422_2325_u64;
    for day in days {
        let puzzle = DailyPuzzle::on(day);
        let (start, solution) = (puzzle.start(), puzzle.solution());
        assert_eq!(DailyPuzzle::try_on(day), Some(puzzle));
        assert_eq!(start.rules(), Rules { difficulty: Difficulty::Hard, ..Rules::default() });
        assert_eq!((solution.start(), solution.played()), (start.position(), puzzle.par));
        assert_eq!(1 << solution.position().board.highest_rank(), puzzle.goal);
        for byte in format!("{} {} {}\n", start.to_code(), puzzle.goal, puzzle.par).bytes() {
            fnv = (fnv ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        }
    }
    assert_eq!(fnv, 6_424_838_747_976_750_298);
}

#[test]
fn the_data_files_are_taken_whole_or_not_at_all() {
    for name in DATA_FILES {
        let bytes =
            fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("data").join(name)).unwrap();
        assert_eq!(supply(name, &bytes[1..]), Err(SupplyError::Damaged));
        assert_eq!(supply(name, &bytes), Ok(()));
    }
    assert_eq!(supply("no such file", &[]), Err(SupplyError::UnknownName));
}
