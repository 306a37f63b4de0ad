//! The one reader for whatever a person pastes, drops or types. `docs/cli.md` lists the forms.

mod backup;
mod board;
mod code;
mod encoding;
mod list;
mod table;

pub use encoding::decode_text;

use crate::{Board, BoardError, Challenge, CodeError, Game, code::Content};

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

/// Why text holds nothing to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PasteError {
    /// There is no text, or only white space.
    #[error("there is nothing to read: the text is empty")]
    Empty,
    /// The text is of no known kind.
    #[error("the text is not a game code, a link, a board or a backup")]
    Unrecognised,
    /// The text is a JSON object with none of a backup's marks.
    #[error("this is some other data, not a backup of this game")]
    NotABackup,
    /// The text holds a code that cannot be played.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// The text holds numbers that are not a board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// So many numbers make no square board from 3×3 to 8×8.
    #[error("a board needs 9, 16, 25, 36, 49 or 64 numbers, but this has {0}")]
    Count(usize),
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

/// White space, or one of the invisible marks that editors and chat apps add.
fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
        || matches!(c, '\u{2060}'..='\u{2069}')
}

/// A hyphen, or what a word processor makes of one.
fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}
