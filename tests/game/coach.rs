//! Hints, autoplay and the review, in the game.

use std::time::Duration;

use bevy::prelude::*;
use twenty48::{
    coaching::{Hint, Reviewing},
    logic::Session,
    messages::Intent,
    navigation::Screen,
    profile::{Kind, Mode},
    replay::Replay,
};
use twenty48_board::{Rules, Size, TileSet};

use crate::support::{Hand, Player, fakes::SLICE, games::veteran};

fn hint(player: &Player) -> Hint {
    *player.app.world().resource()
}

#[test]
fn a_hint_shows_the_only_safe_move_until_the_board_changes() {
    let mut player = Player::at("2 8 2 0/8 4 8 32/128 16 2 16/4 2 32 512");
    player.tap(&["Hint"]);
    ["Right is the only safe move.", "Best", "Blunder", "Blocked", "0%"]
        .into_iter()
        .for_each(|it| player.assert_shows(it));
    player.key("Right");
    assert_eq!(hint(&player), Hint::None);
    assert!(!player.shows("Blunder"));
}

#[test]
fn a_hint_gives_a_risk_where_it_cannot_give_a_chance() {
    let mut player = Player::at("2 4 2 4 4/4 2 8 1024 8/8 4 32 8 16/4 16 64 4 2/2 8 4 8 32");
    player.tap(&["Hint"]);
    let figures = player.texts().into_iter().filter(|text| text.name.contains('%'));
    assert_eq!(Vec::from_iter(figures.map(|text| text.name.ends_with("% to lose"))), [true; 2]);
    assert!(matches!(hint(&player), Hint::Ready(_, twenty48_board::Direction::Right)));
}

#[test]
fn a_hint_that_cannot_be_given_says_why_or_is_not_counted() {
    let mut player = Player::seeded(1);
    let hard = Rules { difficulty: twenty48_board::Difficulty::Hard, ..default() };
    player.intend(Intent::PlayNow(Mode::Rules(hard)));
    player.tap(&["Hint"]);
    player.assert_shows("No undo or hints in this game.");

    let mut winner = Player::at("0 0 2 0/4 0 0 2/4 16 8 0/8 1024 1024 32");
    winner.key("Left");
    winner.key("?");
    winner.settle();
    assert_eq!((hint(&winner), winner.profile().entry().hints), (Hint::None, 0));
}

#[test]
fn an_answer_for_an_old_board_is_never_shown() {
    let mut player = Player::seeded(1);
    player.play(50);
    SLICE.set(Duration::from_secs(1));
    player.key("?");
    assert_eq!(hint(&player), Hint::Thinking(player.board()));
    player.key("Right");
    for _ in 0..200 {
        assert_eq!((hint(&player), player.shows("Best")), (Hint::None, false));
        player.frames(1);
    }
}

#[test]
fn hints_and_autoplay_work_on_every_size_and_tile_set() {
    let mut player = Player::seeded(1);
    for (size, tiles) in Size::ALL.into_iter().zip(TileSet::ALL.into_iter().cycle()) {
        player.intend(Intent::Play(Mode::Rules(Rules { size, tiles, ..default() })));
        player.tap(&["Hint"]);
        assert!(matches!(hint(&player), Hint::Ready(board, way) if board.slide(way).is_some()));
        player.intend(Intent::Autoplay);
        assert!((0..2_000).any(|_| {
            player.frame_after(Duration::from_millis(200));
            player.profile().game().played() >= 3
        }));
    }
}

#[test]
fn autoplay_stops_at_any_input_sets_no_record_and_leaves_the_players_game_alone() {
    let stop_by_key = |player: &mut Player| player.key("Left");
    let stop_by_touch =
        |player: &mut Player| player.stroke(Hand::Finger(1), vec2(9.0, 9.0), vec2(9.0, 9.0));
    for stop in [stop_by_key as fn(&mut Player), stop_by_touch] {
        let mut player = Player::seeded(1);
        player.play(10);
        let (game, best) = (player.profile().game().clone(), player.profile().best());
        player.intend(Intent::Autoplay);
        assert!((0..2_000).any(|_| {
            player.frame_after(Duration::from_millis(200));
            player.score() > best + 20
        }));
        stop(&mut player);
        player.settle();
        assert!(!player.app.world().resource::<Session>().is_autoplaying());
        assert_eq!(
            (player.profile().entry().kind, player.profile().best()),
            (Kind::Autoplay, best)
        );
        player.tap(&["My game"]);
        assert_eq!(player.profile().game(), &game);
    }
}

#[test]
fn a_review_leads_from_game_over_to_a_marked_mistake_and_a_second_try() {
    let mut player = Player::seeded(1);
    let review = player.lose_and_review();
    let (game, mistake) = (player.profile().game().clone(), review.mistakes[0]);
    ["2048", "GRADE", "a steady player"].into_iter().for_each(|words| player.assert_shows(words));
    assert!(player.charts().iter().any(|it| it.name.starts_with("Chance of making 2048: ")));

    let number = mistake.turn + 1;
    player.tap(&[&format!("Move {number} ")]);
    player.assert_shows(&format!("Move {number}: "));
    player.resize(390.0, 960.0);
    player.settle();
    player.assert_shows(&format!("{number} / {}", game.played()));
    let replay = player.app.world().resource::<Replay>().game();
    assert_eq!(replay.next_turn().map(|turn| turn.direction), Some(mistake.played));
    let edges: Vec<_> = player.charts().into_iter().map(|edge| edge.name.to_lowercase()).collect();
    assert_eq!(edges, [mistake.played.word(), mistake.better.word()]);

    player.tap(&["Retry"]);
    assert_eq!(player.shown_board(), mistake.board);
    player.slide(mistake.better);
    player.assert_shows("Yes!");
    player.tap(&["Done"]);
    assert_eq!((player.screen(), player.profile().game()), (Screen::Review, &game));
}

#[test]
fn a_grade_is_set_against_those_of_earlier_reviews_after_a_relaunch() {
    let mut player = Player::seeded(1);
    let usual = player.lose_and_review().grade;
    assert!(!player.shows("usual"));
    let mut player = player.relaunch();
    player.intend(Intent::Restart);
    let grade = player.lose_and_review().grade;
    assert_ne!(grade, usual);
    let side = if grade > usual { "above" } else { "below" };
    player.assert_shows(&format!("{} {side} your usual", grade.abs_diff(usual)));
}

#[test]
fn a_review_can_be_cancelled() {
    let mut player = Player::seeded(1);
    SLICE.set(Duration::from_secs(1));
    player.intend(Intent::Practise(veteran(0, 50).game().clone()));
    player.intend(Intent::Review(player.profile().entry().id));
    let cancel = player.control("Cancel").1.rect.center();
    player.stroke(Hand::Mouse, cancel, cancel);
    player.frames(1);
    assert_eq!(player.screen(), Screen::Game);
    assert!(!player.app.world().contains_resource::<Reviewing>());
}
