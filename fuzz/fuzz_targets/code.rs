//! No text panics the code parser, and any game that it accepts survives another round trip.
#![no_main]

use data_encoding::BASE32_NOPAD;
use twenty48_board::Game;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // With a good checksum, the bytes get past the first check and into the parser proper.
    let sealed = [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat();
    let sealed = format!("2048-{}", BASE32_NOPAD.encode(&sealed));
    for text in [String::from_utf8_lossy(bytes), sealed.into()] {
        if let Ok(game) = Game::from_code(&text) {
            assert_eq!(Game::from_code(&game.to_code()), Ok(game));
        }
    }
});
