//! `hint`, `selfplay`, `replay` and `review`.

mod common;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
};

use serde_json::json;
use twenty48_board::{Board, Direction, Game, Rules, Tile, Turn};

use common::{run, start};

/// Left and right merge the 2s; up and down are blocked.
const TWO_WAYS: &str = r#"{"board":[[2,2,8],[8,16,32],[4,8,4]],"moves":7}"#;

fn short_game() -> Game {
    let mut game = Game::new(Rules::default(), 7);
    Direction::ALL.repeat(5).into_iter().for_each(|direction| _ = game.play(direction));
    game
}

#[test]
fn hint_values_the_legal_moves_only() {
    let lost = r#"{"board":[[2,4,2],[4,2,4],[2,4,2]]}"#;
    let lines = run(&["hint"], format!("{TWO_WAYS}\n{lost}")).lines();
    let values = lines[0]["values"].as_object().unwrap();
    assert!(values.keys().eq(["left", "right"]));
    let best = values[lines[0]["move"].as_str().unwrap()].as_f64();
    assert!(values.values().all(|value| value.as_f64() <= best));
    assert_eq!((&lines[1]["move"], &lines[1]["values"]), (&json!(null), &json!({})));
}

#[test]
fn hint_follows_its_options() {
    let hint = |options: &[&str]| {
        let board = ["hint", "--board", "[[2,2,8,0],[8,16,32,0],[4,8,4,0],[0,0,0,0]]"];
        run(&[&board, options].concat(), "").lines()
    };
    let default = hint(&[]);
    assert_eq!(hint(&["--effort", "hint", "--tiles", "fours"]), default);
    // Where chances are calibrated, a hint is a review's whatever the effort.
    assert_eq!(hint(&["--effort=fast"]), default);
    assert_ne!(hint(&["--effort=fast", "--goal=16384"]), hint(&["--goal=16384"]));
    for option in ["--tiles=eights", "--brutal"] {
        assert_ne!(hint(&[option]), default, "{option}");
    }
}

#[test]
fn each_answer_comes_before_the_next_question() {
    for command in ["hint", "simulate"] {
        let mut child = start(&[command]);
        let mut stdin = child.stdin.take().unwrap();
        writeln!(stdin, "{}", TWO_WAYS.replace('7', "[]")).unwrap();
        assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn selfplay_sums_up_games_that_its_codes_replay() {
    let folder = tempfile::tempdir().unwrap();
    let codes = folder.path().join("codes");
    let play =
        ["selfplay", "--games=3", "--seed=5", "--size=3", "--codes", codes.to_str().unwrap()];
    let mut games = run(&play, "").lines();
    let summary = games.pop().unwrap();
    let total = |key| games.iter().map(|game| game[key].as_f64().unwrap()).sum::<f64>();
    assert_eq!((&summary["games"], &summary["unfinished"]), (&json!(3), &json!(0)));
    assert_eq!(total("seed"), 5.0 + 6.0 + 7.0);
    assert_eq!(summary["moves"].as_f64(), Some(total("moves")));
    assert!((summary["mean_score"].as_f64().unwrap() - total("score") / 3.0).abs() < 1e-6);
    let won = games.iter().filter(|game| game["highest_tile"].as_u64() >= Some(512)).count();
    assert_eq!(summary["reached"]["512"], won as f64 / 3.0);
    assert_eq!(summary["reached"]["32768"], 0.0);
    for game in games {
        let file = codes.join(format!("{}.txt", game["seed"]));
        let replay = &run(&["replay", file.to_str().unwrap()], "").lines()[0];
        assert_eq!((&replay["score"], &replay["over"]), (&game["score"], &json!(true)));
    }
}

#[test]
fn threads_do_not_change_the_games() {
    let play = |threads| {
        let mut lines = run(&["selfplay", "--games=4", "--max-moves=50", threads], "").lines();
        assert_eq!(lines.pop().unwrap()["unfinished"], 4);
        lines.sort_by_key(|game| game["seed"].as_u64());
        lines
    };
    assert_eq!(play("--threads=1"), play("--threads=9"));
}

#[test]
fn selfplay_refuses_bad_usage_and_fails_on_an_unwritable_folder() {
    for option in ["--games=0", "--size=9", "--threads=0", "--effort=slow", "--seed=-1"] {
        run(&["selfplay", option], "").assert_refused("invalid value");
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    assert_eq!(run(&["selfplay", "--codes", file.path().to_str().unwrap()], "").code, Some(1));
}

#[test]
fn replay_takes_a_code_from_an_argument_a_file_or_stdin() {
    let game = short_game();
    let (code, file) = (game.to_code(), tempfile::NamedTempFile::new().unwrap());
    fs::write(&file, format!("\u{FEFF}{}\r\n {}\r\n", &code[..20], &code[20..])).unwrap();
    for argument in [&code, file.path().to_str().unwrap(), "-"] {
        let replay = &run(&["replay", argument], &code).lines()[0];
        assert_eq!(replay["board"], json!(game.position().board));
        assert_eq!(replay["moves"], game.played());
    }
}

#[test]
fn replay_tells_whether_the_seed_gave_the_start_and_the_tiles() {
    let from_seed = |game: &Game| {
        let replay = &run(&["replay", &game.to_code()], "").lines()[0];
        ["start_from_seed", "tiles_from_seed"].map(|key| replay[key] == true)
    };
    let mut game = short_game();
    assert_eq!(from_seed(&game), [true, true]);

    let mut practice = Game::from_position(game.rules(), 7, game.position());
    Direction::ALL.into_iter().for_each(|direction| _ = practice.play(direction));
    assert_eq!(from_seed(&practice), [false, true]);

    let Turn { direction, tile } = game.undo().unwrap().turn;
    game.play_turn(Turn { direction, tile: Tile { rank: 3 - tile.rank, ..tile } }).unwrap();
    assert_eq!(from_seed(&game), [true, false]);
}

#[test]
fn bad_codes_are_refused() {
    let code = short_game().to_code();
    for command in ["replay", "review"] {
        run(&[command, &code[..code.len() - 8]], "")
            .assert_refused("cut short or has been altered");
        run(&[command, "hello"], "").assert_refused("not a game code");
        run(&[command, "2048-lost.txt"], "").assert_refused("cannot open 2048-lost.txt");
    }
    run(&["replay", "-"], vec![b'A'; 33 << 20]).assert_refused("longer than the limit");
}

#[test]
fn review_shows_a_fatal_move() {
    let rows = [[2, 8, 2, 0], [8, 4, 8, 32], [128, 16, 2, 16], [4, 2, 32, 512]];
    let mut game =
        Game::from_position(Rules::default(), 1, Board::from_values(&rows).unwrap().into());
    game.play(Direction::Up).unwrap();
    let review = &run(&["review", &game.to_code()], "").lines()[0];
    assert_eq!((&review["accuracy"], &review["moves"]), (&json!(0.0), &json!(1)));
    assert_eq!(review["health"].as_array().unwrap().len(), 1);
    let reason = json!({"kind": "risk", "played": 1.0, "better": 0.01});
    let mistake =
        json!({"turn": 0, "board": rows, "played": "up", "better": "right", "reason": reason});
    assert_eq!(review["mistakes"].as_array().unwrap().len(), 1);
    for (key, value) in mistake.as_object().unwrap() {
        assert_eq!(&review["mistakes"][0][key], value);
    }
}
