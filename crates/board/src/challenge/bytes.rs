//! A challenge as a short code. `docs/formats.md` has the layout.

use std::ops::RangeInclusive;

use super::{Challenge, Mark, Start};
use crate::{
    CodeError,
    code::{
        Content, PLAIN_CHALLENGE, VERSION, read_rules, read_sized_rules, rules_byte, sized_rules,
        spell,
    },
};

const SCORE: u8 = 1;
const SPRINT: u8 = 2;
const PUZZLE: u8 = 3;
const TRAIN: u8 = 4;

const HAS_FIGURE: u8 = 1;
const IS_RETRY: u8 = 2;

const SPRINT_RANKS: [u8; 3] = [7, 9, 11];

/// From 0001-01-01 to 9999-12-31.
const DAYS: RangeInclusive<i32> = -719_162..=2_932_896;

impl Challenge {
    /// A code of at most 42 characters or, for [`Marked`](Self::Marked), 73. It reads back only if
    /// `rank` or `day` is in its range, and a score on a board that is not square as `Marked`.
    pub fn to_code(&self) -> String {
        let mut bytes = vec![PLAIN_CHALLENGE];
        match *self {
            Self::Score { rules, seed, score } if rules.size.is_square() => {
                bytes.extend([SCORE, rules_byte(rules)]);
                bytes.extend(seed.to_le_bytes());
                bytes.extend(score.to_le_bytes());
            }
            Self::Sprint { seed, rank, milliseconds } => {
                write_start(Start::Sprint { seed, rank }, &mut bytes);
                bytes.extend(milliseconds.into_iter().flat_map(u64::to_le_bytes));
            }
            Self::Puzzle { day, moves } => {
                write_start(Start::Puzzle { day }, &mut bytes);
                bytes.extend(moves.into_iter().flat_map(u16::to_le_bytes));
            }
            Self::Score { .. } | Self::Marked { .. } => {
                let (start, sent, answers) = self.parts();
                bytes = vec![VERSION];
                write_start(start, &mut bytes);
                [sent].into_iter().chain(answers).for_each(|mark| write_mark(mark, &mut bytes));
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

    pub(crate) fn read(kind: u8, mut body: &[u8]) -> Result<Self, CodeError> {
        let start = read_start(kind, &mut body)?;
        let sent = read_mark(&mut body).ok_or(CodeError::Damaged)?;
        let answers = read_mark(&mut body);
        body.is_empty().then_some(Self::Marked { start, sent, answers }).ok_or(CodeError::Damaged)
    }

    pub(crate) fn read_plain(kind: u8, mut body: &[u8]) -> Result<Self, CodeError> {
        match kind {
            SCORE => return read_plain_score(body).ok_or(CodeError::Damaged),
            SPRINT | PUZZLE => {}
            _ => return Err(CodeError::Newer),
        }
        let challenge = match read_start(kind, &mut body)? {
            Start::Sprint { seed, rank } => all_or_nothing(body).map(|time| Self::Sprint {
                seed,
                rank,
                milliseconds: time.map(u64::from_le_bytes),
            }),
            Start::Puzzle { day } => all_or_nothing(body)
                .map(|moves| Self::Puzzle { day, moves: moves.map(u16::from_le_bytes) }),
            Start::Score { .. } | Start::Train { .. } => None,
        };
        challenge.ok_or(CodeError::Damaged)
    }
}

fn write_start(start: Start, bytes: &mut Vec<u8>) {
    bytes.extend(match start {
        Start::Score { rules, seed } => {
            [&[SCORE][..], &sized_rules(rules), &seed.to_le_bytes()].concat()
        }
        Start::Sprint { seed, rank } => [&[SPRINT, rank][..], &seed.to_le_bytes()].concat(),
        Start::Puzzle { day } => [&[PUZZLE][..], &day.to_le_bytes()].concat(),
        Start::Train { seed } => [&[TRAIN][..], &seed.to_le_bytes()].concat(),
    });
}

fn read_start(kind: u8, body: &mut &[u8]) -> Result<Start, CodeError> {
    let start = match kind {
        SCORE => take(body)
            .and_then(|bytes| read_sized_rules(bytes).filter(|&it| sized_rules(it) == bytes))
            .zip(take(body).map(u64::from_le_bytes))
            .map(|(rules, seed)| Start::Score { rules, seed }),
        SPRINT => take(body)
            .filter(|[rank]| SPRINT_RANKS.contains(rank))
            .zip(take(body).map(u64::from_le_bytes))
            .map(|([rank], seed)| Start::Sprint { seed, rank }),
        PUZZLE => take(body)
            .map(i32::from_le_bytes)
            .filter(|day| DAYS.contains(day))
            .map(|day| Start::Puzzle { day }),
        TRAIN => take(body).map(u64::from_le_bytes).map(|seed| Start::Train { seed }),
        _ => return Err(CodeError::Newer),
    };
    start.ok_or(CodeError::Damaged)
}

fn write_mark(Mark { figure, is_retry, tag }: Mark, bytes: &mut Vec<u8>) {
    bytes.push((u8::from(figure.is_some()) * HAS_FIGURE) | (u8::from(is_retry) * IS_RETRY));
    bytes.extend(tag.to_le_bytes());
    bytes.extend(figure.into_iter().flat_map(u64::to_le_bytes));
}

/// Takes nothing from `body` unless it starts with a whole mark.
fn read_mark(body: &mut &[u8]) -> Option<Mark> {
    let mut rest = *body;
    let [flags] = take(&mut rest).filter(|[flags]| flags & !(HAS_FIGURE | IS_RETRY) == 0)?;
    let tag = u32::from_le_bytes(take(&mut rest)?);
    let figure = if flags & HAS_FIGURE == 0 { None } else { Some(take(&mut rest)?) };
    *body = rest;
    Some(Mark { figure: figure.map(u64::from_le_bytes), is_retry: flags & IS_RETRY != 0, tag })
}

fn read_plain_score(mut body: &[u8]) -> Option<Challenge> {
    let [byte] = take(&mut body)?;
    Some(Challenge::Score {
        rules: read_rules(byte).filter(|&rules| rules_byte(rules) == byte)?,
        seed: u64::from_le_bytes(take(&mut body)?),
        score: u64::from_le_bytes(body.try_into().ok()?),
    })
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}

/// A last field that may be left out, or `None` if it has the wrong length.
fn all_or_nothing<const N: usize>(bytes: &[u8]) -> Option<Option<[u8; N]>> {
    if bytes.is_empty() { Some(None) } else { bytes.try_into().ok().map(Some) }
}
