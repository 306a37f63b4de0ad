//! `puzzle`, and challenges wherever a code or `--board` is read.

mod common;

use std::process::Command;

use chrono::{TimeDelta, Utc};
use serde_json::{Value, json};
use twenty48_board::{Challenge, Difficulty, Game, Rules, Size};
use twenty48_coach::DailyPuzzle;

use common::run;

fn answer(args: &[&str]) -> Value {
    run(args, "").lines().remove(0)
}

#[test]
fn a_puzzles_solution_replays_to_the_goal_at_par() {
    for (date, day) in [("2026-12-25", 20_812), ("0001-01-01", -719_162), ("9999-12-31", 2_932_896)]
    {
        let puzzle = answer(&["puzzle", "--date", date]);
        assert_eq!(puzzle["date"], date);
        assert_eq!(puzzle["board"], json!(DailyPuzzle::on(day).start().position().board));

        let replay = |key: &str| answer(&["replay", puzzle[key].as_str().unwrap()]);
        let (start, end) = (replay("code"), replay("solution"));
        assert_eq!((&start["board"], &start["moves"]), (&puzzle["board"], &json!(0)));
        assert_eq!((&end["moves"], &end["tiles_from_seed"]), (&puzzle["par"], &json!(true)));
        let mut tiles = end["board"].as_array().unwrap().iter().flat_map(|r| r.as_array().unwrap());
        assert!(tiles.any(|tile| *tile == puzzle["goal"]));
    }
}

#[cfg(unix)]
#[test]
fn the_default_date_is_the_local_one() {
    // These zones are a day apart, so at any hour one of them differs from UTC.
    for (zone, hours) in [("EAST-12", 12), ("WEST+12", -12)] {
        let today = || json!((Utc::now() + TimeDelta::hours(hours)).date_naive().to_string());
        let before = today();
        let mut command = Command::new(env!("CARGO_BIN_EXE_twenty48-cli"));
        let output = command.arg("puzzle").env("TZ", zone).output().unwrap();
        let puzzle: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!([before, today()].contains(&puzzle["date"]), "{zone}: {puzzle}");
    }
}

#[test]
fn a_bad_date_is_refused() {
    for date in ["", "today", "2026-02-29", "26-12-25", "0000-12-31", "+10000-01-01", "20261225"] {
        run(&["puzzle", "--date", date], "").assert_refused("such as 2026-12-25");
    }
}

#[test]
fn a_challenge_is_read_as_its_unplayed_start() {
    let rules = Rules { size: Size::ALL[2], ..Rules::default() };
    let hard = Rules { difficulty: Difficulty::Hard, ..Rules::default() };
    for (challenge, start) in [
        (Challenge::Score { rules, seed: 7, score: 14_216 }, Game::new(rules, 7)),
        (Challenge::Sprint { seed: 8, rank: 9, milliseconds: None }, Game::new(hard, 8)),
        (Challenge::Puzzle { day: 20_812, moves: Some(30) }, DailyPuzzle::on(20_812).start()),
    ] {
        let code = challenge.to_code();
        for text in [format!("Beat 14,216!\n🟨🟧\nhttps://example.org/#{code}"), code] {
            assert_eq!(answer(&["replay", &text]), answer(&["replay", &start.to_code()]));
            assert_eq!(answer(&["review", &text])["moves"], 0);
            let simulated = answer(&["simulate", "--board", &text, "--moves", ""]);
            assert_eq!(simulated["board"], json!(start.position().board));
        }
    }
}

#[test]
fn a_cut_challenge_is_refused_with_the_cause() {
    let code = Challenge::Puzzle { day: 20_812, moves: Some(30) }.to_code();
    let link = format!("https://example.org/#{}", &code[..code.len() - 2]);
    run(&["replay", &link], "").assert_refused("cut short");
    run(&["hint", "--board", &link], "").assert_refused("cut short");
}
