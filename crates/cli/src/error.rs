//! Everything that can stop a command, and the exit code for each.

use std::{io, path::PathBuf, process::ExitCode};

use twenty48_board::{CodeError, Overflow, PasteError, UnknownMove};

use crate::input::{MAX_HELD_MOVES, MAX_NESTING};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("line {line}: {problem}")]
    Input { line: u64, problem: Problem },
    #[error("{option}: {problem}")]
    Option { option: &'static str, problem: Problem },
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    OtherApp(PasteError),
    #[error("this is a backup of many games: give the \"code\" of one of them")]
    Backup,
    #[error("cannot open {}: {cause}", path.display())]
    Open { path: PathBuf, cause: io::Error },
    #[error("cannot read the input: {0}")]
    Read(io::Error),
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cannot write the output: {0}")]
    Output(io::Error),
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
}

impl Error {
    /// 2 if the arguments or the input are at fault, and 1 if not.
    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::Input { .. }
            | Self::Option { .. }
            | Self::Code(_)
            | Self::OtherApp(_)
            | Self::Backup
            | Self::Open { .. } => ExitCode::from(2),
            Self::Read(_) | Self::Write { .. } | Self::Output(_) | Self::Thread(_) => {
                ExitCode::FAILURE
            }
        }
    }

    /// Blames an option instead of a line, for input that came from that option.
    pub fn in_option(self, option: &'static str) -> Self {
        match self {
            Self::Input { problem, .. } => Self::Option { option, problem },
            other => other,
        }
    }
}

/// What is wrong with a case.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("expected {expected}, but found {found}")]
    Syntax { expected: &'static str, found: String },
    #[error("the text is not UTF-8, nor UTF-16 with a byte-order mark: save it as UTF-8")]
    UnmarkedUtf16,
    #[error("expected a board, such as [[2,0,2],[0,0,0],[0,4,0]] or 2 0 2 / 0 0 0 / 0 4 0")]
    NoBoard,
    #[error("expected an object with \"board\" and \"moves\": for a bare board, give --moves")]
    NoMoves,
    #[error(transparent)]
    Paste(PasteError),
    #[error("{0}; for a board of another shape, give its --size, such as 3x4")]
    NotSquare(PasteError),
    #[error("this is a replay, not a list of boards: give its file with --board")]
    Replay,
    #[error("values are nested more than {MAX_NESTING} deep")]
    TooDeep,
    #[error("the object has no \"{0}\"")]
    Missing(&'static str),
    #[error("the object has \"{0}\" twice")]
    Repeated(&'static str),
    #[error("the board is too big: its size must be from 3 to 8")]
    HugeBoard,
    #[error(transparent)]
    Move(#[from] UnknownMove),
    #[error(
        "more than {MAX_HELD_MOVES} moves: for a longer list, put \"board\" before \"moves\" \
         and leave out --repeat"
    )]
    TooManyMoves,
    #[error(transparent)]
    Overflow(#[from] Overflow),
}
