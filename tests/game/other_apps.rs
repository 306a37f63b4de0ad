//! Games that are brought from other apps.

use twenty48::{navigation::Screen, platform::DeviceEvent, profile::Kind};
use twenty48_board::Direction;

use crate::{
    pasting::pasting,
    support::{Player, games::*},
};

const STATE: &str = include_str!("../../crates/board/tests/data/original-state.json");

fn bests(player: &Player) -> u64 {
    player.profile().entries().filter(|it| it.counts()).map(|it| it.peaks.score).sum()
}

#[test]
fn a_replay_is_watched_reviewed_and_trained_on_and_sets_no_best() {
    let mut player = Player::seeded(1);
    let own = player.profile().game().clone();
    player.tap(&["Menu", "Analyse"]);
    player.post(DeviceEvent::Text(verse_replay()));
    player.assert_shows("0 / 136");
    player.tap(&["Later", "Review"]);
    player.assert_shows("Grade");
    player.tap(&["Find the better moves"]);
    let drill = player.shown_board();
    player.slide(drill.legal_moves().next().unwrap());
    assert_eq!((player.screen(), drill.size().area()), (Screen::Study, 12));

    let mut player = player.relaunch();
    player.post(DeviceEvent::Text(verse_replay()));
    player.tap(&["Review", "Back"]);
    player.assert_shows("1,384");
    let kept = Vec::from_iter(player.profile().history().iter().map(|it| (it.kind, it.moves)));
    assert_eq!(kept, [(Kind::Practice, 136)]);
    assert_eq!((player.profile().game(), bests(&player)), (&own, 0));
}

#[test]
fn a_saved_state_is_played_on_with_its_score_and_sets_no_best() {
    let mut player = pasting(STATE);
    assert_eq!((player.board(), player.score()), (board("0 0 2/4 8 0/64 16 2"), 376));
    player.slide(Direction::Down);
    assert_eq!((player.score(), bests(&player)), (380, 0));
}

#[test]
fn a_cut_or_damaged_game_is_refused_with_its_move() {
    let letters = Vec::from_iter(verse_replay().chars());
    pasting(&String::from_iter(&letters[..100])).assert_shows("cut short in move 30.");
    let damaged = String::from_iter(letters[..99].iter().chain(&['#']).chain(&letters[100..]));
    pasting(&damaged).assert_shows("damaged at move 30.");
    pasting(&STATE[..200]).assert_shows("saved game is cut short");
}
