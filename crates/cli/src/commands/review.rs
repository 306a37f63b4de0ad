//! `review`: the coach's review of a share code.

use indicatif::ProgressBar;
use serde::Serialize;
use twenty48_board::{Board, Direction, Game};
use twenty48_coach::{Mistake, Reason, Review, Reviewer};

use crate::{Error, Output, input::CodeArg};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    code: CodeArg,
}

pub fn run(args: Args, output: &mut Output) -> Result<(), Error> {
    let mut game = args.code.read()?;
    let Review { accuracy, health, mistakes, .. } = review(&game);
    let (moves, score) = (game.played(), game.position().score);
    let mistakes = mistakes.iter().filter_map(|slip| MistakeReport::of(slip, &mut game)).collect();
    output.json(&Report { moves, score, accuracy, mistakes, health })
}

fn review(game: &Game) -> Review {
    const NOTCHES: u16 = 1000;
    let bar = ProgressBar::new(NOTCHES.into());
    let mut reviewer = Reviewer::new(game);
    loop {
        if let Some(review) = reviewer.work() {
            bar.finish_and_clear();
            return review;
        }
        bar.set_position((reviewer.progress() * f32::from(NOTCHES)) as u64);
    }
}

#[derive(Serialize)]
struct Report {
    moves: usize,
    score: u64,
    accuracy: f32,
    mistakes: Vec<MistakeReport>,
    health: Vec<f32>,
}

#[derive(Serialize)]
struct MistakeReport {
    turn: usize,
    board: Board,
    played: Direction,
    better: Direction,
    #[serde(with = "ReasonReport")]
    reason: Reason,
}

impl MistakeReport {
    fn of(
        &Mistake { turn, played, better, reason, .. }: &Mistake,
        game: &mut Game,
    ) -> Option<Self> {
        Some(Self { turn, board: game.seek(turn)?.board, played, better, reason })
    }
}

#[derive(Serialize)]
#[serde(remote = "Reason", tag = "kind", rename_all = "snake_case")]
enum ReasonReport {
    Risk { played: f32, better: f32 },
    Corner { tile: u64 },
    Room { played: u8, better: u8 },
    Health { played: f32, better: f32 },
}
