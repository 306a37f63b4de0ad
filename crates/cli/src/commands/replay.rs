//! `replay`: checks a share code and prints how the game stands.

use std::fmt;

use serde::Serialize;
use twenty48_board::{Board, Game, Position, Rules};

use crate::{Error, Output, input::CodeArg, output::Format};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    code: CodeArg,
    /// How to print the final state
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: Args, output: &mut Output) -> Result<(), Error> {
    output.show(&Replay::of(&args.code.read()?), args.format)
}

#[derive(Serialize)]
struct Replay {
    board: Board,
    score: u64,
    moves: usize,
    won: bool,
    over: bool,
    rules: Rules,
    seed: u64,
    start_from_seed: bool,
    tiles_from_seed: bool,
}

impl Replay {
    fn of(game: &Game) -> Self {
        let Position { board, score } = game.position();
        Self {
            board,
            score,
            moves: game.played(),
            won: game.is_won(),
            over: game.is_over(),
            rules: game.rules(),
            seed: game.seed(),
            start_from_seed: game.starts_from_seed(),
            tiles_from_seed: tiles_follow_seed(game),
        }
    }
}

/// Whether the same moves, played afresh, bring the recorded tiles.
fn tiles_follow_seed(game: &Game) -> bool {
    let mut fresh = Game::from_position(game.rules(), game.seed(), game.start());
    game.turns().all(|turn| fresh.play(turn.direction).is_some_and(|step| step.turn == turn))
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, score, moves, seed, .. } = self;
        let ending = if self.over { ", game over" } else { "" };
        writeln!(f, "{board}\nscore {score}, moves {moves}{ending}")?;
        match (self.start_from_seed, self.tiles_from_seed) {
            (true, true) => write!(f, "the start and every tile follow from seed {seed}"),
            (true, false) => write!(f, "the start follows from seed {seed}, but not every tile"),
            (false, true) => write!(f, "every tile follows from seed {seed}, but not the start"),
            (false, false) => write!(f, "neither the start nor the tiles follow from seed {seed}"),
        }
    }
}
