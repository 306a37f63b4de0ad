//! Share codes: a game or a challenge as text that survives a chat app. `docs/formats.md` has the layout.

use data_encoding::BASE32_NOPAD;

use crate::{
    Board, Challenge, Difficulty, Game, Position, RecordError, Rules, Size, Tile, TileSet, Turn,
    size::Digits,
};

/// The longest text that [`Game::from_code`] reads: ten million turns on 8×8.
pub const MAX_CODE_BYTES: usize = 32 << 20;

const PREFIX: &str = "2048-";
/// A game on a square board. It stays at this version, so that any copy of the game opens it.
const SQUARE_GAME: u8 = 1;
/// A challenge with one bare result.
pub(crate) const PLAIN_CHALLENGE: u8 = 2;
/// The latest version. Its second byte gives the kind: [`OBLONG_GAME`], or a challenge's.
pub(crate) const VERSION: u8 = 3;
const OBLONG_GAME: u8 = 0;
const HAS_OWN_START: u8 = 0x80;

/// Why text is not a game, or not a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The text is longer than [`MAX_CODE_BYTES`].
    #[error("the code is longer than the limit of 32 MiB")]
    TooLong,
    /// The text does not start as a code does.
    #[error("this is not a game code: codes start with \"2048-\"")]
    NotACode,
    /// The checksum does not match, or a challenge holds a value that none can have.
    #[error("the code is cut short or has been altered")]
    Damaged,
    /// A later version of the game wrote it.
    #[error("the code comes from a newer version of the game")]
    Newer,
    /// The code is intact, but is not a legal game.
    #[error("the code is not a legal game: {0}")]
    Illegal(#[from] RecordError),
    /// The code is sound, but holds a challenge where a game is wanted, or the reverse.
    #[error("the code is of the wrong kind: a challenge in place of a game, or the reverse")]
    WrongKind,
}

/// What a code holds.
pub(crate) enum Content {
    Game(Game),
    Challenge(Challenge),
}

impl Content {
    pub(crate) fn from_code(code: &str) -> Result<Self, CodeError> {
        match checked_bytes(code)?[..] {
            [] | [_] | [0, ..] => Err(CodeError::Damaged),
            [SQUARE_GAME, flags, ref body @ ..] => {
                Ok(Self::Game(read_game(read_rules(flags), flags, body)?))
            }
            [VERSION, OBLONG_GAME, flags, size, ref body @ ..] => {
                Ok(Self::Game(read_game(read_sized_rules([flags, size]), flags, body)?))
            }
            [PLAIN_CHALLENGE, kind, ref body @ ..] => {
                Challenge::read_plain(kind, body).map(Self::Challenge)
            }
            [VERSION, kind, ref body @ ..] => Challenge::read(kind, body).map(Self::Challenge),
            _ => Err(CodeError::Newer),
        }
    }

    pub(crate) fn into_game(self) -> Result<Game, CodeError> {
        match self {
            Self::Game(game) => Ok(game),
            Self::Challenge(_) => Err(CodeError::WrongKind),
        }
    }
}

impl Game {
    /// A code that holds every recorded turn.
    ///
    /// The code of a game just made with [`Game::new`] is short: it holds only rules and seed.
    pub fn to_code(&self) -> String {
        let (size, mut own_start) = (self.rules().size, 0);
        let mut body = self.seed().to_le_bytes().to_vec();
        if self.recorded() > 0 || !self.starts_from_seed() {
            own_start = HAS_OWN_START;
            let start = self.start();
            body.extend(start.score.to_le_bytes());
            body.extend(size.cells().map(|cell| start.board.rank(cell)));
            self.turns().for_each(|turn| turn.pack(size, &mut body));
        }
        let head = match sized_rules(self.rules()) {
            _ if size.is_square() => vec![SQUARE_GAME, rules_byte(self.rules()) | own_start],
            [flags, size] => vec![VERSION, OBLONG_GAME, flags | own_start, size],
        };
        spell([head, body].concat())
    }

