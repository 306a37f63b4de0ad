//! Every public item that release 1.1.0 added, as a program written against it would use it.
//!
//! Never edit this file. If it stops compiling or passing, the change breaks such programs.
#![allow(deprecated)]

use std::{error::Error, fmt::Debug};

use twenty48_board::{
    Board, BoardError, Challenge, Chapter, CodeError, Direction, Game, PasteError, Pasted,
    Position, Rules, Turn, decode_text,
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

implements!(Challenge: Copy + Debug + Eq);
literal!(Challenge::Score { rules: Rules, seed: u64, score: u64 });
literal!(Challenge::Sprint { seed: u64, rank: u8, milliseconds: Option<u64> });
literal!(Challenge::Puzzle { day: i32, moves: Option<u16> });
const _: fn(&Challenge) -> String = Challenge::to_code;
const _: fn(&str) -> Result<Challenge, CodeError> = Challenge::from_code;
const _: CodeError = CodeError::WrongKind;

implements!(Pasted<'static>: Clone + Debug + Eq);
const _: fn(Game) -> Pasted<'static> = Pasted::Game;
const _: fn(Board) -> Pasted<'static> = Pasted::Board;
const _: fn(Challenge) -> Pasted<'static> = Pasted::Challenge;
const _: fn(&str) -> Pasted<'_> = |text| Pasted::Backup(text);
const _: fn(&str) -> Result<Pasted<'_>, PasteError> = |text| Pasted::read(text);

implements!(PasteError: Copy + Eq + Error + From<CodeError> + From<BoardError>);
const _: [PasteError; 3] = [PasteError::Empty, PasteError::Unrecognised, PasteError::NotABackup];
const _: fn(CodeError) -> PasteError = PasteError::Code;
const _: fn(BoardError) -> PasteError = PasteError::Board;
const _: fn(usize) -> PasteError = PasteError::Count;

const _: fn(Vec<u8>) -> String = decode_text;
const _: fn(&str) -> Result<Board, PasteError> = Board::from_text;
const _: fn(&str) -> Result<Game, CodeError> = Game::find_in;
const _: fn(&Chapter) -> Position = Chapter::start;

fn items<T>(iterator: impl Iterator<Item = T> + Send + Sync) -> Vec<T> {
    iterator.collect()
}

#[test]
fn a_challenge_keeps_its_code_and_is_found_in_a_message() {
    for (challenge, code) in [
        (
            Challenge::Score { rules: Rules::default(), seed: 20_261_225, score: 14_216 },
            "2048-AIASS2JJGUAQAAAAACEDOAAAAAAAAAA7SOHQW",
        ),
        (
            Challenge::Sprint { seed: 7, rank: 7, milliseconds: Some(41_250) },
            "2048-AIBAOBYAAAAAAAAAAARKCAAAAAAAAAGSTWGCY",
        ),
        (
            Challenge::Sprint { seed: 9, rank: 11, milliseconds: None },
            "2048-AIBAWCIAAAAAAAAAADTF2BFK",
        ),
        (Challenge::Puzzle { day: 20_812, moves: Some(31) }, "2048-AIBUYUIAAAPQA67ALSTA"),
        (Challenge::Puzzle { day: -719_162, moves: None }, "2048-AIB4MBXV75SU3SFI"),
    ] {
        assert_eq!((&*challenge.to_code(), Challenge::from_code(code)), (code, Ok(challenge)));
        let message = format!("Can you beat it?\nhttps://example.org/#{code}");
        assert_eq!(Pasted::read(&message), Ok(Pasted::Challenge(challenge)));
        assert_eq!(Game::from_code(code), Err(CodeError::WrongKind));
    }
}

#[test]
fn a_game_is_found_among_other_words_and_is_no_challenge() {
    let game = Game::new(Rules::default(), 7);
    let message = format!("Beat this! {} good luck", game.to_code());
    assert_eq!(Challenge::from_code(&game.to_code()), Err(CodeError::WrongKind));
    assert_eq!(Game::find_in(&message).as_ref(), Ok(&game));
    assert_eq!(Game::find_in("good luck"), Err(CodeError::NotACode));
    assert_eq!(Pasted::read(&message), Ok(Pasted::Game(game)));
}

#[test]
fn a_board_is_read_in_every_form() {
    let board = Board::from_values(&[[2, 0, 0], [4, 8, 0], [16, 0, 2]]).unwrap();
    for text in [
        "2 0 0 / 4 8 0 / 16 0 2",
        "2 . -\n4 8 _\n16 0 2",
        "[[2,0,0],[4,8,0],[16,0,2]]",
        "| 2 |   |   |\n|---|---|---|\n| 4 | 8 |   |\n| 16 |   | 2 |",
        "2,0,0,4,8,0,16,0,2",
        "https://example.org/?board=2,0,0/4,8,0/16,0,2",
        &board.to_string(),
    ] {
        assert_eq!(Board::from_text(text), Ok(board), "{text}");
        assert_eq!(Pasted::read(text), Ok(Pasted::Board(board)), "{text}");
    }
    let ranks = Board::from_values(&[[2, 0, 0, 0], [4, 8, 0, 0], [1024, 2048, 0, 0], [0; 4]]);
    assert_eq!(Board::from_text("10002300ab000000"), Ok(ranks.unwrap()));
}

#[test]
fn a_backup_is_handed_on_from_its_opening_brace() {
    let backup = r#"{"format":"twenty48-backup","version":2,"checksum":"00000000","data":{}}"#;
    assert_eq!(Pasted::read(&format!("My games: {backup}")), Ok(Pasted::Backup(backup)));
}

#[test]
fn text_that_holds_nothing_is_refused_with_the_cause() {
    for (text, cause) in [
        (" \n", PasteError::Empty),
        ("hello", PasteError::Unrecognised),
        (r#"{"name":"other"}"#, PasteError::NotABackup),
        ("2048-AIASS2JJGUAQAAAAACEDOAAAAAAAAAA7SO", CodeError::Damaged.into()),
        ("2 0 0 / 4 3 0 / 16 0 2", BoardError::NotATile(3).into()),
        ("2 2 2 2 2 2 2 2 2 2", PasteError::Count(10)),
    ] {
        assert_eq!(Pasted::read(text), Err(cause), "{text}");
    }
}

#[test]
fn text_is_decoded_from_utf8_and_utf16() {
    let marked = "\u{FEFF}4×4";
    assert_eq!([marked, "4×4"].map(|text| decode_text(text.into())), ["4×4"; 2]);
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(decode_text(marked.encode_utf16().flat_map(unit).collect()), "4×4");
    }
    assert_eq!(decode_text(vec![b'4', 0xFF]), "4\u{FFFD}");
}

#[test]
fn a_chapter_gives_its_start_and_its_turns() {
    let mut game = Game::new(Rules::default(), 7);
    let step = game.play(Direction::Left).unwrap();
    let chapter = &game.chapters()[0];
    assert_eq!((chapter.start(), items::<Turn>(chapter.turns())), (step.before, vec![step.turn]));
}
