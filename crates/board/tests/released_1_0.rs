//! Every public item of release 1.0.0, as a program written against it would use it.
//!
//! Never edit this file. If it stops compiling or passing, the change breaks such programs.
#![allow(deprecated)]

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
    sync::Arc,
};

use serde::{Serialize, de::DeserializeOwned};
use twenty48_board::{
    Board, BoardError, Cell, Chapter, CodeError, Cursor, CursorError, Difficulty, Direction, Game,
    MAX_CODE_BYTES, MAX_RANK, Motion, Overflow, Position, RecordError, Rules, Simulation, Size,
    Slide, Step, Tile, TileSet, Turn, UnknownMove,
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

/// The struct or variant can be built from exactly these fields.
macro_rules! literal {
    ($type:ident $(::$variant:ident)? { $($field:ident: $of:ty),+ $(,)? }) => {
        const _: fn($($of),+) -> $type = |$($field),+| $type $(::$variant)? { $($field),+ };
    };
}

implements!(Size, TileSet, Difficulty, Rules: Copy + Debug + Default + Hash + Ord);
implements!(Size, TileSet, Difficulty, Rules, Direction: Serialize + DeserializeOwned);
implements!(Board, Position, Chapter: Serialize + DeserializeOwned);
implements!(Cell, Tile, Direction: Copy + Debug + Hash + Ord);
implements!(Board, Position, Turn, Step, Slide, Motion, Simulation, Cursor: Copy + Debug + Eq);
implements!(Game, Chapter, UnknownMove: Clone + Debug + Eq);
implements!(BoardError, CodeError, RecordError, CursorError, Overflow: Copy + Eq + Error);
implements!(UnknownMove: Error);
implements!(Cell: Default);
implements!(Board: Hash + Display + TryFrom<Vec<Vec<u64>>, Error = BoardError>);
implements!(Vec<Vec<u64>>, Position: From<Board>);
implements!(Size: TryFrom<usize, Error = BoardError>);
implements!(usize: From<Size>);
implements!(Direction: Display + FromStr<Err = UnknownMove>);
implements!(CodeError: From<RecordError>);

literal!(Cell { x: u8, y: u8 });
literal!(Tile { cell: Cell, rank: u8 });
literal!(Rules { size: Size, tiles: TileSet, difficulty: Difficulty });
literal!(Position { board: Board, score: u64 });
literal!(Turn { direction: Direction, tile: Tile });
literal!(Step { before: Position, turn: Turn, after: Position });
literal!(Slide { board: Board, gained: u64 });
literal!(Motion { from: Cell, to: Cell, rank: u8, merges: bool });
literal!(Simulation { board: Board, score: u64, moved: u64 });
literal!(BoardError::NotSquare { size: usize, row: usize, cells: usize });

const _: fn(String) -> UnknownMove = UnknownMove;
const _: Overflow = Overflow;
const _: fn(usize) -> BoardError = BoardError::Size;
const _: fn(u64) -> BoardError = BoardError::NotATile;
const _: BoardError = BoardError::TooLarge;
const _: [RecordError; 2] = [RecordError::WrongSize, RecordError::Incomplete];
const _: fn(usize) -> RecordError = RecordError::IllegalTurn;
const _: [CodeError; 4] =
    [CodeError::TooLong, CodeError::NotACode, CodeError::Damaged, CodeError::Newer];
const _: fn(RecordError) -> CodeError = CodeError::Illegal;
const _: fn(char) -> CursorError = CursorError::UnknownStep;

// Closed enums can be matched without a catch-all.
const _: fn(CursorError) = |(CursorError::EmptyGrid | CursorError::UnknownStep(_))| ();
const _: fn(TileSet) = |(TileSet::Twos | TileSet::Fours | TileSet::Eights)| ();
const _: fn(Direction) =
    |(Direction::Left | Direction::Up | Direction::Right | Direction::Down)| ();
const _: fn(Difficulty) =
    |(Difficulty::Easy | Difficulty::Normal | Difficulty::Hard | Difficulty::Brutal)| ();

// These can be called in constants.
const _: usize = Board::empty(Size::ALL[0]).size().get();
const _: &[(u8, u8)] = TileSet::Twos.odds();

const _: fn(Size) -> usize = Size::get;
const _: fn(TileSet) -> &'static [(u8, u8)] = TileSet::odds;
const _: fn(Difficulty) -> bool = Difficulty::allows_help;
const _: fn(Rules) -> u8 = Rules::goal_rank;
const _: fn(Direction) -> &'static str = Direction::word;
const _: fn(Direction) -> (i8, i8) = Direction::offset;
const _: fn(char) -> Option<Direction> = Direction::from_letter;
const _: fn(&Position, Turn) -> Option<Position> = Position::after;
const _: fn(&Step) -> u64 = Step::gained;

const _: fn(Size) -> Board = Board::empty;
const _: fn(&[Vec<u64>]) -> Result<Board, BoardError> = Board::from_values;
const _: fn(&Board) -> Vec<Vec<u64>> = Board::values;
const _: fn(&Board) -> Size = Board::size;
const _: fn(&Board, Cell) -> u8 = Board::rank;
const _: fn(Board, Tile) -> Option<Board> = Board::with_tile;
const _: fn(&Board) -> u8 = Board::highest_rank;
const _: fn(&Board, Direction) -> Option<Slide> = Board::slide;
const _: fn(&Board, Direction) -> Vec<Motion> = Board::motions;
const _: fn(&Board) -> bool = Board::is_over;
const _: fn(&Board, u8) -> Vec<Cell> = Board::cruellest_cells;

const _: fn(usize, usize) -> Result<Cursor, CursorError> = Cursor::new;
const _: [fn(Cursor) -> usize; 2] = [Cursor::x, Cursor::y];
const _: fn(Cursor, Direction) -> Cursor = Cursor::step;
const _: fn(Cursor, &str) -> Result<Cursor, CursorError> = Cursor::walk;

const _: fn(Board) -> Simulation = Simulation::new;
const _: fn(&mut Simulation, Direction) -> Result<(), Overflow> = Simulation::apply;

const _: fn(Rules, u64) -> Game = Game::new;
const _: fn(Rules, u64, Position) -> Game = Game::from_position;
const _: fn(Rules, u64, Vec<Arc<Chapter>>, usize) -> Result<Game, RecordError> =
    Game::from_chapters;
const _: fn(&Game) -> &[Arc<Chapter>] = Game::chapters;
const _: fn(&Game) -> Rules = Game::rules;
const _: fn(&Game) -> u64 = Game::seed;
const _: [fn(&Game) -> Position; 2] = [Game::start, Game::position];
const _: [fn(&Game) -> usize; 2] = [Game::played, Game::recorded];
const _: [fn(&Game) -> bool; 3] = [Game::is_won, Game::is_over, Game::starts_from_seed];
const _: fn(&Game) -> Option<Turn> = Game::next_turn;
const _: fn(&mut Game, Direction) -> Option<Step> = Game::play;
const _: fn(&mut Game, Direction, u64) -> Option<Step> = Game::play_after_undos;
const _: fn(&mut Game, Turn) -> Option<Step> = Game::play_turn;
const _: [fn(&mut Game) -> Option<Step>; 2] = [Game::undo, Game::redo];
const _: fn(&mut Game, usize) -> Option<Position> = Game::seek;
const _: fn(&mut Game) = Game::forget_undone;
const _: fn(&Game) -> String = Game::to_code;
const _: fn(&str) -> Result<Game, CodeError> = Game::from_code;

fn items<T>(iterator: impl Iterator<Item = T> + Send + Sync) -> Vec<T> {
    iterator.collect()
}

fn items_of_clone<T>(iterator: impl Iterator<Item = T> + Clone + Send + Sync) -> Vec<T> {
    items(iterator.clone())
}

fn repeat(
    simulation: &mut Simulation,
    moves: impl Iterator<Item = Direction> + Clone,
    times: u64,
) -> Result<(), Overflow> {
    simulation.repeat(moves, times)
}

fn board_of(rows: &[impl AsRef<[u64]>]) -> Result<Board, BoardError> {
    Board::from_values(rows)
}

#[test]
fn constants_keep_their_values_and_order() {
    assert_eq!((MAX_RANK, MAX_CODE_BYTES, Chapter::TURNS), (63_u8, 32_usize << 20, 1024_usize));
    assert_eq!(Size::ALL.map(Size::get), [3, 4, 5, 6, 7, 8]);
    assert_eq!(Direction::ALL.map(Direction::word), ["left", "up", "right", "down"]);
    assert_eq!(Direction::ALL.map(|direction| direction as usize), [0, 1, 2, 3]);
    assert_eq!(TileSet::ALL.map(|set| (set as usize, set.odds().len())), [(0, 1), (1, 2), (2, 3)]);
    let difficulties = Difficulty::ALL.map(|level| (level as usize, level.allows_help()));
    assert_eq!(difficulties, [(0, true), (1, true), (2, false), (3, false)]);
}

#[test]
fn a_board_lists_its_parts_and_slides() {
    let board = board_of(&[[2, 0, 2], [0, 0, 0], [0, 0, 0]]).unwrap();
    assert_eq!(items_of_clone::<Cell>(board.size().cells()).len(), 9);
    assert_eq!(items_of_clone::<Cell>(board.empty_cells())[0], Cell { x: 1, y: 0 });
    assert_eq!(items_of_clone(board.tiles())[1], Tile { cell: Cell { x: 2, y: 0 }, rank: 1 });
    assert_eq!(items(board.legal_moves()), [Direction::Left, Direction::Right, Direction::Down]);

    let moves: Vec<Result<Direction, UnknownMove>> = items(Direction::parse_list("left, R"));
    let mut simulation = Simulation::new(board);
    assert_eq!(repeat(&mut simulation, moves.into_iter().flatten(), 3), Ok(()));
    assert_eq!((simulation.score, simulation.moved), (4, 6));
    assert_eq!(simulation.board.to_string(), ". . 4\n. . .\n. . .");
    assert_eq!(board_of(&[[3; 3]; 3]), Err(BoardError::NotATile(3)));
}

#[test]
fn a_seed_gives_the_same_game_code_and_json() {
    let mut game = Game::new(Rules::default(), 7);
    let step = game.play(Direction::Left).unwrap();
    assert_eq!((items(game.turns()), items(game.steps())), (vec![step.turn], vec![step]));
    assert_eq!(
        game.to_code(),
        "2048-AGUQOAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAQAAAAAEAAAAJEUMLTNQA"
    );
    assert_eq!(Game::from_code(&game.to_code()).as_ref(), Ok(&game));

    let json = concat!(
        r#"[{"size":4,"tiles":"fours","difficulty":"normal"},"#,
        r#"{"board":[[0,0,2,0],[2,0,0,0],[2,0,0,0],[4,0,0,0]],"score":4}]"#
    );
    assert_eq!(serde_json::to_string(&(game.rules(), game.position())).unwrap(), json);
    assert_eq!(serde_json::from_str(json).ok(), Some((game.rules(), game.position())));
}
