//! Lessons, mistakes as puzzles, and setting up a board.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use chrono::DateTime;
use twenty48::{
    logic::Calendar,
    messages::Intent,
    navigation::Screen,
    platform::DeviceEvent,
    profile::{Backup, Entry, Kind, Mode},
    unstable::{Study, studied},
};
use twenty48_board::{Direction, Game};
use twenty48_coach::Lesson;

use crate::support::{Hand, Player, games::board};

/// All that is the player's own: the game, the history and the records.
fn own(player: &Player) -> (Game, Vec<Entry>, usize, u64) {
    let profile = player.profile();
    let games = profile.statistics(Mode::Rules(default())).games;
    (
        profile.game().clone(),
        profile.history().into_iter().cloned().collect(),
        games,
        profile.best(),
    )
}

fn watch(player: &mut Player) {
    (0..16).for_each(|_| _ = player.frame_after(Duration::from_secs(1)));
}

/// Takes the player's games to a device that has its own, in a backup.
fn on_another_device(player: &mut Player) -> Player {
    player.wait_for_saver();
    let mut saver = player.app.world().resource::<twenty48::persistence::Saver>();
    let json = player.profile().backup(&mut saver).expect("a backup").to_json();
    let mut other = Player::seeded(99);
    other.play(3);
    for _ in 0..2 {
        other.intend(Intent::Import(Arc::new(Backup::from_json(&json).expect("a whole backup"))));
    }
    other
}

#[test]
fn every_lesson_is_failed_by_its_tempting_move_and_then_solved() {
    let mut player = Player::seeded(1);
    player.play(20);
    let before = own(&player);
    player.resize(320.0, 568.0);
    player.tap(&["Menu", "Lessons", "The first merge"]);
    for lesson in Lesson::ALL {
        assert!(!player.shows("Lessons"), "{} has no words of its own", lesson.name);
        player.slide(lesson.tempting);
        assert!(!player.shows("Well done"), "{}", lesson.name);
        player.tap(&["Retry"]);
        lesson.solution.iter().for_each(|&way| player.slide(way));
        player.assert_shows("Well done");
        player.assert_tiles_rest();
        player.key("Enter");
        player.settle();
    }
    assert_eq!((player.screen(), own(&player)), (Screen::Lessons, before));
    for mut player in [player.relaunch(), on_another_device(&mut player)] {
        player.tap(&["Menu"]);
        player.assert_shows(&format!("All {} done", Lesson::ALL.len()));
    }
}

#[test]
fn a_lesson_that_is_shown_plays_itself_and_is_not_done() {
    let mut player = Player::seeded(1);
    player.tap(&["Menu", "Lessons", "Build the chain", "Solution"]);
    watch(&mut player);
    player.assert_shows("Now try it yourself");
    assert_eq!(player.shown_board().highest_rank(), 8);
    player.tap(&["Back", "Back"]);
    player.assert_shows("0 of 13 · next: The first merge");
}

#[test]
fn lessons_are_offered_after_the_first_loss_only() {
    let mut player = Player::seeded(1);
    for is_offered in [true, false] {
        player.play(2_000);
        player.frames(50);
        assert_eq!(player.control_ids().contains(&"lessons".into()), is_offered);
        player.tap(&["New game"]);
    }
}

#[test]
fn a_start_from_1024_is_practice_and_leads_back() {
    let mut player = Player::seeded(1);
    player.play(20);
    let game = player.profile().game().clone();
    player.tap(&["Menu", "Lessons", "Start from 1024"]);
    assert_eq!(
        (player.board().highest_rank(), player.profile().entry().kind),
        (10, Kind::Practice)
    );
    player.tap(&["My game"]);
    assert_eq!(player.profile().game(), &game);
}

#[test]
fn a_missed_puzzle_comes_back_the_next_day_and_a_solved_one_does_not() {
    let mut player = Player::seeded(1);
    let mistakes = player.lose_and_review().mistakes;
    let before = own(&player);
    player.tap(&["Find the better moves"]);
    assert!(!player.shows("Best") && player.charts().is_empty(), "the answer is hidden");

    player.slide(mistakes[0].played);
    player.assert_shows(&format!("{:?}. ", mistakes[0].label));
    player.assert_shows("Best");
    // Once the answer is known, the right move counts for nothing.
    player.tap(&["Retry"]);
    player.slide(mistakes[0].better);
    watch(&mut player);
    assert_eq!(studied(player.app.world()).map(Game::played), Some(5), "the coach plays on");
    for mistake in &mistakes[1..] {
        player.tap(&["Next"]);
        assert_eq!(player.shown_board(), mistake.board);
        player.slide(mistake.better);
        player.assert_shows("Yes!");
    }
    // Nor does it count in another round on the same day.
    player.tap(&["Done", "Find the better moves"]);
    player.slide(mistakes[0].better);
    assert_eq!(own(&player), before);

    for mut player in [player.relaunch(), on_another_device(&mut player)] {
        player.intend(Intent::Open(Screen::Menu));
        player.assert_shows("1 comes back tomorrow");
        let tomorrow = || DateTime::parse_from_rfc3339("2026-03-15T08:00:00+01:00").unwrap();
        player.app.insert_resource(Calendar(tomorrow));
        player.tap(&["Train", "Find the better moves"]);
        assert_eq!(player.shown_board(), mistakes[0].board);
        player.slide(mistakes[0].better);
        player.tap(&["Done", "Back"]);
        assert!(!player.shows("to try again") && !player.shows("tomorrow"));
    }
}

#[test]
fn a_board_is_set_up_by_taps_and_follows_a_game_elsewhere() {
    let mut player = Player::seeded(1);
    player.play(20);
    let before = own(&player);
    player.tap(&["Menu", "Analyse", "Set up a board", "64", "row 4, column 2", "row 4, column 4"]);
    player.assert_shows("merges the 64s");

    // A swipe begins on a cell, which is a button too.
    let cell = player.control("row 2, column 3").1.rect.center();
    player.stroke(Hand::Finger(1), cell, cell - vec2(90.0, 0.0));
    player.frames(1);
    player.settle();
    player.assert_shows("Tap where the new tile landed");
    assert!(!player.shows("Best"));
    player.tap(&["row 1, column 2", "row 1, column 2"]);
    assert_eq!(player.shown_board(), board("0 4 0 0/0 0 0 0/0 0 0 0/128 0 0 0"));
    player.assert_shows("Best");
    player.assert_tiles_rest();

    player.tap(&["Erase", "128, row 4", "Clear", "Undo", "Undo", "Back", "Set up a board"]);
    assert_eq!(player.shown_board(), board("0 4 0 0/0 0 0 0/0 0 0 0/128 0 0 0"));
    assert_eq!(own(&player), before);
}

#[test]
fn a_pasted_board_of_any_size_is_rated_and_can_be_played_on() {
    let mut player = Player::seeded(1);
    player.play(20);
    let game = player.profile().game().clone();
    player.intend(Intent::Study(Study::SetUp));
    player.post(DeviceEvent::Text("2 2 0\n0 8 0\n0 0 16".into()));
    player.settle();
    let pasted = board("2 2 0/0 8 0/0 0 16");
    assert_eq!((player.screen(), player.shown_board()), (Screen::Study, pasted));
    player.assert_shows("Best");
    player.tap(&["Practice"]);
    assert_eq!((player.board(), player.profile().entry().kind), (pasted, Kind::Practice));
    player.slide(Direction::Left);
    player.tap(&["My game"]);
    assert_eq!(player.profile().game(), &game);
}
