//! The one reader for whatever a person pastes, drops or types. `docs/cli.md` lists the forms.

mod backup;
mod bad_cell;
mod board;
mod code;
mod error;
mod large_tiles;
mod list;
mod original;
mod table;
mod tokens;
mod verse;

pub use error::PasteError;
use tokens::is_blank;

use crate::{Board, Challenge, CodeError, Game, Position, code::Content};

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
    /// The game in a share code, in a link that holds one, or in a 2048verse replay.
    Game(Game),
    /// A position, written out or in a link.
    Board(Board),
    /// The text from a backup's opening brace on. It is unchecked, and other text may trail it.
    Backup(&'a str),
    /// The challenge in a code, or in a link that holds one.
    Challenge(Challenge),
    /// The board and the score in the original 2048's saved state.
    Position(Position),
}

impl<'a> Pasted<'a> {
    /// Finds a backup, a code, a board or another app's game, in time that is linear in the text.
    pub fn read(text: &'a str) -> Result<Self, PasteError> {
        // A backup holds codes, so it is looked for first.
        if let Some(backup) = backup::find(text) {
            return Ok(Self::Backup(backup));
        }
        if let Some(position) = original::read(text) {
            return position.map(Self::Position);
        }
        if backup::opens_object(text.trim_start_matches(is_blank)) {
            return Err(PasteError::NotABackup);
        }
        match code::find(text, Ok) {
            Ok(Content::Game(game)) => Ok(Self::Game(game)),
            Ok(Content::Challenge(challenge)) => Ok(Self::Challenge(challenge)),
            // A link to a board, or a replay's digits, may only seem to hold a code.
            Err(no_code) => board::typed(text, None).map(Self::Board).or_else(|no_board| {
                let cause = if no_code == CodeError::NotACode { no_board } else { no_code.into() };
                verse::read(text).unwrap_or(Err(cause)).map(Self::Game)
            }),
        }
    }
}

/// Decodes UTF-8, UTF-16 of either byte order with a byte-order mark, which is dropped, or a
/// 2048verse replay's file, which is Latin-1.
///
/// What cannot be decoded becomes U+FFFD.
pub fn decode_text(bytes: Vec<u8>) -> String {
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    // A replay that was pasted into an editor is UTF-8, even if it is cut within a character.
    let is_latin_1 = verse::is_in(&text) && {
        let lost = text.matches(char::REPLACEMENT_CHARACTER).count();
        2 * lost > text.matches(|c: char| !c.is_ascii()).count()
    };
    if is_latin_1 { encoding_rs::mem::decode_latin1(&bytes) } else { text }.into_owned()
}
