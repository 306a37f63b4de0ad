//! The chance in `hint` and `review`, and the options of `selfplay` that check it.

mod common;

use serde_json::{Value, json};
use twenty48_board::{Board, Challenge, Direction, Game, Mark, Rules, Start};

use common::run;

const BRINK: &str = "2 8 2 0/8 4 8 32/128 16 2 16/4 2 32 512";
const UNTIDY: &str = "2 0 0 4/8 256 32 2/4 64 128 16/2 8 4 2";

fn last_line(args: &[&str]) -> Value {
    run(args, "").lines().pop().expect("a line")
}

fn number(value: &Value) -> f64 {
    value.as_f64().expect("a number")
}

#[test]
fn hint_gives_the_chance_after_each_legal_move() {
    let hint = last_line(&["hint", "--board", BRINK]);
    assert_eq!((&hint["goal"], &hint["calibrated"]), (&json!(2048), &json!(true)));
    assert_eq!(hint["ratings"], json!({"right": "best", "up": "fatal"}));
    assert_eq!(hint["risks"], json!({"right": 0.01, "up": 1.0}));
    assert_eq!(hint["chances"]["up"], 0.0);
    assert!((0.01..number(&hint["chances"]["right"])).contains(&number(&hint["chance"])));
    assert_eq!(last_line(&["hint", "--board", BRINK, "--brutal"])["calibrated"], false);
}

#[test]
fn the_steady_player_makes_the_goal_as_often_as_hint_says() {
    for goal in ["512", "2048"] {
        let from = ["--board", UNTIDY, "--goal", goal];
        let chance = number(&last_line(&[&["hint"], &from[..]].concat())["chance"]);
        let play = ["selfplay", "--player=steady", "--games=300", "--threads=1"];
        let summary = last_line(&[&play[..], &from].concat());
        let reached = number(&summary["reached"][goal]);
        assert!((reached - chance).abs() < 0.1, "{goal}: {reached} against {chance}");
        assert_eq!((&summary["reached"]["4096"], &summary["unfinished"]), (&json!(0.0), &json!(0)));
    }
}

#[test]
fn the_players_differ_in_strength() {
    let score = |player| {
        let summary = last_line(&["selfplay", "--size=3", "--games=5", "--player", player]);
        number(&summary["mean_score"])
    };
    assert!(score("random") < score("steady") && score("steady") < score("coach"));
}

#[test]
fn any_goal_is_listed_and_one_on_the_board_takes_no_moves() {
    let summary = last_line(&["selfplay", "--board", "64 0 0/0 0 0/0 0 2", "--goal=32"]);
    assert_eq!((&summary["reached"]["32"], &summary["moves"]), (&json!(1.0), &json!(0)));
    assert_eq!(summary["cpu_ms_per_move"], 0.0);
}

#[test]
fn bad_goals_players_and_boards_are_refused() {
    for goal in ["--goal=0", "--goal=1", "--goal=1000", "--goal=-2", "--goal=big"] {
        run(&["hint", "--board", BRINK, goal], "").assert_refused("power of two");
        run(&["selfplay", goal], "").assert_refused("power of two");
    }
    run(&["selfplay", "--player=me"], "").assert_refused("invalid value");
    run(&["selfplay", "--board=2 3 0/0 0 0/0 0 0"], "").assert_refused("not a tile");
    run(&["selfplay", "--board", BRINK, "--size=5"], "").assert_refused("the board is not 5×5");
}

#[test]
fn review_agrees_with_hint_about_a_blunder() {
    let hint = last_line(&["hint", "--board", BRINK, "--effort=fast"]);
    let rows = [[2, 8, 2, 0], [8, 4, 8, 32], [128, 16, 2, 16], [4, 2, 32, 512]];
    let board = Board::from_values(&rows).unwrap();
    let mut game = Game::from_position(Rules::default(), 1, board.into());
    game.play(Direction::Up).unwrap();
    let review = last_line(&["review", &game.to_code()]);
    assert_eq!((&review["chance"], &review["grade"]), (&json!([hint["chance"]]), &json!(0)));
    assert_eq!(review["goals"], json!([{"turn": 0, "goal": 2048, "calibrated": true}]));
    let mistake = &review["mistakes"][0];
    assert_eq!(mistake["label"], "blunder");
    assert_eq!(
        [&mistake["before"], &mistake["after"]],
        ["right", "up"].map(|way| &hint["chances"][way])
    );
}

#[test]
fn hint_and_review_give_a_move_the_same_reason_with_the_cells_of_the_given_board() {
    let rows = "8 4 0 2/8 256 4 0/2 32 64 32/512 4 256 4";
    let why = &last_line(&["hint", "--board", rows])["why"]["down"];
    assert_eq!(*why, json!({"kind": "parted", "cells": [[1, 1], [2, 3]]}));
    let mut game = Game::from_position(Rules::default(), 1, Board::from_text(rows).unwrap().into());
    game.play(Direction::Down).unwrap();
    assert_eq!(last_line(&["review", &game.to_code()])["mistakes"][0]["why"], *why);
}

#[test]
fn drills_are_those_of_the_run_that_a_challenge_names_and_hint_agrees_with_them() {
    let drills = run(&["drills", "--seed=7", "--count=6"], "").lines();
    assert_eq!(
        Vec::from_iter(drills.iter().map(|it| number(&it["level"]))),
        [1., 1., 1., 1., 1., 2.]
    );
    for drill in &drills {
        let hint = last_line(&["hint", "--board", &drill["board"].to_string()]);
        assert_eq!(hint["ratings"][drill["best"].as_str().unwrap()], "best");
        assert_eq!(hint["goal"], drill["goal"]);
    }
    let start = Start::Train { seed: 7 };
    let code = Challenge::Marked { start, sent: Mark::default(), answers: None }.to_code();
    assert_eq!(last_line(&["replay", &code])["board"], drills[0]["board"]);
}
