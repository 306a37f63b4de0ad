//! A share code, given as an argument or in a file.

use std::{io::Read, path::PathBuf};

use twenty48_board::{CodeError, Game, MAX_CODE_BYTES};

use super::source::open;
use crate::Error;

#[derive(Debug, clap::Args)]
pub struct CodeArg {
    /// A share code, a file that holds one, or - for standard input
    code: PathBuf,
}

impl CodeArg {
    /// The game, with every turn checked against the rules.
    pub fn read(&self) -> Result<Game, Error> {
        let text = self.code.to_string_lossy();
        match Game::from_code(&text) {
            Ok(game) => Ok(game),
            // Codes have no dots or slashes, so this is a path, if perhaps a wrong one.
            Err(_) if text.contains(['.', '/', '\\']) => self.read_file(),
            Err(_) if text == "-" || self.code.exists() => self.read_file(),
            Err(error) => Err(error.into()),
        }
    }

    fn read_file(&self) -> Result<Game, Error> {
        let mut bytes = Vec::new();
        let mut file = open(Some(&self.code))?.take(MAX_CODE_BYTES as u64 + 1);
        if file.read_to_end(&mut bytes).map_err(Error::Read)? > MAX_CODE_BYTES {
            return Err(CodeError::TooLong.into());
        }
        // Only ASCII letters and digits count in a code, whatever the file's encoding.
        let text: String = bytes.into_iter().filter(u8::is_ascii).map(char::from).collect();
        Ok(Game::from_code(&text)?)
    }
}
