//! `simulate`: moves with no new tiles.

use std::{fmt, io, path::PathBuf};

use serde::Serialize;
use twenty48_board::{Board, Direction, Simulation, Size};

use crate::{
    error::{Error, Problem},
    input::{
        HeldMoves, Item, MoveSink, Source, board_option, moves_from_text, read_case, read_items,
        read_moves,
    },
    output::{Format, Output},
};

#[derive(Debug, clap::Args)]
#[command(after_help = "Limits: input of any length is streamed. With --repeat, or if \"moves\" \
                        comes before \"board\", a case may have up to 100,000,000 moves.")]
pub struct Args {
    /// JSON objects with "board" and "moves" [default: standard input]
    #[arg(conflicts_with = "board")]
    file: Option<PathBuf>,
    /// The board of a single case: rows of tile values, such as "2 0 2 / 0 0 0 / 0 0 4"
    #[arg(long, value_name = "BOARD", requires = "moves")]
    board: Option<PathBuf>,
    /// The boards' rows by columns, such as 3x4 [default: any square]
    #[arg(long, value_name = "SIZE")]
    size: Option<Size>,
    /// The moves for --board, or else for each board in the input, such as "left, up" or LU
    #[arg(long, value_name = "TEXT")]
    moves: Option<String>,
    /// Apply the moves N times
    #[arg(long, value_name = "N", default_value_t = 1)]
    repeat: u64,
    /// Print the state after every move
    #[arg(long)]
    steps: bool,
    /// How to print each state
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: Args, output: &mut Output) -> Result<(), Error> {
    let board = args.board.as_deref().map(|board| board_option(board, args.size)).transpose()?;
    let moves = args.moves.as_deref().map(moves_from_text).transpose()?;
    if let (Some(board), Some(moves)) = (board, &moves) {
        let played =
            Run::new(board, &args, output).play_all(&Source::new(io::empty()), moves.iter());
        return played.map_err(|error| error.in_option("--moves"));
    }
    read_items(&mut Source::open(args.file.as_deref(), args.size)?, |source, item| {
        match (&moves, item) {
            (Some(moves), item) => {
                Run::new(item.board(source)?, &args, output).play_all(source, moves.iter())?;
            }
            (None, Item::Case) => run_case(source, &args, output)?,
            (None, Item::Board(_)) => return Err(source.error(Problem::NoMoves)),
        }
        if source.is_drained() { output.flush() } else { Ok(()) }
    })
}

/// What became of a case's moves while it was read.
enum Moves {
    Played { simulation: Simulation, printed: bool },
    Held(HeldMoves),
}

fn run_case(source: &mut Source, args: &Args, output: &mut Output) -> Result<(), Error> {
    let mut moves = None;
    let board = read_case(source, |source, board| {
        moves = Some(match board {
            _ if moves.is_some() => return Err(source.error(Problem::Repeated("moves"))),
            Some(board) if args.repeat == 1 => {
                let mut run = Run::new(board, args, output);
                read_moves(source, &mut run)?;
                Moves::Played { simulation: run.simulation, printed: run.printed }
            }
            _ => {
                let mut held = HeldMoves::default();
                read_moves(source, &mut held)?;
                Moves::Held(held)
            }
        });
        Ok(true)
    })?;
    match moves.ok_or_else(|| source.error(Problem::Missing("moves")))? {
        Moves::Played { simulation, printed } => Run { simulation, printed, args, output }.finish(),
        Moves::Held(held) => Run::new(board, args, output).play_all(source, held.iter()),
    }
}

/// One case in progress.
struct Run<'a> {
    simulation: Simulation,
    /// Whether the present state has been printed, as a step.
    printed: bool,
    args: &'a Args,
    output: &'a mut Output,
}

impl<'a> Run<'a> {
    fn new(board: Board, args: &'a Args, output: &'a mut Output) -> Self {
        Self { simulation: Simulation::new(board), printed: false, args, output }
    }

    fn play_all(
        mut self,
        source: &Source,
        moves: impl Iterator<Item = Direction> + Clone,
    ) -> Result<(), Error> {
        if self.args.steps && moves.clone().next().is_some() {
            let mut rounds = (0..self.args.repeat).flat_map(|_| moves.clone());
            rounds.try_for_each(|direction| self.take(source, direction))?;
        } else {
            self.simulation.repeat(moves, self.args.repeat).map_err(|cause| source.error(cause))?;
        }
        self.finish()
    }

    fn finish(mut self) -> Result<(), Error> {
        if self.printed { Ok(()) } else { self.print() }
    }

    fn print(&mut self) -> Result<(), Error> {
        let Simulation { board, score, moved } = self.simulation;
        self.printed = true;
        self.output.show(&State { board, score, moved, over: board.is_over() }, self.args.format)
    }
}

impl MoveSink for Run<'_> {
    #[inline]
    fn take(&mut self, source: &Source, direction: Direction) -> Result<(), Error> {
        self.simulation.apply(direction).map_err(|cause| source.error(cause))?;
        if self.args.steps { self.print() } else { Ok(()) }
    }
}

#[derive(Serialize)]
struct State {
    board: Board,
    score: u64,
    moved: u64,
    over: bool,
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, score, moved, over } = self;
        let ending = if *over { ", game over" } else { "" };
        writeln!(f, "{board}\nscore {score}, moved {moved}{ending}")
    }
}
