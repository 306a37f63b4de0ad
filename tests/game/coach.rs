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

use crate::support::{Hand, Player, games::veteran};

fn hint(player: &Player) -> Hint {
    *player.app.world().resource()
}

#[test]
fn a_hint_shows_the_only_safe_move_until_the_board_changes() {
    let mut player = Player::at("2 8 2 0/8 4 8 32/128 16 2 16/4 2 32 512");
    player.tap(&["Hint"]);
    player.assert_shows("Hint: Right");
    player.key("Right");
    assert_eq!(hint(&player), Hint::None);
}

#[test]
fn an_answer_for_an_old_board_is_never_shown() {
    let mut player = Player::seeded(1);
    player.play(50);
    player.key("?");
    assert!(
        matches!(hint(&player), Hint::Thinking(it) | Hint::Ready(it, _) if it == player.board())
    );
    player.play(1);
    assert_eq!(hint(&player), Hint::None);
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
    player.play(2_000);
    let mut game = player.profile().game().clone();
    player.frames(50);
    player.tap(&["Review"]);
    player.assert_shows("ACCURACY");
    let mistakes = player.app.world().resource::<Reviewing>().review().unwrap().mistakes.clone();
    assert_eq!(mistakes.len(), 3);

    player.tap(&["was better"]);
    let replay = player.app.world().resource::<Replay>().game();
    assert_eq!(replay.next_turn().map(|turn| turn.direction), Some(mistakes[0].played));
    let edges: Vec<_> = player.charts().into_iter().map(|edge| edge.name.to_lowercase()).collect();
    assert_eq!(edges, [mistakes[0].played.word(), mistakes[0].better.word()]);

    player.tap(&["Try again"]);
    assert_eq!(Some(player.profile().game().position()), game.seek(mistakes[0].turn));
    assert_eq!((player.screen(), player.profile().entry().kind), (Screen::Game, Kind::Practice));
}

#[test]
fn a_review_can_be_cancelled() {
    let mut player = Player::seeded(1);
    // Far more than one frame's work on any machine.
    player.intend(Intent::Practise(veteran(0, 5_000).game().clone()));
    player.intend(Intent::Review(player.profile().entry().id));
    let cancel = player.control("Cancel").1.rect.center();
    player.stroke(Hand::Mouse, cancel, cancel);
    player.frames(1);
    assert_eq!(player.screen(), Screen::Game);
    assert!(!player.app.world().contains_resource::<Reviewing>());
}
