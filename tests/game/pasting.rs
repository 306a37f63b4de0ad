//! What people paste into the game.

use twenty48::{
    messages::{Intent, Transfer},
    profile::Kind,
    replay::Replay,
};

use crate::{
    backups::BACKUP_V1,
    support::{Player, games::*},
};

pub fn pasting(text: &str) -> Player {
    let mut player = Player::seeded(1);
    player.phone.get().clipboard = text.into();
    player.intend(Intent::Transfer(Transfer::Paste));
    player.frames(2);
    player
}

#[test]
fn a_code_is_found_in_a_chat_message_or_a_link() {
    let game = veteran(0, 30).game().clone();
    for message in ["[25/12/2026, 09:41] Ann: CODE good luck :-{", "https://example.org/2048/#CODE"]
    {
        let player = pasting(&message.replace("CODE", &game.to_code()));
        assert!(player.app.world().resource::<Replay>().game().turns().eq(game.turns()));
    }
}

#[test]
fn a_board_starts_a_practice_game() {
    let player = pasting("2 . .\n4 8 .\n16 . 2");
    assert_eq!(
        (player.board(), player.profile().entry().kind),
        (board("2 0 0/4 8 0/16 0 2"), Kind::Practice)
    );
}

#[test]
fn a_backup_is_found_among_other_words() {
    pasting(&format!("Here it is: {BACKUP_V1} Enjoy!")).assert_shows("4 new games");
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, cause) in [
        (&*"2 ".repeat(15), "that has 15"),
        ("2 3 0 / 0 0 0 / 0 0 0", "3 is not a tile"),
        ("0 0 0 / 0 0 0 / 0 0 0", "empty"),
        ("", "empty"),
        ("Dear diary", "not a game code, a board or a backup"),
    ] {
        pasting(text).assert_shows(cause);
    }
}
