//! Notches, suspension and Back.

use bevy::{prelude::*, window::AppLifecycle};
use twenty48::{navigation::Screen, platform::Insets};

use crate::support::Player;

#[test]
fn nothing_lies_under_a_notch_or_a_gesture_bar() {
    let upright = Insets { left: 0.0, top: 59.0, right: 0.0, bottom: 34.0 };
    let sideways = Insets { left: 59.0, top: 0.0, right: 59.0, bottom: 21.0 };
    for (size, insets) in [(vec2(360.0, 640.0), upright), (vec2(700.0, 360.0), sideways)] {
        let safe =
            Rect::new(insets.left, insets.top, size.x - insets.right, size.y - insets.bottom);
        let mut player = Player::seeded(1);
        player.phone.get().surroundings.insets = insets;
        player.resize(size.x, size.y);
        for _ in ["the board", "the menu"] {
            for seen in [player.controls(), player.texts()].concat() {
                let visible = seen.clip.map_or(seen.rect, |clip| clip.intersect(seen.rect));
                assert!(visible.is_empty() || safe.union(visible) == safe, "{seen:?}");
            }
            player.key("Esc");
        }
    }
}

#[test]
fn suspending_has_stored_the_last_move_by_the_end_of_its_frame() {
    let mut player = Player::seeded(1);
    player.send(AppLifecycle::Suspended);
    player.key("Left");
    let after_a_kill = Player::launch(default(), player.memory.snapshot(), 2);
    assert_eq!((after_a_kill.board(), after_a_kill.profile().game().played()), (player.board(), 1));

    player.send(AppLifecycle::Running);
    player.play(3);
    assert_eq!(player.profile().game().played(), 4);
}

#[test]
fn back_closes_what_is_open_and_only_then_leaves() {
    let mut player = Player::seeded(1);
    player.tap(&["Menu", "Settings"]);
    for screen in [Screen::Menu, Screen::Game] {
        player.key("Back");
        assert_eq!((player.screen(), player.phone.get().has_left), (screen, false));
    }
    player.key("Back");
    assert!(player.phone.get().has_left);
    assert!(player.app.should_exit().is_none());
}
