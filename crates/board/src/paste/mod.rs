//! The one reader for whatever a person pastes, drops or types. `docs/cli.md` lists the forms.

mod backup;
mod board;
mod code;
mod error;
mod list;
mod table;
mod tokens;

pub use error::PasteError;
use tokens::is_blank;

use crate::{Board, Challenge, CodeError, Game, code::Content};

/// What a piece of text holds.
///
/// ```
/// use twenty48_board::{Board, Game, Pasted, Rules};
///
/// let game = Game::new(Rules::default(), 7);
/// let message = format!("Beat this! {} good luck", game.to_code());
/// assert_eq!(Pasted::read(&message)?, Pasted::Game(game));
///
/// let board = Board::from_values(&[[2, 0, 0], [4, 8, 0], [16, 0, 2]])?;
/// assert_eq!(Pasted::read("2 . . / 4 8 . / 16 . 2")?, Pasted::Board(board));
/// # Ok::<(), twenty48_board::PasteError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pasted<'a> {
    /// The game in a share code, or in a link that holds one.
    Game(Game),
    /// A position, written out or in a link.
    Board(Board),
    /// The text from a backup's opening brace on. It is unchecked, and other text may trail it.
    Backup(&'a str),
    /// The challenge in a code, or in a link that holds one.
    Challenge(Challenge),
}

impl<'a> Pasted<'a> {
    /// Finds a backup, a code or a board, in time that is linear in the text.
    pub fn read(text: &'a str) -> Result<Self, PasteError> {
        // A backup holds codes, so it is looked for first.
        if let Some(backup) = backup::find(text) {
            return Ok(Self::Backup(backup));
        }
        if backup::opens_object(text.trim_start_matches(is_blank)) {
            return Err(PasteError::NotABackup);
        }
        match code::find(text, Ok) {
            Ok(Content::Game(game)) => Ok(Self::Game(game)),
            Ok(Content::Challenge(challenge)) => Ok(Self::Challenge(challenge)),
            Err(CodeError::NotACode) => Board::from_text(text).map(Self::Board),
            // A link to a board may only seem to hold a code, in the name of its site.
            Err(error) => Board::from_text(text).map(Self::Board).map_err(|_| error.into()),
        }
    }
}

/// Decodes UTF-8, or UTF-16 of either byte order with a byte-order mark, which is dropped.
///
/// What cannot be decoded becomes U+FFFD.
pub fn decode_text(bytes: Vec<u8>) -> String {
    encoding_rs::UTF_8.decode(&bytes).0.into_owned()
}
