//! No 2048verse replay or saved state panics its reader, and what it finds can be stored.
#![no_main]

use twenty48_board::{Game, Pasted, Rules, decode_text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for start in ["", "4x4-1_", "2x8-_", r#"{"grid":{"size":3,"cells":[["#] {
        let game = match Pasted::read(&decode_text([start.as_bytes(), bytes].concat())) {
            Ok(Pasted::Game(game)) => game,
            Ok(Pasted::Position(position)) => Game::from_position(Rules::default(), 0, position),
            _ => continue,
        };
        assert_eq!(Game::from_code(&game.to_code()), Ok(game));
    }
});
