//! The command line.

use std::path::PathBuf;

use bevy::math::UVec2;
use clap::{Parser, Subcommand};
use twenty48_board::{Board, Pasted, Size};

use crate::{
    model::{Notice, Options, read_locale},
    text::{Words, msg, parse_board, parse_size},
};

/// 2048, with undo, history and a coach. With no arguments it resumes the last game.
#[derive(Parser)]
#[command(name = "twenty48", version)]
pub(super) struct Arguments {
    /// Switch to the N×N game (3 to 8)
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<Size>,
    /// Start a new game from this seed; it counts for records
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start a practice game from this position, such as "2 0 0 / 4 8 0 / 0 0 2"; it sets no record
    #[arg(long, value_name = "BOARD", value_parser = parse_board, allow_hyphen_values = true)]
    board: Option<Board>,
    /// Use this language for the run, such as de or pt-BR, instead of the setting or the system's
    #[arg(long, value_name = "TAG", value_parser = parse_locale, global = true)]
    pub(super) lang: Option<String>,
    /// Keep saves in DIR instead of the platform's folder
    #[arg(long, value_name = "DIR", global = true)]
    pub(super) data_dir: Option<PathBuf>,
    /// The window's size in logical pixels
    #[arg(long, value_name = "WxH", value_parser = parse_window, default_value = "420x760")]
    pub(super) window: UVec2,
    /// Print one line of JSON for each event
    #[arg(long)]
    trace: bool,
    /// Also trace where the on-screen controls are, whenever that changes
    #[arg(long, requires = "trace")]
    controls: bool,
    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print a backup of everything stored, as JSON
    Export,
    /// Merge a backup into what is stored
    Import {
        /// The backup
        file: PathBuf,
    },
    /// Start with a code, a link or a board, as Paste would
    Open {
        /// The text that holds it
        #[arg(value_parser = parse_opening, allow_hyphen_values = true)]
        text: String,
    },
}

impl Arguments {
    pub(super) fn options(&self) -> Result<Options, String> {
        let Self { size, seed, board, trace, controls, .. } = *self;
        if size.zip(board).is_some_and(|(size, board)| size != board.size()) {
            return Err(Words::default().get(msg::TERMINAL_SIZES_DIFFER));
        }
        Ok(Options { size, seed, board, trace, controls })
    }
}

fn parse_locale(text: &str) -> Result<String, String> {
    read_locale(text).map_err(|error| Words::default().option_error(error))
}

fn parse_opening(text: &str) -> Result<String, String> {
    let refuse = |error| Words::default().notice(Notice::refusing(error));
    Pasted::read(text).map(|_| text.into()).map_err(refuse)
}

fn parse_window(text: &str) -> Result<UVec2, String> {
    let side = |side: &str| side.parse().ok().filter(|side| (1..=8192).contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(w, h)| Some(UVec2::new(side(w)?, side(h)?)));
    size.ok_or_else(|| Words::default().get(msg::TERMINAL_BAD_WINDOW))
}
