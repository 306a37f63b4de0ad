//! Challenges: a start and a result to beat, as a short code. `docs/formats.md` has the layout.

use std::ops::RangeInclusive;

use crate::{
    CodeError, Rules,
    code::{CHALLENGE_VERSION, Content, read_rules, rules_byte, spell},
};

const SCORE: u8 = 1;
const SPRINT: u8 = 2;
const PUZZLE: u8 = 3;

const SPRINT_RANKS: [u8; 3] = [7, 9, 11];

/// From 0001-01-01 to 9999-12-31.
const DAYS: RangeInclusive<i32> = -719_162..=2_932_896;

/// One player's result, with all that another needs to play the same start with the same luck.
///
/// ```
/// use twenty48_board::{Challenge, Pasted};
///
/// let challenge = Challenge::Puzzle { day: 20_812, moves: Some(31) };
/// let message = format!("Solved in 31! https://example.org/#{}", challenge.to_code());
/// assert_eq!(Pasted::read(&message)?, Pasted::Challenge(challenge));
/// # Ok::<(), twenty48_board::PasteError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Challenge {
    /// Score more in the game that [`Game::new`](crate::Game::new) deals.
    Score {
        /// The rules that the sender played by.
        rules: Rules,
        /// What the start and the new tiles follow from.
        seed: u64,
        /// The sender's score.
        score: u64,
    },
    /// Make a tile sooner, on 4×4 with 2s and 4s, on Hard.
    Sprint {
        /// What the start and the new tiles follow from.
        seed: u64,
        /// The rank of the tile to make: 7, 9 or 11.
        rank: u8,
        /// The sender's time, or `None` if they did not get there.
        milliseconds: Option<u64>,
    },
    /// Solve a date's puzzle in fewer moves.
    Puzzle {
        /// The date, in days since 1970-01-01, within the years 1 to 9999.
        day: i32,
        /// The sender's moves, or `None` if they did not solve it.
        moves: Option<u16>,
    },
}

impl Challenge {
    /// A code of at most 42 characters. It reads back only if `rank` or `day` is in its range.
    pub fn to_code(&self) -> String {
        let mut bytes = vec![CHALLENGE_VERSION];
        match *self {
            Self::Score { rules, seed, score } => {
                bytes.extend([SCORE, rules_byte(rules)]);
                bytes.extend(seed.to_le_bytes());
                bytes.extend(score.to_le_bytes());
            }
            Self::Sprint { seed, rank, milliseconds } => {
                bytes.extend([SPRINT, rank]);
                bytes.extend(seed.to_le_bytes());
                bytes.extend(milliseconds.into_iter().flat_map(u64::to_le_bytes));
            }
            Self::Puzzle { day, moves } => {
                bytes.push(PUZZLE);
                bytes.extend(day.to_le_bytes());
                bytes.extend(moves.into_iter().flat_map(u16::to_le_bytes));
            }
        }
        spell(bytes)
    }

    /// Reads a code as leniently as [`Game::from_code`](crate::Game::from_code) does.
    ///
    /// To find one among other words, use [`Pasted::read`](crate::Pasted::read).
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        match Content::from_code(code)? {
            Content::Challenge(challenge) => Ok(challenge),
            Content::Game(_) => Err(CodeError::WrongKind),
        }
    }

    pub(crate) fn read(kind: u8, body: &[u8]) -> Result<Self, CodeError> {
        let challenge = match kind {
            SCORE => read_score(body),
            SPRINT => read_sprint(body),
            PUZZLE => read_puzzle(body),
            _ => return Err(CodeError::Newer),
        };
        challenge.ok_or(CodeError::Damaged)
    }
}

fn read_score(body: &[u8]) -> Option<Challenge> {
    let (&byte, body) = body.split_first()?;
    let (&seed, score) = body.split_first_chunk()?;
    Some(Challenge::Score {
        rules: read_rules(byte).filter(|&rules| rules_byte(rules) == byte)?,
        seed: u64::from_le_bytes(seed),
        score: u64::from_le_bytes(score.try_into().ok()?),
    })
}

fn read_sprint(body: &[u8]) -> Option<Challenge> {
    let (&rank, body) = body.split_first().filter(|(rank, _)| SPRINT_RANKS.contains(rank))?;
    let (&seed, result) = body.split_first_chunk()?;
    let milliseconds = all_or_nothing(result)?.map(u64::from_le_bytes);
    Some(Challenge::Sprint { seed: u64::from_le_bytes(seed), rank, milliseconds })
}

fn read_puzzle(body: &[u8]) -> Option<Challenge> {
    let (&day, result) = body.split_first_chunk()?;
    let (day, moves) = (i32::from_le_bytes(day), all_or_nothing(result)?.map(u16::from_le_bytes));
    DAYS.contains(&day).then_some(Challenge::Puzzle { day, moves })
}

/// A last field that may be left out, or `None` if it has the wrong length.
fn all_or_nothing<const N: usize>(bytes: &[u8]) -> Option<Option<[u8; N]>> {
    if bytes.is_empty() { Some(None) } else { bytes.try_into().ok().map(Some) }
}
