//! `hint`: the coach's advice on each board.

use std::{collections::BTreeMap, path::PathBuf};

use serde::Serialize;
use twenty48_board::{Direction, Size};
use twenty48_coach::{Advice, Coach, Effort};

use super::options::{self, RuleArgs};
use crate::{
    Error, Output,
    input::{Source, board_from_text, read_items},
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Boards, or JSON objects with a "board" [default: standard input]
    #[arg(conflicts_with = "board")]
    file: Option<PathBuf>,
    /// A single board: rows of tile values, such as "2 0 2 / 0 0 0 / 0 0 4"
    #[arg(long, value_name = "BOARD")]
    board: Option<String>,
    /// How hard the coach thinks
    #[arg(long, default_value = "hint", value_parser = options::effort())]
    effort: Effort,
    #[command(flatten)]
    rules: RuleArgs,
}

pub fn run(args: Args, output: &mut Output) -> Result<(), Error> {
    let mut coach = Coach::new(args.rules.rules(Size::default()));
    let mut answer = |board| {
        output.json(&Hint::from(coach.advise(&board, args.effort)))?;
        // A bot waits for each answer before it sends the next board.
        output.flush()
    };
    if let Some(board) = &args.board {
        return answer(board_from_text(board)?);
    }
    read_items(&mut Source::open(args.file.as_deref())?, |source, item| answer(item.board(source)?))
}

#[derive(Serialize)]
struct Hint {
    r#move: Option<Direction>,
    values: BTreeMap<Direction, f32>,
}

impl From<Advice> for Hint {
    fn from(advice: Advice) -> Self {
        let values = Direction::ALL.into_iter().filter_map(|way| Some((way, advice.value(way)?)));
        Self { r#move: advice.best(), values: values.collect() }
    }
}
