//! A share code, given as an argument or in a file.

use std::{io::Read, path::PathBuf};

use twenty48_board::{CodeError, Game, MAX_CODE_BYTES, PasteError, Pasted, decode_text};

use super::{challenge, source::open};
use crate::Error;

#[derive(Debug, clap::Args)]
pub struct CodeArg {
    /// A share code, a message, link or file that holds one, or - for standard input
    code: PathBuf,
}

impl CodeArg {
    /// The game, with every turn checked against the rules, or a challenge's unplayed start.
    pub fn read(&self) -> Result<Game, Error> {
        let text = self.code.to_string_lossy();
        if let Ok(game) = Game::from_code(&text) {
            return Ok(game);
        }
        // A file may be named after one code and hold another.
        if text == "-" || self.code.exists() {
            return self.read_file();
        }
        let is_message = text.contains("://") || text.contains(char::is_whitespace);
        match find_game(&text) {
            Err(Error::Code(error)) if is_message && error != CodeError::NotACode => {
                Err(error.into())
            }
            // Codes have no dots or slashes, so this is a path, if a wrong one.
            Err(_) if text.contains(['.', '/', '\\']) => self.read_file(),
            found => found,
        }
    }

    fn read_file(&self) -> Result<Game, Error> {
        let mut bytes = Vec::new();
        let mut file = open(Some(&self.code))?.take(MAX_CODE_BYTES as u64 + 1);
        if file.read_to_end(&mut bytes).map_err(Error::Read)? > MAX_CODE_BYTES {
            return Err(CodeError::TooLong.into());
        }
        find_game(&decode_text(bytes))
    }
}

fn find_game(text: &str) -> Result<Game, Error> {
    match Pasted::read(text) {
        Ok(Pasted::Game(game)) => Ok(game),
        Ok(Pasted::Challenge(challenge)) => Ok(challenge::start(challenge)?),
        Ok(Pasted::Backup(_)) => Err(Error::Backup),
        Err(PasteError::Code(error)) => Err(error.into()),
        // Another program's JSON may hold a code.
        Err(PasteError::NotABackup) => Ok(Game::find_in(text)?),
        _ => Err(CodeError::NotACode.into()),
    }
}