    /// Reads a code and checks every turn against the rules. All its turns are played.
    ///
    /// Case, white space, invisible characters, dashes and quotation marks do not matter.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        Content::from_code(code)?.into_game()
    }
}

/// The code for these bytes and their checksum.
pub(crate) fn spell(mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("{PREFIX}{}", BASE32_NOPAD.encode(&bytes))
}

/// The bytes of a code, without their checksum.
fn checked_bytes(code: &str) -> Result<Vec<u8>, CodeError> {
    if code.len() > MAX_CODE_BYTES {
        return Err(CodeError::TooLong);
    }
    let letters = |text: &str| -> Vec<u8> {
        text.bytes().filter(u8::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase()).collect()
    };
    let text = letters(code);
    let text = text.strip_prefix(&letters(PREFIX)[..]).ok_or(CodeError::NotACode)?;
    let bytes = BASE32_NOPAD.decode(text).map_err(|_| CodeError::Damaged)?;
    let (body, &checksum) = bytes.split_last_chunk().ok_or(CodeError::Damaged)?;
    let intact = crc32fast::hash(body) == u32::from_le_bytes(checksum);
    intact.then(|| body.to_vec()).ok_or(CodeError::Damaged)
}

fn read_game(rules: Option<Rules>, flags: u8, body: &[u8]) -> Result<Game, RecordError> {
    let rules = rules.ok_or(RecordError::Incomplete)?;
    let (&seed, body) = body.split_first_chunk().ok_or(RecordError::Incomplete)?;
    let seed = u64::from_le_bytes(seed);
    if flags & HAS_OWN_START == 0 {
        return body.is_empty().then(|| Game::new(rules, seed)).ok_or(RecordError::Incomplete);
    }
    let (start, turns) = read_position(rules.size, body).ok_or(RecordError::Incomplete)?;
    let turns = turns.chunks_exact(Turn::packed_len(rules.size));
    if !turns.remainder().is_empty() {
        return Err(RecordError::Incomplete);
    }
    let mut game = Game::from_position(rules, seed, start);
    for (index, turn) in turns.enumerate() {
        let turn = Turn::unpack(rules.size, turn);
        game.play_turn(turn).ok_or(RecordError::IllegalTurn(index + 1))?;
    }
    Ok(game)
}

/// The rules of a square board.
pub(crate) fn rules_byte(Rules { size, tiles, difficulty }: Rules) -> u8 {
    (size.get() as u8 - 3) | (tiles as u8) << 3 | (difficulty as u8) << 5
}

pub(crate) fn read_rules(byte: u8) -> Option<Rules> {
    let byte = usize::from(byte);
    Some(Rules {
        size: *Size::ALL.get(byte & 7)?,
        tiles: *TileSet::ALL.get(byte >> 3 & 3)?,
        difficulty: Difficulty::ALL[byte >> 5 & 3],
    })
}

/// The rules of any board: [`rules_byte`] without its size, and then the size.
pub(crate) fn sized_rules(rules: Rules) -> [u8; 2] {
    [rules_byte(Rules { size: Size::ALL[0], ..rules }), Digits::from(rules.size).0 as u8]
}

pub(crate) fn read_sized_rules([flags, size]: [u8; 2]) -> Option<Rules> {
    let rules = read_rules(flags).filter(|rules| rules.size == Size::ALL[0])?;
    Some(Rules { size: Digits(size.into()).try_into().ok()?, ..rules })
}

fn read_position(size: Size, bytes: &[u8]) -> Option<(Position, &[u8])> {
    let (&score, bytes) = bytes.split_first_chunk()?;
    let (ranks, rest) = bytes.split_at_checked(size.area())?;
    let mut tiles = size.cells().zip(ranks).filter(|(_, rank)| **rank != 0);
    let board = tiles.try_fold(Board::empty(size), |board, (cell, &rank)| {
        board.with_tile(Tile { cell, rank })
    })?;
    board.total()?;
    Some((Position { board, score: u64::from_le_bytes(score) }, rest))
}
